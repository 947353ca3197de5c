#include "core/reference/Documented.h"

#include "core/reference/Patterns.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace gcnscope {
namespace {

constexpr int wordBits = 32;

const QJsonDocument &table()
{
    static const QJsonDocument document = [] {
        QFile file(":/hardware/architecture.json");
        if (!file.open(QIODevice::ReadOnly))
            qFatal("The architecture table is not linked in");
        return QJsonDocument::fromJson(file.readAll());
    }();
    return document;
}

/// From "24:18" or "17".
BitField fieldAt(const QString &name, BitField::Role role, const QString &range)
{
    const int low = range.section(':', -1).toInt();
    return {name, role, low, range.section(':', 0, 0).toInt() - low + 1};
}

struct FormatRule {
    int firstGeneration;
    int lastGeneration;
    int prefixBits;
    quint32 prefix;
    EncodingFormat format;
};

QList<FormatRule> readFormats()
{
    using enum BitField::Role;
    QList<FormatRule> rules;
    const QJsonArray formats = table()["formats"].toArray();
    for (const QJsonValue entry : formats) {
        const QString prefix = entry["prefix"].toString();
        const int width = int(prefix.size());
        EncodingFormat format{entry["name"].toString()};
        format.fields << BitField{format.name, Format, wordBits - width, width};
        const QJsonArray opcode = entry["opcode"].toArray();
        for (int part = 0; part < opcode.size(); ++part) {
            const QString name = !format.name.startsWith("VOPD") ? "op" : part == 0 ? "opx" : "opy";
            format.fields << fieldAt(name, Opcode, opcode[part].toString());
        }
        const QJsonObject others = entry["fields"].toObject();
        for (auto other = others.begin(); other != others.end(); ++other)
            format.fields << fieldAt(other.key(), Modifier, other.value().toString());
        rules << FormatRule{entry["generations"][0].toInt(), entry["generations"][1].toInt(), width,
                            prefix.toUInt(nullptr, 2), format};
    }
    // SOP1's prefix starts with SOPK's, and that with SOP2's.
    std::ranges::sort(rules, std::greater(), &FormatRule::prefixBits);
    return rules;
}

} // namespace

std::optional<DocumentedFigure> documentedFigure(const QString &name, const Processor &processor)
{
    const QJsonArray entries = table()["figures"][name].toArray();
    for (const QJsonValue entry : entries) {
        const QRegularExpression gpus =
            keptPattern(QRegularExpression::anchoredPattern(entry["gpus"].toString()));
        if (processor.name.contains(gpus)) {
            const QJsonValue source = table()["sources"][entry["source"].toString()];
            return DocumentedFigure{entry["value"].toString(),
                                    source["title"].toString() + ", " + source["url"].toString()};
        }
    }
    return std::nullopt;
}

EncodingFormat encodingFormatOf(quint32 word, int generation)
{
    static const QList<FormatRule> rules = readFormats();
    for (const FormatRule &rule : rules) {
        if (generation >= rule.firstGeneration && generation <= rule.lastGeneration
            && word >> (wordBits - rule.prefixBits) == rule.prefix)
            return rule.format;
    }
    return {};
}

} // namespace gcnscope
