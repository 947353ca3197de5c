#pragma once

#include "core/analysis/PressureProfile.h"
#include "views/gutter/Gutter.h"
#include "views/listing/LineHighlighter.h"
#include "views/listing/ShapedLine.h"
#include "views/theme/Appearance.h"

#include <QCache>

namespace gcnscope {

/// Where the parts of a listing's rows lie. A row is highlighted and laid out only when asked for.
///
///     | number | notes | live VGPRs | bar |   text
///     0                                   gutterWidth
///
/// Positions within the text count from the gutter's right edge, before any scrolling.
class ListingLayout
{
public:
    explicit ListingLayout(const Appearance &appearance);

    /// Never null. Without code it has no rows.
    const Listing &listing() const { return *m_listing; }
    const PressureProfile &profile() const { return m_profile; }
    void setListing(std::shared_ptr<const Listing> listing, Grammar grammar);
    bool isCompact() const { return m_isCompact; }
    void setCompact(bool isCompact);
    const Gutter &notes() const { return m_notes; }
    void setNotes(const Gutter &notes);
    /// Takes up the appearance's font and colours.
    void restyle();

    const QFont &font() const { return m_font.font; }
    const QFont &smallFont() const { return m_smallFont; }
    int rowHeight() const { return m_rowHeight; }
    qreal characterWidth() const { return m_characterWidth; }
    int numbersRight() const { return m_numbersRight; }
    int notesRight() const { return m_notesRight; }
    int barLeft() const { return m_barLeft; }
    int barWidth() const { return m_barWidth; }
    int gutterWidth() const { return m_gutterWidth; }
    int textWidth() const { return m_textWidth; }

    /// As shown, so shortened in compact mode.
    QString text(int row) const;
    /// In characters.
    int indentOf(int row) const;
    /// Valid until the next call.
    const ShapedLine &shaped(int row) const;
    /// Relative to the top of the row. Empty for a span that is not shown.
    QRectF rectOf(int row, Span span) const;
    /// Where the text ends.
    int endOf(int row) const;
    /// The operands that are shown, from left to right.
    QList<Operand> visibleOperands(int row) const;
    std::optional<Operand> operandAt(int row, qreal x) const;

private:
    void measure();

    const Appearance &m_appearance;
    std::shared_ptr<const Listing> m_listing;
    PressureProfile m_profile;
    Gutter m_notes;
    Grammar m_grammar = Grammar::Isa;
    bool m_isCompact = true;
    mutable LineHighlighter m_highlighter;
    mutable QCache<int, ShapedLine> m_shapedRows;

    CodeFont m_font;
    QFont m_smallFont;
    qreal m_characterWidth = 0;
    int m_rowHeight = 0;
    int m_numbersRight = 0;
    int m_notesRight = 0;
    int m_barLeft = 0;
    int m_barWidth = 0;
    int m_gutterWidth = 0;
    int m_textWidth = 0;
};

} // namespace gcnscope
