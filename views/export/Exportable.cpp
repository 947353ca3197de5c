#include "views/export/Exportable.h"

#include "core/report/ExportJob.h"
#include "core/workspace/ShortNames.h"
#include "core/workspace/Workspace.h"
#include "views/export/Pictures.h"
#include "views/export/Tables.h"
#include "views/pane/Pane.h"
#include "views/pane/PaneHeader.h"
#include "views/plot/Chart.h"
#include "views/plot/Legend.h"

#include <QHeaderView>
#include <QPicture>

namespace gcnscope {
namespace {

struct Exportables {
    Q_DECLARE_TR_FUNCTIONS(Exportables)
};

void collect(Pane &pane, QWidget &widget, QList<Exportable> &found)
{
    if (widget.isHidden() || widget.isWindow() || widget.size().isEmpty())
        return;
    const auto *view = qobject_cast<QAbstractItemView *>(&widget);
    if (dynamic_cast<Chart *>(&widget)) {
        found.append({&pane, &widget, widget.accessibleName(), {ExportFormat::Svg, ExportFormat::Png}});
    } else if (view) {
        if (view->model() && view->model()->rowCount() > 0)
            found.append({&pane, &widget, widget.accessibleName(), {ExportFormat::Csv}});
    } else {
        const qsizetype tables = textTablesOf(widget).size();
        for (int table = 0; table < tables; ++table) {
            const QString title = Exportables::tr("%1, table %2").arg(pane.windowTitle()).arg(table + 1);
            found.append({&pane, &widget, title, {ExportFormat::Csv}, table});
        }
        for (QWidget *child : widget.findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
            collect(pane, *child, found);
    }
}

QString subjectOf(const Chart &chart, const Workspace &workspace)
{
    const Kernel *kernel = workspace.kernel();
    return chart.subject().value_or(kernel ? shortName(kernel->function) + " · "
                                                 + workspace.variant().result().unit->target.id()
                                           : QString());
}

QPicture legendOf(const Pane &pane)
{
    auto *legend = pane.header().findChild<Legend *>();
    QPicture picture;
    if (legend)
        legend->drawWhole({.deliver = [&picture](const QPicture &drawn) { picture = drawn; }});
    return picture;
}

} // namespace

QString suffixOf(ExportFormat format)
{
    return std::array{"svg", "png", "csv"}[size_t(format)];
}

QList<Exportable> exportablesOf(Pane &pane)
{
    QList<Exportable> found;
    if (pane.isOnScreen() && pane.message().isEmpty())
        collect(pane, *pane.widget(), found);
    for (Exportable &each : found) {
        if (found.size() == 1 || each.title.isEmpty())
            each.title = pane.windowTitle();
    }
    return found;
}

void exportTo(ExportJob &job, const Exportable &exportable, ExportFormat format, const Workspace &workspace)
{
    // Results go on arriving while the user chooses a file.
    if (!exportablesOf(*exportable.pane).contains(exportable))
        return job.fail(Exportables::tr("The pane no longer shows it."));

    QWidget &widget = *exportable.widget;
    if (format == ExportFormat::Csv) {
        const Table table = exportable.textTable >= 0 ? textTablesOf(widget).at(exportable.textTable)
                                                      : tableOf(dynamic_cast<QAbstractItemView &>(widget));
        return job.write([table](const ExportJob::Progress &) { return toCsv(table); });
    }
    auto &chart = dynamic_cast<Chart &>(widget);
    const auto deliver = [&job, format, title = exportable.title, subject = subjectOf(chart, workspace),
                          legend = legendOf(*exportable.pane)](const QPicture &picture) {
        job.write([format, sheet = sheetOf(picture, title, subject, legend)](const ExportJob::Progress &) {
            return format == ExportFormat::Svg ? toSvg(sheet) : toPng(sheet);
        });
    };
    chart.drawWhole({&job, deliver, [&job](const QString &reason) { job.fail(reason); }});
}

} // namespace gcnscope
