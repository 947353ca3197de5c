#pragma once

#include "core/model/Diagnostic.h"
#include "core/workspace/Selection.h"
#include "views/code/CodeView.h"
#include "views/gutter/Gutter.h"
#include "views/gutter/LineTints.h"
#include "views/theme/Appearance.h"

#include <QCache>
#include <QPlainTextEdit>
#include <QTimer>

namespace gcnscope {

class MarkedScrollBar;
class ReadOnlyText;
class SourceHighlighter;

/// The text editor, with line numbers, the selected line, and each problem and note at its line.
class SourceEditor : public QPlainTextEdit, public CodeView
{
    Q_OBJECT

public:
    explicit SourceEditor(Appearance &appearance, QWidget *parent = nullptr);
    ~SourceEditor() override;

    /// Replaces the text and forgets the undo history.
    void load(const QString &text, Grammar grammar);
    /// Whether some lines of a long read-only text are still to come.
    bool isLoading() const;
    /// Replaces the text as one edit that can be undone, and keeps the view and the selection at their lines.
    void reload(const QString &text);
    /// Unlike `toPlainText`, this keeps non-breaking spaces and the like.
    QString text() const;

    /// Lines count from 1.
    const QList<int> &markedLines() const { return m_markedLines; }
    /// The first of them, or 0.
    int markedLine() const { return m_markedLines.value(0); }
    bool isMarkedLinePicked() const { return m_isPicked; }
    /// A picked line is the user's own choice, and is marked more strongly than one that relates to it.
    void setMarkedLines(const QList<int> &lines, bool isPicked);
    /// Scrolls to a line, unless it is in view.
    void revealLine(int line);
    /// Puts the cursor on a line without reporting that as the user's pick.
    void placeCursor(int line);
    /// In the viewport's coordinates.
    QRect lineRect(int line) const;

    /// By line; the gravest of each.
    const QMap<int, Diagnostic> &problems() const { return m_problems; }
    void setProblems(const QMap<int, Diagnostic> &problems);

    const Gutter &notes() const { return m_notes; }
    void setNotes(const Gutter &notes);
    const LineTints &tints() const { return m_tints; }
    void setTints(const LineTints &tints);

    Found search(const QString &text, Seek seek) override;
    int lineCount() const override;
    void goToLine(int line) override;
    void copySelection() override { copy(); }

    QSize sizeHint() const override { return {480, 360}; }

signals:
    void edited();
    /// `isLoading` has ended.
    void loaded();
    void linePicked(int line, gcnscope::Move move);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    bool focusNextPrevChild(bool isNext) override;

private:
    static constexpr int tabWidth = 4;

    int cursorLine() const { return textCursor().blockNumber() + 1; }
    QList<QTextBlock> visibleBlocks() const;
    QColor markColor() const;
    /// What the text leaves of its line.
    QRect roomAfter(const QTextBlock &block) const;
    void turnToDocumentOf(const QString &text);
    void loadSlice();
    void loadRest();
    void restyle();
    void highlightVisible();
    void layOutGutter();
    void paintGutter();
    void paintMatches(QPainter &painter, const QTextBlock &block);
    void paintProblem(QPainter &painter, const QTextBlock &block, const Diagnostic &problem);
    void updateMarks();

    Appearance &m_appearance;
    Grammar m_grammar = Grammar::Kernel;
    QCache<size_t, ReadOnlyText> m_documents{8}; ///< Those that were last on show, if it is read-only.
    ReadOnlyText *m_readOnlyText = nullptr;
    QTimer m_sliceTimer;
    /// What to reveal, and where to put the cursor, once that line is loaded.
    int m_awaitedLine = 0;
    int m_awaitedCursorLine = 0;
    SourceHighlighter *m_highlighter;
    QWidget *m_gutter;
    MarkedScrollBar *m_scrollBar;
    QList<int> m_markedLines;
    bool m_isPicked = false;
    QMap<int, Diagnostic> m_problems;
    Gutter m_notes;
    LineTints m_tints;
    QString m_searchText;
    QList<int> m_matchRows;
    /// Set while the text or the cursor changes by another hand than the user's.
    bool m_isQuiet = false;
    /// After Tab has led here, or after Esc, Tab leads on and does not indent.
    bool m_passesTabOn = false;
};

} // namespace gcnscope
