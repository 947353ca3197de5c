// What SourceEditor draws beside and behind its text.

#include "views/source/SourceEditor.h"
#include "views/theme/Colors.h"

#include <QGuiApplication>
#include <QPainter>
#include <QTextBlock>

namespace gcnscope {
namespace {

QColor colorOf(Severity severity)
{
    return severity == Severity::Error ? colors().error : colors().peak;
}

} // namespace

void SourceEditor::paintEvent(QPaintEvent *event)
{
    {
        QPainter painter(viewport());
        for (const QTextBlock &block : visibleBlocks()) {
            const int line = block.blockNumber() + 1;
            if (m_markedLines.contains(line))
                painter.fillRect(lineRect(line), markColor());
            else if (m_tints.contains(line))
                m_tints[line].drawWash(painter, lineRect(line));
            if (m_problems.contains(line))
                paintProblem(painter, block, m_problems[line]);
            else if (!m_tints.contains(line))
                m_notes.drawTrailer(painter, font(), line, roomAfter(block));
            if (!m_searchText.isEmpty())
                paintMatches(painter, block);
        }
    }
    QPlainTextEdit::paintEvent(event);

    QPainter painter(viewport());
    for (const QTextBlock &block : visibleBlocks()) {
        // A label must not hide what is being typed, or an error's message.
        const int line = block.blockNumber() + 1;
        const bool isTyping = hasFocus() && line == cursorLine() && cursorRect().right() > width() * 2 / 3;
        if (m_tints.contains(line) && !m_problems.contains(line) && !isTyping)
            m_tints[line].drawLabel(painter, font(), lineRect(line), roomAfter(block).left());
    }
}

QList<QTextBlock> SourceEditor::visibleBlocks() const
{
    QList<QTextBlock> blocks;
    qreal y = contentOffset().y();
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && y < viewport()->height();
         block = block.next()) {
        blocks << block;
        y += blockBoundingRect(block).height();
    }
    return blocks;
}

QColor SourceEditor::markColor() const
{
    // Selected text has the picked line's colour, and must stand out from it.
    return m_isPicked && !textCursor().hasSelection() ? colors().picked : colors().related;
}

void SourceEditor::paintGutter()
{
    QPainter painter(m_gutter);
    const Colors &c = colors();
    painter.setFont(font());
    painter.fillRect(m_gutter->rect(), c.pane);
    for (const QTextBlock &block : visibleBlocks()) {
        const int line = block.blockNumber() + 1;
        QRect rect = lineRect(line);
        rect.setWidth(m_gutter->width());
        const QRect edge(0, rect.top(), 3, rect.height());
        const bool isMarked = m_markedLines.contains(line);
        painter.setPen(isMarked ? c.text : c.faintText);
        if (isMarked) {
            painter.fillRect(rect, markColor());
            painter.fillRect(edge, c.accent);
        }
        if (m_problems.contains(line)) {
            const QColor color = colorOf(m_problems[line].severity);
            painter.fillRect(rect, translucent(color, 0.14F));
            painter.fillRect(edge, color);
            painter.setPen(color);
        }
        const int numbersRight = rect.width() - fontMetrics().horizontalAdvance('0') - m_notes.width(font());
        painter.drawText(QRect(0, rect.top(), numbersRight, rect.height()), Qt::AlignRight,
                         QString::number(line));
        m_notes.drawColumns(painter, font(), line, rect.adjusted(numbersRight, 0, 0, 0));
    }
}

void SourceEditor::paintMatches(QPainter &painter, const QTextBlock &block)
{
    const QString text = block.text();
    const QTextLine line = block.layout()->lineAt(0);
    const QRect rect = lineRect(block.blockNumber() + 1);
    for (qsizetype at = 0; (at = text.indexOf(m_searchText, at, Qt::CaseInsensitive)) >= 0;
         at += m_searchText.size()) {
        const qreal left = line.cursorToX(int(at));
        const qreal right = line.cursorToX(int(at + m_searchText.size()));
        painter.fillRect(QRectF(left + contentOffset().x(), rect.top(), right - left, rect.height()),
                         colors().match);
    }
}

void SourceEditor::paintProblem(QPainter &painter, const QTextBlock &block, const Diagnostic &problem)
{
    const QColor color = colorOf(problem.severity);
    QRect rect = lineRect(block.blockNumber() + 1);
    painter.fillRect(rect, translucent(color, 0.14F));

    const int characterWidth = fontMetrics().horizontalAdvance('0');
    if (problem.location.column > 0) {
        // Compilers count columns in bytes.
        const qsizetype column =
            QString::fromUtf8(block.text().toUtf8().left(problem.location.column - 1)).size();
        const int x = qRound(block.layout()->lineAt(0).cursorToX(int(column)) + contentOffset().x());
        painter.fillRect(x, rect.bottom() - 1, characterWidth, 2, color);
    }

    rect.setLeft(roomAfter(block).left() + 3 * characterWidth);
    painter.setFont(QGuiApplication::font());
    painter.setPen(color);
    painter.drawText(
        rect, Qt::AlignVCenter | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(problem.message.simplified(), Qt::ElideRight, rect.width()));
}

QRect SourceEditor::roomAfter(const QTextBlock &block) const
{
    QRect rect = lineRect(block.blockNumber() + 1);
    rect.setLeft(qRound(block.layout()->lineAt(0).cursorToX(block.length() - 1) + contentOffset().x()));
    return rect;
}

} // namespace gcnscope
