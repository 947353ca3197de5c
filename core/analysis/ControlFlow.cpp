#include "core/analysis/ControlFlow.h"

#include "core/model/Registers.h"

#include <algorithm>
#include <map>
#include <set>

namespace gcnscope {
namespace {

/// When a depth-first walk from the entry reaches and leaves each block.
struct Visit {
    int entered = -1;
    int left = -1;

    bool encloses(const Visit &other) const { return entered <= other.entered && other.left <= left; }
};

std::vector<Visit> walkDepthFirst(const QList<Block> &blocks)
{
    std::vector<Visit> visits(blocks.size());
    std::vector<std::pair<int, qsizetype>> path{{0, 0}};
    int clock = 0;
    visits[0].entered = clock++;
    while (!path.empty()) {
        auto &[block, nextEdge] = path.back();
        if (nextEdge == blocks[block].successors.size()) {
            visits[block].left = clock++;
            path.pop_back();
        } else if (const int successor = blocks[block].successors[nextEdge++];
                   visits[successor].entered < 0) {
            visits[successor].entered = clock++;
            path.emplace_back(successor, 0);
        }
    }
    return visits;
}

bool writes(const Listing &listing, int row, Lanes lanes)
{
    return listing.lines[row].isInstruction()
           && std::ranges::any_of(listing.operandsOf(row), [&](const Operand &operand) {
                  return operand.writes && operand.lanes.overlaps(lanes);
              });
}

/// The SGPRs from which a row switches lanes back on, at the end of an `if` or the start of an `else`.
std::optional<Lanes> restoredMask(const Listing &listing, int row)
{
    if (!writes(listing, row, registers::exec))
        return std::nullopt;
    const QString opcode = listing.opcode(row).toLower();
    if (!opcode.startsWith("s_or_") && !opcode.startsWith("s_andn2_saveexec")
        && !opcode.startsWith("s_and_not1_saveexec"))
        return std::nullopt;
    for (const Operand &operand : listing.operandsOf(row)) {
        if (operand.reads && operand.file == RegisterFile::Sgpr)
            return operand.lanes;
    }
    return std::nullopt;
}

/// The first row that the lanes in `mask` sit out, if no branch lies between it and `end`.
std::optional<int> maskedRegionStart(const Listing &listing, int end, Lanes mask)
{
    std::optional<int> narrowing;
    for (int row = end - 1; row >= 0 && listing.lines[row].instructionClass != InstructionClass::Branch;
         --row) {
        if (writes(listing, row, registers::exec))
            narrowing = row;
        if (writes(listing, row, mask)) {
            // An `if` with an `else` saves the mask after it has narrowed EXEC, and from EXEC itself.
            const bool readsExec = std::ranges::any_of(listing.operandsOf(row), [](const Operand &operand) {
                return operand.reads && operand.lanes.overlaps(registers::exec);
            });
            const bool savedAfter = readsExec && listing.opcode(row).startsWith("s_xor", Qt::CaseInsensitive);
            if (savedAfter)
                return row + 1;
            return narrowing ? std::optional(*narrowing + 1) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

QList<QList<int>> predecessorsOf(const QList<Block> &blocks)
{
    QList<QList<int>> predecessors(blocks.size());
    for (int block = 0; block < blocks.size(); ++block) {
        for (const int successor : blocks[block].successors)
            predecessors[successor] << block;
    }
    return predecessors;
}

QList<Loop> loopsOf(const QList<Block> &blocks)
{
    if (blocks.isEmpty())
        return {};
    QList<Loop> loops;
    const std::vector<Visit> visits = walkDepthFirst(blocks);
    const auto isBelow = [&](int block, int header) {
        return visits[block].entered >= 0 && visits[header].encloses(visits[block]);
    };
    std::set<int> headers;
    for (int block = 0; block < blocks.size(); ++block) {
        for (const int successor : blocks[block].successors) {
            if (isBelow(block, successor))
                headers.insert(successor);
        }
    }

    const QList<QList<int>> predecessors = headers.empty() ? QList<QList<int>>() : predecessorsOf(blocks);
    std::vector<int> countedFor(blocks.size(), -1);
    for (const int header : headers) {
        // The loop is what reaches the header from below it.
        QList<int> work = predecessors[header];
        QList<int> members{header};
        while (!work.isEmpty()) {
            const int block = work.takeLast();
            if (block != header && isBelow(block, header)
                && std::exchange(countedFor[block], header) != header) {
                members << block;
                work += predecessors[block];
            }
        }
        loops.append({header, members});
    }
    return loops;
}

void setLoopDepths(QList<Block> &blocks)
{
    for (const Loop &loop : loopsOf(blocks)) {
        for (const int block : loop.blocks)
            ++blocks[block].loopDepth;
    }
}

QList<Block> laneFlowOf(const Listing &listing)
{
    std::multimap<int, int> skips; // From the row after the last one run, to the next one run.
    std::set<int> starts{listing.rowCount()};
    for (const Block &block : listing.blocks)
        starts.insert(block.firstRow);
    for (int row = 0; row < listing.rowCount(); ++row) {
        const std::optional<Lanes> mask = restoredMask(listing, row);
        if (const std::optional<int> start = mask ? maskedRegionStart(listing, row, *mask) : std::nullopt) {
            skips.emplace(*start, row);
            starts.insert({*start, row});
        }
    }

    const std::vector<int> rows(starts.begin(), starts.end());
    const auto pieceAt = [&](int row) { return qint32(std::ranges::lower_bound(rows, row) - rows.begin()); };
    QList<Block> pieces;
    for (size_t index = 0; index + 1 < rows.size(); ++index) {
        Block piece{rows[index], rows[index + 1]};
        const Block &whole = listing.blocks[listing.lines[piece.firstRow].block];
        if (piece.endRow < whole.endRow) {
            piece.successors << pieceAt(piece.endRow);
        } else {
            for (const int successor : whole.successors)
                piece.successors << pieceAt(listing.blocks[successor].firstRow);
        }
        for (auto [skip, last] = skips.equal_range(piece.endRow); skip != last; ++skip)
            piece.successors << pieceAt(skip->second);
        pieces << piece;
    }
    return pieces;
}

} // namespace gcnscope
