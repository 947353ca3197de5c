// The pane of the files that a source includes.

#include "tests/gui/Driver.h"
#include "tests/gui/ExploreTests.h"
#include "tests/gui/IncludingKernel.h"
#include "views/status/StatusBar.h"

#include <QSettings>
#include <QTest>
#include <QTreeView>

using namespace gcnscope;
using namespace gcnscope::test;

class IncludesTest : public QObject
{
    Q_OBJECT

    Pane &pane(const QString &name) const { return m_ui->find<Pane>(name); }

    std::unique_ptr<Driver> m_ui;

private slots:
    void init()
    {
        QSettings().clear();
        m_ui = std::make_unique<Driver>();
    }

    void cleanup() { m_ui.reset(); }

    void includedLinesLinkBothWays()
    {
        QVERIFY(openUser(*m_ui));
        QVERIFY(pane("included").isOnScreen() && !pane("original").isOnScreen());
        const SourceEditor &included = m_ui->editor("included");
        m_ui->clickRow("output", m_ui->row("output", "v_floor_f32"));
        QCOMPARE(pane("included").header().subtitle(), "whole.h, read-only");
        QCOMPARE(included.markedLines(), QList{1});
        QCOMPARE(m_ui->editor().markedLines(), QList{7});
        m_ui->clickLine(6);
        QCOMPARE(included.text(), helpers);
        QCOMPARE(included.markedLines(), QList{3});

        m_ui->clickLine(3, "included");
        QVERIFY(included.isMarkedLinePicked() && !m_ui->editor().isMarkedLinePicked());
        QCOMPARE(m_ui->editor().markedLines(), (QList{5, 6}));
        QCOMPARE(m_ui->view("output").marks().related, m_ui->rows("output", "v_sqrt_f32"));
        QVERIFY(m_ui->rows("output", "s_waitcnt").contains(m_ui->rows("output", "v_sqrt_f32").first() - 1));
        QCOMPARE(m_ui->find<StatusBar>().trail(), "root.h:3 became 2 instructions and 1 wait");
        m_ui->type("x\r");
        QCOMPARE(included.text(), helpers);

        m_ui->write("root.h", QByteArray(helpers).replace("sqrtf", "rsqf"));
        QTRY_VERIFY_WITH_TIMEOUT(included.text().contains("rsqf") && m_ui->outputHas("v_rsq_f32"), patience);
        QVERIFY(m_ui->open("alone.cl", "kernel void alone() {}"));
        QVERIFY(!pane("included").isOnScreen());
    }

    void aProblemInAnIncludeLeadsThere()
    {
        m_ui->write("bad.h", "\nint f() { return missing; }\n");
        QVERIFY(m_ui->open("user.cl", "#include \"bad.h\"\n"));
        QVERIFY(m_ui->notice("firstError").startsWith("bad.h:2: "));
        QCOMPARE(m_ui->editor("included").problems().keys(), QList{2});
        QVERIFY(m_ui->editor().problems().isEmpty());

        pane("included").close();
        pane("problems").activate();
        QCoreApplication::processEvents();
        const QTreeView &table = *pane("problems").findChild<QTreeView *>();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(0, 0)).center());
        QTRY_VERIFY(pane("included").isOnScreen());
        QCOMPARE(m_ui->editor("included").markedLines(), QList{2});
    }

    void aLinkLeadsToTheEndOfALongFile()
    {
        constexpr int filler = 20'000;
        const QByteArray whole = QByteArray("// One of many lines.\n").repeated(filler)
                                 + "float whole(float x) { return __builtin_floorf(x); }\n";
        m_ui->write("root.h", helpers);
        m_ui->write("whole.h", whole);
        QVERIFY(m_ui->open("user.cl", user));
        SourceEditor &included = m_ui->editor("included");
        const auto link = [this](int line) { m_ui->workspace.selectSourceLine(line, Move::Jump); };
        link(7);
        QVERIFY(included.isLoading());
        QCOMPARE(included.text(), whole);
        QCOMPARE(included.lineCount(), filler + 2);

        // Leaving it half loaded loses nothing.
        link(5);
        QCOMPARE(included.text(), helpers);
        QTRY_VERIFY(!pane("included").isWaiting());
        link(7);
        QTRY_VERIFY_WITH_TIMEOUT(!pane("included").isWaiting(), patience);
        QCOMPARE(included.toPlainText(), whole);
        QVERIFY(included.viewport()->rect().contains(included.lineRect(filler + 1)));
        QCOMPARE(m_ui->workspace.selection().anchor.sourceLine, 7);
    }

    void aSearchFindsWhatIsYetToBeLoaded()
    {
        m_ui->write("root.h", helpers);
        m_ui->write("whole.h", "float whole(float x) { return __builtin_floorf(x); }\n"
                                   + QByteArray("// needle\n").repeated(30'000));
        QVERIFY(m_ui->open("user.cl", user));
        m_ui->workspace.selectSourceLine(7, Move::Jump);
        QVERIFY(m_ui->editor("included").isLoading());
        QCOMPARE(m_ui->editor("included").search("needle", Seek::Next).count, 30'000);
    }
};

std::unique_ptr<QObject> gcnscope::createIncludesTest()
{
    return std::make_unique<IncludesTest>();
}

#include "IncludesTest.moc"
