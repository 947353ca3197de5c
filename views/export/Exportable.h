#pragma once

/// Finds the charts and tables in a pane by what they are, so that a pane needs no code to export them: a
/// chart is a widget that is a `Chart`, and a table is an item view or a table in rich text.

#include <QPointer>
#include <QWidget>

namespace gcnscope {

class ExportJob;
class Pane;
class Workspace;

enum class ExportFormat : quint8 { Svg, Png, Csv };

/// "svg", "png" or "csv".
QString suffixOf(ExportFormat format);

struct Exportable {
    Pane *pane = nullptr;
    QPointer<QWidget> widget{};
    QString title{};
    QList<ExportFormat> formats{};
    int textTable = -1; ///< Which of the tables in the widget's rich text.

    bool operator==(const Exportable &) const = default;
};

/// None while the pane is off screen, or shows a message in place of its content.
QList<Exportable> exportablesOf(Pane &pane);

/// Takes the content as it is now, and ends `job` with it.
void exportTo(ExportJob &job, const Exportable &exportable, ExportFormat format, const Workspace &workspace);

} // namespace gcnscope
