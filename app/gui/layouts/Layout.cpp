#include "app/gui/layouts/Layout.h"

#include <QCoreApplication>

namespace gcnscope {

QString layoutName(Layout layout)
{
    return std::array{"explore", "passes", "pressure", "compare", "architecture", "learn"}[size_t(layout)];
}

std::optional<Layout> layoutNamed(const QString &name)
{
    for (const Layout layout : allLayouts) {
        if (layoutName(layout) == name)
            return layout;
    }
    return std::nullopt;
}

QString layoutTitle(Layout layout)
{
    static constexpr std::array titles{
        QT_TRANSLATE_NOOP("Layout", "Explore"),      QT_TRANSLATE_NOOP("Layout", "Passes"),
        QT_TRANSLATE_NOOP("Layout", "Pressure"),     QT_TRANSLATE_NOOP("Layout", "Compare"),
        QT_TRANSLATE_NOOP("Layout", "Architecture"), QT_TRANSLATE_NOOP("Layout", "Learn")};
    return QCoreApplication::translate("Layout", titles[size_t(layout)]);
}

} // namespace gcnscope
