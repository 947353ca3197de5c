#include "core/workspace/SavedWorkspace.h"

#include "core/toolchain/CompilationDatabase.h"
#include "core/workspace/Workspace.h"

#include <QFileInfo>

namespace gcnscope {
namespace {

/// A stored instruction has no origin until a compile has found it again. Only then can the other panes
/// scroll to it.
void revealWhenFound(Workspace &workspace)
{
    auto *watch = new QObject(&workspace);
    const auto check = [&workspace, watch] {
        const Selection selection = workspace.selection();
        const Anchor &anchor = selection.anchor;
        if (anchor.isRow() && anchor.origin == OriginId::None && anchor.id == InstructionId::None)
            return;
        workspace.disconnect(watch);
        watch->deleteLater();
        workspace.select(selection, Move::Step);
    };
    QObject::connect(&workspace, &Workspace::resultsChanged, watch, check, Qt::QueuedConnection);
}

} // namespace

Source SavedWorkspace::sourceOf(const VariantSpec &variant) const
{
    return {source.path, source.format,
            variant.pin && source.format != Format::Binary ? variant.pin->content : source.content};
}

SavedWorkspace capture(const Workspace &workspace, const SavedView &view)
{
    SavedWorkspace saved{.source = workspace.document().source(),
                         .variants = workspace.variantSpecs(),
                         .matrixTargets = workspace.matrixTargets(),
                         .selection = workspace.selection(),
                         .view = view};
    if (workspace.document().hasFile())
        saved.source.path = QFileInfo(saved.source.path).absoluteFilePath();
    if (const Kernel *kernel = workspace.kernel())
        saved.selection.kernel = kernel->function.name;
    for (VariantSpec &variant : saved.variants) {
        Settings &settings = variant.settings;
        settings.rocmPath.clear();
        settings.cflags = withAbsolutePaths(settings.cflags);
        if (!settings.compileCommands.isEmpty() && settings.compileCommands != "none")
            settings.compileCommands = QFileInfo(settings.compileCommands).absoluteFilePath();
    }
    return saved;
}

void restore(Workspace &workspace, const SavedWorkspace &saved)
{
    QList<VariantSpec> variants = saved.variants;
    for (VariantSpec &variant : variants)
        variant.settings.rocmPath = workspace.variant().settings().rocmPath;
    workspace.setVariants(variants, saved.selection.variant);
    workspace.setMatrixTargets(saved.matrixTargets);
    workspace.select(saved.selection, Move::Step);
    if (saved.selection.anchor.isRow())
        revealWhenFound(workspace);
}

} // namespace gcnscope
