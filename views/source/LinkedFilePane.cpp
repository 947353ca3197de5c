#include "views/source/LinkedFilePane.h"

#include "core/workspace/Workspace.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/Wording.h"
#include "views/source/SourceEditor.h"

#include <QDir>
#include <QMenu>
#include <QScrollBar>

namespace gcnscope {

LinkedFilePane::LinkedFilePane(Workspace &workspace, Appearance &appearance, const QString &name,
                               const QString &title)
    : TextPane(workspace, appearance, name, title), m_files(new QMenu(this))
{
    follow(m_file);
    editor().setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    header().setTitleMenu(m_files);
    connect(m_files, &QMenu::aboutToShow, this, &LinkedFilePane::fillMenu);
    connect(&editor(), &SourceEditor::linePicked, this, [this](int line, Move move) {
        this->workspace().selectLine({.otherFile = m_path, .otherLine = line}, move);
    });
}

QVariantMap LinkedFilePane::options() const
{
    // By name, since a workspace moves the files.
    const Kernel *kernel = workspace().kernel();
    QVariantMap options =
        kernel && !m_path.isEmpty()
            ? m_stored.toStore(kernel->function.name, {{"file", QFileInfo(m_path).fileName()}})
            : m_stored.toStore({}, {});
    options.insert(TextPane::options());
    return options;
}

void LinkedFilePane::setOptions(const QVariantMap &options)
{
    TextPane::setOptions(options);
    m_stored.keep(options);
}

void LinkedFilePane::refresh()
{
    const QStringList &files = workspace().linkedFiles();
    if (!files.contains(m_path))
        turnTo(files.value(0));
    if (m_path.isEmpty())
        return showEmpty(tr("No other file"),
                         tr("None of the code comes from another file that can be found."));

    const Kernel *kernel = workspace().kernel();
    if (kernel && std::exchange(m_revealedKernel, kernel->function.name) != kernel->function.name)
        revealFirstUse(*kernel);
    const QString stored =
        kernel ? m_stored.takeFor(kernel->function.name).value("file").toString() : QString();
    for (const QString &file : files) {
        if (QFileInfo(file).fileName() == stored && QFileInfo(m_path).fileName() != stored)
            turnTo(file);
    }
    markLinesOf(m_path);
}

void LinkedFilePane::reveal()
{
    const LinesByFile related = workspace().relatedLines();
    for (const QString &file : workspace().linkedFiles()) {
        if (!related.contains(m_path) && related.contains(file))
            turnTo(file);
    }
    markLinesOf(m_path);
    revealLinesOf(m_path);
}

/// A file opens where the kernel, or else any function, first draws on it, and not on its licence.
void LinkedFilePane::revealFirstUse(const Kernel &kernel)
{
    const QStringList &files = workspace().linkedFiles();
    const LinesByFile related = workspace().relatedLines();
    if (std::ranges::any_of(files, [&](const QString &file) { return related.contains(file); }))
        return;
    const Compilation &result = workspace().variant().result();
    const QStringList &paths = result.unit->files;
    const auto reveals = [&](const Kernel &user) {
        const QList<Origin> &origins = user.function.origins;
        const auto first = std::ranges::find_if(
            origins, [&](const Origin &origin) { return files.contains(paths.value(origin.otherFile)); });
        if (first == origins.end())
            return false;
        turnTo(paths[first->otherFile]);
        editor().revealLine(first->otherLine);
        return true;
    };
    if (reveals(kernel) || editor().verticalScrollBar()->value() > 0)
        return;
    for (const Kernel &other : result.kernels) {
        if (reveals(other))
            return;
    }
}

void LinkedFilePane::fillMenu()
{
    m_files->clear();
    const QDir home = QFileInfo(workspace().document().source().path).absoluteDir();
    for (const QString &file : workspace().linkedFiles()) {
        const QString relative = home.relativeFilePath(file);
        QAction *action = m_files->addAction(
            Wording::withoutMnemonics(relative.size() < file.size() ? relative : file), this, [this, file] {
                turnTo(file);
                requestRefresh();
            });
        action->setCheckable(true);
        action->setChecked(file == m_path);
    }
}

void LinkedFilePane::turnTo(const QString &path)
{
    if (std::exchange(m_path, path) == path)
        return;
    emit pathChanged();
    const QString name = QFileInfo(path).fileName();
    header().setSubtitle(name.isEmpty() ? name : tr("%1, read-only").arg(name), name);
    if (path.isEmpty()) {
        m_file.open(Source());
        return m_revealedKernel.clear();
    }
    try {
        m_file.open(path);
        editor().setPlaceholderText(m_file.source().isText() ? QString() : tr("The file holds no text."));
    } catch (const Rejection &rejection) {
        m_file.open(Source());
        editor().setPlaceholderText(rejection.diagnostic().message);
    }
}

} // namespace gcnscope
