#include "core/frontend/ClangCompiler.h"

#include "core/frontend/DeviceLibraries.h"
#include "core/frontend/LibraryExcerpt.h"
#include "core/frontend/LineTable.h"
#include "core/frontend/PrecompiledHeaders.h"
#include "core/toolchain/ClangCommand.h"
#include "core/toolchain/CompilationDatabase.h"
#include "core/toolchain/Toolchain.h"

#include <QDir>

#include <clang/Basic/SourceManager.h>
#include <clang/CodeGen/CodeGenAction.h>
#include <clang/Driver/CreateInvocationFromArgs.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Lex/HeaderSearchOptions.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace gcnscope {
namespace {

std::unique_ptr<llvm::MemoryBuffer> bufferOf(const QByteArray &bytes)
{
    return llvm::MemoryBuffer::getMemBuffer(llvm::StringRef(bytes.constData(), bytes.size()));
}

class DiagnosticForwarder : public clang::DiagnosticConsumer
{
public:
    explicit DiagnosticForwarder(const ResultSink &sink) : m_sink(sink) {}

    void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic &info) override
    {
        DiagnosticConsumer::HandleDiagnostic(level, info);
        m_refusedHeader |= info.getID() >= clang::diag::DIAG_START_SERIALIZATION
                           && info.getID() < clang::diag::DIAG_START_LEX && m_expectsHeader;
        if (m_refusedHeader)
            return;
        llvm::SmallString<128> message;
        info.FormatDiagnostic(message);
        Diagnostic diagnostic{level >= clang::DiagnosticsEngine::Error     ? Severity::Error
                              : level == clang::DiagnosticsEngine::Warning ? Severity::Warning
                                                                           : Severity::Note,
                              QString::fromUtf8(message.str())};
        if (info.hasSourceManager() && info.getLocation().isValid()) {
            const clang::SourceManager &sources = info.getSourceManager();
            const clang::PresumedLoc place = sources.getPresumedLoc(sources.getFileLoc(info.getLocation()));
            if (place.isValid())
                diagnostic.location = {place.getFilename(), int(place.getLine()), int(place.getColumn())};
        }
        if (level == clang::DiagnosticsEngine::Remark)
            m_remarks << diagnostic;
        else if (level != clang::DiagnosticsEngine::Note || !m_followsRemark)
            m_sink(diagnostic);
        if (level != clang::DiagnosticsEngine::Note)
            m_followsRemark = level == clang::DiagnosticsEngine::Remark;
    }

    const QList<Diagnostic> &remarks() const { return m_remarks; }
    /// A precompiled header that clang finds stale or broken is no concern of the user's.
    bool refusedHeader() const { return m_refusedHeader; }

    void restart(bool expectsHeader)
    {
        clear();
        m_expectsHeader = expectsHeader;
        m_refusedHeader = false;
    }

private:
    const ResultSink &m_sink;
    QList<Diagnostic> m_remarks;
    bool m_followsRemark = false;
    bool m_expectsHeader = false;
    bool m_refusedHeader = false;
};

class ClangCompiler
{
    Q_DECLARE_TR_FUNCTIONS(ClangCompiler)

public:
    ClangCompiler(const Source &source, ClangCommand command, const ResultSink &sink)
        : m_source(source), m_command(std::move(command)), m_diagnostics(sink)
    {
        const auto inMemory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
        for (const auto [path, file] : m_command.virtualFiles.asKeyValueRange())
            inMemory->addFile(path.toStdString(), 0, bufferOf(m_virtualContents.emplace_back(bytesOf(file))));
        m_files->pushOverlay(inMemory);
        m_arguments = {GCNSCOPE_CLANG_PATH, "-Rpass=loop-unroll|amdgpu-promote-alloca",
                       "-Rpass-missed=loop-unroll|amdgpu-promote-alloca"};
        for (const QString &argument : std::as_const(m_command.arguments))
            m_arguments << argument.toUtf8();
        // After the user's flags, since full debug information would change the code.
        m_arguments += {"-gline-tables-only", "-fno-discard-value-names", "--", source.path.toUtf8()};
    }

    /// Keeping only kernels, as a runtime does, also removes clang's twin of each OpenCL kernel.
    std::unique_ptr<llvm::Module> compile(llvm::LLVMContext &context, bool keepsOnlyKernels)
    {
        std::shared_ptr<clang::CompilerInvocation> invocation = createInvocation();
        if (!invocation)
            return nullptr;
        std::vector<std::string> &options = invocation->getFrontendOpts().LLVMArgs;
        options.emplace_back(keepsOnlyKernels ? "-amdgpu-internalize-symbols"
                                              : "-amdgpu-internalize-symbols=false");
        setLlvmOptions(options);

        const QString header =
            m_command.prefixHeader.isEmpty()
                ? QString()
                : precompiledHeader(*invocation, m_command.prefixHeader, headerKey(), m_files);
        clang::CompilerInvocation quicker(*invocation);
        const LibraryExcerpt excerpt(quicker.getCodeGenOpts(), *m_files);
        std::unique_ptr<llvm::Module> module = run(quicker, header, context);
        if (m_diagnostics.refusedHeader())
            QFile::remove(header);
        else if (!module || !excerpt.fellShort())
            return module;
        return run(*invocation, {}, context);
    }

    const QList<Diagnostic> &remarks() const { return m_diagnostics.remarks(); }
    const QStringList &includes() const { return m_includes; }

private:
    std::unique_ptr<llvm::Module> run(const clang::CompilerInvocation &invocation, const QString &header,
                                      llvm::LLVMContext &context)
    {
        clang::CompilerInstance compiler(std::make_shared<clang::CompilerInvocation>(invocation));
        compiler.getPreprocessorOpts().addRemappedFile(m_source.path.toStdString(),
                                                       bufferOf(m_source.content).release());
        if (!header.isEmpty()) {
            compiler.getPreprocessorOpts().ImplicitPCHInclude = header.toStdString();
            compiler.getHeaderSearchOpts().ModulesValidateSystemHeaders = true;
        }
        m_diagnostics.restart(!header.isEmpty());
        compiler.createVirtualFileSystem(m_files, &m_diagnostics);
        compiler.createDiagnostics(&m_diagnostics, /*ShouldOwnClient=*/false);
        clang::EmitLLVMOnlyAction action(&context);
        if (!compiler.ExecuteAction(action))
            return nullptr;
        noteIncludes(compiler.getSourceManager());
        return action.takeModule();
    }

    /// All of the command but the source's path. The flags may name folders relative to the current one.
    QString headerKey() const
    {
        return QStringList{GCNSCOPE_CLANG_PATH, m_command.arguments.join('\n'), m_command.prefixHeader,
                           QDir::currentPath()}
            .join('\n');
    }

    std::shared_ptr<clang::CompilerInvocation> createInvocation()
    {
        clang::CreateInvocationOptions options;
        options.Diags = clang::CompilerInstance::createDiagnostics(*m_files, m_driverDiagnosticOptions,
                                                                   &m_diagnostics, false);
        options.VFS = m_files;
        std::shared_ptr invocation = clang::createInvocation(
            std::vector<const char *>(m_arguments.cbegin(), m_arguments.cend()), options);
        return m_diagnostics.getNumErrors() == 0 ? invocation : nullptr;
    }

    static void setLlvmOptions(const std::vector<std::string> &options)
    {
        std::vector<const char *> arguments{"-mllvm"};
        for (const std::string &option : options)
            arguments.push_back(option.c_str());
        std::string errors;
        llvm::raw_string_ostream stream(errors);
        if (!llvm::cl::ParseCommandLineOptions(int(arguments.size()), arguments.data(), "", &stream))
            throw Rejection(
                tr("LLVM does not take its options: %1").arg(QString::fromStdString(errors).simplified()));
    }

    void noteIncludes(const clang::SourceManager &sources)
    {
        for (unsigned index = 0; index < sources.local_sloc_entry_size(); ++index) {
            const clang::SrcMgr::SLocEntry &entry = sources.getLocalSLocEntry(index);
            if (!entry.isFile() || entry.getFile().getIncludeLoc().isInvalid())
                continue;
            if (const clang::OptionalFileEntryRef file = entry.getFile().getContentCache().OrigEntry;
                file && !clang::SrcMgr::isSystem(entry.getFile().getFileCharacteristic()))
                m_includes << QString::fromUtf8(file->getName());
        }
        m_includes.removeIf([this](const QString &path) { return m_command.virtualFiles.contains(path); });
        m_includes.removeDuplicates();
    }

    const Source &m_source;
    ClangCommand m_command;
    QByteArrayList m_virtualContents; ///< The file system in memory points into these.
    QByteArrayList m_arguments; ///< An invocation points into these.
    DiagnosticForwarder m_diagnostics;
    clang::DiagnosticOptions m_driverDiagnosticOptions;
    llvm::IntrusiveRefCntPtr<llvm::vfs::OverlayFileSystem> m_files =
        new llvm::vfs::OverlayFileSystem(llvm::vfs::getRealFileSystem());
    QStringList m_includes;
};

bool hasKernel(const llvm::Module &module)
{
    return llvm::any_of(module,
                        [](const llvm::Function &function) { return function.hasKernelCallingConv(); });
}

/// HIP's headers define functions of their own in every file.
void dropUnusedToolchainFunctions(llvm::Module &module, const FrontEndJob &job)
{
    const llvm::DenseMap<const llvm::Value *, int> noTextLines;
    LineTable lines(job, noTextLines);
    for (bool dropped = true; std::exchange(dropped, false);) {
        for (llvm::Function &function : llvm::make_early_inc_range(module)) {
            const Origin signature = lines.originsOf(function).constFirst();
            if (function.use_empty() && signature.line == 0 && signature.otherFile < 0) {
                function.eraseFromParent();
                dropped = true;
            }
        }
    }
}

} // namespace

LoadedModule compileWithClang(const FrontEndJob &job, const Catalog &catalog, llvm::LLVMContext &context,
                              const ResultSink &sink)
{
    LoadedModule loaded;
    const DatabaseFlags database = flagsFromDatabase(job);
    std::ranges::for_each(database.diagnostics, sink);
    const ClangFlags flags = sortClangFlags(database.flags, job.settings.cflags, catalog);
    Settings settings = job.settings;
    if (settings.target.isEmpty())
        settings.target = flags.target.id;
    loaded.unit.target = chooseTarget(catalog, settings, flags.target);
    const Toolchain toolchain(job.settings.rocmPath, job.source.format, loaded.unit.target.processor);
    loaded.unit.toolchain = toolchain.description();
    // Debian's headers are years older than those that production code is built with.
    if (job.source.format == Format::Hip)
        sink(Diagnostic{Severity::Note, loaded.unit.toolchain});

    ClangCompiler compiler(job.source, clangCommandFor(job, flags.flags, loaded.unit.target, toolchain),
                           sink);
    loaded.module = compiler.compile(context, /*keepsOnlyKernels=*/true);
    if (loaded.module && !hasKernel(*loaded.module)) {
        loaded.module = compiler.compile(context, /*keepsOnlyKernels=*/false);
        if (loaded.module)
            dropUnusedToolchainFunctions(*loaded.module, job);
    }
    loaded.unit.remarks = compiler.remarks();
    loaded.unit.dependencies = compiler.includes();
    if (!database.database.isEmpty())
        loaded.unit.dependencies << database.database;
    return loaded;
}

} // namespace gcnscope
