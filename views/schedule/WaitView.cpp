#include "views/schedule/WaitView.h"

#include "views/schedule/StallWording.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace gcnscope {
namespace {

/// Where notes line up, in characters, unless the text is longer or the pane narrower.
constexpr int noteColumn = 58;

} // namespace

WaitView::WaitView(Appearance &appearance, QWidget *parent)
    : ListingView(appearance, parent), m_appearance(appearance)
{
    setViewportMargins(WaitArrows::width(), 0, 0, 0);
}

void WaitView::setCode(const Listing &isa, Stalls stalls)
{
    m_stalls = std::move(stalls);
    m_arrows = WaitArrows(isa, m_stalls);
    m_explained = -1;
    setListing(withoutPressure(isa), Grammar::Isa);
}

void WaitView::setExplainedRow(int row)
{
    m_explained = row;
    m_arrows.pick(row, m_stalls);
    viewport()->update();
}

void WaitView::goToStall(Seek seek)
{
    QList<int> rows;
    for (const Wait &wait : m_stalls.waits())
        rows << wait.row;
    for (const Guard &guard : m_stalls.guards())
        rows << guard.row;
    std::ranges::sort(rows);
    if (!rows.isEmpty())
        emit rowPicked(rows[seekAmong(rows, m_explained >= 0 ? m_explained : rowAt(0), seek).index],
                       Move::Step);
}

bool WaitView::event(QEvent *event)
{
    if (event->type() == QEvent::Paint) {
        QPainter painter(this);
        painter.fillRect(margin(), colors().pane);
        // A pinned label hides the row that an arrow there would point at.
        const bool isPinned = rowAt(0) >= 0 && rowRect(rowAt(0)).top() < 0;
        m_arrows.paint(painter, margin().adjusted(0, isPinned ? rowRect(0).height() : 0, 0, 0), rowRect(0));
        return true;
    }
    if (event->type() == QEvent::Wheel
        && margin().contains(static_cast<QWheelEvent *>(event)->position().toPoint())) {
        wheelEvent(static_cast<QWheelEvent *>(event));
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress) {
        const QPoint position = static_cast<QMouseEvent *>(event)->pos();
        if (margin().contains(position) && rowAt(position.y()) >= 0)
            emit rowPicked(rowAt(position.y()), Move::Jump);
    }
    return ListingView::event(event);
}

void WaitView::paintEvent(QPaintEvent *event)
{
    ListingView::paintEvent(event);
    update(margin());

    QPainter painter(viewport());
    QFont font = this->font();
    font.setPointSizeF(m_appearance.codeFont().pointSizeF() * 0.95);
    painter.setFont(font);
    const auto [first, end] = coveringRows();
    const int height = rowRect(0).height();
    for (int y = 0; y < viewport()->height() && rowAt(y) >= 0; y += height) {
        const int row = rowAt(y);
        const QRect rect(0, y, viewport()->width(), height);
        const Line &line = listing().lines[row];
        if (!line.isInstruction())
            continue;
        if (row >= first && row < end && line.instructionClass != InstructionClass::Wait)
            painter.fillRect(rect, translucent(colors().sgpr, 0.13F));
        if (isInShadow(row))
            painter.fillRect(QRectF(spanRect(row, line.opcode).left() - 8, y, 3, height),
                             translucent(colors().peak, 0.7F));
        paintNote(painter, row, rect);
    }
}

void WaitView::keyPressEvent(QKeyEvent *event)
{
    if (event->modifiers() == Qt::NoModifier && (event->key() == Qt::Key_N || event->key() == Qt::Key_P))
        return goToStall(event->key() == Qt::Key_N ? Seek::Next : Seek::Previous);
    ListingView::keyPressEvent(event);
}

QRect WaitView::margin() const
{
    return {0, 0, WaitArrows::width(), viewport()->height()};
}

std::pair<int, int> WaitView::coveringRows() const
{
    if (const MatrixShadow *shadow = m_stalls.shadowAt(m_explained))
        return {shadow->row + 1, shadow->endRow};
    // Only within a block is what lies between two rows sure to run between them.
    std::pair<int, int> nearest{0, 0};
    for (const WaitArrows::Arrow &arrow : m_arrows.picked()) {
        const bool isStraight = m_stalls.waitAt(arrow.from) && arrow.to < arrow.from && !arrow.isDashed
                                && listing().lines[arrow.to].block == listing().lines[arrow.from].block;
        if (isStraight && arrow.to >= nearest.first)
            nearest = {arrow.to + 1, arrow.from};
    }
    return nearest;
}

void WaitView::paintNote(QPainter &painter, int row, const QRect &rect) const
{
    const QString note = StallWording(listing(), m_stalls).note(row);
    if (note.isEmpty())
        return;
    const int length = listing().lines[row].compactLength;
    const QRectF text = spanRect(row, {0, length});
    const qreal character = text.width() / std::max(length, 1);
    const qreal fitting = rect.right() - painter.fontMetrics().horizontalAdvance(note) - character;
    const qreal left =
        std::max(text.right() + 2 * character, std::min(text.left() + noteColumn * character, fitting));
    const QRectF room(left, rect.top(), rect.right() - left, rect.height());
    painter.setPen(row == m_explained ? colors().text : colors().mutedText);
    // A note ends in its numbers.
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(note, Qt::ElideLeft, int(room.width())));
}

bool WaitView::isInShadow(int row) const
{
    const QList<MatrixShadow> &shadows = m_stalls.shadows();
    const auto next = std::ranges::lower_bound(shadows, row, {}, &MatrixShadow::row);
    return next != shadows.begin() && row < std::prev(next)->endRow
           && listing().lines[row].instructionClass != InstructionClass::Wait;
}

} // namespace gcnscope
