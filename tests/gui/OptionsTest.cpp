// The window's command line, and what it remembers.

#include "app/gui/Launcher.h"
#include "tests/gui/Driver.h"
#include "tests/gui/ExploreTests.h"
#include "views/theme/Colors.h"

#include <QAction>
#include <QProcess>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>

using namespace gcnscope;

namespace {

const QByteArray twoKernels = "kernel void first(global float *p) { *p = 1; }\n"
                              "kernel void second(global float *p) { *p = __builtin_amdgcn_sqrtf(*p); }\n";

struct ProgramRun {
    int status = -1;
    QString errors{};
};

ProgramRun runProgram(const QStringList &arguments)
{
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/gcnscope", arguments);
    if (!process.waitForFinished(patience) || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), process.readAllStandardError()};
}

int countPixels(const QImage &image, const QColor &color)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += int(image.pixel(x, y) == color.rgb());
    }
    return count;
}

} // namespace

class OptionsTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void wrongUsageExitsWith2_data()
    {
        QTest::addColumn<QString>("hint");
        QTest::newRow("--nonsense") << "--nonsense";
        QTest::newRow("--size 800") << "1920x1080";
        QTest::newRow("--select asm:3") << "isa:12";
        QTest::newRow("--select isa:0") << "isa:12";
        QTest::newRow("--theme blue") << "dark";
        QTest::newRow("--layout sideways") << "explore";
        QTest::newRow("--wave 48") << "64";
        QTest::newRow("one.cl two.cl") << "two.cl";
    }

    void wrongUsageExitsWith2()
    {
        QFETCH(QString, hint);
        const ProgramRun run = runProgram(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains(hint), qPrintable(run.errors));
    }

    void aScreenshotHasItsSizeThemeAndSelection()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("shot.png");
        const auto shoot = [&](const QStringList &options) {
            QFile::remove(path);
            runProgram(QStringList{"--size", "1366x768", "--layout", "explore", "--screenshot", path}
                       + options);
            return QImage(path);
        };
        const QImage dark = shoot({"--theme", "dark", "--select", "isa:3"});
        QCOMPARE(dark.size(), QSize(1366, 768));
        QVERIFY(countPixels(dark, Colors::dark().pane) > 500'000);
        // The output's code alone, since buttons that are on have that colour too.
        const QRect output(900, 105, 440, 380);
        QVERIFY(countPixels(dark.copy(output), Colors::dark().picked) > 1000);
        // The pressure bars at the peak, which are there only once the result is.
        QVERIFY(countPixels(dark, Colors::dark().peak) > 100);

        const QImage light = shoot({"--theme", "light"});
        QVERIFY(countPixels(light, Colors::light().pane) > 500'000);
        QVERIFY(countPixels(light.copy(output), Colors::light().picked) < 100);
        QVERIFY(QSettings().allKeys().isEmpty());

        QSettings().setValue("appearance/zoom", 6);
        QCOMPARE(shoot({"--theme", "dark", "--select", "isa:3"}), dark);
    }

    void aScreenshotSaysWhatWasNotThere()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("shot.png");
        const auto complaintAbout = [&](const QStringList &options) {
            const ProgramRun run = runProgram(QStringList{"--screenshot", path} + options);
            return run.status == 1 ? run.errors : QString();
        };
        QVERIFY(complaintAbout({folder.filePath("missing.cl")}).contains("Cannot read"));
        QVERIFY(complaintAbout({"-k", "missing"}).contains("missing"));
        QVERIFY(complaintAbout({"--select", "isa:9999"}).contains("9999"));
        QVERIFY(
            complaintAbout({"--screenshot", folder.filePath("missing/shot.png")}).contains("Cannot save"));

        // A compile's errors are what the picture shows.
        QVERIFY(QFile::remove(path));
        QCOMPARE(runProgram({"--screenshot", path, "-t", "gfx9999"}).status, 0);
        QCOMPARE(QImage(path).size(), QSize(1920, 1080));
    }

    void theOptionsChooseKernelStageAndLine()
    {
        Driver ui;
        Launcher launcher({.common = {.kernel = "second"},
                           .file = ui.write("two.cl", twoKernels),
                           .select = WindowOptions::Place{Stage::Allocated, 4},
                           .screenshot = ui.folder.filePath("shot.png")},
                          ui.window);
        QSignalSpy finished(&launcher, &Launcher::finished);
        launcher.start();
        QVERIFY(finished.wait(patience));
        QCOMPARE(finished.first().first(), 0);
        QCOMPARE(ui.find<StagePane>("mir").stage(), Stage::Allocated);
        QCOMPARE(ui.view("mir").marks().picked, 3);
        QCOMPARE(ui.rows("output", "v_sqrt_f32").size(), 1);
        for (const char *pane : {"source", "ir", "mir", "output", "pressure", "occupancy"})
            QCOMPARE(ui.find<Pane>(pane).message(), "");
    }

    void theLayoutIsRememberedAndCanBeReset()
    {
        {
            Driver ui;
            ui.window.usePreferences();
            // IR hides the IR pane, which must not pass for the user's choice.
            QVERIFY(ui.open("k.ll", "define amdgpu_kernel void @k() {\n  ret void\n}\n"));
            ui.clickLine(1);
            ui.press(Qt::CTRL | Qt::Key_Equal);
            ui.chooseStage("mir", "Allocated MIR");
            ui.find<Pane>("output").findChild<QAction *>("compact")->trigger();
            ui.find<Pane>("occupancy").toggleViewAction()->trigger();
            ui.appearance.setTheme(ThemeChoice::Dark);
            QVERIFY(ui.window.close());
        }
        QCOMPARE(QSettings().value("format").toInt(), 1);

        Driver ui;
        ui.window.usePreferences();
        QVERIFY(ui.open("two.cl", twoKernels));
        QVERIFY(ui.find<Pane>("ir").isOnScreen());
        QVERIFY(!ui.find<Pane>("occupancy").isOnScreen());
        QCOMPARE(ui.find<StagePane>("mir").stage(), Stage::Allocated);
        QVERIFY(!ui.view("output").isCompact());
        QCOMPARE(ui.appearance.zoom(), 1);
        QVERIFY(isDark(ui.window.palette()));

        ui.find<QAction>("resetLayout").trigger();
        QTRY_VERIFY(ui.find<Pane>("occupancy").isOnScreen());
        QCOMPARE(ui.find<Pane>("occupancy").message(), "");
        QCOMPARE(ui.find<StagePane>("mir").stage(), Stage::Legalized);
    }

    void aPaneIsMaximizedAndRestored()
    {
        Driver ui;
        QVERIFY(ui.open("two.cl", twoKernels));
        const Pane &output = ui.find<Pane>("output");
        const QSize before = output.size();
        ui.clickRow("output", 0);
        ui.press(Qt::CTRL | Qt::Key_M);
        QTRY_VERIFY(output.width() > ui.window.width() * 9 / 10);
        ui.press(Qt::CTRL | Qt::Key_M);
        QTRY_COMPARE(output.size(), before);
        QVERIFY(ui.find<Pane>("pressure").isOnScreen());
    }

    void aLaterReleasesPreferencesAreLeftAlone()
    {
        QSettings().setValue("format", 2);
        QSettings().setValue("appearance/zoom", 5);
        Driver ui;
        ui.window.usePreferences();
        QCOMPARE(ui.appearance.zoom(), 0);
        ui.window.show();
        QVERIFY(ui.window.close());
        QCOMPARE(QSettings().allKeys(), (QStringList{"appearance/zoom", "format"}));
    }
};

std::unique_ptr<QObject> gcnscope::createOptionsTest()
{
    return std::make_unique<OptionsTest>();
}

#include "OptionsTest.moc"
