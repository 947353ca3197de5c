#pragma once

#include "core/workspace/Selection.h"
#include "views/pane/TableView.h"
#include "views/theme/Colors.h"

namespace gcnscope {

class Appearance;
class OutlineModel;

struct OutlineColumn {
    enum class Kind : quint8 { Text, Code, Number, Bar };

    QString title{};
    Kind kind = Kind::Text;
    int characters = 0; ///< Its width. The last one takes what is left.
};

struct OutlineRow {
    QStringList cells{};
    QString toolTip{}; ///< Plain text.
    double share = 0; ///< How much of a Bar column it fills.
    bool isMuted = false;
    bool isHeading = false;
    QList<OutlineRow> children{};
};

/// Groups that open to show their rows. It reports what the user picks, and marks what it is told to.
class OutlineView : public TableView
{
    Q_OBJECT

public:
    /// A row of a group, or the group itself for a `child` of -1.
    struct Place {
        int group = 0;
        int child = -1;

        bool operator==(const Place &) const = default;
    };

    explicit OutlineView(Appearance &appearance, QWidget *parent = nullptr);

    void setColumns(const QList<OutlineColumn> &columns, QColor Colors::*barColor = &Colors::vgpr);
    /// A group with the same first cell as an open one stays open.
    void setGroups(const QList<OutlineRow> &groups);
    const QList<Place> &marked() const { return m_marked; }
    void setMarked(const QList<Place> &places);
    void revealMarked();

signals:
    void picked(gcnscope::OutlineView::Place place, int column, gcnscope::Move move);

protected:
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                 const QModelIndex &index) const override;
    void changeEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    static Place placeOf(const QModelIndex &index);
    void sizeColumns();

    OutlineModel *m_model;
    QList<int> m_characters; ///< The width of each column.
    QList<Place> m_marked;
};

} // namespace gcnscope
