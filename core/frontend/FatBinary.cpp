#include "core/frontend/FatBinary.h"

#include "core/backend/mc/Assembler.h"
#include "core/backend/mc/CodeObject.h"

#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Object/OffloadBundle.h>

namespace gcnscope {
namespace {

using namespace llvm::ELF;

Elf64_Ehdr headerOf(llvm::StringRef object)
{
    Elf64_Ehdr header{};
    memcpy(&header, object.data(), std::min(sizeof header, object.size()));
    return header;
}

/// LLVM's own table aborts on a number that it lacks, so this has the assembler write each one.
QHash<unsigned, QString> processorsByElfNumber(const Catalog &catalog)
{
    QHash<unsigned, QString> names;
    for (const Processor &processor : catalog.processors) {
        if (processor.isR600())
            continue;
        McTarget target({processor, processor.waveSizes.first()});
        const QByteArray object = Assembler(target, "").toObject().value_or(QByteArray());
        names[headerOf({object.constData(), size_t(object.size())}).e_flags & EF_AMDGPU_MACH] =
            processor.name;
    }
    return names;
}

} // namespace

FatBinary::FatBinary(const Source &source, const Catalog &catalog)
    : m_file(source.path), m_processorNames(processorsByElfNumber(catalog))
{
    llvm::StringRef bytes(source.content.constData(), source.content.size());
    if (bytes.empty()) {
        if (!m_file.open(QIODevice::ReadOnly))
            throw Rejection(tr("Cannot read the file: %1.").arg(m_file.errorString()), {source.path});
        if (const uchar *mapped = m_file.map(0, m_file.size()))
            bytes = {reinterpret_cast<const char *>(mapped), size_t(m_file.size())};
    }
    addObjectsIn(bytes);
    addCompressedBundlesIn(bytes);
    if (!m_targets.isEmpty())
        return;
    const bool hasBitcode = bytes.contains(hsaTriple) && bytes.contains("BC\xC0\xDE");
    throw Rejection(hasBitcode ? tr("The file holds GPU code only as bitcode that is still to be linked, as "
                                    "-fgpu-rdc leaves it. Open the linked program.")
                               : tr("The file holds no AMDGPU code object: it is for another architecture, "
                                    "or is truncated or corrupt."),
                    {source.path});
}

QByteArray FatBinary::objectsFor(const QString &target) const
{
    QByteArray all;
    for (const llvm::StringRef object : m_objects[target])
        all.append(object.data(), qsizetype(object.size())).append(qsizetype(-object.size() % 16), '\0');
    return all;
}

void FatBinary::addObjectsIn(llvm::StringRef bytes)
{
    for (const llvm::StringRef object : findCodeObjects(bytes)) {
        const QString target = targetOf(object);
        if (!m_objects.contains(target))
            m_targets << target;
        m_objects[target] << object;
    }
}

void FatBinary::addCompressedBundlesIn(llvm::StringRef bytes)
{
    using Bundle = llvm::object::CompressedOffloadBundle;
    constexpr size_t headerBytes = 32;
    for (size_t start = 0; (start = bytes.find("CCOB", start)) != llvm::StringRef::npos; ++start) {
        // Four bytes also occur by chance, so whatever does not parse is no bundle.
        const llvm::StringRef rest = bytes.substr(start);
        const auto header = rest.size() < headerBytes
                                ? std::nullopt
                                : llvm::expectedToOptional(Bundle::CompressedBundleHeader::tryParse(rest));
        if (!header || header->FileSize.value_or(0) > rest.size())
            continue;
        const auto compressed = llvm::MemoryBuffer::getMemBuffer(
            rest.take_front(header->FileSize.value_or(rest.size())), "", false);
        if (auto bundle = llvm::expectedToOptional(Bundle::decompress(*compressed))) {
            addObjectsIn((*bundle)->getBuffer());
            m_decompressed.push_back(std::move(*bundle));
        }
    }
}

QString FatBinary::targetOf(llvm::StringRef object) const
{
    const Elf64_Ehdr header = headerOf(object);
    QString id = m_processorNames.value(header.e_flags & EF_AMDGPU_MACH);
    if (id.isEmpty()) {
        // The metadata of a GPU that LLVM has dropped, such as gfx940, still has its name.
        const llvm::StringRef name = object.split("amdgcn-amd-amdhsa--").second.take_while([](char c) {
            return std::isalnum(uchar(c));
        });
        return name.empty() ? tr("GPU number %1").arg(header.e_flags & EF_AMDGPU_MACH)
                            : QString::fromUtf8(name);
    }
    if (header.e_ident[EI_OSABI] != ELFOSABI_AMDGPU_HSA
        || header.e_ident[EI_ABIVERSION] < ELFABIVERSION_AMDGPU_HSA_V4)
        return id;
    const auto addMode = [&](const char *name, unsigned mask, unsigned off, unsigned on) {
        if (const unsigned value = header.e_flags & mask; value == off || value == on)
            id += QString(":%1%2").arg(name, value == on ? "+" : "-");
    };
    addMode("sramecc", EF_AMDGPU_FEATURE_SRAMECC_V4, EF_AMDGPU_FEATURE_SRAMECC_OFF_V4,
            EF_AMDGPU_FEATURE_SRAMECC_ON_V4);
    addMode("xnack", EF_AMDGPU_FEATURE_XNACK_V4, EF_AMDGPU_FEATURE_XNACK_OFF_V4,
            EF_AMDGPU_FEATURE_XNACK_ON_V4);
    return id;
}

} // namespace gcnscope
