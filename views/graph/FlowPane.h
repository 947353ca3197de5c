#pragma once

#include "core/workspace/Derived.h"
#include "core/workspace/Selection.h"
#include "views/graph/Graph.h"
#include "views/graph/GraphPane.h"

namespace gcnscope {

class StageMenu;

/// The control-flow graph of the selected kernel, at a stage of the user's choice.
class FlowPane : public GraphPane
{
    Q_OBJECT

public:
    FlowPane(Workspace &workspace, Appearance &appearance);

    QVariantMap options() const override;
    void setOptions(const QVariantMap &options) override;

protected:
    void refresh() override;

private:
    /// What the graph was made from.
    struct Inputs {
        std::shared_ptr<const Listing> listing{};
        std::shared_ptr<const Listing> isa{};
        std::shared_ptr<const Pipeline> pipeline{};
        bool showsCode = false;

        bool operator==(const Inputs &) const = default;
    };

    void selectBlock(int block, Move move);

    StageMenu *m_stageMenu;
    QAction *m_stageButton;
    QAction *m_showCode;
    Inputs m_inputs;
    Derived<Inputs, Graph> m_graphs{[this] { requestReveal(); }};
};

} // namespace gcnscope
