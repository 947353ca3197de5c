#include "core/frontend/DeviceLibraries.h"

#include "core/frontend/Bitcode.h"
#include "core/model/Diagnostic.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

#include <llvm/AsmParser/Parser.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/IR/Module.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/SourceMgr.h>

namespace gcnscope {
namespace {

QByteArray withRenamedFunctions(const QString &path)
{
    llvm::LLVMContext context;
    llvm::SMDiagnostic error;
    const std::unique_ptr<llvm::Module> library = llvm::parseIRFile(path.toStdString(), error, context);
    if (!library)
        throw Rejection(QString::fromUtf8(error.getMessage()), {path});
    for (llvm::Function &function : *library)
        function.setName(QString::fromUtf8(function.getName())
                             .replace(VirtualFile::oldMangling, VirtualFile::newMangling)
                             .toStdString());
    return bitcodeOf(*library);
}

QByteArray assembled(const QByteArray &text)
{
    llvm::LLVMContext context;
    llvm::SMDiagnostic error;
    const std::unique_ptr<llvm::Module> module = llvm::parseAssemblyString(text.constData(), error, context);
    module->setDataLayout(module->getTargetTriple().computeDataLayout());
    return bitcodeOf(*module);
}

QByteArray libraryForGenericPointers(const QString &path)
{
    const QFileInfo original(path);
    const QString identity = path + LLVM_VERSION_STRING + original.lastModified().toString(Qt::ISODateWithMs);
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
    const QString cached = folder.filePath(
        "opencl-" + QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1).toHex() + ".bc");
    if (QFile file(cached); file.open(QIODevice::ReadOnly))
        return file.readAll();

    const QByteArray library = withRenamedFunctions(path);
    // A cache that cannot be written only costs time.
    if (QSaveFile file(cached); folder.mkpath(".") && file.open(QIODevice::WriteOnly)) {
        file.write(library);
        file.commit();
    }
    return library;
}

} // namespace

QByteArray bytesOf(const VirtualFile &file)
{
    if (file.kind == VirtualFile::Kind::OpenClLibrary)
        return libraryForGenericPointers(QString::fromUtf8(file.content));
    return file.kind == VirtualFile::Kind::Ir ? assembled(file.content) : file.content;
}

} // namespace gcnscope
