#include "views/palette/Commands.h"

#include "core/workspace/ShortNames.h"
#include "core/workspace/Workspace.h"
#include "views/palette/FuzzyMatch.h"
#include "views/pane/MenuText.h"
#include "views/pane/Pane.h"

#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QTextDocument>
#include <QToolButton>
#include <QWidgetAction>

#include <algorithm>

namespace gcnscope {
namespace {

struct Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

void addActions(QList<Command> &commands, const QList<QAction *> &actions, const QStringList &path)
{
    for (QAction *action : actions) {
        const auto *pane = qobject_cast<const Pane *>(action->parent());
        if (action->isSeparator() || !action->isVisible() || action->text().isEmpty()
            || (pane && action == pane->toggleViewAction()))
            continue;
        const QString title = plainMenuText(action->text());
        if (QMenu *menu = action->menu()) {
            // Some menus fill or tick their entries only then.
            emit menu->aboutToShow();
            addActions(commands, menu->actions(), QStringList(path) << title);
            continue;
        }
        const auto run = [alive = QPointer(action)] {
            if (alive)
                alive->trigger();
        };
        commands.append(
            {title, path.join(" › "), run, action->shortcuts(), action->isEnabled(), action->isChecked()});
    }
}

QMenu *menuOf(const QAbstractButton &button)
{
    const auto *tool = qobject_cast<const QToolButton *>(&button);
    if (!tool)
        return nullptr;
    return tool->defaultAction() && !tool->menu() ? tool->defaultAction()->menu() : tool->menu();
}

void addButton(QList<Command> &commands, QAbstractButton &button, const QString &pane)
{
    const QString title =
        button.accessibleName().isEmpty() ? plainMenuText(button.text()) : button.accessibleName();
    QMenu *menu = menuOf(button);
    if (menu) {
        emit menu->aboutToShow();
        // A menu that holds fields can only be opened.
        if (!menu->findChild<QWidgetAction *>())
            return addActions(commands, menu->actions(), {pane});
    }
    const auto run = [alive = QPointer(&button), hasMenu = menu != nullptr] {
        if (alive && hasMenu)
            static_cast<QToolButton &>(*alive).showMenu();
        else if (alive)
            alive->click();
    };
    const bool isExplained =
        !button.toolTip().isEmpty() && button.toolTip() != title && !Qt::mightBeRichText(button.toolTip());
    commands.append({.title = title,
                     .context = isExplained ? pane + " › " + button.toolTip() : pane,
                     .run = run,
                     .isEnabled = button.isEnabled(),
                     .isChecked = button.isChecked()});
}

void addKernels(QList<Command> &commands, Workspace &workspace)
{
    const QList<Kernel> &kernels = workspace.variant().result().kernels;
    const QStringList names = shortNames(kernels);
    const QString kernel = Commands::tr("Kernel");
    const QString function = Commands::tr("Function");
    for (qsizetype index = 0; index < kernels.size(); ++index) {
        const Function &each = kernels[index].function;
        commands.append({names[index], each.isKernel ? kernel : function,
                         [&workspace, symbol = each.name] { workspace.selectKernel(symbol); }});
    }
}

void addGpus(QList<Command> &commands, Workspace &workspace)
{
    // Compiled code offers only the targets that it holds.
    const Unit *unit = workspace.variant().result().unit.get();
    QStringList targets = unit ? unit->availableTargets : QStringList();
    if (targets.isEmpty()) {
        for (const Processor &processor : workspace.catalog().processors)
            targets.prepend(processor.name);
    }
    for (const QString &target : std::as_const(targets)) {
        QStringList context{Commands::tr("GPU")};
        if (const Processor *processor = workspace.catalog().find(target.section(':', 0, 0)))
            context << processor->family << processor->products << processor->codeNames;
        commands.append({target, context.join(" · "), [&workspace, target] { workspace.setTarget(target); }});
    }
}

int scoreOf(const Command &command, const QStringList &words)
{
    int total = 0;
    for (const QString &word : words) {
        const int score =
            std::max(3 * fuzzyScore(word, command.title), 2 * fuzzyScore(word, command.context));
        if (score == 0)
            return 0;
        total += score;
    }
    return total;
}

} // namespace

QString Command::keysText() const
{
    QStringList texts;
    for (const QKeySequence &sequence : keys) {
        // The standard keys also name some that few keyboards have, such as F18 and Open.
        if (sequence[0].key() <= Qt::Key_F12)
            texts << sequence.toString(QKeySequence::NativeText);
    }
    return texts.join("   ");
}

QList<Command> commandsOf(const QMenuBar &menus)
{
    QList<Command> commands;
    addActions(commands, menus.actions(), {});
    return commands;
}

QList<Command> commandsOf(const Pane &pane)
{
    QList<Command> commands;
    for (QWidget *widget : pane.findChildren<QWidget *>()) {
        if (!widget->isVisible())
            continue;
        if (auto *button = qobject_cast<QAbstractButton *>(widget))
            addButton(commands, *button, pane.windowTitle());
        else
            addActions(commands, widget->actions(), {pane.windowTitle()});
    }
    // A button often repeats an action of the context menu.
    QSet<QString> titles;
    commands.removeIf([&titles](const Command &command) {
        const bool isRepeated = command.title.isEmpty() || titles.contains(command.title);
        titles << command.title;
        return isRepeated;
    });
    return commands;
}

QList<Command> commandsOf(const QList<Pane *> &panes)
{
    QList<Command> commands;
    for (Pane *pane : panes)
        commands.append({pane->windowTitle(), Commands::tr("Pane"), [pane] { pane->activate(); }});
    return commands;
}

QList<Command> commandsOf(Workspace &workspace)
{
    QList<Command> commands;
    addKernels(commands, workspace);
    addGpus(commands, workspace);
    return commands;
}

QList<qsizetype> rankCommands(const QList<Command> &commands, const QString &query)
{
    const QStringList words = query.simplified().split(' ', Qt::SkipEmptyParts);
    // Of two that match alike, the shorter leaves less untyped.
    QList<std::tuple<int, qsizetype, qsizetype>> ranks;
    for (qsizetype index = 0; index < commands.size(); ++index) {
        if (words.isEmpty())
            ranks.append({0, 0, index});
        else if (const int score = scoreOf(commands[index], words); score > 0)
            ranks.append({-score, commands[index].title.size(), index});
    }
    std::ranges::sort(ranks);
    QList<qsizetype> indices;
    for (const auto &[score, length, index] : std::as_const(ranks))
        indices << index;
    return indices;
}

} // namespace gcnscope
