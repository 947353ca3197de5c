// What earlier releases stored, which every later one must open whole. The fixtures are never written again:
// a new format gets new ones beside them.

#include "app/gui/FileCommands.h"
#include "app/gui/PaneLayout.h"
#include "core/workspace/Packing.h"
#include "core/workspace/WorkspaceJson.h"
#include "tests/share/ShareTests.h"
#include "tests/support/Programs.h"
#include "views/architecture/TopicPane.h"
#include "views/architecture/TopicView.h"
#include "views/calculator/CalculatorPane.h"
#include "views/compare/MatrixPane.h"
#include "views/learn/LessonPane.h"

#include <QComboBox>
#include <QJsonArray>
#include <QSettings>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTableView>
#include <QTest>

using namespace gcnscope;
using namespace gcnscope::test;

namespace {

QString fixture(const QString &name)
{
    return sourcePath("tests/share/fixtures/" + name);
}

/// The places in `old` whose values `now` lacks.
QStringList lostFrom(const QJsonValue &old, const QJsonValue &now, const QString &place = {})
{
    if (!old.isObject())
        return old == now ? QStringList() : QStringList{place};
    QStringList lost;
    for (const QString &key : old.toObject().keys())
        lost += lostFrom(old[key], now[key], place + '/' + key);
    return lost;
}

} // namespace

class FixturesTest : public QObject
{
    Q_OBJECT

    /// Opens it, and checks that saving it again would give back all that it holds.
    void reopen(Layout layout)
    {
        const QString path = fixture(layoutName(layout) + "-1.gcnscope");
        m_ui = launch({path, "--size", "1366x768"});
        QCOMPARE(m_ui->notice("report") + m_ui->notice("workspace"), "");
        QCOMPARE(m_ui->window.panes().layout(), layout);
        QVERIFY(!m_ui->workspace.variant().firstError());
        for (const Pane *pane : m_ui->window.panes().all())
            QVERIFY2(!pane->isOnScreen() || pane->message().isEmpty(), qPrintable(pane->message()));

        QStringList lost =
            lostFrom(readJson(path), toJson(pack(m_ui->workspace, m_ui->window.panes().view())));
        // The docks have other sizes in this window. Which are in front is compared.
        lost.removeAll("/view/docks");
        lost.removeAll("/writtenBy");
        QCOMPARE(lost.join(' '), "");
    }

    QString pickedText(const QString &pane) const
    {
        const ListingView &view = m_ui->view(pane);
        return view.marks().picked < 0 ? QString() : view.listing().text(view.marks().picked);
    }

private slots:
    void init() { forgetAllStoredState(); }
    void cleanup() { m_ui.reset(); }

    void everyLayoutHasOne()
    {
        for (const Layout layout : allLayouts)
            QVERIFY(QFileInfo::exists(fixture(layoutName(layout) + "-1.gcnscope")));
    }

    void explore()
    {
        reopen(Layout::Explore);
        QCOMPARE(m_ui->workspace.kernel()->function.name, "scale");
        QCOMPARE(m_ui->workspace.waveSize(), 64);
        QVERIFY(pickedText("output").contains("v_mad_u64_u32"));
        const ListingView &mir = m_ui->view("mir");
        QTRY_VERIFY_WITH_TIMEOUT(
            mir.viewport()->rect().intersects(mir.rowRect(m_ui->row("mir", "V_MAD_U64_U32"))), patience);
        QVERIFY(m_ui->editor("included").text().contains("int scaled("));
        QCOMPARE(m_ui->find<StagePane>("mir").stage(), Stage::Allocated);
        QVERIFY(m_ui->find<Pane>("kernels").isOnScreen() && !m_ui->find<Pane>("occupancy").isOnScreen());
    }

    void passes()
    {
        reopen(Layout::Passes);
        const Pipeline &pipeline = *m_ui->workspace.kernel()->pipeline.value;
        QCOMPARE(pipeline.passes[m_ui->workspace.passIndex().value_or(0)].id(), "si-fold-operands");
        QCOMPARE(m_ui->workspace.selection().anchor.afterPass, "si-fold-operands");
        QVERIFY(m_ui->workspace.selection().anchor.id != InstructionId::None);
    }

    void pressure()
    {
        reopen(Layout::Pressure);
        QCOMPARE(m_ui->workspace.variant().launch(), (Launch{128, 4096}));
        QVERIFY(m_ui->find<Pane>("calculator").isOnScreen());
        QCOMPARE(m_ui->find<Pane>("calculator").findChild<QSpinBox *>("vgprs")->value(), 168);
    }

    void compare()
    {
        reopen(Layout::Compare);
        QCOMPARE(m_ui->workspace.variantCount(), 3);
        QCOMPARE(m_ui->workspace.selection().variant, 2);
        QVERIFY(m_ui->workspace.variant(0).result().request.source.content.contains("/ factor"));
        QVERIFY(!m_ui->editor().text().contains("/ factor"));
        QVERIFY(m_ui->find<MatrixPane>().isOnScreen());
        QCOMPARE(m_ui->workspace.matrixTargets(), (QStringList{"gfx900", "gfx1201"}));
    }

    void architecture()
    {
        reopen(Layout::Architecture);
        const auto &pane = m_ui->find<TopicPane>("memoryModel");
        QVERIFY(pane.isOnScreen());
        QCOMPARE(pane.findChild<QComboBox *>("operation")->currentText(), "store");
        QCOMPARE(pane.findChild<QComboBox *>("ordering")->currentText(), "seq_cst");
        QCOMPARE(pane.findChild<QComboBox *>("scope")->currentText(), "workgroup");
    }

    void learn()
    {
        reopen(Layout::Learn);
        const auto &tutor = m_ui->find<LessonPane>().tutor();
        QVERIFY(tutor.lesson().fileName().contains("pressure"));
        QCOMPARE(tutor.place().step, 1);
        QVERIFY(m_ui->editor().text().contains("my attempt"));
    }

    void settingsAndADraft()
    {
        const auto install = [](const QString &name, const QString &path) {
            writeFile(path, readFile(fixture(name)).replace("/home/user", scratch().path().toUtf8()));
        };
        const QString path =
            writeFile("kernels/fill.cl", "kernel void fill(global int *out) {\n    out[0] = 0x71;\n}\n");
        install("settings-1.conf", QSettings().fileName());
        install("draft-1.json", QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                                    + "/recovery/left.json");
        QSettings().sync();

        m_ui = launch({});
        QCOMPARE(m_ui->appearance.theme(), ThemeChoice::Dark);
        QCOMPARE(m_ui->appearance.zoom(), 1);
        QCOMPARE(m_ui->find<FileCommands>().recentFiles(), QStringList{path});
        QCOMPARE(m_ui->find<StagePane>("mir").stage(), Stage::Allocated);
        QVERIFY(!m_ui->view("output").isCompact());
        QStringList front = m_ui->window.panes().view().frontPanes;
        front.sort();
        QCOMPARE(front, (QStringList{"ir", "kernels", "mir", "output", "source"}));
        m_ui->window.panes().setLayout(Layout::Pressure);
        QTRY_VERIFY(m_ui->find<Pane>("ranges").isOnScreen() && m_ui->find<Pane>("holders").isOnScreen());

        m_ui->clickNotice("recovery", "Restore");
        QCOMPARE(m_ui->workspace.document().source().path, path);
        QVERIFY(m_ui->editor().text().contains("0x71; // unsaved"));
        QVERIFY(m_ui->window.isWindowModified());
        QCOMPARE(m_ui->notice("changedOnDisk"), "");
    }

private:
    std::unique_ptr<Driver> m_ui;
};

std::unique_ptr<QObject> gcnscope::createFixturesTest()
{
    return std::make_unique<FixturesTest>();
}

#include "FixturesTest.moc"
