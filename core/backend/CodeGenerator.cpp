#include "core/backend/CodeGenerator.h"

#include "core/backend/Observer.h"
#include "core/backend/OriginTags.h"
#include "core/backend/ProbingPassManager.h"

#include <llvm/Analysis/RuntimeLibcallInfo.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/CodeGen/CommandFlags.h>
#include <llvm/CodeGen/MIRParser/MIRParser.h>
#include <llvm/CodeGen/MachineModuleInfo.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Module.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Target/TargetMachine.h>

namespace gcnscope {
namespace {

void dropBody(llvm::Function &function)
{
    // An alias must name a definition.
    for (llvm::GlobalAlias &alias : llvm::make_early_inc_range(function.getParent()->aliases())) {
        if (alias.getAliaseeObject() == &function) {
            alias.replaceAllUsesWith(alias.getAliasee());
            alias.eraseFromParent();
        }
    }
    function.deleteBody();
    function.setComdat(nullptr);
}

} // namespace

CodeGenerator::CodeGenerator(const BackEndJob &job, const ResultSink &sink, bool followsOrigins)
    : m_job(job), m_followsOrigins(followsOrigins), m_passes(std::make_unique<ProbingPassManager>())
{
    setGlobalOptions();
    readModule();
    // The encodings give exact sizes. LLVM's own codeLenInByte is an estimate.
    m_machine = createTargetMachine(m_module->getTargetTriple(), job.target, job.settings.optLevel,
                                    job.moduleText != Stage::Isa);
    for (llvm::Function &function : *m_module)
        applySettings(function);
    m_machineCode = new llvm::MachineModuleInfoWrapperPass(m_machine.get());
    if (m_mir && m_mir->parseMachineFunctions(*m_module, m_machineCode->getMMI()))
        throw Rejection(tr("The MIR does not parse with these settings."));
    prepareFunctions();

    m_passes->after("amdgpu-lower-module-lds", [this](llvm::Module &) { dropOtherFunctions(); });
    m_observer = std::make_unique<Observer>(job, *m_module, m_assembly, sink);
    m_observer->attachTo(*m_passes, followsOrigins);
}

CodeGenerator::~CodeGenerator() = default;

llvm::MachineFunction *CodeGenerator::parsedCodeOf(const llvm::Function &function) const
{
    return m_mir ? m_machineCode->getMMI().getMachineFunction(function) : nullptr;
}

void CodeGenerator::tagOrigins()
{
    gcnscope::tagOrigins(*m_module, m_followsOrigins ? m_job.functions : QStringList());
    if (m_mir) {
        tagMachineOrigins(*m_module, m_machineCode->getMMI());
        dropOtherFunctions();
    }
}

void CodeGenerator::buildPipeline()
{
    const llvm::TargetOptions &options = m_machine->Options;
    const llvm::Triple &triple = m_module->getTargetTriple();
    m_passes->add(
        new llvm::TargetLibraryInfoWrapperPass(llvm::TargetLibraryInfoImpl(triple, options.VecLib)));
    m_passes->add(new llvm::RuntimeLibraryInfoWrapper(triple, options.ExceptionModel, options.FloatABIType,
                                                      options.EABIVersion, options.MCOptions.ABIName,
                                                      options.VecLib));

    const std::string firstPass = m_job.settings.startBefore.section(',', 0, 0).toStdString();
    const auto noSuchPass = [this] {
        return Rejection(
            tr("The pipeline has no pass '%1' that LLVM can start before.").arg(m_job.settings.startBefore));
    };
    if (!firstPass.empty() && !llvm::Pass::lookupPassInfo(firstPass))
        throw noSuchPass();
    // The front end has verified the module.
    if (m_machine->addPassesToEmitFile(*m_passes, m_assemblyStream, nullptr,
                                       llvm::CodeGenFileType::AssemblyFile,
                                       /*DisableVerify=*/true, m_machineCode)) {
        throw Rejection(tr("LLVM cannot build a pipeline with these options."));
    }
    if (!firstPass.empty() && std::ranges::count(m_passes->names(), firstPass, &PassName::argument) == 0)
        throw noSuchPass();
}

void CodeGenerator::run()
{
    m_passes->run(*m_module);
}

void CodeGenerator::dropOtherFunctions()
{
    for (const QString &name : m_defined - QSet(m_job.functions.cbegin(), m_job.functions.cend())) {
        if (llvm::Function *function = m_module->getFunction(name.toStdString()))
            dropBody(*function);
    }
}

QByteArray CodeGenerator::moduleIr()
{
    std::string text;
    llvm::raw_string_ostream stream(text);
    m_module->setModuleIdentifier(m_module->getSourceFileName());
    // The order of a value's uses can change the code, so llc needs it to give the same.
    m_module->print(stream, nullptr, /*ShouldPreserveUseListOrder=*/true);
    return QByteArray::fromStdString(text);
}

void CodeGenerator::setGlobalOptions() const
{
    QStringList options = m_job.settings.backEndOptions();
    // A function that GlobalISel cannot handle is then reported, and the others go on.
    if (m_job.settings.selector == Selector::GlobalIsel)
        options.prepend("-global-isel-abort=2");
    QByteArrayList storage{"LLVM"};
    for (const QString &option : std::as_const(options))
        storage << option.toUtf8();
    const std::vector<const char *> arguments(storage.cbegin(), storage.cend());

    std::string errors;
    llvm::raw_string_ostream stream(errors);
    if (!llvm::cl::ParseCommandLineOptions(int(arguments.size()), arguments.data(), "", &stream)) {
        const QString reason = QString::fromStdString(errors).remove("  Try: 'LLVM --help'").remove("LLVM: ");
        throw Rejection(
            tr("LLVM does not take its options: %1")
                .arg(reason.isEmpty() ? m_job.settings.llvmOptions.join(' ') : reason.simplified()));
    }
}

void CodeGenerator::readModule()
{
    const llvm::MemoryBufferRef code(llvm::StringRef(m_job.code.constData(), m_job.code.size()), "kernel");
    if (m_job.format != Format::Mir) {
        m_module = llvm::cantFail(llvm::parseBitcodeFile(code, m_context));
        return;
    }
    const llvm::Triple hsa(hsaTriple);
    m_mir = llvm::createMIRParser(llvm::MemoryBuffer::getMemBuffer(code), m_context,
                                  [this](llvm::Function &function) { applySettings(function); });
    m_module =
        m_mir->parseIRModule([&](llvm::StringRef, llvm::StringRef) { return hsa.computeDataLayout(); });
    if (m_module->getTargetTriple().getTriple().empty())
        m_module->setTargetTriple(hsa);
}

void CodeGenerator::applySettings(llvm::Function &function) const
{
    llvm::codegen::setFunctionAttributes(m_machine->getTargetCPU(), m_machine->getTargetFeatureString(),
                                         function);
    if (llvm::isCallableCC(function.getCallingConv()))
        return;
    const Settings &settings = m_job.settings;
    if (!settings.wavesPerEu.isEmpty())
        function.addFnAttr("amdgpu-waves-per-eu", QString(settings.wavesPerEu).remove(' ').toStdString());
    if (settings.maxWorkgroupSize && !function.getMetadata("reqd_work_group_size"))
        function.addFnAttr("amdgpu-flat-work-group-size", "1," + std::to_string(*settings.maxWorkgroupSize));
}

void CodeGenerator::prepareFunctions()
{
    llvm::StripDebugInfo(*m_module);
    for (const QString &name : m_job.excluded)
        dropBody(*m_module->getFunction(name.toStdString()));
    for (const llvm::Function &function : *m_module) {
        if (!function.isDeclaration())
            m_defined << QString::fromUtf8(function.getName());
    }
}

std::unique_ptr<llvm::TargetMachine> createTargetMachine(const llvm::Triple &triple, const Target &target,
                                                         int optLevel, bool showsEncodings)
{
    llvm::TargetOptions options = llvm::codegen::InitTargetOptionsFromCodeGenFlags(triple);
    options.MCOptions.AsmVerbose = true;
    options.MCOptions.PreserveAsmComments = true;
    options.MCOptions.MCUseDwarfDirectory = llvm::MCTargetOptions::DefaultDwarfDirectory;
    options.MCOptions.ShowMCEncoding = showsEncodings;
    std::string error;
    return std::unique_ptr<llvm::TargetMachine>(
        llvm::TargetRegistry::lookupTarget(triple, error)
            ->createTargetMachine(triple, target.processor.name.toStdString(),
                                  target.featureString().toStdString(), options, std::nullopt, std::nullopt,
                                  llvm::CodeGenOptLevel(optLevel)));
}

} // namespace gcnscope
