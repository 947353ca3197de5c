#include "views/diff/DiffView.h"

#include "views/code/MarkedScrollBar.h"
#include "views/diff/DiffPainter.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>

namespace gcnscope {

DiffView::DiffView(Appearance &appearance, QWidget *parent)
    : QAbstractScrollArea(parent),
      m_appearance(appearance),
      m_layout(appearance),
      m_scrollBar(new MarkedScrollBar)
{
    setFrameShape(NoFrame);
    setVerticalScrollBar(m_scrollBar);
    // Bars that came and went would shift the text with every pass.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&appearance, &Appearance::changed, this, [this] {
        m_layout.restyle();
        updateScrollBars();
    });
}

void DiffView::setDiff(PassDiff diff)
{
    m_layout.setDiff(std::move(diff));
    m_marks.sides = {};
    m_cursorRow = -1;
    findMatches();
    updateScrollBars();
    updateMarks();
}

void DiffView::setCompact(bool isCompact)
{
    m_layout.setCompact(isCompact);
    findMatches();
    updateScrollBars();
    updateMarks();
}

void DiffView::setMarkedLines(const std::array<DiffMarks::Lines, 2> &sides)
{
    m_marks.sides = sides;
    // Screen readers speak a change of it.
    QStringList spoken;
    for (const DiffSide side : {DiffSide::Before, DiffSide::After}) {
        if (const int line = m_marks.of(side).picked.value(0, -1); line >= 0)
            spoken << (side == DiffSide::Before ? tr("Before, line %1: %2") : tr("After, line %1: %2"))
                          .arg(line + 1)
                          .arg(m_layout.code(side).text(line));
    }
    setAccessibleDescription(spoken.join('\n'));
    const QList<int> picked = rowsWith(&DiffMarks::Lines::picked);
    if (!picked.contains(m_cursorRow))
        m_cursorRow = picked.value(0, -1);
    updateMarks();
}

bool DiffView::revealMarkedLines()
{
    const QList<int> picked = rowsWith(&DiffMarks::Lines::picked);
    const QList<int> rows = picked.isEmpty() ? rowsWith(&DiffMarks::Lines::related) : picked;
    reveal(rows);
    return !rows.isEmpty();
}

void DiffView::revealChange()
{
    reveal(m_layout.changeStarts());
}

void DiffView::goToChange(Seek seek)
{
    const QList<int> &starts = m_layout.changeStarts();
    if (starts.isEmpty())
        return;
    const int row = starts[seekAmong(starts, m_cursorRow >= 0 ? m_cursorRow : topRow() - 1, seek).index];
    reveal({row});
    pick(row, m_cursorSide, Move::Step);
}

QRect DiffView::lineRect(int line, DiffSide side) const
{
    const int y = (m_layout.rowOf(line, side) - topRow()) * m_layout.rowHeight();
    return DiffLayout::partOf({0, y, viewport()->width(), m_layout.rowHeight()}, side);
}

Found DiffView::search(const QString &text, Seek seek)
{
    if (std::exchange(m_marks.searchText, text) != text) {
        findMatches();
        updateMarks();
    }
    const Found found = seekAmong(m_matches, m_cursorRow >= 0 ? m_cursorRow : topRow(), seek);
    if (found.count > 0) {
        const int row = m_matches[found.index];
        const int after = m_layout.lineAt(row, DiffSide::After);
        const bool isAfter =
            after >= 0 && m_layout.code(DiffSide::After).text(after).contains(text, Qt::CaseInsensitive);
        reveal({row});
        pick(row, isAfter ? DiffSide::After : DiffSide::Before, Move::Step);
    }
    return found;
}

void DiffView::goToLine(int line)
{
    pick(m_layout.rowOf(line - 1, DiffSide::After), DiffSide::After, Move::Jump);
}

/// A line that differs is copied as in a unified diff.
void DiffView::copySelection()
{
    if (m_cursorRow < 0)
        return;
    const DiffRow &row = diff().rows()[m_cursorRow];
    const bool isSame = row.kind == DiffRow::Kind::Same;
    QString text;
    if (row.before >= 0 && !isSame)
        text += "- " + m_layout.code(DiffSide::Before).text(row.before) + '\n';
    if (row.after >= 0)
        text += (isSame ? "" : "+ ") + m_layout.code(DiffSide::After).text(row.after) + '\n';
    QGuiApplication::clipboard()->setText(text);
}

void DiffView::paintEvent(QPaintEvent *)
{
    DiffPainter painter(viewport(), m_layout, m_marks, topRow(), horizontalScrollBar()->value());
    const int end = std::min(topRow() + pageRows() + 1, m_layout.rowCount());
    for (int row = topRow(); row < end; ++row) {
        painter.drawRow(row);
        if (diff().rows()[row].isMove())
            painter.drawMove(row);
    }
}

void DiffView::resizeEvent(QResizeEvent *)
{
    updateScrollBars();
}

int DiffView::topRow() const
{
    return m_scrollBar->value();
}

int DiffView::pageRows() const
{
    return std::max(viewport()->height() / m_layout.rowHeight(), 1);
}

QList<int> DiffView::rowsWith(QList<int> DiffMarks::Lines::*lines) const
{
    QList<int> rows;
    for (const DiffSide side : bothSides) {
        for (const int line : m_marks.of(side).*lines)
            rows << m_layout.rowOf(line, side);
    }
    std::ranges::sort(rows);
    return rows;
}

void DiffView::reveal(const QList<int> &rows)
{
    if (rows.isEmpty() || std::ranges::any_of(rows, [this](int row) { return isInView(row); }))
        return;
    const bool allFit = rows.constLast() - rows.constFirst() < pageRows() - 2;
    m_scrollBar->setValue(allFit ? (rows.constFirst() + rows.constLast() + 1 - pageRows()) / 2
                                 : rows.constFirst() - pageRows() / 4);
}

void DiffView::findMatches()
{
    m_matches.clear();
    for (int row = 0; row < m_layout.rowCount() && !m_marks.searchText.isEmpty(); ++row) {
        const auto matches = [&](DiffSide side) {
            const int line = m_layout.lineAt(row, side);
            return line >= 0
                   && m_layout.code(side).text(line).contains(m_marks.searchText, Qt::CaseInsensitive);
        };
        if (std::ranges::any_of(bothSides, matches))
            m_matches << row;
    }
}

void DiffView::updateScrollBars()
{
    m_scrollBar->setRange(0, std::max(m_layout.rowCount() - pageRows(), 0));
    m_scrollBar->setPageStep(pageRows());

    QScrollBar *bar = horizontalScrollBar();
    const int sideWidth = DiffLayout::partOf(viewport()->rect(), DiffSide::Before).width();
    const int room = std::max(sideWidth - m_layout.gutterWidth(), 1);
    bar->setRange(0, std::max(m_layout.textWidth() - room, 0));
    bar->setPageStep(room);
    bar->setSingleStep(qRound(2 * m_layout.code(DiffSide::After).characterWidth()));
    viewport()->update();
}

void DiffView::updateMarks()
{
    using enum DiffRow::Kind;
    QList<MarkedScrollBar::Marks> marks;
    if (!diff().isTranslation()) {
        marks = {{m_layout.rowsOf({MovedAway, MovedHere}), &Colors::peak},
                 {m_layout.rowsOf({Changed, Added}), &Colors::sgpr},
                 {m_layout.rowsOf({Removed}), &Colors::error}};
    }
    marks.append({m_matches, &Colors::text});
    marks.append({rowsWith(&DiffMarks::Lines::related), &Colors::accent});
    m_scrollBar->setMarks(m_layout.rowCount(), marks);
    viewport()->update();
}

} // namespace gcnscope
