#include "views/compare/ChangesPane.h"

#include <QEvent>
#include <QScrollBar>
#include <QTextBrowser>

namespace gcnscope {

using namespace comparison;

ChangesPane::ChangesPane(Workspace &workspace)
    : ComparePane(workspace, "changes", tr("What changed")), m_browser(new QTextBrowser)
{
    m_browser->setFrameShape(QFrame::NoFrame);
    m_browser->setOpenLinks(false);
    m_browser->setAccessibleName(windowTitle());
    m_browser->document()->setDocumentMargin(8);
    setContent(m_browser);
    connect(m_browser, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        const Change change = m_changes.value(link.path().toInt());
        if (change.row >= 0)
            selectRowOf(Sides(m_sides), change.side, Stage::Isa, change.row, Move::Jump);
    });
}

void ChangesPane::refresh()
{
    const Sides sides = currentSides(Stage::Isa);
    if (!hasCodeOrExplain(sides, Stage::Isa))
        return;
    if (sides.size() == 1)
        return showEmpty(tr("Nothing to compare yet"),
                         tr("Add a variant, or pin this version and edit the source."));
    if (showTheSame(sides, m_sides, Stage::Isa))
        return;
    qsizetype rows = 0;
    for (const Side &side : sides)
        rows += side.listing(Stage::Isa) ? side.listing(Stage::Isa)->rowCount() : 0;
    const auto changes =
        m_found.of({sides}, rows <= 4 * quickRowCount, [sides] { return changesBetween(sides); });
    if (!changes)
        return keepWaiting();
    m_sides = sides;
    m_changes = *changes;
    showChanges();
}

void ChangesPane::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && !m_sides.isEmpty())
        showChanges();
    ComparePane::changeEvent(event);
}

void ChangesPane::showChanges()
{
    QString html;
    const auto add = [&html](const QString &topic, const QColor &color, const QString &link,
                             const QString &text) {
        const QString heading =
            QString("<b style='color:%1'>%2</b>").arg(color.name(), topic.toHtmlEscaped());
        html += QString("<p style='margin:0 0 5px 0'>%1&nbsp; %2</p>")
                    .arg(link.isEmpty() ? heading
                                        : QString("<a href='change:%1' style='text-decoration:none'>%2</a>")
                                              .arg(link, heading),
                         text.toHtmlEscaped());
    };
    for (const Side &side : std::as_const(m_sides)) {
        if (const QString failure = side.failureOf(side.symbol); !failure.isEmpty())
            add(side.title, colors().error, {}, failure);
    }
    for (int index = 0; index < m_changes.size(); ++index) {
        const Change &change = m_changes[index];
        add(change.topic, change.row >= 0 ? colors().accent : colors().text,
            change.row >= 0 ? QString::number(index) : QString(), change.text);
    }
    if (html.isEmpty() && std::ranges::all_of(m_sides, &Side::compiled))
        html = tr("The variants are as long as each other, fill the same share of wave slots, and use the "
                  "same kinds of instruction.")
                   .toHtmlEscaped();

    const int position = m_browser->verticalScrollBar()->value();
    m_browser->setHtml(html);
    m_browser->verticalScrollBar()->setValue(position);
}

} // namespace gcnscope
