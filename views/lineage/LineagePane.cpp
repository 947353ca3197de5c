#include "views/lineage/LineagePane.h"

#include "core/workspace/LifeTracer.h"
#include "core/workspace/Workspace.h"
#include "views/lineage/LineageDelegate.h"
#include "views/lineage/LineageModel.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/TableView.h"
#include "views/pane/Wording.h"

#include <QEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QScopedValueRollback>
#include <QVBoxLayout>

#include <algorithm>

namespace gcnscope {

LineagePane::LineagePane(Workspace &workspace, Appearance &appearance)
    : Pane(workspace, "lineage", tr("Lineage")),
      m_model(new LineageModel(this)),
      m_view(new TableView),
      m_remark(new QLabel)
{
    m_view->setModel(m_model);
    m_view->setItemDelegate(new LineageDelegate(*m_model, appearance, *m_view));
    m_view->setHeaderHidden(true);
    m_view->setUniformRowHeights(false);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setAccessibleName(windowTitle());
    m_view->viewport()->setAttribute(Qt::WA_Hover);
    m_view->installEventFilter(this);
    m_remark->setObjectName("remark");
    m_remark->setTextFormat(Qt::PlainText);
    m_remark->setWordWrap(true);
    m_remark->setContentsMargins(10, 5, 10, 5);

    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_remark);
    layout->addWidget(m_view, 1);
    content->setFocusProxy(m_view);
    setContent(content);

    connect(&appearance, &Appearance::changed, m_view, &TableView::doItemsLayout);
    connect(&workspace.document(), &Document::opened, this, [this] { m_symbol.clear(); });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selected) {
                if (!m_isRefreshing && !selected.isEmpty())
                    selectStep(selected.constFirst().top());
            });
}

void LineagePane::refresh()
{
    if (awaitsNewPipeline(m_symbol))
        return;
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const bool hasPipeline = pipelineOrExplain() != nullptr;
    m_model->follow(workspace());
    m_symbol = m_model->steps().isEmpty() ? QString() : workspace().kernel()->function.name;
    header().setSubtitle({});
    if (m_model->steps().isEmpty()) {
        if (workspace().life().isPending)
            showStudying();
        else if (hasPipeline)
            showWhyEmpty();
        return;
    }

    const Anchor &anchor = workspace().selection().anchor;
    const int count = workspace().life().instructionsOfLine;
    if (count > 1)
        header().setSubtitle(
            tr("of the last of %L1 instructions from %2").arg(count).arg(Wording::place(anchor)));
    else
        header().setSubtitle(
            tr("of %1").arg(anchor.opcode.isEmpty() ? Wording::place(anchor) : anchor.opcode));
    m_remark->setText(remark());
    m_remark->setVisible(!m_remark->text().isEmpty());
    markSelectedPass();
}

void LineagePane::reveal()
{
    if (m_view->selectionModel()->hasSelection())
        m_view->scrollTo(m_view->currentIndex());
}

bool LineagePane::eventFilter(QObject *watched, QEvent *event)
{
    // The height of a step depends on the width.
    if (watched == m_view && event->type() == QEvent::Resize)
        m_view->doItemsLayout();
    return Pane::eventFilter(watched, event);
}

QString LineagePane::remark() const
{
    const Life &life = workspace().life();
    const std::optional<Stage> stage = workspace().selection().anchor.stage;
    if (stage && isSideRun(*stage, selectorOf(workspace().variant().result())))
        return tr(
            "That line is from a GlobalISel run. This is what SelectionDAG made of its IR instruction.");
    if (life.isOriginInferred)
        return (life.purpose + ' ' + tr("Its origin is inferred from the instruction that it serves."))
            .trimmed();
    if (life.origin == OriginId::None && life.purpose.isEmpty())
        return tr("No IR instruction is known to have led to this one.");
    return life.purpose;
}

void LineagePane::showWhyEmpty()
{
    const Anchor &anchor = workspace().selection().anchor;
    if (anchor.isNull()) {
        showEmpty(tr("Why is this instruction here?"),
                  tr("Click one in any listing, or in the diff, to follow it through the passes."));
    } else if (!anchor.isRow()) {
        showEmpty(tr("Nothing to follow"),
                  tr("No instruction of the output comes from %1.").arg(Wording::place(anchor)));
    } else {
        showEmpty(tr("Nothing to follow"), tr("The selected line is no instruction of this pipeline."));
    }
}

void LineagePane::markSelectedPass()
{
    const std::optional<int> pass = workspace().passIndex();
    if (!pass || m_isSelecting)
        return;
    const QString id = workspace().kernel()->pipeline.value->passes[*pass].id();
    const QList<LineageStep> &steps = m_model->steps();
    const auto step = std::ranges::find(steps, id, &LineageStep::passId);
    if (step == steps.end())
        m_view->clearSelection();
    else
        m_view->setCurrentIndex(m_model->index(int(step - steps.begin())));
}

void LineagePane::selectStep(int row)
{
    const QString id = m_model->steps()[row].passId;
    const QScopedValueRollback selecting(m_isSelecting, true);
    if (!id.isEmpty())
        workspace().selectPass(id, QGuiApplication::mouseButtons() == Qt::NoButton ? Move::Step : Move::Jump);
}

} // namespace gcnscope
