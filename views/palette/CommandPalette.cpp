#include "views/palette/CommandPalette.h"

#include "views/theme/Colors.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace gcnscope {
namespace {

// A library has thousands of kernels, and one more letter finds any of them sooner than scrolling would.
constexpr qsizetype maxListedCommands = 300;

} // namespace

CommandPalette::CommandPalette(QWidget *window)
    : SearchPopup(tr("Find a command, pane, kernel, GPU or example"), tr("Nothing has that name."), window)
{
    list().setColumnCount(3);
    list().header()->setStretchLastSection(false);
    list().header()->setSectionResizeMode(QHeaderView::Stretch);
    list().header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
}

void CommandPalette::open(const QList<Command> &commands)
{
    m_commands = commands;
    const QWidget &window = *parentWidget();
    const int line = fontMetrics().height();
    const QSize size = (QSize(48, 24) * line).boundedTo(window.size());
    openAt({window.mapToGlobal(QPoint((window.width() - size.width()) / 2, 2 * line)), size});
}

QTreeWidgetItem *CommandPalette::fill()
{
    QList<QTreeWidgetItem *> items;
    for (const qsizetype index : rankCommands(m_commands, typed()).mid(0, maxListedCommands)) {
        const Command &command = m_commands.at(index);
        auto *item = new QTreeWidgetItem({command.isChecked ? command.title + "  ✓" : command.title,
                                          command.isEnabled ? command.context : tr("not available now"),
                                          command.keys.value(0).toString(QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, index);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        for (int column = command.isEnabled ? 1 : 0; column < list().columnCount(); ++column)
            item->setForeground(column, colors().mutedText);
        items << item;
    }
    list().addTopLevelItems(items);
    return items.value(0);
}

void CommandPalette::choose(const QTreeWidgetItem &item)
{
    const Command command = m_commands.at(item.data(0, Qt::UserRole).toInt());
    if (!command.isEnabled)
        return;
    hide();
    command.run();
}

} // namespace gcnscope
