#pragma once

#include "core/analysis/Occupancy.h"
#include "views/pane/KernelOptions.h"
#include "views/pane/Pane.h"

class QBoxLayout;
class QComboBox;
class QLabel;

namespace gcnscope {

class ChartGroup;
class DemandEditor;
class UnitPicture;
class WaveSlots;

/// The occupancy of any figures on the chosen GPU. It follows the selected kernel's until the user changes
/// one, and never changes the workspace.
class CalculatorPane : public Pane
{
    Q_OBJECT

public:
    explicit CalculatorPane(Workspace &workspace);

    /// What limits the waves, and why LLVM's figure differs if it does.
    QString explanation() const;

    QVariantMap options() const override;
    void setOptions(const QVariantMap &options) override;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent *event) override;

private:
    /// A compiled kernel's launch.
    struct Own {
        Demand demand{};
        std::optional<int> llvmWaves{};
    };

    QWidget *createControls();
    QWidget *createResults();
    void createActions();
    std::optional<Target> chosenTarget() const;
    void resetModes();
    void startFrom(const Demand &demand);
    void startFromNothing();
    void startFromStored(const QVariantMap &options);
    Hardware hardware() const;
    void calculate();

    QBoxLayout *m_columns;
    DemandEditor *m_editor;
    QComboBox *m_waveSize;
    QComboBox *m_unit;
    WaveSlots *m_slots;
    UnitPicture *m_picture;
    QLabel *m_explanation;
    ChartGroup *m_results = nullptr;
    QAction *m_fromKernel = nullptr;

    Target m_target;
    QString m_symbol;
    std::optional<Own> m_own;
    bool m_isEdited = false;
    KernelOptions m_stored;
};

} // namespace gcnscope
