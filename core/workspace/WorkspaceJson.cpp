#include "core/workspace/WorkspaceJson.h"

#include "core/analysis/Hardware.h"
#include "core/workspace/Languages.h"
#include "core/workspace/Workspace.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

namespace gcnscope {
namespace {

/// Far more than any window needs, and too little to unpack into much.
constexpr qsizetype maxDockBytes = 32 << 10;
constexpr qsizetype maxMatrixTargets = 1000;
constexpr int anyCount = std::numeric_limits<int>::max();

const std::pair<const char *, QString Settings::*> textSettings[] = {
    {"target", &Settings::target},
    {"cflags", &Settings::cflags},
    {"features", &Settings::features},
    {"wavesPerEu", &Settings::wavesPerEu},
    {"schedStrategy", &Settings::schedStrategy},
    {"startBefore", &Settings::startBefore},
    {"compileCommands", &Settings::compileCommands},
    {"rocmPath", &Settings::rocmPath},
};

/// A value in the file, which knows where it is. An absent one gives the default that is asked for.
class StoredValue
{
    Q_DECLARE_TR_FUNCTIONS(StoredValue)

public:
    StoredValue(QJsonValue value, QString path, QString place = {})
        : m_value(std::move(value)), m_path(std::move(path)), m_place(std::move(place))
    {}

    bool exists() const { return !m_value.isUndefined() && !m_value.isNull(); }
    void require(bool holds) const
    {
        if (!holds)
            throw Rejection(
                tr("The workspace is damaged: “%1” is missing or has a wrong value.").arg(m_place), {m_path});
    }

    StoredValue operator[](const QString &key) const
    {
        return {object().value(key), m_path, m_place.isEmpty() ? key : m_place + '.' + key};
    }
    QJsonObject object() const { return as(QJsonValue::Object).toObject(); }
    QString text() const { return as(QJsonValue::String).toString(); }

    std::optional<int> number(int least, int most) const
    {
        const int value = m_value.toInt(least - 1);
        require(!exists() || (value >= least && value <= most));
        return exists() ? std::optional(value) : std::nullopt;
    }

    QList<StoredValue> items() const
    {
        QList<StoredValue> items;
        for (const QJsonArray array = as(QJsonValue::Array).toArray(); const QJsonValue item : array)
            items.emplaceBack(item, m_path, m_place + '[' + QString::number(items.size()) + ']');
        return items;
    }

    QStringList texts() const
    {
        QStringList texts;
        for (const QJsonArray array = as(QJsonValue::Array).toArray(); const QJsonValue item : array) {
            require(item.isString());
            texts << item.toString();
        }
        return texts;
    }

    QByteArray bytes() const
    {
        const auto decoded =
            QByteArray::fromBase64Encoding(text().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        require(bool(decoded));
        return *decoded;
    }

private:
    const QJsonValue &as(QJsonValue::Type type) const
    {
        require(!exists() || m_value.type() == type);
        return m_value;
    }

    QJsonValue m_value;
    QString m_path;
    QString m_place;
};

QJsonValue orNull(std::optional<int> number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonValue unlessZero(int number)
{
    return number == 0 ? QJsonValue() : QJsonValue(number);
}

QJsonObject withoutEmptyValues(QJsonObject object)
{
    // As values: Qt 6.8 finds a bare empty array equal to whatever is no array, and so with objects.
    static const QList<QJsonValue> empty{QJsonValue::Null, QString(), QJsonArray(), QJsonObject()};
    for (const QString &key : object.keys()) {
        if (empty.contains(object.value(key)))
            object.remove(key);
    }
    return object;
}

/// Text is a list of lines, so that it can be read and compared in a review.
QJsonObject withContent(QJsonObject object, const QByteArray &content)
{
    if (const QString text = QString::fromUtf8(content); !content.contains('\0') && text.toUtf8() == content)
        object["text"] = QJsonArray::fromStringList(text.split('\n'));
    else
        object["base64"] = QString::fromLatin1(content.toBase64());
    return object;
}

QByteArray readContent(const StoredValue &file, bool mustBeText)
{
    if (!mustBeText && file["base64"].exists())
        return file["base64"].bytes();
    QByteArray content = file["text"].texts().join('\n').toUtf8();
    file["text"].require(file["text"].exists() && !content.contains('\0'));
    return content;
}

QString readPath(const StoredValue &file)
{
    QString path = file["path"].text();
    file["path"].require(!path.isEmpty() && !path.contains(QChar::Null));
    return path;
}

QJsonObject writeVariant(const VariantSpec &variant)
{
    const Settings &settings = variant.settings;
    QJsonObject stored{{"waveSize", orNull(settings.waveSize)},
                       {"selector", selectorName(settings.selector)},
                       {"optLevel", settings.optLevel},
                       {"maxWorkgroupSize", orNull(settings.maxWorkgroupSize)},
                       {"llvmOptions", QJsonArray::fromStringList(settings.llvmOptions)}};
    for (const auto &[key, member] : textSettings)
        stored[key] = settings.*member;
    const QJsonObject launch{{"workgroupSize", orNull(variant.launch.workgroupSize)},
                             {"dynamicLds", unlessZero(variant.launch.dynamicLds)}};
    const QJsonObject pin =
        variant.pin ? withContent({{"time", variant.pin->time.toUTC().toString(Qt::ISODateWithMs)}},
                                  variant.pin->content)
                    : QJsonObject();
    return withoutEmptyValues(
        {{"settings", withoutEmptyValues(stored)}, {"launch", withoutEmptyValues(launch)}, {"pin", pin}});
}

VariantSpec readVariant(const StoredValue &variant, const Source &source)
{
    const StoredValue stored = variant["settings"];
    const QString selector = stored["selector"].text();
    stored["selector"].require(selector.isEmpty() || selector == "sdag" || selector == "gisel");
    VariantSpec spec{{.waveSize = stored["waveSize"].number(32, 64),
                      .selector = selector == "gisel" ? Selector::GlobalIsel : Selector::SelectionDag,
                      .optLevel = stored["optLevel"].number(0, 3).value_or(3),
                      .maxWorkgroupSize = stored["maxWorkgroupSize"].number(1, Hardware::maxWorkgroupSize),
                      .llvmOptions = stored["llvmOptions"].texts()},
                     {variant["launch"]["workgroupSize"].number(1, Hardware::maxWorkgroupSize),
                      variant["launch"]["dynamicLds"].number(0, 1 << 30).value_or(0)}};
    stored["waveSize"].require(spec.settings.waveSize.value_or(32) % 32 == 0);
    for (const auto &[key, member] : textSettings)
        spec.settings.*member = stored[key].text();
    if (const StoredValue pin = variant["pin"]; pin.exists())
        spec.pin = {readContent(pin, source.isText()),
                    QDateTime::fromString(pin["time"].text(), Qt::ISODateWithMs).toLocalTime()};
    return spec;
}

/// Rows count from 1 in the file, as in the panes. Ids and origins hold for one compile only, and stay out.
QJsonObject writeSelection(const Selection &selection)
{
    const Anchor &anchor = selection.anchor;
    QJsonObject row = withoutEmptyValues({{"stage", anchor.stage ? stageName(*anchor.stage) : QString()},
                                          {"line", anchor.row + 1},
                                          {"text", anchor.text},
                                          {"opcode", anchor.opcode},
                                          {"ir", anchor.irText}});
    if (anchor.afterPass)
        row["afterPass"] = *anchor.afterPass;
    return withoutEmptyValues({{"variant", selection.variant},
                               {"kernel", selection.kernel},
                               {"pass", selection.pass},
                               {"line", unlessZero(anchor.sourceLine)},
                               {"otherFile", anchor.otherFile},
                               {"otherLine", unlessZero(anchor.otherLine)},
                               {"instruction", anchor.isRow() ? row : QJsonObject()}});
}

Selection readSelection(const StoredValue &stored, qsizetype variantCount)
{
    Anchor anchor{.sourceLine = stored["line"].number(0, anyCount).value_or(0),
                  .otherFile = stored["otherFile"].text(),
                  .otherLine = stored["otherLine"].number(0, anyCount).value_or(0)};
    const StoredValue row = stored["instruction"];
    if (row["afterPass"].exists())
        anchor.afterPass = row["afterPass"].text();
    else
        anchor.stage = stageNamed(row["stage"].text());
    if (anchor.isRow()) {
        anchor.row = row["line"].number(1, anyCount).value_or(1) - 1;
        anchor.text = row["text"].text();
        anchor.opcode = row["opcode"].text();
        anchor.irText = row["ir"].text();
    }
    return {stored["variant"].number(0, int(variantCount) - 1).value_or(0), stored["kernel"].text(), anchor,
            stored["pass"].text()};
}

/// The docks are compressed mostly for zlib's checksum, since nobody can see damage in them.
QJsonObject writeView(const SavedView &view)
{
    return withoutEmptyValues(
        {{"layout", view.layout},
         {"docks",
          view.dockState.isEmpty() ? QString() : QString::fromLatin1(qCompress(view.dockState).toBase64())},
         {"panes", withoutEmptyValues(QJsonObject::fromVariantMap(view.paneOptions))},
         {"front", QJsonArray::fromStringList(view.frontPanes)},
         {"maximized", view.maximizedPane}});
}

SavedView readView(const StoredValue &stored)
{
    SavedView view{.layout = stored["layout"].text(),
                   .paneOptions = stored["panes"].object().toVariantMap(),
                   .frontPanes = stored["front"].texts(),
                   .maximizedPane = stored["maximized"].text()};
    if (const QByteArray docks = stored["docks"].bytes(); !docks.isEmpty()) {
        // The first four bytes are the size that Qt is to make room for.
        stored["docks"].require(docks.size() <= maxDockBytes && docks.startsWith('\0'));
        view.dockState = qUncompress(docks);
        stored["docks"].require(!view.dockState.isEmpty());
    }
    return view;
}

} // namespace

QJsonObject toJson(const SavedWorkspace &saved)
{
    QJsonArray includes;
    for (const auto &[path, content] : saved.includes.asKeyValueRange())
        includes << withContent({{"path", path}}, content);
    QJsonArray variants;
    for (const VariantSpec &variant : saved.variants)
        variants << writeVariant(variant);
    const QJsonObject source{{"path", saved.source.path},
                             {"language", storedLanguages.key(saved.source.format)}};
    // Keys are written in alphabetical order, which puts the two that identify the file at its top.
    return withoutEmptyValues({{"application", "gcnscope"},
                               {"format", workspaceFormat},
                               {"includes", includes},
                               {"matrixTargets", QJsonArray::fromStringList(saved.matrixTargets)},
                               {"selection", writeSelection(saved.selection)},
                               {"source", withContent(source, saved.source.content)},
                               {"variants", variants},
                               {"view", writeView(saved.view)},
                               {"writtenBy", "gcnscope " GCNSCOPE_VERSION}});
}

QJsonObject parseWorkspaceJson(const QByteArray &bytes, const QString &path)
{
    const QByteArray utf8 = QTextStream(bytes).readAll().toUtf8();
    QJsonParseError error;
    const QJsonObject object = QJsonDocument::fromJson(utf8, &error).object();
    if (error.error != QJsonParseError::NoError) {
        throw Rejection(
            StoredValue::tr("The workspace is damaged or cut short: %1.").arg(error.errorString()),
            {path, int(utf8.left(error.offset).count('\n')) + 1});
    }
    if (object["application"] != "gcnscope")
        throw Rejection(StoredValue::tr("This is not a gcnscope workspace."), {path});
    const double format = object["format"].toDouble();
    if (format > workspaceFormat) {
        throw LaterFormat(
            StoredValue::tr("This workspace has format %1, and gcnscope %2 reads only up to format %3. "
                            "Open it with a newer gcnscope.")
                .arg(QString::number(format), GCNSCOPE_VERSION, QString::number(workspaceFormat)),
            {path});
    }
    StoredValue(object, path)["format"].require(format == workspaceFormat);
    return object;
}

SavedWorkspace fromJson(const QJsonObject &object, const QString &path)
{
    const StoredValue stored(object, path);
    const StoredValue source = stored["source"];
    const QString language = source["language"].text();
    source["language"].require(storedLanguages.contains(language));
    SavedWorkspace saved{.source = {readPath(source), storedLanguages[language]},
                         .matrixTargets = stored["matrixTargets"].texts(),
                         .view = readView(stored["view"])};
    stored["matrixTargets"].require(saved.matrixTargets.size() <= maxMatrixTargets);
    saved.source.content = readContent(source, saved.source.isText());
    for (const StoredValue &file : stored["includes"].items())
        saved.includes[readPath(file)] = readContent(file, /*mustBeText=*/false);

    const QList<StoredValue> variants = stored["variants"].items();
    stored["variants"].require(variants.size() <= Workspace::maxVariants);
    for (const StoredValue &variant : variants)
        saved.variants << readVariant(variant, saved.source);
    if (saved.variants.isEmpty())
        saved.variants.emplaceBack();
    saved.selection = readSelection(stored["selection"], saved.variants.size());
    return saved;
}

} // namespace gcnscope
