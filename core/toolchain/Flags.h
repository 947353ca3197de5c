#pragma once

#include <QStringList>

#include <functional>

namespace gcnscope {

/// One of clang's flags, with its value.
struct Flag {
    enum class Kind : quint8 {
        IncludeFolder, ///< -I, -isystem and the like.
        IncludeFile, ///< -include and -imacros.
        Macro,
        Language, ///< A standard, a math option or the target.
        Tuning, ///< An optimisation level, a warning, or debug information.
        LlvmOption, ///< -mllvm.
        Routine, ///< What every build's command has: -c, -o, the inputs.
        Unknown, ///< It may load a plugin, run a program or write a file.
    };

    Kind kind = Kind::Unknown;
    QString name{};
    QString value{};

    bool isInclude() const { return kind == Kind::IncludeFolder || kind == Kind::IncludeFile; }
    /// Whether it is known to do nothing but say what the source means.
    bool describesSource() const { return isInclude() || kind == Kind::Macro || kind == Kind::Language; }
    QStringList words() const;
};

QList<Flag> parseFlags(const QStringList &words);
QStringList wordsOf(const QList<Flag> &flags);

/// Matches the flags that choose a GPU, and captures its name.
const QRegularExpression &processorFlag();

/// Within single quotes a backslash escapes in clang's response files, and is plain in a shell.
enum class Quoting : quint8 { ResponseFile, Shell };

/// The default is that of `Settings::cflags`.
QStringList splitFlags(const QString &text, Quoting quoting = Quoting::ResponseFile);
/// Text that `splitFlags` takes apart into these words.
QString joinFlags(QStringList words);

/// Lets `change` alter each flag that names a header or a folder of them. One whose path it clears is
/// dropped.
QString withIncludes(const QString &flags, const std::function<void(Flag &)> &change);

} // namespace gcnscope
