#pragma once

#include "views/pane/Pane.h"

class QLineEdit;
class QSortFilterProxyModel;

namespace gcnscope {

class KernelsModel;
class TableView;

/// A sortable table of every function in the file. Its current row is the selected kernel.
class KernelsPane : public Pane
{
    Q_OBJECT

public:
    explicit KernelsPane(Workspace &workspace);

    QVariantMap options() const override;
    void setOptions(const QVariantMap &options) override;

protected:
    void refresh() override;
    void reveal() override;

private:
    void addFilter();
    void limitNames();
    QString summary() const;
    void selectKernelAt(const QModelIndex &index);

    KernelsModel *m_model;
    QSortFilterProxyModel *m_sorted;
    TableView *m_table;
    QLineEdit *m_filter;
    bool m_isRefreshing = false;
};

} // namespace gcnscope
