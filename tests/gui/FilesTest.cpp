// The ways to open a file, what happens when it changes on disk, and unsaved text after a kill.

#include "app/gui/Preferences.h"
#include "tests/gui/Driver.h"
#include "tests/gui/ExploreTests.h"
#include "tests/gui/MenuPointer.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QSaveFile>
#include <QScrollBar>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

using namespace gcnscope;

namespace {

QByteArray storing(int value)
{
    return "kernel void k(global int *p)\n{\n    *p = " + QByteArray::number(value, 16).prepend("0x")
           + ";\n}\n";
}

QDir draftFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

QStringList drafts()
{
    return draftFolder().entryList({"*.json"}, QDir::Files);
}

bool drop(QWidget &target, const QMimeData &data)
{
    const Qt::DropActions offered = Qt::CopyAction | Qt::MoveAction;
    QDragEnterEvent enter(target.rect().center(), offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&target, &enter);
    QDropEvent release(target.rect().center(), offered, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&target, &release);
    QCoreApplication::processEvents();
    return enter.isAccepted() && release.dropAction() == Qt::CopyAction;
}

} // namespace

class FilesTest : public QObject
{
    Q_OBJECT

    Document &document() const { return m_ui->workspace.document(); }

    [[nodiscard]] bool comesToShow(const QString &pattern) const
    {
        return QTest::qWaitFor([&] { return m_ui->outputHas(pattern); }, patience) && m_ui->settle();
    }

    [[nodiscard]] bool comesToSay(const QString &banner) const
    {
        return QTest::qWaitFor([&] { return !m_ui->notice(banner).isEmpty(); }, patience);
    }

    /// Ends the window without closing it, and starts another as the program does.
    [[nodiscard]] bool restart()
    {
        m_ui.reset();
        m_ui = std::make_unique<Driver>();
        m_ui->window.usePreferences();
        return m_ui->open("start.cl", storing(0x70));
    }

    [[nodiscard]] bool openAndEdit(const QString &path)
    {
        document().open(path);
        if (!m_ui->settle())
            return false;
        m_ui->replaceLine(3, "    *p = 0x99;");
        return QTest::qWaitFor([] { return drafts().size() == 1; }, patience);
    }

private slots:
    void init()
    {
        QSettings().clear();
        draftFolder().removeRecursively();
        m_ui = std::make_unique<Driver>();
        QVERIFY(m_ui->open("k.cl", storing(0x71)));
    }

    void cleanup() { m_ui.reset(); }

    void theDialogListsEveryFormatInAnyCase()
    {
        m_ui->onNextDialog([](QWidget &widget) {
            auto &dialog = dynamic_cast<QFileDialog &>(widget);
            const QString patterns = dialog.nameFilters().constFirst().section('(', -1).chopped(1);
            dialog.reject();
            const auto lists = [&](const QString &name) {
                return std::ranges::any_of(patterns.split(' '), [&](const QString &pattern) {
                    return name.contains(QRegularExpression::fromWildcard(pattern, Qt::CaseSensitive));
                });
            };
            for (const char *name :
                 {"A.CL", "a.Hip", "a.llir", "a.bc", "a.MIR", "a.S", "a.hsaco", "liba.so.1.1"})
                QVERIFY2(lists(name), name);
            QVERIFY(!lists("notes.txt"));
        });
        m_ui->press(Qt::CTRL | Qt::Key_O);
    }

    void aDroppedFileOpensWhereverItLands()
    {
        int value = 0x80;
        for (QWidget *target :
             std::initializer_list<QWidget *>{m_ui->editor().viewport(), m_ui->view("output").viewport(),
                                              &m_ui->find<QLineEdit>("flags"), &m_ui->window}) {
            QMimeData data;
            const QString name = QString("dropped #%1.CL").arg(++value);
            data.setUrls({QUrl::fromLocalFile(m_ui->write(name, storing(value)))});
            QVERIFY(drop(*target, data));
            QCOMPARE(document().fileName(), name);
            QCOMPARE(m_ui->editor().text(), storing(value));
        }
        QVERIFY(comesToShow("0x84"));
        QCOMPARE(m_ui->find<QLineEdit>("flags").text(), "");
    }

    void droppedTextIsANewDocumentAndAsksAboutEdits()
    {
        m_ui->replaceLine(3, "    *p = 0x99;");
        QMimeData data;
        data.setText("define amdgpu_kernel void @dropped() {\n  ret void\n}\n");
        m_ui->answerNext(QMessageBox::Cancel);
        QVERIFY(drop(*m_ui->editor().viewport(), data));
        QCOMPARE(m_ui->editor().text(), storing(0x99));
        m_ui->answerNext(QMessageBox::Discard);
        QVERIFY(drop(*m_ui->editor().viewport(), data));
        QVERIFY(m_ui->settle());
        QCOMPARE(document().fileName(), "pasted.ll");
        QCOMPARE(m_ui->find<QComboBox>("kernel").currentText(), "dropped");
    }

    void theClipboardOpensAsTextOrAsAFile()
    {
        const auto paste = [this](const QString &text) {
            QApplication::clipboard()->setText(text);
            m_ui->press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        };
        paste(storing(0x72));
        QVERIFY(comesToShow("0x72"));
        QVERIFY(!document().hasFile());
        paste(m_ui->write("named.cl", storing(0x73)) + '\n');
        QVERIFY(comesToShow("0x73"));
        paste(" ");
        QVERIFY(m_ui->notice("report").contains("no text"));
        QCOMPARE(document().fileName(), "named.cl");
    }

    void standardInputOpens()
    {
        QProcess program;
        program.start(
            QCoreApplication::applicationDirPath() + "/gcnscope",
            {"-", "-k", "piped", "--select", "isa:1", "--screenshot", m_ui->folder.filePath("s.png")});
        program.write("kernel void piped() {}");
        program.closeWriteChannel();
        QVERIFY(program.waitForFinished(patience));
        QVERIFY2(program.exitCode() == 0, program.readAllStandardError());
        QVERIFY(QSettings().allKeys().isEmpty());
        QVERIFY(!draftFolder().exists());
    }

    void recentFilesAreListedNewestFirst()
    {
        m_ui->window.usePreferences();
        for (const char *name : {"a & b.cl", "c.cl", "a & b.cl", "d.cl"})
            QVERIFY(m_ui->open(name, storing(0x72)));
        auto &menu = m_ui->find<QMenu>("recent");
        menu.popup({});
        QStringList names;
        for (const QAction *action : menu.actions())
            names << action->text().section(" in ", 0, 0);
        QCOMPARE(names, (QStringList{"d.cl", "a && b.cl", "c.cl", "", "&Clear the List"}));
        bringPointerTo(menu);
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().at(2)).center());
        QCOMPARE(document().fileName(), "c.cl");
    }

    void aChangedFileReloadsInPlace()
    {
        const QByteArray padding = QByteArray("// padding\n").repeated(200);
        QVERIFY(m_ui->open("long.cl", storing(0x71) + padding));
        m_ui->clickLine(150);
        m_ui->press(Qt::SHIFT | Qt::Key_Home);
        const int scroll = m_ui->editor().verticalScrollBar()->value();
        QVERIFY(scroll > 0);

        m_ui->write("long.cl", storing(0x172) + padding + "// more\n");
        QVERIFY(comesToShow("0x172"));
        // Twice, since the first rename takes away the file that was being watched.
        for (const int value : {0x73, 0x74}) {
            QSaveFile replacement(m_ui->folder.filePath("long.cl"));
            QVERIFY(replacement.open(QIODevice::WriteOnly) && replacement.write(storing(value) + padding) > 0
                    && replacement.commit());
            QVERIFY(comesToShow("0x" + QString::number(value, 16)));
        }
        QCOMPARE(m_ui->editor().text(), storing(0x74) + padding);
        QCOMPARE(m_ui->editor().verticalScrollBar()->value(), scroll);
        QCOMPARE(m_ui->editor().markedLine(), 150);
        QCOMPARE(m_ui->editor().textCursor().selectedText(), "// padding");
        QVERIFY(!m_ui->window.isWindowModified());
    }

    void aChangeUnderEditsAsksFirst()
    {
        m_ui->replaceLine(3, "    *p = 0x99;");
        m_ui->write("k.cl", storing(0x72));
        QVERIFY(comesToSay("changedOnDisk"));
        QCOMPARE(m_ui->editor().text(), storing(0x99));
        m_ui->clickNotice("changedOnDisk", "Reload");
        QVERIFY(comesToShow("0x72"));
        QCOMPARE(m_ui->notice("changedOnDisk"), "");

        m_ui->editor().undo();
        QCOMPARE(document().text(), storing(0x99));
        m_ui->write("k.cl", storing(0x73));
        m_ui->clickNotice("changedOnDisk", "Keep");
        m_ui->press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(m_ui->read("k.cl"), storing(0x99));
    }

    void savingOverAChangeAsksAndOurOwnSaveIsNoChange()
    {
        m_ui->replaceLine(3, "    *p = 0x99;");
        m_ui->write("k.cl", storing(0x72));
        m_ui->answerNext(QMessageBox::Cancel);
        m_ui->press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(m_ui->read("k.cl"), storing(0x72));
        QVERIFY(m_ui->settle());
        m_ui->answerNext(QMessageBox::Save);
        m_ui->press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(m_ui->read("k.cl"), storing(0x99));

        QVERIFY(m_ui->settle());
        m_ui->replaceLine(3, "    *p = 0x9a;");
        document().checkDisk();
        QVERIFY(comesToShow("0x9a"));
        QCOMPARE(m_ui->notice("changedOnDisk"), "");
    }

    void aDeletedFileLosesNothing()
    {
        QVERIFY(QDir(m_ui->folder.path()).mkdir("out"));
        QVERIFY(m_ui->open("out/k.cl", storing(0x71)));
        QVERIFY(QDir(m_ui->folder.filePath("out")).removeRecursively());
        QVERIFY(comesToSay("lostText"));
        QVERIFY(m_ui->window.isWindowModified());
        QVERIFY(m_ui->outputHas("0x71"));

        QVERIFY(QDir(m_ui->folder.path()).mkdir("out"));
        m_ui->write("out/k.cl", storing(0x72));
        QVERIFY(comesToShow("0x72"));
        QCOMPARE(m_ui->notice("lostText"), "");

        QVERIFY(QFile::remove(m_ui->folder.filePath("out/k.cl")));
        m_ui->clickNotice("lostText", "Save");
        QCOMPARE(m_ui->read("out/k.cl"), storing(0x72));
    }

    void aChangedIncludeRecompiles()
    {
        m_ui->write("value.h", "#error not yet\n");
        QVERIFY(
            m_ui->open("user.cl", "#include \"value.h\"\nkernel void k(global int *p) { *p = VALUE; }\n"));
        for (const char *value : {"0x72", "0x73"}) {
            m_ui->write("value.h", QByteArray("#define VALUE ") + value);
            QVERIFY(comesToShow(value));
        }
    }

    void unsavedTextIsOfferedBack()
    {
        const QTemporaryDir lasting;
        const QString path = lasting.filePath("work.cl");
        QVERIFY(QFile::copy(m_ui->folder.filePath("k.cl"), path));
        QVERIFY(restart());
        QVERIFY(openAndEdit(path));
        const QFile::Permissions others = QFile::ReadGroup | QFile::ReadOther;
        QVERIFY(!(QFile::permissions(draftFolder().filePath(drafts().first())) & others));
        {
            Driver second;
            second.window.usePreferences();
            QCOMPARE(second.notice("recovery"), "");
        }

        // An offer without an answer outlasts a clean exit.
        QVERIFY(restart());
        QVERIFY(m_ui->window.close());
        QVERIFY(restart());
        QVERIFY(m_ui->notice("recovery").contains(path));
        m_ui->clickNotice("recovery", "Restore");
        QVERIFY(comesToShow("0x99"));
        QVERIFY(m_ui->window.isWindowModified());
        QCOMPARE(m_ui->notice("changedOnDisk"), "");
        m_ui->press(Qt::CTRL | Qt::Key_S);
        QFile saved(path);
        QVERIFY(saved.open(QIODevice::ReadOnly));
        QCOMPARE(saved.readAll(), storing(0x99));
        QTRY_VERIFY_WITH_TIMEOUT(draftFolder().isEmpty(), patience);
    }

    void discardedTextLeavesNothing()
    {
        QVERIFY(restart());
        QVERIFY(openAndEdit(m_ui->write("work.cl", storing(0x71))));
        m_ui->answerNext(QMessageBox::Discard);
        QVERIFY(m_ui->window.close());
        QVERIFY(draftFolder().isEmpty());

        QVERIFY(restart());
        QVERIFY(openAndEdit(m_ui->write("work.cl", storing(0x71))));
        QVERIFY(restart());
        m_ui->clickNotice("recovery", "Discard");
        QTRY_VERIFY_WITH_TIMEOUT(draftFolder().isEmpty(), patience);
    }

    void aKilledProgramsTextComesBack()
    {
        // Deleting its file is the one way to give another process unsaved text.
        const QString path = m_ui->write("doomed.cl", storing(0x75));
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/gcnscope", {path});
        const auto hasOpened = [&] {
            QSettings().sync();
            return Preferences::load().recentFiles.contains(path);
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasOpened(), patience);
        QVERIFY(QFile::remove(path));
        QTRY_COMPARE_WITH_TIMEOUT(drafts().size(), 1, patience);
        program.kill();
        QVERIFY(program.waitForFinished(patience));

        m_ui->write("doomed.cl", storing(0x76));
        m_ui->window.usePreferences();
        m_ui->clickNotice("recovery", "Restore");
        QCOMPARE(m_ui->editor().text(), storing(0x75));
        QVERIFY(m_ui->notice("changedOnDisk").contains("doomed.cl"));
    }

    void damagedDraftsAndLaterOnesAreLeftAlone()
    {
        QVERIFY(draftFolder().mkpath("."));
        m_ui->write(draftFolder().filePath("cut.json"), R"({"format": 1, )");
        m_ui->write(draftFolder().filePath("later.json"),
                    R"({"format": 2, "path": "k.cl", "language": "opencl", "text": "x"})");
        m_ui->window.usePreferences();
        QCOMPARE(m_ui->notice("recovery"), "");
        QCOMPARE(draftFolder().entryList(QDir::Files), (QStringList{"cut.json", "later.json"}));
    }

private:
    std::unique_ptr<Driver> m_ui;
};

std::unique_ptr<QObject> gcnscope::createFilesTest()
{
    return std::make_unique<FilesTest>();
}

#include "FilesTest.moc"
