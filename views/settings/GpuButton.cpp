#include "views/settings/GpuButton.h"

#include "core/analysis/FamilyTitle.h"
#include "core/workspace/ApplicableSettings.h"
#include "core/workspace/Workspace.h"
#include "views/settings/GpuPopup.h"

#include <algorithm>

namespace gcnscope {
namespace {

QString describe(const Processor *processor, const QString &target)
{
    if (!processor)
        return target.isEmpty() ? GpuButton::tr("default") : target;
    const qsizetype colon = target.indexOf(':');
    const QStringList parts{familyTitle(processor->family),
                            processor->name + (colon < 0 ? QString() : target.mid(colon))};
    return (parts + (processor->products + processor->codeNames).mid(0, 1)).join(" · ");
}

} // namespace

GpuButton::GpuButton(Workspace &workspace, QWidget *parent)
    : QComboBox(parent), m_workspace(workspace), m_popup(new GpuPopup(this))
{
    setAccessibleName(tr("GPU"));
    setSizeAdjustPolicy(AdjustToContents);
    setMaxVisibleItems(24);
    connect(this, &QComboBox::activated, this, [this](int index) {
        if (const QStringList targets = targetsInFile(); index < targets.size())
            m_workspace.setTarget(targets[index]);
    });
    connect(m_popup, &GpuPopup::chosen, &workspace, &Workspace::setTarget);
    for (const auto signal : {&Workspace::catalogChanged, &Workspace::settingsChanged,
                              &Workspace::resultsChanged, &Workspace::selectionChanged})
        connect(&workspace, signal, this, &GpuButton::showTarget);
    showTarget();
}

void GpuButton::showPopup()
{
    if (!targetsInFile().isEmpty())
        return QComboBox::showPopup();
    const Processor *processor = m_workspace.processor();
    m_popup->open(m_workspace.catalog(), processor ? processor->name : QString());
    // The box stays pressed until it is told that its own list has closed.
    hidePopup();
}

void GpuButton::showTarget()
{
    const Unit *unit = m_workspace.variant().result().unit.get();
    const QString &chosen = m_workspace.variant().settings().target;
    const QStringList targets = targetsInFile();
    if (targets.isEmpty()) {
        const bool isFilesOwn = unit && hasOwnTarget(m_workspace.document().source().format);
        return setItems({describe(m_workspace.processor(), isFilesOwn ? unit->target.id() : chosen)});
    }

    QStringList items;
    for (const QString &id : targets)
        items << describe(m_workspace.catalog().find(id.section(':', 0, 0)), id);
    setItems(items);
    const bool isOnItsWay =
        m_workspace.variant().freshness() == Variant::Freshness::Superseded && targets.contains(chosen);
    const QStringList shown = (isOnItsWay ? chosen : unit->target.id()).split(':');
    const auto isShown = [&](const QString &id) { return std::ranges::is_permutation(id.split(':'), shown); };
    setCurrentIndex(int(std::ranges::find_if(targets, isShown) - targets.begin()) % count());
}

void GpuButton::setItems(const QStringList &items)
{
    if (std::exchange(m_items, items) == items)
        return;
    // Only new items make the box measure itself again.
    clear();
    addItems(items);
}

QStringList GpuButton::targetsInFile() const
{
    const Unit *unit = m_workspace.variant().result().unit.get();
    return unit ? unit->availableTargets : QStringList();
}

} // namespace gcnscope
