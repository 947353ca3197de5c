#include "views/legalization/LegalizationModel.h"

#include "core/analysis/LegalityFacts.h"
#include "views/pane/ValueRole.h"
#include "views/pane/Wording.h"
#include "views/table/CodeTable.h"
#include "views/theme/Appearance.h"

#include <QRegularExpression>

namespace gcnscope {
namespace {

using Tone = CodeTable::Tone;

Tone toneOf(const LegalizedInstruction &instruction, int column)
{
    const Legality &legality = instruction.legality;
    switch (column) {
    case LegalizationModel::Action:
        return isLegal(legality.steps) ? Tone::Muted : Tone::Notable;
    case LegalizationModel::Became:
        return instruction.becameText.isEmpty() || isLegal(legality.steps) ? Tone::Muted : Tone::Plain;
    case LegalizationModel::Bank:
        return instruction.bank == "sgpr" ? Tone::Scalar : Tone::Vector;
    case LegalizationModel::Dag:
        return instruction.promotedBy.isEmpty() && (!legality.dag || isLegal(*legality.dag)) ? Tone::Muted
                                                                                             : Tone::Notable;
    default:
        return Tone::Plain;
    }
}

} // namespace

void LegalizationModel::setLegalization(const std::shared_ptr<const Legalization> &legalization,
                                        Selector selector, bool hidesLegal)
{
    if (legalization == m_legalization && selector == m_selector && hidesLegal == m_hidesLegal)
        return;
    beginResetModel();
    m_legalization = legalization;
    m_selector = selector;
    m_hidesLegal = hidesLegal;
    m_shown.clear();
    m_notableCount = 0;
    for (int index = 0; legalization && index < legalization->size(); ++index) {
        const bool isNotable = !isSimplyLegal(legalization->at(index), selector);
        m_notableCount += int(isNotable);
        if (isNotable || !hidesLegal)
            m_shown << index;
    }
    endResetModel();
}

void LegalizationModel::setBrief(bool isBrief)
{
    if (std::exchange(m_isBrief, isBrief) != isBrief && rowCount() > 0)
        emit dataChanged(index(0, Instruction), index(rowCount() - 1, Instruction));
}

int LegalizationModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_shown.size());
}

int LegalizationModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LegalizationModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const LegalizedInstruction &instruction = at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return textOf(instruction, index.column());
    case Qt::ToolTipRole:
        return Wording::toolTip(index.column() == Instruction ? instruction.text
                                                              : textOf(instruction, index.column()));
    case valueRole:
        if (index.column() == Became && !instruction.becameText.isEmpty())
            return instruction.becameText.join('\n');
        return index.column() == Instruction ? instruction.text : QVariant();
    case CodeTable::ToneRole:
        return int(toneOf(instruction, index.column()));
    case CodeTable::GrammarRole:
        return index.column() == Instruction
                       || (index.column() == Became && !instruction.becameText.isEmpty())
                   ? int(Grammar::Mir)
                   : QVariant();
    default:
        return {};
    }
}

QVariant LegalizationModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const auto either = [role](const QString &title, const QString &meaning) {
        return role == Qt::DisplayRole ? title : Wording::toolTip(meaning);
    };
    switch (section) {
    case Instruction:
        return either(tr("Generic instruction"), tr("As GlobalISel's legalizer received it."));
    case Action:
        return either(tr("Legalizer's action"), tr("What LLVM's LegalizerInfo answers for it on this GPU."));
    case Became:
        return either(tr("Became"), tr("What stands in its place after the legalizer."));
    case Bank:
        return either(tr("Bank"),
                      tr("The register bank that its result got: sgpr is uniform, vgpr has a value "
                         "for each lane, and vcc a bit for each lane."));
    default:
        return m_selector == Selector::SelectionDag
                   ? either(tr("Under SelectionDAG"),
                            tr("What TargetLowering does with the same operation, and the IR pass that had "
                               "promoted it already."))
                   : either(tr("Before"), tr("The IR pass that had promoted the operation already."));
    }
}

QString LegalizationModel::textOf(const LegalizedInstruction &instruction, int column) const
{
    // They would push the opcode out of the column.
    static const QRegularExpression flags("(?<== )([a-z]+ )+(?=G_)");
    switch (column) {
    case Instruction:
        return m_isBrief ? instruction.legality.opcode + ' ' + instruction.legality.types.join(", ")
                         : QString(instruction.text).remove(flags);
    case Action:
        return summarize(instruction.legality.steps);
    case Became:
        return instruction.becameText.isEmpty() ? tr("combined away")
                                                : summarizeOpcodes(instruction.becameText);
    case Bank:
        return instruction.bank;
    default:
        break;
    }
    QStringList parts{describePromotion(instruction)};
    if (instruction.legality.dag && m_selector == Selector::SelectionDag)
        parts << summarize(*instruction.legality.dag);
    parts.removeAll(QString());
    return parts.join("; ");
}

} // namespace gcnscope
