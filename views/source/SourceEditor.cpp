#include "views/source/SourceEditor.h"

#include "views/code/MarkedScrollBar.h"
#include "views/pane/Wording.h"
#include "views/source/SourceHighlighter.h"
#include "views/source/TextPlaces.h"

#include <QScopedValueRollback>
#include <QTextBlock>
#include <QToolTip>

namespace gcnscope {
namespace {

constexpr int tabWidth = 4;

} // namespace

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
    if (isReadOnly() && turnToDocumentOf(text)) {
        layOutGutter();
        return updateMarks();
    }
    clear();
    restyle();
    setPlainText(text);
    highlightVisible();
}

/// Links lead back and forth between included files, and a long one takes many frames to load.
bool SourceEditor::turnToDocumentOf(const QString &text)
{
    const size_t key = qHashMulti(0, text, int(m_grammar));
    QTextDocument *next = m_documents.object(key);
    const bool isLoaded = next;
    if (!isLoaded) {
        next = new QTextDocument;
        next->setDocumentLayout(new QPlainTextDocumentLayout(next));
        next->setDefaultFont(font());
        new SourceHighlighter(next);
    }
    m_highlighter = next->findChild<SourceHighlighter *>();
    setDocument(next);
    if (!isLoaded)
        m_documents.insert(key, next);
    // A reload may have changed it since.
    return isLoaded && this->text() == text;
}

void SourceEditor::reload(const QString &text)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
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
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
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
    if (line < 1 || line > blockCount())
        return;
    // A line that is laid out can be taller than the font's spacing.
    const int lineHeight = std::max(lineRect(m_scrollBar->value() + 1).height(), fontMetrics().lineSpacing());
    const int page = (viewport()->height() - qRound(document()->documentMargin())) / lineHeight;
    if (line <= m_scrollBar->value() || line > m_scrollBar->value() + page)
        m_scrollBar->setValue(line - 1 - page / 3);
}

void SourceEditor::placeCursor(int line)
{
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

void SourceEditor::goToLine(int line)
{
    emit linePicked(line, Move::Jump);
}

bool SourceEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    if (watched == m_gutter && event->type() == QEvent::MouseButtonPress) {
        const auto *press = static_cast<QMouseEvent *>(event);
        if (press->button() == Qt::LeftButton)
            goToLine(cursorForPosition({0, press->pos().y()}).blockNumber() + 1);
    }
    if (watched == m_gutter && event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const int line = cursorForPosition({0, help->y()}).blockNumber() + 1;
        QToolTip::showText(help->globalPos(), m_notes.toolTipAt(line), m_gutter, lineRect(line));
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

bool SourceEditor::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QTextBlock block = cursorForPosition(help->pos()).block();
    const int line = block.blockNumber() + 1;
    const bool isOnNote = !m_problems.contains(line) && roomAfter(block).contains(help->pos());
    QToolTip::showText(help->globalPos(),
                       isOnNote ? m_notes.toolTipAt(line) : Wording::toolTip(m_problems.value(line).message),
                       viewport(), lineRect(line));
    return true;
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

void SourceEditor::mousePressEvent(QMouseEvent *event)
{
    m_passesTabOn = false;
    if (event->button() != Qt::LeftButton)
        return QPlainTextEdit::mousePressEvent(event);
    {
        const QScopedValueRollback quiet(m_isQuiet, true);
        QPlainTextEdit::mousePressEvent(event);
    }
    emit linePicked(cursorLine(), Move::Jump);
}

void SourceEditor::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers() & Qt::ControlModifier)
        m_appearance.zoomByWheel(event->angleDelta().y());
    else
        QPlainTextEdit::wheelEvent(event);
}

void SourceEditor::keyPressEvent(QKeyEvent *event)
{
    m_passesTabOn = event->key() == Qt::Key_Escape;
    if (isReadOnly())
        return QPlainTextEdit::keyPressEvent(event);
    QTextCursor cursor = textCursor();
    // Shift+Enter would insert a line separator that compilers do not know.
    if (event->matches(QKeySequence::InsertParagraphSeparator)
        || event->matches(QKeySequence::InsertLineSeparator)) {
        const QString before = cursor.block().text().left(cursor.positionInBlock());
        const auto indent = std::ranges::find_if_not(before, [](QChar c) { return c.isSpace(); });
        cursor.insertText('\n' + before.left(indent - before.begin()));
        setTextCursor(cursor);
    } else if (event->key() == Qt::Key_Tab && !cursor.hasSelection()) {
        insertPlainText(QString(tabWidth - cursor.positionInBlock() % tabWidth, ' '));
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void SourceEditor::focusInEvent(QFocusEvent *event)
{
    m_passesTabOn = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QPlainTextEdit::focusInEvent(event);
}

bool SourceEditor::focusNextPrevChild(bool isNext)
{
    // QPlainTextEdit's own would keep both keys.
    return (!isNext || m_passesTabOn || isReadOnly())
           && QWidget::focusNextPrevChild(isNext); // NOLINT(*-parent-virtual-call)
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
