// The course, the glossary and the presentation mode, in the real window with the real worker.

#include "app/gui/PaneLayout.h"
#include "app/gui/Preferences.h"
#include "core/learn/Glossary.h"
#include "tests/gui/Driver.h"
#include "tests/learn/LearnTests.h"
#include "views/glossary/GlossaryDialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTest>
#include <QTextBrowser>

namespace gcnscope {

class GlossaryTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPaneHasTermsAndEveryTermAPane()
    {
        const Driver driver;
        QStringList panes;
        QSet<QString> used;
        for (const Pane *pane : driver.window.panes().all()) {
            panes << pane->objectName();
            QVERIFY2(!learn::termsOfPane(panes.last()).isEmpty(), qPrintable(panes.last()));
            QVERIFY(pane->header().findChild<QAction *>("terms"));
            for (const QString &id : learn::termsOfPane(panes.last())) {
                QVERIFY2(learn::termCalled(id), qPrintable(id));
                used << id;
            }
        }
        panes.sort();
        QCOMPARE(learn::paneNames(), panes);
        for (const learn::Term &term : learn::findTerms())
            QVERIFY2(used.contains(term.id), qPrintable(term.id));
    }

    void leadsFromAPaneToItsTermsAndSearches()
    {
        Driver driver;
        QVERIFY(driver.open("k.cl", "kernel void k(global int *p) { *p = 1; }"));
        QVERIFY(!driver.window.findChild<GlossaryDialog *>());
        for (QToolButton *button : driver.find<Pane>("occupancy").header().findChildren<QToolButton *>()) {
            if (button->text() == "?")
                QTest::mouseClick(button, Qt::LeftButton);
        }
        auto &glossary = driver.find<GlossaryDialog>();
        const auto lines = [&] { return glossary.findChild<QTextBrowser *>()->toPlainText().split('\n'); };
        QTRY_VERIFY_WITH_TIMEOUT(glossary.findChild<QLineEdit *>()->hasFocus(), patience);
        QCOMPARE(lines().first(2), QStringList({"Terms of the pane “Occupancy”", "Occupancy"}));

        driver.type("WARP");
        driver.press(Qt::Key_Return);
        QVERIFY(glossary.isVisible());
        QCOMPARE(lines().first(), "Wave");
        glossary.findChild<QLineEdit *>()->setFocus();
        driver.type(" <b>");
        QCOMPARE(lines(), QStringList("No term matches."));
        driver.press(Qt::Key_Escape);
        QVERIFY(!glossary.isVisible());

        QVERIFY(driver.settle());
        driver.clickRow("ir", 0);
        driver.press(Qt::Key_F1);
        QCOMPARE(lines().first(2), QStringList({"Terms of the pane “LLVM IR”", "LLVM IR"}));
    }

    void namesComeBeforeMentions() { QCOMPARE(learn::findTerms("spill").first().id, "spill"); }
};

class PresentationTest : public QObject
{
    Q_OBJECT

private slots:
    void enlargesTypeAndStoresNothing()
    {
        Driver driver;
        driver.window.usePreferences();
        // On a small screen it would be maximised, and have no room to show the box.
        driver.window.setWindowState(Qt::WindowNoState);
        driver.window.resize(1920, 1080);
        QVERIFY(driver.open("k.cl", "kernel void k(global int *p) { *p = 1; }"));
        driver.press(Qt::CTRL | Qt::Key_Equal);
        const qreal code = driver.editor().font().pointSizeF();
        const qreal interface = QApplication::font().pointSizeF();
        const QComboBox &box = driver.find<QComboBox>("selector");
        const int boxWidth = box.width();

        driver.press(Qt::Key_F11);
        QVERIFY(driver.editor().font().pointSizeF() > 1.3 * code);
        QVERIFY(QApplication::font().pointSizeF() > 1.3 * interface);
        QTRY_VERIFY_WITH_TIMEOUT(box.width() > boxWidth, 10000);
        driver.press(Qt::Key_F11);
        QCOMPARE(driver.editor().font().pointSizeF(), code);
        QCOMPARE(QApplication::font().pointSizeF(), interface);

        driver.press(Qt::Key_F11);
        driver.press(Qt::CTRL | Qt::Key_Equal);
        QVERIFY(driver.window.close());
        QCOMPARE(Preferences::load().zoom, 1);
        QCOMPARE(Preferences::load().codeFont.points, 0);
    }
};

} // namespace gcnscope

using namespace gcnscope;

int main(int argc, char **argv)
{
    return runWindowTests(
        argc, argv,
        {createCourseTest, createLessonPaneTest, createTest<GlossaryTest>, createTest<PresentationTest>});
}

#include "tst_learn.moc"
