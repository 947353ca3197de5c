#pragma once

#include "core/model/Listing.h"

#include <bit>
#include <string_view>

namespace gcnscope {

/// Collects a listing line by line. Spans are given in bytes of the UTF-8 text.
class ListingBuilder
{
public:
    /// Makes room for about so many lines of MIR.
    void reserve(qsizetype rows);
    /// Successors are indices of blocks, which may be still to come. The first block takes in the
    /// lines that came before it.
    void beginBlock(QList<qint32> successors);
    /// An operand of the next line to be added.
    void addOperand(const Operand &operand) { m_listing.operands << operand; }
    std::span<Operand> pendingOperands();
    /// Fills in the line's place. A `compactLength` of 0 stands for all of the text.
    void addLine(std::string_view text, Line line);
    /// Adds a line of a finished listing, with its operands.
    void copyLine(const Listing &from, int row);

    /// Works out what follows from the lines: loop depths, inferred origins and pressure.
    Listing finish(Counted counted);

private:
    void place(QByteArrayView text, Line line);

    Listing m_listing;
    qint32 m_firstPendingOperand = 0;
};

/// The first word of `text` from `start` on.
Span wordAt(std::string_view text, size_t start);

/// For fingerprints. It is far cheaper than llvm::hash_combine, which a job would spend most of its time in.
void mixInto(size_t &hash, auto... values)
{
    ((hash = std::rotl((hash ^ size_t(values)) * 0x9E37'79B9'7F4A'7C15, 29)), ...);
}

} // namespace gcnscope
