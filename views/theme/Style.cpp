#include "views/theme/Style.h"

#include "views/theme/Colors.h"

#include <QAbstractItemView>
#include <QMenuBar>
#include <QPainter>
#include <QStyleOption>

namespace gcnscope {
namespace {

constexpr int controlPadding = 12;
constexpr int cellPadding = 9;
constexpr int arrowWidth = 22;
constexpr int minSliderLength = 28;

void drawBox(QPainter *painter, const QRectF &rect, const QBrush &fill, const QPen &outline = Qt::NoPen)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(outline);
    painter->setBrush(fill);
    painter->drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter->restore();
}

bool hasKeyboardFocus(const QStyleOption *option)
{
    return option->state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawButton(QPainter *painter, const QStyleOption *option)
{
    const Colors &c = colors();
    const bool isDown = option->state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    const bool isHovered = option->state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const bool takesEnter = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    const QColor outline = hasKeyboardFocus(option) || takesEnter ? c.accent
                           : isHovered                            ? c.faintText
                                                                  : c.border;
    drawBox(painter, option->rect, isDown ? c.related : c.control, outline);
}

void drawField(QPainter *painter, const QStyleOption *option)
{
    const Colors &c = colors();
    drawBox(painter, option->rect, option->state & QStyle::State_Enabled ? c.pane : c.window,
            option->state & QStyle::State_HasFocus ? c.accent : c.border);
}

void drawFlatButton(QPainter *painter, const QStyleOption *option)
{
    if (option->state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On))
        drawBox(painter, option->rect, colors().picked);
    if (option->state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled))
        drawBox(painter, option->rect, translucent(colors().text, 0.08F));
}

void drawChevron(QPainter *painter, QPointF centre, bool pointsUp = false)
{
    const qreal sign = pointsUp ? -1 : 1;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(colors().mutedText, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(
        QPolygonF({{-3.5, -1.5 * sign}, {0, 2 * sign}, {3.5, -1.5 * sign}}).translated(centre));
    painter->restore();
}

/// Fusion's outline is lost on a dark pane.
void drawCheckBox(QPainter *painter, const QStyleOption *option)
{
    const Colors &c = colors();
    const bool isOn = option->state & QStyle::State_On;
    const bool isEnabled = option->state & QStyle::State_Enabled;
    const QColor ink = !isEnabled                                       ? c.border
                       : isOn || option->state & QStyle::State_HasFocus ? c.accent
                                                                        : c.faintText;
    drawBox(painter, option->rect, isOn ? ink : c.pane, ink);
    if (!isOn)
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(c.pane, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(
        QPolygonF({{-3, 0}, {-1, 2.5}, {3, -2.5}}).translated(QRectF(option->rect).center()));
    painter->restore();
}

/// The sort arrow sits above the text, so that narrow columns need no room for it.
void drawHeading(QPainter *painter, const QStyleOptionHeader &header)
{
    const QRect rect = header.rect.adjusted(cellPadding, 2, -cellPadding, 0);
    const bool isSorted = header.sortIndicator != QStyleOptionHeader::None;
    QRect text;
    painter->setPen(isSorted ? colors().text : colors().mutedText);
    painter->drawText(rect, int(header.textAlignment), header.text, &text);
    // QHeaderView asks for SortDown when the order is ascending.
    if (isSorted)
        drawChevron(painter, QPoint(text.center().x(), rect.top() + 2),
                    header.sortIndicator == QStyleOptionHeader::SortDown);
}

/// Filled up to the handle. Fusion's own all but vanishes on a dark pane.
void drawSlider(QPainter *painter, const QStyleOption *option, const QRectF &handle)
{
    const Colors &c = colors();
    const QPointF centre = handle.center();
    QRectF groove(option->rect.left(), centre.y() - 2.5, option->rect.width(), 5);
    drawBox(painter, groove, c.border);
    groove.setRight(centre.x());
    drawBox(painter, groove, c.accent);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(c.accent, 2));
    painter->setBrush(option->state & QStyle::State_HasFocus ? c.accent : c.pane);
    painter->drawEllipse(centre, 5.5, 5.5);
    painter->restore();
}

/// A scroll bar without arrow buttons is all groove.
QRect scrollBarRect(const QStyleOptionSlider &bar, QStyle::SubControl part)
{
    const bool isVertical = bar.orientation == Qt::Vertical;
    const int extent = isVertical ? bar.rect.height() : bar.rect.width();
    const qint64 total = std::max<qint64>(qint64(bar.maximum) - bar.minimum + bar.pageStep, 1);
    const int length =
        std::min(std::max(int(qint64(extent) * bar.pageStep / total), minSliderLength), extent);
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      extent - length, bar.upsideDown);
    const auto along = [&](int from, int size) {
        return isVertical ? QRect(0, from, bar.rect.width(), size) : QRect(from, 0, size, bar.rect.height());
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return bar.rect;
    case QStyle::SC_ScrollBarSlider:
        return along(start, length);
    case QStyle::SC_ScrollBarSubPage:
        return along(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return along(start + length, extent - start - length);
    default:
        return {};
    }
}

} // namespace

Style::Style() : QProxyStyle("fusion") {}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    const Colors &c = colors();
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButton(painter, option);
    case PE_PanelButtonTool:
        return drawFlatButton(painter, option);
    case PE_IndicatorArrowDown:
        return drawChevron(painter, QRectF(option->rect).center());
    case PE_IndicatorCheckBox:
        return drawCheckBox(painter, option);
    case PE_PanelLineEdit:
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
            frame && frame->lineWidth)
            return drawField(painter, option);
        // That of a spin box, which has drawn the field.
        if (widget && qobject_cast<const QAbstractSpinBox *>(widget->parentWidget()))
            return;
        break;
    case PE_PanelTipLabel:
    case PE_PanelMenu:
        painter->fillRect(option->rect, c.border);
        return painter->fillRect(option->rect.adjusted(1, 1, -1, -1), c.header);
    case PE_PanelScrollAreaCorner:
        return painter->fillRect(option->rect, c.pane);
    case PE_FrameMenu:
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase:
    case PE_IndicatorDockWidgetResizeHandle:
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    const Colors &c = colors();
    const QRect &rect = option->rect;
    switch (element) {
    case CE_ToolBar:
    case CE_MenuBarEmptyArea:
        return;
    case CE_MenuBarItem:
        if (option->state & State_Selected)
            drawBox(painter, rect, c.related);
        // Fusion would rule a line under each item.
        return QCommonStyle::drawControl(element, option, painter, widget); // NOLINT(*-parent-virtual-call)
    case CE_TabBarTabShape:
        if (option->state & State_Selected) {
            painter->fillRect(rect, c.pane);
            painter->fillRect(rect.left(), rect.bottom() - 1, rect.width(), 2, c.accent);
        } else if (option->state & State_MouseOver) {
            painter->fillRect(rect, translucent(c.text, 0.06F));
        }
        return;
    case CE_Header:
    case CE_HeaderEmptyArea:
        painter->fillRect(rect, c.pane);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, c.border);
        if (const auto *header = qstyleoption_cast<const QStyleOptionHeader *>(option))
            drawHeading(painter, *header);
        return;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                               const QWidget *widget) const
{
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control == CC_ScrollBar && bar) {
        painter->fillRect(bar->rect, colors().pane);
        if (bar->maximum > bar->minimum) {
            const bool isActive = bar->state.testAnyFlags(State_MouseOver | State_Sunken);
            drawBox(painter, scrollBarRect(*bar, SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                    translucent(colors().mutedText, isActive ? 0.6F : 0.3F));
        }
    } else if (control == CC_ToolButton && widget && widget->objectName() == "qt_toolbar_ext_button") {
        // Its own icon is black, whatever the palette.
        drawFlatButton(painter, option);
        drawChevron(painter, QRectF(option->rect).center());
    } else if (control == CC_Slider && bar && bar->orientation == Qt::Horizontal) {
        drawSlider(painter, option, subControlRect(control, option, SC_SliderHandle, widget));
    } else if (const auto *spin = qstyleoption_cast<const QStyleOptionSpinBox *>(option)) {
        drawField(painter, option);
        if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            for (const SubControl arrow : {SC_SpinBoxUp, SC_SpinBoxDown})
                drawChevron(painter, QRectF(subControlRect(control, option, arrow, widget)).center(),
                            arrow == SC_SpinBoxUp);
        }
    } else if (control == CC_ComboBox) {
        drawButton(painter, option);
        drawChevron(painter, {option->rect.right() - arrowWidth / 2.0, QRectF(option->rect).center().y()});
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                            const QWidget *widget) const
{
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control == CC_ScrollBar && bar)
        return scrollBarRect(*bar, part);
    if (control == CC_SpinBox && part == SC_SpinBoxEditField)
        return QProxyStyle::subControlRect(control, option, part, widget).adjusted(3, 0, -1, 0);
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(controlPadding - 3, 0, -arrowWidth + 3, 0);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                              const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int controlHeight = option ? option->fontMetrics.height() + 12 : size.height();
    switch (type) {
    case CT_PushButton:
        return {contents.width() + 2 * controlPadding, controlHeight};
    case CT_ComboBox:
        return {contents.width() + controlPadding + arrowWidth, controlHeight};
    case CT_LineEdit:
        return {size.width(), controlHeight};
    case CT_HeaderSection:
        if (const auto *header = qstyleoption_cast<const QStyleOptionHeader *>(option))
            return {option->fontMetrics.horizontalAdvance(header->text) + 2 * cellPadding + 2, controlHeight};
        return size;
    case CT_TabBarTab:
        return {size.width(), controlHeight - 2};
    case CT_SpinBox:
        return {size.width(), controlHeight};
    case CT_MenuBarItem: // As high as the buttons beside the menus.
        return {size.width() + 4, controlHeight - 4};
    case CT_MenuItem:
    case CT_ItemViewItem:
        return size + QSize(0, 4);
    default:
        return size;
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_DockWidgetSeparatorExtent:
        return 5;
    case PM_ScrollBarExtent:
        return 12;
    case PM_ToolBarItemSpacing:
        return 7;
    case PM_ToolBarItemMargin:
        return 5;
    case PM_MenuBarVMargin:
        return 3;
    case PM_ToolTipLabelFrameWidth:
        return 7;
    case PM_FocusFrameHMargin: // Also the padding of a cell's text.
        return qobject_cast<const QAbstractItemView *>(widget)
                   ? cellPadding - 1
                   : QProxyStyle::pixelMetric(metric, option, widget);

    case PM_MenuPanelWidth:
        return 1;
    case PM_ToolBarFrameWidth:
    case PM_TabBarTabShiftVertical:
    case PM_TabBarBaseOverlap:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                     QStyleHintReturn *result) const
{
    switch (hint) {
    case SH_ComboBox_Popup: // A list scrolls, where a menu of 200 kernels would fill the screen.

    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons:
        return 0;
    case SH_UnderlineShortcut:
        return !qobject_cast<const QMenuBar *>(widget);
    case SH_ScrollBar_LeftClickAbsolutePosition: // So that a click on a mark goes to it.
        return 1;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace gcnscope
