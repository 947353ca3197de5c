#include "views/architecture/TopicPane.h"

#include "core/analysis/FamilyTitle.h"
#include "core/reference/Atlas.h"
#include "core/workspace/Workspace.h"
#include "views/architecture/TopicModel.h"
#include "views/architecture/TopicView.h"
#include "views/pane/FlatButton.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/StopAction.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>
#include <QWidgetAction>

namespace gcnscope {

TopicPane::TopicPane(const Context &context, Topic *topic, const QString &name, const QString &title)
    : Pane(context.workspace, name, title),
      m_atlas(context.atlas),
      m_topic(topic),
      m_model(new TopicModel(this)),
      m_view(new TopicView(*m_model, context.appearance)),
      m_splitter(new QSplitter),
      m_controls(new QHBoxLayout),
      m_search(new QLineEdit),
      m_nothing(new QLabel),
      m_stop(new FlatButton(QPalette::WindowText)),
      m_stopFromMenu(new StopAction(this)),
      m_differences(new QCheckBox(tr("Differences only")))
{
    topic->setParent(this);
    setAlwaysCurrent();
    m_view->setAccessibleName(title);
    m_nothing->setForegroundRole(QPalette::PlaceholderText);
    (new QVBoxLayout(m_view->viewport()))->addWidget(m_nothing, 0, Qt::AlignCenter);
    m_splitter->addWidget(m_view);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setCollapsible(0, false);

    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_controls);
    layout->addWidget(m_splitter, 1);
    content->setFocusProxy(m_view);
    addSharedControls();
    setContent(content);

    // Columns arrive in bursts.
    m_arrivals.setSingleShot(true);
    m_arrivals.setInterval(std::chrono::milliseconds(80));
    m_arrivals.callOnTimeout(this, &TopicPane::requestRefresh);
    connect(topic, &Topic::changed, this, [this] {
        keepWaiting();
        if (!m_arrivals.isActive())
            m_arrivals.start();
    });
    connect(&m_atlas, &Atlas::changed, this, &TopicPane::requestRefresh);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &TopicPane::takeCurrent);
    connect(m_view, &QTableView::pressed, this, &TopicPane::takeCurrent);
    connect(m_view, &TopicView::cellOpened, &m_atlas, &Atlas::openKernel);
    connect(this, &QDockWidget::visibilityChanged, this, [this](bool isOnScreen) {
        if (isOnScreen)
            announcePlace();
        else
            m_topic->pause();
        m_stopFromMenu->setEnabled(isOnScreen && m_stopFromMenu->isEnabled());
    });
}

void TopicPane::addSharedControls()
{
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->setMaximumWidth(fontMetrics().averageCharWidth() * 56);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_wantsScroll = true;
        requestRefresh();
    });
    m_search->setTextMargins(4, 0, 4, 0);
    connect(m_search, &QLineEdit::returnPressed, m_view, qOverload<>(&QWidget::setFocus));

    m_stop->setObjectName("stop");
    connect(m_stop, &QToolButton::clicked, this, [this] {
        m_topic->findings().setStopped(!m_topic->findings().isStopped());
        requestRefresh();
    });
    connect(m_stopFromMenu, &QAction::triggered, m_stop, &QToolButton::click);
    m_differences->setObjectName("differences");
    m_differences->setToolTip(tr("Hide the rows in which all the generations on show agree"));
    connect(m_differences, &QCheckBox::toggled, &m_atlas, &Atlas::setDifferencesOnly);

    auto *generations = new FlatButton(QPalette::WindowText);
    generations->setObjectName("generations");
    generations->setText(tr("Generations"));
    auto *menu = new QMenu(generations);
    generations->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillGenerations(*menu); });

    m_controls->setContentsMargins(8, 5, 6, 5);
    m_controls->setSpacing(8);
    m_controls->addWidget(m_search, 3);
    m_controls->addStretch(1);
    m_controls->addWidget(m_stop);
    m_controls->addWidget(m_differences);
    m_controls->addWidget(generations);
}

/// With check boxes, because a menu closes after each of its own items.
void TopicPane::fillGenerations(QMenu &menu)
{
    menu.clear();
    menu.addAction(tr("Show all"), this, [this] { m_atlas.setHiddenFamilies({}); });
    menu.addAction(tr("Show only the current column"), this, [this] {
        QStringList others = m_atlas.families();
        others.removeOne(m_model->columns().value(m_view->currentIndex().column()).processor.family);
        m_atlas.setHiddenFamilies(others);
    });
    menu.addSeparator();
    for (const QString &family : m_atlas.families()) {
        const QList<Processor> &processors = workspace().catalog().processors;
        if (!m_topic->appliesTo(*std::ranges::find(processors, family, &Processor::family)))
            continue;
        auto *box = new QCheckBox(familyTitle(family));
        box->setChecked(!m_atlas.hiddenFamilies().contains(family));
        connect(box, &QCheckBox::toggled, this, [this, family](bool isShown) {
            QStringList hidden = m_atlas.hiddenFamilies();
            hidden.removeAll(family);
            m_atlas.setHiddenFamilies(isShown ? hidden : hidden << family);
        });
        auto *row = new QWidget;
        auto *layout = new QHBoxLayout(row);
        layout->setContentsMargins(10, 2, 10, 2);
        layout->addWidget(box);
        row->setFocusProxy(box);
        row->setFocusPolicy(Qt::TabFocus);
        auto *action = new QWidgetAction(&menu);
        action->setDefaultWidget(row);
        menu.addAction(action);
    }
}

void TopicPane::addControl(QWidget *control)
{
    constexpr int sharedAtTheEnd = 4;
    m_controls->insertWidget(m_controls->count() - sharedAtTheEnd, control);
    m_ownControls << control;
}

void TopicPane::addBeside(QWidget *widget)
{
    m_splitter->addWidget(widget);
}

void TopicPane::goToRow(const QString &key)
{
    m_rowKey = key;
    m_wantsScroll = true;
}

QVariantMap TopicPane::options() const
{
    QVariantMap options{{"differencesOnly", m_atlas.showsDifferencesOnly()},
                        {"hiddenFamilies", m_atlas.hiddenFamilies()},
                        {"search", m_search->text()},
                        {"row", m_rowKey},
                        {"gpu", m_gpu}};
    for (const QWidget *control : m_ownControls) {
        if (const auto *choice = qobject_cast<const QComboBox *>(control))
            options[choice->objectName()] = choice->currentData();
        else if (const auto *box = qobject_cast<const QCheckBox *>(control))
            options[box->objectName()] = box->isChecked();
    }
    return options;
}

void TopicPane::setOptions(const QVariantMap &options)
{
    m_atlas.setDifferencesOnly(options.value("differencesOnly").toBool());
    m_atlas.setHiddenFamilies(options.value("hiddenFamilies").toStringList());
    // In their order, since one choice can decide what the next offers.
    for (QWidget *control : std::as_const(m_ownControls)) {
        const QVariant value = options.value(control->objectName());
        if (auto *choice = qobject_cast<QComboBox *>(control);
            choice && choice->findData(value.toString()) >= 0)
            choice->setCurrentIndex(choice->findData(value.toString()));
        else if (auto *box = qobject_cast<QCheckBox *>(control))
            box->setChecked(value.toBool());
    }
    m_search->setText(options.value("search").toString());
    m_gpu = options.value("gpu").toString();
    goToRow(options.value("row").toString());
    requestRefresh();
}

void TopicPane::refresh()
{
    m_differences->setChecked(m_atlas.showsDifferencesOnly());
    // The first compile brings the list of GPUs, or the reason that there is none.
    if (workspace().catalog().processors.isEmpty()) {
        kernelOrExplain();
        return;
    }
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const Processor *own = workspace().processor();
    m_view->setOwnGpu(own ? own->name : QString());
    const QList<Target> columns = m_atlas.columnsFor(*m_topic);
    const QList<Row> rows = m_topic->rows(columns, {m_search->text(), m_atlas.showsDifferencesOnly()});
    const int scrolled = m_view->verticalScrollBar()->value();
    if (m_model->setTable(columns, rows)) {
        m_view->measure();
        m_view->verticalScrollBar()->setValue(scrolled);
        // Columns widen as they arrive, which can push the current one out of view.
        m_wantsScroll |= m_gpu.isEmpty();
    }
    restoreCurrent();
    showProgress(int(rows.size()));
}

/// The one that the user went to, or else their own; failing that, another of its generation.
QString TopicPane::wantedGpu() const
{
    const Processor *wanted = m_gpu.isEmpty() ? workspace().processor() : workspace().catalog().find(m_gpu);
    QString gpu = m_model->columns().value(0).processor.name;
    for (const Target &column : m_model->columns()) {
        if (wanted && column.processor.family == wanted->family && gpu != wanted->name)
            gpu = column.processor.name;
    }
    return gpu;
}

void TopicPane::restoreCurrent()
{
    const QString gpu = wantedGpu();
    // A search for a whole name goes to that row, and not to the first that contains it.
    QModelIndex current = m_model->find(m_wantsScroll ? m_search->text().trimmed() : QString(), gpu);
    if (current.isValid())
        m_rowKey = m_model->row(current.row()).key;
    current = m_model->find(m_rowKey, gpu);
    for (int row = 0; !current.isValid() && row < m_model->rowCount(); ++row)
        current = m_model->find(m_model->row(row).key, gpu);

    m_view->setAutoScroll(false);
    m_view->setCurrentIndex(current);
    m_view->setAutoScroll(true);
    if (current.isValid() && std::exchange(m_wantsScroll, false)) {
        m_view->scrollTo(current);
        if (current.row() <= 1)
            m_view->scrollToTop();
    }
    if (!m_atlas.place().topic || m_atlas.place().topic == m_topic)
        announcePlace();
}

void TopicPane::takeCurrent(const QModelIndex &index)
{
    if (m_isRefreshing || !index.isValid() || m_model->row(index.row()).key.isEmpty())
        return;
    m_rowKey = m_model->row(index.row()).key;
    m_gpu = m_model->columns()[index.column()].processor.name;
    announcePlace();
}

void TopicPane::announcePlace()
{
    const QModelIndex index = m_view->currentIndex();
    if (index.isValid() && !m_model->row(index.row()).key.isEmpty())
        m_atlas.goTo({m_topic, m_model->row(index.row()).key, m_model->columns()[index.column()]});
    else
        m_atlas.goTo({});
}

void TopicPane::showProgress(int rowCount)
{
    const Findings &findings = m_topic->findings();
    const int pending = findings.pendingCount();
    if (pending > 0)
        keepWaiting();
    m_stop->setVisible(pending > 0 || findings.isStopped());
    m_stopFromMenu->setEnabled(pending > 0 && !findings.isStopped());
    m_stop->setText(findings.isStopped() ? tr("Resume") : tr("Stop (%1 to go)").arg(pending));
    const int total = m_topic->totalRowCount();
    header().setNote(rowCount < total ? tr("rows: %L1 of %L2").arg(rowCount).arg(total)
                                      : tr("rows: %L1").arg(total));

    m_nothing->setVisible(rowCount == 0 || m_model->columns().isEmpty());
    m_nothing->setText(m_model->columns().isEmpty()     ? tr("No generation is on show.")
                       : pending > 0                    ? tr("Asking LLVM…")
                       : findings.isStopped()           ? tr("Stopped.")
                       : !m_search->text().isEmpty()    ? tr("No row matches the search.")
                       : m_atlas.showsDifferencesOnly() ? tr("These generations do not differ here.")
                                                        : tr("These generations have none of these."));
}

} // namespace gcnscope
