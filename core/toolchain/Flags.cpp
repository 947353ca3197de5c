#include "core/toolchain/Flags.h"

#include <QRegularExpression>

#include <optional>

namespace gcnscope {
namespace {

struct FlagRule {
    Flag::Kind kind;
    /// The first group is the name. A flag with a group `value` takes that, or else the next word.
    QRegularExpression pattern;
};

QList<FlagRule> flagRules()
{
    using enum Flag::Kind;
    const auto rule = [](Flag::Kind kind, const QStringList &names, const QString &value = {}) {
        return FlagRule{
            kind, QRegularExpression(QRegularExpression::anchoredPattern('(' + names.join('|') + ')' + value),
                                     QRegularExpression::DotMatchesEverythingOption)};
    };
    const QString joinedOrNext = "(?<value>.*)";
    const QString next = "(?<value>)";
    return {
        rule(IncludeFolder, {"-I", "-isystem", "-iquote", "-idirafter"}, joinedOrNext),
        rule(IncludeFile, {"-include(?!-pch)", "-imacros"}, joinedOrNext),
        rule(Macro, {"-D", "-U"}, joinedOrNext),
        rule(Language,
             {R"(-?-std=[\w+.]+)", R"(-cl-[\w-]+(=[\w+.,-]+)?)", R"(-w|-Wno-[\w=+#-]+)",
              R"((--offload-arch|--amdgpu-target|-mcpu)=[\w:+,-]+)",
              "-m(no-)?(wavefrontsize64|cumode|unsafe-fp-atomics|amdgpu-ieee)",
              R"(--gpu-max-threads-per-block=\d+)", R"(-ffp-(contract|model)=[\w-]+)",
              "-f(no-)?(fast-math|unsafe-math-optimizations|finite-math-only|signed-zeros|honor-nans)",
              "-f(no-)?(honor-infinities|approx-func|reciprocal-math|associative-math|math-errno)",
              "-f(no-)?(strict-aliasing|wrapv|unroll-loops|vectorize|slp-vectorize|(un)?signed-char)",
              "-f(no-)?(exceptions|rtti|ms-extensions|offload-uniform-block|gpu-approx-transcendentals)",
              "-f(no-)?(gpu-flush-denormals-to-zero|hip-fp32-correctly-rounded-divide-sqrt)"}),
        rule(Tuning, {R"(-O\w?)", "-g(gdb)?[0-3]?", R"(-W[\w=+#-]*)"}),
        rule(LlvmOption, {"-mllvm"}, next),
        rule(Routine, {"-o", "-x", "-M[FTQ]", "-target"}, next),
        rule(Routine, {"-[cS]", R"(-g\w*)", "-W(?!p,|l,|a,).*", "-M[MDP]*", "-fPI[CE]", "-x.+", "-pthread",
                       "--", "--hip-link", "[^-@].*"}),
        rule(Unknown, {R"(-X[\w-]+)"}, next),
    };
}

/// Such a value could be read as a flag or a response file, or be cut short on its way to clang.
bool isAmbiguous(const QString &value)
{
    return value.isEmpty() || value.startsWith('-') || value.startsWith('@') || value.contains(QChar::Null);
}

} // namespace

QStringList Flag::words() const
{
    return kind == Kind::Macro || value.isEmpty() ? QStringList{name + value} : QStringList{name, value};
}

QList<Flag> parseFlags(const QStringList &words)
{
    static const QList<FlagRule> rules = flagRules();
    QList<Flag> flags;
    for (qsizetype index = 0; index < words.size(); ++index) {
        Flag flag{.name = words[index]};
        for (const FlagRule &rule : rules) {
            const QRegularExpressionMatch match = rule.pattern.match(flag.name);
            if (!match.hasMatch())
                continue;
            flag = {rule.kind, match.captured(1), match.captured("value")};
            if (!match.hasCaptured("value"))
                break;
            if (flag.value.isEmpty())
                flag.value = words.value(++index);
            if (flag.describesSource() && isAmbiguous(flag.value))
                flag.kind = Flag::Kind::Unknown;
            break;
        }
        flags << flag;
    }
    return flags;
}

QStringList wordsOf(const QList<Flag> &flags)
{
    QStringList words;
    for (const Flag &flag : flags)
        words += flag.words();
    return words;
}

const QRegularExpression &processorFlag()
{
    static const QRegularExpression pattern("^(?:--offload-arch|--amdgpu-target|-mcpu)=(.*)");
    return pattern;
}

QStringList splitFlags(const QString &text, Quoting quoting)
{
    QStringList words{QString()};
    std::optional<QChar> quote;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar character = text[index];
        if (character == '\\' && index + 1 < text.size() && (quote != u'\'' || quoting != Quoting::Shell))
            words.last() += text[++index];
        else if (character == quote)
            quote.reset();
        else if (!quote && (character == '"' || character == '\''))
            quote = character;
        else if (!quote && QStringView(u" \t\r\n").contains(character))
            words << QString();
        else
            words.last() += character;
    }
    words.removeAll(QString());
    return words;
}

QString joinFlags(QStringList words)
{
    static const QRegularExpression special(R"([\s\\\x22\x27])");
    for (QString &word : words) {
        if (word.contains(special))
            word = '"' + word.replace('\\', "\\\\").replace('"', "\\\"") + '"';
    }
    return words.join(' ');
}

QString withIncludes(const QString &flags, const std::function<void(Flag &)> &change)
{
    const QList<Flag> before = parseFlags(splitFlags(flags));
    QList<Flag> after;
    for (Flag flag : before) {
        if (flag.isInclude())
            change(flag);
        if (!flag.isInclude() || !flag.value.isEmpty())
            after << flag;
    }
    return wordsOf(after) == wordsOf(before) ? flags : joinFlags(wordsOf(after));
}

} // namespace gcnscope
