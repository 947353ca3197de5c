#include "core/backend/Processors.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

#include <llvm/Config/llvm-config.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/TargetParser/TargetParser.h>

namespace gcnscope {
namespace {

const llvm::Triple amdgcn(hsaTriple);
const llvm::Triple r600("r600--");

std::unique_ptr<llvm::MCSubtargetInfo> subtargetOf(const llvm::Triple &triple, llvm::StringRef processor)
{
    std::string error;
    return std::unique_ptr<llvm::MCSubtargetInfo>(
        llvm::TargetRegistry::lookupTarget(triple, error)->createMCSubtargetInfo(triple, processor, ""));
}

QStringList featuresOf(const llvm::Triple &triple, llvm::StringRef processor)
{
    QStringList features;
    for (const llvm::SubtargetFeatureKV &feature :
         subtargetOf(triple, processor)->getEnabledProcessorFeatures())
        features << feature.Key;
    return features;
}

/// LLVM has no ISA versions for these, so their generations count down from GCN's first, which is 6.
Processor describeR600(llvm::StringRef name)
{
    Processor processor{.name = QString::fromUtf8(name), .features = featuresOf(r600, name)};
    const QStringList generations{"r600", "r700", "evergreen", "northern-islands"};
    for (const QString &generation : generations) {
        if (processor.has(generation))
            processor.generation = 2 + int(generations.indexOf(generation));
    }
    processor.waveSizes = {processor.has("wavefrontsize16")   ? 16
                           : processor.has("wavefrontsize32") ? 32
                                                              : 64};
    return processor;
}

Processor describe(llvm::StringRef name)
{
    const llvm::AMDGPU::IsaVersion version = llvm::AMDGPU::getIsaVersion(name);
    Processor processor{.name = QString::fromUtf8(name),
                        .family = "GFX" + QString::number(version.Major),
                        .generation = int(version.Major),
                        .isaVersion = int(version.Major * 1000 + version.Minor * 100 + version.Stepping),
                        .features = featuresOf(amdgcn, name)};
    for (const int size : {32, 64}) {
        llvm::StringMap<bool> wanted{{"wavefrontsize" + std::to_string(size), true}};
        if (llvm::AMDGPU::fillAMDGPUFeatureMap(name, amdgcn, wanted).first == llvm::AMDGPU::NO_ERROR)
            processor.waveSizes << size;
    }
    return processor;
}

void addNamesAndSort(QList<Processor> &processors)
{
    QFile file(":/hardware/gpus.json");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The hardware table is not linked in");
    const QJsonDocument table = QJsonDocument::fromJson(file.readAll());

    QStringList families;
    for (const QJsonValue family : table["families"].toArray()) {
        families << family["name"].toString();
        const QRegularExpression pattern(QRegularExpression::anchoredPattern(family["pattern"].toString()));
        for (Processor &processor : processors) {
            if (processor.name.contains(pattern))
                processor.family = families.last();
        }
    }
    for (Processor &processor : processors) {
        const QJsonValue names = table["processors"][processor.name];
        processor.codeNames += names["codeNames"].toVariant().toStringList();
        processor.products = names["products"].toVariant().toStringList();
    }
    // A family that the table lacks has index -1, which sorts last.
    std::ranges::sort(processors, {}, [&](const Processor &processor) {
        return std::tuple(size_t(families.indexOf(processor.family)), processor.generation,
                          processor.isGeneric(), processor.isaVersion, processor.name);
    });
}

} // namespace

Catalog askLlvmForCatalog()
{
    Catalog catalog{.llvmVersion = LLVM_VERSION_STRING};
    const std::unique_ptr<llvm::MCSubtargetInfo> any = subtargetOf(amdgcn, "");
    QHash<QString, QStringList> codeNames;
    for (const llvm::SubtargetSubTypeKV &entry : any->getAllProcessorDescriptions()) {
        const llvm::StringRef canonical = llvm::AMDGPU::getCanonicalArchName(amdgcn, entry.Key);
        if (canonical == entry.Key)
            catalog.processors << describe(canonical);
        else if (!canonical.empty())
            codeNames[QString::fromUtf8(canonical)] << entry.Key;
    }

    const std::unique_ptr<llvm::MCSubtargetInfo> anyR600 = subtargetOf(r600, "");
    for (const llvm::SubtargetSubTypeKV &entry : anyR600->getAllProcessorDescriptions())
        catalog.processors << describeR600(entry.Key);
    llvm::SmallVector<llvm::StringRef> r600Names;
    llvm::AMDGPU::fillValidArchListR600(r600Names);
    for (const llvm::StringRef name : r600Names) {
        if (const llvm::StringRef canonical = llvm::AMDGPU::getCanonicalArchName(r600, name);
            canonical != name)
            codeNames[QString::fromUtf8(canonical)] << QString::fromUtf8(name);
    }

    QSet<QString> inSomeChip;
    for (Processor &processor : catalog.processors) {
        processor.codeNames = codeNames.value(processor.name);
        if (!processor.isR600())
            inSomeChip += QSet(processor.features.cbegin(), processor.features.cend());
    }
    addNamesAndSort(catalog.processors);

    // These are modes too, which some processors have on by default.
    inSomeChip -= {"cumode", "flat-for-global", "unaligned-access-mode"};
    for (const llvm::SubtargetFeatureKV &feature : any->getAllProcessorFeatures()) {
        catalog.features << feature.Key;
        if (!inSomeChip.contains(feature.Key) && !catalog.features.last().startsWith("wavefrontsize"))
            catalog.optionalFeatures << feature.Key;
    }
    return catalog;
}

} // namespace gcnscope
