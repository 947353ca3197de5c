#include "views/compare/MatrixModel.h"

#include "core/analysis/FamilyTitle.h"
#include "core/workspace/ShortNames.h"
#include "views/pane/ValueRole.h"
#include "views/pane/Wording.h"
#include "views/theme/Colors.h"

#include <cmath>

namespace gcnscope {

using namespace comparison;

void MatrixModel::setColumns(const Sides &sides, Figure figure)
{
    const QList<Kernel> functions = functionsOf(sides);
    QStringList symbols;
    for (const Kernel &kernel : functions)
        symbols << kernel.function.name;
    const bool isSameShape = symbols == m_symbols && sides.size() == m_sides.size();
    if (!isSameShape) {
        beginResetModel();
        m_symbols = symbols;
        m_names = shortNames(functions);
        m_wholeNames.clear();
        for (const Kernel &kernel : functions)
            m_wholeNames << kernel.function.displayName;
    }
    m_readings = readingsOf(sides, figure);
    m_sides = sides;
    m_figure = figure;
    m_leastBurden = std::numeric_limits<double>::max();
    m_mostBurden = 0;
    for (const Readings &column : std::as_const(m_readings)) {
        for (const Reading &reading : column) {
            if (reading.value && !reading.hasOwnUnit) {
                m_leastBurden = std::min(m_leastBurden, reading.burden());
                m_mostBurden = std::max(m_mostBurden, reading.burden());
            }
        }
    }

    if (!isSameShape) {
        endResetModel();
    } else if (!symbols.isEmpty()) {
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int MatrixModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_symbols.size());
}

int MatrixModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_sides.size());
}

QVariant MatrixModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Side &side = m_sides[index.column()];
    const QString &symbol = m_symbols[index.row()];
    const auto reading = m_readings[index.column()].constFind(symbol);
    const bool isCompiled = reading != m_readings[index.column()].cend();
    const auto hasFailed = [&] { return !isCompiled && !side.failureOf(symbol).isEmpty(); };
    const auto isMissing = [&] { return side.result.unit && !side.result.kernel(symbol); };
    switch (role) {
    case Qt::DisplayRole:
        if (isCompiled)
            return reading->text();
        return !hasFailed()                               ? "…"
               : isMissing()                              ? tr("absent")
               : side.result.outcome == Outcome::Compiled ? tr("stopped")
                                                          : tr("failed");
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case Qt::ForegroundRole:
        return isCompiled                                                                ? colors().text
               : hasFailed() && !isMissing() && side.result.outcome != Outcome::Compiled ? colors().error
                                                                                         : colors().faintText;
    case Qt::BackgroundRole:
        return isCompiled ? colorOf(*reading) : QVariant();
    case Qt::ToolTipRole:
        return Wording::toolTip(detailOf(side, index.row()));
    case valueRole:
        return isCompiled ? reading->bareText() : QVariant();
    case DetailRole:
        return detailOf(side, index.row());
    case SortRole:
        return isCompiled && reading->value ? reading->burden() : -1.0;
    case SymbolRole:
        return symbol;
    default:
        return {};
    }
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= (orientation == Qt::Vertical ? rowCount() : columnCount()))
        return {};
    if (role == valueRole && orientation == Qt::Vertical)
        return m_wholeNames[section];
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    QString text = orientation == Qt::Vertical ? m_names[section] : m_sides[section].title;
    if (orientation == Qt::Horizontal)
        text += '\n'
                + (m_sides[section].result.unit
                       ? familyTitle(m_sides[section].result.unit->target.processor.family)
                       : QString());
    return role == Qt::ToolTipRole ? Wording::toolTip(text.trimmed()) : text;
}

QList<MatrixModel::Readings> MatrixModel::readingsOf(const Sides &sides, Figure figure) const
{
    QList<Readings> columns;
    for (qsizetype column = 0; column < sides.size(); ++column) {
        const Side &side = sides[column];
        // Results share their data until they change, and most columns rest while others fill.
        const bool isAsItWas =
            figure == m_figure && column < m_sides.size() && side.launch == m_sides[column].launch
            && side.result.kernels.constData() == m_sides[column].result.kernels.constData();
        columns << (isAsItWas ? m_readings[column] : Readings());
        for (const Kernel &kernel : isAsItWas ? QList<Kernel>() : side.result.kernels) {
            if (kernel.state == Kernel::State::Compiled)
                columns.last()[kernel.function.name] = readingOf(figure, kernel, side.result, side.launch);
        }
    }
    return columns;
}

QVariant MatrixModel::colorOf(const Reading &reading) const
{
    if (!reading.value || reading.hasOwnUnit || m_mostBurden <= m_leastBurden)
        return {};
    const double share = (reading.burden() - m_leastBurden) / (m_mostBurden - m_leastBurden);
    // Registers have a ceiling. For the others, the root keeps one huge kernel from washing out the rest.
    return translucent(colors().peak, float(0.55 * (m_figure <= Figure::Sgprs ? share : std::sqrt(share))));
}

QString MatrixModel::detailOf(const Side &side, int row) const
{
    const Kernel *kernel = side.result.kernel(m_symbols[row]);
    QString detail = side.failureOf(m_symbols[row]);
    if (kernel && kernel->state == Kernel::State::Compiled) {
        QStringList figures;
        for (const Figure figure : allFigures) {
            if (const Reading reading = readingOf(figure, *kernel, side.result, side.launch); reading.applies)
                figures << figureTitle(figure) + ' ' + reading.text();
        }
        detail = figures.join(" · ");
    }
    return tr("%1, %2: %3").arg(m_names[row], side.title, detail.isEmpty() ? tr("compiling…") : detail);
}

} // namespace gcnscope
