#include "views/pane/Cover.h"

#include "views/theme/Colors.h"

#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

namespace gcnscope {
namespace {

// The Problems pane has the whole text.
constexpr int maxDetailLength = 600;

} // namespace

Cover::Cover(QWidget *parent) : QWidget(parent), m_heading(new QLabel), m_detail(new QLabel)
{
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    m_heading->setFont(bold);
    m_detail->setForegroundRole(QPalette::PlaceholderText);
    m_detail->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 4, 16, 4);
    layout->addStretch();
    for (QLabel *label : {m_heading, m_detail}) {
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignHCenter);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addStretch();
    // A long message must not push the panes about.
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    hide();
}

void Cover::showMessage(const QString &heading, const QString &detail, bool isFailure)
{
    m_isFailure = isFailure;
    setMessage(heading, detail.size() > maxDetailLength ? detail.left(maxDetailLength) + u'…' : detail);
    show();
}

void Cover::dim()
{
    setMessage({}, {});
    show();
}

void Cover::lift()
{
    setMessage({}, {});
    hide();
}

QString Cover::message() const
{
    return (m_heading->text() + '\n' + m_detail->text()).trimmed();
}

void Cover::setMessage(const QString &heading, const QString &detail)
{
    m_heading->setText(heading);
    m_detail->setText(detail);
    setAttribute(Qt::WA_TransparentForMouseEvents, heading.isEmpty());
    update();
}

void Cover::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const bool hasMessage = !m_heading->text().isEmpty();
    painter.fillRect(rect(), translucent(colors().pane, hasMessage ? 1 : 0.5F));
    if (hasMessage && m_isFailure) {
        painter.setRenderHint(QPainter::Antialiasing);
        const QRect icon(width() / 2 - 11, m_heading->y() - 30, 22, 22);
        painter.setPen(QPen(colors().error, 1.6));
        painter.drawEllipse(icon);
        painter.setFont(m_heading->font());
        painter.drawText(icon, Qt::AlignCenter, "!");
    }
}

} // namespace gcnscope
