#include "views/pane/FlatButton.h"

#include <QStyleOptionToolButton>
#include <QStylePainter>

namespace gcnscope {
namespace {

constexpr int chevronWidth = 13;

} // namespace

FlatButton::FlatButton(QPalette::ColorRole textRole, QWidget *parent) : QToolButton(parent)
{
    setAutoRaise(true);
    setPopupMode(InstantPopup);
    setForegroundRole(textRole);
}

QSize FlatButton::sizeHint() const
{
    QStyleOptionToolButton option;
    initStyleOption(&option);
    const int chevron = option.features & QStyleOptionToolButton::HasMenu ? chevronWidth : 0;
    const int textWidth = fontMetrics().size(Qt::TextShowMnemonic, text()).width();
    return {textWidth + chevron + 2 * padding, fontMetrics().height() + 8};
}

void FlatButton::paintEvent(QPaintEvent *)
{
    QStylePainter painter(this);
    QStyleOptionToolButton option;
    initStyleOption(&option);
    painter.drawPrimitive(QStyle::PE_PanelButtonTool, option);
    if (hasFocus())
        painter.drawPrimitive(QStyle::PE_PanelButtonCommand, option);
    const int shortfall = sizeHint().width() - width();
    const int textWidth = fontMetrics().size(Qt::TextShowMnemonic, text()).width();
    const QString shown =
        shortfall <= padding
            ? text()
            : fontMetrics().elidedText(text(), Qt::ElideRight, textWidth - shortfall, Qt::TextShowMnemonic);
    painter.drawItemText(rect().adjusted(padding, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic,
                         palette(), isEnabled(), shown,
                         isEnabled() ? foregroundRole() : QPalette::WindowText);
    if (option.features & QStyleOptionToolButton::HasMenu) {
        option.rect.setLeft(width() - chevronWidth - padding);
        painter.drawPrimitive(QStyle::PE_IndicatorArrowDown, option);
    }
}

} // namespace gcnscope
