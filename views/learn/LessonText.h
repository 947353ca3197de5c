#pragma once

#include <QTextBrowser>

namespace gcnscope {

class Appearance;

/// Shows a lesson's Markdown. Markup in it stays text, pictures come only from the course's folder, and a
/// link to a term has the definition as its tooltip. Its links lead nowhere by themselves.
class LessonText : public QTextBrowser
{
    Q_OBJECT

public:
    explicit LessonText(const Appearance &appearance);

    /// It stays scrolled as it is.
    void setLesson(const QString &markdown, const QString &folder);

protected:
    QVariant loadResource(int type, const QUrl &name) override;

private:
    void layOut();
    void styleBlock(const QTextBlock &block);
    QTextCharFormat styleFor(const QTextCharFormat &format, bool isInCodeBlock) const;

    const Appearance &m_appearance;
    QString m_markdown;
    QString m_folder;
};

} // namespace gcnscope
