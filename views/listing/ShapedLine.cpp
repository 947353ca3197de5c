#include "views/listing/ShapedLine.h"

#include <QPaintEngine>
#include <QPainter>

#include <algorithm>

namespace gcnscope {

CodeFont::CodeFont(const QFont &font) : font(font), raw(QRawFont::fromFont(font))
{
    QString printable;
    for (char16_t character = ' '; character <= '~'; ++character)
        printable += character;
    const QList<quint32> found = raw.glyphIndexesForString(printable);
    const QList<QPointF> widths = raw.advancesForGlyphIndexes(found);
    std::ranges::copy(found, &glyphs[' ']);
    std::ranges::transform(widths, &advances[' '], &QPointF::x);
    glyphs['\t'] = glyphs[' '];
    advances['\t'] = advances[' '];
}

ShapedLine::ShapedLine(const QString &text, const QList<QTextLayout::FormatRange> &formats,
                       const CodeFont &font, QPointF origin)
    : m_text(text), m_formats(formats), m_font(font.font), m_rawFont(font.raw), m_origin(origin)
{
    const auto hasGlyph = [&](QChar c) {
        return c.unicode() < font.glyphs.size() && font.glyphs[c.unicode()];
    };
    if (std::ranges::all_of(text, hasGlyph))
        placeGlyphs(font);
    else
        m_layout = laidOut();
}

qreal ShapedLine::xOf(int column) const
{
    column = std::min(column, int(m_text.size()));
    return m_layout ? m_layout->lineAt(0).cursorToX(column) : m_edges[column];
}

void ShapedLine::draw(QPainter &painter) const
{
    if (m_layout)
        return m_layout->draw(&painter, {});
    // Bare glyphs would be outlines in an SVG file, and no longer text.
    if (painter.paintEngine()->type() != QPaintEngine::Raster)
        return laidOut()->draw(&painter, {});
    const QPen plain = painter.pen();
    QGlyphRun glyphs;
    glyphs.setRawFont(m_rawFont);
    for (const Run &run : m_runs) {
        glyphs.setRawData(run.glyphs.constData(), run.positions.constData(), int(run.glyphs.size()));
        glyphs.setUnderline(run.isUnderlined);
        painter.setPen(run.color.isValid() ? run.color : plain.color());
        painter.drawGlyphRun({}, glyphs);
    }
    painter.setPen(plain);
}

void ShapedLine::placeGlyphs(const CodeFont &font)
{
    struct Style {
        QColor color{};
        bool isUnderlined = false;
    };
    std::vector<Style> styles(m_text.size());
    for (const auto &[start, length, format] : std::as_const(m_formats)) {
        const bool isUnderlined = format.fontUnderline();
        const QColor color = isUnderlined ? QColor() : format.foreground().color();
        for (qsizetype column = start; column < std::min<qsizetype>(start + length, m_text.size()); ++column)
            styles[column] = {isUnderlined ? styles[column].color : color, isUnderlined};
    }

    m_edges.reserve(m_text.size() + 1);
    m_edges << m_origin.x();
    const qreal baseline = m_origin.y() + font.raw.ascent();
    for (qsizetype column = 0; column < m_text.size(); ++column) {
        const char16_t character = m_text.at(column).unicode();
        const QPointF position(m_edges.constLast(), baseline);
        m_edges << position.x() + font.advances[character];
        const Style &style = styles[column];
        if (character <= ' ' && !style.isUnderlined)
            continue;
        // A colour is one run, but an underline would bridge the gaps in it.
        const auto joins = [&](const Run &run) {
            return run.color == style.color && run.isUnderlined == style.isUnderlined
                   && (!run.isUnderlined
                       || run.positions.last().x() == m_edges[std::max<qsizetype>(column - 1, 0)]);
        };
        const auto found = std::ranges::find_if(m_runs, joins);
        Run &run = found == m_runs.end() ? m_runs.emplaceBack(Run{style.color, style.isUnderlined}) : *found;
        run.glyphs << font.glyphs[character];
        run.positions << position;
    }
}

std::unique_ptr<QTextLayout> ShapedLine::laidOut() const
{
    auto layout = std::make_unique<QTextLayout>(m_text, m_font);
    QTextOption option;
    option.setTabStopDistance(QFontMetricsF(m_font).horizontalAdvance('0'));
    option.setTextDirection(Qt::LeftToRight);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    layout->setFormats(m_formats);
    layout->beginLayout();
    layout->createLine().setPosition(m_origin);
    layout->endLayout();
    return layout;
}

} // namespace gcnscope
