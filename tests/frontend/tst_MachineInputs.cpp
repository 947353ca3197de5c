#include "core/jobs/Compiler.h"
#include "tests/support/Bundler.h"
#include "tests/support/Compiling.h"
#include "tests/support/Programs.h"

#include <QRandomGenerator>
#include <QTest>

using namespace gcnscope;
using namespace gcnscope::test;

namespace {

QByteArray exampleIr(const QString &name, const Build &build)
{
    return clangIr(sourcePath("resources/examples/" + name), build).value_or("");
}

QByteArray llc(const QByteArray &ir, const Build &build, const QStringList &options = {})
{
    return outputOf("llc-22", build.llcOptions() + options, ir);
}

QString linkedObject(const QString &name, const QByteArray &ir, const Build &build)
{
    const QString linked = scratch().filePath(name);
    outputOf("ld.lld-22", {"-shared", writeFile("part.o", llc(ir, build, {"-filetype=obj"})), "-o", linked});
    return linked;
}

/// A disassembler has its own names for labels.
QList<LlcFunction> withoutLabels(QList<LlcFunction> functions)
{
    for (LlcFunction &function : functions)
        function.instructions.replaceInStrings(QRegularExpression(R"(\.LBB\w+)"), "");
    return functions;
}

} // namespace

/// MIR, assembly, code objects and the files that hold those.
class TestMachineInputs : public QObject
{
    Q_OBJECT

private slots:
    void mirResumesWhereItStopped_data()
    {
        QTest::addColumn<QString>("gpu");
        QTest::addColumn<QString>("stop");
        QTest::addColumn<QString>("resume");
        const std::pair<const char *, const char *> points[] = {
            {"irtranslator", "amdgpu-prelegalizer-combiner"},
            {"legalizer", "amdgpu-postlegalizer-combiner"},
            {"regbankselect", "amdgpu-regbank-combiner"},
            {"amdgpu-isel", "si-fix-sgpr-copies"},
            {"finalize-isel", "early-tailduplication"},
            {"phi-node-elimination", "twoaddressinstruction"},
            {"rewrite-partial-reg-uses", "machine-scheduler"},
            {"twoaddressinstruction", "register-coalescer"},
            {"virtregrewriter", "si-lower-sgpr-spills"},
            {"virtregrewriter,2", "machine-cp"},
            {"si-insert-waitcnts", "si-late-branch-lowering"},
        };
        for (const char *gpu : {"gfx90a", "gfx1100"}) {
            for (const auto &[stop, resume] : points)
                QTest::addRow("%s %s", gpu, stop) << gpu << stop << resume;
        }
    }

    void mirResumesWhereItStopped()
    {
        QFETCH(QString, gpu);
        QFETCH(QString, stop);
        QFETCH(QString, resume);
        const Build build{.gpu = gpu, .globalIsel = resume.endsWith("combiner")};
        // llc itself crashes on the loop when it resumes before the legalizer.
        const QByteArray mir = llc(exampleIr(stop == "irtranslator" ? "saxpy.cl" : "mandelbrot.cl", build),
                                   build, {"-stop-after=" + stop});
        const Compilation ours = open(writeFile("stopped.mir", mir.trimmed()));
        QVERIFY2(ours.unit, qPrintable(allMessages(ours)));
        QCOMPARE(ours.unit->startBefore, resume);
        const auto expected = llcFunctions(
            withWholeVcc(mir), build.llcOptions() + QStringList{"-x", "mir", "-start-before=" + resume});
        QCOMPARE(differenceFromLlc(ours, expected.value_or(QList<LlcFunction>())), "");

        const Kernel &kernel = ours.kernels.first();
        const Listing &isa = *kernel.stage(Stage::Isa).listing;
        const int line = kernel.function.origin(isa.lines[rowMatching(isa, "global_store")].origin).line;
        QVERIFY2(mir.split('\n').value(line - 1).contains("_STORE"), mir.split('\n').value(line - 1));
        QVERIFY(!kernel.stage(Stage::Ir).absence.isEmpty());
    }

    void mirKeepsItsGpuAndTakesAChosenPass()
    {
        Request request =
            requestFor(sourcePath("tests/frontend/cases/inputs/stencil3.mir"), {"gfx1100"}, {Stage::Isa});
        request.settings.startBefore = "greedy";
        const Compilation ours = compile(m_compiler, request);
        QVERIFY(allMessages(ours).contains("warning: This code is for gfx90a"));
        const auto expected = llcFunctions(request.source.content,
                                           {"-O3", "-mcpu=gfx90a", "-x", "mir", "-start-before=greedy"});
        QCOMPARE(differenceFromLlc(ours, expected.value_or(QList<LlcFunction>())), "");

        for (const char *pass : {"no-such-pass", "legalizer"}) {
            request.settings.startBefore = pass;
            const Compilation rejected = compile(m_compiler, request);
            QCOMPARE(rejected.outcome, Outcome::Rejected);
            QVERIFY(allMessages(rejected).contains("no pass '" + request.settings.startBefore));
        }
    }

    void compiledCodeIsWhatLlcPrinted_data()
    {
        QTest::addColumn<QString>("gpu");
        QTest::addColumn<QString>("example");
        QTest::addColumn<bool>("wave64");
        for (const QString &gpu : gpuOfEachFamily()) {
            // For gfx600, llc pads histogram.cl's SGPRs to a count that LLVM's assembler refuses.
            for (const char *example : {gpu == "gfx600" ? "reduce.cl" : "histogram.cl", "mandelbrot.cl"})
                QTest::addRow("%s %s", qPrintable(gpu), example) << gpu << example << false;
        }
        QTest::newRow("wave64") << "gfx1100" << "softmax.cl" << true;
        QTest::newRow("AGPRs beside") << "gfx908" << "matmul_spilling.cl" << false;
        QTest::newRow("AGPRs after") << "gfx90a" << "matmul_spilling.cl" << false;
    }

    void compiledCodeIsWhatLlcPrinted()
    {
        QFETCH(QString, gpu);
        QFETCH(QString, example);
        QFETCH(bool, wave64);
        const Build build{.gpu = gpu, .forcesWave64 = wave64};
        const QByteArray ir = exampleIr(example, build);
        const QList<LlcFunction> expected =
            llcFunctions(ir, build.llcOptions()).value_or(QList<LlcFunction>());
        const QByteArray assembly = llc(ir, build);
        const Compilation assembled = open(writeFile("code.s", assembly));
        QCOMPARE(differenceFromLlc(assembled, expected), "");
        QCOMPARE(pressureAboveAllocation(assembled), "");
        const Kernel &first = assembled.kernels.first();
        const Listing &isa = *first.stage(Stage::Isa).listing;
        QCOMPARE(
            assembly.split('\n').value(first.function.origin(isa.lines.last().origin).line - 1).trimmed(),
            isa.utf8Text(isa.rowCount() - 1));

        const Compilation object = open(linkedObject("code.hsaco", ir, build));
        QCOMPARE(object.unit->target.waveSize, assembled.unit->target.waveSize);
        QCOMPARE(object.kernels.size(), expected.size());
        const QMap<QString, int> sizes = llcCodeSizes(ir, build.llcOptions());
        for (const LlcFunction &function : withoutLabels(expected)) {
            const Kernel &kernel = *object.kernel(function.name);
            QCOMPARE(kernel.resources.vgprs, function.figures["NumVgprs"]);
            QCOMPARE(kernel.resources.sgprs, function.figures["TotalNumSgprs"]);
            QCOMPARE(kernel.resources.llvmOccupancy, function.figures["Occupancy"]);
            QCOMPARE(kernel.resources.codeBytes, sizes[function.name]);
            if (gpu == "gfx600" || gpu == "gfx700") {
                QVERIFY(kernel.stage(Stage::Isa).absence.contains("no disassembler"));
                continue;
            }
            // The assembler pads before loops.
            QStringList decoded =
                withoutLabels({{{}, instructionsOf(*kernel.stage(Stage::Isa).listing)}}).first().instructions;
            QStringList printed = function.instructions;
            for (QStringList *instructions : {&decoded, &printed})
                instructions->replaceInStrings(QRegularExpression(" .*"), "").removeAll("s_nop");
            QCOMPARE(decoded, printed);
        }
    }

    void aPrologueIsNotMadeTwice()
    {
        const Build build{"gfx90a"};
        const QByteArray ir = "target triple = \"amdgcn-amd-amdhsa\"\ndefine amdgpu_kernel void @k() {\n%p = "
                              "alloca i32, addrspace(5)\n"
                              "store volatile i32 1, ptr addrspace(5) %p\nret void\n}\n";
        const Compilation ours =
            open(writeFile("framed.mir", llc(ir, build, {"-stop-after=prologepilog"})), build.gpu);
        QCOMPARE(instructionsOf(*ours.kernels.first().stage(Stage::Isa).listing),
                 llcFunctions(ir, build.llcOptions()).value_or(QList<LlcFunction>()).value(0).instructions);
    }

    void kernelsOfOneNameAreAllShown()
    {
        const auto objectUsing = [](const QByteArray &highest) {
            return llc("target triple = \"amdgcn-amd-amdhsa\"\ndefine amdgpu_kernel void @k() {\ncall void "
                       "asm sideeffect \"\", \"~{"
                           + highest + "}\"()\nret void\n}\n",
                       {"gfx906"}, {"-filetype=obj"});
        };
        const Compilation result =
            open(writeFile("three.co", objectUsing("v9") + objectUsing("v49") + objectUsing("v9")));
        QCOMPARE(result.kernels.size(), 2);
        QCOMPARE(result.kernels[0].resources.vgprs, 10);
        QCOMPARE(result.kernels[1].function.name, "k#2");
        QCOMPARE(result.kernels[1].resources.vgprs, 50);
    }

    void aDescriptorSmallerThanItsCodeIsReported()
    {
        const QByteArray text = "k:\nv_mov_b32 v100, 0\ns_endpgm\n.rodata\n.p2align 6\n.amdhsa_kernel k\n"
                                ".amdhsa_next_free_vgpr 4\n.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel\n";
        QVERIFY(allMessages(open(writeFile("small.s", text), "gfx900"))
                    .contains("more VGPRs than its kernel descriptor"));
    }

    void liveRegistersInAssembly()
    {
        const Compilation result = open(writeFile("snippet.s", R"(
    v_mov_b32 v1, 0
    v_cmp_gt_u32 vcc, s0, v0
    s_and_saveexec_b64 s[2:3], vcc
    v_mov_b32 v1, 1
    s_or_b64 exec, exec, s[2:3]
again:
    s_mulk_i32 s1, 3
    v_add_u32 v1, s1, v1
    s_cbranch_scc1 again
    v_mov_b32 v0, v1
    s_endpgm
)"),
                                        "gfx900");
        const Listing &isa = *result.kernels.first().stage(Stage::Isa).listing;
        QList<int> vgprs;
        QList<int> sgprs;
        for (const int row : isa.instructionRows()) {
            vgprs << isa.lines[row].pressure.vgprs;
            sgprs << isa.lines[row].pressure.sgprs;
        }
        QCOMPARE(vgprs, (QList{2, 2, 1, 1, 1, 1, 1, 1, 1, 0}));
        QCOMPARE(sgprs, (QList{2, 3, 3, 3, 3, 1, 1, 1, 0, 0}));
        QCOMPARE(isa.blocks[isa.lines[rowMatching(isa, "s_mulk")].block].loopDepth, 1);
    }

    void errorsInAssemblyAndMirHaveTheirLines()
    {
        const Compilation assembly =
            open(writeFile("bad.s", "s_nop 0\nv_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[0:3]\n"), "gfx1030");
        QCOMPARE(assembly.outcome, Outcome::Rejected);
        QCOMPARE(assembly.diagnostics.first().location.line, 2);

        const Compilation mir =
            open(writeFile("bad.mir", "---\nname: f\nbody: |\n  bb.0:\n    S_NO_SUCH 0\n...\n"));
        QCOMPARE(mir.outcome, Outcome::Rejected);
        QCOMPARE(mir.diagnostics.first().location.line, 5);
    }

    void hostProgramsHoldSeveralTargets_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("plain") << QStringList();
        QTest::newRow("compressed") << QStringList{"-compress"};
    }

    void hostProgramsHoldSeveralTargets()
    {
        QFETCH(QStringList, options);
        QStringList targets{"host-x86_64-unknown-linux-gnu"};
        options << "-type=o" << "-bundle-align=4096" << "-input=/dev/null"
                << "-output=" + scratch().filePath("code.hipfb");
        for (const QString id : {"gfx90a:xnack+", "gfx90a:xnack-", "gfx1030"}) {
            const QString gpu = id.section(':', 0, 0);
            const QStringList mode =
                id.contains(':') ? QStringList{"-mattr=" + id.right(1) + "xnack"} : QStringList();
            targets << "hipv4-amdgcn-amd-amdhsa--" + id;
            options << "-input="
                           + writeFile(id, llc(exampleIr("saxpy.cl", {gpu}), {gpu},
                                               mode + QStringList{"-filetype=obj"}));
        }
        outputOf(offloadBundler(), options << "-targets=" + targets.join(','));
        const QString host = scratch().filePath("host program");
        outputOf("llvm-objcopy-22",
                 {"--add-section=.hip_fatbin=" + scratch().filePath("code.hipfb"), "/bin/true", host});

        const QStringList files = QDir(scratch().path()).entryList();
        const Compilation chosen = open(host, "gfx90a:xnack-");
        QVERIFY2(chosen.unit, qPrintable(allMessages(chosen)));
        QCOMPARE(chosen.unit->availableTargets, (QStringList{"gfx90a:xnack+", "gfx90a:xnack-", "gfx1030"}));
        QCOMPARE(chosen.unit->target.id(), "gfx90a:xnack-");
        QCOMPARE(chosen.kernels.first().function.name, "saxpy");
        QCOMPARE(open(host, "rx6800").unit->target.waveSize, 32);
        QVERIFY(allMessages(open(host, "gfx942")).contains("no code for gfx942. It has: gfx90a:xnack+"));
        QCOMPARE(QDir(scratch().path()).entryList(), files);
        QVERIFY(allMessages(open("/bin/true")).contains("no AMDGPU code object"));
    }

    void damagedObjectsAreReportedOrRead()
    {
        const QByteArray whole =
            readFile(linkedObject("whole.hsaco", exampleIr("saxpy.cl", {"gfx90a"}), {"gfx90a"}));
        QCOMPARE(cli({"compile", "-"}, whole).status, 0);
        QVERIFY(
            allMessages(open(writeFile("half.hsaco", whole.left(whole.size() / 2)))).contains("truncated"));

        QRandomGenerator random(1);
        for (int round = 0; round < 40; ++round) {
            QByteArray damaged = whole;
            for (int flip = 0; flip < 20; ++flip)
                damaged[random.bounded(damaged.size())] = char(random.bounded(256));
            const Compilation result = compile(
                m_compiler, {.source = Source::fromBytes("damaged.hsaco", damaged), .stages = {Stage::Isa}});
            QVERIFY(result.outcome == Outcome::Compiled ? !result.kernels.isEmpty()
                                                        : allMessages(result).contains("error: "));
        }
    }

private:
    Compilation open(const QString &path, const QString &gpu = {})
    {
        return compile(m_compiler, requestFor(path, {gpu}, everyStage()));
    }

    Compiler m_compiler;
};

QTEST_GUILESS_MAIN(TestMachineInputs)
#include "tst_MachineInputs.moc"
