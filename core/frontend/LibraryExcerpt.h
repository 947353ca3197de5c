#pragma once

#include <QString>

#include <llvm/ADT/StringSet.h>

#include <memory>

namespace clang {
class CodeGenOptions;
} // namespace clang

namespace llvm {
class MemoryBuffer;
class Module;
namespace vfs {
class OverlayFileSystem;
} // namespace vfs
} // namespace llvm

namespace gcnscope {

/// Stands in for the OpenCL library with those of its functions that compiles have called so far. Most of
/// clang's time on a small file goes into the thousands of others, although it links none of them.
class LibraryExcerpt
{
public:
    /// Changes `options` to link the excerpt in the cache folder, and to check it before the optimiser runs.
    LibraryExcerpt(clang::CodeGenOptions &options, llvm::vfs::OverlayFileSystem &files);
    ~LibraryExcerpt();

    /// Whether the compile's module is not what the whole library would give, and must be thrown away.
    /// The next excerpt has what this one lacked.
    bool fellShort() const { return m_fellShort; }

private:
    std::unique_ptr<llvm::MemoryBuffer> readCached();
    void check(llvm::Module &linked);

    std::unique_ptr<llvm::MemoryBuffer> m_library;
    QString m_path;
    llvm::StringSet<> m_defined;
    bool m_fellShort = false;
};

} // namespace gcnscope
