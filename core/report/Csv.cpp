#include "core/report/Csv.h"

#include <QRegularExpression>

namespace gcnscope {
namespace {

QString fieldOf(QString text)
{
    // East Asian spreadsheets take the full-width signs too.
    static const QRegularExpression formula(R"(\A(\s*[-+=@－＋＝＠]|[\t\r]))");
    static const QRegularExpression harmless(R"(\A(-|[-+]?[0-9]+(\.[0-9]+)?(e[-+]?[0-9]+)?)\z)");
    // Where the comma is the decimal sign, spreadsheets split at semicolons.
    static const QRegularExpression needsQuotes("[\",;\t\r\n]");

    if (text.contains(formula) && !text.contains(harmless))
        text.prepend('\'');
    return text.contains(needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace

QByteArray toCsv(const Table &table)
{
    qsizetype columns = 0;
    for (const QStringList &row : table)
        columns = std::max(columns, row.size());

    QString text;
    for (QStringList row : table) {
        row.resize(columns);
        std::ranges::transform(row, row.begin(), fieldOf);
        text += row.join(',') + "\r\n";
    }
    // Excel reads UTF-8 only after a byte order mark, which scripts are spared where it makes no difference.
    const QByteArray utf8 = text.toUtf8();
    return utf8.size() == text.size() ? utf8 : "\xEF\xBB\xBF" + utf8;
}

} // namespace gcnscope
