#include "core/frontend/IrReader.h"

#include "core/frontend/Retargeting.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/AsmParser/AsmParserContext.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/SourceMgr.h>

namespace gcnscope {
namespace {

class IrReader
{
    Q_DECLARE_TR_FUNCTIONS(IrReader)

public:
    /// `chosen` is the user's GPU, or null.
    IrReader(const Source &source, const Processor *chosen, llvm::LLVMContext &context)
        : m_source(source), m_chosen(chosen), m_context(context)
    {}

    /// What the file says.
    const llvm::Triple &triple() const { return m_triple; }

    LoadedModule read()
    {
        // The upgrade runs the verifier and aborts on what it finds. checkModule() reports it properly.
        llvm::cl::getRegisteredOptions()["disable-auto-upgrade-debug-info"]->addOccurrence(0, "", "true");
        if (m_source.format == Format::Bitcode)
            readBitcode();
        else
            readText();
        m_loaded.module->setSourceFileName(m_source.path.toStdString());
        adoptTritonKernels();
        if (m_triple.getArch() != architecture().getArch()) {
            const bool needsPal = architecture().isAMDGCN() && hasShaders();
            m_loaded.module->setTargetTriple(needsPal ? llvm::Triple("amdgcn-amd-amdpal") : architecture());
        }
        return std::move(m_loaded);
    }

private:
    llvm::MemoryBufferRef buffer() const
    {
        return {llvm::StringRef(m_source.content.constData(), m_source.content.size()), ""};
    }

    /// Like llc, replaces whatever layout the file has with the target's.
    std::optional<std::string> layoutFor(llvm::StringRef triple)
    {
        m_triple = llvm::Triple(triple);
        return architecture().computeDataLayout();
    }

    llvm::Triple architecture() const
    {
        const bool isR600 = m_chosen ? m_chosen->isR600() : m_triple.getArch() == llvm::Triple::r600;
        return llvm::Triple(isR600 ? "r600--" : hsaTriple);
    }

    /// Before any parse error, which in another architecture's IR would only mislead.
    void checkTriple() const
    {
        if (!m_triple.getTriple().empty() && !m_triple.isAMDGPU()) {
            throw Rejection(tr("This IR is for %1. The triple must be amdgcn's, as in amdgcn-amd-amdhsa, or "
                               "r600's, or absent.")
                                .arg(QString::fromStdString(m_triple.getTriple())),
                            {m_source.path});
        }
    }

    void readBitcode()
    {
        const llvm::ParserCallbacks callbacks(
            [this](llvm::StringRef triple, llvm::StringRef) { return layoutFor(triple); });
        llvm::Expected<std::unique_ptr<llvm::Module>> module =
            llvm::parseBitcodeFile(buffer(), m_context, callbacks);
        const QString error = QString::fromStdString(llvm::toString(module.takeError()));
        checkTriple();
        if (!module)
            throw Rejection(tr("The bitcode is truncated, corrupt or from a newer LLVM: %1").arg(error),
                            {m_source.path});
        m_loaded.module = std::move(*module);
    }

    void readText()
    {
        llvm::SMDiagnostic error;
        llvm::AsmParserContext places;
        m_loaded.module = llvm::parseAssembly(
            buffer(), error, m_context, nullptr,
            [this](llvm::StringRef triple, llvm::StringRef) { return layoutFor(triple); }, &places);
        checkTriple();
        if (!m_loaded.module) {
            throw Rejection(QString::fromUtf8(error.getMessage()),
                            {m_source.path, std::max(error.getLineNo(), 0), error.getColumnNo() + 1});
        }

        const auto note = [this](const llvm::Value &value, const std::optional<llvm::FileLocRange> &place) {
            m_loaded.textLines[&value] = place ? int(place->Start.Line) + 1 : 0;
        };
        for (const llvm::Function &function : *m_loaded.module) {
            note(function, places.getFunctionLocation(&function));
            for (const llvm::Instruction &instruction : llvm::instructions(function))
                note(instruction, places.getInstructionLocation(&instruction));
        }
    }

    /// Triton marks kernels with NVIDIA's annotations, which the parser turns into NVIDIA's
    /// calling convention and attributes.
    void adoptTritonKernels()
    {
        for (llvm::Function &function : *m_loaded.module) {
            if (function.getCallingConv() != llvm::CallingConv::PTX_Kernel)
                continue;
            function.setCallingConv(llvm::CallingConv::AMDGPU_KERNEL);
            for (const char *bound : {"nvvm.reqntid", "nvvm.maxntid"}) {
                if (!function.hasFnAttribute(bound) || function.hasFnAttribute("amdgpu-flat-work-group-size"))
                    continue;
                qint64 size = 1;
                for (const QString &side :
                     QString::fromUtf8(function.getFnAttribute(bound).getValueAsString()).split(','))
                    size *= side.toUShort();
                function.addFnAttr("amdgpu-flat-work-group-size", "1," + std::to_string(size));
            }
        }
    }

    /// HSA has no graphics calling conventions.
    bool hasShaders() const
    {
        return llvm::any_of(*m_loaded.module, [](const llvm::Function &function) {
            const llvm::CallingConv::ID convention = function.getCallingConv();
            return !llvm::isCallableCC(convention) && convention != llvm::CallingConv::AMDGPU_KERNEL
                   && convention != llvm::CallingConv::SPIR_KERNEL;
        });
    }

    const Source &m_source;
    const Processor *m_chosen;
    llvm::LLVMContext &m_context;
    llvm::Triple m_triple;
    LoadedModule m_loaded;
};

} // namespace

LoadedModule readIr(const FrontEndJob &job, const Catalog &catalog, llvm::LLVMContext &context,
                    const ResultSink &sink)
{
    IrReader reader(job.source, catalog.find(job.settings.target.trimmed().section(':', 0, 0)), context);
    LoadedModule loaded = reader.read();
    const llvm::Triple &triple = loaded.module->getTargetTriple();
    FileTarget own = targetNamedIn(*loaded.module);
    const Processor *named = catalog.find(own.id);
    if (!named || named->isR600() == triple.isAMDGCN())
        own.id = triple.isAMDGCN() ? (named ? QString() : own.id) : "cypress";
    loaded.unit.target = chooseTarget(catalog, job.settings, own);
    if (reader.triple().isAMDGPU() && reader.triple().getArch() != triple.getArch()) {
        sink(Diagnostic{Severity::Warning,
                        IrReader::tr("The file's triple is %1, and is replaced by %2 for %3.")
                            .arg(QString::fromStdString(reader.triple().getTriple()),
                                 QString::fromStdString(triple.getTriple()),
                                 loaded.unit.target.processor.name),
                        {job.source.path}});
    }
    for (const QString &warning : retarget(*loaded.module, loaded.unit.target, catalog))
        sink(Diagnostic{Severity::Warning, warning, {job.source.path}});
    return loaded;
}

} // namespace gcnscope
