#pragma once

#include "views/plot/Chart.h"
#include "views/theme/Colors.h"

#include <QWidget>

namespace gcnscope {

/// Names the curves of a plot, each in its colour, in one row.
class Legend : public QWidget, public Chart
{
    Q_OBJECT

public:
    struct Entry {
        QString name{};
        QColor Colors::*color = nullptr;
    };

    using QWidget::QWidget;

    void setEntries(const QList<Entry> &entries);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int widthOf(const Entry &entry) const;

    QList<Entry> m_entries;
};

} // namespace gcnscope
