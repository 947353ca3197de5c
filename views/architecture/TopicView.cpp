#include "views/architecture/TopicView.h"

#include "views/architecture/TopicModel.h"
#include "views/theme/Appearance.h"
#include "views/theme/Colors.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace gcnscope {
namespace {

constexpr int padding = 7;
constexpr int rowPadding = 3;

QFont bold(QFont font)
{
    font.setWeight(QFont::DemiBold);
    return font;
}

QColor tintOf(Tone tone)
{
    switch (tone) {
    case Tone::Native:
        return translucent(colors().vgpr, 0.13F);
    case Tone::Better:
        return translucent(colors().sgpr, 0.3F);
    case Tone::Indirect:
        return translucent(colors().peak, 0.2F);
    case Tone::Costly:
        return translucent(colors().agpr, 0.2F);
    default:
        return Qt::transparent;
    }
}

QColor inkOf(Tone tone)
{
    if (tone == Tone::Absent || tone == Tone::Pending)
        return colors().mutedText;
    return tone == Tone::Failed ? colors().error : colors().text;
}

void drawGrid(QPainter &painter, const QRect &rect)
{
    painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, colors().grid);
    painter.fillRect(rect.right(), rect.top(), 1, rect.height(), colors().grid);
}

class CellDelegate : public QStyledItemDelegate
{
public:
    explicit CellDelegate(TopicView &view) : QStyledItemDelegate(&view), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Row &row = m_view.table().row(index.row());
        if (row.key.isEmpty()) {
            painter->fillRect(option.rect, colors().header);
            return;
        }
        const Cell &cell = row.cells[index.column()];
        painter->save();
        painter->fillRect(option.rect, tintOf(cell.tone));
        drawGrid(*painter, option.rect);
        if (index == m_view.currentIndex()) {
            painter->setPen(QPen(m_view.hasFocus() ? colors().accent : colors().mutedText, 2, Qt::SolidLine,
                                 Qt::SquareCap, Qt::MiterJoin));
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        }
        painter->setPen(inkOf(cell.tone));
        painter->setFont(row.holdsCode ? m_view.codeFont() : option.font);
        painter->drawText(option.rect.adjusted(padding, rowPadding, 0, -rowPadding),
                          row.holdsCode ? Qt::AlignLeft | Qt::AlignTop : Qt::AlignLeft | Qt::AlignVCenter,
                          cell.text);
        painter->restore();
    }

private:
    TopicView &m_view;
};

class RowTitles : public QHeaderView
{
public:
    explicit RowTitles(TopicView &view) : QHeaderView(Qt::Vertical), m_view(view) {}

    /// The view sets its width. The base class would measure 200 titles whenever a column changes.
    QSize sizeHint() const override { return {minimumWidth(), 0}; }

protected:
    void paintSection(QPainter *painter, const QRect &rect, int section) const override
    {
        const Row &row = m_view.table().row(section);
        const bool isHeading = row.key.isEmpty();
        const bool isCurrent = section == m_view.currentIndex().row();
        painter->fillRect(rect, isHeading ? colors().header : isCurrent ? colors().related : colors().pane);
        if (!isHeading)
            drawGrid(*painter, rect);

        QRect room = rect.adjusted(padding + 3, 0, -padding, 0);
        room.setHeight(defaultSectionSize());
        painter->setFont(isHeading ? bold(m_view.font()) : row.isCode ? m_view.codeFont() : m_view.font());
        const int marksWidth =
            row.marks.isEmpty() ? 0 : m_view.fontMetrics().horizontalAdvance(row.marks) + padding;
        painter->setPen(colors().text);
        painter->drawText(
            room, Qt::AlignVCenter,
            painter->fontMetrics().elidedText(row.title, Qt::ElideRight, room.width() - marksWidth));
        painter->setFont(m_view.font());
        painter->setPen(colors().mutedText);
        painter->drawText(room, Qt::AlignVCenter | Qt::AlignRight, row.marks);
    }

private:
    TopicView &m_view;
};

class GpuTitles : public QHeaderView
{
public:
    explicit GpuTitles(TopicView &view) : QHeaderView(Qt::Horizontal), m_view(view) {}

protected:
    void paintSection(QPainter *painter, const QRect &rect, int section) const override
    {
        const bool isOwn = m_view.table().columns()[section].processor.name == m_view.ownGpu();
        painter->fillRect(rect, section == m_view.currentIndex().column() ? colors().related : colors().pane);
        painter->fillRect(rect.left(), rect.bottom() - (isOwn ? 2 : 0), rect.width(), 3,
                          isOwn ? colors().accent : colors().border);
        const QString title = model()->headerData(section, Qt::Horizontal).toString();
        const QRect room = rect.adjusted(padding, rowPadding, 0, -rowPadding - 2);
        painter->setFont(bold(m_view.font()));
        painter->setPen(isOwn ? colors().accent : colors().text);
        painter->drawText(room, Qt::AlignTop, title.section('\n', 0, 0));
        painter->setFont(m_view.font());
        painter->setPen(colors().mutedText);
        painter->drawText(room, Qt::AlignBottom, title.section('\n', 1));
    }

private:
    TopicView &m_view;
};

} // namespace

TopicView::TopicView(TopicModel &model, const Appearance &appearance)
    : m_model(model), m_appearance(appearance)
{
    setVerticalHeader(new RowTitles(*this));
    setHorizontalHeader(new GpuTitles(*this));
    setModel(&model);
    setItemDelegate(new CellDelegate(*this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    // The corner's button would select everything.
    findChild<QAbstractButton *>()->setFixedSize(0, 0);
    for (QHeaderView *titles : {verticalHeader(), horizontalHeader()}) {
        titles->setSectionResizeMode(QHeaderView::Fixed);
        titles->setMinimumSectionSize(1);
        titles->setSectionsClickable(true);
        titles->viewport()->setBackgroundRole(QPalette::Base);
        connect(selectionModel(), &QItemSelectionModel::currentChanged, titles->viewport(),
                qOverload<>(&QWidget::update));
    }
    connect(verticalHeader(), &QHeaderView::sectionPressed, this,
            [this](int row) { setCurrentIndex(m_model.index(row, std::max(currentIndex().column(), 0))); });
    connect(horizontalHeader(), &QHeaderView::sectionPressed, this,
            [this](int column) { setCurrentIndex(currentIndex().siblingAtColumn(column)); });
    connect(this, &QTableView::doubleClicked, this, &TopicView::cellOpened);
    connect(&appearance, &Appearance::changed, this, &TopicView::measure);
}

QFont TopicView::codeFont() const
{
    return m_appearance.codeFont();
}

void TopicView::setOwnGpu(const QString &gpu)
{
    if (std::exchange(m_ownGpu, gpu) != gpu)
        horizontalHeader()->viewport()->update();
}

void TopicView::measure()
{
    const QFontMetrics plain = fontMetrics();
    const QFontMetrics code(codeFont());
    const QFontMetrics heading(bold(font()));
    horizontalHeader()->setFixedHeight(2 * plain.height() + 2 * rowPadding + 2);
    const int lineHeight = std::max(plain.height(), code.height()) + 2 * rowPadding;
    verticalHeader()->setDefaultSectionSize(lineHeight);

    m_widths.clear();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const QString title = m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        m_widths << heading.size(0, title).width() + 2 * padding;
    }
    // Thousands of rows have a few dozen texts between them.
    std::array<QHash<QString, QSize>, 2> sizes;
    const int codeCharacter = code.horizontalAdvance('0');
    m_titleWidth = 0;
    for (int index = 0; index < m_model.rowCount(); ++index) {
        const Row &row = m_model.row(index);
        m_titleWidth =
            std::max(m_titleWidth, row.isCode ? int(row.title.size() + row.marks.size() + 1) * codeCharacter
                                              : heading.horizontalAdvance(row.title + row.marks));
        int height = lineHeight;
        for (int column = 0; column < row.cells.size(); ++column) {
            QSize &size = sizes[row.holdsCode][row.cells[column].text];
            if (!size.isValid())
                size = (row.holdsCode ? code : plain).size(0, row.cells[column].text);
            m_widths[column] = std::max(m_widths[column], size.width() + 2 * padding);
            height = std::max(height, size.height() + 2 * rowPadding);
        }
        if (rowHeight(index) != height)
            setRowHeight(index, height);
    }
    shareOutWidth();
}

void TopicView::shareOutWidth()
{
    const int character = fontMetrics().averageCharWidth();
    const int needed = std::reduce(m_widths.begin(), m_widths.end());
    const int room = maximumViewportSize().width() + verticalHeader()->width()
                     - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    // Long titles give way to the columns, up to a point.
    const int titles = std::min(m_titleWidth + 3 * padding, std::max(room - needed, character * 38));
    verticalHeader()->setFixedWidth(titles);
    const int spare =
        std::clamp((room - titles - needed) / std::max(int(m_widths.size()), 1), 0, character * 12);
    for (int column = 0; column < std::min(int(m_widths.size()), m_model.columnCount()); ++column)
        setColumnWidth(column, m_widths[column] + spare);
    updateGeometries();
}

bool TopicView::event(QEvent *event)
{
    // Otherwise the Edit menu takes the key, for the pane of code that last had the focus.
    if (event->type() == QEvent::ShortcutOverride
        && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Copy)) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void TopicView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        QGuiApplication::clipboard()->setText(currentIndex().data().toString());
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit cellOpened();
    else
        QTableView::keyPressEvent(event);
}

void TopicView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    // Later, because the titles' width is part of the geometry that is being set.
    QMetaObject::invokeMethod(this, &TopicView::shareOutWidth, Qt::QueuedConnection);
}

} // namespace gcnscope
