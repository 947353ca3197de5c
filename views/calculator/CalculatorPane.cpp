#include "views/calculator/CalculatorPane.h"

#include "core/analysis/Advice.h"
#include "core/analysis/TargetChoice.h"
#include "core/workspace/Workspace.h"
#include "views/calculator/DemandEditor.h"
#include "views/calculator/UnitPicture.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/Wording.h"
#include "views/plot/Chart.h"
#include "views/plot/WaveSlots.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>

namespace gcnscope {
namespace {

const std::pair<const char *, int Demand::*> storedFigures[] = {
    {"vgprs", &Demand::vgprs},           {"agprs", &Demand::agprs},
    {"sgprs", &Demand::sgprs},           {"staticLds", &Demand::staticLds},
    {"dynamicLds", &Demand::dynamicLds}, {"workgroupSize", &Demand::workgroupSize}};

Target inMode(Target target, int waveSize, bool isCuMode)
{
    target.waveSize = waveSize;
    target.features.removeIf([](const QString &feature) { return feature.mid(1) == "cumode"; });
    target.features << (isCuMode ? "+cumode" : "-cumode");
    return target;
}

} // namespace

CalculatorPane::CalculatorPane(Workspace &workspace)
    : Pane(workspace, "calculator", tr("Calculator")),
      m_columns(new QBoxLayout(QBoxLayout::LeftToRight)),
      m_editor(new DemandEditor),
      m_waveSize(new QComboBox),
      m_unit(new QComboBox),
      m_slots(new WaveSlots),
      m_picture(new UnitPicture),
      m_explanation(new QLabel)
{
    m_columns->setContentsMargins(12, 8, 12, 8);
    m_columns->addWidget(createControls());
    m_columns->addWidget(createResults());
    auto *sheet = new QWidget;
    sheet->setLayout(m_columns);
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setBackgroundRole(QPalette::Base);
    scroller->setWidgetResizable(true);
    scroller->setWidget(sheet);
    scroller->setFocusProxy(m_editor->findChild<QWidget *>("vgprs"));
    setContent(scroller);
    createActions();

    connect(m_editor, &DemandEditor::edited, this, [this] {
        m_isEdited = true;
        calculate();
    });
    for (QComboBox *mode : {m_waveSize, m_unit}) {
        connect(mode, &QComboBox::activated, this, [this] {
            m_isEdited = true;
            startFrom(m_editor->demand());
        });
    }
    connect(&workspace, &Workspace::catalogChanged, this, &CalculatorPane::requestRefresh);
    connect(&workspace.document(), &Document::opened, this, [this] { m_isEdited = false; });
}

QString CalculatorPane::explanation() const
{
    return m_explanation->text();
}

QVariantMap CalculatorPane::options() const
{
    QVariantMap edits;
    if (m_isEdited) {
        edits = {{"waveSize", m_waveSize->currentData().toInt()}, {"cuMode", m_unit->currentIndex() == 1}};
        for (const auto &[key, member] : storedFigures)
            edits[key] = m_editor->demand().*member;
    }
    return m_stored.toStore(m_symbol, edits);
}

void CalculatorPane::setOptions(const QVariantMap &options)
{
    m_stored.keep(options);
}

void CalculatorPane::refresh()
{
    const Variant &variant = workspace().variant();
    const Kernel *kernel = workspace().kernel();
    if (variant.isBusy() && (!kernel || kernel->state == Kernel::State::Pending))
        keepWaiting();
    const std::optional<Target> target = chosenTarget();
    if (!target || target->processor.isR600()) {
        header().setSubtitle({});
        header().setNote({});
        m_target = {};
        if (target)
            showEmpty(tr("No occupancy"), whyNoOccupancy());
        else
            kernelOrExplain();
        return;
    }

    const std::optional<Demand> demand = kernel ? demandOf(*kernel, variant.launch()) : std::nullopt;
    m_own = demand ? std::optional(Own{*demand, kernel->resources.llvmOccupancy}) : std::nullopt;
    m_fromKernel->setEnabled(m_own.has_value());
    const QString symbol = kernel ? kernel->function.name : QString();
    if (std::exchange(m_symbol, symbol) != symbol)
        m_isEdited = false;
    const bool isNewTarget = std::exchange(m_target, *target) != *target;
    if (isNewTarget || !m_isEdited)
        resetModes();

    // The user's figures outlast a change of GPU, so that they can be tried on each.
    if (const QVariantMap stored = kernel ? m_stored.takeFor(symbol) : QVariantMap(); !stored.isEmpty())
        startFromStored(stored);
    else if (m_isEdited && isNewTarget)
        startFrom(m_editor->demand());
    else if (m_isEdited)
        calculate();
    else if (m_own)
        startFrom(m_own->demand);
    else
        startFromNothing();
}

void CalculatorPane::resizeEvent(QResizeEvent *event)
{
    const bool isWide = width() >= fontMetrics().averageCharWidth() * 95;
    m_columns->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_columns->setSpacing(isWide ? 20 : 8);
    m_columns->setStretch(0, isWide ? 1 : 0);
    m_columns->setStretch(1, 1);
    Pane::resizeEvent(event);
}

QWidget *CalculatorPane::createControls()
{
    m_waveSize->setObjectName("calculatorWaveSize");
    m_waveSize->setAccessibleName(tr("Wave size"));
    m_unit->setObjectName("calculatorUnit");
    m_unit->setAccessibleName(tr("What a work-group stays on"));
    m_unit->setToolTip(tr("A work-group stays on a WGP of four SIMDs, or in CU mode on one half of it"));
    m_unit->addItems({tr("WGP mode"), tr("CU mode")});
    auto *modes = new QHBoxLayout;
    modes->addWidget(m_waveSize);
    modes->addWidget(m_unit);
    modes->addStretch();

    auto *controls = new QWidget;
    auto *layout = new QVBoxLayout(controls);
    layout->setContentsMargins({});
    layout->addWidget(m_editor);
    layout->addLayout(modes);
    layout->addStretch();
    return controls;
}

QWidget *CalculatorPane::createResults()
{
    m_explanation->setTextFormat(Qt::PlainText);
    m_explanation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_explanation->setWordWrap(true);
    m_explanation->setAlignment(Qt::AlignTop);

    m_results = new ChartGroup;
    auto *layout = new QVBoxLayout(m_results);
    layout->setContentsMargins({});
    layout->addWidget(m_slots);
    layout->addWidget(m_picture);
    // Last, so that the picture keeps still while the sentences grow and shrink.
    layout->addWidget(m_explanation, 1);
    return m_results;
}

void CalculatorPane::createActions()
{
    m_fromKernel = new QAction(tr("kernel's own"), this);
    m_fromKernel->setToolTip(tr("Start again from the selected kernel's figures"));
    connect(m_fromKernel, &QAction::triggered, this, [this] {
        m_isEdited = false;
        requestRefresh();
    });
    header().addButton(m_fromKernel);

    auto *clear = new QAction(tr("clear"), this);
    clear->setToolTip(tr("Start from a kernel that takes nothing"));
    connect(clear, &QAction::triggered, this, [this] {
        m_isEdited = true;
        if (message().isEmpty())
            startFromNothing();
    });
    header().addButton(clear);
}

/// The calculator needs no compiled code, so a file with errors leaves it the GPU that the settings name.
std::optional<Target> CalculatorPane::chosenTarget() const
{
    const Variant &variant = workspace().variant();
    if (const Unit *unit = variant.result().unit.get())
        return unit->target;
    try {
        return chooseTarget(workspace().catalog(), variant.settings());
    } catch (const Rejection &) {
        return std::nullopt;
    }
}

void CalculatorPane::resetModes()
{
    m_waveSize->clear();
    for (const int size : std::as_const(m_target.processor.waveSizes))
        m_waveSize->addItem(tr("wave%1").arg(size), size);
    m_waveSize->setCurrentIndex(m_waveSize->findData(m_target.waveSize));
    m_waveSize->setVisible(m_waveSize->count() > 1);
    m_unit->setCurrentIndex(hardwareOf(m_target).unitIsWgp ? 0 : 1);
    m_unit->setVisible(hardwareOf(inMode(m_target, m_target.waveSize, false)).unitIsWgp);
}

void CalculatorPane::startFrom(const Demand &demand)
{
    if (m_target.processor.isR600())
        return;
    m_editor->setDemand(hardware(), demand);
    calculate();
}

void CalculatorPane::startFromNothing()
{
    startFrom({.workgroupSize = 256});
}

void CalculatorPane::startFromStored(const QVariantMap &options)
{
    m_isEdited = true;
    m_waveSize->setCurrentIndex(std::max(m_waveSize->findData(options.value("waveSize").toInt()), 0));
    m_unit->setCurrentIndex(options.value("cuMode").toBool() ? 1 : 0);
    Demand demand;
    for (const auto &[key, member] : storedFigures)
        demand.*member = std::clamp(options.value(key).toInt(), 0, 1 << 30);
    startFrom(demand);
}

Hardware CalculatorPane::hardware() const
{
    return hardwareOf(inMode(m_target, m_waveSize->currentData().toInt(), m_unit->currentIndex() == 1));
}

void CalculatorPane::calculate()
{
    // The controls still get keys behind the message that there is nothing to calculate.
    if (m_target.processor.isR600())
        return;
    const Hardware unit = hardware();
    const Hardware compiledFor = hardwareOf(m_target);
    Demand demand = m_editor->demand();

    // Another launch of the same code still has the descriptor's padding, and the figure that LLVM gave.
    Demand relaunched = m_own ? m_own->demand : Demand();
    relaunched.dynamicLds = demand.dynamicLds;
    relaunched.workgroupSize = demand.workgroupSize;
    const bool isOwnCode = m_own && relaunched.unpadded() == demand && unit.waveSize == compiledFor.waveSize
                           && unit.unitIsWgp == compiledFor.unitIsWgp;
    if (isOwnCode)
        demand = relaunched;

    const Occupancy occupancy = occupancyOf(unit, demand);
    const int llvmWaves = (isOwnCode && m_own->llvmWaves ? m_own->llvmWaves : occupancy.llvm).value_or(0);
    m_editor->showLimits(unit, occupancy);
    m_slots->setWaves(occupancy.launch.value_or(0), occupancy.max);
    m_picture->setLaunch(unit, demand, occupancy);
    m_explanation->setText(
        (explainOccupancy(unit, demand) + '\n' + explainDifference(unit, demand, llvmWaves)).trimmed());

    const QString gpu = m_target.processor.name;
    header().setSubtitle(isOwnCode && demand == m_own->demand
                             ? tr("%1 on %2").arg(workspace().kernel()->function.displayName, gpu)
                             : tr("your figures on %1").arg(gpu),
                         gpu);
    m_results->setSubject(header().subtitle());
    header().setNote(tr("LLVM: %1").arg(Wording::waves(llvmWaves)));
}

} // namespace gcnscope
