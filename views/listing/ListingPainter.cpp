#include "views/listing/ListingPainter.h"

#include "views/listing/ListingLayout.h"
#include "views/listing/ListingMarks.h"
#include "views/theme/Colors.h"

#include <QWidget>

#include <algorithm>

namespace gcnscope {
namespace {

constexpr int edgeWidth = 3;

bool has(const QList<int> &rows, int row)
{
    return std::ranges::binary_search(rows, row);
}

} // namespace

ListingPainter::ListingPainter(QWidget *viewport, const ListingLayout &layout, const ListingMarks &marks,
                               int scrollX)
    : m_painter(viewport),
      m_layout(layout),
      m_marks(marks),
      m_colors(colors()),
      m_width(viewport->width()),
      m_scrollX(scrollX)
{}

void ListingPainter::drawRow(int row, int y)
{
    const QRect rect(0, y, m_width, m_layout.rowHeight());
    const auto tint = m_marks.tints.constFind(row);
    if (tint != m_marks.tints.cend())
        tint->drawWash(m_painter, rect);
    drawBackground(row, rect);
    drawGutter(row, rect);
    drawText(row, rect);
    if (tint != m_marks.tints.cend())
        tint->drawLabel(m_painter, m_layout.font(), rect,
                        m_layout.gutterWidth() - m_scrollX + m_layout.endOf(row));
}

void ListingPainter::drawPinned(int row)
{
    m_painter.fillRect(0, 0, m_width, m_layout.rowHeight(), m_colors.pane);
    drawRow(row, 0);
    m_painter.fillRect(0, m_layout.rowHeight() - 1, m_width, 1, m_colors.border);
}

void ListingPainter::drawOperandCursor(const QRectF &rect)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setClipRect(QRectF(m_layout.gutterWidth(), rect.top(), m_width, rect.height()));
    m_painter.setPen(m_colors.text);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(rect.adjusted(-1.5, 0.5, 1.5, -0.5), 3, 3);
    m_painter.setClipping(false);
}

void ListingPainter::drawBackground(int row, const QRect &rect)
{
    const bool isRelated = has(m_marks.related, row);
    if (row == m_marks.picked || (row >= m_marks.rangeFirst && row <= m_marks.rangeLast))
        m_painter.fillRect(rect, m_colors.picked);
    else if (isRelated)
        m_painter.fillRect(rect, m_colors.related);
    if (row == m_marks.hovered)
        m_painter.fillRect(rect, translucent(m_colors.text, 0.045F));
    if (!isRelated)
        return;

    // A solid edge is a known origin, and a dotted one is inferred.
    if (m_layout.listing().lines[row].originInferred) {
        for (int y = rect.top() + 1; y + 2 <= rect.bottom(); y += 5)
            m_painter.fillRect(0, y, edgeWidth, 2, m_colors.accent);
    } else {
        m_painter.fillRect(0, rect.top(), edgeWidth, rect.height(), m_colors.accent);
    }
}

void ListingPainter::drawGutter(int row, const QRect &rect)
{
    constexpr auto alignment = Qt::AlignRight | Qt::AlignVCenter;
    const auto upTo = [&](int right) { return QRect(0, rect.top(), right, rect.height()); };
    m_painter.setFont(m_layout.font());
    m_painter.setPen(has(m_marks.related, row) ? m_colors.text : m_colors.faintText);
    m_painter.drawText(upTo(m_layout.numbersRight()), alignment, QString::number(row + 1));
    m_layout.notes().drawColumns(m_painter, m_layout.font(), row,
                                 rect.adjusted(m_layout.numbersRight(), 0, 0, 0));

    const Line &line = m_layout.listing().lines[row];
    if (m_layout.listing().hasPressure() && line.isInstruction()) {
        const int live = line.pressure.vgprs;
        const int most = std::max(m_layout.profile().most().vgprs, 1);
        m_painter.setFont(m_layout.smallFont());
        m_painter.setPen(m_colors.mutedText);
        m_painter.drawText(upTo(m_layout.barLeft() - 4), alignment, QString::number(live));
        const int length = (m_layout.barWidth() * live + most - 1) / most;
        m_painter.fillRect(m_layout.barLeft(), rect.top() + 4, length, rect.height() - 8,
                           live == most ? m_colors.peak : translucent(m_colors.vgpr, 0.62F));
    }

    // The dot also tells of an implicit operand, which compact mode hides.
    const bool writes = has(m_marks.uses.writes, row);
    if (writes || has(m_marks.uses.reads, row)) {
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(QPen(writes ? m_colors.peak : m_colors.accent, 1.2));
        m_painter.setBrush(writes ? QBrush(m_colors.peak) : Qt::NoBrush);
        m_painter.drawEllipse(QPointF(m_layout.gutterWidth() - 1, QRectF(rect).center().y()), 2.5, 2.5);
        m_painter.restore();
    }
}

void ListingPainter::drawText(int row, const QRect &rect)
{
    m_painter.save();
    m_painter.setClipRect(rect.adjusted(m_layout.gutterWidth(), 0, 0, 0));
    m_painter.translate(m_layout.gutterWidth() - m_scrollX, rect.top());
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    if (has(m_marks.matches, row))
        drawMatches(row);
    if (m_marks.lit.count > 0)
        drawLitOperands(row);
    m_painter.setPen(m_colors.text);
    m_layout.shaped(row).draw(m_painter);
    const QPoint farCorner(m_width - m_layout.gutterWidth() + m_scrollX, rect.height() - 1);
    m_layout.notes().drawTrailer(m_painter, m_layout.font(), row,
                                 QRect(QPoint(m_layout.endOf(row), 0), farCorner));
    m_painter.restore();
}

void ListingPainter::drawLitOperands(int row)
{
    for (const Operand &operand : m_layout.listing().operandsOf(row)) {
        const QRectF rect = m_layout.rectOf(row, operand.span);
        if (rect.isEmpty() || !operand.lanes.overlaps(m_marks.lit))
            continue;
        const QColor color = operand.writes ? m_colors.peak : m_colors.accent;
        m_painter.setPen(translucent(color, 0.75F));
        m_painter.setBrush(translucent(color, operand.writes ? 0.28F : 0.12F));
        m_painter.drawRoundedRect(rect.adjusted(-1.5, 0.5, 1.5, -0.5), 3, 3);
    }
}

void ListingPainter::drawMatches(int row)
{
    const QString text = m_layout.shaped(row).text();
    const QString &wanted = m_marks.searchText;
    m_painter.setBrush(m_colors.match);
    for (qsizetype at = 0; (at = text.indexOf(wanted, at, Qt::CaseInsensitive)) >= 0; at += wanted.size())
        m_painter.drawRoundedRect(m_layout.rectOf(row, {int(at), int(wanted.size())}), 2, 2);
}

} // namespace gcnscope
