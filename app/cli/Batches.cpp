#include "app/cli/Batches.h"

#include "app/cli/Blocking.h"
#include "app/options/CommonOptions.h"
#include "core/comparison/Batch.h"
#include "core/comparison/Figures.h"
#include "core/protocol/Json.h"
#include "core/protocol/StagesJson.h"
#include "core/workspace/SavedWorkspace.h"

#include <QEventLoop>
#include <QJsonDocument>

namespace gcnscope {

using namespace comparison;

void addSides(Sides &sides, Side side, Compiler &compiler)
{
    QString &target = side.result.request.settings.target;
    QStringList targets = splitTargets(target);
    if (std::ranges::any_of(targets, isGroupOfTargets))
        targets = expandTargets(targets, waitForCatalog(compiler));
    for (const QString &each : targets.isEmpty() ? QStringList{QString()} : targets) {
        target = each;
        sides << side;
    }
}

Sides sidesOfFile(const std::string &path, const CommonOptions &options, Compiler &compiler)
{
    Sides sides;
    if (!options.workspace) {
        addSides(sides, {.result = {.request = requestFor(path, options)}, .launch = options.launch},
                 compiler);
        return sides;
    }
    for (const VariantSpec &variant : options.workspace->variants) {
        const Request request{options.workspace->sourceOf(variant), variant.settings, options.limits,
                              options.kernel};
        const QString version = variant.pin ? "pinned " + variant.pin->time.toString("HH:mm:ss") : QString();
        addSides(sides, {.result = {.request = request}, .launch = variant.launch, .version = version},
                 compiler);
    }
    return sides;
}

void compileSides(Compiler &compiler, Sides &sides)
{
    QList<Request> requests;
    for (const Side &side : std::as_const(sides))
        requests << side.result.request;
    const Batch batch(compiler, requests);
    QEventLoop loop;
    QObject::connect(&batch, &Batch::finished, &loop, &QEventLoop::quit);
    runWithProgress(loop, [&] {
        qsizetype functions = 0;
        for (int index = 0; index < batch.size(); ++index)
            functions +=
                std::ranges::count(batch.result(index).kernels, Kernel::State::Compiled, &Kernel::state);
        return Batch::tr("Variants done: %1 of %2. Functions compiled: %3…")
            .arg(batch.doneCount())
            .arg(batch.size())
            .arg(functions);
    });
    for (int index = 0; index < batch.size(); ++index) {
        sides[index].result = batch.result(index);
        sides[index].result.diagnostics += launchWarningsOf(sides[index].result, sides[index].launch);
    }
    giveTitles(sides);
}

void reportSides(const Sides &sides, Console &console)
{
    QList<Diagnostic> diagnostics;
    QHash<QString, QStringList> titles;
    for (const Side &side : sides) {
        for (const Diagnostic &diagnostic : side.result.diagnostics) {
            QStringList &those = titles[toString(diagnostic)];
            if (those.isEmpty())
                diagnostics << diagnostic;
            if (!those.endsWith(side.title))
                those << side.title;
        }
    }
    for (Diagnostic &diagnostic : diagnostics) {
        if (const QStringList those = titles[toString(diagnostic)]; those.size() < sides.size())
            diagnostic.message = QString("[%1] %2").arg(those.join(", "), diagnostic.message);
        console.report(diagnostic);
    }
    // They would all be saved under one name.
    const auto crashed =
        std::ranges::find_if(sides, [](const Side &side) { return side.result.reproducer.has_value(); });
    if (crashed != sides.end())
        console.report(Compilation{.reproducer = crashed->result.reproducer});
}

QByteArrayList resultsOf(const Sides &sides, const Catalog &catalog)
{
    QByteArrayList texts;
    for (const Side &side : sides) {
        QByteArrayList compiled;
        QByteArrayList failed;
        for (const Kernel &kernel : side.result.kernels)
            (kernel.state == Kernel::State::Compiled ? compiled : failed)
                << json::kernelText(kernel, side.result, side.launch);
        QJsonObject object = json::header(side.result, catalog);
        object[u"schema"] = json::schema;
        object[u"title"] = side.title;
        object[u"diagnostics"] = json::diagnostics(side.result.diagnostics);
        texts << QJsonDocument(object).toJson(QJsonDocument::Compact).chopped(1) + ",\"kernels\":["
                     + compiled.join(',') + "],\"failed_kernels\":[" + failed.join(',') + "]}";
    }
    return texts;
}

ExitStatus worstStatusOf(const Sides &sides)
{
    Outcome worst = Outcome::Compiled;
    for (const Side &side : sides)
        worst = std::max(worst, side.result.outcome);
    return exitStatusOf(worst);
}

std::vector<std::string> figureNames()
{
    std::vector<std::string> names;
    names.reserve(allFigures.size());
    for (const Figure figure : allFigures)
        names.push_back(figureName(figure).toStdString());
    return names;
}

} // namespace gcnscope
