#include "views/architecture/DetailPane.h"

#include "core/analysis/FamilyTitle.h"
#include "core/reference/InstructionIndex.h"
#include "core/reference/Mnemonic.h"
#include "views/architecture/BitFieldView.h"
#include "views/pane/PaneHeader.h"
#include "views/theme/Appearance.h"
#include "views/theme/Colors.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace gcnscope {
namespace {

QLabel *makeText(const QString &name)
{
    auto *label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1);
    return label;
}

QString colored(const QString &text, const QColor &color)
{
    return "<span style='color:" + color.name() + "'>" + text.toHtmlEscaped() + "</span>";
}

QString paragraph(const QString &html)
{
    return "<p style='margin:0 0 5px 0'>" + html + "</p>";
}

QString titleOf(const InstructionForm &form)
{
    const QStringList mnemonics = mnemonicsOf(form.text);
    return mnemonics.size() > 1 ? form.format + ' ' + mnemonics.join(" :: ").remove("v_dual_") : form.format;
}

} // namespace

DetailPane::DetailPane(Workspace &workspace, Atlas &atlas, const Appearance &appearance)
    : Pane(workspace, "explanation", tr("Explanation")),
      m_atlas(atlas),
      m_appearance(appearance),
      m_scroller(new QScrollArea),
      m_above(makeText("above")),
      m_bits(new BitFieldView),
      m_below(makeText("below")),
      m_forms(new QComboBox),
      m_open(new QAction(tr("Open kernel"), this))
{
    setAlwaysCurrent();
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->setSpacing(2);
    layout->addWidget(m_above);
    layout->addWidget(m_bits);
    layout->addWidget(m_below);
    layout->addStretch();
    m_scroller->setWidget(page);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setAccessibleName(windowTitle());
    page->setBackgroundRole(QPalette::Base);
    setContent(m_scroller);

    m_forms->setObjectName("form");
    m_forms->setAccessibleName(tr("Encoding"));
    m_forms->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_forms->setFixedHeight(fontMetrics().height() + 8);
    header().addLegend(m_forms);
    m_open->setToolTip(
        tr("Open a small kernel that shows this, on this GPU (double-click or Enter on the cell)"));
    header().addButton(m_open);

    connect(m_forms, &QComboBox::activated, this, &DetailPane::showDetail);
    connect(m_open, &QAction::triggered, &atlas, &Atlas::openKernel);
    connect(&atlas, &Atlas::placeChanged, this, &DetailPane::requestRefresh);
    connect(&appearance, &Appearance::changed, this, &DetailPane::requestRefresh);
}

void DetailPane::refresh()
{
    const Atlas::Place &place = m_atlas.place();
    if (std::exchange(m_place, place) != place)
        m_scroller->verticalScrollBar()->setValue(0);
    m_detail = place.topic ? place.topic->detail(place.rowKey, place.target) : Detail();
    m_open->setEnabled(m_detail.kernel.has_value());
    offerForms();
    if (!place.topic) {
        header().setSubtitle({});
        showEmpty(tr("No cell"), tr("Pick a cell in one of the architecture tables."));
        return;
    }
    header().setSubtitle(familyTitle(place.target.processor.family) + " · " + place.target.processor.name);
    if (place.topic->detailFindings().pendingCount() > 0)
        keepWaiting();
    showDetail();
}

/// The chosen encoding stays while the user moves among instructions and GPUs that have it.
void DetailPane::offerForms()
{
    m_forms->setVisible(m_detail.forms.size() > 1);
    QStringList titles;
    for (const InstructionForm &form : std::as_const(m_detail.forms))
        titles << titleOf(form);
    if (titles.isEmpty() || std::exchange(m_formTitles, titles) == titles)
        return;
    const QString chosen = m_forms->currentIndex() > 0 ? m_forms->currentText() : QString();

    m_forms->clear();
    m_forms->addItems(titles);
    m_forms->setCurrentText(chosen);
}

void DetailPane::showDetail()
{
    m_appearance.configure(m_highlighter, Grammar::Isa);
    QStringList paragraphs = m_detail.paragraphs;
    paragraphs.removeAll({});
    QString above = paragraph("<b>" + m_detail.title.toHtmlEscaped() + "</b>");
    for (const QString &text : std::as_const(paragraphs))
        above += paragraph(text.toHtmlEscaped());

    QString below = codeHtml();
    const InstructionForm form = m_detail.forms.value(m_forms->currentIndex());
    if (!form.text.isEmpty()) {
        above += paragraph(highlighted(form.text) + " &nbsp; "
                           + colored(form.format + " · " + form.bytes.toHex(' '), colors().mutedText));
        below += operandsHtml(form);
    }
    for (const QString &footnote : std::as_const(m_detail.footnotes))
        below += "<p style='margin:5px 0 0 0'>" + colored(footnote, colors().mutedText) + "</p>";
    m_above->setText(above);
    m_below->setText(below);
    m_bits->setForm(form);
}

QString DetailPane::highlighted(const QString &line)
{
    QString html;
    qsizetype done = 0;
    for (const QTextLayout::FormatRange &range : m_highlighter.formatsOf(line)) {
        html += line.mid(done, range.start - done).toHtmlEscaped()
                + colored(line.mid(range.start, range.length), range.format.foreground().color());
        done = range.start + range.length;
    }
    const QFont font = m_appearance.codeFont();
    return QString("<span style=\"font-family:'%1'; font-size:%2pt; white-space:pre-wrap\">%3</span>")
        .arg(font.family().toHtmlEscaped(), QString::number(font.pointSizeF()),
             html + line.mid(done).toHtmlEscaped());
}

QString DetailPane::codeHtml()
{
    QString html;
    for (const CodeLine &line : std::as_const(m_detail.code)) {
        html += "<p style='margin:0 0 0 8px'>" + highlighted(line.text) + "</p>";
        for (const QString &note : line.notes)
            html += "<p style='margin:0 0 2px 32px'>" + colored(note, colors().mutedText) + "</p>";
    }
    return html;
}

QString DetailPane::operandsHtml(const InstructionForm &form)
{
    QString rows;
    for (const FormOperand &operand : form.operands) {
        rows += QString("<tr><td style='padding-right:14px'>%1</td><td "
                        "style='padding-right:14px'>%2</td><td>%3</td></tr>")
                    .arg(operand.name.toHtmlEscaped(), highlighted(operand.text),
                         describeOperand(operand).toHtmlEscaped());
    }
    return rows.isEmpty() ? rows : "<table cellspacing='0'>" + rows + "</table>";
}

} // namespace gcnscope
