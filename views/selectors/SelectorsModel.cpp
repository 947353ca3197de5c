#include "views/selectors/SelectorsModel.h"

#include "views/pane/Wording.h"
#include "views/table/CodeTable.h"
#include "views/theme/Appearance.h"

namespace gcnscope {

QList<AlignedGroup> SelectorsModel::align(const Outputs &outputs)
{
    const Listing none;
    return alignByOrigin(outputs[0] ? *outputs[0] : none, outputs[1] ? *outputs[1] : none);
}

void SelectorsModel::setOutputs(const Kernel &kernel, const Outputs &outputs,
                                const QList<AlignedGroup> &groups, bool hidesSame)
{
    if (outputs == m_outputs && hidesSame == m_hidesSame)
        return;
    beginResetModel();
    m_outputs = outputs;
    m_hidesSame = hidesSame;
    m_ir.emplace(kernel);
    m_rows.clear();
    for (const AlignedGroup &group : groups) {
        const qsizetype height =
            hidesSame && group.hasSameOpcodes ? 0 : std::max(group.rows[0].size(), group.rows[1].size());
        for (qsizetype line = 0; line < height; ++line)
            m_rows.append({group.origin,
                           {group.rows[0].value(line, -1), group.rows[1].value(line, -1)},
                           line == 0,
                           !group.hasSameOpcodes && outputs[0] && outputs[1]});
    }
    endResetModel();
}

int SelectorsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int SelectorsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SelectorsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Row &row = m_rows[index.row()];
    const bool isProse = index.column() == Ir && row.origin <= OriginId::Signature;
    switch (role) {
    case Qt::DisplayRole:
        return textAt(row, index.column());
    case Qt::ToolTipRole:
        return Wording::toolTip(textAt(row, index.column()));
    case CodeTable::GrammarRole:
        return isProse ? QVariant() : int(index.column() == Ir ? Grammar::Ir : Grammar::Isa);
    case CodeTable::ToneRole:
        return int(isProse ? CodeTable::Tone::Muted : CodeTable::Tone::Plain);
    case CodeTable::RuledRole:
        return row.opensGroup;
    case CodeTable::TintedRole:
        return row.differs;
    default:
        return {};
    }
}

QVariant SelectorsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == Ir ? Wording::title(Stage::Ir) : Wording::title(Selector(section - SelectionDag));
}

QString SelectorsModel::textAt(const Row &row, int column) const
{
    if (column != Ir) {
        const size_t side = column - SelectionDag;
        return row.listingRows[side] < 0 ? QString() : m_outputs[side]->compactText(row.listingRows[side]);
    }
    if (!row.opensGroup || !m_ir)
        return {};
    if (row.origin == OriginId::None)
        return tr("No origin: waits, spills and the like");
    return row.origin == OriginId::Signature ? tr("The function's arguments") : m_ir->textOf(row.origin);
}

} // namespace gcnscope
