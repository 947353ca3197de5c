#include "views/compare/ComparePane.h"

#include "core/analysis/FamilyTitle.h"
#include "core/workspace/ShortNames.h"
#include "core/workspace/Workspace.h"
#include "views/pane/Wording.h"

#include <QMenu>

#include <ranges>

namespace gcnscope {

using comparison::Side;
using comparison::Sides;

namespace {

struct Compare {
    Q_DECLARE_TR_FUNCTIONS(Compare)
};

} // namespace

template <typename Base>
ComparePane<Base>::ComparePane(Workspace &workspace, const QString &name, const QString &title)
    : Base(workspace, name, title)
{
    // Each variant is current or not by itself, and its title says which.
    this->setAlwaysCurrent();
}

template <typename Base>
Sides ComparePane<Base>::currentSides(Stage stage)
{
    const Sides sides = comparison::sidesOf(this->workspace());
    for (int index = 0; index < sides.size(); ++index) {
        const Side &side = sides[index];
        const bool isSettled = !side.absenceOf(stage).isEmpty()
                               || (side.listing(stage) && side.kernel()->state != Kernel::State::Pending);
        if (!isSettled || this->workspace().variant(index).freshness() == Variant::Freshness::Superseded)
            this->keepWaiting();
    }
    return sides;
}

template <typename Base>
bool ComparePane<Base>::hasCodeOrExplain(const Sides &sides, Stage stage)
{
    if (std::ranges::any_of(sides, [stage](const Side &side) { return side.listing(stage) != nullptr; }))
        return true;
    QStringList reasons;
    for (const Side &side : sides)
        reasons << side.absenceOf(stage);
    reasons.removeDuplicates();
    if (reasons.contains(QString()))
        this->showEmpty(Compare::tr("Compiling %1…").arg(this->workspace().document().fileName()));
    else
        this->showFailure(Compare::tr("%1 is not available").arg(Wording::title(stage)), reasons.join('\n'));
    return false;
}

template <typename Base>
void ComparePane<Base>::selectRowOf(const Sides &sides, int side, Stage stage, int row, Move move)
{
    Workspace &workspace = this->workspace();
    const Side now = comparison::sidesOf(workspace).value(side);
    if (!now.listing(stage) || now.listing(stage) != sides[side].listing(stage))
        return;
    Selection next = workspace.selection();
    next.variant = side;
    if (now.result.kernelOrFirst(next.kernel) != now.kernel())
        next.kernel = now.symbol;
    next.anchor = anchorAt(*now.result.unit, *now.kernel(), stage, row);
    workspace.select(next, move);
}

template class ComparePane<Pane>;
template class ComparePane<CodePane>;

QColor Colors::*colorOfSide(int side)
{
    return std::array{&Colors::vgpr, &Colors::peak, &Colors::agpr, &Colors::sgpr}[side];
}

QString comparedName(const comparison::Sides &sides)
{
    const auto side = std::ranges::find_if(sides, &comparison::Side::kernel);
    return side == sides.end() ? QString() : shortName(side->kernel()->function);
}

QList<QAction *> addGpuActions(QMenu &menu, const Catalog &catalog)
{
    QList<QAction *> actions;
    QMenu *family = nullptr;
    for (const Processor &processor : catalog.processors | std::views::reverse) {
        if (!family || family->title() != familyTitle(processor.family))
            family = menu.addMenu(familyTitle(processor.family));
        const QStringList names =
            QStringList(processor.name) + (processor.products + processor.codeNames).mid(0, 1);
        actions << family->addAction(names.join(" · "));
        actions.last()->setData(processor.name);
    }
    return actions;
}

} // namespace gcnscope
