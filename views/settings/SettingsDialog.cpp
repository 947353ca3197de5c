#include "views/settings/SettingsDialog.h"

#include "core/analysis/Hardware.h"
#include "core/workspace/Workspace.h"

#include <QComboBox>
#include <QCompleter>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace gcnscope {
namespace {

/// Passes that MIR is commonly written before, in running order. Any other can be typed.
const QStringList commonResumePoints{"amdgpu-prelegalizer-combiner",
                                     "legalizer",
                                     "instruction-select",
                                     "si-fix-sgpr-copies",
                                     "finalize-isel",
                                     "si-fold-operands",
                                     "phi-node-elimination",
                                     "twoaddressinstruction",
                                     "register-coalescer",
                                     "machine-scheduler",
                                     "greedy",
                                     "machine-cp",
                                     "prologepilog",
                                     "postrapseudos",
                                     "postmisched",
                                     "si-insert-waitcnts",
                                     "branch-relaxation"};

} // namespace

SettingsDialog::SettingsDialog(Workspace &workspace, QWidget *parent)
    : FormDialog(tr("Compiler Settings"), parent), m_workspace(workspace)
{
    addFrontEnd();
    addBackEnd();
    addLimits(workspace.limits());
    addButtons();
    if (m_startBefore->isEnabled())
        m_startBefore->setFocus();
}

int SettingsDialog::countChanged(const Workspace &workspace)
{
    const Settings settings =
        applicableTo(workspace.document().source().format, workspace.variant().settings());
    QStringList set{settings.rocmPath,   settings.compileCommands, settings.features,
                    settings.wavesPerEu, settings.schedStrategy,   settings.startBefore};
    set.removeAll(QString());
    return int(set.size() + settings.llvmOptions.size()) + int(settings.maxWorkgroupSize.has_value())
           + int(workspace.limits().seconds != Limits().seconds)
           + int(workspace.limits().memoryMib != Limits().memoryMib);
}

void SettingsDialog::accept()
{
    Settings settings = m_workspace.variant().settings();
    settings.rocmPath = pathIn(*m_rocmPath);
    settings.compileCommands = pathIn(*m_compileCommands);
    settings.features = m_features->text().trimmed();
    settings.wavesPerEu = m_wavesPerEu->text().trimmed();
    const int bound = m_maxWorkgroupSize->value();
    settings.maxWorkgroupSize = bound > 0 ? std::optional(bound) : std::nullopt;
    settings.schedStrategy = m_strategy->currentData().toString();
    if (m_llvmOptions->isModified())
        settings.llvmOptions = m_llvmOptions->text().split(' ', Qt::SkipEmptyParts);
    settings.startBefore = m_startBefore->text().trimmed();
    m_workspace.setSettings(settings, limits());
    QDialog::accept();
}

void SettingsDialog::addFrontEnd()
{
    const Variant &variant = m_workspace.variant();
    addHeading(tr("OpenCL C and HIP"));
    const bool isNeeded = needs(SettingGroup::FrontEnd);
    m_rocmPath = addRocmPath(variant.settings().rocmPath, isNeeded);
    if (const Unit *unit = variant.result().unit.get(); unit && !unit->toolchain.isEmpty())
        addRow(tr("In use"), createNote("toolchain", unit->toolchain), isNeeded);
    m_compileCommands = createField("compileCommands", variant.settings().compileCommands,
                                    tr("the nearest compile_commands.json; or “%1”").arg("none"));
    const auto choose = [this] {
        return QFileDialog::getOpenFileName(this, tr("Compilation Database"), pathIn(*m_compileCommands),
                                            tr("JSON (*.json)"));
    };
    addRow(tr("Compilation &database"), withBrowseButton(m_compileCommands, choose), isNeeded);
}

void SettingsDialog::addBackEnd()
{
    const Settings &settings = m_workspace.variant().settings();
    const QString example = tr("as in %1");
    addHeading(tr("Back end"));
    m_features = createField("features", settings.features, example.arg("+cumode,-real-true16"));
    addRow(tr("Subtarget &features"), m_features, needs(SettingGroup::Modes));
    m_wavesPerEu = createField("wavesPerEu", settings.wavesPerEu, example.arg("4,8"));
    addRow(tr("&Waves per EU"), m_wavesPerEu, needs(SettingGroup::CodeGenerator));
    m_maxWorkgroupSize = new QSpinBox;
    m_maxWorkgroupSize->setObjectName("maxWorkgroupSize");
    m_maxWorkgroupSize->setRange(0, Hardware::maxWorkgroupSize);
    m_maxWorkgroupSize->setSingleStep(64);
    m_maxWorkgroupSize->setSpecialValueText(tr("the kernel's own"));
    m_maxWorkgroupSize->setValue(settings.maxWorkgroupSize.value_or(0));
    addRow(tr("Largest work-&group"), m_maxWorkgroupSize, needs(SettingGroup::CodeGenerator));

    m_strategy = new QComboBox;
    m_strategy->addItem(tr("default"), QString());
    QStringList strategies = schedulerStrategies() << settings.schedStrategy;
    strategies.removeDuplicates();
    strategies.removeAll(QString());
    for (const QString &strategy : std::as_const(strategies))
        m_strategy->addItem(strategy, strategy);
    m_strategy->setCurrentIndex(int(strategies.indexOf(settings.schedStrategy)) + 1);
    addRow(tr("&Scheduler strategy"), m_strategy, needs(SettingGroup::CodeGenerator));
    m_llvmOptions =
        createField("llvmOptions", settings.llvmOptions.join(' '), example.arg("-enable-misched=0"));
    addRow(tr("&LLVM options"), m_llvmOptions, needs(SettingGroup::CodeGenerator));

    const Unit *unit = m_workspace.variant().result().unit.get();
    const QString inferred = unit && settings.startBefore.isEmpty() ? unit->startBefore : QString();
    m_startBefore = createField("startBefore", settings.startBefore,
                                inferred.isEmpty() ? tr("the pass that its contents imply")
                                                   : tr("%1, as its contents imply").arg(inferred));
    auto *passes = new QCompleter(commonResumePoints, m_startBefore);
    passes->setFilterMode(Qt::MatchContains);
    m_startBefore->setCompleter(passes);
    addRow(tr("Resume &MIR before"), m_startBefore, needs(SettingGroup::ResumePoint));
}

bool SettingsDialog::needs(SettingGroup group) const
{
    return applies(group, m_workspace.document().source().format);
}

} // namespace gcnscope
