#include "views/source/SourceHighlighter.h"

#include <QTextBlock>
#include <QTextDocument>

namespace gcnscope {
namespace {

constexpr int eagerBlocks = 400;
// Enough to find the start of most comments that reach into view.
constexpr int blocksOfContext = 100;

} // namespace

SourceHighlighter::SourceHighlighter(QTextDocument *document) : SyntaxHighlighter(document) {}

void SourceHighlighter::setVisibleBlocks(int first, int last)
{
    m_first = std::max(first - blocksOfContext, eagerBlocks);
    m_last = last;
    // The base class keeps its state in the user data, so a block without any is yet to be coloured.
    for (QTextBlock block = document()->findBlockByNumber(m_first);
         block.isValid() && block.blockNumber() <= m_last; block = block.next()) {
        if (!block.userData())
            rehighlightBlock(block);
    }
}

void SourceHighlighter::highlightBlock(const QString &text)
{
    const int number = currentBlock().blockNumber();
    if (number < eagerBlocks || (number >= m_first && number <= m_last))
        SyntaxHighlighter::highlightBlock(text);
    else
        setCurrentBlockUserData(nullptr);
}

} // namespace gcnscope
