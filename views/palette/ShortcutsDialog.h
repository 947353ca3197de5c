#pragma once

#include "views/palette/Commands.h"

#include <QDialog>

class QTreeWidget;

namespace gcnscope {

/// Lists the keys of the menus' commands, and those that work inside the panes.
class ShortcutsDialog : public QDialog
{
    Q_OBJECT

public:
    ShortcutsDialog(const QList<Command> &commands, QWidget *parent);

private:
    void addPaneKeys();
    void addRow(const QString &group, const QString &action, const QString &keys);

    QTreeWidget *m_list;
};

} // namespace gcnscope
