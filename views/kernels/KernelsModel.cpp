#include "views/kernels/KernelsModel.h"

#include "core/analysis/Advice.h"
#include "core/workspace/ShortNames.h"
#include "views/pane/ValueRole.h"
#include "views/pane/Wording.h"
#include "views/theme/Colors.h"

#include <QLocale>

#include <algorithm>

namespace gcnscope {
namespace {

const QString &symbolOf(const Kernel &kernel)
{
    return kernel.function.name;
}

bool countsBytes(int column)
{
    return column == KernelsModel::Lds || column == KernelsModel::Scratch || column == KernelsModel::Code;
}

QVariant alignmentOf(int column)
{
    const bool isText = column == KernelsModel::Name || column == KernelsModel::LimitedBy;
    return int((isText ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
}

} // namespace

void KernelsModel::setCompilation(const Compilation &compilation, const Launch &launch)
{
    const bool isSameList =
        std::ranges::equal(std::as_const(m_compilation.kernels), compilation.kernels, {}, symbolOf, symbolOf);
    if (!isSameList)
        beginResetModel();
    m_compilation = compilation;
    m_hardware = compilation.unit ? hardwareOf(compilation.unit->target) : Hardware();
    m_launch = launch;
    const bool countsGprs = compilation.unit && compilation.unit->target.processor.isR600();
    if (std::exchange(m_countsGprs, countsGprs) != countsGprs)
        emit headerDataChanged(Qt::Horizontal, Vgprs, Vgprs);
    if (!isSameList)
        m_names = shortNames(m_compilation.kernels);
    if (!isSameList)
        endResetModel();
    else if (!m_compilation.kernels.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

QModelIndex KernelsModel::indexOf(const QString &symbol) const
{
    return index(
        int(std::ranges::find(m_compilation.kernels, symbol, symbolOf) - m_compilation.kernels.begin()),
        Name);
}

int KernelsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_compilation.kernels.size());
}

int KernelsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant KernelsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Kernel &kernel = m_compilation.kernels[index.row()];
    const auto column = Column(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return column == Name ? m_names[index.row()] : text(kernel, column);
    case Qt::ToolTipRole:
        return Wording::toolTip(toolTip(kernel, column));
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case Qt::ForegroundRole:
        if (kernel.state == Kernel::State::Failed)
            return colors().error;
        if ((column == Spills || column == Scratch) && reading(kernel, column).value > 0)
            return colors().peak;
        return kernel.function.isKernel && kernel.state == Kernel::State::Compiled ? QVariant()
                                                                                   : colors().mutedText;
    case SortRole:
        if (column == Name || column == LimitedBy)
            return data(index, Qt::DisplayRole);
        return reading(kernel, column).value.value_or(-1);
    case valueRole:
        return value(kernel, column);
    case SymbolRole:
        return kernel.function.name;
    case FilterRole:
        return kernel.function.displayName + '\n' + kernel.function.name + '\n' + m_names[index.row()];
    default:
        return {};
    }
}

QVariant KernelsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    const std::array<std::pair<QString, QString>, ColumnCount> headings{{
        {tr("Kernel"), tr("The kernels and device functions of the file")},
        {tr("Waves"), tr("Waves per SIMD at launch")},
        {m_countsGprs ? tr("GPRs") : tr("VGPRs"), tr("Vector registers for each work-item")},
        {tr("AGPRs"), tr("Accumulation registers for each work-item")},
        {tr("SGPRs"), tr("Scalar registers for each wave, with VCC, XNACK and flat scratch")},
        {tr("LDS"), tr("Local memory for each work-group, without what the launch adds")},
        {tr("Spills"), tr("VGPRs and SGPRs that were spilled")},
        {tr("Scratch"), tr("Private memory for each work-item")},
        {tr("Instructions"), tr("Instructions in the final ISA")},
        {tr("Code"), tr("The size of the machine code")},
        {tr("Limited by"), tr("What keeps wave slots empty")},
    }};
    switch (role) {
    case Qt::DisplayRole:
        return headings[section].first;
    case valueRole:
        return countsBytes(section) ? tr("%1 (bytes)").arg(headings[section].first) : QVariant();
    case Qt::ToolTipRole:
        return headings[section].second;
    case Qt::TextAlignmentRole:
        return alignmentOf(section);
    default:
        return {};
    }
}

comparison::Reading KernelsModel::reading(const Kernel &kernel, Column column) const
{
    using comparison::Figure;
    // In the order of the columns.
    static constexpr std::array figures{Figure::Waves,   Figure::Vgprs,        Figure::Agprs,
                                        Figure::Sgprs,   Figure::Lds,          Figure::Spills,
                                        Figure::Scratch, Figure::Instructions, Figure::Code};
    static_assert(figures.size() == LimitedBy - Waves);
    if (kernel.state != Kernel::State::Compiled || column == Name || column == LimitedBy)
        return {};
    return readingOf(figures[column - Waves], kernel, m_compilation, m_launch);
}

QString KernelsModel::text(const Kernel &kernel, Column column) const
{
    if (column == LimitedBy)
        return limits(kernel);
    if (kernel.state != Kernel::State::Compiled)
        return {};
    const comparison::Reading shown = reading(kernel, column);
    const std::optional<double> value = shown.value;
    if (!value)
        return kernel.function.isKernel ? tr("unknown") : QString("–");
    if (column == Waves)
        return tr("%L1 of %L2").arg(*value).arg(m_hardware.wavesPerSimd);
    const QString amount =
        countsBytes(column) && *value > 0 ? formatBytes(qint64(*value)) : QLocale().toString(qint64(*value));
    return shown.isLowerBound ? "≥ " + amount : amount;
}

QVariant KernelsModel::value(const Kernel &kernel, Column column) const
{
    if (column == Name)
        return kernel.function.displayName;
    const comparison::Reading shown = reading(kernel, column);
    if (!shown.value)
        return {};
    return shown.isLowerBound ? "≥ " + QString::number(qint64(*shown.value)) : QVariant(*shown.value);
}

QString KernelsModel::limits(const Kernel &kernel) const
{
    if (kernel.state != Kernel::State::Compiled)
        return kernel.state == Kernel::State::Failed ? tr("failed") : tr("compiling…");
    if (!kernel.function.isKernel)
        return tr("not a kernel");
    const Occupancy occupancy = occupancyOf(m_hardware, kernel, m_launch);
    if (occupancy.launch == occupancy.max)
        return {};
    const std::array names{tr("VGPRs"), tr("SGPRs"), tr("LDS"), tr("barriers"), tr("group size")};
    QStringList limits;
    for (const Limiter limiter : occupancy.limitedBy)
        limits << names[size_t(limiter)];
    return QLocale().createSeparatedList(limits);
}

QString KernelsModel::toolTip(const Kernel &kernel, Column column) const
{
    const Resources &resources = kernel.resources;
    if (column == Name)
        return kernel.function.displayName;
    if (kernel.state != Kernel::State::Compiled)
        return {};
    if (column == Waves || column == LimitedBy)
        return explainOccupancy(m_hardware, kernel, m_launch);
    if (column == Spills && resources.vgprSpills && resources.sgprSpills)
        return Wording::registers({.vgprs = *resources.vgprSpills, .sgprs = *resources.sgprSpills});
    return {};
}

} // namespace gcnscope
