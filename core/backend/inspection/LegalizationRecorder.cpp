#include "core/backend/inspection/LegalizationRecorder.h"

#include "core/backend/CodeGenerator.h"
#include "core/backend/MachineCode.h"
#include "core/backend/Observer.h"
#include "core/backend/OriginTags.h"
#include "core/backend/inspection/LegalityQueries.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/CodeGen/MachineRegisterInfo.h>
#include <llvm/CodeGen/RegisterBank.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

namespace gcnscope {
namespace {

using Instructions = llvm::SmallSetVector<const llvm::MachineInstr *, 8>;

QHash<InstructionId, QString> textsOf(const Listing &listing)
{
    QHash<InstructionId, QString> texts;
    for (const int row : listing.instructionRows())
        texts[listing.lines[row].id] = listing.compactText(row);
    return texts;
}

InstructionId idOf(const llvm::MachineInstr &instruction)
{
    return InstructionId(instruction.peekDebugInstrNum());
}

/// The type that an operation works in, which for a comparison is not that of its result.
llvm::Type *workingType(const llvm::Instruction &instruction)
{
    return llvm::isa<llvm::CmpInst>(instruction) ? instruction.getOperand(0)->getType()
                                                 : instruction.getType();
}

class LegalizationRecorder : private PassWatcher
{
public:
    LegalizationRecorder(const BackEndJob &job, const ResultSink &sink)
        : m_sink(sink),
          m_generator(job, sink, /*followsOrigins=*/true),
          m_function(m_generator.module().getFunction(job.detailed.first().toStdString()))
    {}

    void run()
    {
        m_generator.passes().watch(*this);
        m_generator.passes().before("legalizer",
                                    [this](llvm::MachineFunction &function) { noteInput(function); });
        m_generator.passes().stopAfter("regbankselect");
        m_generator.tagOrigins();
        for (const llvm::Instruction &instruction : llvm::instructions(*m_function)) {
            if (llvm::isa<llvm::BinaryOperator, llvm::CmpInst, llvm::SelectInst, llvm::LoadInst>(instruction))
                m_operations[originOf(instruction.getDebugLoc())] = {instruction.getOpcode(),
                                                                     workingType(instruction)};
        }
        m_generator.buildPipeline();
        m_generator.run();
    }

private:
    struct Operation {
        unsigned opcode = 0;
        llvm::Type *type = nullptr;
        QString promotedBy{};
        bool wasExpanded = false;
    };
    struct Input {
        InstructionId id;
        llvm::SmallVector<llvm::Register, 2> results;
    };

    bool isOurs(const llvm::MachineFunction &function) const
    {
        return &function.getFunction() == m_function && !function.getProperties().hasFailedISel();
    }

    /// An operation is promoted when its origin has none such in the old type left, but a wider one or
    /// others.
    void afterFunctionPass(const PassName &pass, llvm::Function &function) override
    {
        if (&function != m_function)
            return;
        QHash<OriginId, unsigned> narrowest;
        for (const llvm::Instruction &instruction : llvm::instructions(function)) {
            const auto operation = m_operations.constFind(originOf(instruction.getDebugLoc()));
            if (operation == m_operations.cend())
                continue;
            const unsigned bits = operation->opcode == instruction.getOpcode()
                                      ? workingType(instruction)->getScalarSizeInBits()
                                      : UINT_MAX;
            narrowest[operation.key()] = std::min(narrowest.value(operation.key(), UINT_MAX), bits);
        }
        for (const auto [origin, bits] : narrowest.asKeyValueRange()) {
            if (Operation &operation = m_operations[origin];
                operation.promotedBy.isEmpty() && bits > operation.type->getScalarSizeInBits()) {
                operation.promotedBy = QString::fromStdString(pass.argument);
                operation.wasExpanded = bits == UINT_MAX;
            }
        }
    }

    void afterMachinePass(const PassName &pass, llvm::MachineFunction &function) override
    {
        if (&function.getFunction() != m_function || m_inputs.empty())
            return;
        if (pass.argument == "legalizer" && isOurs(function))
            noteOutput(function);
        else if (pass.argument == "regbankselect" && isOurs(function))
            noteBanks(function);
        if (pass.argument == "legalizer" || pass.argument == "regbankselect")
            sendResult();
    }

    /// In pieces, since the window decodes each between two frames.
    void sendResult()
    {
        constexpr qsizetype pieceSize = 500;
        m_sink(Legalization());
        for (qsizetype first = 0; first < m_result.size(); first += pieceSize)
            m_sink(m_result.mid(first, pieceSize));
    }

    void noteInput(llvm::MachineFunction &function)
    {
        if (!isOurs(function))
            return;
        identifyInstructions(function);
        const QHash<InstructionId, QString> texts =
            textsOf(m_generator.observer().list(function, Counted::Nothing));
        const LegalityQueries queries(function.getSubtarget(), m_generator.module());
        for (const llvm::MachineBasicBlock &block : function) {
            for (const llvm::MachineInstr &instruction : block) {
                m_lastInputId = std::max(m_lastInputId, idOf(instruction));
                if (!llvm::isPreISelGenericOpcode(instruction.getOpcode())
                    || llvm::isPreISelGenericOptimizationHint(instruction.getOpcode()))
                    continue;
                m_result << LegalizedInstruction{
                    texts[idOf(instruction)], originOf(instruction.getDebugLoc()), queries.ask(instruction)};
                addPromotion(m_result.last());
                m_inputs.push_back({idOf(instruction), {}});
                for (const llvm::MachineOperand &result : instruction.defs())
                    m_inputs.back().results.push_back(result.getReg());
            }
        }
    }

    void addPromotion(LegalizedInstruction &instruction) const
    {
        if (const Operation operation = m_operations.value(instruction.origin);
            !operation.promotedBy.isEmpty()) {
            std::string text;
            llvm::raw_string_ostream(text)
                << llvm::Instruction::getOpcodeName(operation.opcode) << ' ' << *operation.type;
            instruction.promotedBy = operation.promotedBy;
            instruction.promotedFrom = QString::fromStdString(text);
            instruction.wasExpanded = operation.wasExpanded;
        }
    }

    void noteOutput(llvm::MachineFunction &function)
    {
        const QHash<InstructionId, QString> texts =
            textsOf(m_generator.observer().list(function, Counted::Nothing));
        QHash<InstructionId, const llvm::MachineInstr *> survivors;
        QHash<OriginId, QList<const llvm::MachineInstr *>> newcomers;
        for (const llvm::MachineBasicBlock &block : function) {
            for (const llvm::MachineInstr &instruction : block) {
                if (idOf(instruction) <= m_lastInputId)
                    survivors[idOf(instruction)] = &instruction;
                else
                    newcomers[originOf(instruction.getDebugLoc())] << &instruction;
            }
        }
        for (qsizetype index = 0; index < m_result.size(); ++index) {
            LegalizedInstruction &entry = m_result[index];
            // LegalizerInfo calls every intrinsic legal, and then the target's own code has its way with it.
            if (entry.legality.opcode.contains("G_INTRINSIC") && entry.legality.types.isEmpty()
                && !survivors.contains(m_inputs[index].id))
                entry.legality.steps = {{"custom"}};
            Instructions became = successorsOf(m_inputs[index], survivors.value(m_inputs[index].id), entry,
                                               function.getRegInfo());
            // Its result was combined into its reader, so only the origin tells.
            if (became.empty() && entry.legality.steps.first().action != "legal"
                && entry.origin != OriginId::None)
                became.insert_range(newcomers.value(entry.origin));
            for (const llvm::MachineInstr *instruction : became)
                entry.became << idOf(*instruction);
            std::ranges::sort(entry.became);
            for (const InstructionId id : std::as_const(entry.became))
                entry.becameText << texts[id];
        }
    }

    /// What now defines its results, and the new instructions of the same origin that feed those.
    Instructions successorsOf(const Input &input, const llvm::MachineInstr *survivor,
                              const LegalizedInstruction &entry,
                              const llvm::MachineRegisterInfo &registers) const
    {
        Instructions found;
        const auto addDefinitionOf = [&](llvm::Register value) {
            const llvm::MachineInstr *definition = value.isVirtual() ? registers.getVRegDef(value) : nullptr;
            if (definition && idOf(*definition) > m_lastInputId
                && originOf(definition->getDebugLoc()) == entry.origin)
                found.insert(definition);
        };
        if (survivor) {
            found.insert(survivor);
            if (entry.legality.steps.first().action == "legal")
                return found;
        }
        std::ranges::for_each(input.results, addDefinitionOf);
        // NOLINTNEXTLINE(modernize-loop-convert): the set grows on the way.
        for (size_t next = 0; next < found.size(); ++next) {
            for (const llvm::MachineOperand &operand : found[next]->all_uses())
                addDefinitionOf(operand.getReg());
        }
        return found;
    }

    void noteBanks(const llvm::MachineFunction &function)
    {
        const llvm::MachineRegisterInfo &registers = function.getRegInfo();
        const auto bankOf = [&](llvm::Register value) {
            const llvm::RegisterBank *bank = value.isVirtual() && !registers.def_empty(value)
                                                 ? registers.getRegBankOrNull(value)
                                                 : nullptr;
            return bank ? QString(bank->getName()).toLower() : QString();
        };
        QHash<InstructionId, QString> banks;
        for (const llvm::MachineBasicBlock &block : function) {
            for (const llvm::MachineInstr &instruction : block) {
                if (instruction.getNumExplicitDefs() > 0)
                    banks[idOf(instruction)] = bankOf(instruction.getOperand(0).getReg());
            }
        }
        for (qsizetype index = 0; index < m_result.size(); ++index) {
            if (m_inputs[index].results.empty())
                continue;
            LegalizedInstruction &entry = m_result[index];
            entry.bank = bankOf(m_inputs[index].results.front());
            for (auto id = entry.became.crbegin(); entry.bank.isEmpty() && id != entry.became.crend(); ++id)
                entry.bank = banks.value(*id);
        }
    }

    const ResultSink &m_sink;
    CodeGenerator m_generator;
    const llvm::Function *m_function;
    QHash<OriginId, Operation> m_operations;
    std::vector<Input> m_inputs;
    InstructionId m_lastInputId = InstructionId::None;
    Legalization m_result;
};

} // namespace

void recordLegalization(const BackEndJob &job, const ResultSink &sink)
{
    LegalizationRecorder(job, sink).run();
}

} // namespace gcnscope
