#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace gcnscope {

class ElidedLabel;

/// A pane's title bar: what it shows, a few words on that, its own controls, and whether it is up to date.
class PaneHeader : public QWidget
{
    Q_OBJECT

public:
    explicit PaneHeader(QWidget *parent = nullptr);

    void setTitle(const QString &title);
    /// Makes the title a button that opens `menu`.
    void setTitleMenu(QMenu *menu);
    QString subtitle() const;
    /// `shorter` is for a narrow pane.
    void setSubtitle(const QString &subtitle, const QString &shorter = {});
    /// At the right end, for figures.
    QString note() const;
    void setNote(const QString &note, const QString &shorter = {});
    /// Says that the content is not current. Empty when it is.
    QString badge() const;
    void setBadge(const QString &badge);

    /// Adds a widget after the title.
    void addLegend(QWidget *legend);
    /// Adds a button for `action` at the right end.
    void addButton(QAction *action);

    /// The same whatever it says, so that a badge cannot push the panes about.
    QSize minimumSizeHint() const override;

signals:
    void closeRequested();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void limitWidths();

    QHBoxLayout *m_layout;
    QLabel *m_title;
    QToolButton *m_titleButton;
    ElidedLabel *m_subtitle;
    QLabel *m_badge;
    ElidedLabel *m_note;
};

} // namespace gcnscope
