// What the window makes of each format, and of the other files that its code comes from.

#include "core/workspace/Reproduce.h"
#include "tests/gui/Driver.h"
#include "tests/gui/ExploreTests.h"
#include "tests/gui/IncludingKernel.h"
#include "tests/support/Bundler.h"
#include "tests/support/Programs.h"
#include "views/plot/WaveSlots.h"
#include "views/settings/GpuButton.h"
#include "views/status/StatusBar.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QSpinBox>
#include <QTest>
#include <QTreeView>

using namespace gcnscope;
using namespace gcnscope::test;

namespace {

const QByteArray triton = R"(define amdgpu_kernel void @scale(ptr addrspace(1) %p) !dbg !3 {
  %x = load volatile float, ptr addrspace(1) %p, !dbg !5
  %y = fmul float %x, 3.0, !dbg !6
  %z = call float @llvm.floor.f32(float %y), !dbg !6
  store float %z, ptr addrspace(1) %p, !dbg !7
  ret void
}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: LineTablesOnly)
!2 = !DIFile(filename: "scale.py", directory: "/elsewhere")
!3 = distinct !DISubprogram(name: "scale", scope: !2, file: !2, line: 2, type: !4, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 3, scope: !3)
!6 = !DILocation(line: 4, scope: !3)
!7 = !DILocation(line: 5, scope: !3)
)";
const QByteArray python =
    "@triton.jit\ndef scale(p):\n    x = tl.load(p)\n    y = tl.floor(x * 3)\n    tl.store(p, y)\n";

const QByteArray hip = R"(#include <hip/hip_runtime.h>
namespace lib {
template <typename T> __global__ void swap(T *p)
{
    extern __shared__ T shared[];
    shared[threadIdx.x] = p[threadIdx.x];
    __syncthreads();
    p[threadIdx.x] = shared[threadIdx.x ^ 1];
}
template __global__ void swap<float>(float *);
}
)";

QByteArray irStoring(int value, const QByteArray &symbol = "k")
{
    return "define amdgpu_kernel void @" + symbol + "(ptr addrspace(1) %p) {\n  store i32 "
           + QByteArray::number(value) + ", ptr addrspace(1) %p\n  ret void\n}\n";
}

QByteArray llc(const QByteArray &ir, const QString &gpu, const QStringList &options = {})
{
    return outputOf("llc-22", QStringList{"-mtriple=amdgcn-amd-amdhsa", "-mcpu=" + gpu, "-o", "-"} + options,
                    ir);
}

QByteArray objectOf(const QByteArray &ir, const QString &gpu)
{
    return llc(ir, gpu, {"-filetype=obj"});
}

int lineWith(const QByteArray &text, const QByteArray &part)
{
    return int(text.left(text.indexOf(part)).count('\n')) + 1;
}

} // namespace

class FormatsTest : public QObject
{
    Q_OBJECT

    Pane &pane(const QString &name) const { return m_ui->find<Pane>(name); }

    QStringList enabledControls() const
    {
        QStringList names{"waveSize", "selector", "optLevel", "flags"};
        names.removeIf([this](const QString &name) { return !m_ui->find<QWidget>(name).isEnabled(); });
        return names;
    }

    [[nodiscard]] bool enterSetting(const QString &field, const QString &text) const
    {
        m_ui->press(Qt::CTRL | Qt::Key_B);
        QWidget &input = m_ui->find<QWidget>(field);
        QTest::keyClick(&input, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&input, text + '\r');
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return m_ui->settle();
    }

private slots:
    void init()
    {
        QSettings().clear();
        m_ui = std::make_unique<Driver>();
    }

    void cleanup() { m_ui.reset(); }

    void irLinksToItsOwnSourceWhenThatIsThere()
    {
        QVERIFY(m_ui->open("scale.llir", triton));
        QVERIFY(!pane("original").isOnScreen());
        m_ui->write("scale.py", python);
        QVERIFY(m_ui->open("again.llir", triton));
        QCOMPARE(m_ui->editor("original").text(), python);
        m_ui->clickLine(4, "original");
        QCOMPARE(m_ui->editor().markedLines(), (QList{3, 4}));
        QVERIFY(m_ui->view("output").marks().related.contains(m_ui->row("output", "v_floor_f32")));
        m_ui->clickRow("output", m_ui->row("output", "global_store"));
        QCOMPARE(m_ui->editor("original").markedLines(), QList{5});
    }

    void bitcodeShowsItsSourceInTheEditorsPlace()
    {
        QVERIFY(openUser(*m_ui));
        const QByteArray bitcode =
            outputOf("clang-22",
                     {"--target=amdgcn-amd-amdhsa", "-mcpu=gfx900", "-nogpulib", "-O3", "-gline-tables-only",
                      "-emit-llvm", "-c", "-o", "-", m_ui->folder.filePath("user.cl")});
        QVERIFY(m_ui->open("user.bc", bitcode));
        QVERIFY(pane("original").isOnScreen() && !pane("source").isOnScreen());
        QCOMPARE(m_ui->editor("original").text(), user);
        m_ui->clickRow("output", m_ui->row("output", "v_floor_f32"));
        QCOMPARE(pane("original").header().subtitle(), "whole.h, read-only");
        QVERIFY(openUser(*m_ui));
        QVERIFY(pane("source").isOnScreen());
    }

    void hipNamesItsKernelsHeadersAndAssumptions()
    {
        QVERIFY(m_ui->open("swap.hip", hip));
        QCOMPARE(m_ui->find<QComboBox>("kernel").currentText(), "swap<float>");
        QVERIFY(m_ui->find<QComboBox>("kernel").toolTip().contains("void lib::swap&lt;float&gt;(float*)"));
        QVERIFY(
            m_ui->notice("assumptions").contains(QRegularExpression("HIP .* headers .* device libraries")));
        QCOMPARE(pane("occupancy").findChild<QMenu *>()->title(), "work-group of 1024, assumed");

        QCOMPARE(m_ui->find<WaveSlots>().figure(), "8 of 10");
        m_ui->clickNotice("dynamicLdsHint", "Give");
        m_ui->type("65536");
        m_ui->press(Qt::Key_Escape);
        QCOMPARE(m_ui->find<WaveSlots>().figure(), "4 of 10");
        QCOMPARE(m_ui->notice("dynamicLdsHint"), "");
    }

    void settingsOfOneFileDoNotHarmTheNext()
    {
        QVERIFY(openUser(*m_ui));
        QTest::keyClicks(&m_ui->find<QLineEdit>("flags"), "-cl-std=CL2.0\r");
        m_ui->workspace.setLaunch({.dynamicLds = 4096});
        QVERIFY(m_ui->open("swap.hip", hip));
        QVERIFY(m_ui->outputHas("ds_write"));
        QCOMPARE(m_ui->find<QLineEdit>("flags").text(), "");
        QCOMPARE(m_ui->workspace.variant().launch(), Launch());
        QVERIFY(openUser(*m_ui));
        QCOMPARE(m_ui->find<QLineEdit>("flags").text(), "-cl-std=CL2.0");
    }

    void theToolchainIsNamedAndTheRocmPathRemembered()
    {
        m_ui->window.usePreferences();
        QVERIFY(openUser(*m_ui));
        m_ui->press(Qt::CTRL | Qt::Key_B);
        QVERIFY(m_ui->find<QLabel>("toolchain").text().contains("amdgcn/bitcode"));
        QTest::keyClicks(&m_ui->find<QLineEdit>("compileCommands"), "none");
        QTest::keyClicks(&m_ui->find<QLineEdit>("rocmPath"), "/no such/rocm\r");
        QVERIFY(m_ui->settle());
        QVERIFY(m_ui->notice("firstError").contains("/no such/rocm"));
        QVERIFY(
            commandLineFor(m_ui->workspace).endsWith("--compile-commands none --rocm-path '/no such/rocm'"));

        Driver next;
        next.window.usePreferences();
        QCOMPARE(next.workspace.variant().settings().rocmPath, "/no such/rocm");
    }

    void aCrashOffersAReproducerThatRepeatsIt()
    {
        QVERIFY(m_ui->open("matrix.ll",
                           R"(define amdgpu_kernel void @_Z6matrixPff(ptr addrspace(1) %p, float %a) {
  %r = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float %a, float %a, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  store <4 x float> %r, ptr addrspace(1) %p
  ret void
})"));
        QVERIFY2(m_ui->notice("firstError").contains("'matrix(float*, float)'"),
                 qPrintable(m_ui->notice("firstError")));
        for (const QString folder : {"reproducer", "reproducer-2"}) {
            m_ui->enterInNextFileDialog({});
            m_ui->clickNotice("reproducer", "Save");
            QVERIFY(m_ui->notice("reproducer").contains(m_ui->folder.filePath(folder) + '.'));
        }
        QStringList command = QString(m_ui->read("reproducer/command.txt")).trimmed().split(' ');
        command.last() = m_ui->folder.filePath("reproducer/" + command.last());
        QVERIFY(run(command.first(), command.mid(1)).err.contains("Cannot select"));

        QVERIFY(m_ui->settle());
        m_ui->replaceLine(2, "  %r = insertelement <4 x float> zeroinitializer, float %a, i32 0");
        QVERIFY(m_ui->settle());
        QCOMPARE(m_ui->notice("reproducer"), "");
    }

    void theLimitsReachTheJobs()
    {
        QVERIFY(openUser(*m_ui));
        QVERIFY(enterSetting("timeLimit", "900"));
        QVERIFY(enterSetting("memoryLimit", "1"));
        QCOMPARE(m_ui->workspace.variant().result().request.limits.seconds, 900);
        QVERIFY(commandLineFor(m_ui->workspace).endsWith("--timeout 900 --memory-limit 1"));
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizer's allocator aborts at the limit before LLVM can report it.");
#endif
        QVERIFY(m_ui->open("swap.hip", hip));
        QVERIFY2(m_ui->notice("firstError").contains("memory limit of 1 MiB"),
                 qPrintable(m_ui->notice("firstError")));
    }

    void mirResumesWhereTheUserSays()
    {
        const QByteArray mir = llc(irStoring(0x71), "gfx90a", {"-stop-before=machine-scheduler"});
        QVERIFY(m_ui->open("k.mir", mir));
        QVERIFY(m_ui->notice("assumptions").contains("machine-scheduler, as its contents imply"));
        QVERIFY(m_ui->find<GpuButton>().currentText().contains("gfx90a"));
        QCOMPARE(enabledControls(), (QStringList{"waveSize", "optLevel"}));
        QCOMPARE(pane("mir").message(), "");
        m_ui->clickRow("output", m_ui->row("output", "global_store"));
        QCOMPARE(m_ui->editor().markedLine(), lineWith(mir, "GLOBAL_STORE"));

        QVERIFY(enterSetting("startBefore", "si-wqm"));
        QCOMPARE(m_ui->workspace.variant().result().unit->startBefore, "si-wqm");
        QVERIFY(commandLineFor(m_ui->workspace).contains("--start-before si-wqm"));
        QVERIFY(m_ui->open("other.mir", mir));
        QCOMPARE(m_ui->workspace.variant().result().unit->startBefore, "machine-scheduler");
    }

    void assemblyIsEditedBesideItsOutput()
    {
        const QByteArray assembly = llc(irStoring(0x71), "gfx900");
        QVERIFY(m_ui->open("k.s", assembly));
        QCOMPARE(enabledControls(), QStringList{"waveSize"});
        m_ui->replaceLine(lineWith(assembly, "0x71"), "v_mov_b32 v1, 0x72");
        QVERIFY(m_ui->settle());
        QCOMPARE(m_ui->view("output").marks().related, QList{m_ui->row("output", "0x72")});
        pane("mir").activate();
        QTRY_VERIFY(pane("mir").message().contains("no IR or MIR"));

        QVERIFY(m_ui->open("k.cl", "kernel void k() {}"));
        for (const char *name : {"source", "ir", "mir", "output", "pressure"})
            QTRY_VERIFY2(pane(name).isOnScreen() && pane(name).message().isEmpty(), name);
        QCOMPARE(enabledControls().size(), 4);
    }

    void aLibraryOffersItsTargetsAndFiltersItsKernels()
    {
        const QByteArray ir =
            irStoring(0x71, "_ZN3lib4fillIiEEvPT_") + irStoring(0x72, "_ZN3lib4copyIfEEvPT_");
        const QString bundle = m_ui->folder.filePath("library.co");
        outputOf(offloadBundler(),
                 {"--type=o", "--targets=host-x86_64-unknown-linux-gnu",
                  "--targets=hipv4-amdgcn-amd-amdhsa--gfx90a", "--targets=hipv4-amdgcn-amd-amdhsa--gfx1100",
                  "--input=" + m_ui->write("host", ""),
                  "--input=" + m_ui->write("a.o", objectOf(ir, "gfx90a")),
                  "--input=" + m_ui->write("b.o", objectOf(ir, "gfx1100")), "--output=" + bundle});
        QVERIFY(m_ui->open("library.co", readFile(bundle)));
        QVERIFY(m_ui->notice("missingTarget").contains("no code for gfx900"));
        m_ui->clickNotice("missingTarget", "Show");
        QVERIFY(m_ui->settle());
        QCOMPARE(m_ui->notice("missingTarget"), "");
        QVERIFY(pane("kernels").isOnScreen() && pane("pressure").isOnScreen());
        QCOMPARE(enabledControls(), QStringList());

        auto &gpu = m_ui->find<GpuButton>();
        QCOMPARE(gpu.count(), 2);
        QVERIFY(gpu.currentText().contains("gfx1100") && m_ui->outputHas("global_store_b32"));
        QTest::keyClick(&gpu, gpu.currentIndex() == 0 ? Qt::Key_Down : Qt::Key_Up);
        QVERIFY(m_ui->settle());
        QVERIFY(gpu.currentText().contains("gfx90a") && m_ui->outputHas("global_store_dword"));

        QTest::keyClicks(&m_ui->find<QLineEdit>("kernelFilter"), "lib::COPY");
        QCOMPARE(pane("kernels").header().subtitle(), "1 of 2 on gfx90a");
        QVERIFY(m_ui->outputHas("0x71"));
        QTest::keyClick(&m_ui->find<QLineEdit>("kernelFilter"), Qt::Key_Return);
        QVERIFY(m_ui->settle());
        QVERIFY(m_ui->outputHas("0x72"));
    }

    void aRebuiltCodeObjectReloads()
    {
        QVERIFY(m_ui->open("k.hsaco", objectOf(irStoring(1, "first") + irStoring(0x71), "gfx900")));
        m_ui->choose("kernel", "k");
        QVERIFY(m_ui->settle());
        const int row = m_ui->row("output", "global_store");
        m_ui->clickRow("output", row);
        QVERIFY(QFile::remove(m_ui->folder.filePath("k.hsaco")));
        QTRY_VERIFY_WITH_TIMEOUT(!m_ui->notice("lostCode").isEmpty(), patience);
        QVERIFY(m_ui->outputHas("0x71"));
        m_ui->write("k.hsaco", objectOf(irStoring(1, "first") + irStoring(0x72), "gfx900"));
        QTRY_VERIFY_WITH_TIMEOUT(m_ui->outputHas("0x72"), patience);
        QCOMPARE(m_ui->view("output").marks().picked, row);
    }

private:
    std::unique_ptr<Driver> m_ui;
};

std::unique_ptr<QObject> gcnscope::createFormatsTest()
{
    return std::make_unique<FormatsTest>();
}

#include "FormatsTest.moc"
