#pragma once

#include "core/model/Compilation.h"
#include "core/model/Reference.h"

#include <functional>
#include <variant>

namespace gcnscope {

/// A user's file to a Unit.
struct FrontEndJob {
    Source source{};
    Settings settings{};
};

/// Some of a unit's functions through the code generator.
struct BackEndJob {
    Format format = Format::Bitcode; ///< Of the source that `code` was made from.
    QString sourcePath{};
    QByteArray code{};
    Target target{};
    Settings settings{};

    /// The functions to compile, with all that they call. The others stay in the module for as
    /// long as they can affect these.
    QStringList functions{};
    QStringList excluded{}; ///< Functions that have failed, which no pass may see.
    QStringList detailed{}; ///< Those of `functions` whose stages are wanted.
    Stages stages{};
    bool figures = true; ///< Without them, the pipeline stops after the last stage wanted.
    std::optional<Stage> moduleText{};
};

/// llc with the options that stand for these, but without its input.
QStringList llcCommand(const Target &target, const Settings &settings);

/// A closer look at the one `detailed` function of a back-end job.
struct InspectionJob {
    enum class Kind : quint8 { Pipeline, Legalization, SavedSnapshot };

    Kind kind = Kind::Pipeline;
    BackEndJob backEnd{};
    QString lastPass{}; ///< For a snapshot.
    bool isTextOnly = false; ///< For a pipeline.
};

/// What the legalizer does with one operation, such as G_ADD on s16.
struct LegalityJob {
    Settings settings{};
    QString opcode{};
    QStringList types{};
};

using Job = std::variant<FrontEndJob, BackEndJob, InspectionJob, LegalityJob, ReferenceJob>;

/// A diagnostic from the back end, which knows origins but not the lines that they stand for.
struct Finding {
    Diagnostic diagnostic{};
    OriginId origin = OriginId::Signature;
};

struct StageListing {
    QString function{};
    Stage stage = Stage::Ir;
    Listing listing{};
};

/// A stage that a function cannot have, though it has figures.
struct StageAbsence {
    QString function{};
    Stage stage = Stage::Ir;
    QString reason{};
};

/// The last word on a function that compiled.
struct Figures {
    QString function{};
    Resources resources{};
};

struct ModuleText {
    QByteArray text{};
};

/// The next part of a Pipeline. All its lists are to be appended.
struct PipelinePart {
    Pipeline more{};
};

/// The last result of every job that was not cancelled.
struct JobEnd {
    enum class Cause : quint8 { Done, Crashed, TimedOut, OutOfMemory, WorkerLost };

    Cause cause = Cause::Done;
    QString message{}; ///< LLVM's last words, or the signal.
    QString pass{};
    QString function{};
};

/// Results go out as they are made, so that a crash loses only what comes after it.
using JobResult = std::variant<Diagnostic, Unit, Finding, StageListing, StageAbsence, Figures, ModuleText,
                               PipelinePart, Legalization, Legality, ReferenceAnswer, Reproducer, JobEnd>;
using ResultSink = std::function<void(JobResult)>;

} // namespace gcnscope
