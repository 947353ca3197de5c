#include "app/gui/Launcher.h"

#include "app/gui/LearnCommands.h"
#include "app/gui/MainWindow.h"
#include "app/gui/PaneLayout.h"
#include "app/gui/WorkspaceCommands.h"
#include "core/comparison/Side.h"
#include "core/workspace/Examples.h"
#include "core/workspace/Workspace.h"
#include "core/workspace/WorkspaceFile.h"
#include "views/pane/Pane.h"
#include "views/pane/Wording.h"
#include "views/whatif/WhatIfPane.h"

#include <QFileInfo>
#include <QImageWriter>
#include <QTextStream>

namespace gcnscope {
namespace {

constexpr QSize screenshotSize(1920, 1080);

} // namespace

Launcher::Launcher(WindowOptions options, MainWindow &window)
    : m_options(std::move(options)), m_window(window)
{}

void Launcher::start()
{
    if (m_options.isReproducible())
        m_window.resize(m_options.size.value_or(screenshotSize));
    else
        m_window.usePreferences();
    if (m_options.theme)
        m_window.overrideTheme(*m_options.theme);
    comparison::compareTargets(m_window.workspace(),
                               comparison::splitTargets(m_options.common.settings.target));
    m_window.panes().setLayout(m_options.layout.value_or(Layout::Explore));
    m_window.show();
    const bool hasSource = openSource();
    const bool hasLesson = startLearning();
    if (!m_options.isReproducible())
        keepAsLast(hasSource && hasLesson);
    if (m_window.panes().layout() == Layout::Compare && !m_options.common.settings.target.isEmpty()
        && !m_window.workspace().matrixTargets().isEmpty())
        m_options.panes.prepend("matrix");
    showPanes();
    if (m_options.sweeps)
        m_window.findChild<WhatIfPane *>()->requestSweep();

    // Queued, so that the panes have seen each result first.
    connect(&m_window.workspace(), &Workspace::resultsChanged, this, &Launcher::advance,
            Qt::QueuedConnection);
    // Some panes wait for work of their own, of which the workspace knows nothing.
    m_paneWatch.callOnTimeout(this, &Launcher::advance);
    if (!m_options.screenshot.isEmpty())
        m_paneWatch.start(50);
    // The options were meant for the first file only.
    connect(&m_window.workspace().document(), &Document::opened, this, [this] { m_options = {}; });
}

bool Launcher::openSource()
{
    Workspace &workspace = m_window.workspace();
    try {
        if (openFirst())
            overruleWorkspace();
        if (!m_options.common.kernel.isEmpty())
            workspace.selectKernel(m_options.common.kernel, Move::Step);
        return true;
    } catch (const Rejection &rejection) {
        workspace.document().open(startExample().source);
        const QString reason = Wording::inFull(rejection.diagnostic());
        complain(m_options.file.isEmpty() ? tr("The last workspace cannot be opened. %1").arg(reason)
                                          : reason);
        m_options.common.kernel.clear();
        m_options.select.reset();
        m_options.pass.clear();
        return false;
    }
}

bool Launcher::startLearning()
{
    try {
        m_window.findChild<LearnCommands *>()->start(m_options);
        return true;
    } catch (const Rejection &rejection) {
        complain(Wording::inFull(rejection.diagnostic()));
        return false;
    }
}

void Launcher::keepAsLast(bool hasStartedWell)
{
    WorkspaceCommands &commands = m_window.workspaceCommands();
    if (hasStartedWell)
        return commands.keepAsLast();
    // A mistyped name or a drive that is not mounted must not cost the last workspace.
    for (const auto signal : {&Document::opened, &Document::edited})
        connect(&m_window.workspace().document(), signal, &commands, &WorkspaceCommands::keepAsLast);
}

bool Launcher::openFirst()
{
    Document &document = m_window.workspace().document();
    if (isWorkspaceFile(m_options.file)) {
        m_window.workspaceCommands().open(m_options.file);
        return true;
    }
    const bool wantsLast =
        !m_options.isReproducible() && m_options.course.isEmpty() && m_options.lesson.isEmpty();
    if (!m_options.file.isEmpty())
        document.open(m_options.file);
    else if (wantsLast && m_window.workspaceCommands().reopenLast())
        return true;
    else
        document.open(startExample().source);
    return false;
}

void Launcher::overruleWorkspace()
{
    Workspace &workspace = m_window.workspace();
    QList<VariantSpec> variants = workspace.variantSpecs();
    const QStringList targets = comparison::splitTargets(m_options.common.settings.target);
    // Variants that differ in other ways than their GPU can all move to another.
    const bool keepsVariants = targets.size() == 1 && !comparison::isGroupOfTargets(targets.first())
                               && std::ranges::all_of(variants, [&](const VariantSpec &variant) {
                                      return variant.settings.target == variants.first().settings.target;
                                  });
    if (keepsVariants || targets.isEmpty()) {
        for (VariantSpec &variant : variants)
            m_options.common.overrule(variant.settings, variant.launch);
        workspace.setVariants(variants, workspace.selection().variant);
    } else {
        replaceUnpinnedVariants(targets);
    }
    if (m_options.layout)
        m_window.panes().setLayout(*m_options.layout);
}

/// A pin may be the only copy of its text, so it stays, on its own GPU.
void Launcher::replaceUnpinnedVariants(const QStringList &targets)
{
    Workspace &workspace = m_window.workspace();
    QList<VariantSpec> pinned = workspace.variantSpecs();
    pinned.removeIf([](const VariantSpec &variant) { return !variant.pin; });
    CommonOptions withoutTarget = m_options.common;
    withoutTarget.settings.target.clear();
    for (VariantSpec &variant : pinned)
        withoutTarget.overrule(variant.settings, variant.launch);

    VariantSpec selected = workspace.variant().spec();
    selected.pin.reset();
    m_options.common.overrule(selected.settings, selected.launch);
    workspace.setVariants({selected}, 0);
    comparison::compareTargets(workspace, targets);
    if (pinned.size() + workspace.variantCount() > Workspace::maxVariants)
        workspace.setMatrixTargets(targets);
    workspace.setVariants(pinned + workspace.variantSpecs(), int(pinned.size()));
}

void Launcher::showPanes()
{
    QMap<QString, Pane *> panes;
    for (Pane *pane : m_window.panes().all())
        panes[pane->objectName()] = pane;
    for (const QString &name : std::as_const(m_options.panes)) {
        if (Pane *pane = panes.value(name))
            pane->activate();
        else
            complain(tr("There is no pane called “%1”. These are: %2.").arg(name, panes.keys().join(", ")));
    }
}

void Launcher::advance()
{
    if (checkKernel() && selectPlace() && selectPass() && !m_options.screenshot.isEmpty()
        && !m_window.panes().isWaiting())
        saveScreenshot();
}

bool Launcher::checkKernel()
{
    const Variant &variant = m_window.workspace().variant();
    const Compilation &result = variant.result();
    if (!result.unit)
        return !variant.isBusy();
    const QString name = std::exchange(m_options.common.kernel, {});
    if (!name.isEmpty() && result.kernelsNamed(name).isEmpty())
        complain(tr("The file has no kernel or function called “%1”.").arg(name));
    return true;
}

bool Launcher::selectPlace()
{
    if (!m_options.select)
        return true;
    Workspace &workspace = m_window.workspace();
    const auto [stage, line] = *m_options.select;
    const Kernel *kernel = workspace.kernel();
    if (stage && kernel && !kernel->stage(*stage).isSettled() && workspace.variant().isBusy())
        return false;
    m_options.select.reset();

    const Listing *listing = stage && kernel ? kernel->stage(*stage).listing.get() : nullptr;
    if (stage && !listing)
        return true; // Its pane says why.
    const qsizetype lineCount = listing ? listing->rowCount() : workspace.document().text().count('\n') + 1;
    if (line > lineCount) {
        complain(tr("There is no line %1 to select: the last is %2.").arg(line).arg(lineCount));
    } else if (stage) {
        if (m_options.panes.isEmpty())
            m_window.panes().showStage(*stage);
        workspace.selectRow(*stage, line - 1, Move::Jump);
    } else if (workspace.selection().kernel.isEmpty()) {
        workspace.selectSourceLine(line, Move::Jump);
    } else {
        // A kernel that was asked for by name stays, whichever kernel the line lies in.
        workspace.select({workspace.selection().variant, workspace.selection().kernel, {.sourceLine = line}},
                         Move::Jump);
    }
    return true;
}

bool Launcher::selectPass()
{
    Workspace &workspace = m_window.workspace();
    const Kernel *kernel = workspace.kernel();
    if (m_options.pass.isEmpty() || !kernel)
        return true;
    workspace.explain();
    if (!kernel->pipeline.isSettled() && workspace.variant().isBusy())
        return false;
    const QString id = std::exchange(m_options.pass, {});
    if (kernel->pipeline.value && !kernel->pipeline.value->indexOf(id))
        complain(tr("No pass called “%1” ran on %2.").arg(id, kernel->function.displayName));
    else
        workspace.selectPass(id, Move::Step);
    return true;
}

void Launcher::saveScreenshot()
{
    const QString path = std::exchange(m_options.screenshot, {});
    m_paneWatch.stop();
    // Scroll bars appear by a queued call, and each layout that settles can ask its parent's to follow.
    for (int depth = 0; depth < 4; ++depth)
        QCoreApplication::sendPostedEvents();

    const QByteArray suffix = QFileInfo(path).suffix().toLower().toUtf8();
    QImageWriter writer(path, QImageWriter::supportedImageFormats().contains(suffix) ? suffix : "png");
    if (!writer.write(m_window.grab().toImage()))
        complain(tr("Cannot save the screenshot as %1: %2.").arg(path, writer.device()->errorString()));
    emit finished(m_exitStatus);
}

void Launcher::complain(const QString &message)
{
    m_exitStatus = 1;
    m_window.report(message);
    QTextStream(stderr) << message << '\n';
}

} // namespace gcnscope
