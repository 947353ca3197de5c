#include "views/theme/Colors.h"

#include <QGuiApplication>
#include <QPalette>

namespace gcnscope {

const Colors &Colors::light()
{
    static const Colors colors{.window = 0xe6e8ec,
                               .pane = 0xffffff,
                               .header = 0xf4f5f7,
                               .control = 0xfbfbfc,
                               .border = 0xc6cbd4,
                               .grid = 0xe8eaee,
                               .text = 0x24292f,
                               .mutedText = 0x515a67,
                               .faintText = 0x69707d,
                               .accent = 0x1a65c3,
                               .picked = 0xbcd7fb,
                               .related = 0xe0ecfd,
                               .match = 0xffe58a,
                               .vgpr = 0x2f69d8,
                               .agpr = 0xcd1d70,
                               .sgpr = 0x166f5a,
                               .peak = 0xaa5b04,
                               .error = 0xab041b};
    return colors;
}

const Colors &Colors::dark()
{
    static const Colors colors{.window = 0x16181d,
                               .pane = 0x1e2127,
                               .header = 0x272b33,
                               .control = 0x272b33,
                               .border = 0x3b414d,
                               .grid = 0x2c3039,
                               .text = 0xd7dae0,
                               .mutedText = 0xa6aebd,
                               .faintText = 0x8b94a4,
                               .accent = 0x61afef,
                               .picked = 0x2a4168,
                               .related = 0x253249,
                               .match = 0x6b5716,
                               .vgpr = 0x679de1,
                               .agpr = 0xd580a9,
                               .sgpr = 0x92cb87,
                               .peak = 0xeba931,
                               .error = 0xf06c6f};
    return colors;
}

QPalette Colors::palette() const
{
    QPalette palette(text, control, header, border, border, text, text, pane, window);
    palette.setColor(QPalette::AlternateBase, header);
    palette.setColor(QPalette::PlaceholderText, mutedText);
    palette.setColor(QPalette::Highlight, picked);
    palette.setColor(QPalette::HighlightedText, text);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::ToolTipBase, header);
    palette.setColor(QPalette::ToolTipText, text);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, translucent(faintText, 0.7F));
    return palette;
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

const Colors &colors()
{
    // Painting asks for each thing that it draws.
    thread_local std::pair<qint64, const Colors *> known{};
    if (const QPalette palette = QGuiApplication::palette();
        !known.second || known.first != palette.cacheKey())
        known = {palette.cacheKey(), isDark(palette) ? &Colors::dark() : &Colors::light()};
    return *known.second;
}

QColor translucent(QColor color, float alpha)
{
    color.setAlphaF(alpha);
    return color;
}

} // namespace gcnscope
