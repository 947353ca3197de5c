#pragma once

/// What `compare`, `check` and `report` share: several compiles of one file.

#include "app/cli/Console.h"
#include "core/comparison/Side.h"

namespace gcnscope {

class Compiler;
struct CommonOptions;

/// Adds one for each GPU that its settings name.
void addSides(comparison::Sides &sides, comparison::Side side, Compiler &compiler);

/// Those for a file, or for each variant of a workspace. Throws a Rejection.
comparison::Sides sidesOfFile(const std::string &path, const CommonOptions &options, Compiler &compiler);

/// Compiles each side's request, and gives the sides their results and titles. On a terminal it shows
/// progress.
void compileSides(Compiler &compiler, comparison::Sides &sides);

/// Reports each diagnostic once, with the titles of the sides that have it unless that is all of them.
void reportSides(const comparison::Sides &sides, Console &console);

/// What `compile --json` prints, for each side.
QByteArrayList resultsOf(const comparison::Sides &sides, const Catalog &catalog);

ExitStatus worstStatusOf(const comparison::Sides &sides);

/// For the options that name figures.
std::vector<std::string> figureNames();

} // namespace gcnscope
