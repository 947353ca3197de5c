#include "views/learn/LessonText.h"

#include "core/learn/Glossary.h"
#include "views/pane/Wording.h"
#include "views/theme/Appearance.h"
#include "views/theme/Colors.h"

#include <QApplication>
#include <QDir>
#include <QScrollBar>
#include <QTextBlock>

namespace gcnscope {
namespace {

bool isCodeBlock(const QTextBlock &block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

} // namespace

LessonText::LessonText(const Appearance &appearance) : m_appearance(appearance)
{
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    document()->setDocumentMargin(14);
    connect(&appearance, &Appearance::changed, this, &LessonText::layOut);
}

void LessonText::setLesson(const QString &markdown, const QString &folder)
{
    if (markdown == m_markdown && folder == m_folder)
        return;
    m_markdown = markdown;
    m_folder = folder;
    layOut();
}

QVariant LessonText::loadResource(int type, const QUrl &name)
{
    const QFileInfo file(QDir(m_folder), name.path());
    const bool isOwn = !m_folder.isEmpty() && file.isFile()
                       && file.canonicalFilePath().startsWith(QDir(m_folder).canonicalPath() + '/');
    if (type != QTextDocument::ImageResource || !isOwn)
        return QImage(); // For no value at all, the document would look for the file itself.
    return QImage(file.filePath());
}

void LessonText::layOut()
{
    if (m_markdown.isEmpty())
        return;
    const int scrolled = verticalScrollBar()->value();
    QFont prose = QApplication::font();
    prose.setPointSizeF(m_appearance.codeFont().pointSizeF() * 1.1);
    document()->setDefaultFont(prose);
    document()->setMarkdown(m_markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub)
                                            | QTextDocument::MarkdownNoHTML);
    QTextCursor whole(document());
    whole.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        styleBlock(block);
    whole.endEditBlock();
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
}

void LessonText::styleBlock(const QTextBlock &block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const qreal gap = QFontMetricsF(document()->defaultFont()).height() * 0.55;
    const bool isCode = isCodeBlock(block);
    if (!cursor.currentTable()) {
        format.setTopMargin(format.headingLevel() > 0 && block.previous().isValid() ? gap * 1.6 : 0);
        format.setBottomMargin(isCode && isCodeBlock(block.next()) ? 0 : gap);
    }
    if (isCode) {
        const bool isDiff = format.stringProperty(QTextFormat::BlockCodeLanguage) == "diff";
        format.setNonBreakableLines(false);
        format.setBackground(isDiff && block.text().startsWith('+')   ? translucent(colors().accent, 0.18F)
                             : isDiff && block.text().startsWith('-') ? translucent(colors().peak, 0.18F)
                                                                      : colors().header);
    } else {
        format.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
    }
    cursor.setBlockFormat(format);

    for (const QTextLayout::FormatRange &range : block.textFormats()) {
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        QTextCharFormat style = styleFor(range.format, isCode);
        if (format.headingLevel() > 0) {
            style.setProperty(QTextFormat::FontSizeAdjustment, format.headingLevel() <= 2 ? 1 : 0);
            style.setFontWeight(QFont::DemiBold);
        }
        cursor.mergeCharFormat(style);
    }
}

QTextCharFormat LessonText::styleFor(const QTextCharFormat &format, bool isInCodeBlock) const
{
    QTextCharFormat style;
    if (isInCodeBlock || format.fontFixedPitch()) {
        const QFont code = m_appearance.codeFont();
        style.setFontFamilies({code.family()});
        style.setFontPointSize(code.pointSizeF());
        style.setFontStyleStrategy(code.styleStrategy());
    }
    const QUrl link(format.anchorHref());
    if (link.scheme() == "term") {
        style.setForeground(colors().text);
        style.setUnderlineStyle(QTextCharFormat::DotLine);
        style.setToolTip(Wording::toolTip(learn::termCalled(link.path()).value_or(learn::Term()).definition));
    } else if (!link.isEmpty()) {
        const bool isOwn = link.scheme() == "point" || link.scheme() == "do";
        style.setForeground(colors().accent);
        style.setFontUnderline(true);
        style.setToolTip(link.scheme() == "point" ? tr("Show this in the code. Click again for the next one.")
                         : isOwn                  ? QString()
                                                  : Wording::toolTip(link.toDisplayString()));
    }
    return style;
}

} // namespace gcnscope
