#include "tests/share/ShareTests.h"
#include "tests/support/Compiling.h"
#include "tests/support/Programs.h"

#include <QApplication>
#include <QClipboard>
#include <QStringEncoder>
#include <QTest>

using namespace gcnscope;
using namespace gcnscope::test;

namespace {

const QString awkwardFolder = "it's a \"folder\" $(touch ran) `touch ran`/";

const QByteArray openClWithMath = R"(#include "scale.h"
kernel void wide(global float4 *out, global const float4 *in) {
    float4 values[12];
    for (int i = 0; i < 12; ++i)
        values[i] = in[get_global_id(0) + i * 64];
    float4 whole;
    for (int i = 0; i < 12; ++i)
        out[get_global_id(0) + i * 64] = values[11 - i] * values[i].wzyx * SCALE;
    out[0] = fract(sqrt(values[0]), &whole) + whole + get_local_id(1);
}
)";

/// The size of its work-groups decides whether the barrier stays.
const QByteArray irWithBarrier = R"(
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %n) ATTRIBUTES {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %zero = icmp eq i32 %id, %n
  br i1 %zero, label %store, label %end
store:
  %q = udiv i32 %id, %n
  store i32 %q, ptr addrspace(1) %out
  br label %end
end:
  call void @llvm.amdgcn.s.barrier()
  store i32 %id, ptr addrspace(1) %out
  ret void
}
)";

QByteArray barrierIr(const QByteArray &attributes = {})
{
    return QByteArray(irWithBarrier).replace("ATTRIBUTES", attributes);
}

QByteArray inputCalled(const QString &name)
{
    const auto stoppedMir = [](QStringList options) {
        return outputOf("llc-22", options << "-mtriple=amdgcn-amd-amdhsa" << "-mcpu=gfx1100", barrierIr());
    };
    if (name == "math.cl")
        return openClWithMath;
    if (name == "utf16.cl")
        return QStringEncoder(QStringEncoder::Utf16LE,
                              QStringEncoder::Flag::WriteBom)(openClWithMath + "// EOF\n");
    if (name == "plain.cl")
        return "kernel void k(global int *out) { out[get_global_id(0)] *= 7; }\n";
    if (name == "function.cl")
        return "float twice(float x) { return x + x; }\n";
    if (name == "foreign.ll")
        return barrierIr(R"("target-cpu"="gfx1100" "target-features"="+wavefrontsize32")");
    if (name == "barrier.ll")
        return barrierIr();
    if (name == "barrier.bc")
        return outputOf("opt-22", {"-mtriple=amdgcn-amd-amdhsa"}, barrierIr());
    if (name == "wave32.mir")
        return stoppedMir({"-stop-after=finalize-isel"});
    if (name == "generic.mir")
        return stoppedMir({"-global-isel", "-stop-after=legalizer"});
    return readFile(sourcePath("tests/frontend/cases/inputs/" + name));
}

/// R600's instructions have another syntax, and count as one function's.
QList<LlcFunction> functionsIn(const QByteArray &assembly)
{
    return assembly.contains("CF_END") ? QList{LlcFunction{.instructions = r600InstructionsIn(assembly)}}
                                       : functionsInAssembly(assembly);
}

/// What a shell prints for the commands, in a folder that must stay empty.
QList<LlcFunction> runInShell(const QString &commands)
{
    const QTemporaryDir folder;
    const QString start = R"(cd "$1"; export TMPDIR="$2" PATH="$3:$PATH"; set -e; )";
    const Run shell = run("sh", {"-c", start + commands, "sh", folder.path(), scratch().path(),
                                 QCoreApplication::applicationDirPath()});
    if (shell.status != 0 || !QDir(folder.path()).isEmpty()) {
        qWarning("%s\n%s", qPrintable(commands), shell.err.constData());
        return {};
    }
    return functionsIn(shell.out);
}

QStringList instructionsOn(const Driver &ui)
{
    return instructionsOf(ui.view("output").listing());
}

} // namespace

class CommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { writeFile(awkwardFolder + "my headers/scale.h", "#define SCALE (FACTOR + 1)\n"); }

    void theCommandsGiveTheSameInstructions_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("programs");
        QTest::newRow("OpenCL C 2.0") << "math.cl"
                                      << "-t gfx90a:xnack+ -O2 --waves-per-eu 8 --cflags=-cl-std=CL2.0 "
                                         "--cflags=-cl-fast-relaxed-math --cflags=-g"
                                      << "clang opt llc";
        QTest::newRow("OpenCL C in UTF-16") << "utf16.cl"
                                            << "-t navi21 --wave 64 --isel gisel --features=+cumode "
                                               "--sched-strategy max-ilp --llvm-option=enable-post-misched=0"
                                            << "clang llc";
        QTest::newRow("OpenCL C for R600") << "plain.cl" << "-t cypress" << "clang llc";
        QTest::newRow("no kernel") << "function.cl" << "-t gfx942 -O1" << "clang llc";
        QTest::newRow("HIP") << "block_sum.hip" << "-t gfx90a:sramecc+ -O2 --cflags=-ffast-math"
                             << "clang llc";
        QTest::newRow("IR") << "barrier.ll" << "-t gfx900 -O1 --max-workgroup-size 64" << "opt llc";
        QTest::newRow("IR at -O0") << "barrier.ll" << "-t gfx1201 -O0 --isel gisel" << "llc";
        QTest::newRow("bitcode") << "barrier.bc" << "-t gfx1100 --wave 64 --max-workgroup-size 64"
                                 << "opt llc";
        QTest::newRow("IR for another GPU")
            << "foreign.ll" << "-t gfx906 --max-workgroup-size 64" << "gcnscope llc";
        QTest::newRow("Triton's IR") << "transpose_tile.llir" << "-t gfx942" << "gcnscope llc";
        QTest::newRow("MIR") << "stencil3.mir"
                             << "--sched-strategy max-ilp --llvm-option=-amdgpu-waitcnt-forcezero" << "llc";
        QTest::newRow("MIR in wave32") << "wave32.mir" << "--waves-per-eu 2,4 -O2" << "sed llc";
        QTest::newRow("generic MIR") << "generic.mir" << "--max-workgroup-size 32" << "sed llc";
    }

    void theCommandsGiveTheSameInstructions()
    {
        QFETCH(QString, file);
        QFETCH(QString, options);
        QFETCH(QString, programs);
        const QString path = writeFile(awkwardFolder + file, inputCalled(file));
        QString headers = scratch().filePath(awkwardFolder + "my headers");
        const QStringList arguments =
            options.split(' ') << path
                               << "--cflags=-D 'FACTOR=(2 * 3)' -I\"" + headers.replace('"', "\\\"") + '"';

        const Run printed = cli(QStringList{"commands"} + arguments);
        QVERIFY2(printed.status == 0, printed.err);
        const QString commands = QString::fromUtf8(printed.out);
        QStringList used;
        for (const auto &match :
             QRegularExpression("(?m)^(clang|opt|llc|sed|gcnscope)").globalMatch(commands))
            used << match.captured(1);
        QCOMPARE(used.join(' '), programs);

        const Run shown = cli(QStringList{"compile", "--emit", "isa"} + arguments);
        const QList<LlcFunction> expected = runInShell(commands);
        const QList<LlcFunction> ours = functionsIn(shown.out);
        QVERIFY(!ours.isEmpty() && !ours.first().instructions.isEmpty());
        QCOMPARE(expected.size(), ours.size());
        for (qsizetype index = 0; index < ours.size(); ++index) {
            QCOMPARE(expected[index].instructions, ours[index].instructions);
            QCOMPARE(expected[index].figures, ours[index].figures);
        }
    }

    void theWindowCopiesThoseOfWhatIsOnScreen()
    {
        Driver ui;
        QVERIFY(QDir(ui.folder.path()).mkdir("it's here"));
        ui.write("it's here/value.h", "#define VALUE 0x71\n");
        const QString path =
            ui.write("it's here/k.cl", kernelsStoring("VALUE + MORE").prepend("#include \"value.h\"\n"));
        ui.write("it's here/compile_commands.json",
                 R"([{"directory": ".", "file": "k.cl", "arguments": ["clang", "-DMORE=0x100", "k.cl"]}])");
        ui.window.show();
        ui.workspace.document().open(path);
        ui.choose("optLevel", "-O1");
        QVERIFY(ui.settle());
        const auto copied = [&] {
            ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
            return QApplication::clipboard()->text();
        };
        ui.clickLine(6);
        QVERIFY(ui.settle() && ui.outputHas("0x171"));
        QVERIFY(!copied().contains("kernel void"));
        QCOMPARE(runInShell(copied()).value(1).instructions, instructionsOn(ui));
        QCOMPARE(cli({"commands", path, "-t", "gfx900", "-O1", "--json"}).json()["commands"].toString(),
                 copied());

        // Unsaved text travels with the commands.
        ui.replaceLine(6, "out[3] = VALUE + 2 * MORE; // $(touch ran)");
        QTRY_VERIFY_WITH_TIMEOUT(ui.outputHas("0x271"), patience);
        QCOMPARE(runInShell(copied()).value(1).instructions, instructionsOn(ui));

        QVERIFY(ui.open("k.s", "k:\n s_endpgm\n"));
        copied();
        QVERIFY(ui.notice("report").contains("neither clang nor llc"));
    }

    void aSourceWithErrorsHasNone()
    {
        const Run printed = cli({"commands", "-"}, "kernel void k() { nonsense; }");
        QCOMPARE(printed.status, 1);
        QCOMPARE(printed.out, "");
        QVERIFY(printed.err.contains("nonsense"));
    }
};

std::unique_ptr<QObject> gcnscope::createCommandsTest()
{
    return std::make_unique<CommandsTest>();
}

#include "CommandsTest.moc"
