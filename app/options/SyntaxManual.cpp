#include "app/options/Syntax.h"

#include <algorithm>

namespace gcnscope {
namespace {

QString roff(QString text)
{
    return text.replace('\\', R"(\e)").replace('-', R"(\-)").replace("…", "...");
}

QString roffBold(const QString &text)
{
    return R"(\fB)" + roff(text) + R"(\fR)";
}

QString roffItalic(const QString &text)
{
    return R"(\fI)" + roff(text) + R"(\fR)";
}

/// \& keeps a leading full stop or quote from being read as a request.
QString roffSentence(const QString &text)
{
    return R"(\&)" + roff(text) + ".\n";
}

QString manualHeading(const OptionSyntax &option)
{
    QStringList names;
    for (const QString &name : option.names)
        names << roffBold(name);
    if (option.value == OptionSyntax::Value::None)
        return names.join(", ");
    const QString value = roffItalic(option.choices.isEmpty() ? option.valueName : "CHOICE");
    return option.isPositional() ? value : names.join(", ") + ' ' + value;
}

QString manualEntry(const OptionSyntax &option)
{
    QString entry = ".TP\n" + manualHeading(option) + '\n' + roffSentence(option.help);
    if (!option.choices.isEmpty())
        entry += roffSentence("One of " + option.choices.join(", "));
    if (!option.defaultValue.isEmpty())
        entry += roffSentence("Default: " + option.defaultValue);
    if (!option.needs.isEmpty())
        entry += roffSentence("Needs " + option.needs.join(" and "));
    if (option.isRepeatable && !option.isPositional())
        entry += roffSentence("May be given several times");
    return entry;
}

QString manualUsage(const Syntax &program, const Syntax &command)
{
    QStringList words{roffBold(program.name + ' ' + command.name), '[' + roffItalic("OPTIONS") + ']'};
    for (const OptionSyntax &option : command.options) {
        const QString word = manualHeading(option) + (option.isRepeatable ? "..." : "");
        if (option.isRequired)
            words << word;
        else if (option.isPositional())
            words << '[' + word + ']';
    }
    return words.join(' ') + '\n';
}

QList<OptionSyntax> optionsOfEveryCommand(const Syntax &program)
{
    QList<OptionSyntax> shared =
        program.commands.empty() ? QList<OptionSyntax>() : program.commands[0].options;
    for (const Syntax &command : program.commands)
        shared.removeIf([&](const OptionSyntax &option) { return !command.options.contains(option); });
    return shared;
}

} // namespace

QString manualSections(const Syntax &program)
{
    const QList<OptionSyntax> shared = optionsOfEveryCommand(program);
    const auto ownEntries = [&](const Syntax &syntax) {
        QString entries;
        for (const OptionSyntax &option : syntax.options) {
            if (!shared.contains(option))
                entries += manualEntry(option);
        }
        return entries;
    };

    QString text = program.commands.empty() ? "" : ".SH COMMANDS\n";
    for (const Syntax &command : program.commands) {
        text += ".SS " + roff(command.name) + '\n' + manualUsage(program, command) + ".PP\n"
                + roffSentence(command.help) + ownEntries(command);
    }
    text += ".SH OPTIONS\n" + ownEntries(program);
    if (!shared.isEmpty())
        text += ".SS Options of every command\n";
    for (const OptionSyntax &option : shared)
        text += manualEntry(option);
    return text;
}

} // namespace gcnscope
