#include "core/learn/Patch.h"

#include "core/model/Diagnostic.h"

#include <QCoreApplication>

namespace gcnscope::learn {
namespace {

struct Hunk {
    Q_DECLARE_TR_FUNCTIONS(Hunk)

public:
    QString before{};
    QString after{};
};

QList<Hunk> hunksOf(QStringList diff)
{
    if (diff.value(0).startsWith("--- ") && diff.value(1).startsWith("+++ "))
        diff.remove(0, 2);
    QList<Hunk> hunks(1);
    for (const QString &line : std::as_const(diff)) {
        // Editors trim the space of an empty line of context.
        const QChar sign = line.isEmpty() ? ' ' : line.front();
        if (sign == '@') {
            hunks.emplaceBack();
            continue;
        }
        if (!QStringView(u" +-").contains(sign))
            throw Rejection(Hunk::tr("The solution's line “%1” must start with +, - or a space.").arg(line));
        if (sign != '+')
            hunks.last().before += line.mid(1) + '\n';
        if (sign != '-')
            hunks.last().after += line.mid(1) + '\n';
    }
    hunks.removeIf([](const Hunk &hunk) { return hunk.before == hunk.after; });
    return hunks;
}

} // namespace

QByteArray patched(const QByteArray &content, const QStringList &diff)
{
    // Every line then lies between two line ends.
    QString text = '\n' + QString::fromUtf8(content) + (content.endsWith('\n') ? "" : "\n");
    for (const Hunk &hunk : hunksOf(diff)) {
        if (hunk.before.isEmpty() || text.count('\n' + hunk.before) != 1) {
            throw Rejection(Hunk::tr("The solution does not fit: the lines from “%1” on must occur exactly "
                                     "once in the kernel.")
                                .arg(hunk.before.section('\n', 0, 0).trimmed()));
        }
        text.replace('\n' + hunk.before, '\n' + hunk.after);
    }
    return text.sliced(1).toUtf8();
}

} // namespace gcnscope::learn
