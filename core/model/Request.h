#pragma once

#include "core/model/Settings.h"
#include "core/model/Source.h"
#include "core/model/Stage.h"

namespace gcnscope {

/// One compile of one file, and the outputs wanted of it. Figures always come.
struct Request {
    Source source{};
    Settings settings{};
    Limits limits{};

    /// Compile just this function, by symbol or demangled name. A name that the file lacks is an error.
    QString only{};
    Stages stages{}; ///< For every function.
    /// Ir or Isa: the text of the whole module at that stage, as llc or llvm-mc takes it.
    std::optional<Stage> moduleText{};

    /// For the `only` function, else the first kernel: its pipeline and its legalization, as
    /// `CompileTask::explain` gives them.
    bool pipeline = false;
    bool legalization = false;
    bool pipelineIsTextOnly = false; ///< It then has no pressure and no graphs, and takes half the time.
    /// For the same function: the id of a pass, to have the module after it as a file that llc resumes from.
    QString saveAfter{};

    /// When set, this function runs first and alone, with every stage. A name that is empty, or
    /// that the file lacks, stands for its first kernel.
    std::optional<QString> focus{};

    /// Other compiles keep the other cores busy, so sharing this one out would only repeat the module passes.
    bool staysOnOneCore = false;
};

} // namespace gcnscope
