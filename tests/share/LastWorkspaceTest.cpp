#include "app/gui/FileCommands.h"
#include "app/gui/PaneLayout.h"
#include "core/workspace/Examples.h"
#include "core/workspace/Packing.h"
#include "tests/share/ShareTests.h"
#include "tests/support/Programs.h"

#include <QMessageBox>
#include <QStandardPaths>
#include <QTest>

#include <utime.h>

using namespace gcnscope;
using namespace gcnscope::test;

namespace {

QString lastWorkspacePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/last-workspace.json";
}

} // namespace

class LastWorkspaceTest : public QObject
{
    Q_OBJECT

    /// Closes the window if there is one, and starts another.
    void restart(const QStringList &arguments = {})
    {
        QVERIFY(!m_ui || m_ui->window.close());
        m_ui.reset();
        m_ui = launch(arguments);
    }

    bool showsTheExample() const { return m_ui->workspace.document().source() == startExample().source; }

private slots:
    void init()
    {
        m_ui.reset();
        forgetAllStoredState();
        m_path = writeFile("last/k.cl", kernelsStoring("0x71"));
    }
    void cleanupTestCase() { m_ui.reset(); }

    void itComesBackWithTheFileAsItIsNow()
    {
        restart({m_path, "-t", "gfx906", "-O2", "--cflags=-fno-inline", "--layout", "passes"});
        m_ui->clickLine(5);
        QVERIFY(m_ui->window.close());
        const QByteArray stored = readFile(lastWorkspacePath());
        QCOMPARE(QFile::permissions(lastWorkspacePath()) & (QFile::ReadGroup | QFile::ReadOther),
                 QFile::Permissions());

        // None of these may cost it.
        m_ui.reset();
        restart({"--size", "1366x768"});
        QVERIFY(showsTheExample());
        restart({"--lesson", "mistyped"});
        restart({"--course", "mistyped"});
        restart({"mistyped.cl"});
        QVERIFY(m_ui->window.close());
        QCOMPARE(readFile(lastWorkspacePath()), stored);

        writeFile("last/k.cl", kernelsStoring("0x72"));
        restart();
        QVERIFY(m_ui->workspace.document().hasFile() && !m_ui->window.isWindowModified());
        QCOMPARE(m_ui->editor().text(), kernelsStoring("0x72"));
        QCOMPARE(m_ui->workspace.variant().settings(),
                 (Settings{.target = "gfx906", .optLevel = 2, .cflags = "-fno-inline"}));
        QCOMPARE(m_ui->workspace.selection(), (Selection{.kernel = "second", .anchor = {.sourceLine = 5}}));
        QCOMPARE(m_ui->window.panes().layout(), Layout::Passes);

        restart({m_path});
        QCOMPARE(m_ui->workspace.variant().settings(), Settings());
        QCOMPARE(m_ui->window.panes().layout(), Layout::Explore);

        QVERIFY(m_ui->window.close());
        m_ui.reset();
        QVERIFY(QFile::remove(m_path));
        restart();
        QVERIFY(showsTheExample());
        QVERIFY(m_ui->notice("report").contains("last workspace") && m_ui->notice("report").contains(m_path));
    }

    void optionsDoNotPileUp()
    {
        const QStringList options{"--cflags=-Iinc -DA=1", "--features=+xnack",
                                  "--llvm-option=-enable-misched=0"};
        restart(options + QStringList{m_path, "-t", "gfx906"});
        restart({"--cflags=-DA=2"});
        restart(options);
        const Settings settings = m_ui->workspace.variant().settings();
        QCOMPARE(settings.cflags.count("inc"), 1 + QDir::currentPath().count("inc"));
        QCOMPARE(settings.cflags.count("A=1"), 1);
        QVERIFY(settings.cflags.endsWith("A=1"));
        QCOMPARE(settings.features, "+xnack");
        QCOMPARE(settings.llvmOptions, QStringList{"-enable-misched=0"});
    }

    void unpackedHeadersOutlastACrashAndDailyUse()
    {
        restart({writeFile("last/headers.gcnscope", R"({"application": "gcnscope", "format": 1,
            "source": {"path": "k.cl", "language": "opencl", "text": ["kernel void k() {}", ""]},
            "includes": [{"path": "k.h", "text": []}]})")});
        m_ui->replaceLine(2, "// saved");
        m_ui->press(Qt::CTRL | Qt::Key_S);
        Draft draft = m_ui->workspace.document().draft();
        draft.source.content += " and unsaved";
        restart();
        const QString path = m_ui->workspace.document().source().path;
        QVERIFY(path != draft.source.path);
        m_ui->workspace.document().restore(draft);
        QCOMPARE(m_ui->workspace.document().source().path, path);
        QVERIFY(m_ui->window.windowTitle().contains("headers.gcnscope"));

        m_ui->workspace.document().save(m_path);
        const utimbuf longAgo{1, 1};
        QCOMPARE(utime(QFile::encodeName(unpackedFolderOf(path)).constData(), &longAgo), 0);
        restart();
        QVERIFY(QFileInfo(unpackedFolderOf(path)).lastModified().daysTo(QDateTime::currentDateTime()) < 2);
    }

    void discardedEditsStayDiscarded()
    {
        restart({m_path});
        m_ui->find<FileCommands>().openData({}, kernelsStoring("0x72"));
        QVERIFY(m_ui->settle());
        m_ui->replaceLine(5, "*out = 0x73;");
        m_ui->answerNext(QMessageBox::Discard);
        restart();
        QCOMPARE(m_ui->editor().text(), kernelsStoring("0x72"));
        QCOMPARE(m_ui->notice("recovery"), "");
    }

    void afterACrashTheDraftJoinsIt()
    {
        restart({m_path, "-t", "gfx906"});
        m_ui->replaceLine(5, "*out = 0x72;");
        const auto isStored = [] {
            return QFileInfo::exists(lastWorkspacePath())
                   && readJson(lastWorkspacePath()).value("selection")["kernel"] == "second";
        };
        QTRY_VERIFY_WITH_TIMEOUT(isStored(), patience);
        m_ui.reset();
        restart();
        QVERIFY(m_ui->outputHas("0x71"));
        m_ui->clickNotice("recovery", "Restore");
        QVERIFY(m_ui->settle() && m_ui->outputHas("0x72"));
        QCOMPARE(m_ui->workspace.processor()->name, "gfx906");
        QCOMPARE(readFile(m_path), kernelsStoring("0x71"));
    }

    void oneFromAFileNeedsNoCacheAndFollowsThatFile()
    {
        writeFile("last/include/value.h", "#define VALUE 0x71\n");
        writeFile("last/k.cl", kernelsStoring("VALUE").prepend("#include <value.h>\n"));
        const QString workspace = scratch().filePath("last/review.gcnscope");
        restart({m_path, "-k", "second", "--cflags=-I'" + scratch().filePath("last/include") + '\''});
        m_ui->enterInNextFileDialog(workspace);
        m_ui->press(Qt::CTRL | Qt::ALT | Qt::Key_S);
        QVERIFY(QDir(scratch().filePath("last/include")).removeRecursively());

        restart({workspace});
        m_ui->replaceLine(6, "*out = VALUE + 1;");
        m_ui->press(Qt::CTRL | Qt::Key_S);
        m_ui->choose("optLevel", "-O1");
        QVERIFY(QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/workspaces")
                    .removeRecursively());
        restart();
        QVERIFY(m_ui->outputHas("0x72"));
        QCOMPARE(m_ui->workspace.variant().settings().optLevel, 1);

        QFile changed(
            writeFile("last/review.gcnscope", readFile(workspace).replace("VALUE + 1", "VALUE + 2")));
        QVERIFY(changed.open(QIODevice::ReadWrite));
        QVERIFY(changed.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
        restart();
        QVERIFY(m_ui->outputHas("0x73"));
        QCOMPARE(m_ui->workspace.variant().settings().optLevel, 3);
    }

    void aDamagedOneIsSetAsideAndALaterOneLeftAlone()
    {
        writeFile(lastWorkspacePath(), R"({"application": "gcnscope", )");
        restart();
        QVERIFY(showsTheExample());
        QVERIFY(m_ui->notice("report").contains("damaged"));
        QVERIFY(QFileInfo::exists(lastWorkspacePath() + ".damaged"));

        const QByteArray later = R"({"application": "gcnscope", "format": 2})";
        writeFile(lastWorkspacePath(), later);
        restart();
        QVERIFY(showsTheExample());
        QCOMPARE(m_ui->notice("report"), "");
        QVERIFY(m_ui->window.close());
        QCOMPARE(readFile(lastWorkspacePath()), later);
    }

private:
    std::unique_ptr<Driver> m_ui;
    QString m_path;
};

std::unique_ptr<QObject> gcnscope::createLastWorkspaceTest()
{
    return std::make_unique<LastWorkspaceTest>();
}

#include "LastWorkspaceTest.moc"
