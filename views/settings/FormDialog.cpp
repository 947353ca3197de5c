#include "views/settings/FormDialog.h"

#include "views/pane/MenuText.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace gcnscope {

FormDialog::FormDialog(const QString &title, QWidget *parent)
    : QDialog(parent), m_layout(new QFormLayout(this))
{
    setWindowTitle(title);
}

QLineEdit *FormDialog::createField(const char *name, const QString &text, const QString &placeholder)
{
    auto *field = new QLineEdit(text);
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setTextMargins(4, 0, 4, 0);
    field->setMinimumWidth(field->fontMetrics().averageCharWidth() * 48);
    return field;
}

QWidget *FormDialog::withBrowseButton(QLineEdit *field, const std::function<QString()> &choose)
{
    auto *browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, field, [field, choose] {
        if (const QString path = choose(); !path.isEmpty())
            field->setText(path);
    });
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(field, 1);
    layout->addWidget(browse);
    row->setFocusProxy(field);
    return row;
}

QString FormDialog::pathIn(const QLineEdit &field)
{
    const QString path = field.text().trimmed();
    return path.section('/', 0, 0) == u'~' ? QDir::homePath() + path.mid(1) : path;
}

QLabel *FormDialog::createNote(const char *name, const QString &text)
{
    auto *note = new QLabel;
    note->setObjectName(name);
    note->setTextFormat(Qt::PlainText);
    note->setText(text);
    note->setWordWrap(true);
    note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    note->setForegroundRole(QPalette::PlaceholderText);
    return note;
}

void FormDialog::addHeading(const QString &text)
{
    auto *heading = new QLabel(text);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    heading->setFont(bold);
    heading->setContentsMargins(0, m_layout->rowCount() > 0 ? 12 : 0, 0, 0);
    m_layout->addRow(heading);
}

void FormDialog::addRow(const QString &label, QWidget *field, bool isEnabled)
{
    m_layout->addRow(label, field);
    // A label names only its buddy, and not the field within that.
    if (QWidget *inner = field->focusProxy())
        inner->setAccessibleName(plainMenuText(label));
    field->setEnabled(isEnabled);
    if (QWidget *caption = m_layout->labelForField(field))
        caption->setEnabled(isEnabled);
}

QLineEdit *FormDialog::addRocmPath(const QString &path, bool isEnabled)
{
    QLineEdit *field = createField("rocmPath", path, tr("ROCM_PATH, else the system's packages"));
    const auto choose = [this, field] {
        return QFileDialog::getExistingDirectory(this, tr("ROCm Path"), pathIn(*field));
    };
    addRow(tr("&ROCm path"), withBrowseButton(field, choose), isEnabled);
    return field;
}

void FormDialog::addLimits(const Limits &limits)
{
    addHeading(tr("Limits of one job"));
    m_seconds = new QDoubleSpinBox;
    m_seconds->setObjectName("timeLimit");
    m_seconds->setDecimals(limits.seconds == int(limits.seconds) ? 0 : 3);
    m_seconds->setRange(m_seconds->decimals() == 0 ? 1 : 0.001, 1e6);
    m_seconds->setSuffix(tr(" s"));
    addRow(tr("&Time"), m_seconds);
    m_memory = new QSpinBox;
    m_memory->setObjectName("memoryLimit");
    m_memory->setRange(1, 1 << 24);
    m_memory->setSingleStep(1024);
    m_memory->setSuffix(tr(" MiB"));
    addRow(tr("M&emory"), m_memory);
    setLimits(limits);
}

void FormDialog::setLimits(const Limits &limits)
{
    m_seconds->setValue(limits.seconds);
    m_memory->setValue(limits.memoryMib);
}

Limits FormDialog::limits() const
{
    return {m_seconds->value(), m_memory->value()};
}

QDialogButtonBox *FormDialog::addButtons()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->setContentsMargins(0, 8, 0, 0);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_layout->addRow(buttons);
    return buttons;
}

} // namespace gcnscope
