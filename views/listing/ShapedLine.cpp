#include "views/listing/ShapedLine.h"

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
    : m_text(text), m_font(font.raw)
{
    const auto hasGlyph = [&](QChar c) {
        return c.unicode() < font.glyphs.size() && font.glyphs[c.unicode()];
    };
    if (std::ranges::all_of(text, hasGlyph))
        placeGlyphs(formats, font, origin);
    else
        layOut(formats, font, origin);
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
    const QPen plain = painter.pen();
    QGlyphRun glyphs;
    glyphs.setRawFont(m_font);
    for (const Run &run : m_runs) {
        glyphs.setRawData(run.glyphs.constData(), run.positions.constData(), int(run.glyphs.size()));
        glyphs.setUnderline(run.isUnderlined);
        painter.setPen(run.color.isValid() ? run.color : plain.color());
        painter.drawGlyphRun({}, glyphs);
    }
    painter.setPen(plain);
}

void ShapedLine::placeGlyphs(const QList<QTextLayout::FormatRange> &formats, const CodeFont &font,
                             QPointF origin)
{
    struct Style {
        QColor color{};
        bool isUnderlined = false;
    };
    std::vector<Style> styles(m_text.size());
    for (const auto &[start, length, format] : formats) {
        const bool isUnderlined = format.fontUnderline();
        const QColor color = isUnderlined ? QColor() : format.foreground().color();
        for (qsizetype column = start; column < std::min<qsizetype>(start + length, m_text.size()); ++column)
            styles[column] = {isUnderlined ? styles[column].color : color, isUnderlined};
    }

    m_edges.reserve(m_text.size() + 1);
    m_edges << origin.x();
    const qreal baseline = origin.y() + font.raw.ascent();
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

void ShapedLine::layOut(const QList<QTextLayout::FormatRange> &formats, const CodeFont &font, QPointF origin)
{
    m_layout = std::make_unique<QTextLayout>(m_text, font.font);
    QTextOption option;
    option.setTabStopDistance(font.advances['0']);
    option.setTextDirection(Qt::LeftToRight);
    m_layout->setTextOption(option);
    m_layout->setCacheEnabled(true);
    m_layout->setFormats(formats);
    m_layout->beginLayout();
    m_layout->createLine().setPosition(origin);
    m_layout->endLayout();
}

} // namespace gcnscope
