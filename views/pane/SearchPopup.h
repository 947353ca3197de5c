#pragma once

#include <QFrame>

class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace gcnscope {

/// A field above a list that it narrows. The keyboard stays in the field, from where the arrow keys move
/// through the list and Enter chooses.
class SearchPopup : public QFrame
{
    Q_OBJECT

public:
    SearchPopup(const QString &prompt, const QString &noMatch, QWidget *parent);

protected:
    QTreeWidget &list() const { return *m_list; }
    QString typed() const;
    /// `place` is in global coordinates, and is moved or cut to fit the screen.
    void openAt(QRect place);

    /// Fills the empty list with what matches, and gives the item to start on. Null if nothing matches.
    virtual QTreeWidgetItem *fill() = 0;
    /// Should hide the popup, unless the item cannot be chosen.
    virtual void choose(const QTreeWidgetItem &item) = 0;

    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void refill();
    void step(int distance);
    void announce(const QTreeWidgetItem *item);

    QLineEdit *m_search;
    QTreeWidget *m_list;
    QLabel *m_noMatch;
};

} // namespace gcnscope
