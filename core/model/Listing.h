#pragma once

#include <QHashFunctions>
#include <QList>
#include <QString>

#include <optional>
#include <span>

namespace gcnscope {

/// Where an instruction comes from: an index into its function's `origins`. The line of the `ir`
/// stage with the same origin is the IR instruction. Origin 0 is the function's signature, which
/// the loads of its arguments come from.
enum class OriginId : qint32 { None = -1, Signature = 0 };

/// One machine instruction, for as long as the passes of one run keep it.
enum class InstructionId : quint32 { None = 0 };

// Qt would hash an id to itself, and two runs of consecutive ids then make a QHash search linearly.
using ::qHash;

inline size_t qHash(OriginId id, size_t seed = 0)
{
    return ::qHash(qint32(id), seed);
}

inline size_t qHash(InstructionId id, size_t seed = 0)
{
    return ::qHash(quint32(id), seed);
}

enum class RegisterFile : quint8 { Other, Vgpr, Agpr, Sgpr };

/// A run of 16-bit register halves in one space that holds all of a listing's registers and values,
/// so that `v5` overlaps `v[4:7]`, and `%8.sub1` overlaps `%8`. See Registers.h.
struct Lanes {
    quint32 first = 0;
    quint32 count = 0;

    bool overlaps(Lanes other) const
    {
        return first < other.first + other.count && other.first < first + count;
    }
    bool operator==(const Lanes &) const = default;
};

/// Part of a line's text, in UTF-16 units. It is empty for what the text does not show.
struct Span {
    qint32 start = 0;
    qint32 length = 0;

    bool contains(int column) const { return column >= start && column < start + length; }
};

/// A register or IR value that a line reads or writes, or a block that it names.
struct Operand {
    Span span{};
    Lanes lanes{}; ///< Empty for a block.
    qint32 block = -1; ///< An index into the listing's blocks.
    RegisterFile file = RegisterFile::Other;
    bool eitherFile : 1 = false; ///< A VGPR value that the allocator may put in AGPRs.
    bool reads : 1 = false;
    bool writes : 1 = false;
    bool earlyClobber : 1 = false; ///< Written before the reads are done.
    bool discardsRest : 1 = false; ///< A write that leaves the rest of its virtual register undefined.
    bool undefines : 1 = false; ///< Says that the register holds nothing of value here.
    bool isChannel : 1 = false; ///< On R600: each 32 bits are one of the four channels of a GPR.
};

/// Live 32-bit registers. Values that may go to either vector file count as VGPRs.
/// On R600, `vgprs` is the number of 128-bit GPRs that the live channels would fill.
struct Pressure {
    qint32 vgprs = 0;
    qint32 agprs = 0;
    qint32 sgprs = 0;

    bool operator==(const Pressure &) const = default;
};

enum class LineKind : quint8 {
    Label, ///< A block's name, or the function's signature.
    Instruction,
    BundleMember, ///< MIR within a bundle, whose header is the instruction.
    Comment,
};

enum class InstructionClass : quint8 {
    Other,
    Valu,
    Salu,
    VectorMemory,
    ScalarMemory,
    Lds,
    Matrix,
    Branch,
    Wait, ///< Also no-ops, clauses and delays.
    Spill, ///< Also reloads.
};

/// Which of an R600 GPU's ALUs runs an instruction: one for each channel, and the transcendental unit.
enum class VliwSlot : quint8 { None, X, Y, Z, W, T };
/// Where a spill puts its value, or a reload finds it: `count` 32-bit places from `first` in one slot.
struct SpillPlace {
    enum class Kind : quint8 { None, Scratch, VgprLanes, Agprs };

    qint32 slot = 0; ///< A frame index, or a number for the VGPR whose lanes are used.
    quint8 first = 0;
    quint8 count = 0;
    Kind kind = Kind::None;
    bool isReload = false;
};

struct Line {
    qint32 textOffset = 0;
    qint32 textBytes = 0;
    qint32 firstOperand = 0;
    qint32 operandCount = 0;
    /// The text up to its metadata, implicit operands and comments, in UTF-16 units.
    qint32 compactLength = 0;
    Span opcode{};
    qint32 block = 0;
    OriginId origin = OriginId::None;
    InstructionId id = InstructionId::None;
    Pressure pressure{}; ///< For instructions, in a listing that has pressure.
    quint16 encodedBytes = 0; ///< In the `isa` stage.
    quint16 latency = 0; ///< In the cycles of LLVM's scheduling model. 0 where that has no figure.
    LineKind kind = LineKind::Instruction;
    InstructionClass instructionClass = InstructionClass::Other;
    VliwSlot slot = VliwSlot::None; ///< In the `isa` stage.
    bool endsVliwBundle = false;
    bool movesValue = false; ///< A copy or a constant.
    bool isPhi = false; ///< Its operands pair each value with the block that it comes from.
    bool originInferred = false; ///< A copy or constant with the origin of the instruction that it serves.
    SpillPlace spill{};

    bool isInstruction() const { return kind == LineKind::Instruction; }
};

struct Block {
    qint32 firstRow = 0;
    qint32 endRow = 0;
    qint32 loopDepth = 0;
    QList<qint32> successors{};
};

/// Which registers a listing's pressure counts.
enum class Counted : quint8 { Nothing, VirtualRegisters, PhysicalRegisters };

/// One function's code at one stage, a row to a line. Text and operands lie in flat arrays, so
/// that 100,000 lines take a few allocations and cross a pipe as they are. Text has no indentation.
struct Listing {
    QByteArray utf8{};
    QList<Line> lines{};
    QList<Operand> operands{};
    QList<Block> blocks{};
    Counted counted = Counted::Nothing;

    int rowCount() const { return int(lines.size()); }
    bool hasPressure() const { return counted != Counted::Nothing; }
    QByteArrayView utf8Text(int row) const;
    QString text(int row) const { return QString::fromUtf8(utf8Text(row)); }
    QString compactText(int row) const { return text(row).left(lines[row].compactLength); }
    QString opcode(int row) const;
    std::span<const Operand> operandsOf(int row) const;
    /// The rows of the instructions. "Instruction n" is an index into this list.
    QList<int> instructionRows() const;
    /// The first row with the most live VGPRs.
    std::optional<int> peakRow() const;
};

} // namespace gcnscope
