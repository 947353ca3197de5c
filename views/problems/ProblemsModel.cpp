#include "views/problems/ProblemsModel.h"

#include "core/workspace/ShortNames.h"
#include "views/pane/ValueRole.h"
#include "views/pane/Wording.h"
#include "views/theme/Colors.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

namespace gcnscope {

void ProblemsModel::setDiagnostics(const QList<Diagnostic> &diagnostics, std::shared_ptr<const Unit> unit)
{
    m_unit = std::move(unit);
    if (diagnostics == m_diagnostics)
        return;
    beginResetModel();
    m_diagnostics = diagnostics;
    endResetModel();
}

int ProblemsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_diagnostics.size());
}

int ProblemsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ProblemsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Diagnostic &diagnostic = at(index.row());
    if (role == Qt::DisplayRole)
        return text(diagnostic, Column(index.column()));
    if (role == valueRole && index.column() == Place) {
        const auto &[file, line, column] = diagnostic.location;
        const auto known = [](int number) { return number > 0 ? QString::number(number) : QString(); };
        return QStringList{file, known(line), known(column), diagnostic.function};
    }
    if (role == Qt::ToolTipRole)
        return Wording::toolTip(Wording::inFull(diagnostic));
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignLeft | Qt::AlignTop);
    if (role == Qt::ForegroundRole && index.column() == Kind)
        return std::array{colors().mutedText, colors().peak, colors().error}[size_t(diagnostic.severity)];
    if (role == Qt::ForegroundRole && index.column() == Place)
        return colors().mutedText;
    return {};
}

QVariant ProblemsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == valueRole && section == Place)
        return QStringList{tr("File"), tr("Line"), tr("Column"), tr("Function")};
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Kind"), tr("Place"), tr("Message")}.value(section);
}

QString ProblemsModel::text(const Diagnostic &diagnostic, Column column) const
{
    if (column == Kind)
        return Wording::title(diagnostic.severity);
    if (column == Message)
        return diagnostic.message;

    const Location &location = diagnostic.location;
    if (location.line == 0 && !diagnostic.function.isEmpty())
        return nameOf(diagnostic.function);
    QString place = QFileInfo(location.file).fileName();
    for (const int number : {location.line, location.column}) {
        if (number > 0)
            place += ':' + QString::number(number);
    }
    return place;
}

QString ProblemsModel::nameOf(const QString &symbol) const
{
    // The message has the whole name, and needs the room.
    constexpr qsizetype maxLength = 40;
    const QList<Function> functions = m_unit ? m_unit->functions : QList<Function>();
    const auto found = std::ranges::find(functions, symbol, &Function::name);
    const QString name = found == functions.end() ? symbol : shortName(*found);
    return name.size() > maxLength ? name.left(maxLength) + u'…' : name;
}

} // namespace gcnscope
