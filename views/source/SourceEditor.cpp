#include "views/source/SourceEditor.h"

#include "views/code/MarkedScrollBar.h"
#include "views/source/ReadOnlyText.h"
#include "views/source/SourceHighlighter.h"
#include "views/source/TextPlaces.h"

#include <QScopedValueRollback>
#include <QTextBlock>

namespace gcnscope {

SourceEditor::SourceEditor(Appearance &appearance, QWidget *parent)
    : QPlainTextEdit(parent),
      m_appearance(appearance),
      m_highlighter(new SourceHighlighter(document())),
      m_gutter(new QWidget(this)),
      m_scrollBar(new MarkedScrollBar)
{
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setVerticalScrollBar(m_scrollBar);
    m_gutter->installEventFilter(this);
    restyle();

    connect(&appearance, &Appearance::changed, this, [this] {
        for (const size_t key : m_documents.keys()) {
            if (m_documents.object(key) != document())
                m_documents.remove(key);
        }
        restyle();
    });
    // It also runs out after a long text has given way to a short one, or was loaded in a hurry.
    m_sliceTimer.setSingleShot(true);
    m_sliceTimer.callOnTimeout(this, [this] {
        loadSlice();
        if (!isLoading())
            emit loaded();
    });
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceEditor::layOutGutter);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceEditor::updateMarks);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &SourceEditor::highlightVisible,
            Qt::QueuedConnection);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        // Colouring counts as a change too, but leaves nothing to undo.
        if (!m_isQuiet && (document()->isUndoAvailable() || document()->isRedoAvailable()))
            emit edited();
    });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (!m_isQuiet && !(m_isPicked && cursorLine() == markedLine()))
            emit linePicked(cursorLine(), Move::Step);
    });
}

SourceEditor::~SourceEditor()
{
    // The base class outlives the kept documents, and must not be left with one.
    const QScopedValueRollback quiet(m_isQuiet, true);
    disconnect(this, nullptr, this, nullptr);
    if (!m_documents.isEmpty())
        setDocument(nullptr);
}

void SourceEditor::load(const QString &text, Grammar grammar)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    m_grammar = grammar;
    m_matchRows.clear();
    if (isReadOnly())
        return turnToDocumentOf(text);
    clear();
    restyle();
    setPlainText(text);
    highlightVisible();
}

bool SourceEditor::isLoading() const
{
    return m_readOnlyText && !m_readOnlyText->rest().isEmpty();
}

/// Links lead back and forth between included files, so their documents are kept.
void SourceEditor::turnToDocumentOf(const QString &text)
{
    const size_t key = qHashMulti(0, text, int(m_grammar));
    ReadOnlyText *kept = m_documents.object(key);
    const bool isKept = kept && !kept->wasReloaded;
    m_readOnlyText = isKept ? kept : new ReadOnlyText(text, font());
    m_highlighter = m_readOnlyText->highlighter();
    setDocument(m_readOnlyText);
    if (!isKept) {
        m_documents.insert(key, m_readOnlyText);
        restyle();
    }
    m_awaitedLine = m_awaitedCursorLine = 0;
    loadSlice();
    moveCursor(QTextCursor::Start);
    layOutGutter();
    updateMarks();
}

void SourceEditor::loadSlice()
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    m_readOnlyText->loadSlice();
    highlightVisible();
    const int cursorLine = m_awaitedCursorLine;
    revealLine(m_awaitedLine);
    placeCursor(cursorLine);
    if (isLoading())
        m_sliceTimer.start();
}

void SourceEditor::loadRest()
{
    while (isLoading())
        loadSlice();
}

void SourceEditor::reload(const QString &text)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    loadRest();
    if (m_readOnlyText)
        m_readOnlyText->wasReloaded = true;
    const QPoint scroll(horizontalScrollBar()->value(), m_scrollBar->value());
    const QPoint anchor = placeOf(*document(), textCursor().anchor());
    const QPoint position = placeOf(*document(), textCursor().position());
    replaceDifference(*document(), this->text(), text);

    QTextCursor cursor(document());
    cursor.setPosition(positionOf(*document(), anchor));
    cursor.setPosition(positionOf(*document(), position), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    m_scrollBar->setValue(scroll.y());
    horizontalScrollBar()->setValue(scroll.x());
    highlightVisible();
}

QString SourceEditor::text() const
{
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .append(m_readOnlyText ? m_readOnlyText->rest() : QStringView());
}

void SourceEditor::setMarkedLines(const QList<int> &lines, bool isPicked)
{
    if (lines == m_markedLines && isPicked == m_isPicked)
        return;
    m_markedLines = lines;
    m_isPicked = isPicked;
    updateMarks();
}

void SourceEditor::revealLine(int line)
{
    // A line that is laid out can be taller than the font's spacing.
    const int lineHeight = std::max(lineRect(m_scrollBar->value() + 1).height(), fontMetrics().lineSpacing());
    const int page = (viewport()->height() - qRound(document()->documentMargin())) / lineHeight;
    m_awaitedLine = isLoading() && line + page > blockCount() ? line : 0;
    m_awaitedCursorLine = 0;
    if (line < 1 || line > blockCount())
        return;
    if (line <= m_scrollBar->value() || line > m_scrollBar->value() + page)
        m_scrollBar->setValue(line - 1 - page / 3);
}

void SourceEditor::placeCursor(int line)
{
    m_awaitedCursorLine = isLoading() && line > blockCount() ? line : 0;
    if (line < 1 || line > blockCount() || line == cursorLine())
        return;
    const QScopedValueRollback quiet(m_isQuiet, true);
    setTextCursor(QTextCursor(document()->findBlockByNumber(line - 1)));
}

QRect SourceEditor::lineRect(int line) const
{
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    const QRect rect = blockBoundingGeometry(block).translated(contentOffset()).toRect();
    // The last block's own rectangle includes the document's margin.
    return {0, rect.top(), viewport()->width(), qRound(block.layout()->boundingRect().height())};
}

void SourceEditor::setProblems(const QMap<int, Diagnostic> &problems)
{
    if (std::exchange(m_problems, problems) != problems)
        updateMarks();
}

void SourceEditor::setNotes(const Gutter &notes)
{
    if (std::exchange(m_notes, notes).looksLike(notes))
        return;
    layOutGutter();
    viewport()->update();
    m_gutter->update();
}

void SourceEditor::setTints(const LineTints &tints)
{
    if (std::exchange(m_tints, tints).isEmpty() && tints.isEmpty())
        return;
    viewport()->update();
}

Found SourceEditor::search(const QString &text, Seek seek)
{
    if (!text.isEmpty())
        loadRest();
    m_searchText = text;
    m_matchRows.clear();
    QList<int> positions;
    const QString all = document()->toRawText();
    for (qsizetype at = 0; !text.isEmpty() && (at = all.indexOf(text, at, Qt::CaseInsensitive)) >= 0;
         at += text.size()) {
        positions << int(at);
        m_matchRows << document()->findBlock(int(at)).blockNumber();
    }
    updateMarks();

    QTextCursor cursor = textCursor();
    const Found found = seekAmong(positions, cursor.selectionStart(), seek);
    if (found.count > 0) {
        revealLine(m_matchRows[found.index] + 1);
        cursor.setPosition(positions[found.index]);
        cursor.setPosition(positions[found.index] + int(text.size()), QTextCursor::KeepAnchor);
        setTextCursor(cursor);
    }
    return found;
}

int SourceEditor::lineCount() const
{
    return blockCount() + (m_readOnlyText ? int(m_readOnlyText->rest().count(u'\n')) : 0);
}

void SourceEditor::goToLine(int line)
{
    emit linePicked(line, Move::Jump);
}

void SourceEditor::resizeEvent(QResizeEvent *event)
{
    // A message that appears below the editor must not hide the line being typed.
    const int cursorY = cursorRect().center().y();
    const bool wasCursorInView = cursorY >= 0 && cursorY < event->oldSize().height();
    QPlainTextEdit::resizeEvent(event);
    if (hasFocus() && wasCursorInView && cursorRect().bottom() >= viewport()->height())
        ensureCursorVisible();
    layOutGutter();
    highlightVisible();
}

void SourceEditor::restyle()
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    setFont(m_appearance.codeFont());
    setTabStopDistance(tabWidth * QFontMetricsF(font()).horizontalAdvance(' '));
    m_appearance.configure(*m_highlighter, m_grammar);
    m_highlighter->rehighlight();
    layOutGutter();
}

void SourceEditor::highlightVisible()
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    const int first = firstVisibleBlock().blockNumber();
    m_highlighter->setVisibleBlocks(first, first + viewport()->height() / fontMetrics().lineSpacing() + 1);
}

void SourceEditor::layOutGutter()
{
    const qsizetype digits = std::max<qsizetype>(QString::number(blockCount()).size(), 2);
    const int width = fontMetrics().horizontalAdvance(QString(digits + 2, '0')) + m_notes.width(font());
    if (width != viewportMargins().left())
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, viewport()->height());
}

void SourceEditor::updateMarks()
{
    QList<int> markedRows;
    for (const int line : std::as_const(m_markedLines))
        markedRows << line - 1;
    QList<int> warningRows;
    QList<int> errorRows;
    for (const auto &[line, problem] : std::as_const(m_problems).asKeyValueRange())
        (problem.severity == Severity::Error ? errorRows : warningRows) << line - 1;
    m_scrollBar->setMarks(blockCount(), {{m_matchRows, &Colors::text},
                                         {markedRows, &Colors::accent},
                                         {warningRows, &Colors::peak},
                                         {errorRows, &Colors::error}});
    viewport()->update();
    m_gutter->update();
}

} // namespace gcnscope
