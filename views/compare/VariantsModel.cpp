#include "views/compare/VariantsModel.h"

#include "core/analysis/Advice.h"
#include "core/analysis/FamilyTitle.h"
#include "views/compare/ComparePane.h"
#include "views/pane/ValueRole.h"
#include "views/pane/Wording.h"

namespace gcnscope {

using namespace comparison;

void VariantsModel::setSides(const Sides &sides)
{
    if (sides.size() != m_sides.size()) {
        beginResetModel();
        m_sides = sides;
        endResetModel();
    } else if (!sides.isEmpty()) {
        m_sides = sides;
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int VariantsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_sides.size());
}

int VariantsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : 1 + int(allFigures.size());
}

QVariant VariantsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Side &side = m_sides[index.row()];
    const QString failure = side.failureOf(side.symbol);
    if (role == StatusRole)
        return side.compiled() || !failure.isEmpty() ? failure : tr("compiling…");
    if (role == Qt::ForegroundRole && index.column() > 0 && !side.compiled())
        return failure.isEmpty() ? colors().mutedText : colors().error;
    if (index.column() == 0)
        return titleData(index.row(), role);
    if (side.compiled())
        return figureData(side, allFigures[index.column() - 1], role);
    if (role == Qt::AccessibleTextRole || (role == valueRole && index.column() == 1))
        return failure;
    return role == Qt::ToolTipRole ? Wording::toolTip(failure) : QVariant();
}

QVariant VariantsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::DisplayRole)
        return section == 0 ? tr("Variant") : figureTitle(allFigures[section - 1]);
    if (role == Qt::ToolTipRole)
        return section == 0 ? tr("The tool bar changes the selected variant")
                            : figureDescription(allFigures[section - 1]);
    return {};
}

QVariant VariantsModel::titleData(int row, int role) const
{
    const Side &side = m_sides[row];
    const Unit *unit = side.result.unit.get();
    if (role == Qt::DisplayRole)
        return side.title;
    if (role == Qt::DecorationRole)
        return colors().*colorOfSide(row);
    if (role != Qt::ToolTipRole || !unit)
        return {};
    const Processor &processor = unit->target.processor;
    const QStringList parts = QStringList{unit->target.id(), familyTitle(processor.family)}
                              + processor.products.mid(0, 1)
                              + QStringList{"wave" + QString::number(unit->target.waveSize),
                                            Wording::title(selectorOf(side.result))};
    return Wording::toolTip(side.title + '\n' + parts.join(" · "));
}

QVariant VariantsModel::figureData(const Side &side, Figure figure, int role) const
{
    const auto readingIn = [figure](const Side &each) {
        return readingOf(figure, *each.kernel(), each.result, each.launch);
    };
    const Side &baseline = *std::ranges::find_if(m_sides, &Side::compiled);
    const Reading reading = readingIn(side);
    const Difference difference = differenceOf(reading, readingIn(baseline));
    switch (role) {
    case Qt::DisplayRole:
        return reading.text();
    case Qt::ForegroundRole:
        return reading.value.value_or(0) == 0 ? colors().mutedText : colors().text;
    case valueRole:
        return reading.bareText();
    case DifferenceRole:
        return difference.text;
    case DifferenceColorRole:
        return std::array{colors().mutedText, colors().sgpr, colors().error}[size_t(difference.verdict)];
    case Qt::ToolTipRole:
        if (figure == Figure::Waves)
            return Wording::toolTip(
                explainOccupancy(hardwareOf(side.result.unit->target), *side.kernel(), side.launch));
        if (!reading.value)
            return reading.applies ? tr("Unknown") : tr("Does not apply here");
        return &side == &baseline
                   ? QVariant()
                   : Wording::toolTip(tr("%1, against %2 for %3")
                                          .arg(reading.text(), readingIn(baseline).text(), baseline.title));
    default:
        return {};
    }
}

} // namespace gcnscope
