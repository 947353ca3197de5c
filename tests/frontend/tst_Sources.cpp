#include "core/jobs/Compiler.h"
#include "tests/support/Compiling.h"
#include "tests/support/Programs.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTest>

using namespace gcnscope;
using namespace gcnscope::test;

namespace {

const QByteArray storesValue = "kernel void k(global int *p) { *p = VALUE; }\n";

QString casePath(const QString &name)
{
    return sourcePath("tests/frontend/cases/" + name);
}

const Listing &isaOf(const Compilation &result)
{
    if (result.kernels.isEmpty() || !result.kernels.first().stage(Stage::Isa).listing)
        qFatal("No code: %s", qPrintable(allMessages(result)));
    return *result.kernels.first().stage(Stage::Isa).listing;
}

Origin originOf(const Compilation &result, const QString &instruction)
{
    const Listing &isa = isaOf(result);
    return result.kernels.first().function.origin(isa.lines.value(rowMatching(isa, instruction)).origin);
}

QString writeDatabase(const QString &name, const QString &directory, const QString &file,
                      const QString &command)
{
    const QJsonObject entry{{"directory", directory}, {"file", file}, {"command", command}};
    return writeFile(name, "\xEF\xBB\xBF" + QJsonDocument(QJsonArray{entry}).toJson());
}

} // namespace

/// OpenCL C, HIP and IR from other compilers.
class TestSources : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qunsetenv("ROCM_PATH"); }

    void textAsPeopleSaveIt_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        for (const QString name : {"saxpy.cl", "divide.ll"}) {
            const QString text = QString::fromUtf8(readFile(sourcePath("resources/examples/" + name)));
            const QString windows = QString(text).replace("\n", "\r\n");
            for (const auto encoding :
                 {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
                const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(windows);
                QTest::addRow("%s %s", qPrintable(name), QStringConverter::nameForEncoding(encoding))
                    << name << bytes;
            }
        }
    }

    void textAsPeopleSaveIt()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        const Build build{"gfx90a"};
        const auto expected = llcFunctions(
            clangIr(sourcePath("resources/examples/" + name), build).value_or(""), build.llcOptions());
        for (const QString &saved : {"-ä 'copy' " + name.toUpper(), QString("no extension")}) {
            const Compilation ours =
                compile(m_compiler, requestFor(writeFile(saved, content), build, {Stage::Isa}));
            QCOMPARE(differenceFromLlc(ours, expected.value_or(QList<LlcFunction>())), "");
        }
    }

    void refusals()
    {
        const QByteArray withoutMark = QStringEncoder(QStringConverter::Utf16LE)(u"kernel void k() {}");
        QVERIFY(cli({"compile", writeFile("wide.cl", withoutMark)}).err.contains("UTF-16"));

        QFile huge(scratch().filePath("huge.ll"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(Source::maxTextBytes + 1));
        const Run result = cli({"compile", huge.fileName()});
        QCOMPARE(result.status, 1);
        QVERIFY(result.err.contains("256 MiB"));
    }

    void hipTemplatesAreDemangled()
    {
        Request request = requestFor(casePath("inputs/block_sum.hip"), {"gfx1100"}, {Stage::Isa});
        const Compilation all = compile(m_compiler, request);
        QCOMPARE(all.kernels.size(), 2);
        QCOMPARE(all.kernels[0].function.displayName,
                 "void block_sum<float, 256>(float const*, float*, int)");
        QCOMPARE(all.kernels[1].function.maxWorkgroupSize, 128);
        QCOMPARE(all.kernels[0].resources.ldsBytes, 256 / 32 * 4);
        QCOMPARE(originOf(all, "ds_bpermute").line, 6);
        QCOMPARE(originOf(all, "ds_bpermute").otherFile, -1);
        QVERIFY(allMessages(all).contains(QRegularExpression(
            "^note: HIP .* headers from /usr/include, and device libraries from /usr/lib.*$")));

        request.only = "block_sum<double,128>";
        QCOMPARE(compile(m_compiler, request).kernels.value(0).function.name, all.kernels[1].function.name);
        request.only = "block_sum";
        QVERIFY(allMessages(compile(m_compiler, request)).contains("names several"));
    }

    void hipHalvesMatricesAndDynamicLds()
    {
        const QString path = writeFile("matrix.hip", R"(#include <hip/hip_runtime.h>
#include <hip/hip_fp16.h>
using float4v = float __attribute__((ext_vector_type(4)));
__global__ void matrix(float4v *c, const __half *a) {
  extern __shared__ float staged[];
  c[threadIdx.x] = __builtin_amdgcn_mfma_f32_4x4x1f32(__half2float(a[threadIdx.x]), staged[threadIdx.x], c[0], 0, 0, 0);
}
int main() { matrix<<<1, 64, 256>>>(nullptr, nullptr); }
)");
        const Compilation result = compile(m_compiler, requestFor(path, {"gfx942"}, {Stage::Isa}));
        QCOMPARE(originOf(result, "v_mfma_f32_4x4x1").line, 6);
        QVERIFY(result.kernels.first().function.workgroupSizeAssumed);
        QVERIFY(allMessages(result).contains("dynamic LDS"));
    }

    void aMacroBeforeHipsHeaderStillReachesIt()
    {
        const QString path =
            writeFile("macro.hip", "#define HIP_INCLUDE_HIP_HIP_RUNTIME_H\n"
                                   "#include <hip/hip_runtime.h>\n"
                                   "#ifdef hipThreadIdx_x\n#error the header was read\n#endif\n"
                                   "__attribute__((global)) void k(int *p) { *p = 1; }\n");
        const Compilation result = compile(m_compiler, requestFor(path, {"gfx90a"}, {}));
        QVERIFY2(result.outcome == Outcome::Compiled, qPrintable(allMessages(result)));
    }

    void aTemplateThatIsNeverUsedIsExplained()
    {
        const QString path = writeFile(
            "unused.hip",
            "#include <hip/hip_runtime.h>\ntemplate <class T> __global__ void k(T *p) { *p = 1; }\n");
        QVERIFY(allMessages(compile(m_compiler, requestFor(path, {"gfx90a"}, {}))).contains("instantiated"));
    }

    void anInstalledRocmIsUsed()
    {
        Request request = requestFor(casePath("inputs/block_sum.hip"), {"gfx90a"}, {});
        const QString libraries =
            compile(m_compiler, request).unit->toolchain.section("from ", -1).chopped(1);
        request.settings.rocmPath = scratch().filePath("rocm");
        QVERIFY(allMessages(compile(m_compiler, request)).contains("has no device libraries"));

        QVERIFY(QDir().mkpath(request.settings.rocmPath + "/amdgcn")
                && QDir().mkpath(request.settings.rocmPath + "/include"));
        QVERIFY(QFile::link(libraries, request.settings.rocmPath + "/amdgcn/bitcode"));
        QVERIFY(QFile::link("/usr/include/hip", request.settings.rocmPath + "/include/hip"));
        const Compilation result = compile(m_compiler, request);
        QCOMPARE(result.kernels.size(), 2);
        QCOMPARE(result.unit->toolchain.count(request.settings.rocmPath), 2);

        qputenv("ROCM_PATH", request.settings.rocmPath.toUtf8());
        const QJsonObject json = cli({"compile", request.source.path, "--json"}).json();
        qunsetenv("ROCM_PATH");
        QCOMPARE(json["toolchain"], result.unit->toolchain);
    }

    void openClVersions_data()
    {
        QTest::addColumn<QString>("macro");
        QTest::newRow("-cl-std=CL1.2") << "0x78";
        QTest::newRow("-cl-std=CL2.0") << "0xc8";
        QTest::newRow("-cl-std=CL3.0") << "0x12c";
    }

    void openClVersions()
    {
        QFETCH(QString, macro);
        const QString path =
            writeFile("version.cl", "kernel void k(global int *p, global float *f) {\n"
                                    "  float whole; *p = __OPENCL_VERSION__; *f = fract(*f, &whole); }\n");
        const Compilation result =
            compile(m_compiler,
                    requestFor(path, {.gpu = "gfx90a", .cflags = {QTest::currentDataTag()}}, {Stage::Isa}));
        QCOMPARE(allMessages(result), "");
        QVERIFY(rowMatching(isaOf(result), macro) > 0);
    }

    void deviceFunctionsAloneAreShown()
    {
        const Compilation result =
            compile(m_compiler, requestFor(writeFile("lerp.cl", "float twice(float x) { return x + x; }\n"),
                                           {"gfx90a"}, {}));
        QCOMPARE(result.kernels.size(), 1);
        QVERIFY(!result.kernels.first().function.isKernel);
    }

    void linesInIncludedFilesLinkThere()
    {
        const QString header =
            writeFile("in clude/scale.h", "\n\nstatic float scale(float x) { return x * 3.5f; }\n");
        const QString path = writeFile(
            "scaled.cl", "#include <scale.h>\nkernel void k(global float *p) {\n  *p = scale(*p);\n}\n");
        const Compilation result = compile(
            m_compiler,
            requestFor(path, {.gpu = "gfx90a", .cflags = {"-I", QFileInfo(header).path()}}, {Stage::Isa}));
        const Origin multiply = originOf(result, "v_mul_f32");
        QCOMPARE(multiply.line, 3);
        QCOMPARE(result.unit->files.value(multiply.otherFile), header);
        QCOMPARE(multiply.otherLine, 3);
    }

    void aLineTableLinksToTheUsersSource()
    {
        const QString python = writeFile("dump/transpose.py", "");
        const QString path = writeFile("dump/tile.llir", readFile(casePath("inputs/transpose_tile.llir")));
        const Compilation result = compile(m_compiler, requestFor(path, {"gfx942"}, {Stage::Isa}));
        const Origin store = originOf(result, "ds_write");
        QCOMPARE(store.line, 25);
        QCOMPARE(result.unit->files.value(store.otherFile), python);
        QCOMPARE(store.otherLine, 10);
        QCOMPARE(result.kernels.first().function.maxWorkgroupSize, 256);
    }

    void shaders_data()
    {
        QTest::addColumn<QByteArray>("ir");
        for (const QByteArray triple : {"amdgcn-amd-amdpal", "amdgcn-mesa-mesa3d"}) {
            for (const QByteArray stage : {"ps", "vs", "gs", "hs", "es", "ls", "cs"}) {
                QTest::newRow(triple + ' ' + stage) << "target triple = \"" + triple + "\"\ndefine amdgpu_"
                                                           + stage
                                                           + " float @main(float inreg %a, float %b) {\n  %r "
                                                             "= fmul float %a, %b\n  ret float %r\n}\n";
            }
        }
    }

    void shaders()
    {
        QFETCH(QByteArray, ir);
        const Compilation ours = compile(m_compiler, requestForIr(ir, "gfx1030", {Stage::Isa}));
        QCOMPARE(differenceFromLlc(
                     ours, llcFunctions(ir, Build{"gfx1030"}.llcOptions()).value_or(QList<LlcFunction>())),
                 "");
        QVERIFY(ours.kernels.first().function.isKernel);
    }

    void oneBadKernelLeavesTheOthers_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("mention");
        QTest::newRow("invalid") << QByteArray("%a = add i32 %b, 1\n%b = add i32 1, 1") << "dominate";
        QTest::newRow("misspelt") << QByteArray("call void @llvm.amdgcn.s.barier()") << "s.barier";
        QTest::newRow("NVIDIA's") << QByteArray("%t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()") << "nvvm";
        QTest::newRow("too much LDS")
            << QByteArray("store volatile i8 0, ptr addrspace(3) @big") << "local memory";
        QTest::newRow("constraint") << QByteArray("call void asm sideeffect \"\", \"{v9999}\"(i32 1)")
                                    << "v9999";
    }

    void oneBadKernelLeavesTheOthers()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, mention);
        Request request = requestForIr(
            "@big = internal addrspace(3) global [70000 x i8] poison\ndeclare void @llvm.amdgcn.s.barier()\n"
            "define amdgpu_kernel void @bad() {\n"
                + body
                + "\nret void\n}\n"
                  "define amdgpu_kernel void @good() {\nret void\n}\n",
            "gfx90a", {Stage::Isa});
        request.moduleText = Stage::Isa;
        const Compilation result = compile(m_compiler, request);
        QCOMPARE(result.outcome, Outcome::Rejected);
        QVERIFY2(allMessages(result).contains(mention), qPrintable(allMessages(result)));
        QCOMPARE(result.kernel("bad")->state, Kernel::State::Failed);
        QCOMPARE(result.kernel("good")->state, Kernel::State::Compiled);
        QVERIFY(result.moduleText.contains("good:") && !result.moduleText.contains("bad:"));
    }

    void anUnresolvedCallLeavesTheFiguresUnknown()
    {
        const QByteArray ir = "declare void @elsewhere()\ndefine amdgpu_kernel void @k() {\ncall void "
                              "@elsewhere()\nret void\n}\n";
        const Run result = cli({"compile", "-", "--json"}, ir);
        QCOMPARE(result.status, 0);
        QVERIFY(result.err.contains("<stdin>:3: warning: 'k' calls 'elsewhere'"));
        const QJsonValue kernel = result.json().value("kernels")[0];
        QVERIFY(kernel["vgprs"].isNull() && kernel["occupancy"]["llvm"].isNull()
                && kernel["occupancy"]["launch"].isNull());
    }

    void inlineAssemblyHasItsSize()
    {
        const QString path = casePath("reports/half_asm_operand.ll");
        const Compilation result = compile(m_compiler, requestFor(path, {"gfx1030"}, {}));
        QCOMPARE(result.kernels.first().resources.codeBytes,
                 llcCodeSizes(readFile(path), Build{"gfx1030"}.llcOptions())["square_halves"]);

        const QByteArray bogus =
            "define amdgpu_kernel void @k() {\ncall void asm sideeffect \"v_bogus\", \"\"()\nret void\n}\n";
        QVERIFY(allMessages(compile(m_compiler, requestForIr(bogus, "gfx90a")))
                    .contains("invalid instruction: v_bogus"));
    }

    void flagsComeFromACompilationDatabase()
    {
        writeFile("project/my include/value.h", "#define VALUE (BASE + 1)\n");
        const QString path = writeFile("project/src/k.cl", "#include <value.h>\n" + storesValue);
        writeDatabase(
            "project/build/compile_commands.json", scratch().filePath("project/build"), "../src/k.cl",
            R"(clang -I "../my include" -D BASE=4096 -mcpu=gfx906 -O2 -g -Wall -c ../src/k.cl -o k.o)");
        Request request = requestFor(path, {}, {Stage::Isa});
        const Compilation result = compile(m_compiler, request);
        QVERIFY(rowMatching(isaOf(result), "0x1001") > 0);
        QCOMPARE(result.unit->target.processor.name, "gfx906");
        QVERIFY(!allMessages(result).contains("warning"));

        request.settings.compileCommands = "none";
        QVERIFY(allMessages(compile(m_compiler, request)).contains("'value.h' file not found"));
    }

    void aDatabaseCannotLoadPluginsOrWriteFiles()
    {
        const QString path = writeFile("downloaded/k.cl", storesValue);
        const QDir folder = QFileInfo(path).dir();
        const QString out = '"' + folder.filePath("written") + '"';
        writeFile("downloaded/more.rsp", ("-MJ " + out).toUtf8());
        writeDatabase("downloaded/compile_commands.json", folder.path(), "k.cl",
                      QString("clang -DVALUE=1 -fplugin=p.so -fpass-plugin=p.so -Xclang -load -Xclang p.so "
                              "-mllvm -load=p.so @more.rsp "
                              "--config=./more.rsp -MD -MF %1 -MJ %1 -Wp,-MD,%1 --serialize-diagnostics %1 "
                              "-save-temps -ftime-trace=%1 "
                              "-fsave-optimization-record -foptimization-record-file=%1 -o %1 k.cl")
                          .arg(out));
        const QStringList before = folder.entryList();
        const Compilation result = compile(m_compiler, requestFor(path, {"gfx90a"}, {}));
        QCOMPARE(result.outcome, Outcome::Compiled);
        QCOMPARE(QDir(folder.path()).entryList(), before);
        QVERIFY(allMessages(result).contains("Flags from the compilation database: -DVALUE=1\n"));
        QVERIFY(allMessages(result).contains(QRegularExpression("warning: .*ignored.*-fplugin=p.so")));
    }

private:
    Compiler m_compiler;
};

QTEST_GUILESS_MAIN(TestSources)
#include "tst_Sources.moc"
