#include "app/gui/FileCommands.h"
#include "app/gui/PaneLayout.h"
#include "core/workspace/WorkspaceFile.h"
#include "tests/share/ShareTests.h"
#include "tests/support/Compiling.h"
#include "tests/support/Programs.h"
#include "views/source/LinkedFilePane.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QTest>

using namespace gcnscope;
using namespace gcnscope::test;

namespace {

constexpr QKeyCombination saveWorkspace = Qt::CTRL | Qt::ALT | Qt::Key_S;

QStringList includesOf(const QString &path)
{
    QStringList names;
    for (const QJsonArray includes = readJson(path)["includes"].toArray();
         const QJsonValue include : includes)
        names << include["path"].toString();
    return names;
}

/// Saves it as a user would, and gives its bytes.
QByteArray savedBy(Driver &ui)
{
    ui.enterInNextFileDialog("review");
    ui.press(saveWorkspace);
    return ui.read("review.gcnscope");
}

std::unique_ptr<Driver> openElsewhere(const QByteArray &workspace, const QStringList &options = {})
{
    return launch(options
                  + QStringList{writeFile("elsewhere/review.gcnscope", workspace), "--size", "1600x1000"});
}

} // namespace

class SavingTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { forgetAllStoredState(); }

    void aProjectOpensWhereNoneOfItsPathsExist()
    {
        auto ui = std::make_unique<Driver>();
        const QString root = ui->folder.path();
        for (const char *folder : {"src", "my include", "third", "build", "unused", "empty"})
            QVERIFY(QDir(root).mkdir(folder));
        ui->write("src/near.h", "#include <far.h>\nint near(int x) {\n    return x * FAR;\n}\n");
        ui->write("my include/far.h", "// caf\xE9\r\n#define FAR 0x7001\r\n");
        ui->write("my include/named.h", "#define NAMED 1\n");
        ui->write("my include/secret.h", "not included");
        ui->write("my include/rdna.h", "#define RDNA 1\n");
        ui->write("third/system.h", "#define SYSTEM 2\n");
        ui->write("forced.h", "#define HEADER <named.h>\n");
        ui->write("absolute.h", "#define ABSOLUTE 3\n");
        ui->write("above.h", "#define ABOVE 4\n");
        ui->write("build/compile_commands.json", R"([{"directory": ".", "file": "../src/k.cl", "command":
            "cc '-I../my include' -I../unused -I../empty -isystem ../third -include ../forced.h -DDB=5 -c ../src/k.cl"}])");
        const QByteArray source =
            "#include \"near.h\"\n#include HEADER\n#include <system.h>\n#include <../above.h>\n#include \""
            + root.toUtf8() + "/absolute.h\"\n#ifdef __GFX11__\n#include <rdna.h>\n#endif\n"
            + kernelsStoring("near(out[9]) + (NAMED + SYSTEM + ABSOLUTE + ABOVE + DB) * 256");
        QVERIFY(ui->open("src/k.cl", source));
        ui->clickLine(13);
        QVERIFY(ui->settle());
        ui->find<Pane>("included").activate();
        ui->clickLine(3, "included");
        const QStringList instructions = instructionsOf(ui->view("output").listing());
        QVERIFY(ui->outputHas("0x7001") && ui->outputHas("0xf00"));
        const QByteArray saved = savedBy(*ui);
        QVERIFY(ui->notice("workspace").contains("src/near.h"));
        QVERIFY(!saved.contains(QFileInfo(root).fileName().toUtf8()));
        QCOMPARE(includesOf(root + "/review.gcnscope"),
                 (QStringList{"above.h", "absolute.h", "forced.h", "my include/far.h", "my include/named.h",
                              "my include/rdna.h", "src/near.h", "third/system.h"}));
        ui.reset();
        QVERIFY(!QFileInfo::exists(root));

        ui = openElsewhere(saved);
        QCOMPARE(instructionsOf(ui->view("output").listing()), instructions);
        QVERIFY(ui->find<Pane>("included").isOnScreen());
        QVERIFY(ui->editor("included").text().contains("x * FAR"));
        QCOMPARE(ui->workspace.selection().anchor,
                 (Anchor{.otherFile = ui->find<LinkedFilePane>("included").path(), .otherLine = 3}));
        QCOMPARE(QDir(scratch().filePath("elsewhere")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"review.gcnscope"});
        const QString path = scratch().filePath("elsewhere/review.gcnscope");
        QVERIFY(cli({"compile", path, "-t", "gfx1100", "--emit", "isa"}).out.contains("0x7001"));

        // It is as whole after another round, and so is the source when it gets a file of its own.
        ui->press(saveWorkspace);
        for (const char *key : {"includes", "source", "variants", "selection"})
            QCOMPARE(readJson(path).value(key), QJsonDocument::fromJson(saved)[key]);
        ui->enterInNextFileDialog("mine.cl");
        ui->press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QVERIFY(ui->settle());
        QVERIFY(!ui->workspace.variant().firstError());
    }

    void everyFormatComesBack_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray ir = "target triple = \"amdgcn-amd-amdhsa\"\n"
                              "define amdgpu_kernel void @k(ptr addrspace(1) %p) {\n"
                              "  store i32 113, ptr addrspace(1) %p\n  ret void\n}\n";
        QTest::newRow("k.bc") << outputOf("llvm-as-22", {}, ir);
        QTest::newRow("k.mir") << outputOf("llc-22", {"-mcpu=gfx900", "-stop-after=finalize-isel"}, ir);
        QTest::newRow("k.s") << outputOf("llc-22", {"-mcpu=gfx900"}, ir);
        QTest::newRow("k.o") << outputOf("llc-22", {"-mcpu=gfx900", "-filetype=obj"}, ir);
    }

    void everyFormatComesBack()
    {
        QFETCH(QByteArray, content);
        auto ui = std::make_unique<Driver>();
        QVERIFY(ui->open(QTest::currentDataTag(), content));
        const int row = ui->row("output", "0x71");
        ui->clickRow("output", row);
        const QByteArray saved = savedBy(*ui);
        ui.reset();
        ui = openElsewhere(saved);
        QCOMPARE(ui->workspace.document().fileName(), QTest::currentDataTag());
        QCOMPARE(ui->row("output", "0x71"), row);
        QCOMPARE(ui->view("output").marks().picked, row);
    }

    void irBringsTheSourceThatItWasMadeFrom()
    {
        auto ui = std::make_unique<Driver>();
        const QString original = ui->write("made.cl", kernelsStoring("0x71"));
        QVERIFY(ui->open("made.ll", outputOf("clang-22", {"-target", "amdgcn-amd-amdhsa", "-nogpulib",
                                                          "-gline-tables-only", "-S", "-emit-llvm", "-o", "-",
                                                          original})));
        const QByteArray saved = savedBy(*ui);
        ui.reset();
        ui = openElsewhere(saved);
        QVERIFY(ui->find<Pane>("original").isOnScreen());
        QCOMPARE(ui->editor("original").text(), kernelsStoring("0x71"));
    }

    void optionsOverruleAWorkspace()
    {
        const Settings first{.target = "gfx1030",
                             .waveSize = 64,
                             .selector = Selector::GlobalIsel,
                             .optLevel = 1,
                             .cflags = "-DV=0x71"};
        auto ui = std::make_unique<Driver>(first);
        QVERIFY(ui->open("k.cl", kernelsStoring("V")));
        const Pin pin{kernelsStoring("V + 0x100"), QDateTime::currentDateTime()};
        ui->workspace.setVariants({{first, {64, 512}}, {first, {}, pin}}, 1);
        ui->workspace.selectKernel("second");
        ui->window.panes().setLayout(Layout::Pressure);
        const QList<VariantSpec> variants = ui->workspace.variantSpecs();
        const QByteArray saved = savedBy(*ui);

        ui = openElsewhere(saved);
        QCOMPARE(ui->workspace.variantSpecs(), variants);
        QCOMPARE(ui->window.panes().layout(), Layout::Pressure);

        // Each of these is the default, which must not pass for silence.
        ui = openElsewhere(saved, {"-t", "gfx90a", "-O3", "--isel", "sdag", "--dynamic-lds", "0",
                                   "--cflags=-DV=0x72", "--layout", "explore"});
        const Settings overruled{.target = "gfx90a", .cflags = "-DV=0x71 -DV=0x72"};
        QCOMPARE(ui->workspace.variantSpecs(),
                 (QList<VariantSpec>{{overruled, {64, 0}}, {overruled, {}, pin}}));
        QCOMPARE(ui->window.panes().layout(), Layout::Explore);
        QVERIFY(ui->outputHas("0x172"));

        const QString path = scratch().filePath("elsewhere/review.gcnscope");
        const QJsonObject trace = cli({"trace", path, "--json", "--isel", "sdag"}).json();
        QCOMPARE(trace["kernel"], "second");
        QCOMPARE(trace["wave_size"], 64);
        QCOMPARE(trace["selector"], "sdag");
        const QJsonArray results = cli({"compare", path, "--json"}).json()["results"].toArray();
        QCOMPARE(results.size(), 2);
        QCOMPARE(results[1]["kernels"].toArray().size(), 2);

        const QString page = scratch().filePath("elsewhere/review.html");
        QCOMPARE(cli({"report", path, "-o", page}).status, 0);
        QVERIFY(QString(readFile(page)).contains(QRegularExpression("<option[^>]* selected[^>]*>second")));

        ui = openElsewhere(saved, {"-t", "gfx900,gfx942"});
        QCOMPARE(ui->workspace.variantCount(), 3);
        QCOMPARE(ui->workspace.variant(0).spec(), variants[1]);
        QVERIFY(!ui->workspace.variant().pin());
    }

    void aCourseTravelsBesideIt()
    {
        const QString path = writeFile("class/week.gcnscope", {});
        const QVariantMap lesson{{"course", scratch().filePath("class/course")}};
        writeWorkspace(path, {.source = {"k.cl", Format::OpenCl, kernelsStoring("2")},
                              .variants = {VariantSpec()},
                              .view = {.paneOptions = {{"lesson", lesson}}}});
        const SavedView view = readWorkspace(writeFile("home/week.gcnscope", readFile(path))).saved.view;
        QCOMPARE(view.paneOptions["lesson"].toMap().value("course").toString(),
                 scratch().filePath("home/course"));
    }

    void noExportReplacesIt()
    {
        Driver ui;
        QVERIFY(ui.open("k.cl", kernelsStoring("2")));
        const QByteArray saved = savedBy(ui);
        QVERIFY(ui.settle());
        ui.onNextDialog([](QWidget &dialog) {
            dynamic_cast<QFileDialog &>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
            dialog.findChild<QLineEdit *>("fileNameEdit")->setText("review.gcnscope");
            dynamic_cast<QDialog &>(dialog).accept();
        });
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        QVERIFY(ui.notice("report").contains("Choose another name"));
        QCOMPARE(ui.read("review.gcnscope"), saved);
    }

    void editsGoToTheWorkspaceAndNeverToTheOriginal()
    {
        Driver ui;
        ui.window.usePreferences();
        QVERIFY(ui.open("k.cl", kernelsStoring("0x71")));
        ui.replaceLine(5, "*out = 0x72;");
        QVERIFY(savedBy(ui).contains("0x72"));
        QVERIFY(ui.window.isWindowModified());
        const QString path = ui.folder.filePath("review.gcnscope");
        QCOMPARE(ui.find<FileCommands>().recentFiles().first(), path);

        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        ui.answerNext(QMessageBox::Discard);
        QApplication::sendEvent(&ui.window, &enter);
        QApplication::sendEvent(&ui.window, &drop);
        QTRY_VERIFY_WITH_TIMEOUT(!ui.workspace.document().hasFile(), patience);
        QVERIFY(ui.settle() && ui.outputHas("0x72"));
        QVERIFY(ui.window.windowTitle().startsWith("k.cl in review.gcnscope"));

        ui.replaceLine(5, "*out = 0x73;");
        ui.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(!ui.window.isWindowModified());
        QVERIFY(ui.read("review.gcnscope").contains("0x73"));
        QCOMPARE(ui.read("k.cl"), kernelsStoring("0x71"));

        const QByteArray theirs = ui.read("review.gcnscope").replace("0x73", "0x74");
        QFile changed(ui.write("review.gcnscope", theirs));
        QVERIFY(changed.open(QIODevice::ReadWrite));
        QVERIFY(changed.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
        ui.answerNext(QMessageBox::Cancel);
        ui.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(ui.questions.last().contains("has changed on disk"));
        QCOMPARE(ui.read("review.gcnscope"), theirs);

        QVERIFY(ui.settle());
        QApplication::clipboard()->setText(theirs);
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QVERIFY(ui.settle() && ui.outputHas("0x74"));
        QVERIFY(!ui.window.windowTitle().contains("review"));
    }

    void aWorkspacesViewDoesNotReplaceTheUsersOwn()
    {
        auto ui = std::make_unique<Driver>();
        QVERIFY(ui->open("k.cl", kernelsStoring("2")));
        ui->find<Pane>("occupancy").close();
        ui->clickRow("output", 0);
        ui->press(Qt::CTRL | Qt::Key_M);
        const QString path = writeFile("borrowed.gcnscope", savedBy(*ui));

        ui = launch({});
        ui->chooseStage("mir", "Allocated MIR");
        ui->find<FileCommands>().open(path);
        QVERIFY(settlePanes(*ui));
        QVERIFY(ui->find<Pane>("output").isOnScreen() && !ui->find<Pane>("source").isOnScreen());
        ui->press(Qt::CTRL | Qt::Key_M);
        QTRY_VERIFY(ui->find<Pane>("source").isOnScreen());
        QVERIFY(ui->window.close());

        ui = launch({});
        QVERIFY(!ui->find<Pane>("occupancy").isOnScreen());
        QCOMPARE(ui->find<StagePane>("mir").stage(), Stage::Legalized);
        ui->find<FileCommands>().open(ui->write("own.cl", kernelsStoring("3")));
        QTRY_VERIFY(ui->find<Pane>("occupancy").isOnScreen());
        QCOMPARE(ui->find<StagePane>("mir").stage(), Stage::Allocated);
    }
};

std::unique_ptr<QObject> gcnscope::createSavingTest()
{
    return std::make_unique<SavingTest>();
}

#include "SavingTest.moc"
