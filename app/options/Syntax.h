#pragma once

/// A program's command line as plain values, read from its CLI11 definitions, and the parts of the manual
/// pages and completion scripts that are written from them. The rest of those files is under packaging/.

#include <QStringList>

namespace CLI {
class App;
}

namespace gcnscope {

struct OptionSyntax {
    /// What a shell can offer as the value.
    enum class Value : quint8 { None, Free, Choice, File, Folder, Gpu };

    QStringList names{}; ///< With their dashes. A positional argument has none.
    Value value = Value::None;
    QString valueName{};
    QStringList choices{};
    QString help{};
    QString defaultValue{};
    QStringList needs{};
    bool isRequired = false;
    bool isRepeatable = false;

    bool isPositional() const { return names.isEmpty(); }
    bool operator==(const OptionSyntax &) const = default;
};

/// A program, or one of its commands.
struct Syntax {
    QString name{};
    QString help{};
    QList<OptionSyntax> options{};
    std::vector<Syntax> commands{};
};

Syntax syntaxOf(const CLI::App &app);

/// The sections COMMANDS and OPTIONS, in roff.
QString manualSections(const Syntax &program);
/// The branches of a `case` on the command.
QString bashCompletion(const Syntax &program);
QString zshCompletion(const Syntax &program);
/// A `complete` for each command and option.
QString fishCompletion(const Syntax &program);

} // namespace gcnscope
