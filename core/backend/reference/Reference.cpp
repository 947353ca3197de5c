#include "core/backend/reference/Reference.h"

#include "core/backend/CodeGenerator.h"
#include "core/backend/inspection/LegalityQueries.h"
#include "core/backend/reference/InstructionSet.h"

#include <llvm/IR/Module.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/Target/TargetMachine.h>

namespace gcnscope {
namespace {

QList<SubtargetFeature> describeFeatures(const Target &target)
{
    const McTarget tables(target);
    QList<SubtargetFeature> features;
    for (const llvm::SubtargetFeatureKV &feature : tables.subtarget().getAllProcessorFeatures())
        features << SubtargetFeature{feature.Key, feature.Desc};
    return features;
}

QList<Legality> askLegalizer(const Target &target, const QStringList &subjects)
{
    const auto machine = createTargetMachine(llvm::Triple(hsaTriple), target, 3, false);
    // A subtarget is always some function's.
    llvm::LLVMContext context;
    llvm::Module module("", context);
    module.setDataLayout(machine->createDataLayout());
    const llvm::Function *function =
        llvm::Function::Create(llvm::FunctionType::get(llvm::Type::getVoidTy(context), false),
                               llvm::Function::ExternalLinkage, "f", module);
    const LegalityQueries queries(*machine->getSubtargetImpl(*function), module);

    QList<Legality> legalities;
    for (const QString &subject : subjects) {
        const QStringList words = subject.split(' ');
        legalities << queries.ask(words.first(), words.mid(1));
    }
    return legalities;
}

ReferenceAnswer answer(const ReferenceJob &job, const Target &target)
{
    switch (job.kind) {
    case ReferenceJob::Kind::Features:
        return {.features = describeFeatures(target)};
    case ReferenceJob::Kind::Legality:
        return {.legalities = askLegalizer(target, job.subjects)};
    case ReferenceJob::Kind::InstructionSet:
        return {.instructions = InstructionSet(target).list(job.subjects)};
    case ReferenceJob::Kind::Instructions:
        return {.instructions = InstructionSet(target).lookUp(job.subjects)};
    }
    return {};
}

} // namespace

void runReference(const ReferenceJob &job, const ResultSink &sink)
{
    for (const Target &target : job.targets)
        sink(answer(job, target));
}

} // namespace gcnscope
