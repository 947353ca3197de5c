#pragma once

#include "views/export/Exportable.h"

#include <functional>
#include <memory>

class QMenu;

namespace gcnscope {

class Banner;
class MainWindow;

/// Exporting as the user meets it: in the File menu and the panes' context menus, with a dialog for the
/// file, and a line above the panes that shows the progress and lets them cancel.
class ExportCommands : public QObject
{
    Q_OBJECT

public:
    ExportCommands(MainWindow &window, QMenu &fileMenu);
    ~ExportCommands() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void offerIn(Pane &pane);
    QList<Exportable> onScreen() const;
    void fill(QMenu &menu, const QList<Exportable> &exportables);
    void popUp(const QList<Exportable> &exportables, QPoint position);
    void exportFromActivePane();
    void exportOne(const Exportable &exportable, ExportFormat format);
    void exportReport();
    /// Empty if the user cancels.
    QString askForFile(const QString &caption, const QString &name, const QString &suffix);
    /// `make` may throw a Rejection.
    void start(const std::function<std::unique_ptr<ExportJob>()> &make);
    void finish(const ExportJob *job, const QString &failure);
    void showProgress();

    MainWindow &m_window;
    Banner *m_progress;
    Banner *m_done;
    std::vector<std::unique_ptr<ExportJob>> m_jobs; ///< The last is the one that shows.
    QString m_lastPath; ///< Of the last file that was written.
};

} // namespace gcnscope
