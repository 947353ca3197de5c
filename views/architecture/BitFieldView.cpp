#include "views/architecture/BitFieldView.h"

#include "core/reference/InstructionIndex.h"
#include "views/pane/Wording.h"
#include "views/theme/Colors.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace gcnscope {
namespace {

using Role = BitField::Role;

constexpr int wordBits = 32;
constexpr qreal widestBit = 32;

QColor fillOf(Role role)
{
    switch (role) {
    case Role::Format:
        return translucent(colors().faintText, 0.35F);
    case Role::Opcode:
        return translucent(colors().agpr, 0.28F);
    case Role::Operand:
        return translucent(colors().vgpr, 0.28F);
    case Role::Modifier:
        return translucent(colors().peak, 0.25F);
    case Role::Unused:
        break;
    }
    return Qt::transparent;
}

} // namespace

BitFieldView::BitFieldView()
{
    setAccessibleName(tr("Bit fields of the encoding"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void BitFieldView::setForm(const InstructionForm &form)
{
    m_form = form;
    setSubject(form.text + " · " + form.format);
    QStringList fields;
    for (const BitField &field : form.fields)
        fields << describe(field);
    setAccessibleDescription(fields.join("; "));
    updateGeometry();
    update();
}

QFont BitFieldView::smallFont() const
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.78);
    return small;
}

/// The bits' numbers, the field's name, and the bits.
int BitFieldView::wordHeight() const
{
    return QFontMetrics(smallFont()).height() + 2 * fontMetrics().height() + 8;
}

QSize BitFieldView::sizeHint() const
{
    return {int(wordBits * widestBit), int(m_form.bytes.size() / 4) * wordHeight()};
}

QRectF BitFieldView::boxOf(const BitField &field) const
{
    const qreal bit = std::min(widestBit, (width() - 1.0) / wordBits);
    const int top = field.low / wordBits * wordHeight() + QFontMetrics(smallFont()).height();
    return {std::floor((wordBits - field.low % wordBits - field.width) * bit) + 0.5, top + 0.5,
            field.width * bit, 2.0 * fontMetrics().height() + 4};
}

QString BitFieldView::describe(const BitField &field) const
{
    const QString name = field.name.isEmpty() ? tr("no operand") : field.name;
    const QString value = QString::number(valueOf(field, m_form.bytes));
    return field.width == 1 ? tr("Bit %1, %2: %3").arg(QString::number(field.low), name, value)
                            : tr("Bits %1 to %2, %3: %4")
                                  .arg(QString::number(field.low),
                                       QString::number(field.low + field.width - 1), name, value);
}

bool BitFieldView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const auto field = std::ranges::find_if(
        std::as_const(m_form.fields), [&](const BitField &f) { return boxOf(f).contains(help->pos()); });
    QToolTip::showText(help->globalPos(),
                       field == m_form.fields.cend() ? QString() : Wording::toolTip(describe(*field)), this);
    return true;
}

void BitFieldView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    for (const BitField &field : std::as_const(m_form.fields))
        paintField(painter, field);
}

void BitFieldView::paintField(QPainter &painter, const BitField &field) const
{
    const QRectF box = boxOf(field);
    const qreal bitWidth = box.width() / field.width;
    painter.setPen(colors().border);
    painter.setBrush(fillOf(field.role));
    painter.drawRect(box);

    painter.setFont(smallFont());
    const quint32 value = valueOf(field, m_form.bytes);
    for (int bit = 0; bit < field.width; ++bit) {
        const QRectF column(box.right() - (bit + 1) * bitWidth, box.top(), bitWidth, box.height() - 3);
        const bool isSet = (value >> bit & 1) != 0;
        painter.setPen(isSet ? colors().text : colors().faintText);
        painter.drawText(column, Qt::AlignHCenter | Qt::AlignBottom, isSet ? "1" : "0");
        painter.setPen(colors().faintText);
        if (bit == 0 || bit == field.width - 1) {
            painter.drawText(column.translated(0, -column.height()), Qt::AlignHCenter | Qt::AlignBottom,
                             QString::number(field.low + bit));
        }
    }

    // A narrow field drops its operand, then makes its name smaller, and at last shortens that.
    const QString said = field.role == Role::Opcode ? QString::number(value) : field.operand;
    const QString full = said.isEmpty() ? field.name : field.name + " = " + said;
    const auto fits = [&](const QString &text) {
        return fontMetrics().horizontalAdvance(text) < box.width() - 2;
    };
    const QString label = fits(full) ? full : field.name;
    QFont labelFont = font();
    if (!fits(label)) {
        const qreal scale = (box.width() - 2) / fontMetrics().horizontalAdvance(label);
        labelFont.setPointSizeF(labelFont.pointSizeF() * std::max(scale, 0.62));
    }
    painter.setFont(labelFont);
    painter.setPen(colors().text);
    const bool wraps = painter.fontMetrics().horizontalAdvance(label) > box.width() + 1;
    painter.drawText(box.adjusted(0, wraps ? 0 : 2, 0, wraps ? -box.height() * 0.36 : -box.height() / 2 + 2),
                     wraps ? Qt::AlignHCenter | Qt::AlignTop | Qt::TextWrapAnywhere : int(Qt::AlignCenter),
                     label);
}

} // namespace gcnscope
