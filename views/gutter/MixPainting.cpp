#include "views/gutter/MixPainting.h"

#include "views/theme/Colors.h"

#include <QGuiApplication>
#include <QPainter>

#include <cmath>

namespace gcnscope {

QColor colorOf(CostClass costClass)
{
    const bool isOnDark = isDark(QGuiApplication::palette());
    switch (costClass) {
    case CostClass::Valu:
        return colors().vgpr;
    case CostClass::Salu:
        return colors().sgpr;
    case CostClass::Memory:
        return colors().peak;
    case CostClass::Lds:
        return isOnDark ? 0x00cecb : 0x1c9599;
    case CostClass::Matrix:
        return isOnDark ? 0xbba7ff : 0x7d4eb2;
    case CostClass::Branch:
        return colors().agpr;
    case CostClass::Wait:
        return isOnDark ? 0x677081 : 0xaab0ba;
    case CostClass::Spill:
        return colors().error;
    case CostClass::Other:
        break;
    }
    return isOnDark ? 0xf0f2f5 : 0x24292f;
}

QColor inkOn(const QColor &background)
{
    // Above this luminance, black has the higher contrast by WCAG's formula.
    constexpr double turningPoint = 0.18;
    const double luminance = 0.2126 * std::pow(background.redF(), 2.2)
                             + 0.7152 * std::pow(background.greenF(), 2.2)
                             + 0.0722 * std::pow(background.blueF(), 2.2);
    return luminance > turningPoint ? Qt::black : Qt::white;
}

QColor divergentColor()
{
    return colors().agpr;
}

void drawMixBar(QPainter &painter, const QRectF &rect, const Mix &mix)
{
    const int total = mix.total();
    qreal left = rect.left();
    for (const CostClass costClass : allCostClasses) {
        if (mix[costClass] == 0)
            continue;
        const qreal width = rect.width() * mix[costClass] / total;
        painter.fillRect(QRectF(left, rect.top(), width, rect.height()), colorOf(costClass));
        left += width;
    }
}

} // namespace gcnscope
