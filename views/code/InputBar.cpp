#include "views/code/InputBar.h"

#include "views/pane/ElidedLabel.h"
#include "views/pane/FlatButton.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace gcnscope {

InputBar::InputBar(const QString &prompt, QWidget *parent)
    : QWidget(parent), m_layout(new QHBoxLayout(this)), m_input(new QLineEdit), m_answer(new ElidedLabel)
{
    setBackgroundRole(QPalette::AlternateBase);
    setAutoFillBackground(true);
    m_input->setPlaceholderText(prompt);
    m_input->setAccessibleName(prompt);
    m_input->setTextMargins(4, 0, 4, 0);
    m_answer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *close = new FlatButton(QPalette::PlaceholderText);
    close->setText("×");
    close->setToolTip(tr("Close (Esc)"));
    close->setAccessibleName(close->toolTip());
    connect(close, &QToolButton::clicked, this, &InputBar::dismiss);

    m_layout->setContentsMargins(5, 4, 3, 4);
    m_layout->addWidget(m_input, 1);
    m_layout->addWidget(m_answer, 1);
    m_layout->addWidget(close);
    hide();
}

QString InputBar::answer() const
{
    return m_answer->text();
}

void InputBar::setAnswer(const QString &answer)
{
    m_answer->setText(answer);
}

void InputBar::addButton(QAction *action)
{
    auto *button = new FlatButton(QPalette::WindowText);
    button->setDefaultAction(action);
    button->setAccessibleName(action->toolTip());
    m_layout->insertWidget(m_layout->count() - 1, button);
}

void InputBar::open()
{
    show();
    m_input->setFocus(Qt::ShortcutFocusReason);
    m_input->selectAll();
}

void InputBar::dismiss()
{
    if (isHidden())
        return;
    emit dismissed();
    hide();
}

void InputBar::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel))
        dismiss();
    else
        QWidget::keyPressEvent(event);
}

} // namespace gcnscope
