#pragma once

#include "core/analysis/LineNotes.h"

#include <QFont>
#include <QRect>

class QPainter;

namespace gcnscope {

/// The notes beside some code, as the editor and the listings both draw them:
///
///     | 21 | bar by class | U or D | a dot for remarks |   text   a loop's mix, or a remark
///
/// Its columns are there before the notes are, so the text does not move when they arrive.
class Gutter
{
public:
    Gutter() = default;
    Gutter(Kernel kernel, const LineNotes &notes, NoteKinds columns);

    /// An empty one for a line that has none.
    LineNote noteAt(int line) const { return m_notes.value(line); }
    /// Rich text. Empty for a line without a note.
    QString toolTipAt(int line) const;
    /// The lines that the selection's divergence runs through.
    const QList<int> &chain() const { return m_chain; }
    void setChain(const QList<int> &lines) { m_chain = lines; }

    /// True only if the two draw the same. It takes no time, and may miss equal notes that were made apart.
    bool looksLike(const Gutter &other) const;

    /// All three take the font of the code.
    int width(const QFont &font) const;
    void drawColumns(QPainter &painter, const QFont &font, int line, const QRect &rect) const;
    /// `rect` is what the line's text leaves of its row.
    void drawTrailer(QPainter &painter, const QFont &font, int line, const QRect &rect) const;

private:
    int costWidth(qreal character) const;
    void drawCost(QPainter &painter, const Mix &cost, const QRectF &rect, qreal character) const;
    void drawDivergence(QPainter &painter, const LineNote &note, bool isInChain, const QRectF &rect) const;

    Kernel m_kernel;
    LineNotes m_notes;
    NoteKinds m_columns{.cost = false};
    QList<int> m_chain;
    int m_mostCost = 1;
};

} // namespace gcnscope
