#include "views/whatif/WhatIfPane.h"

#include "core/sweep/Alternatives.h"
#include "core/sweep/Recipe.h"
#include "core/workspace/ApplicableSettings.h"
#include "core/workspace/Workspace.h"
#include "views/pane/Banner.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/StopAction.h"
#include "views/pane/TableView.h"
#include "views/whatif/SweepModel.h"
#include "views/whatif/SweepPlot.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStackedWidget>

namespace gcnscope {
namespace {

QLabel *createParagraph(const char *name)
{
    auto *label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace

WhatIfPane::WhatIfPane(Workspace &workspace)
    : Pane(workspace, "whatif", tr("What if")),
      m_model(new SweepModel(this)),
      m_pages(new QStackedWidget),
      m_invitation(createParagraph("invitation")),
      m_verdict(createParagraph("verdict")),
      m_progress(new QProgressBar),
      m_columns(new QBoxLayout(QBoxLayout::LeftToRight)),
      m_plotLayout(new QBoxLayout(QBoxLayout::LeftToRight)),
      m_table(new TableView),
      m_plots{new SweepPlot(&SweepPoint::spills, tr("spills")),
              new SweepPlot(&SweepPoint::instructions, tr("instructions"))},
      m_stop(new StopAction(this)),
      m_again(new QAction(tr("again"), this))
{
    m_pages->addWidget(createInvitation());
    m_pages->addWidget(createResults());
    setContent(m_pages);
    m_attributesBanner = addRecipeBanner("attributesToPaste", m_attributes);
    m_flagsBanner = addRecipeBanner("flagsToPaste", m_flags);

    m_stop->setToolTip(tr("Stop compiling, and keep the results so far"));
    m_again->setToolTip(tr("Try other settings again, starting from those that are applied"));
    header().addButton(m_again);
    header().addButton(m_stop);
    connect(m_stop, &QAction::triggered, this, [this] {
        if (m_sweep)
            m_sweep->stop();
    });
    connect(m_again, &QAction::triggered, this, &WhatIfPane::requestSweep);
    // Also while the pane is hidden, since the jobs would hold up the new compile.
    for (const auto signal : {&Document::opened, &Document::edited}) {
        connect(&workspace.document(), signal, this, [this] {
            if (std::exchange(m_sweep, nullptr))
                requestRefresh();
        });
    }
}

WhatIfPane::~WhatIfPane() = default;

void WhatIfPane::requestSweep()
{
    m_wantsSweep = true;
    activate();
    requestRefresh();
}

void WhatIfPane::refresh()
{
    const Variant &variant = workspace().variant();
    const Kernel *kernel = kernelOrExplain();
    const bool isCompiled = kernel && kernel->state == Kernel::State::Compiled;
    const QString reason = isCompiled ? whyNoAlternatives(variant.result(), *kernel) : QString();
    const bool canStart =
        isCompiled && reason.isEmpty() && variant.freshness() == Variant::Freshness::Current;
    if (m_sweep && !sweepStillHolds())
        m_sweep.reset();
    if ((canStart || !variant.isBusy()) && std::exchange(m_wantsSweep, false) && canStart)
        start();
    showSweep();
    m_again->setEnabled(m_sweep && canStart);
    m_pages->widget(0)->setEnabled(canStart);
    if (m_sweep && m_sweep->pendingCount() > 0)
        keepWaiting();
    if (m_sweep || !kernel)
        return;
    if (!isCompiled)
        return showPending(*kernel);
    if (!reason.isEmpty())
        return showEmpty(tr("Nothing to try"), reason);
    m_invitation->setText(
        tr("Compile %1 under %2 other settings: targets of waves, work-group and wave sizes, scheduler "
           "strategies and selectors.")
            .arg(kernel->function.displayName.left(80),
                 QString::number(alternativesTo(variant.result(), *kernel, variant.launch()).size())));
}

void WhatIfPane::resizeEvent(QResizeEvent *event)
{
    const bool isWide = width() >= fontMetrics().averageCharWidth() * 115;
    m_columns->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::BottomToTop);
    m_columns->setStretch(0, isWide ? 6 : 4);
    m_plotLayout->setDirection(isWide && 3 * height() > width() ? QBoxLayout::TopToBottom
                                                                : QBoxLayout::LeftToRight);
    Pane::resizeEvent(event);
}

QWidget *WhatIfPane::createInvitation()
{
    m_invitation->setAlignment(Qt::AlignCenter);
    m_invitation->setForegroundRole(QPalette::PlaceholderText);
    auto *button = new QPushButton(tr("Try Other Settings"));
    button->setObjectName("startSweep");
    connect(button, &QPushButton::clicked, this, &WhatIfPane::requestSweep);

    auto *page = new QWidget;
    page->setFocusProxy(button);
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(24, 4, 24, 4);
    layout->setSpacing(10);
    layout->addStretch();
    layout->addWidget(m_invitation);
    layout->addWidget(button, 0, Qt::AlignHCenter);
    layout->addStretch();
    return page;
}

QWidget *WhatIfPane::createResults()
{
    m_table->setModel(m_model);
    m_table->setAccessibleName(windowTitle());
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionsMovable(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(SweepModel::Change, QHeaderView::Stretch);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selected) {
                if (!m_isRefreshing && !selected.isEmpty())
                    apply(m_model->pointAt(selected.constFirst().top()));
            });
    m_verdict->setContentsMargins(10, 6, 10, 4);
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_progress->setAccessibleName(tr("Settings compiled"));

    for (SweepPlot *plot : std::as_const(m_plots)) {
        m_plotLayout->addWidget(plot, 1);
        connect(plot, &SweepPlot::pointPicked, this, &WhatIfPane::apply);
    }
    m_columns->addWidget(m_table, 4);
    m_columns->addLayout(m_plotLayout, 3);

    auto *page = new QWidget;
    page->setFocusProxy(m_table);
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_verdict);
    layout->addWidget(m_progress);
    layout->addLayout(m_columns, 1);
    return page;
}

/// `text` is the member that its button copies.
Banner *WhatIfPane::addRecipeBanner(const char *name, const QString &text)
{
    auto *banner = new Banner(name, Banner::Tone::Offer);
    banner->addButton(tr("Copy"), [&text] { QGuiApplication::clipboard()->setText(text); });
    addFooter(banner);
    return banner;
}

bool WhatIfPane::sweepStillHolds() const
{
    const Variant &variant = workspace().variant();
    const Kernel *kernel = workspace().kernel();
    if (!kernel || kernel->function.name != m_sweep->points().first().kernel().function.name
        || variant.launch() != m_sweep->launch() || appliedPoint() < 0)
        return false;
    return variant.freshness() != Variant::Freshness::Current || m_sweep->pointOf(variant.result());
}

int WhatIfPane::appliedPoint() const
{
    const Settings settings =
        applicableTo(workspace().document().source().format, workspace().variant().settings());
    const QList<SweepPoint> &points = m_sweep->points();
    const auto point = std::ranges::find(points, settings, &SweepPoint::settings);
    return point == points.end() ? -1 : int(point - points.begin());
}

void WhatIfPane::start()
{
    const Variant &variant = workspace().variant();
    m_sweep = std::make_unique<Sweep>(workspace().compiler(), variant.result(), *workspace().kernel(),
                                      variant.launch());
    // Queued, since a refresh may delete the sweep.
    connect(m_sweep.get(), &Sweep::changed, this, &WhatIfPane::requestRefresh, Qt::QueuedConnection);
    m_pages->setCurrentIndex(1);
    m_table->setFocus();
}

void WhatIfPane::apply(int point)
{
    workspace().setSettings(
        withChoicesOf(m_sweep->points()[point].settings, workspace().variant().settings()));
    requestRefresh();
    m_table->scrollTo(m_table->currentIndex());
}

void WhatIfPane::showSweep()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const int pending = m_sweep ? m_sweep->pendingCount() : 0;
    const int applied = m_sweep ? appliedPoint() : -1;
    m_model->follow(m_sweep.get());
    m_pages->setCurrentIndex(m_sweep ? 1 : 0);
    m_pages->setFocusProxy(m_pages->currentWidget());
    m_stop->setEnabled(pending > 0);
    m_progress->setVisible(pending > 0);
    showRecipe(m_sweep ? &m_sweep->points()[applied] : nullptr);
    header().setSubtitle(m_sweep ? tr("choose a row or a point to apply it") : QString());
    if (!m_sweep)
        return;

    const int total = int(m_sweep->points().size()) - 1;
    m_progress->setRange(0, total);
    m_progress->setValue(total - pending);
    m_verdict->setText(pending > 0 ? tr("Compiled %1 of %2 settings…").arg(total - pending).arg(total)
                                   : m_sweep->verdict() + ' ' + Sweep::caveat());
    for (SweepPlot *plot : std::as_const(m_plots))
        plot->setPoints(m_sweep->points(), applied);
    if (const int row = m_model->rowOf(applied); !m_table->selectionModel()->isRowSelected(row))
        m_table->setCurrentIndex(m_model->index(row, 0));
}

void WhatIfPane::showRecipe(const SweepPoint *point)
{
    const Recipe recipe =
        point ? recipeFor(point->settings, workspace().document().source().format) : Recipe();
    m_attributes = recipe.attributes;
    m_flags = recipe.flags;
    m_attributesBanner->setText(m_attributes.isEmpty() ? QString()
                                                       : tr("On the kernel: %1").arg(m_attributes));
    m_flagsBanner->setText(m_flags.isEmpty() ? QString() : tr("For the compiler: %1").arg(m_flags));
}

} // namespace gcnscope
