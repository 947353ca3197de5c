#pragma once

#include "app/gui/Preferences.h"
#include "views/settings/FormDialog.h"

class QComboBox;
class QFontComboBox;

namespace gcnscope {

/// Edits the preferences that the user states, as opposed to those that the window notes by itself.
class PreferencesDialog : public FormDialog
{
    Q_OBJECT

public:
    PreferencesDialog(const Preferences &preferences, QWidget *parent);

    /// Leaves the others as they are.
    void writeTo(Preferences &preferences) const;

private:
    void addInterface();
    void addCodeFont();
    void addToolchain();
    void readFrom(const Preferences &preferences);
    FontChoice fontChoice() const;
    void showSample();
    void showMissingPaths();

    QComboBox *m_theme = nullptr;
    QComboBox *m_language = nullptr;
    QFontComboBox *m_family = nullptr;
    QSpinBox *m_points = nullptr;
    QLabel *m_sample = nullptr;
    QLineEdit *m_rocmPath = nullptr;
    QLineEdit *m_dotPath = nullptr;
    QLabel *m_missing = nullptr;
};

} // namespace gcnscope
