#include "core/report/PageData.h"

#include "core/analysis/Links.h"
#include "core/report/Page.h"
#include "core/workspace/Packing.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

namespace gcnscope::report {
namespace {

Html packed(const QString &id, const QJsonObject &data)
{
    // qCompress puts the length before the zlib stream.
    const QByteArray deflated = qCompress(QJsonDocument(data).toJson(QJsonDocument::Compact)).mid(4);
    return tag("script", {{"type", "application/octet-stream"}, {"id", id}},
               QString::fromLatin1(deflated.toBase64()));
}

QJsonObject fileData(const Source &source)
{
    const QMap<Format, QString> grammars{{Format::Ir, "ir"}, {Format::Mir, "mir"}, {Format::Assembly, "isa"}};
    const bool isPython = source.path.endsWith(".py", Qt::CaseInsensitive);
    return {{"grammar", isPython ? "python" : grammars.value(source.format, "kernel")},
            {"text", source.isText() ? QString::fromUtf8(source.content) : QString()}};
}

QJsonObject listingData(const Listing &listing, Stage stage, Selector selector)
{
    // The ids of a side run mean nothing in the other stages.
    const int sign = isSideRun(stage, selector) ? -1 : 1;
    QStringList texts;
    QJsonArray origins;
    QJsonArray ids;
    QJsonArray inferred;
    QJsonArray vgprs;
    for (int row = 0; row < listing.rowCount(); ++row) {
        const Line &line = listing.lines[row];
        const int indent = line.kind == LineKind::Label ? 0 : line.kind == LineKind::BundleMember ? 4 : 2;
        texts << QString(indent, ' ') + listing.compactText(row).replace('\n', ' ');
        origins << qint32(line.origin);
        ids << sign * qint64(line.id);
        if (line.originInferred)
            inferred << row;
        if (stage == Stage::Isa && listing.hasPressure())
            vgprs << (line.isInstruction() ? line.pressure.vgprs : QJsonValue());
    }
    return {{"text", texts.join('\n')}, {"grammar", stage == Stage::Legalized ? "mir" : stageName(stage)},
            {"origins", origins},       {"ids", ids},
            {"inferred", inferred},     {"vgprs", vgprs}};
}

} // namespace

QMap<int, Source> otherFilesOf(const Compilation &result, bool isReceived)
{
    QSet<int> used;
    for (const Kernel &kernel : result.kernels) {
        for (const Origin &origin : kernel.function.origins)
            used << origin.otherFile;
    }
    used.remove(-1);

    QMap<int, Source> files;
    for (const int index : std::as_const(used)) {
        const QString &named = result.unit->files[index];
        const QString path = isReceived ? QDir::cleanPath(named) : named;
        if (isReceived && !isUnpackedWith(path, result.request.source.path))
            continue;
        try {
            if (QFileInfo(path).isFile())
                files[index] = Source::read(path);
        } catch (const Rejection &) {
            continue;
        }
    }
    return files;
}

Html sharedData(const Compilation &result, const QMap<int, Source> &otherFiles)
{
    QJsonObject others;
    for (const auto &[index, source] : otherFiles.asKeyValueRange())
        others[QString::number(index)] = fileData(source);

    QJsonObject grammars;
    for (const QString name : {"kernel", "python", "ir", "mir", "isa"})
        grammars[name] = resourceText(":/highlighting/syntax/" + name + ".xml");

    QJsonArray linesByKernel;
    for (const Kernel &kernel : result.kernels) {
        QSet<QString> lines;
        for (const Origin &origin : kernel.function.origins)
            lines << QString::number(origin.line)
                  << QString("%1:%2").arg(origin.otherFile).arg(origin.otherLine);
        QStringList sorted = lines.values();
        sorted.sort();
        linesByKernel << QJsonArray::fromStringList(sorted);
    }
    return packed("shared", {{"source", fileData(result.request.source)},
                             {"others", others},
                             {"grammars", grammars},
                             {"linesByKernel", linesByKernel}});
}

Html kernelData(const Compilation &result, int index)
{
    const Kernel &kernel = result.kernels[index];
    QJsonArray origins;
    for (const Origin &origin : kernel.function.origins)
        origins.append(QJsonArray{origin.line, origin.otherFile, origin.otherLine});

    QJsonObject stages;
    for (const Stage stage : listedStages()) {
        const StageResult &each = kernel.stage(stage);
        stages[stageName(stage)] = each.listing ? listingData(*each.listing, stage, selectorOf(result))
                                                : QJsonObject{{"absence", each.absence}};
    }
    return packed("kernel" + QString::number(index), {{"origins", origins}, {"stages", stages}});
}

QString resourceText(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The program lacks its resource %s", qPrintable(path));
    return QString::fromUtf8(file.readAll());
}

} // namespace gcnscope::report
