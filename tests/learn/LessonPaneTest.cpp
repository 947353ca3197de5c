#include "views/learn/LessonPane.h"
#include "app/gui/Launcher.h"
#include "app/gui/PaneLayout.h"
#include "app/gui/WorkspaceCommands.h"
#include "core/workspace/Examples.h"
#include "tests/gui/Driver.h"
#include "tests/learn/LearnTests.h"
#include "views/glossary/GlossaryDialog.h"
#include "views/learn/LessonText.h"

#include <QMessageBox>
#include <QPushButton>
#include <QTest>

namespace gcnscope {
namespace {

class Student : public Driver
{
public:
    LessonPane &pane() const { return find<LessonPane>(); }
    QString text() const { return find<LessonText>().toPlainText(); }
    QString goals() const { return find<QLabel>("goals").accessibleDescription(); }
    QString selectedOpcode() const { return workspace.selection().anchor.opcode; }

    [[nodiscard]] bool launch(const WindowOptions &options)
    {
        (new Launcher(options, window))->setParent(&window);
        window.findChild<Launcher *>()->start();
        return rest();
    }
    [[nodiscard]] bool launchAt(const QString &lesson, const QString &course = {})
    {
        return launch({.course = course, .lesson = lesson, .size = QSize(1600, 1000)});
    }
    [[nodiscard]] bool rest()
    {
        return settle() && QTest::qWaitFor([this] { return !window.panes().isWaiting(); }, patience);
    }
    [[nodiscard]] bool click(const QString &button)
    {
        QTest::mouseClick(&find<QPushButton>(button), Qt::LeftButton);
        return rest();
    }
    void clickLink(const QString &words) const
    {
        auto &browser = find<LessonText>();
        QTextCursor cursor = browser.document()->find(words, 0, QTextDocument::FindCaseSensitively);
        QVERIFY2(!cursor.isNull(), qPrintable(words));
        cursor.setPosition(cursor.selectionStart() + 1);
        QTest::mouseClick(browser.viewport(), Qt::LeftButton, {}, browser.cursorRect(cursor).center());
        QCoreApplication::processEvents();
    }
    void trigger(const QString &command) const
    {
        for (QAction *action : window.findChildren<QAction *>()) {
            if (action->text().remove('&') == command)
                return action->trigger();
        }
        QFAIL(qPrintable(command));
    }
    QStringList panesOnScreen() const
    {
        QStringList names;
        for (const Pane *each : window.panes().all()) {
            if (each->isOnScreen())
                names << each->objectName();
        }
        names.sort();
        return names;
    }
};

} // namespace

class LessonPaneTest : public QObject
{
    Q_OBJECT

private slots:
    void turningToTheLayoutBeginsTheCourse()
    {
        Student student;
        QVERIFY(student.launch({.size = QSize(1600, 1000)}));
        QVERIFY(!student.pane().tutor().hasStarted());
        student.press(Qt::CTRL | Qt::Key_6);
        QVERIFY(student.rest());
        QCOMPARE(student.workspace.document().fileName(), "brighten.cl");
        QCOMPARE(student.selectedOpcode(), "v_mul_f32_e32");
        QVERIFY(student.text().contains("a wave has 64 lanes"));

        student.press(Qt::ALT | Qt::Key_PageDown);
        student.press(Qt::ALT | Qt::Key_PageDown);
        QVERIFY(student.rest());
        QCOMPARE(student.panesOnScreen(), QStringList({"lesson", "sideBySide", "source"}));
        QVERIFY(student.text().contains("waves of 32 lanes"));
        student.clickLink("gfx1100.");
        QCOMPARE(student.workspace.selection().variant, 1);
        QCOMPARE(student.panesOnScreen(), QStringList({"lesson", "sideBySide", "source"}));
        student.press(Qt::ALT | Qt::Key_PageUp);
        QVERIFY(student.rest());
        QCOMPARE(student.workspace.variantCount(), 1);
        QCOMPARE(student.panesOnScreen(), QStringList({"lesson", "output", "source"}));

        // The other layouts remember no lesson of their own.
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_6})
            student.press(Qt::CTRL | key);
        QCOMPARE(student.pane().tutor().place(), learn::Place({0, 1}));
        student.useHeaderMenu("lesson", "Lesson", [](QMenu &menu) {
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().at(2)).center());
        });
        QCOMPARE(student.pane().header().subtitle(), "3. Divergence and the EXEC mask");
    }

    /// Of steps that show the same panes on as many GPUs, one stands for all.
    void stepsShowTheirPanesAndPoint()
    {
        Student student;
        QVERIFY(student.launchAt("1"));
        learn::Tutor &tutor = student.pane().tutor();
        QList<std::pair<learn::PaneColumns, qsizetype>> seen;
        for (std::optional<learn::Place> place = learn::Place(); place; place = tutor.neighbour(1)) {
            const learn::Step &step = tutor.course().lessons[place->lesson].steps[place->step];
            const std::pair kind(step.scene.panes, step.scene.gpus.size());
            student.pane().hide();
            tutor.turnTo(*place);
            if (seen.contains(kind))
                continue;
            seen << kind;
            student.pane().show();
            tutor.enter(*place);
            QVERIFY(student.rest());
            QStringList wanted{"lesson"};
            for (const auto &column : step.scene.panes) {
                for (const learn::ShownPane &shown : column) {
                    wanted << shown.name;
                    QCOMPARE(student.find<Pane>(shown.name).message(), "");
                }
            }
            wanted.sort();
            QCOMPARE(student.panesOnScreen(), wanted);
            QCOMPARE(student.workspace.selection().anchor.isNull(), !step.firstPointer);
            QCOMPARE(student.notice("lessonFault"), "");
        }
    }

    void linksPointAndExplain()
    {
        Student student;
        student.write("a.md", sampleLesson());
        QVERIFY(student.launchAt({}, student.folder.path()));
        QVERIFY(student.text().contains("<i>Markup</i> stays."));
        const QList<int> additions = student.rows("output", "^v_add_f32");
        QCOMPARE(student.workspace.selection().anchor.row, additions.value(0));
        student.clickLink("adds");
        QCOMPARE(student.workspace.selection().anchor.row, additions.value(1));

        // The text speaks of the step, whatever the user has chosen since.
        student.workspace.setTarget("gfx1100");
        QVERIFY(student.rest());
        QVERIFY(student.text().contains("of 64 lanes"));
        student.clickNotice("otherSettings", "Use");
        QCOMPARE(student.workspace.variant().settings().target, "gfx900");

        QVERIFY(student.rest());
        student.clickLink("wave");
        QVERIFY(
            student.find<GlossaryDialog>().findChild<QTextBrowser *>()->toPlainText().startsWith("Wave\n"));
    }

    void anExerciseIsCheckedAsTheStudentTypes()
    {
        Student student;
        QVERIFY(student.launchAt("waves:4"));
        QCOMPARE(student.goals(), "Goals met: 3 of 4");
        QVERIFY(!student.text().contains("multiple"));
        student.clickLink("Show a hint");
        QVERIFY(student.text().contains("a multiple of the wave's"));

        student.replaceLine(1, "#define GROUP 128");
        QVERIFY(student.rest());
        QVERIFY(student.goals().startsWith("Solved"));
        QTRY_VERIFY(student.pane().tutor().isSolved(0));
        // Neither the last good result nor another GPU's counts.
        student.type(" +");
        QVERIFY(student.rest());
        QCOMPARE(student.goals(), "The kernel does not compile.");
        student.replaceLine(1, "#define GROUP 96");
        student.workspace.setTarget("gfx1100");
        QVERIFY(student.rest());
        QVERIFY(student.goals().contains("only for the step's"));

        const QString edited = student.editor().text();
        QVERIFY(student.click("nextStep"));
        QCOMPARE(student.workspace.document().fileName(), "scale_rows.cl");
        QVERIFY(student.click("previousStep"));
        QCOMPARE(student.editor().text(), edited);
        QCOMPARE(student.goals(), "Goals met: 3 of 4");

        student.answerNext(QMessageBox::Cancel);
        student.clickNotice("editedKernel", "Start over");
        QCOMPARE(student.editor().text(), edited);
        QVERIFY(student.rest());
        student.clickLink("Show the solution");
        student.answerNext(QMessageBox::Discard);
        student.clickLink("Put the solution");
        QVERIFY(student.rest());
        QVERIFY(student.goals().startsWith("Solved"));
        student.answerNext(QMessageBox::Discard);
        student.clickNotice("editedKernel", "Start over");
        QVERIFY(student.editor().text().startsWith("#define GROUP 80"));
    }

    void theUsersOwnTextIsNeverReplacedUnasked()
    {
        Student student;
        QVERIFY(student.open("mine.cl", "kernel void mine(global int *p) { *p = 1; }\n"));
        student.replaceLine(2, "// unsaved");
        student.press(Qt::CTRL | Qt::Key_6);
        QVERIFY(student.rest());
        QCOMPARE(student.notice("otherFile"), "The step is about another file.");

        student.answerNext(QMessageBox::Cancel);
        QVERIFY(student.click("nextStep"));
        QVERIFY(student.editor().text().endsWith("// unsaved"));
        QCOMPARE(student.pane().tutor().place(), learn::Place());
        student.answerNext(QMessageBox::Save);
        QVERIFY(student.click("nextStep"));
        QVERIFY(student.read("mine.cl").endsWith("// unsaved"));
        QCOMPARE(student.workspace.document().fileName(), "brighten.cl");
    }

    void optionsBringBackThePlaceAndLeaveTheDocument()
    {
        Student student;
        student.write("a.md", sampleLesson());
        QVERIFY(student.launch({.layout = Layout::Learn, .size = QSize(1600, 1000)}));
        const Source before = student.workspace.document().source();
        QCOMPARE(before.path, "brighten.cl");

        const QVariantMap options{{"course", student.folder.path()}, {"lesson", "a.md"}, {"step", 2}};
        student.pane().setOptions(options);
        QCOMPARE(student.pane().options(), options);
        QVERIFY(student.text().startsWith("Exercise"));
        QCOMPARE(student.workspace.document().source(), before);

        const QVariantMap missing{
            {"course", student.folder.filePath("gone")}, {"lesson", "a.md"}, {"step", 2}};
        student.pane().setOptions(missing);
        QVERIFY(student.pane().message().contains("no such folder"));
        QCOMPARE(student.pane().options(), missing);
    }

    void aLecturerMendsALesson()
    {
        Student lecturer;
        QVERIFY(lecturer.launch({.size = QSize(1600, 1000)}));
        lecturer.write("a.md", sampleLesson().replace("gpu:", "cpu:"));
        lecturer.enterInNextFileDialog({});
        lecturer.trigger("Open a Folder of Lessons…");
        QVERIFY(lecturer.rest());
        QVERIFY2(lecturer.pane().message().contains("a.md:7: error"), qPrintable(lecturer.pane().message()));
        QCOMPARE(lecturer.workspace.document().source(), startExample().source);

        lecturer.write("a.md", sampleLesson().replace("%z = fadd", "%z = fmul"));
        lecturer.trigger("Reload the Lessons");
        QVERIFY(lecturer.rest());
        QVERIFY(lecturer.notice("lessonFault").startsWith("a.md:10: This claim does not hold"));

        lecturer.write("a.md", sampleLesson());
        lecturer.trigger("Reload the Lessons");
        QVERIFY(lecturer.rest());
        QCOMPARE(lecturer.notice("lessonFault"), "");
        QVERIFY(!lecturer.editor().text().contains("fmul"));
    }

    void aRecoveredDraftIsKeptAndNeverDroppedUnasked()
    {
        Student student;
        QVERIFY(student.launchAt("1:4"));
        learn::Tutor &tutor = student.pane().tutor();
        Document &document = student.workspace.document();
        student.replaceLine(1, "#define GROUP 192");
        Draft newer = document.draft();
        newer.source.content += "// newer\n";
        document.restore(newer);
        student.replaceLine(1, "#define GROUP 256");
        const Source own = document.source();

        document.open(Source{own.path, own.format, "// theirs\n" + own.content});
        student.answerNext(QMessageBox::Cancel);
        tutor.startOver();
        QCOMPARE(student.questions.size(), 1);
        QCOMPARE(document.source(), own);
    }

    void aWorkspacesUnsavedTextIsAskedAbout()
    {
        Student student;
        QVERIFY(student.launchAt("1:4"));
        student.enterInNextFileDialog("attempt.gcnscope");
        QVERIFY(student.window.workspaceCommands().saveAs());
        QVERIFY(student.rest());
        student.replaceLine(1, "#define GROUP 192");
        student.answerNext(QMessageBox::Cancel);
        QVERIFY(student.click("nextStep"));
        QCOMPARE(student.questions.size(), 1);
        QVERIFY(student.editor().text().startsWith("#define GROUP 192"));
    }

    void ownSettingsAndPinsComeBack()
    {
        Student student;
        QVERIFY(student.open("mine.cl", "kernel void mine() {}"));
        Workspace &workspace = student.workspace;
        const Settings settings{.target = "gfx942", .cflags = "-DN=4"};
        const QList<VariantSpec> own{{settings, {}, Pin{"kernel void former() {}"}}, {settings}};
        workspace.setVariants(own, 1);
        for (const auto &[file, expected] : {std::pair("mine.cl", own), {"other.cl", own.mid(1)}}) {
            for (const char *place : {"1:1", "8:3"})
                student.pane().tutor().enter(student.pane().tutor().course().placeCalled(place));
            QCOMPARE(workspace.variant().settings().wavesPerEu, "8");
            QVERIFY(student.open(file, "kernel void mine() {}"));
            QVERIFY(workspace.variantSpecs() == expected);
        }
    }

    void quittingAsksAboutEditsThatCannotBeStored()
    {
        Student student;
        const QString aFile = student.write("no folder", {});
        student.pane().tutor().keepProgressIn(aFile + "/lessons.ini");
        QVERIFY(student.launchAt("1:4"));
        student.replaceLine(1, "#define GROUP 192");
        student.answerNext(QMessageBox::Cancel);
        QVERIFY(!student.window.close());
        QCOMPARE(student.questions.size(), 1);
    }

    void editsOutlastTheWindow()
    {
        const QTemporaryDir home;
        for (const bool isFirst : {true, false}) {
            Student student;
            student.pane().tutor().keepProgressIn(home.filePath("lessons.ini"));
            QVERIFY(student.launchAt("1:4"));
            if (isFirst)
                student.replaceLine(1, "#define GROUP 192");
            QVERIFY(student.rest());
            QVERIFY(student.editor().text().startsWith("#define GROUP 192"));
            QVERIFY(student.workspace.document().savedContent().startsWith("#define GROUP 80"));
            QTRY_VERIFY(student.pane().tutor().isSolved(0));
            if (isFirst) {
                // Nothing will be lost, so nothing is asked.
                QVERIFY(student.window.close());
                continue;
            }

            // Someone else's version, as from a workspace file, is asked about and displaces nothing.
            const Source theirs = student.workspace.document().source();
            student.workspace.document().open(
                Source{theirs.path, theirs.format, "// theirs\n" + theirs.content});
            student.replaceLine(1, "// changed");
            student.answerNext(QMessageBox::Discard);
            QVERIFY(student.click("nextStep"));
            QVERIFY(student.click("previousStep"));
            QCOMPARE(student.questions.size(), 1);
            QVERIFY(student.editor().text().startsWith("#define GROUP 192"));
        }
    }
};

std::unique_ptr<QObject> createLessonPaneTest()
{
    return createTest<LessonPaneTest>();
}

} // namespace gcnscope

#include "LessonPaneTest.moc"
