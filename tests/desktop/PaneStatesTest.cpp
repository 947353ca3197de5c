#include "app/gui/PaneLayout.h"
#include "core/analysis/Hardware.h"
#include "tests/desktop/DesktopTests.h"
#include "tests/gui/Driver.h"
#include "tests/support/Programs.h"
#include "views/pane/ElidedLabel.h"
#include "views/pressure/PressurePlot.h"
#include "views/selectors/SelectorsPane.h"
#include "views/status/StatusBar.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QTest>

using namespace gcnscope;

namespace {

QStringList textsIn(const QWidget &pane)
{
    QStringList texts;
    for (const QWidget *widget : pane.findChildren<QWidget *>()) {
        if (!widget->isVisible())
            continue;
        texts << widget->accessibleName() << widget->accessibleDescription()
              << widget->property("text").toString();
        const auto *view = qobject_cast<const QAbstractItemView *>(widget);
        const QAbstractItemModel *model = view ? view->model() : nullptr;
        for (int column = 0; model && !view->inherits("QListView") && column < model->columnCount();
             ++column) {
            texts << model->headerData(column, Qt::Horizontal).toString();
            for (int row = 0; row < model->rowCount(); ++row)
                texts << model->index(row, column).data().toString();
        }
    }
    return texts;
}

/// Takes the selected kernel back to a moment that a real compile passes too quickly for a test to catch.
/// The variant's next look at its task puts all back.
void pretendToCompile(Workspace &workspace, bool hasStages)
{
    static int runs = 0;
    // NOLINTBEGIN(*-const-cast)
    const_cast<Variant &>(workspace.variant()).explain(QString("no function %1").arg(++runs));
    auto &result = const_cast<Compilation &>(workspace.variant().result());
    // NOLINTEND(*-const-cast)
    Kernel &kernel = result.kernels.first();
    kernel.state = Kernel::State::Pending;
    kernel.resources = {};
    if (!hasStages)
        kernel = {.function = kernel.function};
    emit workspace.resultsChanged();
}

class PaneStatesTest : public QObject
{
    Q_OBJECT

private slots:
    void noPaneGivesUpOnAKernelThatIsStillCompiling()
    {
        Driver ui;
        QVERIFY(openSmallKernels(ui));
        ui.workspace.addVariant({.target = "gfx1100"}, {});
        const QRegularExpression givingUp("fail|did not|not compiled|not available|No code|unknown");
        const QStringList showFigures{"holders",   "spills", "pressure", "peaks",
                                      "occupancy", "budget", "selectors"};
        PaneLayout &panes = ui.window.panes();
        for (const Layout layout : {Layout::Explore, Layout::Passes, Layout::Pressure, Layout::Compare}) {
            panes.setLayout(layout);
            for (Pane *pane : panes.panesOf(layout)) {
                pane->activate();
                QVERIFY(settlePanes(ui));
                const QStringList before = textsIn(*pane);
                for (const bool hasStages : {true, false}) {
                    pretendToCompile(ui.workspace, hasStages);
                    for (const QString &text : textsIn(*pane).filter(givingUp))
                        QVERIFY2(before.contains(text), qPrintable(pane->objectName() + ": " + text));
                    QVERIFY2(pane->isWaiting() || !showFigures.contains(pane->objectName()),
                             qPrintable(pane->objectName()));
                }
                QVERIFY(ui.settle());
            }
        }
    }

    void stopEndsTheOtherSelectorsCompile()
    {
        Driver ui;
        QVERIFY(openSmallKernels(ui));
        auto &pane = ui.find<SelectorsPane>("selectors");
        pane.activate();
        QCOMPARE(pane.summaryOf(Selector::GlobalIsel), QString("Compiling…"));
        QVERIFY(!ui.workspace.variant().isBusy());
        ui.press(Qt::SHIFT | Qt::Key_F5);
        QVERIFY(settlePanes(ui));
        QCOMPARE(pane.summaryOf(Selector::GlobalIsel), "No code: The compile was stopped.");
        ui.press(Qt::Key_F5);
        QVERIFY(settlePanes(ui));
        QVERIFY(pane.summaryOf(Selector::GlobalIsel).contains("VGPRs"));
    }

    void r600HasGprs()
    {
        Driver ui({.target = "cypress"});
        QVERIFY(ui.open("k.cl", "kernel void k(global int *p) { p[0] += p[1]; }"));
        ui.clickRow("output", ui.row("output", "MEM_RAT"));
        for (const char *name : {"output", "pressure", "kernels", "peaks", "timeline"}) {
            auto &pane = ui.find<Pane>(name);
            pane.activate();
            QVERIFY(settlePanes(ui));
            QCOMPARE(textsIn(pane).filter(QRegularExpression("VGPR")).join('\n'), "");
        }
    }

    void theChartsThresholdsAlsoCountAgprs()
    {
        Driver ui;
        QTRY_VERIFY_WITH_TIMEOUT(ui.compiler.catalog().find("gfx90a"), patience);
        const auto firstLabel = [&](const char *gpu, int agprs) {
            const Hardware hardware = hardwareOf({*ui.compiler.catalog().find(gpu), 64});
            return PressurePlot::labelOf(
                waveLosses(hardware, {.agprs = agprs, .sgprs = 16, .workgroupSize = 256}).constFirst());
        };
        // CDNA 2 has one file of 512 registers for up to 8 waves. CDNA 1 has two of 256, for up to 10.
        QCOMPARE(firstLabel("gfx90a", 0), "above 64: 7 waves");
        QCOMPARE(firstLabel("gfx90a", 33), "above 28 (64 with AGPRs): 7 waves");
        QCOMPARE(firstLabel("gfx908", 20), "above 24: 9 waves");
    }

    void aLowChartStillNamesTheStepToTheNextWave()
    {
        Driver ui;
        QTRY_VERIFY_WITH_TIMEOUT(ui.compiler.catalog().find("gfx90a"), patience);
        const Hardware hardware = hardwareOf({*ui.compiler.catalog().find("gfx90a"), 64});
        const PressureScene scene{.allocatedVgprs = 166,
                                  .losses = waveLosses(hardware, {.sgprs = 16, .workgroupSize = 256})};
        for (int height = 120; height < 300; height += 10) {
            QList<PressurePlot::Level> levels = PressurePlot(scene, {0, 0, 800, height}, {}).shownLevels();
            std::ranges::sort(levels, {}, [](const auto &level) { return level.labelRect.top(); });
            // Four waves share CDNA 2's 512 registers at 128 each, and three at 168.
            QCOMPARE(levels.value(0).label, "above 168: 2 waves");
            QCOMPARE(levels.value(1).label, "166 VGPRs allocated");
            QCOMPARE(levels.value(2).label, "above 128: 3 waves");
        }
    }

    void theStatusBarDeniesNoSpillsToAgprs()
    {
        Driver ui({.target = "gfx908"});
        QVERIFY(ui.open("k.ll", test::readFile(test::sourcePath(
                                    "tests/frontend/cases/reports/spill_unbounded_group.ll"))));
        QVERIFY(ui.outputHas("v_accvgpr_write") && !ui.outputHas("buffer_store|scratch_store"));
        QTRY_VERIFY(textsIn(ui.find<StatusBar>()).join(' ').contains("no spills to memory"));
    }

    void anIncludedFileOpensTallEnoughAndAtItsCode_data()
    {
        QTest::addColumn<QByteArray>("firstKernel");
        QTest::newRow("the kernel uses it") << QByteArray();
        QTest::newRow("only another kernel does") << QByteArray("kernel void first() {}\n");
    }

    void anIncludedFileOpensTallEnoughAndAtItsCode()
    {
        QFETCH(QByteArray, firstKernel);
        Driver ui;
        ui.window.resize(1366, 768);
        ui.write("twice.h",
                 QByteArray("// Licence\n").repeated(60) + "static float twice(float x) { return x * x; }\n");
        QVERIFY(ui.open("k.cl",
                        firstKernel
                            + "#include \"twice.h\"\nkernel void k(global float *p) { *p = twice(*p); }"));
        const SourceEditor &editor = ui.editor("included");
        QTRY_VERIFY(editor.viewport()->height() >= 6 * editor.fontMetrics().lineSpacing());
        QVERIFY(editor.viewport()->rect().intersects(editor.lineRect(61)));
        QCOMPARE(ui.notice("sourceNote"), "Bars: instructions per line.");
    }
};

} // namespace

std::unique_ptr<QObject> gcnscope::createPaneStatesTest()
{
    return std::make_unique<PaneStatesTest>();
}

#include "PaneStatesTest.moc"
