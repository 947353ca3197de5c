#pragma once

#include "core/schedule/Stalls.h"
#include "core/workspace/Derived.h"
#include "views/code/CodePane.h"

class QPlainTextEdit;

namespace gcnscope {

class Appearance;
class WaitView;

/// What each wait of the final code waits for, and what each no-op and delay protects.
class WaitsPane : public CodePane
{
    Q_OBJECT

public:
    WaitsPane(Workspace &workspace, Appearance &appearance);

    WaitView &view() const { return *m_view; }
    /// What it says below the code about the selected row.
    QString explanation() const;

protected:
    void refresh() override;
    void reveal() override;

private:
    void createActions();
    void createExplanation();
    /// The picked row, or else the first related one that there is something to say about.
    int rowToExplain() const;
    void explain(int row);

    WaitView *m_view;
    QPlainTextEdit *m_explanation = nullptr;
    std::shared_ptr<const Listing> m_isa;
    QString m_symbol;
    Derived<std::shared_ptr<const Listing>, Stalls> m_stalls{[this] { requestReveal(); }};
};

} // namespace gcnscope
