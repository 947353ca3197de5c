#include "core/learn/SceneKeys.h"

#include "core/analysis/Hardware.h"
#include "core/comparison/Side.h"
#include "core/learn/Glossary.h"
#include "core/toolchain/Untrusted.h"
#include "core/workspace/Workspace.h"

namespace gcnscope::learn {
namespace {

struct SceneKeys {
    Q_DECLARE_TR_FUNCTIONS(SceneKeys)
};

QString chosenFrom(const QString &value, const QStringList &choices)
{
    if (!value.isEmpty() && !choices.contains(value, Qt::CaseInsensitive))
        throw Rejection(SceneKeys::tr("“%1” is not one of: %2.").arg(value, choices.join(", ")));
    return value;
}

std::optional<int> numberFrom(const QString &value, int least, int most)
{
    bool isNumber = false;
    const int number = value.toInt(&isNumber);
    if (!value.isEmpty() && (!isNumber || number < least || number > most))
        throw Rejection(SceneKeys::tr("“%1” is no number from %2 to %3.").arg(value).arg(least).arg(most));
    return isNumber ? std::optional(number) : std::nullopt;
}

QString harmlessFlags(const QString &flags)
{
    if (const QStringList dropped = vetted({.cflags = flags}).dropped; !dropped.isEmpty()) {
        throw Rejection(SceneKeys::tr("A lesson may use only flags that are known to do nothing but shape "
                                      "the code, and not these: %1")
                            .arg(dropped.join(' ')));
    }
    return flags;
}

QStringList gpusFrom(const QString &value)
{
    const QStringList gpus = comparison::splitTargets(value);
    if (gpus.size() > Workspace::maxVariants)
        throw Rejection(SceneKeys::tr("A step can have up to %1 GPUs.").arg(Workspace::maxVariants));
    return gpus.isEmpty() ? Scene().gpus : gpus;
}

PaneColumns panesFrom(const QString &value)
{
    QStringList stages;
    for (const Stage stage : allStages)
        stages << stageName(stage);
    PaneColumns columns;
    QStringList unused = paneNames();
    unused.removeOne("lesson");
    for (const QString &column : value.split('|', Qt::SkipEmptyParts)) {
        columns.emplaceBack();
        for (const QString &pane : column.split(',')) {
            const QString name = pane.section(':', 0, 0).trimmed();
            const QString stage = pane.section(':', 1).trimmed();
            const qsizetype index =
                std::ranges::find_if(
                    unused, [&](const QString &each) { return each.compare(name, Qt::CaseInsensitive) == 0; })
                - unused.begin();
            if (index == unused.size())
                throw Rejection(SceneKeys::tr("“%1” is not one of: %2.").arg(name, unused.join(", ")));
            columns.last() << ShownPane{unused.takeAt(index), stageNamed(chosenFrom(stage, stages))};
        }
    }
    return columns.isEmpty() ? Scene().panes : columns;
}

} // namespace

void setSceneKey(Scene &scene, const QString &key, const QString &value)
{
    Settings &settings = scene.settings;
    if (key == "kernel")
        scene.kernel = value;
    else if (key == "gpu")
        scene.gpus = gpusFrom(value);
    else if (key == "show")
        scene.panes = panesFrom(value);
    else if (key == "wave")
        settings.waveSize = numberFrom(chosenFrom(value, {"32", "64"}), 32, 64);
    else if (key == "isel")
        settings.selector = chosenFrom(value, {"sdag", "gisel"}).toLower() == "gisel"
                                ? Selector::GlobalIsel
                                : Selector::SelectionDag;
    else if (key == "opt")
        settings.optLevel = numberFrom(value, 0, 3).value_or(Settings().optLevel);
    else if (key == "cflags")
        settings.cflags = harmlessFlags(value);
    else if (key == "features")
        settings.features = value;
    else if (key == "waves-per-eu")
        settings.wavesPerEu = value;
    else if (key == "sched-strategy")
        settings.schedStrategy = chosenFrom(value, schedulerStrategies()).toLower();
    else if (key == "workgroup-size")
        scene.launch.workgroupSize = numberFrom(value, 1, Hardware::maxWorkgroupSize);
    else if (key == "dynamic-lds")
        scene.launch.dynamicLds = numberFrom(value, 0, 1 << 30).value_or(0);
    else
        throw Rejection(SceneKeys::tr("A step has no key “%1”. These are: %2.")
                            .arg(key, "open, kernel, gpu, show, point, claim, goal, wave, isel, opt, cflags, "
                                      "features, waves-per-eu, sched-strategy, workgroup-size, dynamic-lds"));
}

} // namespace gcnscope::learn
