#include "views/listing/ListingView.h"

#include "views/code/MarkedScrollBar.h"
#include "views/listing/ListingPainter.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>

namespace gcnscope {

ListingView::ListingView(Appearance &appearance, QWidget *parent)
    : QAbstractScrollArea(parent),
      m_appearance(appearance),
      m_layout(appearance),
      m_scrollBar(new MarkedScrollBar)
{
    setFrameShape(NoFrame);
    setVerticalScrollBar(m_scrollBar);
    viewport()->setMouseTracking(true);
    connect(&appearance, &Appearance::changed, this, [this] {
        m_layout.restyle();
        updateScrollBars();
    });
}

void ListingView::setListing(std::shared_ptr<const Listing> listing, Grammar grammar)
{
    m_layout.setListing(std::move(listing), grammar);
    m_marks = {.searchText = m_marks.searchText};
    m_rangeEnd = -1;
    setAccessibleDescription({});
    findMatches();
    pointAt(-1, std::nullopt);
    updateScrollBars();
    updateMarks();
}

void ListingView::setCompact(bool isCompact)
{
    m_layout.setCompact(isCompact);
    findMatches();
    updateScrollBars();
    updateMarks();
}

void ListingView::setNotes(const Gutter &notes)
{
    if (notes.looksLike(m_layout.notes()))
        return;
    m_layout.setNotes(notes);
    updateScrollBars();
}

void ListingView::setMarkedRows(const QList<int> &related, int picked)
{
    if (picked == m_marks.picked && related == m_marks.related)
        return;
    if (picked != m_marks.picked) {
        m_marks.rangeFirst = m_marks.rangeLast = m_rangeEnd = -1;
        m_operand.reset();
    }
    m_marks.related = related;
    m_marks.picked = picked;
    // Screen readers speak a change of it.
    setAccessibleDescription(picked < 0 ? QString()
                                        : tr("Line %1: %2").arg(picked + 1).arg(m_layout.text(picked)));
    updateMarks();
}

void ListingView::setTints(const LineTints &tints)
{
    m_marks.tints = tints;
    viewport()->update();
}

void ListingView::revealMarkedRows()
{
    if (m_marks.related.isEmpty())
        return;
    const int first = m_marks.picked >= 0 ? m_marks.picked : m_marks.related.constFirst();
    const int last = m_marks.picked >= 0 ? m_marks.picked : m_marks.related.constLast();
    if (isInView(first) && isInView(last))
        return;
    if (last - first < pageRows() - 2) {
        m_scrollBar->setValue((first + last + 1 - pageRows()) / 2);
        return;
    }
    // The rows are spread over more than a page. An inferred one is often a constant far from its use.
    const auto isKnown = [this](int row) { return !listing().lines[row].originInferred; };
    if (std::ranges::any_of(m_marks.related, [&](int row) { return isInView(row) && isKnown(row); }))
        return;
    const auto known = std::ranges::find_if(std::as_const(m_marks.related), isKnown);
    m_scrollBar->setValue((known == m_marks.related.cend() ? first : *known) - pageRows() / 4);
}

void ListingView::scrollToStart()
{
    m_scrollBar->setValue(0);
    horizontalScrollBar()->setValue(0);
}

void ListingView::goToNextPeak()
{
    const QList<int> &peaks = m_layout.profile().peakRows();
    if (!peaks.isEmpty())
        emit rowPicked(peaks[seekAmong(peaks, m_marks.picked, Seek::Next).index], Move::Jump);
}

int ListingView::rowAt(int y) const
{
    if (y < m_layout.rowHeight() && pinnedRow() >= 0)
        return pinnedRow();
    const int row = topRow() + y / m_layout.rowHeight();
    return y >= 0 && row < lineCount() ? row : -1;
}

QRect ListingView::rowRect(int row) const
{
    return {0, (row - topRow()) * m_layout.rowHeight(), viewport()->width(), m_layout.rowHeight()};
}

QRectF ListingView::spanRect(int row, Span span) const
{
    return m_layout.rectOf(row, span).translated(m_layout.gutterWidth() - scrollX(), rowRect(row).top());
}

Found ListingView::search(const QString &text, Seek seek)
{
    if (text != m_marks.searchText) {
        m_marks.searchText = text;
        findMatches();
        updateMarks();
    }
    const Found found = seekAmong(m_marks.matches, cursorRow(), seek);
    if (found.count > 0) {
        const int row = m_marks.matches[found.index];
        emit rowPicked(row, Move::Step);
        scrollToSpan(row, {int(m_layout.text(row).indexOf(text, 0, Qt::CaseInsensitive)), int(text.size())});
    }
    return found;
}

void ListingView::goToLine(int line)
{
    emit rowPicked(line - 1, Move::Jump);
}

void ListingView::copySelection()
{
    QList<int> rows;
    for (int row = std::max(m_marks.rangeFirst, 0); row <= m_marks.rangeLast; ++row)
        rows << row;
    if (rows.isEmpty())
        rows = m_marks.picked >= 0 ? QList{m_marks.picked} : m_marks.related;

    QString text;
    for (const int row : std::as_const(rows))
        text += QString(m_layout.indentOf(row), ' ') + m_layout.text(row) + '\n';
    if (!text.isEmpty())
        QGuiApplication::clipboard()->setText(text);
}

void ListingView::paintEvent(QPaintEvent *)
{
    ListingPainter painter(viewport(), m_layout, m_marks, scrollX());
    const int end = std::min(topRow() + pageRows() + 1, lineCount());
    for (int row = topRow(); row < end; ++row)
        painter.drawRow(row, rowRect(row).top());
    if (m_operand && m_marks.picked >= 0)
        painter.drawOperandCursor(spanRect(m_marks.picked, m_operand->span));
    if (pinnedRow() >= 0)
        painter.drawPinned(pinnedRow());
}

void ListingView::resizeEvent(QResizeEvent *)
{
    updateScrollBars();
}

int ListingView::topRow() const
{
    return m_scrollBar->value();
}

int ListingView::scrollX() const
{
    return horizontalScrollBar()->value();
}

int ListingView::pageRows() const
{
    return std::max(viewport()->height() / m_layout.rowHeight(), 1);
}

int ListingView::pinnedRow() const
{
    if (listing().blocks.size() < 2 || topRow() >= lineCount() || pageRows() < 4)
        return -1;
    const int label = listing().blocks.value(listing().lines[topRow()].block).firstRow;
    return label < topRow() && listing().lines[label].kind == LineKind::Label ? label : -1;
}

int ListingView::cursorRow() const
{
    if (m_rangeEnd >= 0)
        return m_rangeEnd;
    if (m_marks.picked >= 0)
        return m_marks.picked;
    const auto related = std::ranges::find_if(m_marks.related, [this](int row) { return isInView(row); });
    return related == m_marks.related.end() ? topRow() : *related;
}

bool ListingView::isInView(int row) const
{
    return row >= topRow() + (pinnedRow() >= 0 ? 1 : 0) && row < topRow() + pageRows();
}

void ListingView::findMatches()
{
    m_marks.matches.clear();
    for (int row = 0; row < lineCount() && !m_marks.searchText.isEmpty(); ++row) {
        if (m_layout.text(row).contains(m_marks.searchText, Qt::CaseInsensitive))
            m_marks.matches << row;
    }
}

void ListingView::scrollToRow(int row)
{
    if (row >= topRow() + pageRows())
        m_scrollBar->setValue(row - pageRows() + 1);
    else if (!isInView(row))
        m_scrollBar->setValue(row - 1);
}

void ListingView::scrollToSpan(int row, Span span)
{
    const QRectF rect = spanRect(row, span);
    if (rect.isEmpty() || (rect.left() >= m_layout.gutterWidth() && rect.right() <= viewport()->width()))
        return;
    QScrollBar *bar = horizontalScrollBar();
    bar->setValue(int(m_layout.rectOf(row, span).center().x()) - bar->pageStep() / 2);
}

void ListingView::updateScrollBars()
{
    m_scrollBar->setRange(0, std::max(lineCount() - pageRows(), 0));
    m_scrollBar->setPageStep(pageRows());

    QScrollBar *bar = horizontalScrollBar();
    const int room = std::max(viewport()->width() - m_layout.gutterWidth(), 1);
    bar->setRange(0, lineCount() > 0 ? std::max(m_layout.textWidth() - room, 0) : 0);
    bar->setPageStep(room);
    bar->setSingleStep(qRound(2 * m_layout.characterWidth()));
    viewport()->update();
}

void ListingView::updateMarks()
{
    m_scrollBar->setMarks(lineCount(), {{m_marks.matches, &Colors::text},
                                        {m_marks.uses.reads, &Colors::sgpr},
                                        {m_marks.uses.writes, &Colors::sgpr},
                                        {m_layout.profile().peakRows(), &Colors::peak},
                                        {m_marks.related, &Colors::accent}});
    viewport()->update();
}

} // namespace gcnscope
