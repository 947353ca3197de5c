#include "core/analysis/Lineage.h"
#include "core/jobs/Compiler.h"
#include "tests/support/Compiling.h"
#include "tests/support/CorpusRows.h"

#include <QTest>

using namespace gcnscope;
using namespace gcnscope::test;

/// Every final instruction of darktable's kernels, back through the passes.
class TestCorpusLineage : public QObject
{
    Q_OBJECT

private slots:
    void darktable_data() { addDarktableRows(); }

    void darktable()
    {
        QFETCH(QString, path);
        QFETCH(QString, gpu);
        Request request = requestFor(path, {gpu}, {});
        const Compilation file = compile(m_compiler, request);
        QCOMPARE(file.outcome, Outcome::Compiled);
        request.stages = {Stage::Isa};
        request.pipeline = true;
        for (const Kernel &kernel : file.kernels) {
            if (!kernel.function.isKernel)
                continue;
            request.only = kernel.function.name;
            QCOMPARE(faultIn(compile(m_compiler, request).kernels.value(0)), "");
        }
    }

    void cleanupTestCase()
    {
        qInfo("%d kernels; of %d instructions other than waits, %d have an origin", m_kernels, m_instructions,
              m_withOrigin);
        QVERIFY(m_withOrigin > 0 && m_withOrigin >= 0.8 * m_instructions);
    }

private:
    QString faultIn(const Kernel &kernel)
    {
        const Listing *isa = kernel.stage(Stage::Isa).listing.get();
        const Pipeline *pipeline = kernel.pipeline.value.get();
        if (!isa || !pipeline)
            return kernel.function.name + ": " + kernel.pipeline.absence;
        ++m_kernels;
        const Lineage lineage(*pipeline);
        for (const int row : isa->instructionRows()) {
            const Line &line = isa->lines[row];
            m_instructions += int(line.instructionClass != InstructionClass::Wait);
            m_withOrigin +=
                int(line.instructionClass != InstructionClass::Wait && line.origin != OriginId::None);
            const QString place = kernel.function.name + ": " + isa->text(row);
            if (!lineage.birthPass(line.id))
                return place + " has no pass that made it";
            if (const QString wrong = wrongShrinking(*pipeline, lineage.of(line.id)); !wrong.isEmpty())
                return place + " comes from " + wrong;
        }
        return {};
    }

    /// A shorter encoding of an addition with carry must come from one, and not from its neighbour, which
    /// writes VCC too and has the same origin.
    static QString wrongShrinking(const Pipeline &pipeline, const QList<LineageEvent> &events)
    {
        for (qsizetype index = 1; index < events.size(); ++index) {
            const LineageEvent &event = events[index];
            if (event.kind == LineageEvent::Kind::Replaced
                && pipeline.passes[event.pass].argument == "si-shrink-instructions"
                && event.text.contains("V_ADDC_") != events[index - 1].text.contains("V_ADDC_"))
                return events[index - 1].text;
        }
        return {};
    }

    Compiler m_compiler;
    int m_kernels = 0;
    int m_instructions = 0;
    int m_withOrigin = 0;
};

QTEST_GUILESS_MAIN(TestCorpusLineage)
#include "tst_CorpusLineage.moc"
