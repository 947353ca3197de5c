#include "core/jobs/Compiler.h"
#include "core/learn/CourseCheck.h"
#include "tests/gui/Driver.h"
#include "tests/learn/LearnTests.h"
#include "tests/support/Compiling.h"
#include "tests/support/Programs.h"

#include <QJsonArray>
#include <QStringEncoder>
#include <QTest>

namespace gcnscope {

using namespace learn;

QByteArray sampleLesson()
{
    return test::readFile(test::sourcePath("tests/learn/sample.md"));
}

class CourseTest : public QObject
{
    Q_OBJECT

    /// A folder of its own with these files.
    QString folderOf(const QMap<QString, QByteArray> &files)
    {
        const QString folder = QString("course %1/").arg(++m_folderCount);
        QDir(test::scratch().path()).mkdir(folder);
        for (const auto &[name, content] : files.asKeyValueRange())
            test::writeFile(folder + name, content);
        return test::scratch().filePath(folder);
    }

    QStringList faultsOfCourse(const Course &course)
    {
        const CourseCheck check(m_compiler, course);
        if (!QTest::qWaitFor([&] { return !check.batch().isBusy(); }, patience))
            return {"It does not finish"};
        QStringList faults;
        for (int lesson = 0; lesson < course.lessons.size(); ++lesson) {
            for (const Diagnostic &fault : check.faultsIn(lesson))
                faults << toString(fault).section('/', -1);
        }
        return faults;
    }

    Compiler m_compiler;
    int m_folderCount = 0;

private slots:
    void theCourseHolds() { QCOMPARE(faultsOfCourse(Course::read({})).join('\n'), ""); }

    void everyLessonEndsWithAnExercise()
    {
        const Course course = Course::read({});
        QVERIFY(course.lessons.size() >= 12);
        for (const Lesson &lesson : course.lessons) {
            QVERIFY2(lesson.steps.size() >= 3, qPrintable(lesson.path));
            const Step &last = lesson.steps.last();
            QVERIFY2(last.isExercise() && !last.hint.isEmpty() && !last.solution.isEmpty(),
                     qPrintable(lesson.path));
            for (const Step &step : lesson.steps)
                QVERIFY2(step.isExercise() || step.firstPointer || !step.claims.isEmpty(),
                         qPrintable(step.title));
        }
    }

    /// A numeral in the prose is filled in, or else is one that the step sets, claims or asks for.
    void theProseInventsNoNumbers()
    {
        const QRegularExpression notAboutTheCode(
            R"(\{\{\d+\}\}|\]\([^)]*\)|`[^`]*`|(?m:^\d\. )|\d+[- ]bits?\b|\b(RDNA|HD) \d+)");
        const Course course = Course::read({});
        for (const Lesson &lesson : course.lessons) {
            for (const Step &step : lesson.steps) {
                const Scene &scene = step.scene;
                QString checked = scene.settings.commandLineOptions().join(' ') + ' '
                                  + QString::number(scene.launch.dynamicLds);
                for (const auto &claim : step.claims)
                    checked += ' ' + claim.value.text();
                for (const auto &goal : step.goals)
                    checked += ' ' + goal.value.claim.text() + ' ' + goal.value.description;
                const QString prose = QString(step.text + step.hint).remove(notAboutTheCode);
                for (const auto &number : QRegularExpression(R"(\b\d+\b)").globalMatch(prose)) {
                    QVERIFY2(checked.contains(QRegularExpression("\\b" + number.captured() + "\\b")),
                             qPrintable(step.title + ": " + number.captured()));
                }
            }
        }
    }

    void measuresAgreeWithLlc()
    {
        const Scene scene = Course::read(folderOf({{"a.md", sampleLesson()}})).lessons[0].steps[0].scene;
        const test::LlcFunction llc =
            test::llcFunctions(scene.source.content, test::Build{"gfx900"}.llcOptions()
                                                         << "-mtriple=amdgcn-amd-amdhsa")
                .value_or(QList<test::LlcFunction>())
                .value(0);
        const Evidence evidence{
            {test::compile(m_compiler, test::requestForIr(scene.source.content, "gfx900", everyStage()))}};
        const auto valueOf = [&](const QString &text) {
            return Measure(text, {"gfx900"}).valueIn(evidence).value_or(-1);
        };
        const auto countOf = [&](const QString &pattern) {
            return double(llc.instructions.filter(QRegularExpression(pattern)).size());
        };
        QCOMPARE(valueOf("vgprs on GFX900"), llc.figures.value("NumVgprs"));
        QCOMPARE(valueOf("instructions"), llc.instructions.size());
        QCOMPARE(valueOf("count s_load*|global_*"), countOf("^(s_load|global_)"));
        QCOMPARE(valueOf("count /vmcnt\\(0\\)/"), countOf("vmcnt.0"));
        QCOMPARE(valueOf("count class valu"), countOf("^v_"));
        QCOMPARE(valueOf("count v_add_f32* from /%z =/"), 1);
        QCOMPARE(valueOf("count * in loop"), 0);
        QCOMPARE(valueOf("count source /fadd/"), 2);
        for (const char *holds :
             {"1 < 2", "2 <= 2", "2 = 2", "2 >= 2", "3 > 2", "1 != 2", "count source /y = f/ = 1"})
            QVERIFY2(Claim::parse(holds, {}).holdsIn(evidence), holds);
        for (const char *fails : {"2 < 2", "3 <= 2", "1 = 2", "1 >= 2", "2 > 2", "2 != 2"})
            QVERIFY2(!Claim::parse(fails, {}).holdsIn(evidence), fails);
        QVERIFY(!Claim::parse("vgprs != 1000", {}).holdsIn({}));
    }

    void aFaultHasItsFileAndLine_data()
    {
        QTest::addColumn<QByteArray>("part");
        QTest::addColumn<QByteArray>("replacement");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char *part, const char *replacement, const char *fault) {
            QTest::newRow(replacement) << QByteArray(part) << QByteArray(replacement) << fault;
        };
        row("gpu: gfx900", "gpus: gfx900", "7: error: A step has no key “gpus”");
        row("gpu: gfx900", "wave: 48", "7: error: “48” is not one of: 32, 64");
        row("gpu: gfx900", "cflags: -DA -fplugin=x.so", "7: error: A lesson may use only flags");
        row("gpu: gfx900", "cflags: -Xclang -load -Xclang x.so", "7: error: A lesson may use only flags");
        row("gpu: gfx900", "cflags: -MD -MF out.d", "7: error: A lesson may use only flags");
        row("gpu: gfx900", "llvm-option: -load=x.so", "7: error: A step has no key");
        row("gpu: gfx900", "gpu: gfx9999", "3: error: The step's kernel does not compile");
        row("open: add.ll", "open: ../add.ll", "6: error: A kernel is opened by its name alone");
        row("open: add.ll", "open: sub.ll", "6: error: The lesson has no block called sub.ll");
        row("open: add.ll", "# nothing", "3: error: The step opens no kernel");
        row("| output", "| outptu", "8: error: “outptu” is not one of");
        row("point: v_add_f32*", "point: v_sub_f32*", "9: error: There is no line to point at");
        row("point: v_add_f32*", "point: v_add_f32* on gfx942", "9: error: gfx942 is not one of");
        row("* = 2", "* = 3", "10: error: This claim does not hold: count v_add_f32* = 3 (2 = 3)");
        row("* = 2", "* is 2", "10: error: “count v_add_f32* is 2” compares nothing");
        row("{{wave}}", "{{lanes}}", "13: error: “lanes” is no measure");
        row("term:wave", "term:warp", "13: error: The glossary has no term “warp”");
        row("```step\ngoal", "````step\ngoal", "29: error: This block is never closed");
        row("<= 1 #", "<= 2 #", "27: error: The exercise is solved as it is given");
        row("<= 1 #", "<= 0 #", "30: error: The solution misses this goal");
        row("goal: count global", "# count global", "27: error: An empty kernel solves the exercise");
        row("-  store float %z", "-  store float %w", "40: error: The solution does not fit");
        row("+  store float %y", "+  store float %v", "27: error: The solution does not compile");
        row("```diff", "```text", "27: error: The exercise needs a “diff” block");
    }

    void aFaultHasItsFileAndLine()
    {
        QFETCH(QByteArray, part);
        QFETCH(QByteArray, replacement);
        QFETCH(QString, fault);
        const Course course = Course::read(folderOf({{"a.md", sampleLesson().replace(part, replacement)}}));
        const CourseCheck check(m_compiler, course);
        QTRY_VERIFY_WITH_TIMEOUT(!check.batch().isBusy(), patience);
        const QString first = toString(check.faultsIn(0).value(0));
        QVERIFY2(first.startsWith(course.folder + "/a.md:" + fault), qPrintable(first));
    }

    void readsFilesAsPeopleSaveThem()
    {
        const QByteArray clean = sampleLesson();
        const QByteArray windows = QByteArray(clean).replace("\n", "\r\n");
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE,
                                                QStringEncoder::Flag::WriteBom)(QString::fromUtf8(windows));
        const QByteArray kernel =
            Course::read(folderOf({{"a.md", clean}})).lessons[0].steps[0].scene.source.content;
        const Course course = Course::read(
            folderOf({{"10 last.MD", "\xEF\xBB\xBF" + windows},
                      {"9 middle.md", utf16},
                      {"README.md", "Not a lesson"},
                      {"1 first.md", QByteArray(clean).replace("open: add.ll", "Open: my kernel.ll")},
                      {"my kernel.ll", kernel}}));
        QCOMPARE(course.lessons.size(), 3);
        QCOMPARE(course.lessons.last().fileName(), "10 last.MD");
        QCOMPARE(course.lessons[1].title, "Sample <b>lesson</b>");
        QCOMPARE(faultsOfCourse(course), QStringList());
    }

    void aFaultyLessonSpoilsNoOther()
    {
        const QStringList faults =
            faultsOfCourse(Course::read(folderOf({{"1.md", sampleLesson()},
                                                  {"2.md", sampleLesson().replace("%a", "%b")},
                                                  {"3.md", ""},
                                                  {"4.md", QByteArray(2 << 20, 'x')}})));
        QCOMPARE(faults.size(), 3);
        QCOMPARE(faults[0], "2.md:3: error: An earlier lesson has another kernel called add.ll.");
        QVERIFY(faults[1].startsWith("3.md:1: error: The lesson has no steps."));
        QVERIFY(faults[2].contains("larger than 1 MiB"));
    }

    void theCommandChecksAFolder()
    {
        const QString folder =
            folderOf({{"1.md", sampleLesson()}, {"2-false.md", sampleLesson().replace("* = 2", "* = 3")}});
        const test::Run all = test::cli({"course", folder, "--json"});
        QCOMPARE(all.status, 1);
        QCOMPARE(all.json().value("lessons")[1]["faults"], 1);
        QCOMPARE(all.json().value("diagnostics")[0]["line"], 10);
        QCOMPARE(test::cli({"course", folder, "--lesson", "1"}).status, 0);
        QVERIFY(test::cli({"course", folder, "--lesson", "3"}).err.contains("no lesson"));
        QVERIFY(test::cli({"course", folderOf({})}).err.contains("no lessons"));
    }
};

std::unique_ptr<QObject> createCourseTest()
{
    return createTest<CourseTest>();
}

} // namespace gcnscope

#include "CourseTest.moc"
