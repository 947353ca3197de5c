#pragma once

#include "core/model/Settings.h"

#include <QDialog>

#include <functional>

class QDialogButtonBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace gcnscope {

/// Labelled fields under headings, with those that the settings and the preferences both have.
class FormDialog : public QDialog
{
    Q_OBJECT

public:
    FormDialog(const QString &title, QWidget *parent);

protected:
    static QLineEdit *createField(const char *name, const QString &text, const QString &placeholder);
    static QWidget *withBrowseButton(QLineEdit *field, const std::function<QString()> &choose);
    /// Without spaces around it, and with "~" spelt out, as a shell would do.
    static QString pathIn(const QLineEdit &field);
    /// Muted, plain text.
    static QLabel *createNote(const char *name, const QString &text);

    void addHeading(const QString &text);
    void addRow(const QString &label, QWidget *field, bool isEnabled = true);
    QLineEdit *addRocmPath(const QString &path, bool isEnabled = true);
    void addLimits(const Limits &limits);
    void setLimits(const Limits &limits);
    Limits limits() const;
    /// OK and Cancel.
    QDialogButtonBox *addButtons();

private:
    QFormLayout *m_layout;
    QDoubleSpinBox *m_seconds = nullptr;
    QSpinBox *m_memory = nullptr;
};

} // namespace gcnscope
