#pragma once

/// The report: one HTML file that needs no other, and no network. Figures, plots and tables are plain markup.
/// The listings are packed into it, and resources/report/report.js unpacks those of one kernel at a time.

#include "core/comparison/Side.h"

#include <functional>

namespace gcnscope::report {

struct Contents {
    comparison::Sides sides{};
    int shown = 0; ///< The side whose code is listed.
    QString firstKernel{}; ///< The one that the page opens on, as `Compilation::kernelOrFirst` takes it.
    bool isSaved = true; ///< Whether the file holds the text that was compiled, for every side.
    bool isReceived = false; ///< The source came from a workspace, and may name any file of this machine.
    QString llvmVersion{};

    const comparison::Side &side() const { return sides[shown]; }
    const Compilation &result() const { return side().result; }
};

inline Stages listedStages()
{
    return {Stage::Ir, Stage::Legalized, Stage::Isa};
}

/// `progress` takes how far it is, from 0 to 1. If it answers false, the result is empty.
QByteArray pageOf(const Contents &contents, const std::function<bool(double)> &progress);

} // namespace gcnscope::report
