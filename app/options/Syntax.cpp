#include "app/options/Syntax.h"

#include <CLI/App.hpp>
#include <QRegularExpression>

namespace gcnscope {
namespace {

/// By the name that --help gives the value.
OptionSyntax::Value valueNamed(const QString &name)
{
    static const QRegularExpression file(R"(^(FILE|PATH|\w+\.\w+)$)");
    if (name.contains(file))
        return OptionSyntax::Value::File;
    if (name == "FOLDER")
        return OptionSyntax::Value::Folder;
    return name == "GPU" ? OptionSyntax::Value::Gpu : OptionSyntax::Value::Free;
}

OptionSyntax syntaxOfOption(const CLI::Option &option)
{
    OptionSyntax syntax{.help = QString::fromStdString(option.get_description()),
                        .defaultValue = QString::fromStdString(option.get_default_str()),
                        .isRequired = option.get_required()};
    for (const std::string &name : option.get_snames())
        syntax.names << QString::fromStdString("-" + name);
    for (const std::string &name : option.get_lnames())
        syntax.names << QString::fromStdString("--" + name);
    for (const CLI::Option *needed : option.get_needs())
        syntax.needs << QString::fromStdString(needed->get_name());
    syntax.needs.sort();
    if (option.get_items_expected_max() == 0)
        return syntax;

    // CLI11 tells of an option's checks only in its type, as in "TEXT:{sdag,gisel}" or "INT:INT in [0 - 3]".
    static const QRegularExpression typeAndCheck(R"(^(.*?)(?::\{(.*)\}|:\w+ in \[.*\]|:NONNEGATIVE)?$)");
    const QRegularExpressionMatch type = typeAndCheck.match(QString::fromStdString(option.get_type_name()));
    syntax.valueName =
        syntax.isPositional() ? QString::fromStdString(option.get_name(true)).toUpper() : type.captured(1);
    syntax.choices = type.captured(2).split(',', Qt::SkipEmptyParts);
    syntax.value = syntax.choices.isEmpty() ? valueNamed(syntax.valueName) : OptionSyntax::Value::Choice;
    syntax.isRepeatable = option.get_expected_max() > 1;
    return syntax;
}

} // namespace

Syntax syntaxOf(const CLI::App &app)
{
    Syntax syntax{QString::fromStdString(app.get_name()), QString::fromStdString(app.get_description())};
    for (const CLI::Option *option : app.get_options()) {
        const bool isHidden = option->get_group().empty();
        if (!isHidden)
            syntax.options << syntaxOfOption(*option);
    }
    for (const CLI::App *command : app.get_subcommands({}))
        syntax.commands.push_back(syntaxOf(*command));
    return syntax;
}

} // namespace gcnscope
