#pragma once

#include "views/palette/Commands.h"
#include "views/pane/SearchPopup.h"

namespace gcnscope {

/// Finds a command by a few of its letters, and runs it.
class CommandPalette : public SearchPopup
{
    Q_OBJECT

public:
    explicit CommandPalette(QWidget *window);

    /// Opens at the top of its window.
    void open(const QList<Command> &commands);

protected:
    QTreeWidgetItem *fill() override;
    void choose(const QTreeWidgetItem &item) override;

private:
    QList<Command> m_commands;
};

} // namespace gcnscope
