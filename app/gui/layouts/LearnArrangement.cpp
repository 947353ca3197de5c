#include "app/gui/layouts/Arrangement.h"
#include "views/learn/LessonPane.h"
#include "views/source/SourcePane.h"
#include "views/stage/StagePane.h"

#include <numeric>

namespace gcnscope {
namespace {

///     | Lesson | The panes that its step names, in columns |
class LearnArrangement : public Arrangement
{
public:
    explicit LearnArrangement(const Context &context)
        : Arrangement(context), m_lesson(new LessonPane(context.workspace, context.appearance))
    {}

    QList<Pane *> panes() const override { return {m_lesson}; }
    QString nameFor(Format) const override { return "learn"; }
    Pane *mainPane() const override { return m_columns.constLast().constFirst(); }
    Pane *firstFocus() const override { return m_lesson; }

    void arrange(Format) override
    {
        const learn::Step *step = m_lesson->tutor().step();
        m_columns.clear();
        for (const QList<learn::ShownPane> &column : step ? step->scene.panes : learn::Scene().panes) {
            m_columns.emplaceBack();
            for (const learn::ShownPane &shown : column) {
                Pane *pane = m_columns.last().emplaceBack(window().findChild<Pane *>(shown.name));
                QVariantMap options = pane->options();
                if (shown.stage)
                    options["stage"] = stageName(*shown.stage);
                pane->setOptions(options);
            }
        }

        dockFirst(m_lesson);
        Pane *left = m_lesson;
        for (const QList<Pane *> &column : std::as_const(m_columns))
            split(std::exchange(left, column.first()), column.first(), Qt::Horizontal);
        for (const QList<Pane *> &column : std::as_const(m_columns)) {
            for (qsizetype row = 1; row < column.size(); ++row)
                split(column[row - 1], column[row], Qt::Vertical);
        }
    }

    void applyProportions(Format) override
    {
        const int width = window().width();
        const int lesson = std::min(width * 30 / 100, window().fontMetrics().averageCharWidth() * 80);
        QList<QDockWidget *> heads{m_lesson};
        QList<int> widths{lesson};
        for (const QList<Pane *> &column : std::as_const(m_columns)) {
            heads << column.first();
            widths << (width - lesson) / int(m_columns.size());
            // A lesson's kernel is short, and a chart needs less room than a listing.
            QList<int> heights;
            for (const Pane *pane : column)
                heights << (pane == common().source                                   ? 4
                            : pane == common().occupancy || pane == common().pressure ? 3
                                                                                      : 5);
            const int unit = m_lesson->height() / std::accumulate(heights.begin(), heights.end(), 0);
            for (int &height : heights)
                height *= unit;
            if (column.size() > 1)
                window().resizeDocks({column.begin(), column.end()}, heights, Qt::Vertical);
        }
        window().resizeDocks(heads, widths, Qt::Horizontal);
    }

private:
    LessonPane *m_lesson;
    QList<QList<Pane *>> m_columns;
};

} // namespace

std::unique_ptr<Arrangement> makeLearnArrangement(const Arrangement::Context &context)
{
    return std::make_unique<LearnArrangement>(context);
}

} // namespace gcnscope
