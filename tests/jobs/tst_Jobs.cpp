#include "core/jobs/CallGraph.h"
#include "core/jobs/CompileTask.h"
#include "core/jobs/Compiler.h"
#include "core/jobs/JobRunner.h"
#include "tests/support/Compiling.h"
#include "tests/support/Programs.h"

#include <QProcess>
#include <QSignalSpy>
#include <QTest>

#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>

using namespace gcnscope;
using namespace gcnscope::test;

namespace {

constexpr int patience = 120'000;

QByteArray goodKernel(const QByteArray &name)
{
    return "define amdgpu_kernel void @" + name
           + "(ptr addrspace(1) %p) {\n  store i32 1, ptr addrspace(1) %p\n  ret void\n}\n";
}

/// RDNA has no MFMA, and SelectionDAG aborts on it.
QByteArray abortingKernel(const QByteArray &name, const QByteArray &convention = "amdgpu_kernel")
{
    return "define " + convention + " void @" + name + R"((ptr addrspace(1) %p, float %a) {
  %d = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float %a, float %a, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  store <4 x float> %d, ptr addrspace(1) %p
  ret void
}
)";
}

/// Quick to parse, and minutes and gigabytes to compile.
const QByteArray hugeKernel = R"(define amdgpu_kernel void @huge(ptr addrspace(1) %p) {
  %v = load <16384 x i64>, ptr addrspace(1) %p
  %r = shufflevector <16384 x i64> %v, <16384 x i64> poison, <16384 x i32> zeroinitializer
  %q = udiv <16384 x i64> %r, %v
  store <16384 x i64> %q, ptr addrspace(1) %p
  ret void
}
)";

/// Clang waits for ever on an include that nothing writes to.
Request hangingRequest()
{
    const QString pipe = scratch().filePath("never.h");
    mkfifo(qPrintable(pipe), 0600);
    return {Source::read(writeFile("hangs.cl", "#include \"never.h\"\n"))};
}

QList<qint64> childrenOf(qint64 process)
{
    QList<qint64> children;
    for (const QByteArray &id : run("pgrep", {"-P", QString::number(process)}).out.split('\n')) {
        if (!id.isEmpty())
            children << id.toLongLong();
    }
    return children;
}

bool isRunning(qint64 process)
{
    const QByteArray state = run("ps", {"-o", "stat=", "-p", QString::number(process)}).out;
    return !state.isEmpty() && !state.startsWith('Z');
}

QStringList namesIn(const Compilation &result, Kernel::State state)
{
    QStringList names;
    for (const Kernel &kernel : result.kernels) {
        if (kernel.state == state)
            names << kernel.function.name;
    }
    return names;
}

} // namespace

class TestJobs : public QObject
{
    Q_OBJECT

private slots:
    void aCrashCostsOnlyItsKernel()
    {
        const QByteArray ir = goodKernel("a") + abortingKernel("\"b \\22c\\22\"") + goodKernel("d")
                              + abortingKernel("e") + goodKernel("f");
        const Compilation result = compile(m_compiler, requestForIr(ir, "gfx1030", everyStage()));
        QCOMPARE(result.outcome, Outcome::Crashed);
        QCOMPARE(namesIn(result, Kernel::State::Compiled), (QStringList{"a", "d", "f"}));
        QCOMPARE(namesIn(result, Kernel::State::Failed), (QStringList{"b \"c\"", "e"}));
        QVERIFY(
            allMessages(result).contains(QRegularExpression("Cannot select.*mfma.*amdgpu-isel.* on 'e'")));
        for (const Kernel &kernel : result.kernels) {
            QVERIFY(std::ranges::all_of(kernel.stages, &StageResult::isSettled));
            QVERIFY(kernel.stage(Stage::Ir).listing);
            QCOMPARE(bool(kernel.stage(Stage::Isa).listing), kernel.state == Kernel::State::Compiled);
        }
    }

    void theReproducerReproduces()
    {
        const Reproducer reproducer = compile(m_compiler, requestForIr(abortingKernel("k"), "gfx1030"))
                                          .reproducer.value_or(Reproducer());
        QCOMPARE(reproducer.command.last(), reproducer.fileName);
        const QString path = writeFile(reproducer.fileName, reproducer.content);
        const Run llc = run(reproducer.command.first(),
                            reproducer.command.mid(1, reproducer.command.size() - 2) + QStringList{path});
        QVERIFY(llc.err.contains("Cannot select: intrinsic %llvm.amdgcn.mfma"));
    }

    void aFailedFunctionFailsItsCallers()
    {
        const QByteArray ir = abortingKernel("helper", "internal") + goodKernel("apart") + R"(
define amdgpu_kernel void @caller(ptr addrspace(1) %p) {
  call void @helper(ptr addrspace(1) %p, float 1.0)
  ret void
})";
        const Compilation result = compile(m_compiler, requestForIr(ir, "gfx1030"));
        QCOMPARE(namesIn(result, Kernel::State::Compiled), QStringList{"apart"});
        QVERIFY(allMessages(result).contains("'caller' calls 'helper'"));

        Request onlyTheGoodOne = requestForIr(ir, "gfx1030");
        onlyTheGoodOne.only = "apart";
        QCOMPARE(compile(m_compiler, onlyTheGoodOne).outcome, Outcome::Compiled);
    }

    void aTimeLimitNamesThePassAndTheKernel()
    {
        Request request = requestForIr(hugeKernel, "gfx900");
        request.limits.seconds = 3;
        const Compilation result = compile(m_compiler, request);
        QCOMPARE(result.outcome, Outcome::Crashed);
        QVERIFY2(allMessages(result).contains(QRegularExpression("time limit of 3 s.*pass .* on 'huge'")),
                 qPrintable(allMessages(result)));
        QCOMPARE(namesIn(result, Kernel::State::Failed), QStringList{"huge"});
    }

    void aMemoryLimitEndsOneKernel()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizer's allocator takes its memory before the limit is set.");
#endif
        Request request = requestForIr(hugeKernel + goodKernel("a") + goodKernel("b"), "gfx900");
        request.limits.memoryMib = 64;
        const Compilation result = compile(m_compiler, request);
        QCOMPARE(result.outcome, Outcome::Crashed);
        QVERIFY2(allMessages(result).contains(QRegularExpression("memory limit of 64 MiB.* on 'huge'")),
                 qPrintable(allMessages(result)));
        QCOMPARE(namesIn(result, Kernel::State::Compiled), (QStringList{"a", "b"}));
    }

    void clangHasTheSameLimits()
    {
        Request request = hangingRequest();
        request.limits.seconds = 0.5;
        QVERIFY(allMessages(compile(m_compiler, request)).contains("time limit"));
    }

    void destroyingATaskKillsItsJob()
    {
        auto task = std::make_unique<CompileTask>(m_compiler, hangingRequest());
        QTRY_COMPARE_WITH_TIMEOUT(childrenOf(m_compiler.workerProcessId()).size(), 1, patience);
        task.reset();
        QTRY_VERIFY_WITH_TIMEOUT(childrenOf(m_compiler.workerProcessId()).isEmpty(), patience);
    }

    void jobsGiveWayOnlyWhenAskedTo()
    {
        const int own = getpriority(PRIO_PROCESS, 0);
        for (const bool givesWay : {false, true}) {
            Compiler compiler;
            if (givesWay)
                compiler.runner().lowerJobPriority();
            const CompileTask task(compiler, hangingRequest());
            QTRY_COMPARE_WITH_TIMEOUT(childrenOf(compiler.workerProcessId()).size(), 1, patience);
            const auto job = id_t(childrenOf(compiler.workerProcessId()).first());
            QTRY_COMPARE(getpriority(PRIO_PROCESS, job), givesWay ? std::min(own + 2, 19) : own);
        }
    }

    void repliesOfMegabytesKeepTheirOrder()
    {
        const QByteArray table = QByteArray("0123456789").repeated(300'000);
        Request request = requestForIr(
            "@table = addrspace(4) constant [3000000 x i8] c\"" + table + "\"\n" + goodKernel("a"), "gfx90a");
        request.moduleText = Stage::Isa;
        const Compilation result = compile(m_compiler, request);
        QCOMPARE(namesIn(result, Kernel::State::Compiled), QStringList{"a"});
        QVERIFY(result.moduleText.contains(table));
    }

    void aKilledWorkerIsReplacedAndItsJobsRunAgain()
    {
        const CompileTask task(
            m_compiler, requestFor(sourcePath("resources/examples/matmul_spilling.cl"), {"gfx900"}, {}));
        QCoreApplication::processEvents();
        const qint64 worker = m_compiler.workerProcessId();
        QVERIFY(task.isBusy());
        kill(pid_t(worker), SIGKILL);
        QTRY_VERIFY_WITH_TIMEOUT(!task.isBusy(), patience);
        QCOMPARE(namesIn(task.result(), Kernel::State::Compiled), QStringList{"matmul"});
        QVERIFY(m_compiler.workerProcessId() != worker);
    }

    void nothingOutlivesAKilledProgram()
    {
        QProcess program;
        program.start(cliPath(), {"compile", hangingRequest().source.path});
        QTRY_COMPARE_WITH_TIMEOUT(childrenOf(program.processId()).size(), 1, patience);
        const qint64 worker = childrenOf(program.processId()).first();
        QTRY_COMPARE_WITH_TIMEOUT(childrenOf(worker).size(), 1, patience);
        const qint64 job = childrenOf(worker).first();
        program.kill();
        QVERIFY(program.waitForFinished());
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(worker) && !isRunning(job), patience);
    }

    void aMissingWorkerIsNamed()
    {
        const QString alone = scratch().filePath("gcnscope-cli");
        QVERIFY(QFile::copy(cliPath(), alone));
        for (const QStringList &arguments :
             {QStringList{"targets"}, QStringList{"compile", examplePaths().first()}}) {
            const Run result = run(alone, arguments);
            QVERIFY(result.status > 0);
            QVERIFY2(result.err.contains("Cannot start") && result.err.contains("gcnscope-worker"),
                     result.err);
        }
    }

    void onlyTheKernelInFocusHasStages()
    {
        Request request = requestForIr(goodKernel("a") + goodKernel("b") + goodKernel("c"), "gfx90a");
        request.focus = "b";
        CompileTask task(m_compiler, request);
        QSignalSpy finished(&task, &CompileTask::finished);
        QVERIFY(finished.wait(patience));
        QCOMPARE(namesIn(task.result(), Kernel::State::Compiled), (QStringList{"a", "b", "c"}));
        QVERIFY(std::ranges::all_of(task.result().kernel("b")->stages,
                                    [](const StageResult &s) { return bool(s.listing); }));
        QVERIFY(!task.result().kernel("c")->stage(Stage::Isa).listing);

        task.focus("c");
        QVERIFY(finished.wait(patience));
        QVERIFY(task.result().kernel("c")->stage(Stage::Isa).listing);
    }

    void aBackEndSettingNeedsNoFrontEndButAChangedIncludeDoes()
    {
        writeFile("gain.h", "#define GAIN 1111\n");
        const QString path =
            writeFile("gain.cl", "#include \"gain.h\"\nkernel void k(global int *p) { *p = GAIN; }\n");
        QTest::qSleep(20); // File times come from a coarse clock.
        Request request = requestFor(path, {"gfx90a"}, {Stage::Ir});
        const Compilation first = compile(m_compiler, request);
        request.settings.selector = Selector::GlobalIsel;
        QCOMPARE(compile(m_compiler, request).unit, first.unit);

        writeFile("gain.h", "#define GAIN 2222\n");
        QVERIFY(rowMatching(*compile(m_compiler, request).kernels.first().stage(Stage::Ir).listing,
                            "store i32 2222")
                > 0);
    }

    void shardsKeepCallsTogetherAndBalance()
    {
        const auto function = [](const QString &name, int size, const QStringList &callees = {}) {
            return Function{.name = name, .callees = callees, .origins = QList<Origin>(size)};
        };
        const CallGraph graph({function("a", 4, {"helper"}), function("b", 5), function("c", 4, {"helper"}),
                               function("d", 6), function("helper", 4)});
        QCOMPARE(graph.shards({"a", "b", "c", "d"}, 2),
                 (QList<QStringList>{{"a", "c", "helper"}, {"b", "d"}}));
        QCOMPARE(graph.shards({"b"}, 2), QList<QStringList>{{"b"}});
    }

private:
    Compiler m_compiler;
};

QTEST_GUILESS_MAIN(TestJobs)
#include "tst_Jobs.moc"
