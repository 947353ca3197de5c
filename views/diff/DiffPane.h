#pragma once

#include "core/workspace/Derived.h"
#include "core/workspace/Selection.h"
#include "views/code/CodePane.h"
#include "views/diff/DiffLayout.h"

namespace gcnscope {

class Banner;
class DiffView;
class SnapshotSaver;

/// The code before and after the selected pass. It also saves the code after it for llc.
class DiffPane : public CodePane
{
    Q_OBJECT

public:
    DiffPane(Workspace &workspace, Appearance &appearance);

    DiffView &view() const { return *m_view; }

    QVariantMap options() const override;
    void setOptions(const QVariantMap &options) override;

protected:
    void refresh() override;
    void reveal() override;

private:
    void createActions();
    void createBanners();
    /// False while the diff is worked out.
    bool showPass(const std::shared_ptr<const Pipeline> &pipeline, int pass);
    void clear();
    int snapshotOn(DiffSide side) const;
    DiffMarks::Lines markedLines(DiffSide side) const;
    QString summary() const;
    void selectLine(int line, DiffSide side, Move move);
    void saveSnapshot();

    DiffView *m_view;
    SnapshotSaver *m_saver;
    QAction *m_compact = nullptr;
    QAction *m_save = nullptr;
    Banner *m_saved = nullptr;
    Banner *m_saveFailure = nullptr;
    QString m_resumeCommand;

    std::shared_ptr<const Pipeline> m_pipeline; ///< What is on show, as are the next two.
    QString m_symbol;
    int m_pass = -1;
    bool m_isNewPass = false;
    Derived<std::pair<std::shared_ptr<const Pipeline>, int>, PassDiff> m_diffs{[this] { requestReveal(); }};
};

} // namespace gcnscope
