#include "views/status/StatusBar.h"

#include "core/analysis/Advice.h"
#include "core/analysis/Cost.h"
#include "core/workspace/Workspace.h"
#include "views/pane/ElidedLabel.h"
#include "views/pane/FlatButton.h"
#include "views/pane/Wording.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLocale>

#include <algorithm>

namespace gcnscope {

StatusBar::StatusBar(Workspace &workspace, QWidget *parent)
    : QStatusBar(parent),
      m_workspace(workspace),
      m_figures(new ElidedLabel),
      m_trail(new ElidedLabel),
      m_progress(new QLabel),
      m_stop(new FlatButton(QPalette::Link)),
      m_problems(new FlatButton(QPalette::PlaceholderText)),
      m_version(new QLabel)
{
    setSizeGripEnabled(false);
    m_figures->setObjectName("figures");
    m_figures->setForegroundRole(QPalette::WindowText);
    m_trail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_stop->setObjectName("stop");
    m_stop->setText(tr("Stop"));
    m_problems->setObjectName("problemCount");
    m_problems->setToolTip(tr("Show the Problems pane"));
    for (QLabel *label : {m_progress, m_version}) {
        label->setTextFormat(Qt::PlainText);
        label->setForegroundRole(QPalette::PlaceholderText);
    }

    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->addWidget(m_figures);
    layout->addSpacing(24);
    layout->addWidget(m_trail, 1);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_progress, m_stop, m_problems, m_version})
        layout->addWidget(widget);
    addWidget(row, 1);

    connect(m_stop, &QToolButton::clicked, this, &StatusBar::stopRequested);
    connect(m_problems, &QToolButton::clicked, this, &StatusBar::problemsRequested);
    for (const auto signal :
         {&Workspace::catalogChanged, &Workspace::resultsChanged, &Workspace::selectionChanged})
        connect(&workspace, signal, this, &StatusBar::refresh);
    refresh();
}

QString StatusBar::trail() const
{
    return m_trail->text();
}

void StatusBar::refresh()
{
    const Variant &variant = m_workspace.variant();
    const Kernel *kernel = m_workspace.kernel();
    const bool isCompiled = kernel && kernel->state == Kernel::State::Compiled;
    m_figures->setText(isCompiled ? figures(*kernel).join("   ·   ") : QString());
    m_figures->setEnabled(variant.freshness() != Variant::Freshness::Outdated);
    m_trail->setText(kernel ? selectionText(*kernel) : QString());

    m_progress->setText(progressText());
    m_stop->setVisible(!m_progress->text().isEmpty());
    m_problems->setText(problemsText());
    m_problems->setForegroundRole(variant.diagnostics().isEmpty() ? QPalette::PlaceholderText
                                                                  : QPalette::Link);
    const QString &version = m_workspace.catalog().llvmVersion;
    m_version->setText(version.isEmpty() ? QString() : tr("LLVM %1").arg(version));
    m_version->setToolTip(variant.result().unit ? Wording::toolTip(variant.result().unit->toolchain)
                                                : QString());
}

QStringList StatusBar::figures(const Kernel &kernel) const
{
    const Variant &variant = m_workspace.variant();
    const Hardware hardware = hardwareOf(variant.result().unit->target);
    const Resources &resources = kernel.resources;
    const auto outOf = [](std::optional<int> used, int most, const QString &known, const QString &unknown) {
        return used ? known.arg(*used).arg(most) : unknown;
    };

    QStringList parts;
    if (variant.result().unit->target.processor.isR600()) {
        parts << outOf(resources.vgprs, hardware.addressableVgprs, tr("%1 of %2 GPRs"), tr("GPRs unknown"));
        return resources.ldsBytes ? parts << ldsText(*resources.ldsBytes, false, 0) : parts;
    }
    if (const Occupancy occupancy = occupancyOf(hardware, kernel, variant.launch()); occupancy.launch)
        parts << tr("%L1 of %L2 waves").arg(*occupancy.launch).arg(occupancy.max);
    parts << outOf(resources.vgprs, hardware.addressableVgprs, tr("%1 of %2 VGPRs"), tr("VGPRs unknown"));
    if (hardware.agprFile != AgprFile::None)
        parts << (resources.agprs ? Wording::agprs(*resources.agprs) : tr("AGPRs unknown"));
    parts << outOf(resources.sgprs, hardware.maxSgprs, tr("%1 of %2 SGPRs"), tr("SGPRs unknown"));
    if (resources.ldsBytes)
        parts << ldsText(*resources.ldsBytes, kernel.function.hasDynamicLds, variant.launch().dynamicLds);

    if (resources.vgprSpills && resources.sgprSpills) {
        QStringList spilled;
        if (*resources.vgprSpills > 0)
            spilled << Wording::vgprs(*resources.vgprSpills);
        if (*resources.sgprSpills > 0)
            spilled << Wording::sgprs(*resources.sgprSpills);
        // LLVM's count leaves out most of the values that wait in AGPRs.
        const QString none = resources.agprs > 0 ? tr("no spills to memory") : tr("no spills");
        parts << (spilled.isEmpty() ? none : tr("⚠ %1 spilled").arg(QLocale().createSeparatedList(spilled)));
    }
    if (!resources.scratchBytes)
        parts << tr("scratch unknown");
    else if (resources.dynamicStack)
        parts << tr("at least %1 of scratch").arg(formatBytes(*resources.scratchBytes));
    else if (*resources.scratchBytes > 0)
        parts << tr("%1 of scratch").arg(formatBytes(*resources.scratchBytes));
    else
        parts << tr("no scratch");
    return parts;
}

QString StatusBar::ldsText(int staticBytes, bool hasDynamicLds, int dynamicBytes)
{
    if (dynamicBytes > 0)
        return tr("%1 of LDS at launch").arg(formatBytes(qint64(staticBytes) + dynamicBytes));
    if (hasDynamicLds)
        return staticBytes > 0 ? tr("at least %1 of LDS").arg(formatBytes(staticBytes))
                               : tr("LDS sized at launch");
    return staticBytes > 0 ? tr("%1 of LDS").arg(formatBytes(staticBytes)) : tr("no LDS");
}

QString StatusBar::selectionText(const Kernel &kernel) const
{
    const Anchor &anchor = m_workspace.selection().anchor;
    if (anchor.stage) {
        const Unit &unit = *m_workspace.variant().result().unit;
        return kernel.stage(*anchor.stage).listing ? Wording::origin(unit, kernel, *anchor.stage, anchor.row)
                                                   : QString();
    }
    const Listing *isa = kernel.stage(Stage::Isa).listing.get();
    if (anchor.isNull() || anchor.afterPass || !isa
        || m_workspace.variant().freshness() != Variant::Freshness::Current)
        return {};
    const auto count = std::ranges::count_if(m_workspace.relatedRows(Stage::Isa),
                                             [isa](int row) { return isa->lines[row].isInstruction(); });
    if (count == 0)
        return tr("No instruction of the output comes from %1").arg(Wording::place(anchor));
    // The gutter's number includes the waits that hold them up, which have no origin.
    const Cost cost = costOf(*isa);
    qsizetype waits = -count;
    for (const OriginId origin : m_workspace.relatedOrigins())
        waits += cost.byOrigin.value(int(origin)).total();
    QString code = Wording::instructions(int(count));
    if (waits > 0)
        code = waits == 1 ? tr("%1 and 1 wait").arg(code) : tr("%1 and %L2 waits").arg(code).arg(waits);
    if (anchor.isInOtherFile())
        return tr("%1 became %2").arg(Wording::place(anchor), code);
    return tr("Line %1 became %2").arg(anchor.sourceLine).arg(code);
}

QString StatusBar::progressText() const
{
    const Variant &variant = m_workspace.variant();
    if (!variant.isBusy())
        return {};
    const Kernel *kernel = m_workspace.kernel();
    if (!kernel || variant.freshness() != Variant::Freshness::Current
        || !std::ranges::all_of(kernel->stages, &StageResult::isSettled)) {
        return tr("Compiling…");
    }
    const qsizetype total = variant.result().kernels.size();
    const int pending = variant.pendingCount();
    return pending > 0 ? tr("Compiled %1 of %2 functions…").arg(total - pending).arg(total) : QString();
}

QString StatusBar::problemsText() const
{
    const QList<Diagnostic> &diagnostics = m_workspace.variant().diagnostics();
    const auto countOf = [&](Severity severity) {
        return std::ranges::count(diagnostics, severity, &Diagnostic::severity);
    };
    QStringList parts;
    if (const auto errors = countOf(Severity::Error))
        parts << (errors == 1 ? tr("1 error") : tr("%1 errors").arg(errors));
    if (const auto warnings = countOf(Severity::Warning))
        parts << (warnings == 1 ? tr("1 warning") : tr("%1 warnings").arg(warnings));
    if (const auto notes = countOf(Severity::Note); notes > 0 && parts.isEmpty())
        parts << (notes == 1 ? tr("1 note") : tr("%1 notes").arg(notes));
    return parts.isEmpty() ? tr("no problems") : QLocale().createSeparatedList(parts);
}

} // namespace gcnscope
