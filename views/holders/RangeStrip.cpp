#include "views/holders/RangeStrip.h"

#include "views/listing/ListingView.h"
#include "views/theme/Colors.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPicture>
#include <QScrollBar>

#include <cmath>

namespace gcnscope {
namespace {

constexpr int margin = 8;
constexpr double widestColumn = 14;

} // namespace

RangeStrip::RangeStrip(ListingView &view, const Appearance &appearance)
    : m_view(view), m_appearance(appearance)
{
    connect(view.verticalScrollBar(), &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    connect(view.verticalScrollBar(), &QScrollBar::rangeChanged, this, qOverload<>(&QWidget::update));
}

void RangeStrip::setStudy(std::shared_ptr<const RegisterStudy> study, RegisterFile file, int row)
{
    m_study = std::move(study);
    m_file = file;
    m_row = row;
    update();
}

int RangeStrip::segmentAt(QPoint position) const
{
    const int row = m_view.verticalScrollBar()->value() + position.y() / m_view.rowRect(0).height();
    const int column = int(std::floor((position.x() + 0.5 - margin) / columnWidth()));
    if (column < 0 || column >= columnCount())
        return -1;
    const std::span<const int> segments =
        m_study->chart.segmentsIn(m_study->flow, m_file, column, row, row + 1);
    if (segments.empty())
        return -1;
    return position.y() < yOf(momentAfter(row)) ? segments.front() : segments.back();
}

void RangeStrip::drawWhole(const PictureOrder &order)
{
    if (!m_study)
        return order.fail(tr("The live ranges are still being worked out."));
    const auto code = std::make_shared<ListingLayout>(m_appearance);
    code->setListing(m_study->listing, grammarOf(m_study->stage));
    const int rows = code->listing().rowCount();
    const int textLeft = qRound(columnCount() * columnWidth()) + code->numbersRight() + 2 * margin;
    const QSize size(textLeft + code->textWidth(), rows * code->rowHeight());

    const QPicture bars = record(size, [&](QPainter &painter) {
        painter.translate(0, -m_view.rowRect(0).top());
        for (int column = 0; column < columnCount(); ++column)
            drawColumn(painter, column, 0, rows);
    });
    recordInSlices(order, size, rows, [=](QPainter &painter, int row) {
        if (row == 0)
            painter.drawPicture(0, 0, bars);
        const QRect number(0, row * code->rowHeight(), textLeft - margin, code->rowHeight());
        painter.setFont(code->font());
        painter.setPen(colors().faintText);
        painter.drawText(number, Qt::AlignRight | Qt::AlignVCenter, QString::number(row + 1));
        painter.setPen(colors().text);
        const QPoint corner(textLeft, number.top());
        painter.translate(corner);
        code->shaped(row).draw(painter);
        painter.translate(-corner);
    });
}

bool RangeStrip::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    emit toolTipRequested(segmentAt(help->pos()), help->globalPos());
    return true;
}

void RangeStrip::paintEvent(QPaintEvent *)
{
    if (!m_study)
        return;
    QPainter painter(this);
    const auto band = [this](int row) {
        return QRect(0, m_view.rowRect(row).top(), width(), m_view.rowRect(row).height());
    };
    const int firstRow = m_view.verticalScrollBar()->value();
    const int endRow = firstRow + height() / band(0).height() + 1;
    if (m_row >= 0)
        painter.fillRect(band(m_row), colors().related);
    for (int column = 0; column < columnCount(); ++column)
        drawColumn(painter, column, firstRow, endRow);
    if (m_row >= 0) {
        painter.setPen(translucent(colors().text, 0.7F));
        painter.drawRect(band(m_row).adjusted(1, 0, -2, -1));
    }
}

void RangeStrip::mousePressEvent(QMouseEvent *event)
{
    if (const int segment = segmentAt(event->pos()); segment >= 0 && event->button() == Qt::LeftButton)
        emit segmentPicked(segment);
}

void RangeStrip::wheelEvent(QWheelEvent *event)
{
    QCoreApplication::sendEvent(m_view.viewport(), event);
}

/// Whole pixels where there is room, so that all bars are alike.
double RangeStrip::columnWidth() const
{
    const double room = std::min(double(width() - 2 * margin) / std::max(columnCount(), 1), widestColumn);
    return room >= 2 ? std::floor(room) : room;
}

double RangeStrip::yOf(int moment) const
{
    const QRect rect = m_view.rowRect(rowOfMoment(moment));
    return rect.top() + (moment == momentAfter(rowOfMoment(moment)) ? rect.height() / 2 : 0);
}

QColor RangeStrip::colorOf(int index) const
{
    const Colors &c = colors();
    const Provenance &provenance = m_study->flow.provenanceOf(index);
    if (std::ranges::binary_search(m_view.marks().related, provenance.row))
        return c.peak;
    return m_file == RegisterFile::Sgpr ? c.sgpr : m_file == RegisterFile::Agpr ? c.agpr : c.vgpr;
}

void RangeStrip::drawColumn(QPainter &painter, int column, int firstRow, int endRow) const
{
    const double left = std::floor(margin + column * columnWidth());
    const double full = std::max(std::floor(margin + (column + 1) * columnWidth()) - left, 1.0);
    const double barWidth = full >= 8 ? full - 3 : full >= 3 ? full - 1 : full;
    // Bars that touch are told apart by their shade.
    const float strength = barWidth < full || column % 2 == 0 ? 0.42F : 0.3F;
    for (const int index : m_study->chart.segmentsIn(m_study->flow, m_file, column, firstRow, endRow)) {
        const LiveSegment &segment = m_study->flow.segments()[index];
        const QColor color = colorOf(index);
        const double top =
            yOf(std::max(segment.begin, momentBefore(firstRow - 1))) + (segment.isWritten ? 1 : 0);
        const double bottom = yOf(std::min(segment.end, momentBefore(endRow)));
        painter.fillRect(QRectF(left, top, barWidth, bottom - top), translucent(color, strength));
        if (segment.isWritten && segment.begin >= momentBefore(firstRow))
            painter.fillRect(QRectF(left, top, barWidth, std::min(bottom - top, 7.0)), color);
        for (const int read : m_study->flow.readsWithin(index, firstRow, endRow))
            painter.fillRect(QRectF(left, yOf(momentAfter(read)) - 4, barWidth, 3),
                             translucent(colors().text, 0.8F));
    }
}

} // namespace gcnscope
