#pragma once

#include <QString>

namespace gcnscope {

class Workspace;
struct Launch;
struct Reproducer;
struct Request;

/// The `gcnscope-cli` command that compiles the selected kernel as the workspace does, quoted for a shell.
QString commandLineFor(const Workspace &workspace);
QString commandLineFor(const Request &request, const Launch &launch);

/// Writes the input and its command, as command.txt, into a new folder within `parent`, so that
/// nothing is overwritten. Gives that folder. Throws a Rejection.
QString saveReproducer(const Reproducer &reproducer, const QString &parent);

} // namespace gcnscope
