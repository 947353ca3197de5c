#include "views/outline/OutlineView.h"

#include "views/pane/Wording.h"
#include "views/theme/Appearance.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace gcnscope {

using Kind = OutlineColumn::Kind;

/// The internal id of a child's index is its group's row plus one.
class OutlineModel : public QAbstractItemModel
{
public:
    OutlineModel(const Appearance &appearance, QObject *parent)
        : QAbstractItemModel(parent), m_appearance(appearance)
    {}

    const QList<OutlineColumn> &columns() const { return m_columns; }
    const QList<OutlineRow> &groups() const { return m_groups; }
    void set(const QList<OutlineColumn> &columns, const QList<OutlineRow> &groups)
    {
        beginResetModel();
        m_columns = columns;
        m_groups = groups;
        endResetModel();
    }

    const OutlineRow &rowAt(const QModelIndex &index) const
    {
        return (index.internalId() ? m_groups[int(index.internalId()) - 1].children : m_groups)[index.row()];
    }

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override
    {
        return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1)
                                             : QModelIndex();
    }

    QModelIndex parent(const QModelIndex &child) const override
    {
        return child.internalId() ? createIndex(int(child.internalId()) - 1, 0) : QModelIndex();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.column() > 0 ? 0 : int((parent.isValid() ? rowAt(parent).children : m_groups).size());
    }

    int columnCount(const QModelIndex &) const override { return int(m_columns.size()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const OutlineRow &row = rowAt(index);
        const Kind kind = m_columns[index.column()].kind;
        if (role == Qt::DisplayRole)
            return row.cells.value(index.column());
        if (role == Qt::ToolTipRole)
            return Wording::toolTip(row.toolTip);
        if (role == Qt::FontRole && kind == Kind::Code)
            return m_appearance.codeFont();
        if (role == Qt::FontRole && row.isHeading) {
            QFont font;
            font.setWeight(QFont::DemiBold);
            return font;
        }
        if (role == Qt::ForegroundRole && row.isMuted)
            return colors().mutedText;
        return role == Qt::TextAlignmentRole ? alignmentOf(kind) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical)
            return {};
        if (role == Qt::DisplayRole)
            return m_columns.value(section).title;
        return role == Qt::TextAlignmentRole ? alignmentOf(m_columns.value(section).kind) : QVariant();
    }

    QColor Colors::*barColor = &Colors::vgpr;

private:
    static QVariant alignmentOf(Kind kind)
    {
        return int(Qt::AlignVCenter | (kind == Kind::Number ? Qt::AlignRight : Qt::AlignLeft));
    }

    const Appearance &m_appearance;
    QList<OutlineColumn> m_columns;
    QList<OutlineRow> m_groups;
};

namespace {

/// Draws a Bar cell as its number and then its bar.
class BarDelegate : public QStyledItemDelegate
{
public:
    BarDelegate(const OutlineModel &model, QObject *parent) : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem plain = option;
        plain.state &= ~QStyle::State_HasFocus;
        if (m_model.columns()[index.column()].kind != Kind::Bar)
            return QStyledItemDelegate::paint(painter, plain, index);

        constexpr int gap = 7;
        const OutlineRow &row = m_model.rowAt(index);
        QRect number = option.rect;
        number.setWidth(gap + option.fontMetrics.horizontalAdvance("000"));
        painter->setFont(option.font);
        painter->setPen(row.isMuted ? colors().mutedText : colors().text);
        painter->drawText(number, Qt::AlignRight | Qt::AlignVCenter, index.data().toString());
        QRect bar = option.rect.adjusted(number.width() + gap, 5, -gap, -5);
        bar.setWidth(std::max(qRound(bar.width() * row.share), row.share > 0 ? 1 : 0));
        painter->fillRect(bar, translucent(row.isMuted ? colors().faintText : colors().*m_model.barColor,
                                           index.parent().isValid() ? 0.45F : 0.85F));
    }

private:
    const OutlineModel &m_model;
};

} // namespace

OutlineView::OutlineView(Appearance &appearance, QWidget *parent)
    : TableView(parent), m_model(new OutlineModel(appearance, this))
{
    setModel(m_model);
    setItemDelegate(new BarDelegate(*m_model, this));
    setRootIsDecorated(true);
    setAllColumnsShowFocus(false);
    setIndentation(fontMetrics().height());
    setSelectionMode(NoSelection);
    header()->setSectionsMovable(false);
    connect(&appearance, &Appearance::changed, this, &QAbstractItemView::doItemsLayout);
}

void OutlineView::setColumns(const QList<OutlineColumn> &columns, QColor Colors::*barColor)
{
    m_model->barColor = barColor;
    m_model->set(columns, {});
    m_characters.clear();
    for (const OutlineColumn &column : columns)
        m_characters << column.characters;
    sizeColumns();
}

void OutlineView::sizeColumns()
{
    for (int column = 0; column < m_characters.size(); ++column)
        setColumnWidth(column, std::max(fontMetrics().horizontalAdvance('0') * m_characters[column],
                                        header()->sectionSizeHint(column)));
}

void OutlineView::changeEvent(QEvent *event)
{
    TableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        sizeColumns();
}

void OutlineView::setGroups(const QList<OutlineRow> &groups)
{
    QStringList open;
    for (int group = 0; group < m_model->groups().size(); ++group) {
        if (isExpanded(m_model->index(group, 0)))
            open << m_model->groups()[group].cells.first();
    }
    m_marked.clear();
    m_model->set(m_model->columns(), groups);
    for (int group = 0; group < groups.size(); ++group) {
        if (open.contains(groups[group].cells.first()))
            expand(m_model->index(group, 0));
    }
}

void OutlineView::setMarked(const QList<Place> &places)
{
    m_marked = places;
    viewport()->update();
}

void OutlineView::revealMarked()
{
    if (m_marked.isEmpty() || (currentIndex().isValid() && m_marked.contains(placeOf(currentIndex()))))
        return;
    const auto child = std::ranges::find_if(m_marked, [](Place place) { return place.child >= 0; });
    const QModelIndex group = m_model->index(m_marked.first().group, 0);
    const bool showsChild = child != m_marked.end() && child->group == group.row() && isExpanded(group);
    scrollTo(showsChild ? m_model->index(child->child, 0, group) : group);
}

void OutlineView::drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const
{
    const QRect rect(0, option.rect.top(), viewport()->width(), option.rect.height());
    const bool isMarked = m_marked.contains(placeOf(index));
    if (hasFocus() && currentIndex().isValid() && placeOf(currentIndex()) == placeOf(index))
        painter->fillRect(rect, colors().picked);
    else if (isMarked)
        painter->fillRect(rect, colors().related);
    if (isMarked)
        painter->fillRect(0, rect.top(), 3, rect.height(), colors().accent);
    TableView::drawRow(painter, option, index);
}

void OutlineView::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex cell = indexAt(event->pos());
    // The arrow before a group only opens it.
    const bool isOnCell = cell.isValid() && visualRect(cell).contains(event->pos());
    TableView::mousePressEvent(event);
    viewport()->update();
    if (isOnCell && event->button() == Qt::LeftButton)
        emit picked(placeOf(cell), cell.column(), Move::Jump);
}

void OutlineView::keyPressEvent(QKeyEvent *event)
{
    const QModelIndex before = currentIndex();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    TableView::keyPressEvent(event);
    viewport()->update();
    if (currentIndex().isValid() && (isEnter || currentIndex() != before))
        emit picked(placeOf(currentIndex()), 0, isEnter ? Move::Jump : Move::Step);
}

OutlineView::Place OutlineView::placeOf(const QModelIndex &index)
{
    return index.parent().isValid() ? Place{index.parent().row(), index.row()} : Place{index.row()};
}

} // namespace gcnscope
