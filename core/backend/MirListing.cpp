#include "core/backend/MirListing.h"

#include "core/backend/ListingBuilder.h"
#include "core/backend/MachineCode.h"
#include "core/backend/MirHistory.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/CodeGen/MachineRegisterInfo.h>
#include <llvm/CodeGen/TargetInstrInfo.h>
#include <llvm/IR/ModuleSlotTracker.h>

namespace gcnscope {
namespace {

using llvm::StringRef;

/// Finds operands in an instruction's text, which has them in their own order.
class OperandFinder
{
public:
    OperandFinder(StringRef text, const llvm::MachineRegisterInfo &info) : m_text(text), m_info(info) {}

    Span next(const llvm::MachineOperand &operand)
    {
        llvm::SmallString<64> name;
        llvm::raw_svector_ostream stream(name);
        if (operand.isMBB())
            stream << llvm::printMBBReference(*operand.getMBB());
        else
            stream << llvm::printReg(operand.getReg(), m_info.getTargetRegisterInfo(), 0, &m_info);

        const auto isPartOfName = [](char c) { return llvm::isAlnum(c) || c == '_' || c == '.'; };
        const size_t start = std::string_view(m_text).find(name.str(), m_position);
        if (start == StringRef::npos)
            return {};
        m_position = std::min(m_text.find_if_not(isPartOfName, start + name.size()), m_text.size());
        return {qint32(start), qint32(m_position - start)};
    }

private:
    StringRef m_text;
    const llvm::MachineRegisterInfo &m_info;
    size_t m_position = 0;
};

class MirLister
{
public:
    MirLister(llvm::MachineFunction &function, llvm::ModuleSlotTracker &slots, PhysicalRegisters &registers,
              const MirHistory *history)
        : m_function(function), m_slots(slots), m_history(history), m_code(function, registers)
    {}

    Listing list(Counted counted)
    {
        m_builder.reserve(m_function.getInstructionCount() + m_function.size() + 1);
        for (const Operand &write : m_code.entryWrites())
            m_builder.addOperand(write);
        m_builder.addLine((m_function.getName() + ":").str(),
                          {.origin = OriginId::Signature, .kind = LineKind::Label});
        for (llvm::MachineBasicBlock &block : m_function) {
            m_builder.beginBlock(m_code.successorsOf(block));
            m_text.clear();
            block.printName(m_stream, llvm::MachineBasicBlock::PrintNameIr, &m_slots);
            m_stream << ':';
            m_builder.addLine(m_text.str(), {.kind = LineKind::Label});
            for (llvm::MachineInstr &instruction : block.instrs()) {
                if (!instruction.isDebugInstr())
                    addInstruction(instruction);
            }
        }
        return m_builder.finish(counted);
    }

private:
    void print(llvm::MachineInstr &instruction)
    {
        // The number is ours, and no part of what llc would print.
        const unsigned number = instruction.peekDebugInstrNum();
        instruction.dropDebugNumber();
        m_text.clear();
        instruction.print(m_stream, m_slots, /*IsStandalone=*/false, /*SkipOpers=*/false,
                          /*SkipDebugLoc=*/true, /*AddNewLine=*/false,
                          m_function.getSubtarget().getInstrInfo());
        instruction.setDebugInstrNum(number);
    }

    void addInstruction(llvm::MachineInstr &instruction)
    {
        if (const int row = m_history ? m_history->sameRow(m_instructionCount++) : -1; row >= 0)
            return m_builder.copyLine(m_history->latest(), row);

        print(instruction);
        const std::string_view text = m_text.str();
        Line line = m_code.lineFor(instruction);
        if (instruction.isInsideBundle())
            line.kind = LineKind::BundleMember;
        line.opcode = wordAt(text, text.find(opcodeNameOf(instruction)));
        const size_t hidden = std::min(text.find(" implicit", line.opcode.start), text.find(" :: ("));
        line.compactLength = qint32(m_text.substr(0, hidden).rtrim(',').size());
        OperandFinder finder(text, m_function.getRegInfo());
        for (const llvm::MachineOperand &source : instruction.operands()) {
            if (std::optional<Operand> operand = m_code.operandFor(source)) {
                operand->span = finder.next(source);
                m_builder.addOperand(*operand);
            }
        }
        m_builder.addLine(text, line);
    }

    llvm::MachineFunction &m_function;
    llvm::ModuleSlotTracker &m_slots;
    const MirHistory *m_history;
    size_t m_instructionCount = 0;
    MachineCode m_code;
    ListingBuilder m_builder;
    llvm::SmallString<256> m_text;
    llvm::raw_svector_ostream m_stream{m_text};
};

} // namespace

Listing listMir(llvm::MachineFunction &function, llvm::ModuleSlotTracker &slots, PhysicalRegisters &registers,
                Counted counted, MirHistory *history)
{
    Listing listing = MirLister(function, slots, registers, history).list(counted);
    if (history)
        history->keep(listing);
    return listing;
}

} // namespace gcnscope
