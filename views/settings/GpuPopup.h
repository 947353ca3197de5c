#pragma once

#include "core/model/Target.h"
#include "views/pane/SearchPopup.h"

namespace gcnscope {

/// Lists the GPUs by generation, newest first, and narrows the list as the user types any of a GPU's names.
class GpuPopup : public SearchPopup
{
    Q_OBJECT

public:
    explicit GpuPopup(QWidget *parent);

    /// Opens below its parent, on the processor called `current`.
    void open(const Catalog &catalog, const QString &current);

signals:
    /// A processor's name, or a target ID as it was typed.
    void chosen(const QString &target);

protected:
    QTreeWidgetItem *fill() override;
    void choose(const QTreeWidgetItem &item) override;

private:
    Catalog m_catalog;
    QString m_current;
};

} // namespace gcnscope
