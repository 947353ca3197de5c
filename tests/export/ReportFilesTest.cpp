// How a report comes to be written, by the command line and by the window.

#include "tests/export/ExportTests.h"
#include "tests/gui/Driver.h"
#include "tests/support/Programs.h"
#include "views/theme/Colors.h"

#include <QJsonObject>
#include <QTest>
#include <QThreadPool>

using namespace gcnscope;
using namespace gcnscope::test;

namespace {

const QByteArray tinyKernel = "#include \"tiny.h\"\nkernel void tiny(global int *p) { *p = SEVEN; }\n";

} // namespace

class ReportFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void refusesWhatItMustNotWrite()
    {
        const QString header = writeFile("tiny.h", "#define SEVEN 7\n");
        const QString input = writeFile("tiny.cl", tinyKernel);
        QVERIFY(QFile::link(input, scratch().filePath("alias.html")));
        const QMap<QString, QByteArray> reasons{{input, "is an input"},
                                                {scratch().filePath("alias.html"), "is an input"},
                                                {header, "is an input"},
                                                {scratch().path(), "regular file"},
                                                {scratch().filePath("absent/out.html"), "Cannot write"}};
        for (const auto &[output, reason] : reasons.asKeyValueRange()) {
            const Run refused = cli({"report", input, "-o", output});
            QCOMPARE(refused.status, 1);
            QVERIFY2(refused.err.contains(reason), refused.err);
        }
        QCOMPARE(readFile(input), tinyKernel);
        QCOMPARE(readFile(header), "#define SEVEN 7\n");
        QCOMPARE(cli({"report", input}).status, 2);
        QCOMPARE(cli({"report", input, "-o", "-"}).status, 2);
    }

    void statusFollowsTheCompile()
    {
        const QString output = scratch().filePath("status.html");
        QCOMPARE(cli({"report", scratch().filePath("absent.cl"), "-o", output}).status, 1);
        QVERIFY(!QFile::exists(output));

        const Run piped = cli({"report", "-", "-o", output, "--json"}, "define void @f() { ret void }\n");
        QCOMPARE(piped.status, 0);
        QCOMPARE(piped.json().value("report").toString(), output);

        const Run broken =
            cli({"report", writeFile("broken.cl", "kernel void k() { nonsense; }"), "-o", output});
        QCOMPARE(broken.status, 1);
        QVERIFY(readFile(output).contains("undeclared identifier 'nonsense'"));

        QCOMPARE(cli({"report", sourcePath("tests/frontend/cases/odd/matrix_on_rdna.ll"), "-t", "gfx1100",
                      "-o", output})
                     .status,
                 cli({"compile", sourcePath("tests/frontend/cases/odd/matrix_on_rdna.ll"), "-t", "gfx1100"})
                     .status);
        QVERIFY(readFile(output).contains("matrix was not compiled"));
    }

    void sourceIsItselfBehindASymbolicLink()
    {
        writeFile("plain.cl", "kernel void k(global int *p) { *p = 1; }\n");
        const QTemporaryDir elsewhere;
        QVERIFY(QFile::link(scratch().path(), elsewhere.filePath("link")));
        const QString script = R"(cd "$0" && "$1" report plain.cl -o plain.html)";
        QCOMPARE(run("sh", {"-c", script, elsewhere.filePath("link"), cliPath()}).status, 0);
        const QByteArray page = readFile(scratch().filePath("plain.html"));
        QVERIFY(page.contains("id=\"source\"") && !page.contains("id=\"other\""));
    }

    void windowWritesWhatTheCommandLineDoes()
    {
        Driver driver;
        driver.write("tiny.h", "#define SEVEN 7\n");
        QVERIFY(driver.open("tiny.cl", tinyKernel));
        driver.workspace.addVariant({.target = "gfx1100"}, {});
        driver.enterInNextFileDialog("from window");
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        QVERIFY(driver.notice("exporting").contains("from window.html"));
        QTRY_VERIFY_WITH_TIMEOUT(driver.notice("exported").contains("from window.html"), patience);
        QCOMPARE(driver.notice("exporting"), QString());

        const QString input = driver.folder.filePath("tiny.cl");
        QCOMPARE(
            cli({"report", input, "-t", "gfx900,gfx1100", "-o", driver.folder.filePath("cli.html")}).status,
            0);
        QVERIFY(driver.read("from window.html") == driver.read("cli.html"));

        QVERIFY(driver.settle());
        driver.enterInNextFileDialog("cancelled");
        driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        driver.clickNotice("exporting", "Cancel");
        QCOMPARE(driver.notice("exporting"), QString());
        // A compile that starts later ends later.
        driver.workspace.recompile();
        QVERIFY(driver.settle());
        QThreadPool::globalInstance()->waitForDone();
        QCOMPARE(QDir(driver.folder.path()).entryList({"*cancelled*"}, QDir::Files | QDir::Hidden),
                 QStringList());
    }

    void coloursAreTheWindows()
    {
        const QMap<QString, QColor Colors::*> shared{
            {"window", &Colors::window},       {"pane", &Colors::pane},
            {"header", &Colors::header},       {"control", &Colors::control},
            {"border", &Colors::border},       {"grid", &Colors::grid},
            {"text", &Colors::text},           {"mutedText", &Colors::mutedText},
            {"faintText", &Colors::faintText}, {"accent", &Colors::accent},
            {"picked", &Colors::picked},       {"related", &Colors::related},
            {"vgpr", &Colors::vgpr},           {"agpr", &Colors::agpr},
            {"sgpr", &Colors::sgpr},           {"peak", &Colors::peak},
            {"error", &Colors::error}};
        const QString css = readFile(sourcePath("resources/report/report.css"));
        for (const auto &[name, color] : shared.asKeyValueRange()) {
            const QString rule =
                QString("--%1: light-dark(%2, %3);")
                    .arg(name, (Colors::light().*color).name(), (Colors::dark().*color).name());
            QVERIFY2(css.contains(rule), qPrintable(rule));
        }
    }
};

std::unique_ptr<QObject> gcnscope::createReportFilesTest()
{
    return std::make_unique<ReportFilesTest>();
}

#include "ReportFilesTest.moc"
