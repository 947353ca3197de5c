#pragma once

#include <QTextDocument>

namespace gcnscope {

class SourceHighlighter;

/// The document of a read-only editor. A long text takes many frames to load, so it goes in by slices.
class ReadOnlyText : public QTextDocument
{
public:
    /// It starts empty.
    ReadOnlyText(const QString &text, const QFont &font);

    SourceHighlighter *highlighter() const { return m_highlighter; }
    /// What is still to be loaded.
    QStringView rest() const { return QStringView(m_text).sliced(m_loaded); }
    /// Loads as many lines as fit into a frame.
    void loadSlice();

    bool wasReloaded = false; ///< So it no longer has the text that it was made for.

private:
    SourceHighlighter *m_highlighter = nullptr;
    QString m_text;
    qsizetype m_loaded = 0;
};

} // namespace gcnscope
