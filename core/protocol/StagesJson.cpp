#include "core/protocol/StagesJson.h"

#include "core/protocol/Json.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <charconv>
#include <numeric>

namespace gcnscope::json {
namespace {

/// Writes listings as text. A QJsonObject for each line would take longer than compiling it.
class LineWriter
{
public:
    LineWriter(std::string &text, const Function &function, const Unit &unit)
        : m_text(text), m_function(function), m_unit(unit)
    {}

    void write(const Listing &listing)
    {
        for (int row = 0; row < listing.rowCount(); ++row) {
            m_text += row > 0 ? ",{" : "{";
            writeLine(listing, row);
            m_text += '}';
        }
    }

private:
    void writeLine(const Listing &listing, int row)
    {
        static constexpr std::array kinds{"label", "instruction", "continuation", "comment"};
        const Line &line = listing.lines[row];
        m_text += "\"text\":";
        writeString(listing.utf8Text(row));
        m_text += ",\"kind\":";
        writeString(kinds[size_t(line.kind)]);
        writeNumber(",\"origin\":", int(line.origin), line.origin != OriginId::None);
        if (line.originInferred)
            m_text += ",\"inferred\":true";

        const Origin origin = m_function.origin(line.origin);
        const int number = origin.line == 0 && origin.otherFile >= 0 ? origin.otherLine : origin.line;
        writeNumber(",\"line\":", number, number > 0);
        if (origin.otherFile >= 0) {
            m_text += ",\"file\":";
            writeString(m_unit.files[origin.otherFile].toUtf8());
            writeNumber(",\"file_line\":", origin.otherLine, true);
        }

        const bool isCounted = listing.hasPressure() && line.isInstruction();
        const bool hasOtherFiles = isCounted && !m_unit.target.processor.isR600();
        writeNumber(",\"vgprs\":", line.pressure.vgprs, isCounted);
        writeNumber(",\"agprs\":", line.pressure.agprs, hasOtherFiles);
        writeNumber(",\"sgprs\":", line.pressure.sgprs, hasOtherFiles);
    }

    void writeNumber(std::string_view key, int number, bool isKnown)
    {
        std::array<char, 16> digits{};
        m_text += key;
        m_text +=
            isKnown ? std::string_view(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr)
                    : "null";
    }

    void writeString(QByteArrayView utf8)
    {
        // Without branches, so that it is vectorized.
        const auto addSpecial = [](unsigned char found, unsigned char c) {
            return static_cast<unsigned char>(found | (c < ' ') | (c > '~') | (c == '"') | (c == '\\'));
        };
        if (!std::accumulate(utf8.begin(), utf8.end(), static_cast<unsigned char>(0), addSpecial)) {
            m_text.append(1, '"').append(utf8.data(), utf8.size()).push_back('"');
            return;
        }
        const QByteArray list =
            QJsonDocument(QJsonArray{QString::fromUtf8(utf8)}).toJson(QJsonDocument::Compact);
        m_text.append(list.constData() + 1, list.size() - 2);
    }

    std::string &m_text;
    const Function &m_function;
    const Unit &m_unit;
};

} // namespace

QByteArray kernelText(const Kernel &kernel, const Compilation &compilation, const Launch &launch)
{
    QJsonObject object = json::kernel(kernel, compilation, launch);
    const Stages &stages = compilation.request.stages;
    if (stages.isEmpty())
        return QJsonDocument(object).toJson(QJsonDocument::Compact);

    QJsonObject missing;
    for (const Stage stage : stages) {
        if (!kernel.stage(stage).listing)
            missing[stageName(stage)] = kernel.stage(stage).absence;
    }
    object[u"missing_stages"] = missing;
    QByteArray text = QJsonDocument(object).toJson(QJsonDocument::Compact).chopped(1) + ",\"stages\":{";
    // Appending to a QByteArray is slow in small pieces.
    std::string lines;
    for (const Stage stage : stages) {
        lines.clear();
        if (const Listing *listing = kernel.stage(stage).listing.get())
            LineWriter(lines, kernel.function, *compilation.unit).write(*listing);
        text += (stage == stages.first() ? "\"" : ",\"") + stageName(stage).toUtf8() + "\":[";
        text.append(lines.data(), qsizetype(lines.size())).append(']');
    }
    return text += "}}";
}

} // namespace gcnscope::json
