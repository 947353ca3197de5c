#include "core/backend/CompiledCode.h"

#include "core/analysis/Hardware.h"
#include "core/backend/CompiledResources.h"
#include "core/backend/McListing.h"
#include "core/backend/PhysicalRegisters.h"
#include "core/backend/mc/Assembler.h"
#include "core/backend/mc/CodeObject.h"
#include "core/backend/mc/Disassembler.h"

#include <QSet>

namespace gcnscope {
namespace {

class CompiledCode
{
    Q_DECLARE_TR_FUNCTIONS(CompiledCode)

public:
    CompiledCode(const BackEndJob &job, const ResultSink &sink, const llvm::Triple &triple)
        : m_job(job),
          m_sink(sink),
          m_target(job.target, triple),
          m_registers(m_target.registers()),
          m_wanted(job.functions.cbegin(), job.functions.cend()),
          m_detailed(job.detailed.cbegin(), job.detailed.cend())
    {}

    void readAssembly()
    {
        Assembler assembler(m_target, m_job.code, m_job.sourcePath);
        const QByteArray object = assembler.toObject().value_or(QByteArray());
        QList<CompiledFunction> functions = functionsIn(object);
        // A bare run of instructions has no symbol, and the front end has given it a name.
        if (functions.isEmpty())
            functions << CompiledFunction{m_job.functions.first()};
        QStringList names;
        for (const CompiledFunction &function : std::as_const(functions))
            names << function.name;
        const QMap<QString, McCode> code = assembler.toInstructions(names).value_or(QMap<QString, McCode>());
        for (const CompiledFunction &function : std::as_const(functions)) {
            if (m_wanted.remove(function.name))
                report(function, code.value(function.name));
        }
    }

    void readObjects()
    {
        std::optional<Disassembler> disassembler;
        if (Disassembler::exists(m_job.target))
            disassembler.emplace(m_target);
        int number = 0;
        for (const CompiledFunction &function : functionsIn(m_job.code)) {
            const std::string labelPrefix = ".LBB" + std::to_string(number++) + '_';
            if (m_wanted.remove(function.name))
                report(function, disassembler
                                     ? std::optional(disassembler->decode(function.code, labelPrefix))
                                     : std::nullopt);
        }
    }

private:
    void report(const CompiledFunction &function, const std::optional<McCode> &code)
    {
        if (m_job.stages.contains(Stage::Isa) && m_detailed.contains(function.name)) {
            if (code)
                m_sink(StageListing{function.name, Stage::Isa,
                                    listMc(function.name, *code, m_target, m_registers,
                                           definedAtEntry(function, m_job.target))});
            else
                m_sink(StageAbsence{
                    function.name, Stage::Isa,
                    tr("LLVM has no disassembler for %1. The figures are from the file's metadata.")
                        .arg(m_job.target.processor.name)});
        }
        const std::optional<CodeUsage> usage =
            code ? std::optional(usageOf(*code, m_target, m_registers)) : std::nullopt;
        const Resources resources = resourcesOf(function, usage, m_job.target);
        for (const QString &doubt : doubtsAbout(resources, usage.value_or(CodeUsage())))
            m_sink(Finding{{Severity::Warning, doubt.arg(function.name), {}, function.name}});
        m_sink(Figures{function.name, resources});
    }

    /// Each with %1 for the function.
    QStringList doubtsAbout(const Resources &resources, const CodeUsage &usage) const
    {
        QStringList doubts;
        if (usage.undecodedWords > 0)
            doubts << tr(
                "'%1' has words that are not instructions of this GPU, so its live registers may be wrong.");
        if (usage.switchesVgprBanks)
            doubts << tr("'%1' reaches VGPRs above v255 through s_set_vgpr_msb. The live registers count "
                         "those as the low ones, and so too few.");
        if (resources.dynamicStack)
            doubts << tr("'%1' has a dynamic stack or calls code outside the file, so its figures are only "
                         "lower bounds.");
        if (resources.reservedVgprs
            && hardwareOf(m_job.target).vectorRegisters(usage.vgprs, usage.agprs) > *resources.reservedVgprs)
            doubts << tr("'%1' names more VGPRs than its kernel descriptor allocates. The figures are the "
                         "descriptor's, and the code would not run.");
        return doubts;
    }

    const BackEndJob &m_job;
    const ResultSink &m_sink;
    McTarget m_target;
    PhysicalRegisters m_registers;
    QSet<QString> m_wanted;
    QSet<QString> m_detailed;
};

} // namespace

void readCompiledCode(const BackEndJob &job, const ResultSink &sink)
{
    if (job.format == Format::Assembly)
        CompiledCode(job, sink, targetOfAssembly(job.code).triple).readAssembly();
    else
        CompiledCode(job, sink, llvm::Triple(hsaTriple)).readObjects();
}

} // namespace gcnscope
