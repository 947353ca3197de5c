#pragma once

#include "core/workspace/Document.h"
#include "views/pane/KernelOptions.h"
#include "views/source/TextPane.h"

namespace gcnscope {

/// One of the other files that the code comes from, read-only. It turns to the file that the selection
/// leads to, and its title is a menu of them all.
class LinkedFilePane : public TextPane
{
    Q_OBJECT

public:
    LinkedFilePane(Workspace &workspace, Appearance &appearance, const QString &name, const QString &title);

    /// Empty while it shows no file.
    const QString &path() const { return m_path; }

    QVariantMap options() const override;
    void setOptions(const QVariantMap &options) override;

signals:
    void pathChanged();

protected:
    void refresh() override;
    void reveal() override;

private:
    void revealFirstUse(const Kernel &kernel);
    void fillMenu();
    void turnTo(const QString &path);

    QMenu *m_files;
    Document m_file;
    QString m_path;
    QString m_revealedKernel;
    KernelOptions m_stored;
};

} // namespace gcnscope
