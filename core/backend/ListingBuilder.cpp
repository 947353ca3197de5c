#include "core/backend/ListingBuilder.h"

#include "core/analysis/Snapshots.h"

#include <algorithm>

namespace gcnscope {

void ListingBuilder::reserve(qsizetype rows)
{
    // Generous, since pages that stay untouched cost nothing and growing copies all.
    m_listing.lines.reserve(rows + rows / 4);
    m_listing.operands.reserve(rows * 6);
    m_listing.utf8.reserve(rows * 160);
}

void ListingBuilder::beginBlock(QList<qint32> successors)
{
    const int row = m_listing.rowCount();
    m_listing.blocks << Block{m_listing.blocks.isEmpty() ? 0 : row, row, 0, std::move(successors)};
}

std::span<Operand> ListingBuilder::pendingOperands()
{
    return std::span(m_listing.operands.data(), m_listing.operands.size()).subspan(m_firstPendingOperand);
}

void ListingBuilder::addLine(std::string_view text, Line line)
{
    if (line.compactLength == 0)
        line.compactLength = qint32(text.size());
    if (std::ranges::any_of(text, [](char byte) { return byte & 0x80; })) {
        const auto toUtf16 = [&](qint32 bytes) {
            return qint32(QString::fromUtf8(QByteArrayView(text.substr(0, bytes))).size());
        };
        const auto convert = [&](Span &span) {
            span = {toUtf16(span.start), toUtf16(span.start + span.length) - toUtf16(span.start)};
        };
        line.compactLength = toUtf16(line.compactLength);
        convert(line.opcode);
        for (Operand &operand : pendingOperands())
            convert(operand.span);
    }
    place(text, line);
}

void ListingBuilder::copyLine(const Listing &from, int row)
{
    Line line = from.lines[row];
    for (const Operand &operand : from.operandsOf(row))
        addOperand(operand);
    line.pressure = {};
    if (std::exchange(line.originInferred, false))
        line.origin = OriginId::None;
    place(from.utf8Text(row), line);
}

void ListingBuilder::place(QByteArrayView text, Line line)
{
    line.textOffset = qint32(m_listing.utf8.size());
    line.textBytes = qint32(text.size());
    line.firstOperand = std::exchange(m_firstPendingOperand, qint32(m_listing.operands.size()));
    line.operandCount = m_firstPendingOperand - line.firstOperand;
    line.block = std::max(qint32(m_listing.blocks.size()) - 1, 0);
    m_listing.utf8.resize(line.textOffset + line.textBytes);
    std::ranges::copy(text, m_listing.utf8.data() + line.textOffset);
    m_listing.lines << line;
    if (!m_listing.blocks.isEmpty())
        m_listing.blocks.last().endRow = m_listing.rowCount();
}

Listing ListingBuilder::finish(Counted counted)
{
    m_listing.counted = counted;
    completeListing(m_listing);
    return std::move(m_listing);
}

Span wordAt(std::string_view text, size_t start)
{
    start = std::min(start, text.size());
    return {qint32(start), qint32(std::min(text.find_first_of(" \t", start), text.size()) - start)};
}

} // namespace gcnscope
