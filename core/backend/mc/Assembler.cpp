#include "core/backend/mc/Assembler.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <llvm/MC/MCAsmBackend.h>
#include <llvm/MC/MCCodeEmitter.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCObjectWriter.h>
#include <llvm/MC/MCParser/MCAsmParser.h>
#include <llvm/MC/MCParser/MCTargetAsmParser.h>
#include <llvm/MC/MCSection.h>
#include <llvm/MC/MCStreamer.h>
#include <llvm/MC/MCSymbol.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace gcnscope {
namespace {

/// Takes the place of the streamer that would write an object.
class Recorder : public llvm::MCStreamer
{
public:
    Recorder(llvm::MCContext &context, const McTarget &target, const QStringList &functions)
        : MCStreamer(context),
          m_emitter(target.factory().createMCCodeEmitter(target.instructions(), context)),
          m_starts(functions.cbegin(), functions.cend()),
          m_function(functions.value(0))
    {
        target.factory().createNullTargetStreamer(*this);
    }

    /// Several labels may stand before one instruction, and branches must name the one that is shown.
    QMap<QString, McCode> takeFunctions()
    {
        for (McCode &code : m_functions) {
            for (McInstruction &instruction : code)
                instruction.target = m_shownLabels.lookup(instruction.target);
        }
        return std::move(m_functions);
    }

    void emitLabel(llvm::MCSymbol *symbol, llvm::SMLoc location) override
    {
        MCStreamer::emitLabel(symbol, location);
        if (const QString name = QString::fromUtf8(symbol->getName()); m_starts.contains(name)) {
            m_function = name;
            m_label.clear();
        } else if (getCurrentSectionOnly()->isText() && !name.isEmpty()) {
            if (m_label.empty())
                m_label = symbol->getName();
            m_shownLabels[symbol->getName()] = m_label;
        }
    }

    void emitInstruction(const llvm::MCInst &inst, const llvm::MCSubtargetInfo &subtarget) override
    {
        m_firstSymbol.clear();
        MCStreamer::emitInstruction(inst, subtarget);
        llvm::SmallVector<char, 16> encoding;
        llvm::SmallVector<llvm::MCFixup, 2> fixups;
        m_emitter->encodeInstruction(inst, encoding, fixups, subtarget);

        const llvm::SourceMgr &sources = *getContext().getSourceManager();
        const bool isInMainFile = sources.FindBufferContainingLoc(inst.getLoc()) == sources.getMainFileID();
        m_functions[m_function].push_back({inst, int(encoding.size()), std::exchange(m_label, {}),
                                           m_firstSymbol,
                                           isInMainFile ? int(sources.FindLineNumber(inst.getLoc())) : 0});
    }

    void visitUsedSymbol(const llvm::MCSymbol &symbol) override
    {
        if (m_firstSymbol.empty())
            m_firstSymbol = symbol.getName();
    }

    bool emitSymbolAttribute(llvm::MCSymbol *, llvm::MCSymbolAttr) override { return true; }
    void emitCommonSymbol(llvm::MCSymbol *, uint64_t, llvm::Align) override {}

private:
    std::unique_ptr<llvm::MCCodeEmitter> m_emitter;
    QSet<QString> m_starts;
    QString m_function;
    std::string m_label;
    std::string m_firstSymbol;
    llvm::StringMap<std::string> m_shownLabels;
    QMap<QString, McCode> m_functions;
};

} // namespace

AssemblyTarget targetOfAssembly(const QByteArray &text)
{
    static const QRegularExpression directive(
        R"x(^\s*\.(?:amdgcn_target|amd_amdgpu_isa)\s+"(amdgcn-.*?)-(gfx[^"]*)")x",
        QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = directive.match(QString::fromUtf8(text));
    if (match.hasMatch())
        return {llvm::Triple(match.captured(1).toStdString()), match.captured(2)};
    return {llvm::Triple(text.contains(".amdgpu_pal_metadata") ? "amdgcn-amd-amdpal" : hsaTriple), {}};
}

Assembler::Assembler(McTarget &target, QByteArray text, QString path)
    : m_target(target), m_text(std::move(text)), m_path(std::move(path))
{}

Assembler::~Assembler() = default;

std::optional<QByteArray> Assembler::toObject()
{
    llvm::MCContext &context = begin();
    llvm::SmallString<0> object;
    llvm::raw_svector_ostream stream(object);
    const llvm::Target &factory = m_target.factory();
    std::unique_ptr<llvm::MCAsmBackend> backend(
        factory.createMCAsmBackend(m_target.subtarget(), m_target.registers(), m_target.options()));
    std::unique_ptr<llvm::MCObjectWriter> writer = backend->createObjectWriter(stream);
    std::unique_ptr<llvm::MCCodeEmitter> emitter(
        factory.createMCCodeEmitter(m_target.instructions(), context));
    const std::unique_ptr<llvm::MCStreamer> streamer(
        factory.createMCObjectStreamer(m_target.triple(), context, std::move(backend), std::move(writer),
                                       std::move(emitter), m_target.subtarget()));
    if (!parse(*streamer))
        return std::nullopt;
    return QByteArray(object.data(), qsizetype(object.size()));
}

std::optional<QMap<QString, McCode>> Assembler::toInstructions(const QStringList &functions)
{
    Recorder recorder(begin(), m_target, functions);
    if (!parse(recorder))
        return std::nullopt;
    QMap<QString, McCode> code = recorder.takeFunctions();
    for (McCode &function : code)
        resolveLongBranches(function, m_target);
    return code;
}

McCode Assembler::toAcceptedInstructions()
{
    Recorder recorder(begin(), m_target, {});
    parse(recorder);
    return recorder.takeFunctions().value({});
}

llvm::MCContext &Assembler::begin()
{
    m_diagnostics.clear();
    m_sources = std::make_unique<llvm::SourceMgr>();
    m_sources->AddNewSourceBuffer(
        llvm::MemoryBuffer::getMemBuffer(llvm::StringRef(m_text.constData(), m_text.size()),
                                         m_path.toStdString()),
        {});
    m_sources->setVirtualFileSystem(llvm::vfs::getRealFileSystem());
    m_sources->setIncludeDirs({QFileInfo(m_path).path().toStdString()});
    m_sources->setDiagHandler(
        [](const llvm::SMDiagnostic &problem, void *list) {
            const Severity severity = problem.getKind() == llvm::SourceMgr::DK_Error     ? Severity::Error
                                      : problem.getKind() == llvm::SourceMgr::DK_Warning ? Severity::Warning
                                                                                         : Severity::Note;
            *static_cast<QList<Diagnostic> *>(list)
                << Diagnostic{severity,
                              QString::fromUtf8(problem.getMessage()),
                              {QString::fromUtf8(problem.getFilename()), std::max(problem.getLineNo(), 0),
                               problem.getColumnNo() + 1}};
        },
        &m_diagnostics);
    llvm::MCContext &context = m_target.newContext(m_sources.get());
    context.setDiagnosticHandler([this](const llvm::SMDiagnostic &problem, bool, const llvm::SourceMgr &,
                                        auto &) { m_sources->getDiagHandler()(problem, &m_diagnostics); });
    return context;
}

bool Assembler::parse(llvm::MCStreamer &streamer)
{
    const std::unique_ptr<llvm::MCAsmParser> parser(
        llvm::createMCAsmParser(*m_sources, streamer.getContext(), streamer, m_target.syntax()));
    const std::unique_ptr<llvm::MCTargetAsmParser> targetParser(m_target.factory().createMCAsmParser(
        m_target.subtarget(), *parser, m_target.instructions(), m_target.options()));
    parser->setTargetParser(*targetParser);
    return !parser->Run(/*NoInitialTextSection=*/false) && !streamer.getContext().hadError();
}

} // namespace gcnscope
