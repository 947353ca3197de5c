#include "app/gui/PaneLayout.h"
#include "tests/desktop/DesktopTests.h"
#include "tests/gui/Driver.h"
#include "views/palette/CommandPalette.h"
#include "views/palette/FuzzyMatch.h"
#include "views/palette/ShortcutsDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QShortcut>
#include <QTest>
#include <QTreeWidget>

using namespace gcnscope;

namespace {

QStringList clashingMnemonicsIn(const QWidget &menu)
{
    QStringList clashes;
    QMap<QKeySequence, QString> owners;
    for (const QAction *action : menu.actions()) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && owners.contains(key))
            clashes << owners[key] + " and " + action->text();
        owners[key] = action->text();
        if (action->menu())
            clashes += clashingMnemonicsIn(*action->menu());
    }
    return clashes;
}

class CommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_ui = std::make_unique<Driver>();
        QVERIFY(openSmallKernels(*m_ui));
        QTRY_VERIFY_WITH_TIMEOUT(m_ui->workspace.catalog().find("gfx942"), patience);
    }
    void cleanupTestCase() { m_ui.reset(); }

    void closerMatchesScoreHigher()
    {
        int previous = std::numeric_limits<int>::max();
        for (const QString text : {"Pass diff", "Pressure by pass", "Passes", "bypass", "Paste as source"}) {
            const int score = fuzzyScore(u"pAss", text);
            QVERIFY2(score > 0 && score < previous, qPrintable(text));
            previous = score;
        }
        QCOMPARE(fuzzyScore(u"pass", u"Spills"), 0);
        QVERIFY(fuzzyScore(u"窗格", u"关闭窗格") > 0);
    }

    void thePaletteFinds_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("best");
        QTest::newRow("initials") << "rstlay" << "Reset Layout";
        QTest::newRow("words in any order") << " LAYOUT  reset" << "Reset Layout";
        QTest::newRow("a submenu's name") << "theme dark" << "Dark";
        QTest::newRow("a pane") << "who holds" << "Who holds the registers";
        QTest::newRow("a GPU's product") << "mi300x" << "gfx942";
        QTest::newRow("one without its space") << "rx7900" << "gfx1100";
        QTest::newRow("an example") << "mandel" << "Mandelbrot set";
    }

    void thePaletteFinds()
    {
        QFETCH(QString, typed);
        QFETCH(QString, best);
        QCOMPARE(search(typed).currentItem()->text(0), best);
        m_ui->press(Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
    }

    void thePaletteRunsEveryKindOfCommand()
    {
        run("shift kernel");
        QCOMPARE(m_ui->workspace.kernel()->function.name, "shift");
        run("gfx90a");
        QCOMPARE(m_ui->workspace.variant().result().unit->target.id(), "gfx90a");
        run("pane problems");
        QVERIFY(m_ui->find<Pane>("problems").isOnScreen());

        m_ui->clickRow("output", 1);
        run("compact");
        QVERIFY(!m_ui->view("output").isCompact() && m_ui->view("mir").isCompact());
        run("allocated mir");
        QCOMPARE(m_ui->find<StagePane>("output").stage(), Stage::Allocated);
        QVERIFY(m_ui->view("output").hasFocus());
        run("reset layout");
        QCOMPARE(m_ui->find<StagePane>("output").stage(), Stage::Isa);
    }

    void aNewMenuEntryAppearsAsItIsWritten()
    {
        int runs = 0;
        const std::unique_ptr<QMenu> menu(m_ui->window.menuBar()->addMenu("E&xtra"));
        QAction *action = menu->addAction("<b>&Zebra && co(&Z)", QKeySequence("Ctrl+Alt+9"), [&] { ++runs; });
        const QTreeWidgetItem *item = search("zebra").currentItem();
        QCOMPARE(item->text(0), "<b>Zebra & co");
        QCOMPARE(item->text(1), "Extra");
        QCOMPARE(item->text(2), "Ctrl+Alt+9");
        m_ui->press(Qt::Key_Return);
        QCOMPARE(runs, 1);

        action->setEnabled(false);
        const QTreeWidget &list = search("zebra");
        m_ui->press(Qt::Key_Return);
        QVERIFY(list.isVisible());
        m_ui->type("qqq");
        QVERIFY(!list.isVisible());
        m_ui->press(Qt::Key_Return);
        m_ui->press(Qt::Key_Escape);
        QCOMPARE(runs, 1);
    }

    void noTwoShortcutsClash()
    {
        QMultiMap<QKeySequence, QString> owners;
        for (const QAction *action : m_ui->window.findChildren<QAction *>()) {
            for (const QKeySequence &keys : action->shortcuts())
                owners.insert(keys, action->text());
        }
        for (const QShortcut *shortcut : m_ui->window.findChildren<QShortcut *>())
            owners.insert(shortcut->key(), shortcut->parent()->metaObject()->className());
        for (const QAction *menu : m_ui->window.menuBar()->actions())
            owners.insert(QKeySequence::mnemonic(menu->text()), menu->text());
        QVERIFY(owners.size() > 30);
        for (const QKeySequence &keys : owners.uniqueKeys())
            QVERIFY2(owners.count(keys) == 1,
                     qPrintable(keys.toString() + ": " + owners.values(keys).join(", ")));
        QCOMPARE(clashingMnemonicsIn(*m_ui->window.menuBar()).join('\n'), "");
    }

    void theOverviewListsEveryShortcut()
    {
        QVERIFY(m_ui->settle());
        m_ui->press(Qt::CTRL | Qt::Key_Slash);
        auto &dialog = m_ui->find<ShortcutsDialog>();
        const auto *list = dialog.findChild<QTreeWidget *>();
        for (const QAction *action : m_ui->window.findChildren<QAction *>()) {
            const QString keys = action->shortcut().toString(QKeySequence::NativeText);
            if (!keys.isEmpty() && action->isVisible() && action->shortcutContext() == Qt::WindowShortcut)
                QVERIFY2(!list->findItems(keys, Qt::MatchContains | Qt::MatchRecursive, 1).isEmpty(),
                         qPrintable(keys));
        }
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QVERIFY(!dialog.isVisible());
    }

    void pasteEditsOnlyWhileTheEditorHasTheKeyboard()
    {
        QVERIFY(m_ui->settle());
        QApplication::clipboard()->setText("; pasted ");
        m_ui->clickRow("output", 1);
        m_ui->press(Qt::CTRL | Qt::Key_V);
        QVERIFY(!m_ui->workspace.document().isModified());
        m_ui->clickLine(4);
        run("paste");
        QVERIFY(m_ui->workspace.document().text().contains("; pasted"));
        m_ui->press(Qt::CTRL | Qt::Key_Z);
    }

    void aPaneIsResizedAndMovedByKeys()
    {
        QVERIFY(m_ui->settle());
        const Pane &mir = m_ui->find<Pane>("mir");
        const QSize window = m_ui->window.size();
        m_ui->clickRow("mir", 1);
        const QSize before = mir.size();
        m_ui->press(Qt::ALT | Qt::SHIFT | Qt::Key_Right);
        QTRY_VERIFY(mir.width() > before.width());
        m_ui->press(Qt::ALT | Qt::SHIFT | Qt::Key_Up);
        QTRY_VERIFY(mir.height() < before.height());

        run("move new row");
        QTRY_VERIFY(mir.width() > window.width() * 9 / 10 && mir.y() > window.height() / 2);
        run("move new column");
        QTRY_VERIFY(mir.height() > window.height() * 3 / 4 && mir.x() > window.width() / 2);
        run("stack previous pane");
        QTRY_VERIFY(mir.isOnScreen() && !m_ui->find<Pane>("ir").isOnScreen());
        run("float or dock");
        QVERIFY(mir.isFloating());
        run("float or dock");
        QVERIFY(!mir.isFloating() && mir.isOnScreen());
        run("reset layout");
    }

    void aPaneClosesByKey()
    {
        QVERIFY(m_ui->settle());
        m_ui->clickRow("mir", 1);
        m_ui->press(Qt::CTRL | Qt::Key_W);
        QVERIFY(m_ui->find<Pane>("mir").isHidden());
        QVERIFY(m_ui->window.panes().activePane().isOnScreen());
    }

private:
    const QTreeWidget &search(const QString &text)
    {
        m_ui->press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        m_ui->type(text);
        return *m_ui->find<CommandPalette>().findChild<QTreeWidget *>();
    }

    void run(const QString &text)
    {
        search(text);
        m_ui->press(Qt::Key_Return);
        QVERIFY2(!QApplication::activePopupWidget() && m_ui->settle(), qPrintable(text));
    }

    std::unique_ptr<Driver> m_ui;
};

} // namespace

std::unique_ptr<QObject> gcnscope::createCommandsTest()
{
    return std::make_unique<CommandsTest>();
}

#include "CommandsTest.moc"
