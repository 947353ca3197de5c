#include "views/pane/SearchPopup.h"

#include "views/theme/Colors.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace gcnscope {

SearchPopup::SearchPopup(const QString &prompt, const QString &noMatch, QWidget *parent)
    : QFrame(parent, Qt::Popup),
      m_search(new QLineEdit),
      m_list(new QTreeWidget),
      m_noMatch(new QLabel(noMatch))
{
    m_search->setPlaceholderText(prompt);
    m_search->setAccessibleName(prompt);
    m_search->setTextMargins(4, 0, 4, 0);
    m_search->installEventFilter(this);
    m_list->setFrameShape(NoFrame);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    m_list->setUniformRowHeights(true);
    m_list->setIndentation(12);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_noMatch->setAlignment(Qt::AlignCenter);
    m_noMatch->setForegroundRole(QPalette::PlaceholderText);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(7, 7, 7, 7);
    layout->addWidget(m_search);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_noMatch, 1);

    connect(m_search, &QLineEdit::textEdited, this, &SearchPopup::refill);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (const QTreeWidgetItem *item = m_list->currentItem())
            choose(*item);
    });
    connect(m_list, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem *item) { choose(*item); });
}

QString SearchPopup::typed() const
{
    return m_search->text();
}

void SearchPopup::openAt(QRect place)
{
    const QRect screen = parentWidget()->screen()->availableGeometry();
    place.moveRight(std::min(place.right(), screen.right()));
    place.setBottom(std::min(place.bottom(), screen.bottom()));
    setGeometry(place);
    m_search->clear();
    show();
    refill();
    m_search->setFocus();
}

bool SearchPopup::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress) {
        static const QHash<int, int> distances{
            {Qt::Key_Up, -1}, {Qt::Key_Down, 1}, {Qt::Key_PageUp, -10}, {Qt::Key_PageDown, 10}};
        if (const int distance = distances.value(static_cast<QKeyEvent *>(event)->key())) {
            step(distance);
            return true;
        }
    }
    return QFrame::eventFilter(watched, event);
}

void SearchPopup::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), colors().border);
    painter.fillRect(rect().adjusted(1, 1, -1, -1), colors().pane);
}

void SearchPopup::refill()
{
    m_list->clear();
    QTreeWidgetItem *first = fill();
    m_list->expandAll();
    m_list->setVisible(first);
    m_noMatch->setVisible(!first);
    m_list->setCurrentItem(first);
    m_list->scrollToItem(first, QAbstractItemView::PositionAtCenter);
    announce(first);
}

void SearchPopup::step(int distance)
{
    QList<QTreeWidgetItem *> items;
    for (QTreeWidgetItemIterator item(m_list, QTreeWidgetItemIterator::Selectable); *item; ++item)
        items << *item;
    if (items.isEmpty())
        return;
    m_list->setCurrentItem(
        items[std::clamp<qsizetype>(items.indexOf(m_list->currentItem()) + distance, 0, items.size() - 1)]);
    announce(m_list->currentItem());
}

/// A screen reader follows the keyboard, which never enters the list.
void SearchPopup::announce(const QTreeWidgetItem *item)
{
    m_search->setAccessibleDescription(item ? item->text(0) + ", " + item->text(1) : m_noMatch->text());
}

} // namespace gcnscope
