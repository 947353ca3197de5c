#pragma once

#include "core/workspace/ApplicableSettings.h"
#include "views/settings/FormDialog.h"

class QComboBox;

namespace gcnscope {

class Workspace;

/// The settings that are changed too seldom for a place in the tool bar. Accepting it applies them.
class SettingsDialog : public FormDialog
{
    Q_OBJECT

public:
    SettingsDialog(Workspace &workspace, QWidget *parent);

    /// How many of its settings are in effect and not at their defaults.
    static int countChanged(const Workspace &workspace);

    void accept() override;

private:
    void addFrontEnd();
    void addBackEnd();
    /// Whether the open file has a use for it.
    bool needs(SettingGroup group) const;

    Workspace &m_workspace;
    QLineEdit *m_rocmPath = nullptr;
    QLineEdit *m_compileCommands = nullptr;
    QLineEdit *m_features = nullptr;
    QLineEdit *m_wavesPerEu = nullptr;
    QSpinBox *m_maxWorkgroupSize = nullptr;
    QComboBox *m_strategy = nullptr;
    QLineEdit *m_llvmOptions = nullptr;
    QLineEdit *m_startBefore = nullptr;
};

} // namespace gcnscope
