// The timeline, the pass diff and the lineage, in the real window.

#include "app/gui/PaneLayout.h"
#include "core/workspace/LifeTracer.h"
#include "tests/gui/Driver.h"
#include "tests/gui/WindowTests.h"
#include "tests/support/Oracle.h"
#include "tests/support/Programs.h"
#include "views/diff/DiffPane.h"
#include "views/diff/DiffView.h"
#include "views/lineage/LineageModel.h"
#include "views/timeline/PassCard.h"
#include "views/timeline/TimelineModel.h"
#include "views/timeline/TimelineView.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QTest>

using namespace gcnscope;
using namespace gcnscope::test;

namespace {

const QByteArray addThree = R"(kernel void add(global short *p)
{
    short x = p[__builtin_amdgcn_workitem_id_x()];
    p[__builtin_amdgcn_workitem_id_x()] = x + 3;
}
)";

const QByteArray divide = readFile(sourcePath("resources/examples/divide.ll"));

} // namespace

class PassPanesTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_ui = std::make_unique<Driver>();
        m_ui->window.panes().setLayout(Layout::Passes);
        new QAbstractItemModelTester(&timeline().timeline(), &m_ui->window);
        new QAbstractItemModelTester(&m_ui->find<LineageModel>(), &m_ui->window);
    }

    void cleanup() { m_ui.reset(); }

    void aLongKernelIsStudiedInTheBackground()
    {
        QByteArray ir = "define amdgpu_kernel void @k(ptr addrspace(1) %p) {\n";
        for (int value = 100; value < 100 + quickRowCount; ++value)
            ir += "  store volatile i32 " + QByteArray::number(value) + ", ptr addrspace(1) %p\n";
        QVERIFY(open("long.ll", ir + "  ret void\n}\n"));
        m_ui->workspace.selectRow(Stage::Isa, m_ui->row("output", "v_mov_b32.* 0x3e8$"), Move::Jump);
        QVERIFY(m_ui->workspace.life().isPending);
        for (const char *pass : {"amdgpu-isel", "machine-scheduler", "si-insert-waitcnts"})
            m_ui->workspace.selectPass(pass, Move::Step);
        QTRY_VERIFY_WITH_TIMEOUT(!m_ui->window.panes().isWaiting(), patience);

        QVERIFY(m_ui->find<Pane>("diff").header().subtitle().endsWith(currentPass().name));
        // Each volatile store is followed by its wait.
        QVERIFY(diff().diff().counts().added + diff().diff().counts().changed >= quickRowCount);
        QVERIFY(m_ui->workspace.life().events.constLast().text.contains("V_MOV_B32_e32 1000"));
        QVERIFY(m_ui->find<LineageModel>().rowCount() > 1);
    }

    void arrowKeysScrubThroughThePassesThatChangedTheCode()
    {
        QVERIFY(open("divide.ll", divide));
        QStringList changing;
        for (const PassRun &pass : pipeline().passes) {
            if (pass.changed)
                changing << pass.id();
        }
        timeline().setFocus();
        QStringList visited;
        for (qsizetype step = 0; step < changing.size(); ++step) {
            visited << currentPass().id();
            QVERIFY(m_ui->find<Pane>("diff").header().subtitle().endsWith(currentPass().name));
            QVERIFY(m_ui->find<PassCard>().sentence().endsWith('.'));
            QCOMPARE(
                diff().diff().after().listing->instructionRows().size(),
                timeline().currentIndex().siblingAtColumn(TimelineModel::InstructionsColumn).data().toInt());
            m_ui->press(step % 2 == 0 ? Qt::Key_Down : Qt::Key_Right);
        }
        QCOMPARE(visited, changing);
        m_ui->press(Qt::Key_Up);
        QCOMPARE(currentPass().id(), changing[changing.size() - 2]);
        QVERIFY(!m_ui->workspace.variant().isBusy());
    }

    void aPhaseUnfoldsItsIdlePasses()
    {
        QVERIFY(open("divide.ll", divide));
        const int idle = rowOf("pre-isel-intrinsic-lowering");
        QVERIFY(timeline().isRowHidden(idle, {}));
        click(timeline(), 0);
        QVERIFY(!timeline().isRowHidden(idle, {}));
        QVERIFY(timeline().isRowHidden(rowOf("branch-relaxation"), {}));
        click(timeline(), idle);
        QCOMPARE(m_ui->find<Pane>("diff").header().note(), "no change");

        m_ui->find<QAction>("showUnchanged").trigger();
        QVERIFY(!timeline().isRowHidden(rowOf("branch-relaxation"), {}));
    }

    void theDiffMarksAFoldedOperandAndLeadsToItsLineage()
    {
        QVERIFY(open("add.cl", addThree));
        click(timeline(), rowOf("si-fold-operands"));
        const Listing &after = *diff().diff().after().listing;
        const auto add = std::ranges::find_if(diff().diff().rows(), [&](const DiffRow &row) {
            return row.after >= 0 && after.opcode(row.after).startsWith("V_ADD_U16");
        });
        QVERIFY(add != diff().diff().rows().end());
        QCOMPARE(add->kind, DiffRow::Kind::Changed);
        const Span marked = diff().diff().marks(*add).after.value(0);
        QCOMPARE(after.text(add->after).mid(marked.start, marked.length), "3");

        QTest::mouseClick(diff().viewport(), Qt::LeftButton, {},
                          diff().lineRect(add->after, DiffSide::After).center());
        QCOMPARE(steps().last().code.section(' ', 0, 0), "v_add_u16_e32");
        QCOMPARE(steps().first().agent, "line 4");
        QCOMPARE(m_ui->workspace.relatedRows(Stage::Isa), m_ui->rows("output", "v_add_u16"));
    }

    void aLifeNamesEveryMilestoneAndEachStepSelectsItsPass()
    {
        m_ui->workspace.setSettings({.target = "gfx900", .selector = Selector::GlobalIsel});
        QVERIFY(open("add.cl", addThree));
        QVERIFY(m_ui->find<Pane>("lineage").message().startsWith("Why is this instruction here?"));
        m_ui->clickRow("output", m_ui->row("output", "v_add_u16"));
        QStringList milestones;
        for (const LineageStep &step : steps()) {
            if (step.isMilestone)
                milestones << step.action;
        }
        milestones.removeDuplicates();
        QCOMPARE(milestones.join(' '),
                 "source IR generic legalized bank selected scheduled allocated encoded");
        QCOMPARE(steps()[stepNamed("legalized")].agent, "legal as it is");

        click(lineage(), stepNamed("bank"));
        QCOMPARE(currentPass().id(), "regbankselect");
        QVERIFY(timeline().currentIndex().data(TimelineModel::TracedRole).toBool());
        const QList<int> picked = diff().marks().of(DiffSide::After).picked;
        QCOMPARE(picked.size(), 1);
        QVERIFY(diff().diff().after().listing->text(picked.first()).contains(":vgpr(s16) = G_ADD"));

        m_ui->press(Qt::Key_Up);
        QCOMPARE(currentPass().id(), "legalizer");
        click(timeline(), rowOf("instruction-select"));
        QCOMPARE(lineage().currentIndex().row(), stepNamed("selected"));
    }

    void aWaitNamesItsPassAndItsPurpose()
    {
        QVERIFY(open("add.cl", addThree));
        m_ui->clickRow("output", m_ui->row("output", "s_waitcnt vmcnt"));
        QCOMPARE(steps().first().action, "created");
        QCOMPARE(steps().first().passId, "si-insert-waitcnts");
        QVERIFY(
            m_ui->find<Pane>("lineage").findChild<QLabel *>("remark")->text().contains("memory operations"));
    }

    void aSavedSnapshotResumesWithTheCommandShown()
    {
        QVERIFY(open("divide.ll", divide));
        click(timeline(), rowOf("register-coalescer"));
        m_ui->enterInNextFileDialog("saved.mir");
        m_ui->find<QAction>("saveSnapshot").trigger();
        m_ui->clickNotice("snapshotSaved", "Copy Command");
        const QString command = QApplication::clipboard()->text();
        QVERIFY(m_ui->read("saved.mir").startsWith("# " + command.toUtf8()));

        const QByteArray resumed = outputOf("sh", {"-c", "cd \"$0\" && " + command, m_ui->folder.path()});
        const QStringList expected = llcFunctions(divide, Build{"gfx900"}.llcOptions())
                                         .value_or(QList<LlcFunction>(1))
                                         .first()
                                         .instructions;
        QVERIFY(expected.size() > 20);
        QVERIFY(resumed.contains(expected.join("\n\t").toUtf8()));
    }

    void thePassAndTheInstructionOutlastAnEdit()
    {
        QVERIFY(open("add.cl", addThree));
        click(timeline(), rowOf("si-fold-operands"));
        m_ui->replaceLine(4, "p[__builtin_amdgcn_workitem_id_x()] = x + 9;");
        QVERIFY(settle());
        QCOMPARE(currentPass().id(), "si-fold-operands");
        QVERIFY(steps().first().code.endsWith("x + 9;"));
    }

    void compiledCodeSaysWhyItHasNoPasses()
    {
        QVERIFY(open("k.s", outputOf("llc-22", Build{"gfx900"}.llcOptions(), divide)));
        for (const char *pane : {"timeline", "diff", "lineage"})
            QVERIFY2(m_ui->find<Pane>(pane).message().contains("end of the pipeline"), pane);
    }

private:
    bool settle()
    {
        return m_ui->settle()
               && QTest::qWaitFor([this] { return !m_ui->window.panes().isWaiting(); }, patience);
    }
    bool open(const QString &name, const QByteArray &content)
    {
        return m_ui->open(name, content) && settle();
    }

    TimelineView &timeline() const { return m_ui->find<TimelineView>(); }
    DiffView &diff() const { return m_ui->find<DiffPane>().view(); }
    TableView &lineage() const { return *m_ui->find<Pane>("lineage").findChild<TableView *>(); }
    const QList<LineageStep> &steps() const { return m_ui->find<LineageModel>().steps(); }
    const Pipeline &pipeline() const { return *m_ui->workspace.kernel()->pipeline.value; }
    const PassRun &currentPass() const { return pipeline().passes[m_ui->workspace.passIndex().value_or(0)]; }
    int rowOf(const QString &pass) const
    {
        return timeline().timeline().rowOf(pipeline().indexOf(pass).value_or(0));
    }
    int stepNamed(const QString &action) const
    {
        return int(std::ranges::find(steps(), action, &LineageStep::action) - steps().begin());
    }

    static void click(QAbstractItemView &view, int row)
    {
        const QModelIndex index = view.model()->index(row, 0);
        view.scrollTo(index);
        view.setFocus();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
    }

    std::unique_ptr<Driver> m_ui;
};

int main(int argc, char **argv)
{
    return runWindowTests(argc, argv, {createTest<PassPanesTest>});
}

#include "tst_PassPanes.moc"
