#pragma once

#include "core/workspace/Selection.h"
#include "core/workspace/Variant.h"

#include <QVariantMap>

namespace gcnscope {

class Workspace;

/// How the window showed a workspace. Only the window knows what these names mean.
struct SavedView {
    QString layout{};
    QByteArray dockState{}; ///< Empty: the layout's default.
    QVariantMap paneOptions{}; ///< By the pane's name.
    QStringList frontPanes{}; ///< Those that were on screen.
    QString maximizedPane{};
};

/// A workspace as plain values. Its paths are this machine's, or, while it is packed, relative to a folder
/// that holds the source and the includes.
struct SavedWorkspace {
    Source source{};
    QMap<QString, QByteArray> includes{}; ///< By path. Only a packed one has them.
    QList<VariantSpec> variants{}; ///< Without a ROCm path, which belongs to the machine.
    QStringList matrixTargets{};
    Selection selection{};
    SavedView view{};

    const VariantSpec &selectedVariant() const { return variants[selection.variant]; }
    /// What that variant compiles: the source, or its pin.
    Source sourceOf(const VariantSpec &variant) const;
};

SavedWorkspace capture(const Workspace &workspace, const SavedView &view);

/// Takes up the variants, the matrix and the selection. The document must be open already.
void restore(Workspace &workspace, const SavedWorkspace &saved);

} // namespace gcnscope
