#include "views/source/TextPane.h"

#include "core/workspace/Workspace.h"
#include "views/gutter/NoteKeeper.h"
#include "views/pane/Banner.h"
#include "views/source/SourceEditor.h"

namespace gcnscope {
namespace {

Grammar grammarOf(const Source &source)
{
    if (source.path.endsWith(".py", Qt::CaseInsensitive))
        return Grammar::Python;
    switch (source.format) {
    case Format::Ir:
        return Grammar::Ir;
    case Format::Mir:
        return Grammar::Mir;
    case Format::Assembly:
        return Grammar::Isa;
    default:
        return Grammar::Kernel;
    }
}

} // namespace

TextPane::TextPane(Workspace &workspace, Appearance &appearance, const QString &name, const QString &title)
    : CodePane(workspace, name, title),
      m_editor(new SourceEditor(appearance)),
      m_notes(new NoteKeeper(workspace, *this))
{
    setAlwaysCurrent();
    m_editor->setAccessibleName(title);
    addFooter(m_notes->footer());
    connect(m_notes, &NoteKeeper::kindsChanged, this, &TextPane::requestRefresh);
    connect(m_editor, &SourceEditor::loaded, this, &TextPane::requestRefresh);
}

QVariantMap TextPane::options() const
{
    return m_notes->options();
}

void TextPane::setOptions(const QVariantMap &options)
{
    m_notes->setOptions(options);
}

void TextPane::follow(const Document &document)
{
    setCodeView(m_editor, *m_editor);
    const auto load = [this, &document] { m_editor->load(document.text(), grammarOf(document.source())); };
    connect(&document, &Document::opened, this, load);
    connect(&document, &Document::reloaded, this, [this, &document] { m_editor->reload(document.text()); });
    load();
}

void TextPane::markLinesOf(const QString &path)
{
    m_editor->setMarkedLines(workspace().relatedLines().value(path), isPickedIn(path));
    QMap<int, Diagnostic> gravest;
    for (const Diagnostic &diagnostic : workspace().variant().diagnostics()) {
        const Anchor place = workspace().anchorOf(diagnostic);
        const int line = path.isEmpty() ? place.sourceLine : place.otherFile == path ? place.otherLine : 0;
        if (line > 0
            && diagnostic.severity > (gravest.contains(line) ? gravest[line].severity : Severity::Note))
            gravest[line] = diagnostic;
    }
    m_editor->setProblems(gravest);
    m_notes->followFile(path);
    m_editor->setNotes(m_notes->gutter());
    if (m_notes->isWaiting() || m_editor->isLoading())
        keepWaiting();
}

void TextPane::revealLinesOf(const QString &path)
{
    m_editor->revealLine(m_editor->markedLine());
    if (isPickedIn(path))
        m_editor->placeCursor(m_editor->markedLine());
}

bool TextPane::isPickedIn(const QString &path) const
{
    const Anchor &anchor = workspace().selection().anchor;
    return !anchor.isRow() && !anchor.isNull() && anchor.otherFile == path;
}

} // namespace gcnscope
