#pragma once

#include "core/model/Source.h"

#include <QMainWindow>

#include <memory>
#include <vector>

namespace gcnscope {

class Appearance;
class Pane;
class SourcePane;
class StagePane;
class Workspace;

/// The panes of the explore layout, which the other layouts use too.
struct CommonPanes {
    Pane *original = nullptr; ///< The source that a file of IR was made from.
    SourcePane *source = nullptr;
    StagePane *ir = nullptr;
    Pane *included = nullptr;
    StagePane *mir = nullptr;
    StagePane *output = nullptr;
    Pane *pressure = nullptr;
    Pane *kernels = nullptr;
    Pane *problems = nullptr;
    Pane *occupancy = nullptr;
    Pane *bundles = nullptr; ///< Shows for a GPU of the R600 family.
};

/// One layout's own panes, and where all panes start out in it.
class Arrangement
{
public:
    struct Context {
        QMainWindow &window;
        const CommonPanes &common;
        Workspace &workspace;
        Appearance &appearance;
    };

    explicit Arrangement(const Context &context) : m_window(context.window), m_common(context.common) {}
    virtual ~Arrangement() = default;

    /// Those that it made. The window owns them.
    virtual QList<Pane *> panes() const = 0;
    /// What the user makes of it is stored under this name.
    virtual QString nameFor(Format format) const = 0;
    /// Docks the panes that it shows.
    virtual void arrange(Format format) = 0;
    /// Shares out the window, which has its size by now.
    virtual void applyProportions(Format format) = 0;
    /// Other layouts' panes open as tabs of this one.
    virtual Pane *mainPane() const = 0;
    /// Gets the keyboard when the user turns to the layout.
    virtual Pane *firstFocus() const { return nullptr; }

protected:
    QMainWindow &window() const { return m_window; }
    const CommonPanes &common() const { return m_common; }

    void dockFirst(Pane *pane) const;
    void split(Pane *first, Pane *second, Qt::Orientation orientation) const;
    void putBehind(Pane *front, const QList<Pane *> &others) const;

private:
    QMainWindow &m_window;
    const CommonPanes &m_common;
};

std::unique_ptr<Arrangement> makeExploreArrangement(const Arrangement::Context &context);
std::unique_ptr<Arrangement> makePassesArrangement(const Arrangement::Context &context);
std::unique_ptr<Arrangement> makePressureArrangement(const Arrangement::Context &context);
std::unique_ptr<Arrangement> makeCompareArrangement(const Arrangement::Context &context);
std::unique_ptr<Arrangement> makeArchitectureArrangement(const Arrangement::Context &context);
std::unique_ptr<Arrangement> makeLearnArrangement(const Arrangement::Context &context);
/// In the order of `allLayouts`.
std::vector<std::unique_ptr<Arrangement>> makeArrangements(const Arrangement::Context &context);

} // namespace gcnscope
