#include "views/gutter/Gutter.h"

#include "views/gutter/MixPainting.h"
#include "views/gutter/NoteWording.h"
#include "views/theme/Colors.h"

#include <QGuiApplication>
#include <QPainter>
#include <QtMath>

#include <cmath>

namespace gcnscope {
namespace {

// In characters of the code's font.
constexpr qreal barWidth = 3.5;
constexpr qreal barGap = 0.5;
constexpr qreal letterWidth = 1.8;
constexpr qreal dotWidth = 1.0;

constexpr qreal smallScale = 0.85;

qreal characterWidthOf(const QFont &font)
{
    return QFontMetricsF(font).horizontalAdvance('0');
}

} // namespace

Gutter::Gutter(Kernel kernel, const LineNotes &notes, NoteKinds columns)
    : m_kernel(std::move(kernel)), m_notes(notes), m_columns(columns)
{
    for (const LineNote &note : notes)
        m_mostCost = std::max(m_mostCost, note.cost.total());
}

QString Gutter::toolTipAt(int line) const
{
    return NoteWording::html(m_kernel, noteAt(line));
}

bool Gutter::looksLike(const Gutter &other) const
{
    return (m_notes.isSharedWith(other.m_notes) || (m_notes.isEmpty() && other.m_notes.isEmpty()))
           && m_columns == other.m_columns && m_chain == other.m_chain;
}

int Gutter::width(const QFont &font) const
{
    const qreal character = characterWidthOf(font);
    return costWidth(character) + (m_columns.explanations ? qCeil((letterWidth + dotWidth) * character) : 0);
}

void Gutter::drawColumns(QPainter &painter, const QFont &font, int line, const QRect &rect) const
{
    const auto note = m_notes.constFind(line);
    if (note == m_notes.constEnd())
        return;
    const qreal character = characterWidthOf(font);
    QFont small = font;
    small.setPointSizeF(font.pointSizeF() * smallScale);
    painter.save();
    painter.setFont(small);
    if (m_columns.cost && note->cost.total() > 0)
        drawCost(painter, note->cost, QRectF(rect.topLeft(), QSizeF(costWidth(character), rect.height())),
                 character);

    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF letter(rect.left() + costWidth(character), rect.top(), letterWidth * character,
                        rect.height());
    if (m_columns.explanations && note->subject != OriginId::None)
        drawDivergence(painter, *note, m_chain.contains(line), letter);
    if (m_columns.explanations && !note->remarks.isEmpty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors().mutedText);
        painter.drawEllipse(QPointF(letter.right() + dotWidth * character / 2, letter.center().y()), 2, 2);
    }
    painter.restore();
}

void Gutter::drawTrailer(QPainter &painter, const QFont &font, int line, const QRect &rect) const
{
    const auto note = m_notes.constFind(line);
    const QString text = note == m_notes.constEnd() ? QString() : NoteWording::trailer(*note);
    const qreal character = characterWidthOf(font);
    QRectF room = QRectF(rect).adjusted(2 * character, 0, -character / 2, 0);
    if (text.isEmpty() || room.width() < 8 * character)
        return;

    painter.save();
    if (const std::optional<Mix> mix = note->loops.value(0); mix && note->loops.size() == 1) {
        drawMixBar(painter, QRectF(room.left(), room.top() + 4, barWidth * character, room.height() - 8),
                   *mix);
        room.setLeft(room.left() + (barWidth + 0.8) * character);
    }
    QFont prose = QGuiApplication::font();
    prose.setPointSizeF(font.pointSizeF() * 0.92);
    painter.setFont(prose);
    painter.setPen(note->loops.isEmpty() ? colors().faintText : colors().mutedText);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, int(room.width())));
    painter.restore();
}

int Gutter::costWidth(qreal character) const
{
    const qsizetype digits = std::max<qsizetype>(QString::number(m_mostCost).size(), 2);
    return m_columns.cost ? qCeil((1 + smallScale * qreal(digits) + barGap + barWidth) * character) : 0;
}

void Gutter::drawCost(QPainter &painter, const Mix &cost, const QRectF &rect, qreal character) const
{
    const qreal barLeft = rect.right() - barWidth * character;
    painter.setPen(colors().mutedText);
    painter.drawText(QRectF(rect.topLeft(), QPointF(barLeft - barGap * character, rect.bottom())),
                     Qt::AlignRight | Qt::AlignVCenter, QString::number(cost.total()));
    // By the square root, so that one costly line leaves the colours of the others legible.
    const qreal length = std::max(barWidth * character * std::sqrt(qreal(cost.total()) / m_mostCost), 3.0);
    drawMixBar(painter, QRectF(barLeft, rect.top() + 4, length, rect.height() - 8), cost);
}

void Gutter::drawDivergence(QPainter &painter, const LineNote &note, bool isInChain, const QRectF &rect) const
{
    const QRectF box = rect.adjusted(2, 1.5, -1, -1.5);
    if (isInChain) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(divergentColor());
        painter.drawRoundedRect(box, 3, 3);
    }
    painter.setPen(isInChain ? colors().pane : note.isDivergent ? divergentColor() : colors().sgpr);
    painter.drawText(box, Qt::AlignCenter,
                     note.isDivergent ? NoteWording::tr("D", "one letter for divergent")
                                      : NoteWording::tr("U", "one letter for uniform"));
}

} // namespace gcnscope
