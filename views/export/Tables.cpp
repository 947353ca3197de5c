#include "views/export/Tables.h"

#include "views/pane/ValueRole.h"

#include <QLabel>
#include <QTableView>
#include <QTextEdit>
#include <QTextTable>

namespace gcnscope {
namespace {

struct ExportedTables {
    Q_DECLARE_TR_FUNCTIONS(ExportedTables)
};

QStringList cellsOf(const QVariant &value, const QVariant &text)
{
    if (value.typeId() == QMetaType::QStringList)
        return value.toStringList();
    // Without an exponent, and with a point whatever the locale.
    if (value.typeId() == QMetaType::Double)
        return {QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest)};
    return {(value.isValid() ? value : text).toString()};
}

QStringList titlesOf(const QAbstractItemModel &model, int section, Qt::Orientation orientation)
{
    return cellsOf(model.headerData(section, orientation, valueRole), model.headerData(section, orientation))
        .replaceInStrings("\n", " ");
}

QStringList cellsInRow(const QAbstractItemModel &model, int row, const QModelIndex &parent)
{
    QStringList cells;
    for (int column = 0; column < model.columnCount(); ++column) {
        const QModelIndex index = model.index(row, column, parent);
        cells += cellsOf(index.data(valueRole), index.data());
    }
    return cells;
}

void addBranches(Table &table, const QAbstractItemModel &model, const QModelIndex &parent, int level)
{
    for (int row = 0; row < model.rowCount(parent); ++row) {
        table << QStringList(QString::number(level)) + cellsInRow(model, row, parent);
        addBranches(table, model, model.index(row, 0, parent), level + 1);
    }
}

bool isTree(const QAbstractItemModel &model)
{
    return std::ranges::any_of(std::views::iota(0, model.rowCount()),
                               [&model](int row) { return model.hasChildren(model.index(row, 0)); });
}

QList<Table> tablesIn(const QTextDocument &document)
{
    QList<Table> tables;
    for (const QTextFrame *frame : document.rootFrame()->childFrames()) {
        const auto *grid = qobject_cast<const QTextTable *>(frame);
        if (!grid)
            continue;
        Table &table = tables.emplaceBack(grid->rows());
        for (int cell = 0; cell < grid->rows() * grid->columns(); ++cell) {
            const QTextTableCell each = grid->cellAt(cell / grid->columns(), cell % grid->columns());
            QTextCursor cursor = each.firstCursorPosition();
            cursor.setPosition(each.lastPosition(), QTextCursor::KeepAnchor);
            table[cell / grid->columns()] << cursor.selectedText().replace(QChar::ParagraphSeparator, '\n');
        }
    }
    return tables;
}

} // namespace

Table tableOf(const QAbstractItemView &view)
{
    const QAbstractItemModel &model = *view.model();
    Table table(1);
    for (int column = 0; column < model.columnCount(); ++column)
        table.first() += titlesOf(model, column, Qt::Horizontal);

    if (isTree(model)) {
        table.first().prepend(ExportedTables::tr("Level"));
        addBranches(table, model, {}, 1);
        return table;
    }
    const bool hasRowTitles = qobject_cast<const QTableView *>(&view);
    if (hasRowTitles)
        table.first().prepend(ExportedTables::tr("Name"));
    for (int row = 0; row < model.rowCount(); ++row)
        table << (hasRowTitles ? titlesOf(model, row, Qt::Vertical) : QStringList())
                     + cellsInRow(model, row, {});
    return table;
}

QList<Table> textTablesOf(const QWidget &widget)
{
    if (const auto *browser = qobject_cast<const QTextEdit *>(&widget))
        return tablesIn(*browser->document());
    const auto *label = qobject_cast<const QLabel *>(&widget);
    if (!label || label->textFormat() != Qt::RichText)
        return {};
    QTextDocument document;
    document.setHtml(label->text());
    return tablesIn(document);
}

} // namespace gcnscope
