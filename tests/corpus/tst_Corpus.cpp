#include "core/analysis/Hardware.h"
#include "core/jobs/Compiler.h"
#include "tests/support/Compiling.h"
#include "tests/support/CorpusRows.h"
#include "tests/support/Programs.h"

#include <QFileInfo>
#include <QTest>

using namespace gcnscope;
using namespace gcnscope::test;

/// Real kernels from Debian's packages, against LLVM's own tools.
class TestCorpus : public QObject
{
    Q_OBJECT

private slots:
    void darktable_data() { addDarktableRows(); }

    void darktable()
    {
        QFETCH(QString, path);
        QFETCH(QString, gpu);
        const Build build{gpu};
        const QByteArray ir = clangIr(path, build).value_or("");
        const Compilation ours = compile(m_compiler, requestFor(path, build, everyStage()));
        QCOMPARE(differenceFromLlc(ours, llcFunctions(ir, build.llcOptions()).value_or(QList<LlcFunction>())),
                 "");
        QCOMPARE(pressureAboveAllocation(ours), "");
        QCOMPARE(differenceFromPrintRp(ours, llcPressure(ir, build)), "");
        const QMap<QString, int> sizes = llcCodeSizes(ir, build.llcOptions());
        for (const Kernel &kernel : ours.kernels)
            QCOMPARE(kernel.resources.codeBytes, sizes[kernel.function.name]);
        count("darktable kernels on " + gpu, ours);
        countOrigins(ours);
    }

    void mostOfDarktablesInstructionsHaveAnOrigin()
    {
        QVERIFY(m_counts[withOrigin] >= 0.8 * m_counts[allInstructions] && m_counts[withOrigin] > 0);
    }

    void piglit_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString &path : corpusFiles("piglit/", "*.cl"))
            QTest::newRow(qPrintable(path.section("/piglit/", 1))) << path;
    }

    /// Some of these files are meant not to compile, so a failure counts only if LLVM's tools have none.
    void piglit()
    {
        QFETCH(QString, path);
        Build build{.gpu = "gfx90a", .cflags = {"-Wno-error=incompatible-pointer-types"}};
        if (path.endsWith("16-generic.cl"))
            build.cflags << "-cl-std=CL2.0";
        const Compilation ours = compile(m_compiler, requestFor(path, build, {Stage::Isa}));
        build.cflags << "-D__OPENCL_VERSION__=120" << "-D__IMAGE_SUPPORT__=1";
        const std::optional<QByteArray> ir = clangIr(path, build);
        const auto expected = ir ? llcFunctions(*ir, build.llcOptions()) : std::nullopt;
        if (expected && !expected->isEmpty()) {
            QCOMPARE(differenceFromLlc(ours, *expected), "");
            QCOMPARE(pressureAboveAllocation(ours), "");
        } else if (ours.outcome != Outcome::Compiled) {
            const auto error = std::ranges::find(ours.diagnostics, Severity::Error, &Diagnostic::severity);
            qInfo("%s: %s",
                  !ir         ? "clang rejects it too"
                  : !expected ? "llc fails too"
                              : "llc emits nothing",
                  qPrintable(error->message));
            ++m_counts["piglit files that fail in LLVM's tools too"];
        } else {
            QVERIFY2(expected, "LLVM's tools fail, and this does not");
        }
        count("piglit kernels on gfx90a", ours);
    }

    void hashcat()
    {
        const QString path = corpusFiles("hashcat/OpenCL", "m00000_a0-pure.cl").first();
        const Build build{.gpu = "gfx90a", .cflags = hashcatFlags(path)};
        const Compilation ours = compile(m_compiler, requestFor(path, build, everyStage()));
        const auto expected = llcFunctions(clangIr(path, build).value_or(""), build.llcOptions());
        QCOMPARE(differenceFromLlc(ours, expected.value_or(QList<LlcFunction>())), "");
        QCOMPARE(pressureAboveAllocation(ours), "");
        count("hashcat kernels on gfx90a", ours);
    }

    void rocrand()
    {
        // llvm-objdump writes the objects beside the library.
        const QString library =
            writeFile("rocrand/librocrand.so", readFile(corpusFiles("-linux-gnu", "librocrand.so*").first()));
        outputOf("llvm-objdump-22", {"--offloading", library});
        QMap<QString, QMap<QString, NotedFigures>> targets;
        for (const QFileInfo &object : QFileInfo(library).dir().entryInfoList({"*amdgcn*"}))
            targets[object.fileName().section("--", -1)].insert(notedFigures(object.filePath()));
        QVERIFY(!targets.isEmpty());

        for (const auto [target, kernels] : targets.asKeyValueRange()) {
            const Compilation ours = compile(m_compiler, requestFor(library, {target}, {Stage::Isa}));
            QVERIFY2(ours.outcome == Outcome::Compiled && !allMessages(ours).contains("warning"),
                     qPrintable(allMessages(ours)));
            QCOMPARE(ours.unit->availableTargets.size(), targets.size());
            QCOMPARE(pressureAboveAllocation(ours), "");
            for (const auto [name, noted] : kernels.asKeyValueRange()) {
                QVERIFY2(ours.kernel(name), qPrintable(name));
                const Resources &resources = ours.kernel(name)->resources;
                const int vectorRegisters =
                    hardwareOf(ours.unit->target)
                        .vectorRegisters(resources.vgprs.value_or(-1), resources.agprs.value_or(-1));
                QCOMPARE(vectorRegisters, noted["vgpr_count"]);
                QCOMPARE(resources.agprs, noted["agpr_count"]);
                QCOMPARE(resources.sgprs, noted["sgpr_count"]);
                QCOMPARE(resources.vgprSpills, noted["vgpr_spill_count"]);
                QCOMPARE(resources.sgprSpills, noted["sgpr_spill_count"]);
                QCOMPARE(resources.ldsBytes, noted["group_segment_fixed_size"]);
                QCOMPARE(resources.scratchBytes, noted["private_segment_fixed_size"]);
                QCOMPARE(ours.unit->target.waveSize, noted["wavefront_size"]);
            }
            count("librocrand kernels for " + target, ours);
        }
    }

    void cleanupTestCase()
    {
        for (const auto [corpus, kernels] : m_counts.asKeyValueRange())
            qInfo("%s: %d", qPrintable(corpus), kernels);
    }

private:
    void count(const QString &corpus, const Compilation &result)
    {
        for (const Kernel &kernel : result.kernels)
            m_counts[corpus] += int(kernel.function.isKernel && kernel.state == Kernel::State::Compiled);
    }

    void countOrigins(const Compilation &result)
    {
        for (const Kernel &kernel : result.kernels) {
            for (const Line &line : kernel.stage(Stage::Isa).listing->lines) {
                const bool counts = line.isInstruction() && line.instructionClass != InstructionClass::Wait;
                m_counts[allInstructions] += int(counts);
                m_counts[withOrigin] += int(counts && line.origin != OriginId::None);
            }
        }
    }

    static constexpr auto allInstructions = "darktable instructions other than waits";
    static constexpr auto withOrigin = "darktable instructions with an origin";
    Compiler m_compiler;
    QMap<QString, int> m_counts;
};

QTEST_GUILESS_MAIN(TestCorpus)
#include "tst_Corpus.moc"
