#include "views/pane/PaneHeader.h"

#include "views/pane/ElidedLabel.h"
#include "views/pane/FlatButton.h"
#include "views/theme/Colors.h"

#include <QAction>
#include <QApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>

#include <algorithm>

namespace gcnscope {
namespace {

constexpr int badgePadding = 8;

} // namespace

PaneHeader::PaneHeader(QWidget *parent)
    : QWidget(parent),
      m_layout(new QHBoxLayout(this)),
      m_title(new QLabel),
      m_titleButton(new FlatButton(QPalette::WindowText)),
      m_subtitle(new ElidedLabel),
      m_badge(new QLabel),
      m_note(new ElidedLabel)
{
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    m_title->setFont(bold);
    m_title->setTextFormat(Qt::PlainText);
    m_title->setContentsMargins(FlatButton::padding, 0, FlatButton::padding, 0);
    m_titleButton->setObjectName("title");
    m_titleButton->setFont(bold);
    m_titleButton->hide();
    m_badge->setTextFormat(Qt::PlainText);
    m_badge->setAlignment(Qt::AlignCenter);
    m_badge->setMaximumWidth(0);

    auto *close = new FlatButton(QPalette::PlaceholderText);
    close->setText("×");
    close->setToolTip(tr("Close this pane"));
    close->setAccessibleName(close->toolTip());
    connect(close, &QToolButton::clicked, this, &PaneHeader::closeRequested);

    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *old, const QWidget *now) {
        if (parentWidget() && parentWidget()->isAncestorOf(old) != parentWidget()->isAncestorOf(now))
            update();
    });

    m_layout->setContentsMargins(4, 3, 3, 3);
    m_layout->setSpacing(4);
    m_layout->addWidget(m_title);
    m_layout->addWidget(m_titleButton);
    m_layout->addWidget(m_subtitle, 1);
    m_layout->addSpacing(2);
    m_layout->addWidget(m_badge);
    m_layout->addWidget(m_note);
    m_layout->addWidget(close);

    // The subtitle gets what the note leaves.
    m_subtitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void PaneHeader::setTitle(const QString &title)
{
    m_title->setText(title);
    m_titleButton->setText(title);
}

void PaneHeader::setTitleMenu(QMenu *menu)
{
    m_titleButton->setMenu(menu);
    m_titleButton->show();
    m_title->hide();
}

QString PaneHeader::subtitle() const
{
    return m_subtitle->text();
}

void PaneHeader::setSubtitle(const QString &subtitle, const QString &shorter)
{
    m_subtitle->setText(subtitle, shorter);
}

QString PaneHeader::note() const
{
    return m_note->text();
}

void PaneHeader::setNote(const QString &note, const QString &shorter)
{
    m_note->setText(note, shorter);
}

QString PaneHeader::badge() const
{
    return m_badge->text();
}

void PaneHeader::setBadge(const QString &badge)
{
    if (badge == m_badge->text())
        return;
    m_badge->setText(badge);
    limitWidths();
    update();
}

/// By width, since showing a widget lays out the whole window at once, and every pane would do so in turn.
void PaneHeader::limitWidths()
{
    // Figures that are not current make room for the badge that says so.
    const bool hasBadge = !badge().isEmpty();
    m_badge->setFixedWidth(hasBadge ? fontMetrics().horizontalAdvance(badge()) + 2 * badgePadding : 0);
    m_note->setMaximumWidth(hasBadge ? 0 : width() / 3);
}

void PaneHeader::addLegend(QWidget *legend)
{
    m_layout->insertWidget(m_layout->indexOf(m_subtitle), legend);
}

void PaneHeader::addButton(QAction *action)
{
    auto *button = new FlatButton(QPalette::PlaceholderText);
    button->setDefaultAction(action);
    // A sign such as an arrow is no name for a screen reader.
    if (const QString text = button->text();
        !text.isEmpty() && std::ranges::none_of(text, [](QChar each) { return each.isLetter(); }))
        button->setAccessibleName(action->toolTip());
    // An action with a menu has just made it a split button.
    button->setPopupMode(QToolButton::InstantPopup);
    m_layout->insertWidget(m_layout->count() - 1, button);
    connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
}

QSize PaneHeader::minimumSizeHint() const
{
    return {fontMetrics().averageCharWidth() * 32, sizeHint().height()};
}

void PaneHeader::resizeEvent(QResizeEvent *)
{
    limitWidths();
}

void PaneHeader::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors().header);
    painter.drawRoundedRect(rect().adjusted(0, 0, 0, 8), 5, 5);
    if (parentWidget() && parentWidget()->isAncestorOf(QApplication::focusWidget()))
        painter.fillRect(0, height() - 1, width(), 1, colors().accent);
    if (!badge().isEmpty()) {
        painter.setBrush(translucent(colors().peak, 0.25F));
        painter.drawRoundedRect(m_badge->geometry().adjusted(0, 2, 0, -2), 9, 9);
    }
}

} // namespace gcnscope
