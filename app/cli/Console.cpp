#include "app/cli/Console.h"

#include "core/analysis/Advice.h"
#include "core/protocol/Json.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSaveFile>

#include <cerrno>
#include <cstring>

namespace gcnscope {

ExitStatus exitStatusOf(Outcome outcome)
{
    return outcome == Outcome::Crashed    ? ExitStatus::Crashed
           : outcome == Outcome::Rejected ? ExitStatus::Rejected
                                          : ExitStatus::Done;
}

QList<Diagnostic> launchWarningsOf(const Compilation &result, const Launch &launch)
{
    QList<Diagnostic> warnings;
    for (const Kernel &kernel : result.kernels) {
        const Hardware hardware = hardwareOf(result.unit->target);
        const std::optional<Demand> demand = demandOf(kernel, launch);
        if (demand
            && (demand->workgroupSize > kernel.function.maxWorkgroupSize
                || occupancyOf(hardware, *demand).groupsPerUnit == 0)) {
            const QString message =
                QString("'%1': %2")
                    .arg(kernel.function.displayName, explainOccupancy(hardware, kernel, launch));
            warnings.append({Severity::Warning, message, {}, kernel.function.name});
        }
    }
    return warnings;
}

void Console::report(const Diagnostic &diagnostic)
{
    m_diagnostics << diagnostic;
    fprintf(stderr, "%s\n", qUtf8Printable(printable(toString(diagnostic))));
}

void Console::report(const Compilation &compilation)
{
    for (const Diagnostic &diagnostic : compilation.diagnostics)
        report(diagnostic);
    if (compilation.reproducer)
        report(save(*compilation.reproducer));
}

Diagnostic Console::save(const Reproducer &reproducer) const
{
    if (m_reproducerFolder.isEmpty())
        return {Severity::Note,
                tr("--save-reproducer FOLDER saves the input with the llc command that repeats this.")};
    const QDir folder(m_reproducerFolder);
    QSaveFile file(folder.filePath(reproducer.fileName));
    if (!folder.mkpath(".") || !file.open(QIODevice::WriteOnly) || file.write(reproducer.content) < 0
        || !file.commit())
        return {Severity::Error, tr("Cannot save the reproducer."), {file.fileName()}};
    return {Severity::Note,
            tr("Saved. To repeat the failure, run in its folder: %1").arg(reproducer.commandLine()),
            {file.fileName()}};
}

void Console::set(const QJsonObject &keys)
{
    for (auto key = keys.begin(); key != keys.end(); ++key)
        m_object[key.key()] = key.value();
}

void Console::setList(const QString &key, QByteArrayList items)
{
    m_lists[key] = std::move(items);
}

void Console::write(QByteArrayView utf8)
{
    if (!utf8.isEmpty())
        fwrite(utf8.data(), 1, utf8.size(), stdout);
}

bool Console::finish()
{
    if (m_wantsJson) {
        set({{"schema", json::schema}, {"diagnostics", json::diagnostics(m_diagnostics)}});
        write(QJsonDocument(m_object).toJson(QJsonDocument::Compact).chopped(1));
        for (const auto &[key, items] : m_lists.asKeyValueRange()) {
            print(",\"" + key + "\":[");
            for (const char *separator = ""; const QByteArray &item : std::as_const(items)) {
                write(std::exchange(separator, ","));
                write(item);
            }
            write("]");
        }
        write("}\n");
    }
    // A reader that has seen enough, such as head, is no failure.
    if ((fflush(stdout) == 0 && !ferror(stdout)) || errno == EPIPE)
        return true;
    fprintf(stderr, "error: Cannot write the output: %s.\n", strerror(errno));
    return false;
}

QString formatTable(const QList<QStringList> &rows)
{
    static const QRegularExpression number("^([0-9.+]+|[-?]|)$");
    QStringList lines(rows.size());
    for (qsizetype column = 0; column < rows.first().size(); ++column) {
        qsizetype width = 0;
        bool isNumeric = true;
        for (qsizetype row = 0; row < rows.size(); ++row) {
            width = std::max(width, rows[row].value(column).size());
            isNumeric &= row == 0 || rows[row].value(column).contains(number);
        }
        for (qsizetype row = 0; row < rows.size(); ++row) {
            const QString cell = printable(rows[row].value(column));
            lines[row] += (isNumeric ? cell.rightJustified(width) : cell.leftJustified(width)) + "  ";
        }
    }
    static const QRegularExpression padding(" +$");
    return lines.replaceInStrings(padding, "").join('\n') + '\n';
}

QString printable(QString text)
{
    static const QRegularExpression control(R"([^\P{Cc}\n\t])");
    return text.replace(control, QString(QChar::ReplacementCharacter));
}

} // namespace gcnscope
