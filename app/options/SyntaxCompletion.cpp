#include "app/options/Syntax.h"

#include "core/model/Shell.h"

#include <QRegularExpression>

namespace gcnscope {
namespace {

/// The branches of a `case` on the command, with the program itself as the default.
QString caseBranches(const Syntax &program, QString (*bodyOf)(const Syntax &),
                     const QString &commandPrologue = {})
{
    QString text;
    for (const Syntax &command : program.commands)
        text += "    " + command.name + ")\n" + commandPrologue + bodyOf(command) + "        ;;\n";
    return text + "    *)\n" + bodyOf(program) + "        ;;\n";
}

QString bashValues(const OptionSyntax &option)
{
    switch (option.value) {
    case OptionSyntax::Value::File:
        return "<file>";
    case OptionSyntax::Value::Folder:
        return "<folder>";
    case OptionSyntax::Value::Gpu:
        return "<gpu>";
    default:
        return option.choices.join(' ');
    }
}

QString bashBranch(const Syntax &syntax)
{
    QStringList arguments;
    for (const Syntax &command : syntax.commands)
        arguments << command.name;
    QStringList names;
    QStringList values;
    for (const OptionSyntax &option : syntax.options) {
        if (option.isPositional())
            arguments << bashValues(option);
        names += option.names;
        for (const QString &name : option.names) {
            if (option.value != OptionSyntax::Value::None)
                values << '[' + name + "]=" + shellQuoted(bashValues(option));
        }
    }
    return QString("        arguments=%1\n        options=%2\n        values=(%3)\n")
        .arg(shellQuoted(arguments.join(' ').trimmed()), shellQuoted(names.join(' ')), values.join(' '));
}

QString zshEscaped(QString text)
{
    static const QRegularExpression special(R"(([][:\\]))");
    return text.replace(special, R"(\\1)");
}

QString zshAction(const OptionSyntax &option)
{
    switch (option.value) {
    case OptionSyntax::Value::Choice:
        return "_gcnscope_choices " + option.choices.join(' ');
    case OptionSyntax::Value::File:
        return "_files";
    case OptionSyntax::Value::Folder:
        return "_files -/";
    case OptionSyntax::Value::Gpu:
        return "_gcnscope_gpus";
    default:
        return " ";
    }
}

/// As _arguments takes them.
QStringList zshSpecifications(const OptionSyntax &option)
{
    const bool takesValue = option.value != OptionSyntax::Value::None;
    const QString repeat = option.isRepeatable ? "*" : "";
    const QString value = takesValue ? ':' + zshEscaped(option.valueName) + ':' + zshAction(option) : "";
    if (option.isPositional())
        return {repeat + value};
    QStringList specifications;
    for (const QString &name : option.names) {
        const QString joiner = !takesValue ? "" : name.startsWith("--") ? "=" : "+";
        specifications << repeat + name + joiner + '[' + zshEscaped(option.help) + ']' + value;
    }
    return specifications;
}

QString zshBranch(const Syntax &syntax)
{
    QString text;
    for (const Syntax &command : syntax.commands)
        text += "        commands+=(" + shellQuoted(command.name + ':' + command.help) + ")\n";
    for (const OptionSyntax &option : syntax.options)
        text += "        specifications+=(" + shellCommand(zshSpecifications(option)) + ")\n";
    return text;
}

QStringList fishValues(const OptionSyntax &option)
{
    switch (option.value) {
    case OptionSyntax::Value::Choice:
        return {"-a", option.choices.join(' ')};
    case OptionSyntax::Value::File:
        return {"-F"};
    case OptionSyntax::Value::Folder:
        return {"-a", "(__fish_complete_directories)"};
    case OptionSyntax::Value::Gpu:
        return {"-a", "(__gcnscope_gpus)"};
    default:
        return {};
    }
}

QString fishLines(const QStringList &start, const Syntax &syntax)
{
    QString text;
    for (const Syntax &command : syntax.commands)
        text += shellCommand(start + QStringList{"-a", command.name, "-d", command.help}) + '\n';
    for (const OptionSyntax &option : syntax.options) {
        QStringList words = start + fishValues(option);
        for (const QString &name : option.names)
            words << (name.startsWith("--") ? QStringList{"-l", name.mid(2)}
                                            : QStringList{"-s", name.mid(1)});
        if (!option.isPositional() && option.value != OptionSyntax::Value::None)
            words << (option.value == OptionSyntax::Value::File ? "-r" : "-x");
        text += shellCommand(words << "-d" << option.help) + '\n';
    }
    return text;
}

} // namespace

QString bashCompletion(const Syntax &program)
{
    return caseBranches(program, bashBranch);
}

QString zshCompletion(const Syntax &program)
{
    return caseBranches(program, zshBranch, "        shift words; (( CURRENT-- ))\n");
}

QString fishCompletion(const Syntax &program)
{
    const QStringList start{"complete", "-c", program.name};
    if (program.commands.empty())
        return fishLines(start, program);
    QString text = fishLines(start + QStringList{"-n", "__fish_use_subcommand"}, program);
    for (const Syntax &command : program.commands)
        text += fishLines(start + QStringList{"-n", "__gcnscope_is_command " + command.name}, command);
    return text;
}

} // namespace gcnscope
