#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>

class QMenuBar;

namespace gcnscope {

class Pane;
class Workspace;

/// Something that the user can ask for by name. Its texts are plain.
struct Command {
    QString title{};
    QString context{}; ///< What kind of thing it is or where it lies, as in "View › Theme".
    std::function<void()> run{};
    QList<QKeySequence> keys{};
    bool isEnabled = true;
    bool isChecked = false;

    /// All of its keys, as the platform writes them.
    QString keysText() const;
};

/// Every entry of every menu, but for those that only show or hide a pane.
QList<Command> commandsOf(const QMenuBar &menus);
/// What a pane's buttons and menus offer.
QList<Command> commandsOf(const Pane &pane);
/// One to show each pane.
QList<Command> commandsOf(const QList<Pane *> &panes);
/// One to choose each kernel, and each GPU.
QList<Command> commandsOf(Workspace &workspace);

/// The indices of those in which each word of `query` is found, best first. With no word, that is all.
QList<qsizetype> rankCommands(const QList<Command> &commands, const QString &query);

} // namespace gcnscope
