#include "views/compare/SideBySideModel.h"

#include "core/analysis/FamilyTitle.h"
#include "views/pane/ValueRole.h"
#include "views/pane/Wording.h"
#include "views/theme/Colors.h"

#include <QGuiApplication>
#include <QPainter>

namespace gcnscope {

using comparison::CodeDiff;

namespace {

constexpr qsizetype maxToolTipLength = 600;

QColor tintOf(CodeDiff::Kind kind, bool isBaseline)
{
    if (kind == CodeDiff::Kind::Unmatched)
        return isBaseline ? colors().error : colors().sgpr;
    return kind == CodeDiff::Kind::Moved ? colors().mutedText : colors().peak;
}

} // namespace

SideBySideModel::SideBySideModel(const Appearance &appearance, QObject *parent) : QAbstractTableModel(parent)
{
    for (std::unique_ptr<ListingLayout> &code : m_code)
        code = std::make_unique<ListingLayout>(appearance);
}

void SideBySideModel::setDiff(CodeDiff diff)
{
    beginResetModel();
    m_diff = std::move(diff);
    const Stage stage = m_diff.stage();
    for (int side = 0; side < CodeDiff::maxSides; ++side)
        m_code[side]->setListing(m_diff.sides().value(side).listing(stage), stage == Stage::Ir ? Grammar::Ir
                                                                            : stage == Stage::Isa
                                                                                ? Grammar::Isa
                                                                                : Grammar::Mir);
    endResetModel();
}

void SideBySideModel::setMarks(const Marks &marks)
{
    if (std::exchange(m_marks, marks).side != marks.side && columnCount() > 0)
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

void SideBySideModel::restyle()
{
    for (const std::unique_ptr<ListingLayout> &code : m_code)
        code->restyle();
}

int SideBySideModel::gutterWidth(int side) const
{
    return code(side).numbersRight() + qRound(2 * code(side).characterWidth());
}

QString SideBySideModel::textAt(int row, int side) const
{
    const int line = m_diff.rows()[row].cells[side].line;
    return line < 0 ? QString() : code(side).text(line);
}

int SideBySideModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_diff.rows().size());
}

int SideBySideModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_diff.sides().size());
}

QVariant SideBySideModel::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return textAt(index.row(), index.column());
    if (index.isValid() && role == valueRole) {
        const CodeDiff::Row &row = m_diff.rows()[index.row()];
        const int line = row.cells[index.column()].line;
        return line < 0 ? QString() : code(index.column()).listing().text(line);
    }
    if (index.isValid() && role == Qt::ToolTipRole)
        return Wording::toolTip(toolTipAt(index.row(), index.column()));
    return {};
}

QVariant SideBySideModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const comparison::Side &side = m_diff.sides()[section];
    if (role == Qt::DisplayRole) {
        const Unit *unit = side.result.unit.get();
        if (!unit || !side.title.startsWith(unit->target.processor.name))
            return side.title;
        const Processor &processor = unit->target.processor;
        return (QStringList{side.title, familyTitle(processor.family)} + processor.products.mid(0, 1))
            .join(" · ");
    }

    if (role == Qt::FontRole && section == m_marks.side) {
        QFont font = QGuiApplication::font();
        font.setWeight(QFont::DemiBold);
        return font;
    }
    return {};
}

QString SideBySideModel::toolTipAt(int row, int side) const
{
    const CodeDiff::Cell &cell = m_diff.rows()[row].cells[side];
    if (cell.line < 0)
        return {};
    const comparison::Side &own = m_diff.sides()[side];
    const bool isBaseline = side == m_diff.baseline();
    const QString &baseline = m_diff.sides()[m_diff.baseline()].title;
    const std::array verdicts{
        isBaseline ? QString() : tr("The same as in %1, apart from registers and spelling.").arg(baseline),
        isBaseline ? tr("Another variant has it in another place.")
                   : tr("%1 has it in another place.").arg(baseline),
        isBaseline ? tr("Another variant has other operands.") : tr("%1 has other operands.").arg(baseline),
        isBaseline ? tr("Another variant has another instruction here.")
                   : tr("%1 has another instruction here.").arg(baseline),
        isBaseline ? tr("Another variant has nothing for it.") : tr("%1 has nothing for it.").arg(baseline)};
    QStringList lines{textAt(row, side).left(maxToolTipLength), verdicts[size_t(cell.kind)],
                      Wording::origin(*own.result.unit, *own.kernel(), m_diff.stage(), cell.line)};
    lines.removeAll(QString());
    return lines.join('\n');
}

QSize SideBySideDelegate::sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const
{
    return {0, m_model.code(0).rowHeight()};
}

void SideBySideDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                               const QModelIndex &index) const
{
    const int side = index.column();
    const CodeDiff &diff = m_model.diff();
    const CodeDiff::Row &row = diff.rows()[index.row()];
    const CodeDiff::Cell &cell = row.cells[side];
    const QRect &rect = option.rect;
    if (side > 0)
        painter->fillRect(rect.left(), rect.top(), 1, rect.height(), colors().border);
    if (cell.line < 0)
        return painter->fillRect(rect, translucent(colors().text, 0.025F));

    const bool isPicked = side == m_model.marks().side && cell.line == m_model.marks().pickedLine;
    const QColor tint = tintOf(cell.kind, side == diff.baseline());
    if (cell.kind > CodeDiff::Kind::Moved
        && !std::ranges::binary_search(m_model.marks().relatedRows, index.row()))
        painter->fillRect(rect, translucent(tint, cell.kind == CodeDiff::Kind::Unmatched ? 0.13F : 0.07F));

    const ListingLayout &code = m_model.code(side);
    const QRect number(rect.left(), rect.top(), code.numbersRight(), rect.height());
    const QRect text = rect.adjusted(m_model.gutterWidth(side), 0, -2, 0);
    const QRect sign(number.topRight() + QPoint(2, 0), text.bottomLeft());
    painter->save();

    painter->setFont(code.font());
    painter->setPen(isPicked ? colors().accent : colors().faintText);
    painter->drawText(number, Qt::AlignRight | Qt::AlignVCenter, QString::number(cell.line + 1));
    painter->setPen(tint);
    painter->drawText(sign, Qt::AlignCenter, diff.signOf(row, side));
    painter->setClipRect(text, Qt::IntersectClip);
    // The sign stands where a listing has its indentation.
    painter->translate(text.left() - std::min(code.indentOf(cell.line), 2) * code.characterWidth()
                           - m_model.marks().scrollX,
                       rect.top());
    drawText(*painter, index.row(), side, tint);
    painter->restore();
}

void SideBySideDelegate::drawText(QPainter &painter, int row, int side, const QColor &tint) const
{
    const ListingLayout &code = m_model.code(side);
    const int line = m_model.diff().rows()[row].cells[side].line;
    const auto mark = [&](Span span) {
        painter.drawRoundedRect(code.rectOf(line, span).adjusted(-1, 1, 1, -1), 2, 2);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(tint, 0.22F));
    for (const Span span : m_model.diff().marks(row, side))
        mark(span);

    const QString text = code.text(line);
    const QString &wanted = m_model.marks().searchText;
    painter.setBrush(colors().match);
    for (qsizetype at = 0; !wanted.isEmpty() && (at = text.indexOf(wanted, at, Qt::CaseInsensitive)) >= 0;
         at += wanted.size())
        mark({int(at), int(wanted.size())});
    painter.setPen(colors().text);
    code.shaped(line).draw(painter);
}

} // namespace gcnscope
