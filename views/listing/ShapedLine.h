#pragma once

#include <QGlyphRun>
#include <QTextLayout>

#include <array>
#include <memory>

namespace gcnscope {

/// A font with the glyphs of ASCII looked up.
struct CodeFont {
    explicit CodeFont(const QFont &font = {});

    QFont font;
    QRawFont raw;
    std::array<quint32, 128> glyphs{}; ///< 0 where the font has none.
    std::array<qreal, 128> advances{};
};

/// One line of coloured code, ready to be drawn. Nearly all are ASCII, whose glyphs it places by itself:
/// QTextLayout shapes and draws each coloured word apart, which takes most of a frame for a page of code.
class ShapedLine
{
public:
    /// A format can give a colour or an underline. `origin` is the top left corner.
    ShapedLine(const QString &text, const QList<QTextLayout::FormatRange> &formats, const CodeFont &font,
               QPointF origin);

    const QString &text() const { return m_text; }
    /// The left edge of a column. Any past the last stands for the end of the text.
    qreal xOf(int column) const;
    /// What has no colour of its own takes the pen's.
    void draw(QPainter &painter) const;

private:
    struct Run {
        QColor color{};
        bool isUnderlined = false;
        QList<quint32> glyphs{};
        QList<QPointF> positions{};
    };

    void placeGlyphs(const CodeFont &font);
    std::unique_ptr<QTextLayout> laidOut() const;

    QString m_text;
    QList<QTextLayout::FormatRange> m_formats;
    QFont m_font;
    QRawFont m_rawFont;
    QPointF m_origin;
    QList<qreal> m_edges;
    QList<Run> m_runs;
    std::unique_ptr<QTextLayout> m_layout; ///< For any other text.
};

} // namespace gcnscope
