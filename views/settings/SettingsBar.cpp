#include "views/settings/SettingsBar.h"

#include "core/workspace/ShortNames.h"
#include "core/workspace/Workspace.h"
#include "views/pane/Wording.h"
#include "views/settings/GpuButton.h"
#include "views/settings/SettingsDialog.h"

#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>

using namespace std::chrono_literals;

namespace gcnscope {
namespace {

constexpr int maxKernelCharacters = 28;

} // namespace

SettingsBar::SettingsBar(Workspace &workspace, QWidget *parent) : QToolBar(parent), m_workspace(workspace)
{
    setObjectName("settings");
    setWindowTitle(tr("Settings"));
    setMovable(false);
    addKernelChoice();
    addTargetChoices();
    addFlags();

    connect(&workspace, &Workspace::resultsChanged, this, &SettingsBar::showKernels);
    connect(&workspace, &Workspace::selectionChanged, this, &SettingsBar::showKernels);
    connect(&workspace, &Workspace::resultsChanged, this, &SettingsBar::showWaveSizes);
    connect(&workspace, &Workspace::resultsChanged, this, &SettingsBar::showTargetCount);
    connect(&workspace, &Workspace::catalogChanged, this, &SettingsBar::showWaveSizes);
    connect(&workspace, &Workspace::settingsChanged, this, &SettingsBar::showSettings);
    connect(&workspace, &Workspace::selectionChanged, this, &SettingsBar::showSettings);
    showKernels();
    showSettings();
}

void SettingsBar::chooseKernel()
{
    m_kernel->setFocus(Qt::ShortcutFocusReason);
    m_kernel->showPopup();
}

void SettingsBar::chooseGpu()
{
    m_gpu->showPopup();
}

void SettingsBar::editMoreSettings()
{
    auto *dialog = new SettingsDialog(m_workspace, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QLabel *SettingsBar::addLabel(const QString &text)
{
    auto *label = new QLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setContentsMargins(6, 0, 0, 0);
    addWidget(label);
    return label;
}

QComboBox *SettingsBar::addChoice(const char *name, const QString &toolTip)
{
    auto *choice = new QComboBox;
    choice->setObjectName(name);
    choice->setToolTip(toolTip);
    choice->setAccessibleName(toolTip);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addWidget(choice);
    return choice;
}

void SettingsBar::addKernelChoice()
{
    addLabel(tr("Kernel"));
    m_kernel = addChoice("kernel", tr("The kernel or function to show"));
    m_kernel->setMaximumWidth(fontMetrics().averageCharWidth() * maxKernelCharacters);
    m_kernel->setMaxVisibleItems(24);
    // Its own policy would measure each of a library's thousands of names.
    m_kernel->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    // For a crowded bar. The box keeps the least width that it works out first.
    m_kernel->setMinimumContentsLength(6);
    m_kernel->setIconSize({0, 0});
    m_kernel->view()->setTextElideMode(Qt::ElideRight);
    if (auto *list = qobject_cast<QListView *>(m_kernel->view()))
        list->setUniformItemSizes(true);
    connect(m_kernel, &QComboBox::activated, this,
            [this](int index) { m_workspace.selectKernel(m_symbols[index]); });
}

void SettingsBar::addTargetChoices()
{
    m_gpuLabel = addLabel(tr("GPU"));
    m_gpu = new GpuButton(m_workspace);
    addWidget(m_gpu);

    m_waveSize = addChoice("waveSize", tr("Work-items in a wave"));
    connect(m_waveSize, &QComboBox::activated, this, [this] {
        change([this](Settings &settings) { settings.waveSize = m_waveSize->currentData().toInt(); });
    });

    m_selector = addChoice("selector", tr("Instruction selector"));
    m_selector->addItems({Wording::title(Selector::SelectionDag), Wording::title(Selector::GlobalIsel)});
    connect(m_selector, &QComboBox::activated, this, [this](int index) {
        change([index](Settings &settings) { settings.selector = Selector(index); });
    });

    m_optLevel = addChoice("optLevel", tr("Optimisation level"));
    m_optLevel->addItems({"-O0", "-O1", "-O2", "-O3"});
    connect(m_optLevel, &QComboBox::activated, this,
            [this](int index) { change([index](Settings &settings) { settings.optLevel = index; }); });
}

void SettingsBar::addFlags()
{
    m_flags = new QLineEdit;
    m_flags->setObjectName("flags");
    m_flags->setToolTip(tr("Front-end flags, such as -I, -D and -cl-fast-relaxed-math"));
    m_flags->setAccessibleName(tr("compiler flags"));
    m_flags->setTextMargins(6, 0, 6, 0);
    m_flags->setMaximumWidth(fontMetrics().averageCharWidth() * 48);
    addWidget(m_flags);
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(600ms);
    connect(m_flags, &QLineEdit::textEdited, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_flags, &QLineEdit::editingFinished, this, &SettingsBar::applyFlags);
    connect(&m_typingPause, &QTimer::timeout, this, &SettingsBar::applyFlags);

    m_more = new QPushButton;
    m_more->setToolTip(tr("ROCm, the compilation database, back-end options, where MIR resumes, and limits"));
    addWidget(m_more);
    connect(m_more, &QPushButton::clicked, this, &SettingsBar::editMoreSettings);
}

void SettingsBar::change(const std::function<void(Settings &)> &edit)
{
    Settings settings = m_workspace.variant().settings();
    edit(settings);
    m_workspace.setSettings(settings);
}

void SettingsBar::applyFlags()
{
    m_typingPause.stop();
    change([this](Settings &settings) { settings.cflags = m_flags->text(); });
}

void SettingsBar::showKernels()
{
    const QList<Kernel> &kernels = m_workspace.variant().result().kernels;
    QStringList symbols;
    for (const Kernel &kernel : kernels)
        symbols << kernel.function.name;
    if (std::exchange(m_symbols, symbols) != symbols) {
        QStringList names = shortNames(kernels);
        qsizetype longest = 0;
        for (qsizetype index = 0; index < names.size(); ++index) {
            if (!kernels[index].function.isKernel)
                names[index] = tr("%1 (function)").arg(names[index]);
            longest = std::max(longest, names[index].size());
        }
        m_kernel->clear();
        m_kernel->addItems(names);
        m_kernel->setMinimumContentsLength(int(std::min<qsizetype>(longest, maxKernelCharacters)));
        m_kernel->view()->setMinimumWidth(
            std::min(int(longest + 6) * fontMetrics().averageCharWidth(), 4 * m_kernel->maximumWidth()));
    }
    const Kernel *selected = m_workspace.kernel();
    m_kernel->setEnabled(selected);
    m_kernel->setToolTip(selected ? Wording::toolTip(selected->function.displayName) : QString());
    m_kernel->setCurrentIndex(selected ? int(m_symbols.indexOf(selected->function.name)) : -1);
}

void SettingsBar::showSettings()
{
    const Settings &settings = m_workspace.variant().settings();
    const Format format = m_workspace.document().source().format;
    m_waveSize->setEnabled(applies(SettingGroup::Modes, format));
    m_selector->setEnabled(applies(SettingGroup::Selector, format));
    m_optLevel->setEnabled(applies(SettingGroup::CodeGenerator, format));
    m_flags->setEnabled(applies(SettingGroup::FrontEnd, format));
    m_flags->setPlaceholderText(m_flags->isEnabled() ? tr("compiler flags") : tr("no flags apply"));
    showWaveSizes();
    m_selector->setCurrentIndex(int(settings.selector));
    m_optLevel->setCurrentIndex(settings.optLevel);
    if (!m_typingPause.isActive() && m_flags->text() != settings.cflags)
        m_flags->setText(settings.cflags);
    const int changed = SettingsDialog::countChanged(m_workspace);
    m_more->setText(changed > 0 ? tr("More (%1 set)…").arg(changed) : tr("More…"));
}

void SettingsBar::showWaveSizes()
{
    const Processor *processor = m_workspace.processor();
    QList<int> sizes = processor ? processor->waveSizes : QList{32, 64};
    const int current = m_workspace.waveSize().value_or(0);
    // A size that the GPU lacks is an error, and must be seen to be put right.
    if (current > 0 && !sizes.contains(current))
        sizes << current;

    QList<int> listed;
    for (int index = 0; index < m_waveSize->count(); ++index)
        listed << m_waveSize->itemData(index).toInt();
    if (listed != sizes) {
        m_waveSize->clear();
        for (const int size : std::as_const(sizes))
            m_waveSize->addItem("wave" + QString::number(size), size);
    }
    m_waveSize->setCurrentIndex(int(sizes.indexOf(current)));
}

void SettingsBar::showTargetCount()
{
    const Unit *unit = m_workspace.variant().result().unit.get();
    const qsizetype count = unit ? unit->availableTargets.size() : 0;
    m_gpuLabel->setText(count > 1 ? tr("GPU (%1 in the file)").arg(count) : tr("GPU"));
}

} // namespace gcnscope
