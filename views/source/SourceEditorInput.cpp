#include "views/pane/Wording.h"
#include "views/source/SourceEditor.h"

#include <QScopedValueRollback>
#include <QTextBlock>
#include <QToolTip>

namespace gcnscope {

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
    if (isReadOnly()) {
        // A key may select all, or go to the end.
        loadRest();
        return QPlainTextEdit::keyPressEvent(event);
    }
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

} // namespace gcnscope
