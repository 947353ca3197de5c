#pragma once

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace gcnscope {

class ElidedLabel;
class Workspace;
struct Kernel;

/// Always in view: what the selected kernel takes, where the selected line comes from, and how the compile
/// goes.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusBar(Workspace &workspace, QWidget *parent = nullptr);

    /// What it says of the selected line.
    QString trail() const;

signals:
    void problemsRequested();
    void stopRequested();

private:
    void refresh();
    QStringList figures(const Kernel &kernel) const;
    static QString ldsText(int staticBytes, bool hasDynamicLds, int dynamicBytes);
    QString selectionText(const Kernel &kernel) const;
    QString progressText() const;
    QString problemsText() const;

    Workspace &m_workspace;
    ElidedLabel *m_figures;
    ElidedLabel *m_trail;
    QLabel *m_progress;
    QToolButton *m_stop;
    QToolButton *m_problems;
    QLabel *m_version;
};

} // namespace gcnscope
