#include "views/architecture/UnitDiagram.h"

#include "core/analysis/FamilyTitle.h"
#include "views/theme/Colors.h"

#include <QPainter>

namespace gcnscope {
namespace {

using enum UnitPart::Kind;

constexpr qreal gap = 4;
constexpr qreal margin = 10;

QColor colorOf(UnitPart::Kind kind)
{
    switch (kind) {
    case Vgprs:
        return colors().vgpr;
    case Agprs:
        return colors().agpr;
    case Sgprs:
        return colors().sgpr;
    case Lds:
        return colors().peak;
    default:
        return colors().faintText;
    }
}

/// Heights are in lines of text, whose own height is whatever the room allows.
class PartPainter
{
public:
    PartPainter(QPainter &painter, qreal line) : m_painter(painter), m_line(line) {}

    qreal heightOf(const UnitPart &part) const
    {
        if (part.kind != Frame)
            return m_line * (hasTwoLines(part) ? 2 : 1) + gap;
        qreal height = part.title.isEmpty() ? 0 : m_line + gap;
        for (const std::vector<UnitPart> &row : part.rows)
            height += heightOf(row.front()) + gap;
        return height;
    }

    void paint(const UnitPart &part, const QRectF &box) const
    {
        if (part.kind == Frame)
            paintFrame(part, box);
        else if (part.kind == WaveSlots)
            paintSlots(part, box);
        else
            paintBlock(part, box);
    }

private:
    static bool hasTwoLines(const UnitPart &part)
    {
        return part.kind == Vgprs || part.kind == Agprs || part.kind == WaveSlots;
    }

    void paintFrame(const UnitPart &part, QRectF box) const
    {
        if (!part.title.isEmpty()) {
            m_painter.setPen(colors().border);
            m_painter.setBrush(translucent(colors().faintText, 0.06F));
            m_painter.drawRoundedRect(box, 4, 4);
            write(QRectF(box.left(), box.top() + gap / 2, box.width(), m_line), part.title,
                  colors().mutedText);
            box.adjust(gap, m_line + gap, -gap, 0);
        }
        for (const std::vector<UnitPart> &row : part.rows) {
            const qreal step = (box.width() + gap) / qreal(row.size());
            QRectF place(box.left(), box.top(), step - gap, heightOf(row.front()));
            for (const UnitPart &child : row) {
                paint(child, place);
                place.translate(step, 0);
            }
            box.setTop(place.bottom() + gap);
        }
    }

    void paintBlock(const UnitPart &part, const QRectF &box) const
    {
        m_painter.setPen(part.kind == Cache ? QPen(colors().border) : QPen(Qt::NoPen));
        m_painter.setBrush(translucent(colorOf(part.kind), part.kind == Cache ? 0.08F : 0.25F));
        m_painter.drawRoundedRect(box, 3, 3);
        const QString between = hasTwoLines(part) ? "\n" : " · ";
        write(box, part.figure.isEmpty() ? part.title : part.title + between + part.figure, colors().text);
    }

    void paintSlots(const UnitPart &part, const QRectF &box) const
    {
        const int across = (part.waveSlots + 1) / 2;
        const qreal step = std::min(box.width() / across, (m_line + gap) / 2);
        const QPointF corner(box.center().x() - step * across / 2, box.top());
        for (int slot = 0; slot < part.waveSlots; ++slot) {
            const QPointF offset = QPointF(QPoint(slot % across, slot / across)) * step;
            m_painter.fillRect(QRectF(corner + offset, QSizeF(step - 1.5, step - 1.5)), colors().accent);
        }
        write(box.adjusted(0, box.height() - m_line, 0, 0), part.title, colors().mutedText);
    }

    void write(const QRectF &box, const QString &text, const QColor &color) const
    {
        m_painter.setPen(color);
        m_painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    }

    QPainter &m_painter;
    qreal m_line;
};

} // namespace

UnitDiagram::UnitDiagram()
{
    setAccessibleName(tr("Diagram of the compute unit"));
    setSubject({});
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void UnitDiagram::setTarget(const Target &target)
{
    m_title = familyTitle(target.processor.family) + " · " + target.processor.name;
    m_unit = computeUnitOf(target);
    setAccessibleDescription(m_title + ' ' + describeParts(m_unit));
    update();
}

QSize UnitDiagram::sizeHint() const
{
    return QSize(56, 46) * fontMetrics().averageCharWidth();
}

void UnitDiagram::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF room = QRectF(rect()).adjusted(margin + 0.5, gap, -margin - 0.5, -gap);
    QFont title = font();
    title.setWeight(QFont::DemiBold);
    painter.setFont(title);
    painter.setPen(colors().text);
    painter.drawText(room, Qt::AlignTop | Qt::AlignHCenter, m_title);
    room.setTop(room.top() + fontMetrics().height() + gap + 0.5);
    if (m_unit.rows.empty())
        return;

    const qreal fixed = PartPainter(painter, 0).heightOf(m_unit);
    const qreal lines = PartPainter(painter, 1).heightOf(m_unit) - fixed;
    const qreal usual = fontMetrics().height();
    const qreal line = std::clamp((room.height() - fixed) / lines, usual * 0.6, usual * 1.5);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF()
                        * std::min({0.92, line / usual, 0.92 * width() / sizeHint().width()}));
    painter.setFont(small);
    PartPainter(painter, line).paint(m_unit, room);
}

} // namespace gcnscope
