#include "views/glossary/GlossaryDialog.h"

#include "core/learn/Glossary.h"
#include "views/theme/Appearance.h"
#include "views/theme/Colors.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace gcnscope {
namespace {

QString glossarySection(const QString &heading, const QList<learn::Term> &terms)
{
    QString html;
    if (!heading.isEmpty()) {
        html = QString("<p style='margin:16px 0 6px 0; color:%1'>%2</p>")
                   .arg(colors().mutedText.name(), heading.toHtmlEscaped());
    }
    for (const learn::Term &term : terms) {
        html += QString("<p style='margin:0; font-weight:600'>%1</p><p style='margin:2px 0 10px 0'>%2</p>")
                    .arg(term.name.toHtmlEscaped(), term.definition.toHtmlEscaped());
    }
    return html;
}

} // namespace

GlossaryDialog::GlossaryDialog(const Appearance &appearance, QWidget *parent)
    : QDialog(parent), m_search(new QLineEdit), m_terms(new QTextBrowser)
{
    setWindowTitle(tr("Glossary"));
    m_search->setPlaceholderText(tr("Search the glossary"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_terms->setAccessibleName(tr("Terms"));
    m_terms->document()->setDocumentMargin(12);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_terms);
    layout->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 76, std::min(fontMetrics().height() * 38, parent->height()));

    connect(m_search, &QLineEdit::textChanged, this, &GlossaryDialog::showTerms);
    connect(m_search, &QLineEdit::returnPressed, m_terms, qOverload<>(&QWidget::setFocus));
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&appearance, &Appearance::changed, this, &GlossaryDialog::showTerms);
}

void GlossaryDialog::lookUp(const QStringList &ids, const QString &heading)
{
    m_firstIds = ids;
    m_heading = heading;
    m_search->clear();
    showTerms();
    show();
    raise();
    activateWindow();
    m_search->setFocus();
}

void GlossaryDialog::showTerms()
{
    const QString search = m_search->text().trimmed();
    QList<learn::Term> found = learn::findTerms(search);
    if (!search.isEmpty() || m_firstIds.isEmpty())
        return m_terms->setHtml(glossarySection(found.isEmpty() ? tr("No term matches.") : QString(), found));

    QList<learn::Term> first;
    for (const QString &id : std::as_const(m_firstIds)) {
        if (const std::optional<learn::Term> term = learn::termCalled(id)) {
            first << *term;
            found.removeIf([&](const learn::Term &other) { return other.id == term->id; });
        }
    }
    m_terms->setHtml(glossarySection(m_heading, first) + glossarySection(tr("All other terms"), found));
}

} // namespace gcnscope
