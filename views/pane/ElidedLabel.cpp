#include "views/pane/ElidedLabel.h"

#include "views/pane/Wording.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace gcnscope {

ElidedLabel::ElidedLabel(QWidget *parent) : QWidget(parent)
{
    setForegroundRole(QPalette::PlaceholderText);
}

void ElidedLabel::setText(const QString &text, const QString &shorter)
{
    if (text == m_text)
        return;
    m_text = text;
    m_shorter = shorter;
    setAccessibleName(text);
    updateGeometry();
    update();
}

QSize ElidedLabel::sizeHint() const
{
    return {widthOf(textWithin(maximumWidth())), fontMetrics().height()};
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || width() >= widthOf(m_text))
        return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), Wording::toolTip(m_text), this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    // A few letters and an ellipsis would say nothing.
    if (width() < std::min(widthOf(textWithin(width())), fontMetrics().averageCharWidth() * 8))
        return;
    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(textWithin(width()), Qt::ElideRight, width()));
}

int ElidedLabel::widthOf(const QString &text) const
{
    return fontMetrics().horizontalAdvance(text) + 1;
}

const QString &ElidedLabel::textWithin(int width) const
{
    return widthOf(m_text) <= width || m_shorter.isEmpty() ? m_text : m_shorter;
}

} // namespace gcnscope
