#pragma once

/// What the panes of the compare layout share.

#include "core/comparison/Side.h"
#include "core/workspace/Selection.h"
#include "views/code/CodePane.h"
#include "views/theme/Colors.h"

class QMenu;

namespace gcnscope {

/// A pane that shows every variant, where others show the selected one. `Base` is Pane or CodePane.
template <typename Base>
class ComparePane : public Base
{
public:
    ComparePane(Workspace &workspace, const QString &name, const QString &title);

protected:
    /// The variants, with the pane marked as waiting while any has more to come for that stage.
    comparison::Sides currentSides(Stage stage);
    /// False after showing why none of them has that stage.
    bool hasCodeOrExplain(const comparison::Sides &sides, Stage stage);
    /// Selects a variant and a row of it, unless the variant has a newer listing by now.
    void selectRowOf(const comparison::Sides &sides, int side, Stage stage, int row, Move move);
};

extern template class ComparePane<Pane>;
extern template class ComparePane<CodePane>;

/// The colour that stands for a variant in every pane.
QColor Colors::*colorOfSide(int side);

/// The short name of the function that is compared.
QString comparedName(const comparison::Sides &sides);

/// Adds a submenu for each family, newest first. Each action's data is a processor's name.
QList<QAction *> addGpuActions(QMenu &menu, const Catalog &catalog);

} // namespace gcnscope
