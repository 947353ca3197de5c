#include "views/listing/ListingLayout.h"

#include <QFontMetricsF>
#include <QtMath>

#include <algorithm>

namespace gcnscope {
namespace {

constexpr int cachedRows = 512;
constexpr int textMargin = 4;
// A constant table can make one line of megabytes, which nobody reads to its end. Copying gives all of it.
constexpr int maxShownLength = 4000;

int digitsOf(int number)
{
    return int(QString::number(number).size());
}

} // namespace

ListingLayout::ListingLayout(const Appearance &appearance)
    : m_appearance(appearance), m_listing(std::make_shared<Listing>()), m_shapedRows(cachedRows)
{
    restyle();
}

void ListingLayout::setListing(std::shared_ptr<const Listing> listing, Grammar grammar)
{
    m_listing = listing ? std::move(listing) : std::make_shared<Listing>();
    m_profile = PressureProfile(*m_listing);
    m_notes = {};
    if (std::exchange(m_grammar, grammar) != grammar)
        m_appearance.configure(m_highlighter, grammar);
    measure();
}

void ListingLayout::setCompact(bool isCompact)
{
    m_isCompact = isCompact;
    measure();
}

void ListingLayout::setNotes(const Gutter &notes)
{
    m_notes = notes;
    if (m_numbersRight + m_notes.width(font()) != m_notesRight)
        measure();
}

void ListingLayout::restyle()
{
    m_appearance.configure(m_highlighter, m_grammar);
    m_smallFont = m_appearance.codeFont();
    m_font = CodeFont(m_smallFont);
    m_smallFont.setPointSizeF(font().pointSizeF() * 0.85);
    measure();
}

void ListingLayout::measure()
{
    m_shapedRows.clear();
    const QFontMetricsF metrics(font());
    m_characterWidth = metrics.horizontalAdvance('0');
    m_rowHeight = qCeil(metrics.height()) + 1;

    const auto characters = [this](qreal count) { return qCeil(count * m_characterWidth); };
    m_numbersRight = characters(1 + std::max(digitsOf(m_listing->rowCount()), 2));
    m_notesRight = m_numbersRight + m_notes.width(font());
    m_barLeft = m_notesRight;
    m_barWidth = 0;
    if (m_listing->hasPressure()) {
        m_barLeft += characters(1.9 + 0.85 * digitsOf(m_profile.most().vgprs));
        m_barWidth = characters(5);
    }
    m_gutterWidth = m_barLeft + m_barWidth + characters(m_barWidth > 0 ? 0.6 : 1);

    int longest = 0;
    for (const Line &line : m_listing->lines)
        longest = std::max(longest, m_isCompact ? line.compactLength : line.textBytes);
    m_textWidth = characters(std::min(longest, maxShownLength) + 4) + textMargin;
}

QString ListingLayout::text(int row) const
{
    return m_isCompact ? m_listing->compactText(row) : m_listing->text(row);
}

int ListingLayout::indentOf(int row) const
{
    const LineKind kind = m_listing->lines[row].kind;
    return kind == LineKind::Label ? 0 : kind == LineKind::BundleMember ? 4 : 2;
}

const ShapedLine &ListingLayout::shaped(int row) const
{
    if (const ShapedLine *cached = m_shapedRows.object(row))
        return *cached;

    QString shown = text(row);
    if (shown.size() > maxShownLength)
        shown = shown.left(maxShownLength) + u'…';
    QList<QTextLayout::FormatRange> formats = m_highlighter.formatsOf(shown);
    QTextCharFormat link;
    link.setFontUnderline(true);
    for (const Operand &operand : visibleOperands(row)) {
        if (operand.block >= 0)
            formats.append({operand.span.start, operand.span.length, link});
    }

    auto *line = new ShapedLine(shown, formats, m_font, {textMargin + indentOf(row) * m_characterWidth, 0.5});
    m_shapedRows.insert(row, line);
    return *line;
}

QRectF ListingLayout::rectOf(int row, Span span) const
{
    const ShapedLine &line = shaped(row);
    if (span.length == 0 || span.start >= line.text().size())
        return {};
    return {QPointF(line.xOf(span.start), 0), QPointF(line.xOf(span.start + span.length), m_rowHeight)};
}

int ListingLayout::endOf(int row) const
{
    return qCeil(shaped(row).xOf(maxShownLength + 1));
}

QList<Operand> ListingLayout::visibleOperands(int row) const
{
    const int length =
        m_isCompact ? std::min(m_listing->lines[row].compactLength, maxShownLength) : maxShownLength;
    QList<Operand> operands;
    for (const Operand &operand : m_listing->operandsOf(row)) {
        if (operand.span.length > 0 && operand.span.start < length)
            operands << operand;
    }
    // An operand that is both read and written may be listed twice.
    const auto start = [](const Operand &operand) { return operand.span.start; };
    std::ranges::sort(operands, {}, start);
    operands.resize(std::ranges::unique(operands, {}, start).begin() - operands.begin());
    return operands;
}

std::optional<Operand> ListingLayout::operandAt(int row, qreal x) const
{
    for (const Operand &operand : visibleOperands(row)) {
        if (const QRectF rect = rectOf(row, operand.span); x >= rect.left() && x < rect.right())
            return operand;
    }
    return std::nullopt;
}

} // namespace gcnscope
