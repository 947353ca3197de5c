#include "views/diff/DiffPainter.h"

#include "views/theme/Colors.h"

#include <QPainterPath>
#include <QWidget>

#include <algorithm>

namespace gcnscope {
namespace {

constexpr int edgeWidth = 3;

bool has(const QList<int> &lines, int line)
{
    return std::ranges::binary_search(lines, line);
}

} // namespace

DiffPainter::DiffPainter(QWidget *viewport, const DiffLayout &layout, const DiffMarks &marks, int topRow,
                         int scrollX)
    : m_painter(viewport),
      m_layout(layout),
      m_marks(marks),
      m_colors(colors()),
      m_bounds(viewport->rect()),
      m_topRow(topRow),
      m_scrollX(scrollX)
{
    const int left = DiffLayout::partOf(m_bounds, DiffSide::Before).right() + 1;
    m_painter.fillRect(left, 0, DiffLayout::middleWidth, m_bounds.height(), m_colors.header);
}

void DiffPainter::drawRow(int row)
{
    const DiffRow &diffRow = m_layout.diff().rows()[row];
    const PassDiff::Marks changes = m_layout.diff().marks(diffRow);
    for (const DiffSide side : bothSides) {
        const QRect rect = DiffLayout::partOf(rowRect(row), side);
        const int line = m_layout.lineAt(row, side);
        if (line < 0) {
            m_painter.fillRect(rect, translucent(m_colors.text, 0.025F));
            continue;
        }
        drawBackground(diffRow, side, line, rect);
        drawGutter(diffRow, side, line, rect);
        drawText(side, line, side == DiffSide::Before ? changes.before : changes.after, rect);
    }
}

void DiffPainter::drawMove(int row)
{
    const DiffRow &move = m_layout.diff().rows()[row];
    const QRect from = rowRect(m_layout.rowOf(move.before, DiffSide::Before));
    const QRect to = rowRect(m_layout.rowOf(move.after, DiffSide::After));
    if (move.kind == DiffRow::Kind::MovedHere && from.intersects(m_bounds))
        return; // It is drawn from its other end.

    const auto heightOf = [this](const QRect &rect) {
        return std::clamp(QRectF(rect).center().y(), -1.0 * m_bounds.height(), 2.0 * m_bounds.height());
    };
    const QPointF start(DiffLayout::partOf(from, DiffSide::Before).right() + 1, heightOf(from));
    const QPointF end(DiffLayout::partOf(to, DiffSide::After).left(), heightOf(to));
    QPainterPath path(start);
    path.cubicTo({end.x(), start.y()}, {start.x(), end.y()}, end);
    const bool isPicked = has(m_marks.of(DiffSide::After).picked, move.after);
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.strokePath(path,
                         isPicked ? QPen(m_colors.accent, 2) : QPen(translucent(m_colors.peak, 0.55F), 1));
    m_painter.restore();
}

QRect DiffPainter::rowRect(int row) const
{
    return {0, (row - m_topRow) * m_layout.rowHeight(), m_bounds.width(), m_layout.rowHeight()};
}

QColor DiffPainter::colorOf(DiffRow::Kind kind, DiffSide side) const
{
    if (DiffRow{kind}.isMove())
        return m_colors.peak;
    return side == DiffSide::Before ? m_colors.error : m_colors.sgpr;
}

void DiffPainter::drawBackground(const DiffRow &row, DiffSide side, int line, const QRect &rect)
{
    const DiffMarks::Lines &marked = m_marks.of(side);
    const bool isPicked = has(marked.picked, line);
    const bool isRelated = isPicked || has(marked.related, line);
    if (isPicked) {
        m_painter.fillRect(rect, m_colors.picked);
    } else if (row.kind != DiffRow::Kind::Same) {
        // When all of the code is translated, a tint on every line would say nothing.
        const bool isFaint = row.kind == DiffRow::Kind::Changed || row.isMove();
        if (!m_layout.diff().isTranslation())
            m_painter.fillRect(rect, translucent(colorOf(row.kind, side), isFaint ? 0.07F : 0.15F));
    }
    if (!isRelated)
        return;
    if (!isPicked)
        m_painter.fillRect(rect, translucent(m_colors.related, 0.8F));

    // As in a listing: a solid edge is a known origin, and a dotted one is inferred.
    if (m_layout.code(side).listing().lines[line].originInferred) {
        for (int y = rect.top() + 1; y + 2 <= rect.bottom(); y += 5)
            m_painter.fillRect(rect.left(), y, edgeWidth, 2, m_colors.accent);
    } else {
        m_painter.fillRect(rect.left(), rect.top(), edgeWidth, rect.height(), m_colors.accent);
    }
}

/// The sign tells the kinds of change apart without their colours.
void DiffPainter::drawGutter(const DiffRow &row, DiffSide side, int line, const QRect &rect)
{
    const ListingLayout &code = m_layout.code(side);
    const int signWidth = qRound(2 * code.characterWidth());
    const QRect number(rect.left(), rect.top(), m_layout.gutterWidth() - signWidth, rect.height());
    m_painter.setFont(code.font());
    m_painter.setPen(has(m_marks.of(side).picked, line) ? m_colors.text : m_colors.faintText);
    m_painter.drawText(number, Qt::AlignRight | Qt::AlignVCenter, QString::number(line + 1));
    if (row.kind == DiffRow::Kind::Same || m_layout.diff().isTranslation())
        return;

    QChar sign = row.kind == DiffRow::Kind::Changed ? u'~' : side == DiffSide::Before ? u'−' : u'+';
    if (row.isMove()) {
        const bool isUp =
            m_layout.rowOf(row.after, DiffSide::After) < m_layout.rowOf(row.before, DiffSide::Before);
        sign = isUp ? u'↑' : u'↓';
    }
    m_painter.setPen(colorOf(row.kind, side));
    m_painter.drawText(QRect(number.right() + 3, rect.top(), signWidth, rect.height()), Qt::AlignCenter,
                       sign);
}

void DiffPainter::drawText(DiffSide side, int line, const QList<Span> &changes, const QRect &rect)
{
    const ListingLayout &code = m_layout.code(side);
    const QString text = code.shaped(line).text();
    const auto fill = [this](const QRectF &box) {
        m_painter.drawRoundedRect(box.adjusted(-1, 1, 1, -1), 2, 2);
    };
    m_painter.save();
    m_painter.setClipRect(rect.adjusted(m_layout.gutterWidth(), 0, 0, 0));
    m_painter.translate(rect.left() + m_layout.gutterWidth() - m_scrollX, rect.top());
    m_painter.setRenderHint(QPainter::Antialiasing);

    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(translucent(colorOf(DiffRow::Kind::Changed, side), 0.26F));
    for (const Span span : changes) {
        if (span.start < text.size())
            fill(code.rectOf(line, span));
    }
    // An ellipsis stands for a change in what compact mode hides.
    if (!text.isEmpty() && !changes.isEmpty()
        && changes.last().start + changes.last().length > text.size() + 1) {
        const qreal left = code.rectOf(line, {0, int(text.size())}).right() + code.characterWidth();
        const QRectF box(left, 0, 2 * code.characterWidth(), rect.height());
        fill(box);
        m_painter.setPen(m_colors.text);
        m_painter.drawText(box, Qt::AlignCenter, QChar(u'…'));
        m_painter.setPen(Qt::NoPen);
    }

    const QString &wanted = m_marks.searchText;
    m_painter.setBrush(m_colors.match);
    for (qsizetype at = 0; !wanted.isEmpty() && (at = text.indexOf(wanted, at, Qt::CaseInsensitive)) >= 0;
         at += wanted.size())
        fill(code.rectOf(line, {int(at), int(wanted.size())}));

    m_painter.setPen(m_colors.text);
    code.shaped(line).draw(m_painter);
    m_painter.restore();
}

} // namespace gcnscope
