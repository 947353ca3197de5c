#include "views/palette/ShortcutsDialog.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace gcnscope {

ShortcutsDialog::ShortcutsDialog(const QList<Command> &commands, QWidget *parent)
    : QDialog(parent), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    m_list->setAccessibleName(windowTitle());
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setColumnCount(2);
    m_list->setAllColumnsShowFocus(true);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    m_list->setIndentation(12);
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    for (const Command &command : commands) {
        if (!command.keys.isEmpty())
            addRow(command.context, command.title, command.keysText());
    }
    addPaneKeys();
    m_list->expandAll();

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
    resize((QSize(42, 44) * fontMetrics().height()).boundedTo(parent->size() * 0.9));
}

void ShortcutsDialog::addPaneKeys()
{
    QString group;
    const auto add = [&](const QString &action, const QList<QKeySequence> &keys) {
        addRow(group, action, Command{.keys = keys}.keysText());
    };
    group = tr("Anywhere");
    add(tr("Next or previous control"), {Qt::Key_Tab, Qt::SHIFT | Qt::Key_Tab});
    add(tr("Press a button or open its menu"), {Qt::Key_Space});
    add(tr("Leave the editor, where Tab indents"), {QKeySequence(Qt::Key_Escape, Qt::Key_Tab)});
    group = tr("In a listing");
    add(tr("Move, and with Shift select"), {Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End});
    add(tr("Select all"), {QKeySequence::SelectAll});
    add(tr("Step through the operands"), {Qt::Key_Left, Qt::Key_Right});
    add(tr("Follow a branch"), {Qt::Key_Return});
    add(tr("Stop marking the register"), {Qt::Key_Escape});
    group = tr("In a chart");
    add(tr("Move"), {Qt::Key_Left, Qt::Key_Right});
    add(tr("Zoom the register pressure"), {Qt::Key_Up, Qt::Key_Down});
    add(tr("Show all"), {Qt::Key_Escape});
    group = tr("In a graph");
    add(tr("Move"), {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right});
    add(tr("Zoom"), {Qt::Key_Plus, Qt::Key_Minus});
    add(tr("Show all"), {Qt::Key_0});
}

void ShortcutsDialog::addRow(const QString &group, const QString &action, const QString &keys)
{
    QTreeWidgetItem *heading = m_list->findItems(group, Qt::MatchExactly).value(0);
    if (!heading) {
        heading = new QTreeWidgetItem(m_list, {group});
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        heading->setFont(0, bold);
    }
    heading->addChild(new QTreeWidgetItem({action, keys}));
}

} // namespace gcnscope
