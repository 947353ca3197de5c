#include "views/source/ReadOnlyText.h"

#include "views/source/SourceHighlighter.h"

#include <QPlainTextDocumentLayout>

namespace gcnscope {
namespace {

constexpr qsizetype sliceLength = 50'000;

} // namespace

ReadOnlyText::ReadOnlyText(const QString &text, const QFont &font) : m_text(text)
{
    setDocumentLayout(new QPlainTextDocumentLayout(this));
    setDefaultFont(font);
    setUndoRedoEnabled(false);
    m_highlighter = new SourceHighlighter(this);
}

void ReadOnlyText::loadSlice()
{
    if (rest().isEmpty())
        return;
    const qsizetype lineEnd = rest().indexOf(u'\n', sliceLength);
    const QString slice = (lineEnd < 0 ? rest() : rest().first(lineEnd)).toString();
    m_loaded += slice.size();
    QTextCursor end(this);
    end.movePosition(QTextCursor::End);
    end.insertText(slice);
}

} // namespace gcnscope
