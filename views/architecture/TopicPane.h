#pragma once

#include "views/pane/Pane.h"

#include <QTimer>

class QCheckBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QMenu;
class QSplitter;
class QToolButton;

namespace gcnscope {

class Appearance;
class Atlas;
class Topic;
class TopicModel;
class TopicView;

/// One topic's table, under a strip with its search, its own controls and those that all topics share.
class TopicPane : public Pane
{
    Q_OBJECT

public:
    struct Context {
        Workspace &workspace;
        Atlas &atlas;
        const Appearance &appearance;
    };

    /// It takes the topic.
    TopicPane(const Context &context, Topic *topic, const QString &name, const QString &title);

    TopicView &view() const { return *m_view; }
    QVariantMap options() const override;
    void setOptions(const QVariantMap &options) override;

protected:
    Atlas &atlas() const { return m_atlas; }
    QLineEdit &search() const { return *m_search; }
    /// A check box, or the data of a combo box's item, is among the options under the control's name.
    void addControl(QWidget *control);
    void addBeside(QWidget *widget);
    /// Makes that row the current one, as soon as the table has it.
    void goToRow(const QString &key);

    void refresh() override;

private:
    void addSharedControls();
    void fillGenerations(QMenu &menu);
    QString wantedGpu() const;
    void restoreCurrent();
    void takeCurrent(const QModelIndex &index);
    void announcePlace();
    void showProgress(int rowCount);

    Atlas &m_atlas;
    Topic *m_topic;
    TopicModel *m_model;
    TopicView *m_view;
    QSplitter *m_splitter;
    QHBoxLayout *m_controls;
    QList<QWidget *> m_ownControls;
    QLineEdit *m_search;
    QLabel *m_nothing;
    QToolButton *m_stop;
    QAction *m_stopFromMenu;
    QCheckBox *m_differences;
    QTimer m_arrivals;

    /// Where the user last went, which a filter may hide for a while.
    QString m_rowKey;
    QString m_gpu;
    bool m_isRefreshing = false;
    bool m_wantsScroll = true;
};

/// The architecture layout's tables, in the order of their tabs.
QList<Pane *> makeTopicPanes(const TopicPane::Context &context);

} // namespace gcnscope
