// What a click in one pane marks in the others.

#include "tests/gui/Driver.h"
#include "tests/gui/ExploreTests.h"
#include "views/code/FindBar.h"
#include "views/pressure/PressureChart.h"
#include "views/status/StatusBar.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollBar>
#include <QTest>
#include <QToolTip>
#include <QTreeView>

using namespace gcnscope;

namespace {

// Each operation on lines 4 and 5 occurs once, and is one instruction with its name in every stage.
const QByteArray chain = R"(kernel void chain(global float *p)
{
    float x = p[__builtin_amdgcn_workitem_id_x()];
    float y = __builtin_amdgcn_sqrtf(x);
    float z = __builtin_floorf(__builtin_amdgcn_rcpf(y));
    p[__builtin_amdgcn_workitem_id_x()] = z;
}
)";

const QByteArray loop = R"(target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @loop(ptr addrspace(1) %p, i32 %n) {
entry:
  br label %again
again:
  %i = phi i32 [ 0, %entry ], [ %next, %again ]
  store volatile i32 %i, ptr addrspace(1) %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %again, label %done
done:
  ret void
}
)";

/// A line of the source, and for each listing the rows that match a pattern. An empty pattern matches none.
struct Marked {
    int line = 0;
    QString ir{};
    QString mir{};
    QString output{};
};

} // namespace

class LinkingTest : public QObject
{
    Q_OBJECT

    /// `picked` names the pane that was clicked, which alone marks its line strongly.
    void expectMarks(const Marked &marked, const QString &picked)
    {
        QCOMPARE(m_ui->editor().markedLine(), marked.line);
        QCOMPARE(m_ui->editor().isMarkedLinePicked(), picked == "source");
        for (const auto &[pane, pattern] :
             {std::pair("ir", marked.ir), {"mir", marked.mir}, {"output", marked.output}}) {
            const QList<int> rows = pattern.isEmpty() ? QList<int>() : m_ui->rows(pane, pattern);
            QCOMPARE(rows.size(), pattern.isEmpty() ? 0 : pattern.count('|') + 1);
            QCOMPARE(m_ui->view(pane).marks().related, rows);
            QCOMPARE(m_ui->view(pane).marks().picked >= 0, picked == pane);
        }
        QList<int> charted;
        for (const int instruction : chart().scene().related)
            charted << chart().scene().profile.rowOf(instruction);
        QCOMPARE(charted, m_ui->view("output").marks().related);
    }

    PressureChart &chart() const { return m_ui->find<PressureChart>(); }
    QString trail() const { return m_ui->find<StatusBar>().trail(); }

private slots:
    void init()
    {
        m_ui = std::make_unique<Driver>();
        QVERIFY(m_ui->open("chain.cl", chain));
    }

    void cleanup() { m_ui.reset(); }

    void aFileThatIsOpenedAgainShowsItsKeptResult()
    {
        m_ui->workspace.recompile();
        QVERIFY(m_ui->settle());
        QVERIFY(m_ui->open("other.cl", "kernel void other() {}\n"));
        QVERIFY(m_ui->open("chain.cl", chain));
        QVERIFY(m_ui->outputHas("v_sqrt_f32"));
    }

    void aSourceLineMarksAllThatItBecame()
    {
        m_ui->clickLine(4);
        expectMarks({4, "amdgcn.sqrt", "amdgcn.sqrt", "v_sqrt_f32"}, "source");
        m_ui->press(Qt::Key_Down);
        expectMarks({5, "amdgcn.rcp|llvm.floor", "amdgcn.rcp|G_FFLOOR", "v_rcp_f32|v_floor_f32"}, "source");
        QCOMPARE(trail(), "Line 5 became 2 instructions");
        m_ui->clickLine(2);
        expectMarks({2}, "source");
    }

    void aRowMarksOnlyItsOwnOperation_data()
    {
        QTest::addColumn<QString>("selector");
        QTest::newRow("SelectionDAG") << "SelectionDAG";
        QTest::newRow("GlobalISel") << "GlobalISel";
    }

    void aRowMarksOnlyItsOwnOperation()
    {
        QFETCH(QString, selector);
        m_ui->choose("selector", selector);
        QVERIFY(m_ui->settle());
        QCOMPARE(m_ui->find<Pane>("mir").header().subtitle().contains("SelectionDAG"),
                 selector == "SelectionDAG");
        const Marked sqrt{4, "amdgcn.sqrt", "amdgcn.sqrt", "v_sqrt_f32"};
        const Marked rcp{5, "amdgcn.rcp", "amdgcn.rcp", "v_rcp_f32"};
        const Marked floor{5, "llvm.floor", "G_FFLOOR", "v_floor_f32"};

        m_ui->clickRow("ir", m_ui->row("ir", rcp.ir));
        expectMarks(rcp, "ir");
        m_ui->clickRow("mir", m_ui->row("mir", floor.mir));
        expectMarks(floor, "mir");
        m_ui->clickRow("output", m_ui->row("output", sqrt.output));
        expectMarks(sqrt, "output");
        m_ui->press(Qt::Key_Down);
        expectMarks(rcp, "output");

        const int instruction = chart().scene().profile.countBefore(m_ui->row("output", floor.output));
        QTest::mouseClick(&chart(), Qt::LeftButton, {}, chart().positionOf(instruction));
        expectMarks(floor, "output");
        QCOMPARE(chart().scene().picked, instruction);
    }

    void anyPaneShowsAnyStage()
    {
        for (const char *title : {"Selected MIR", "Scheduled MIR", "Allocated MIR"}) {
            m_ui->chooseStage("mir", title);
            QCOMPARE(m_ui->find<Pane>("mir").windowTitle(), title);
            m_ui->clickRow("mir", m_ui->row("mir", "V_RCP_F32"));
            expectMarks({5, "amdgcn.rcp", "V_RCP_F32", "v_rcp_f32"}, "mir");
        }
    }

    void theChartShowsOtherStages()
    {
        m_ui->chooseStage("pressure", "Scheduled MIR");
        m_ui->chooseStage("mir", "Scheduled MIR");
        const int row = m_ui->row("mir", "V_SQRT_F32");
        QTest::mouseClick(&chart(), Qt::LeftButton, {},
                          chart().positionOf(chart().scene().profile.countBefore(row)));
        QCOMPARE(m_ui->view("mir").marks().picked, row);
        QCOMPARE(m_ui->view("output").marks().related, QList{m_ui->row("output", "v_sqrt_f32")});
    }

    void aWaitHasNoOriginAndBorrowsNone()
    {
        m_ui->clickRow("output", m_ui->row("output", "s_waitcnt vmcnt"));
        expectMarks({.output = "s_waitcnt vmcnt"}, "output");
        QVERIFY(trail().startsWith("No origin"));
    }

    void aConstantsOriginIsShownAsInferred()
    {
        QVERIFY(m_ui->open("constant.cl", "kernel void k(global int *p)\n{\n    *p = 12345;\n}\n"));
        m_ui->clickRow("output", m_ui->row("output", "v_mov_b32.* 0x3039"));
        QCOMPARE(m_ui->editor().markedLine(), 3);
        QCOMPARE(m_ui->view("ir").marks().related, m_ui->rows("ir", "store i32 12345"));
        QVERIFY2(trail().startsWith("Inferred"), qPrintable(trail()));
    }

    void aHoverCardNamesTheOrigin()
    {
        QWidget *viewport = m_ui->view("output").viewport();
        const QPoint position = m_ui->view("output").rowRect(m_ui->row("output", "v_sqrt_f32")).center();
        QHelpEvent hover(QEvent::ToolTip, position, viewport->mapToGlobal(position));
        QApplication::sendEvent(viewport, &hover);
        for (const char *part : {"vector ALU", "4 bytes", "From line 4", "@llvm.amdgcn.sqrt", "2 VGPRs"})
            QVERIFY2(QToolTip::text().contains(part), qPrintable(QToolTip::text()));
        QToolTip::hideText();
    }

    void aRegisterLightsItsReadsAndWrites()
    {
        // The pointer is loaded into s[0:1], and is the base of the load and the store.
        m_ui->clickText("output", m_ui->row("output", "global_store_dword"), "s[0:1]");
        const RegisterUses &uses = m_ui->view("output").marks().uses;
        QCOMPARE(uses.writes, QList{m_ui->row("output", "s_load_dwordx2")});
        QCOMPARE(uses.reads, m_ui->rows("output", "global_load|global_store"));
        QCOMPARE(m_ui->find<Pane>("output").header().note(), "s[0:1] · 1 write · 2 reads");
        m_ui->press(Qt::Key_Escape);
        QVERIFY(uses.reads.isEmpty());

        // The keyboard reaches an IR value too: the first operand of a row is its result.
        m_ui->clickRow("ir", m_ui->row("ir", "amdgcn.sqrt"));
        m_ui->press(Qt::Key_Right);
        QCOMPARE(m_ui->view("ir").marks().uses.writes, m_ui->rows("ir", "amdgcn.sqrt"));
        QCOMPARE(m_ui->view("ir").marks().uses.reads, m_ui->rows("ir", "amdgcn.rcp"));
    }

    void aBranchTargetIsALink()
    {
        QVERIFY(m_ui->open("loop.ll", loop));
        const int branch = m_ui->row("output", "s_cbranch");
        const int label = m_ui->row("output", "^\\.LBB0_1:");
        const ListingMarks &marks = m_ui->view("output").marks();
        m_ui->clickText("output", branch, ".LBB0_1");
        QCOMPARE(marks.picked, label);
        m_ui->press(Qt::ALT | Qt::Key_Left);
        QCOMPARE(marks.picked, branch);
        QCOMPARE(m_ui->editor().markedLine(), 10);
        m_ui->press(Qt::ALT | Qt::Key_Right);
        QCOMPARE(marks.picked, label);

        m_ui->clickRow("output", branch);
        m_ui->press(Qt::Key_Return);
        QCOMPARE(marks.picked, label);
        QTest::mouseClick(m_ui->view("output").viewport(), Qt::BackButton);
        QCOMPARE(marks.picked, branch);
    }

    void theEditorTakesTheIrPanesPlaceForIr()
    {
        QVERIFY(m_ui->open("loop.ll", loop));
        QVERIFY(!m_ui->find<Pane>("ir").isVisible());
        m_ui->clickLine(9);
        QCOMPARE(m_ui->view("output").marks().related, QList{m_ui->row("output", "s_cmp_")});
        QVERIFY(m_ui->open("chain.cl", chain));
        QVERIFY(m_ui->find<Pane>("ir").isVisible());
    }

    void findStepsThroughMatches()
    {
        m_ui->clickRow("output", 0);
        const auto &bar = *m_ui->find<Pane>("output").findChild<FindBar *>();
        const ListingMarks &marks = m_ui->view("output").marks();
        m_ui->press(Qt::CTRL | Qt::Key_F);
        m_ui->type("GLOBAL_");
        QTRY_COMPARE_WITH_TIMEOUT(bar.answer(), "1 of 2", patience);
        QCOMPARE(marks.picked, m_ui->row("output", "global_load"));
        m_ui->press(Qt::Key_Return);
        QCOMPARE(marks.picked, m_ui->row("output", "global_store"));
        QCOMPARE(m_ui->editor().markedLine(), 6);
        m_ui->press(Qt::Key_F3);
        QCOMPARE(bar.answer(), "1 of 2, wrapped");
        m_ui->type("nothing");
        m_ui->press(Qt::Key_Return);
        QCOMPARE(bar.answer(), "No match");
        m_ui->press(Qt::Key_Escape);
        QVERIFY(bar.isHidden() && m_ui->view("output").hasFocus());

        m_ui->clickLine(1);
        m_ui->press(Qt::CTRL | Qt::Key_F);
        m_ui->type("sqrtf");
        m_ui->press(Qt::Key_Return);
        QCOMPARE(m_ui->editor().textCursor().selectedText(), "sqrtf");
        QCOMPARE(marks.related, m_ui->rows("output", "v_sqrt_f32"));
    }

    void goToLineAndCopy()
    {
        m_ui->clickRow("output", 0);
        m_ui->press(Qt::CTRL | Qt::Key_G);
        m_ui->type(QString::number(m_ui->row("output", "s_endpgm") + 1));
        m_ui->press(Qt::Key_Return);
        m_ui->press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "  s_endpgm\n");
    }

    void aClickRevealsAndARecompileKeepsThePlace()
    {
        const QByteArray body = QByteArray("    p[0] = p[1] * 3.0f;\n").repeated(60);
        QVERIFY(m_ui->open("long.cl", "kernel void k(volatile global float *p)\n{\n" + body
                                          + "    p[0] = __builtin_amdgcn_sqrtf(p[1]);\n}\n"));
        const ListingView &output = m_ui->view("output");
        m_ui->clickRow("ir", m_ui->row("ir", "amdgcn.sqrt"));
        QVERIFY(output.viewport()->rect().contains(output.rowRect(m_ui->row("output", "v_sqrt_f32"))));
        QVERIFY(m_ui->editor().viewport()->rect().contains(m_ui->editor().lineRect(63)));

        output.verticalScrollBar()->setValue(40);
        const Listing *before = &output.listing();
        m_ui->choose("optLevel", "-O2");
        QVERIFY(m_ui->settle());
        QVERIFY(&output.listing() != before);
        QCOMPARE(output.verticalScrollBar()->value(), 40);
        expectMarks({63, "amdgcn.sqrt", "amdgcn.sqrt", "v_sqrt_f32"}, "ir");
    }

    void aSlotOfABundleIsLinked()
    {
        const QByteArray root = "kernel void root(global float *p)\n{\n    float x = p[1];\n"
                                "    float y = __builtin_floorf(x);\n    p[0] = y;\n}\n";
        QVERIFY(m_ui->open("root.cl", root));
        auto &pane = m_ui->find<Pane>("bundles");
        QVERIFY(pane.isHidden());
        m_ui->workspace.setTarget("cypress");
        QVERIFY(m_ui->settle());
        QTRY_VERIFY(pane.isOnScreen());
        QVERIFY(m_ui->find<Pane>("mir").message().contains("no GlobalISel"));

        auto *table = pane.findChild<QTreeView *>();
        QModelIndexList cells;
        for (int slot = 0; slot < table->model()->columnCount(); ++slot)
            cells += table->model()->match(table->model()->index(0, slot), Qt::DisplayRole, "FLOOR");
        QCOMPARE(cells.size(), 1);
        table->scrollTo(cells.first());
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(cells.first()).center());
        expectMarks({4, "llvm.floor", {}, "^FLOOR"}, "output");
    }

private:
    std::unique_ptr<Driver> m_ui;
};

std::unique_ptr<QObject> gcnscope::createLinkingTest()
{
    return std::make_unique<LinkingTest>();
}

#include "LinkingTest.moc"
