// The panes of the pressure layout, under the mouse and the keys.

#include "app/gui/PaneLayout.h"
#include "tests/gui/Driver.h"
#include "tests/registers/RegisterTests.h"
#include "tests/support/Programs.h"
#include "views/budget/LimitMeter.h"
#include "views/holders/HoldersPane.h"
#include "views/holders/RangeStrip.h"
#include "views/holders/RangesPane.h"
#include "views/holders/SpillsPane.h"
#include "views/pressure/PeaksChart.h"
#include "views/pressure/PeaksPane.h"

#include <QAbstractItemModelTester>
#include <QMenu>
#include <QTest>
#include <QToolButton>

using namespace gcnscope;

namespace {

// Sixteen VGPRs from line 4 and four from line 5 wait for the last two lines.
const QByteArray hoard = R"(kernel void hoard(volatile global float16 *wide, volatile global float4 *narrow)
{
    uint i = __builtin_amdgcn_workitem_id_x();
    float16 many = wide[i];
    float4 few = narrow[i];
    narrow[i] = few;
    wide[i] = many;
}
)";

constexpr int sumLine = 31; // Of the spilling example.

} // namespace

class PanesTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] bool settle() const
    {
        return m_driver->settle()
               && QTest::qWaitFor([this] { return !m_driver->window.panes().isWaiting(); }, patience);
    }

    [[nodiscard]] bool open(const QString &name, const QByteArray &content) const
    {
        return m_driver->open(name, content) && settle();
    }

    [[nodiscard]] bool turnTo(const QString &pane) const
    {
        m_driver->find<Pane>(pane).activate();
        return QTest::qWaitFor([&] { return m_driver->find<Pane>(pane).isOnScreen(); }, patience) && settle();
    }

    OutlineView &outline(const QString &pane) const
    {
        return *m_driver->find<Pane>(pane).findChild<OutlineView *>();
    }

    QModelIndex cell(const QString &pane, int group, int column, int child = -1) const
    {
        const QAbstractItemModel &model = *outline(pane).model();
        return child < 0 ? model.index(group, column) : model.index(child, column, model.index(group, 0));
    }

    QString text(const QString &pane, int group, int column) const
    {
        return cell(pane, group, column).data().toString();
    }

    void click(const QString &pane, const QModelIndex &index) const
    {
        outline(pane).scrollTo(index);
        QTest::mouseClick(outline(pane).viewport(), Qt::LeftButton, {},
                          outline(pane).visualRect(index).center());
    }

    ListingView &listing() const { return m_driver->find<RangesPane>().view(); }
    const Anchor &anchor() const { return m_driver->workspace.selection().anchor; }
    QString subtitle() const { return m_driver->find<HoldersPane>().header().subtitle(); }

private slots:
    void init()
    {
        m_driver = std::make_unique<Driver>();
        m_driver->window.panes().setLayout(Layout::Pressure);
        for (const char *pane : {"holders", "spills", "budget"})
            new QAbstractItemModelTester(outline(pane).model(), outline(pane).model());
    }

    void cleanup() { m_driver.reset(); }

    void holdersStartAtThePeakAndTintTheirLines()
    {
        QVERIFY(open("hoard.cl", hoard));
        QVERIFY(subtitle().endsWith("at the peak"));
        QCOMPARE(text("holders", 0, 0), "line 4");
        QCOMPARE(text("holders", 0, 3), "float16 many = wide[i];");
        QVERIFY(text("holders", 0, 2).startsWith("line 7 (in "));
        const LineTints tints = m_driver->editor().tints();
        QCOMPARE(tints[4].label, text("holders", 0, 1) + " VGPRs");
        QVERIFY(text("holders", 0, 1).toInt() >= 16);
        QVERIFY(tints[4].strength > tints[5].strength && !tints.contains(2));

        m_driver->window.panes().setLayout(Layout::Explore);
        QTRY_VERIFY(m_driver->editor().tints().isEmpty());
    }

    void visitingAHolderKeepsTheInstruction()
    {
        QVERIFY(open("hoard.cl", hoard));
        const QString atPeak = subtitle();
        click("holders", cell("holders", 0, 0));
        QCOMPARE(m_driver->editor().markedLine(), 4);
        m_driver->press(Qt::Key_Right);
        m_driver->press(Qt::Key_Down);
        QVERIFY(anchor().opcode.startsWith("GLOBAL_LOAD"));
        click("holders", cell("holders", 0, 2, 0));
        QVERIFY(anchor().opcode.startsWith("GLOBAL_STORE"));
        QCOMPARE(anchor().sourceLine, 7);
        QCOMPARE(subtitle(), atPeak);
    }

    void holdersFollowTheListingAndComeBack()
    {
        QVERIFY(open("hoard.cl", hoard));
        const QString atPeak = subtitle();
        listing().setFocus();
        m_driver->press(Qt::Key_End);
        QCOMPARE(subtitle(), QString("0 live at listing line %1").arg(listing().lineCount()));
        QCOMPARE(outline("holders").model()->rowCount(), 0);
        QVERIFY(m_driver->editor().tints().isEmpty());

        for (QToolButton *button : m_driver->find<HoldersPane>().header().findChildren<QToolButton *>()) {
            if (button->text() == "peak")
                QTest::mouseClick(button, Qt::LeftButton);
        }
        QCOMPARE(subtitle(), atPeak);

        m_driver->useHeaderMenu("holders", "VGPRs", [](QMenu &menu) {
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().last()).center());
        });
        QCOMPARE(text("holders", 0, 0), "line 1");
        QVERIFY(m_driver->editor().tints()[1].label.endsWith("SGPRs"));
    }

    void theNextPeakIsThatOfTheLiveRanges()
    {
        QVERIFY(open("hoard.cl", hoard));
        m_driver->window.panes().goToNextPeak();
        QCOMPARE(anchor().stage, Stage::Scheduled);
        QCOMPARE(listing().listing().peakRow(), listing().marks().picked);
        QVERIFY(m_driver->find<RangesPane>().isOnScreen());
    }

    void aBarLeadsToTheInstructionThatMadeIt()
    {
        QVERIFY(open("hoard.cl", hoard));
        auto &strip = m_driver->find<RangeStrip>();
        const int y = listing().rowRect(listing().listing().peakRow().value_or(0)).bottom() - 1;
        QSet<int> lines;
        for (int x = 0; x < strip.width(); x += 3) {
            if (strip.segmentAt({x, y}) < 0)
                continue;
            QTest::mouseClick(&strip, Qt::LeftButton, {}, {x, y});
            lines << anchor().sourceLine;
        }
        QVERIFY(lines.contains(4) && lines.contains(5) && !lines.contains(2));
    }

    void aColumnSelectsItsPass()
    {
        QVERIFY(open("hoard.cl", hoard) && turnTo("peaks"));
        auto &chart = m_driver->find<PeaksChart>();
        const Kernel &kernel = *m_driver->workspace.kernel();
        const Listing &output = *kernel.stage(Stage::Isa).listing;
        QCOMPARE(chart.peaks().last().vgprs, output.lines[output.peakRow().value_or(0)].pressure.vgprs);
        QVERIFY(m_driver->find<PeaksPane>().summary().contains(
            QString::number(kernel.resources.vgprs.value_or(-1))));

        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf(0));
        QCOMPARE(m_driver->workspace.selection().pass, "amdgpu-isel");
        m_driver->press(Qt::Key_Right);
        QCOMPARE(m_driver->workspace.passIndex(), chart.peaks()[1].pass);
    }

    /// The steps of docs/pressure.md.
    void fromASpillingKernelToItsFix()
    {
        QVERIFY(open("matmul.cl", test::readFile(test::sourcePath("resources/examples/matmul_spilling.cl"))));
        QVERIFY(m_driver->find<HoldersPane>().advice().contains("may have 256"));
        QCOMPARE(text("holders", 0, 0), QString("line %1").arg(sumLine));
        QVERIFY(text("holders", 0, 1).toInt() >= 16 * 16);

        QVERIFY(m_driver->editor().viewport()->rect().contains(m_driver->editor().lineRect(sumLine)));

        // Leaving SSA form copies every sum, and the coalescer undoes that.
        QVERIFY(turnTo("peaks"));
        const QList<PassPeak> peaks = m_driver->find<PeaksChart>().peaks();
        QVERIFY(std::ranges::max(peaks, {}, &PassPeak::vgprs).isTransient);
        QVERIFY(peaks.first().vgprs > 256 && std::ranges::max(peaks, {}, &PassPeak::change).change < 16);

        QVERIFY(turnTo("spills"));
        QCOMPARE(text("spills", 0, 0), QString("line %1").arg(sumLine));
        QCOMPARE(text("spills", 0, 1), "scratch");
        QCOMPARE(text("spills", 0, 4), "2");
        click("spills", cell("spills", 0, 0));
        QVERIFY(settle());
        QVERIFY(listing().listing().text(listing().marks().picked).startsWith("buffer_"));
        QVERIFY(listing().marks().tints[listing().marks().picked].label.endsWith(
            "scratch · line 31 · loop depth 2"));

        QVERIFY(turnTo("output"));
        QTRY_COMPARE_WITH_TIMEOUT(m_driver->view("output").marks().tints.size(),
                                  listing().marks().tints.size(), patience);

        QVERIFY(turnTo("budget"));
        QCOMPARE(m_driver->find<LimitMeter>().accessibleName(), "256 of at most 256 VGPRs");
        QCOMPARE(cell("budget", 0, 1, 0).data(), "s[0:3]");

        m_driver->replaceLine(4, "#define BLOCK 8");
        QVERIFY(settle());
        QVERIFY(m_driver->find<SpillsPane>().message().startsWith("No spills"));
        QVERIFY(text("holders", 0, 1).toInt() >= 8 * 8 && text("holders", 0, 1).toInt() < 2 * 8 * 8);
    }

    void compiledCodeHasHoldersAndSaysWhatItLacks()
    {
        QVERIFY(
            open("add.s",
                 "v_mov_b32 v2, 1\nv_mov_b32 v3, 2\nv_add_f32 v2, v2, v3\nds_write_b32 v2, v2\ns_endpgm\n"));
        QCOMPARE(subtitle(), "2 live at the peak");
        QVERIFY(turnTo("spills"));
        QVERIFY(m_driver->find<SpillsPane>().message().contains("Compiled code"));
        QVERIFY(turnTo("budget"));
        QVERIFY(m_driver->find<Pane>("budget").message().contains("no kernel descriptor"));
    }

    void theR600FamilySaysWhatDoesNotApply()
    {
        m_driver->workspace.setTarget("cypress");
        QVERIFY(open("double.cl", "kernel void twice(global float *p) { p[1] = 2 * p[0]; }"));
        for (const char *pane : {"holders", "ranges", "spills", "budget"}) {
            QVERIFY(turnTo(pane));
            QVERIFY2(m_driver->find<Pane>(pane).message().contains("R600"), pane);
        }
        QVERIFY(turnTo("peaks"));
        QVERIFY(!m_driver->find<PeaksChart>().peaks().isEmpty());
    }

private:
    std::unique_ptr<Driver> m_driver;
};

std::unique_ptr<QObject> gcnscope::createPanesTest()
{
    return std::make_unique<PanesTest>();
}

#include "PanesTest.moc"
