#include "core/frontend/MirInput.h"

#include "core/frontend/ModuleContents.h"
#include "core/frontend/ResumePoint.h"
#include "core/frontend/Retargeting.h"
#include "core/model/MirText.h"

#include <QRegularExpression>

#include <llvm/CodeGen/MIRParser/MIRParser.h>
#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/CodeGen/MachineModuleInfo.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Target/TargetMachine.h>

namespace gcnscope {
namespace {

/// For each function, the line of its name and then those of its instructions, which have one each.
QHash<QString, QList<Origin>> linesOfFunctions(const QByteArray &mir)
{
    static const QRegularExpression name(R"(^name:\s+['"]?(.*?)['"]?\s*$)");
    static const QRegularExpression noInstruction(R"(^\s*($|;|#|\}|bb\.\d|successors:|liveins:))");
    QHash<QString, QList<Origin>> lines;
    QString function;
    bool isInBody = false;
    int number = 0;
    for (const QString &line : QString::fromUtf8(mir).split('\n')) {
        ++number;
        if (const QRegularExpressionMatch match = name.match(line); match.hasMatch())
            lines[function = match.captured(1)] = {Origin{number}};
        if (!line.isEmpty() && !line.front().isSpace() && !line.startsWith('#'))
            isInBody = line.startsWith("body:");
        else if (isInBody && !line.contains(noInstruction))
            lines[function] << Origin{number};
    }
    return lines;
}

class MirInput
{
    Q_DECLARE_TR_FUNCTIONS(MirInput)

public:
    MirInput(const FrontEndJob &job, const ResultSink &sink) : m_job(job), m_sink(sink)
    {
        m_context.setDiagnosticHandlerCallBack(
            [](const llvm::DiagnosticInfo *info, void *self) {
                static_cast<MirInput *>(self)->forward(*info);
            },
            this);
    }

    std::optional<Unit> read(const Catalog &catalog)
    {
        LoadedModule loaded;
        loaded.unit.code = parsableMir(m_job.source.content + '\n');
        const auto parser =
            llvm::createMIRParser(llvm::MemoryBuffer::getMemBuffer(loaded.unit.code.constData()), m_context);
        loaded.module = parser->parseIRModule(
            [](llvm::StringRef, llvm::StringRef) { return llvm::Triple(hsaTriple).computeDataLayout(); });
        if (!loaded.module)
            return std::nullopt;

        const FixedTarget fixed = followFile(catalog, m_job.settings, targetNamedIn(*loaded.module));
        if (!fixed.warning.isEmpty())
            report(Severity::Warning, fixed.warning);
        loaded.unit.target = fixed.target;
        const std::unique_ptr<llvm::TargetMachine> machine = machineFor(*loaded.module, fixed.target);
        llvm::MachineModuleInfo functions(machine.get());
        if (parser->parseMachineFunctions(*loaded.module, functions))
            return std::nullopt;

        describeContents(loaded, m_job);
        Unit &unit = loaded.unit;
        unit.files.clear();
        const QHash<QString, QList<Origin>> lines = linesOfFunctions(m_job.source.content);
        std::vector<const llvm::MachineFunction *> all;
        for (Function &function : unit.functions) {
            function.origins = lines.value(function.name, {Origin()});
            const llvm::MachineFunction *code =
                functions.getMachineFunction(*loaded.module->getFunction(function.name.toStdString()));
            if (!code || code->empty())
                throw Rejection(tr("The file has no machine code for '%1'.").arg(function.displayName),
                                {m_job.source.path});
            all.push_back(code);
        }
        if (all.empty())
            throw Rejection(tr("The file defines no kernel or function, so there is no code to show."),
                            {m_job.source.path});
        setResumePoint(unit, all);
        return unit;
    }

private:
    void report(Severity severity, const QString &message) const
    {
        m_sink(Diagnostic{severity, message, {m_job.source.path}});
    }

    void forward(const llvm::DiagnosticInfo &info) const
    {
        if (const auto *parsing = llvm::dyn_cast<llvm::DiagnosticInfoMIRParser>(&info)) {
            const llvm::SMDiagnostic &problem = parsing->getDiagnostic();
            m_sink(
                Diagnostic{info.getSeverity() == llvm::DS_Error ? Severity::Error : Severity::Warning,
                           QString::fromUtf8(problem.getMessage()),
                           {m_job.source.path, std::max(problem.getLineNo(), 0), problem.getColumnNo() + 1}});
        }
    }

    std::unique_ptr<llvm::TargetMachine> machineFor(const llvm::Module &module, const Target &target) const
    {
        const llvm::Triple triple =
            module.getTargetTriple().getTriple().empty() ? llvm::Triple(hsaTriple) : module.getTargetTriple();
        if (!triple.isAMDGCN())
            throw Rejection(
                tr("This MIR is for %1, and not for amdgcn.").arg(QString::fromStdString(triple.getTriple())),
                {m_job.source.path});
        std::string error;
        return std::unique_ptr<llvm::TargetMachine>(
            llvm::TargetRegistry::lookupTarget(triple, error)
                ->createTargetMachine(triple, target.processor.name.toStdString(),
                                      target.featureString().toStdString(), {}, std::nullopt));
    }

    void setResumePoint(Unit &unit, std::span<const llvm::MachineFunction *const> functions) const
    {
        const bool isFinalized = !m_job.source.content.contains("'$sp_reg'")
                                 && m_job.source.content.contains("stackPtrOffsetReg:");
        const ResumePoint inferred = inferResumePoint(functions, isFinalized, m_job.settings.optLevel > 0);
        unit.needsGlobalIsel = inferred.needsGlobalIsel;
        unit.startBefore = m_job.settings.startBefore;
        if (unit.startBefore.isEmpty()) {
            unit.startBefore = inferred.pass;
            report(
                Severity::Note,
                tr("The MIR resumes before %1, as its contents suggest. MIR does not say where it stopped, "
                   "and a pass that runs twice can change the code: --start-before chooses another.")
                    .arg(inferred.pass));
        }
    }

    const FrontEndJob &m_job;
    const ResultSink &m_sink;
    llvm::LLVMContext m_context;
};

} // namespace

std::optional<Unit> readMir(const FrontEndJob &job, const Catalog &catalog, const ResultSink &sink)
{
    return MirInput(job, sink).read(catalog);
}

} // namespace gcnscope
