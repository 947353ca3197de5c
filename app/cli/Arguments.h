#pragma once

/// The arguments that several commands declare alike.

#include "core/model/Stage.h"

#include <CLI/App.hpp>

namespace gcnscope {

inline void addFileArgument(CLI::App &command, std::string &path)
{
    command.add_option("FILE", path, "The file, or - for standard input")->required();
}

/// Takes one of `choices` in any letter case, and gives it as it is spelt there.
inline CLI::Validator oneOf(const QStringList &choices)
{
    std::vector<std::string> names;
    for (const QString &choice : choices)
        names.push_back(choice.toStdString());
    return CLI::IsMember(names, CLI::ignore_case);
}

inline CLI::Validator oneOfTheStages()
{
    QStringList names;
    for (const Stage stage : allStages)
        names << stageName(stage);
    return oneOf(names);
}

} // namespace gcnscope
