#include "core/frontend/LibraryExcerpt.h"

#include "core/frontend/Bitcode.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

#include <clang/Basic/CodeGenOptions.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/VirtualFileSystem.h>
#include <llvm/Support/xxhash.h>

namespace gcnscope {
namespace {

struct ModuleCallback : llvm::PassInfoMixin<ModuleCallback> {
    explicit ModuleCallback(std::function<void(llvm::Module &)> callback) : m_callback(std::move(callback)) {}

    llvm::PreservedAnalyses run(llvm::Module &module, llvm::ModuleAnalysisManager &)
    {
        m_callback(module);
        return llvm::PreservedAnalyses::all();
    }
    static bool isRequired() { return true; }

private:
    std::function<void(llvm::Module &)> m_callback;
};

/// Null for what is not bitcode.
std::unique_ptr<llvm::Module> withoutBodies(const llvm::MemoryBuffer &bitcode, llvm::LLVMContext &context)
{
    return llvm::expectedToOptional(llvm::getLazyBitcodeModule(bitcode, context)).value_or(nullptr);
}

/// Reads the bodies of the named functions and of all that they use, and returns these.
llvm::DenseSet<llvm::Constant *> readAllReached(llvm::Module &library, const llvm::StringSet<> &names)
{
    llvm::DenseSet<llvm::Constant *> reached;
    std::vector<llvm::Constant *> toFollow;
    const auto reach = [&](llvm::Value *value) {
        if (auto *constant = llvm::dyn_cast<llvm::Constant>(value);
            constant && reached.insert(constant).second)
            toFollow.push_back(constant);
    };
    for (llvm::GlobalValue &value : library.global_values()) {
        if (names.contains(value.getName()) || value.hasAppendingLinkage())
            reach(&value);
    }
    while (!toFollow.empty()) {
        llvm::Constant *constant = toFollow.back();
        toFollow.pop_back();
        llvm::for_each(constant->operand_values(), reach);
        if (auto *function = llvm::dyn_cast<llvm::Function>(constant)) {
            llvm::cantFail(function->materialize());
            for (llvm::Instruction &instruction : llvm::instructions(function))
                llvm::for_each(instruction.operand_values(), reach);
        }
    }
    return reached;
}

/// It keeps the library's order, which is the order of linking.
QByteArray cutDown(llvm::Module &library, const llvm::StringSet<> &names)
{
    const llvm::DenseSet<llvm::Constant *> reached = readAllReached(library, names);
    for (llvm::Function &function : library) {
        if (!reached.contains(&function))
            function.setIsMaterializable(false);
    }
    llvm::cantFail(library.materializeAll());

    std::vector<llvm::GlobalValue *> others;
    for (llvm::GlobalValue &value : library.global_values()) {
        if (!reached.contains(&value))
            others.push_back(&value);
    }
    for (llvm::GlobalValue *value : others)
        value->dropAllReferences();
    for (llvm::GlobalValue *value : others) {
        value->removeDeadConstantUsers();
        if (value->use_empty())
            value->eraseFromParent();
    }
    return bitcodeOf(library);
}

} // namespace

LibraryExcerpt::LibraryExcerpt(clang::CodeGenOptions &options, llvm::vfs::OverlayFileSystem &files)
{
    const auto link = llvm::find_if(options.LinkBitcodeFiles, [](const auto &file) {
        return file.Internalize && file.Filename.ends_with("/opencl.bc");
    });
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    if (link == options.LinkBitcodeFiles.end() || options.LinkBitcodePostopt || !QDir().mkpath(folder)
        || !QFileInfo(folder).isWritable())
        return;
    auto library = files.getBufferForFile(link->Filename);
    if (!library)
        return;
    m_library = std::move(*library);
    m_path = folder + "/opencl-excerpt-" LLVM_VERSION_STRING "-"
             + QString::number(llvm::xxh3_64bits(m_library->getBuffer()), 16) + ".bc";

    // From memory, since another job may replace the file.
    if (std::unique_ptr<llvm::MemoryBuffer> excerpt = readCached()) {
        const auto inMemory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
        link->Filename = "/<gcnscope>/opencl-excerpt.bc";
        inMemory->addFile(link->Filename, 0, std::move(excerpt));
        files.pushOverlay(inMemory);
    } else {
        options.LinkBitcodeFiles.erase(link);
    }
    m_fellShort = true;
    options.PassBuilderCallbacks.emplace_back([this](llvm::PassBuilder &builder) {
        builder.registerPipelineStartEPCallback(
            [this](llvm::ModulePassManager &passes, llvm::OptimizationLevel) {
                passes.addPass(ModuleCallback([this](llvm::Module &module) { check(module); }));
            });
    });
}

LibraryExcerpt::~LibraryExcerpt() = default;

std::unique_ptr<llvm::MemoryBuffer> LibraryExcerpt::readCached()
{
    auto cached = llvm::MemoryBuffer::getFile(m_path.toStdString());
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> excerpt = cached ? withoutBodies(**cached, context) : nullptr;
    if (!excerpt)
        return nullptr;
    for (const llvm::GlobalValue &value : excerpt->global_values()) {
        if (!value.isDeclaration())
            m_defined.insert(value.getName());
    }
    return std::move(*cached);
}

void LibraryExcerpt::check(llvm::Module &linked)
{
    m_fellShort = false;
    std::vector<llvm::StringRef> unknown;
    for (const llvm::GlobalValue &value : linked.global_values()) {
        if (value.isDeclaration() && !value.getName().starts_with("llvm.")
            && !m_defined.contains(value.getName()))
            unknown.push_back(value.getName());
    }
    llvm::LLVMContext context;
    const std::unique_ptr<llvm::Module> library =
        unknown.empty() ? nullptr : withoutBodies(*m_library, context);
    for (const llvm::StringRef name : unknown) {
        const llvm::GlobalValue *value = library ? library->getNamedValue(name) : nullptr;
        if (!library || (value && !value->isDeclaration())) {
            m_defined.insert(name);
            m_fellShort = true;
        }
    }
    if (!m_fellShort)
        return;

    if (QSaveFile file(m_path); library && file.open(QIODevice::WriteOnly)) {
        file.write(cutDown(*library, m_defined));
        file.commit();
    }
    // The next compile is in the same context, and its types want these names.
    for (llvm::StructType *type : linked.getIdentifiedStructTypes())
        type->setName("");
    // This leaves the optimiser nothing to spend time on, or to make remarks about.
    for (llvm::Function &function : linked) {
        if (function.isDeclaration())
            continue;
        const llvm::GlobalValue::LinkageTypes linkage = function.getLinkage();
        function.deleteBody();
        function.setLinkage(linkage);
        new llvm::UnreachableInst(linked.getContext(),
                                  llvm::BasicBlock::Create(linked.getContext(), "", &function));
    }
}

} // namespace gcnscope
