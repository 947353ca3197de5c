#include "core/toolchain/CompilerCommands.h"
#include "core/toolchain/Flags.h"
#include "core/toolchain/Untrusted.h"
#include "core/workspace/WorkspaceFile.h"
#include "tests/share/ShareTests.h"
#include "tests/support/Programs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QStringEncoder>
#include <QTest>

using namespace gcnscope;
using namespace gcnscope::test;

namespace {

/// The least that a workspace holds, with other values for some keys.
QByteArray workspaceWith(const QByteArray &changes)
{
    QJsonObject object =
        QJsonDocument::fromJson(R"({"application": "gcnscope", "format": 1, "source": {"path": "k.cl",
        "language": "opencl", "text": ["kernel void k(global int *out) { *out = 0x71; }"]}})")
            .object();
    const QJsonObject changed = QJsonDocument::fromJson('{' + changes + '}').object();
    for (const QString &key : changed.keys())
        object[key] = changed[key];
    return QJsonDocument(object).toJson();
}

QString refusalOf(const QString &path)
{
    try {
        readWorkspace(path);
        return {};
    } catch (const Rejection &rejection) {
        return toString(rejection.diagnostic());
    }
}

} // namespace

/// Workspaces that are damaged, too new, or not to be trusted.
class StrangersTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyFlagsThatShapeTheCodeAreKept_data()
    {
        QTest::addColumn<QString>("kept");
        const auto add = [](const char *flags, const char *kept) { QTest::newRow(flags) << QString(kept); };
        add("-Iinc -D 'A=1 2' -O2 -Wall -cl-std=CL2.0 -mllvm -unroll-threshold=9",
            "-Iinc -D 'A=1 2' -O2 -Wall -cl-std=CL2.0 -mllvm -unroll-threshold=9");
        add("-fplugin=p.so -DA -fpass-plugin=p.so", "-DA");
        add("-Xclang -load -Xclang p.so -Xclang -DA", "");
        add("-mllvm -load=p.so -D 'A=1 2'", "\"-DA=1 2\"");
        add("-MD -MF out -Wp,-MD,out -o out -save-temps -ftime-trace=out", "");
        add("@more.rsp --config=more.cfg -I @more.rsp -include-pch x.pch", "");
        add("-B bin --rocm-path=rocm -fmodules -ivfsoverlay x.yaml", "");
        // Taking -mcumode out would leave the plugin as a flag.
        add("-I -mcumode -I -fplugin=p.so", "");
    }

    void onlyFlagsThatShapeTheCodeAreKept()
    {
        QFETCH(QString, kept);
        const QString flags = QTest::currentDataTag();
        const VettedSettings result = vetted({.cflags = flags});
        QCOMPARE(result.settings.cflags, kept);
        QCOMPARE(result.dropped.isEmpty(), kept == flags);
    }

    void noLlvmOptionThatNamesAFileIsKept()
    {
        const QString help = outputOf("llc-22", {"--help-hidden"});
        QStringList options{"-load=p.so", "-view-edge-bundles", "-amdgpu-sched-strategy=/tmp/x", "@more.rsp"};
        const QRegularExpression takesFile(
            R"((?mi)^\s+-(-[\w-]+)=<(\w*file|path|dir|string>.*\b(file|path|directory)\b))");
        for (const auto &match : takesFile.globalMatch(help))
            options << match.captured(1) + "=out" << match.captured(1);
        QVERIFY(options.size() > 60);
        QCOMPARE(vetted({.llvmOptions = options}).dropped, options);

        const QStringList harmless{"-enable-misched=0", "amdgpu-use-amdgpu-trackers",
                                   "--vgpr-regalloc=basic"};
        QCOMPARE(vetted({.llvmOptions = harmless}).settings.llvmOptions, harmless);
    }

    void flagsSurviveJoining()
    {
        const QStringList words{"-I", "a \"b' c\\d", "-DX=\t"};
        QCOMPARE(splitFlags(joinFlags(words)), words);
    }

    void aWorkspaceWritesNothingAndSaysWhatItDropped()
    {
        const QTemporaryDir folder;
        const QString out = folder.filePath("written");
        const QString variants = R"("variants": [{"settings": {"rocmPath": "%1", "compileCommands": "%1",
            "cflags": "-MJ %1 -fplugin=%1 -Xclang -dependency-file -Xclang %1 -Xclang -MT -Xclang k",
            "llvmOptions": ["-print-after-all", "-ir-dump-directory=%1", "-enable-misched=0"]}}])";
        const QString path = writeFile("stranger.gcnscope", workspaceWith(variants.arg(out).toUtf8()));
        const Run compiled = cli({"compile", path, "--emit", "isa"});
        QCOMPARE(compiled.status, 0);
        QVERIFY(compiled.out.contains("0x71"));
        for (const char *dropped :
             {"-MJ", "-fplugin", "-ir-dump-directory", "--rocm-path", "--compile-commands"})
            QVERIFY2(compiled.err.contains(dropped), dropped);

        const std::unique_ptr<Driver> ui = launch({path, "--size", "1366x768"});
        QVERIFY(ui->outputHas("0x71"));
        QVERIFY(ui->notice("workspace").contains("-fplugin"));
        QCOMPARE(ui->workspace.variant().settings(),
                 (Settings{.llvmOptions = {"-enable-misched=0"}, .compileCommands = "none"}));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aSettingIsNeverPartOfAScript()
    {
        Driver ui;
        QVERIFY(ui.open("k.mir", readFile(sourcePath("tests/frontend/cases/inputs/stencil3.mir"))));
        Compilation result = ui.workspace.variant().result();
        QVERIFY(compilerCommands(result).contains("llc"));
        result.request.settings.wavesPerEu = "1/;p;s/a/b";
        QVERIFY_THROWS_EXCEPTION(Rejection, compilerCommands(result));
    }

    void itKeepsItsOwnFilesAndGainsNoneOfOurs()
    {
        const QString ours = writeFile("private/ours.h", "int ours(int x) { return x * 0x71; }\n");
        const QString source =
            R"("source": {"path": "src/k.cl", "language": "opencl", "text": ["#include <%1>",
            "kernel void k(global int *out) { *out = ours(out[1]); }"]})";
        const QByteArray header = R"(, "includes": [{"path": "inc/unused.h", "text": ["the only copy"]}],
            "variants": [{"settings": {"cflags": "-Iinc"}}])";
        const QByteArray alone = source.arg(ours).toUtf8().replace("src/", "");
        for (const QByteArray &keys : {alone, QByteArray(source.arg(ours).toUtf8() + header)}) {
            const QString path = writeFile("received.gcnscope", workspaceWith(keys));
            const QJsonObject before = readJson(path);
            const QString page = scratch().filePath("received.html");
            QCOMPARE(cli({"report", path, "-o", page}).status, 0);
            QVERIFY(!readFile(page).contains("id=\"file\""));

            const std::unique_ptr<Driver> ui = launch({path, "--size", "1366x768"});
            QVERIFY(ui->outputHas("0x71"));
            QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/workspaces")
                .removeRecursively();
            ui->press(Qt::CTRL | Qt::Key_S);
            QVERIFY(ui->notice("workspace").endsWith("Save As: " + ours));
            const QJsonObject after = readJson(path);
            QVERIFY(after.contains("writtenBy"));
            QCOMPARE(after["includes"].toArray(), before["includes"].toArray());
            QCOMPARE(after["source"]["path"], before["source"]["path"]);
            QCOMPARE(after["variants"][0]["settings"]["cflags"].toString().contains("inc"), keys != alone);
        }
    }

    void aDraftOfANamesakeDoesNotGoOnInIt()
    {
        const std::unique_ptr<Driver> ui =
            launch({writeFile("namesake.gcnscope", workspaceWith("")), "--size", "1366x768"});
        Draft draft = ui->workspace.document().draft();
        draft.source.content += "// edited";
        ui->workspace.document().restore(draft);
        QVERIFY(ui->window.windowTitle().contains("namesake"));
        draft.savedDigest = "of other text";
        ui->workspace.document().restore(draft);
        QVERIFY(!ui->window.windowTitle().contains("namesake"));
    }

    void aNameIsNeverAFlag()
    {
        const QByteArray source =
            R"("source": {"path": "-fpass-plugin=p.so", "language": "opencl", "text": ["kernel void k() {}"]})";
        const Run compiled = cli({"compile", writeFile("dash.gcnscope", workspaceWith(source))});
        QVERIFY2(compiled.status == 0, compiled.err);
    }

    void damageIsNamed_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("hint");
        const auto add = [](const char *changes, const char *hint) {
            QTest::newRow(changes) << workspaceWith(changes) << QString(hint);
        };
        QTest::newRow("empty") << QByteArray() << "cut short";
        QTest::newRow("cut") << workspaceWith("").left(70) << "cut short";
        QTest::newRow("other JSON") << QByteArray("[1]") << "not a gcnscope workspace";
        add(R"("format": 2, "source": 7)", "has format 2");
        add(R"("format": "1")", "“format”");
        add(R"("source": null)", "source.language");
        add(R"("source": {"path": "k.cl", "language": "opencl", "text": [1]})", "source.text");
        add(R"("source": {"path": "k.co", "language": "binary", "base64": "?"})", "source.base64");
        add(R"("source": {"path": "/tmp/k.cl", "language": "opencl", "text": []})", "leads out");
        add(R"("includes": [{"path": "a/../../k.h", "text": []}])", "leads out");
        add(R"("includes": [{"path": "a", "text": []}, {"path": "a/b", "text": []}])", "Cannot unpack");
        add(R"("variants": [{}, {"settings": {"optLevel": 9}}])", "variants[1].settings.optLevel");
        add(R"("variants": [{"settings": {"waveSize": 48}}])", "waveSize");
        add(R"("variants": [{}, {}, {}, {}, {}])", "“variants”");
        add(R"("selection": {"variant": 1})", "selection.variant");
        add(R"("selection": {"instruction": {"stage": "isa", "line": -4}})", "instruction.line");
        add(R"("view": {"docks": "AAAAAAAA"})", "view.docks");
    }

    void damageIsNamed()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, hint);
        const QString refusal = refusalOf(writeFile("damaged.gcnscope", content));
        QVERIFY2(refusal.contains(hint) && refusal.contains("damaged.gcnscope"), qPrintable(refusal));
    }

    void oneThatIsTooLargeIsRefusedUnread()
    {
        const QString path = writeFile("large.gcnscope", {});
        QVERIFY(QFile::resize(path, (qint64(256) << 20) + 1));
        QVERIFY(refusalOf(path).contains("256 MiB"));
    }

    void aRefusalLosesNothing()
    {
        Driver ui;
        QVERIFY(ui.open("own.cl", kernelsStoring("2")));
        const QByteArray later = workspaceWith(R"("format": 2)");
        const QString path = ui.write("later.gcnscope", later);
        ui.enterInNextFileDialog("later.gcnscope");
        ui.press(Qt::CTRL | Qt::Key_O);
        QVERIFY(ui.notice("report").contains("newer gcnscope"));
        QCOMPARE(ui.editor().text(), kernelsStoring("2"));
        QCOMPARE(ui.read("later.gcnscope"), later);

        const Run compiled = cli({"compile", path, "--json"});
        QCOMPARE(compiled.status, 1);
        QVERIFY(compiled.json().value("diagnostics")[0]["message"].toString().contains("newer gcnscope"));
    }

    void whatALaterReleaseAddsIsPassedOver()
    {
        const QByteArray additions =
            R"("notes": [1], "selection": {"kernel": "gone", "line": 999, "instruction": {"stage": "isa", "line": 9999}},
            "view": {"layout": "later", "front": ["later", "kernels"], "panes": {"later": {"a": 1}, "ir": {"stage": 5}, "kernels": 7}})";
        const std::unique_ptr<Driver> ui =
            launch({writeFile("more.gcnscope", workspaceWith(additions)), "--size", "1366x768"});
        QCOMPARE(ui->notice("report"), "");
        QVERIFY(ui->outputHas("0x71"));
        QVERIFY(ui->find<Pane>("kernels").isOnScreen());
    }

    void itOpensAsUsersSaveIt_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray clean = workspaceWith("");
        QTest::newRow("bom.gcnscope") << "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("UTF 16.GCNSCOPE")
            << QByteArray(QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(clean));
        QTest::newRow("attached.txt") << clean;
    }

    void itOpensAsUsersSaveIt()
    {
        QFETCH(QByteArray, content);
        const QString path = writeFile(QTest::currentDataTag(), content);
        QVERIFY(isWorkspaceFile(path));
        QCOMPARE(readWorkspace(path).saved.source,
                 (Source{"k.cl", Format::OpenCl, "kernel void k(global int *out) { *out = 0x71; }"}));
    }
};

std::unique_ptr<QObject> gcnscope::createStrangersTest()
{
    return std::make_unique<StrangersTest>();
}

#include "StrangersTest.moc"
