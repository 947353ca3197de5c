#include "views/occupancy/OccupancyPane.h"

#include "core/analysis/Advice.h"
#include "core/workspace/Workspace.h"
#include "views/occupancy/LaunchEditor.h"
#include "views/occupancy/StepCurve.h"
#include "views/pane/Banner.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/Wording.h"
#include "views/plot/Chart.h"
#include "views/plot/WaveSlots.h"

#include <QLabel>
#include <QMenu>
#include <QVBoxLayout>
#include <QWidgetAction>

namespace gcnscope {

OccupancyPane::OccupancyPane(Workspace &workspace)
    : Pane(workspace, "occupancy", tr("Occupancy")),
      m_slots(new WaveSlots),
      m_explanation(new QLabel),
      m_launchEditor(new LaunchEditor),
      m_launchMenu(new QMenu(this)),
      m_dynamicLds(new Banner("dynamicLdsHint", Banner::Tone::Warning))
{
    setContent(createContent());
    createLaunchMenu();
    m_dynamicLds->addButton(tr("Give Its Size…"), [this] { askForDynamicLds(); });
    addFooter(m_dynamicLds);
}

QString OccupancyPane::explanation() const
{
    return m_explanation->text();
}

void OccupancyPane::refresh()
{
    const Variant &variant = workspace().variant();
    m_launchEditor->setLaunch(variant.launch());
    m_launchMenu->setTitle(tr("launch"));
    header().setSubtitle({});
    const Kernel *kernel = kernelOrExplain();
    const bool lacksSize = kernel && kernel->function.isKernel && kernel->function.hasDynamicLds
                           && variant.launch().dynamicLds == 0;
    m_dynamicLds->setText(lacksSize ? tr("Dynamic LDS may lower this.") : QString());
    if (!kernel)
        return;
    if (kernel->state != Kernel::State::Compiled)
        return showPending(*kernel);

    const Hardware hardware = hardwareOf(variant.result().unit->target);
    m_explanation->setText(explainOccupancy(hardware, *kernel, variant.launch()));
    if (const std::optional<Demand> demand = demandOf(*kernel, variant.launch()))
        showOccupancy(hardware, *kernel, *demand);
    else
        showEmpty(tr("No occupancy"), explanation());
}

QWidget *OccupancyPane::createContent()
{
    m_slots->setToolTip(tr("The waves that a SIMD holds at once when this kernel is launched. Only whole\n"
                           "work-groups count, so this can be less than the estimate that LLVM reports."));
    m_explanation->setTextFormat(Qt::PlainText);
    m_explanation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_explanation->setWordWrap(true);

    auto *curves = new QHBoxLayout;
    curves->setSpacing(16);
    for (const Limiter resource : {Limiter::Vgprs, Limiter::Sgprs, Limiter::Lds}) {
        m_curves << new StepCurve(resource);
        curves->addWidget(m_curves.last(), 1);
    }

    auto *content = new ChartGroup;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->setSpacing(4);
    layout->addWidget(m_slots);
    layout->addWidget(m_explanation);
    layout->addSpacing(4);
    layout->addLayout(curves, 1);
    return content;
}

void OccupancyPane::createLaunchMenu()
{
    auto *fields = new QWidgetAction(this);
    fields->setDefaultWidget(m_launchEditor);
    m_launchMenu->addAction(fields);
    m_launchMenu->menuAction()->setToolTip(tr("The launch changes the occupancy and never the code"));
    header().addButton(m_launchMenu->menuAction());

    connect(m_launchEditor, &LaunchEditor::edited, this,
            [this] { workspace().setLaunch(m_launchEditor->launch()); });
}

void OccupancyPane::askForDynamicLds()
{
    m_launchMenu->popup(header().mapToGlobal(header().rect().bottomRight())
                        - QPoint(m_launchMenu->sizeHint().width(), 0));
    m_launchEditor->focusDynamicLds();
}

void OccupancyPane::showOccupancy(const Hardware &hardware, const Kernel &kernel, const Demand &demand)
{
    const Launch &launch = workspace().variant().launch();
    const Occupancy occupancy = occupancyOf(hardware, kernel, launch);
    m_slots->setWaves(occupancy.launch.value_or(0), occupancy.max);
    for (StepCurve *curve : std::as_const(m_curves))
        curve->setLaunch(hardware, demand, occupancy);

    const bool isAssumed = kernel.function.workgroupSizeAssumed && !launch.workgroupSize;
    const QString group =
        (isAssumed ? tr("work-group of %1, assumed") : tr("work-group of %1")).arg(demand.workgroupSize);
    m_launchMenu->setTitle(launch.dynamicLds > 0 ? tr("%1 · +%2").arg(group, formatBytes(launch.dynamicLds))
                                                 : group);
    if (occupancy.llvm)
        header().setSubtitle(tr("LLVM reports %1").arg(Wording::waves(*occupancy.llvm)),
                             tr("LLVM: %1").arg(Wording::waves(*occupancy.llvm)));
}

} // namespace gcnscope
