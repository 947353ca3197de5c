#include "app/gui/ExportCommands.h"

#include "app/gui/MainWindow.h"
#include "app/gui/NoticeBar.h"
#include "app/gui/PaneLayout.h"
#include "app/gui/WorkspaceCommands.h"
#include "core/report/ReportJob.h"
#include "core/workspace/Workspace.h"
#include "views/pane/Pane.h"
#include "views/pane/Wording.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>

namespace gcnscope {

ExportCommands::ExportCommands(MainWindow &window, QMenu &fileMenu)
    : QObject(&window),
      m_window(window),
      m_progress(window.notices().addBanner("exporting", Banner::Tone::Offer)),
      m_done(window.notices().addBanner("exported", Banner::Tone::Offer))
{
    fileMenu.addAction(tr("Export Re&port…"), tr("Ctrl+Shift+E"), this, &ExportCommands::exportReport);
    fileMenu.addAction(tr("Export &from Pane…"), tr("Ctrl+E"), this, &ExportCommands::exportFromActivePane);
    QMenu *all = fileMenu.addMenu(tr("E&xport Chart or Table"));
    all->setObjectName("exports");
    connect(all, &QMenu::aboutToShow, this, [this, all] { fill(*all, onScreen()); });

    for (Pane *pane : window.panes().all())
        offerIn(*pane);

    m_progress->addButton(tr("Cancel"), [this] {
        m_jobs.pop_back();
        showProgress();
    });
    m_done->addButton(tr("Open"), [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_lastPath)); });
    m_done->addButton(tr("Dismiss"), [this] { m_done->setText({}); });
    connect(&window.workspace().document(), &Document::opened, this, [this] { m_done->setText({}); });
}

ExportCommands::~ExportCommands() = default;

bool ExportCommands::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::ContextMenu)
        return false;
    const QList<Exportable> exportables = exportablesOf(dynamic_cast<Pane &>(*watched->parent()));
    if (!exportables.isEmpty())
        popUp(exportables, static_cast<QContextMenuEvent *>(event)->globalPos());
    return !exportables.isEmpty();
}

void ExportCommands::offerIn(Pane &pane)
{
    pane.widget()->installEventFilter(this);
    // A table with a context menu of its own keeps the event to itself.
    for (QAbstractItemView *view : pane.findChildren<QAbstractItemView *>()) {
        if (view->contextMenuPolicy() != Qt::ActionsContextMenu)
            continue;
        auto *menu = new QMenu(tr("Export"), &pane);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, &pane] { fill(*menu, exportablesOf(pane)); });
        view->addAction(menu->menuAction());
    }
}

QList<Exportable> ExportCommands::onScreen() const
{
    QList<Exportable> exportables;
    for (Pane *pane : m_window.panes().all())
        exportables += exportablesOf(*pane);
    return exportables;
}

void ExportCommands::fill(QMenu &menu, const QList<Exportable> &exportables)
{
    menu.clear();
    for (const Exportable &exportable : exportables) {
        menu.addSeparator();
        for (const ExportFormat format : exportable.formats) {
            const QString text = tr("Export “%1” as %2…").arg(exportable.title, suffixOf(format).toUpper());
            menu.addAction(Wording::withoutMnemonics(text), this,
                           [this, exportable, format] { exportOne(exportable, format); });
        }
    }
    if (exportables.isEmpty())
        menu.addAction(tr("No chart or table is on screen"))->setEnabled(false);
}

void ExportCommands::popUp(const QList<Exportable> &exportables, QPoint position)
{
    QMenu menu(&m_window);
    fill(menu, exportables);
    menu.setActiveAction(menu.actions().value(1));
    menu.exec(position);
}

/// From a pane of code, it offers what the other panes have.
void ExportCommands::exportFromActivePane()
{
    const QWidget *focused = QApplication::focusWidget();
    QList<Exportable> own = onScreen();
    own.removeIf([focused](const Exportable &each) { return !each.pane->isAncestorOf(focused); });
    if (own.size() == 1 && own.first().formats.size() == 1)
        return exportOne(own.first(), own.first().formats.first());
    const QWidget &near = focused ? *focused : m_window;
    popUp(own.isEmpty() ? onScreen() : own, near.mapToGlobal(near.rect().center()));
}

void ExportCommands::exportOne(const Exportable &exportable, ExportFormat format)
{
    const QString path =
        askForFile(tr("Export “%1”").arg(exportable.title), exportable.pane->objectName(), suffixOf(format));
    if (path.isEmpty())
        return;
    // The suffix that the user typed has the last word.
    const auto typed = std::ranges::find(exportable.formats, QFileInfo(path).suffix().toLower(), suffixOf);
    start([&] {
        const Workspace &workspace = m_window.workspace();
        auto job = std::make_unique<ExportJob>(
            path, QStringList{workspace.document().source().path, m_window.workspaceCommands().path()}
                      + workspace.linkedFiles());
        exportTo(*job, exportable, typed == exportable.formats.end() ? format : *typed, workspace);
        return job;
    });
}

void ExportCommands::exportReport()
{
    const Workspace &workspace = m_window.workspace();
    if (const QString path = askForFile(tr("Export Report"), "report", "html"); !path.isEmpty())
        start([&] {
            report::Contents contents = reportContentsOf(workspace);
            contents.isReceived = m_window.workspaceCommands().isSourceReceived();
            auto job = std::make_unique<ReportJob>(workspace.compiler(), contents, path);
            job->protect({m_window.workspaceCommands().path()});
            return job;
        });
}

QString ExportCommands::askForFile(const QString &caption, const QString &name, const QString &suffix)
{
    const Document &document = m_window.workspace().document();
    const QFileInfo source(document.source().path);
    const QDir folder = !m_lastPath.isEmpty() ? QFileInfo(m_lastPath).absoluteDir()
                        : document.hasFile()  ? source.absoluteDir()
                                              : QDir::current();
    QFileDialog dialog(&m_window, caption, folder.path(),
                       tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(source.completeBaseName() + '-' + name + '.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void ExportCommands::start(const std::function<std::unique_ptr<ExportJob>()> &make)
{
    m_done->setText({});
    m_window.report({});
    try {
        const ExportJob *job = m_jobs.emplace_back(make()).get();
        connect(job, &ExportJob::statusChanged, this, &ExportCommands::showProgress);
        connect(job, &ExportJob::finished, this,
                [this, job](const QString &failure) { finish(job, failure); });
        showProgress();
    } catch (const Rejection &rejection) {
        m_window.report(Wording::inFull(rejection.diagnostic()));
    }
}

void ExportCommands::finish(const ExportJob *job, const QString &failure)
{
    if (failure.isEmpty()) {
        m_lastPath = job->path();
        m_done->setText(tr("Exported to %1.").arg(m_lastPath));
    } else {
        m_window.report(toString({Severity::Error, failure, {job->path()}}));
    }
    const auto own = std::ranges::find(m_jobs, job, &std::unique_ptr<ExportJob>::get);
    (*own)->setParent(this);
    own->release()->deleteLater();
    m_jobs.erase(own);
    showProgress();
}

void ExportCommands::showProgress()
{
    m_progress->setText(m_jobs.empty()
                            ? QString()
                            : tr("Exporting %1. %2")
                                  .arg(QFileInfo(m_jobs.back()->path()).fileName(), m_jobs.back()->status()));
}

} // namespace gcnscope
