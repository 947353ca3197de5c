#pragma once

#include "core/comparison/Changes.h"
#include "core/workspace/Derived.h"
#include "views/compare/ComparePane.h"

class QTextBrowser;

namespace gcnscope {

/// The sentences on what sets the variants apart. A topic is a link to the instruction that it names.
class ChangesPane : public ComparePane<Pane>
{
    Q_OBJECT

public:
    explicit ChangesPane(Workspace &workspace);

    QTextBrowser &browser() const { return *m_browser; }

protected:
    void refresh() override;
    void changeEvent(QEvent *event) override;

private:
    struct Compared {
        comparison::Sides sides;

        bool operator==(const Compared &other) const { return showTheSame(sides, other.sides, Stage::Isa); }
    };

    void showChanges();

    QTextBrowser *m_browser;
    comparison::Sides m_sides;
    QList<comparison::Change> m_changes;
    Derived<Compared, QList<comparison::Change>> m_found{[this] { requestRefresh(); }};
};

} // namespace gcnscope
