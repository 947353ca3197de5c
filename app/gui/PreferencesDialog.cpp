#include "app/gui/PreferencesDialog.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardPaths>

namespace gcnscope {

PreferencesDialog::PreferencesDialog(const Preferences &preferences, QWidget *parent)
    : FormDialog(tr("Preferences"), parent)
{
    addInterface();
    addCodeFont();
    addLimits(preferences.limits);
    addToolchain();
    connect(addButtons()->addButton(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { readFrom({}); });
    readFrom(preferences);
}

void PreferencesDialog::writeTo(Preferences &preferences) const
{
    preferences.theme = ThemeChoice(m_theme->currentIndex());
    preferences.language = m_language->currentData().toString();
    preferences.codeFont = fontChoice();
    preferences.limits = limits();
    preferences.rocmPath = pathIn(*m_rocmPath);
    preferences.dotPath = pathIn(*m_dotPath);
}

void PreferencesDialog::addInterface()
{
    addHeading(tr("Interface"));
    m_theme = new QComboBox;
    m_theme->setObjectName("theme");
    m_theme->addItems({tr("Follow the system"), tr("Light"), tr("Dark")});
    addRow(tr("T&heme"), m_theme);

    m_language = new QComboBox;
    m_language->setObjectName("language");
    m_language->addItem(tr("Follow the system"), QString());
    // Each in its own words, for someone who cannot read the present one.
    m_language->addItem("English", "en");
    m_language->addItem("Deutsch", "de");
    m_language->addItem("简体中文", "zh_CN");
    addRow(tr("&Language"), m_language);
    addRow({}, createNote("restartNote", tr("Another language takes effect when gcnscope next starts.")));
}

void PreferencesDialog::addCodeFont()
{
    addHeading(tr("Code"));
    m_family = new QFontComboBox;
    m_family->setObjectName("fontFamily");
    m_family->setEditable(false);
    m_family->setFontFilters(QFontComboBox::MonospacedFonts);
    addRow(tr("&Font"), m_family);
    m_points = new QSpinBox;
    m_points->setObjectName("fontSize");
    m_points->setRange(Preferences::minFontSize, Preferences::maxFontSize);
    m_points->setSuffix(tr(" pt"));
    addRow(tr("&Size"), m_points);

    m_sample = new QLabel("global_load_b32 v0, v1, s[4:5] offset:0x10");
    // So that the fields stay where they are as the size changes.
    m_sample->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_sample->setFixedHeight(2 * fontMetrics().height());
    addRow({}, m_sample);
    connect(m_family, &QFontComboBox::currentFontChanged, this, &PreferencesDialog::showSample);
    connect(m_points, &QSpinBox::valueChanged, this, &PreferencesDialog::showSample);
}

void PreferencesDialog::addToolchain()
{
    addHeading(tr("Toolchain"));
    m_rocmPath = addRocmPath({});
    m_dotPath = createField("dotPath", {}, tr("the one on the PATH"));
    addRow(tr("&Graphviz's dot"), withBrowseButton(m_dotPath, [this] {
               return QFileDialog::getOpenFileName(this, tr("Graphviz's dot"), pathIn(*m_dotPath));
           }));
    m_missing = createNote("missingPaths", {});
    addRow({}, m_missing);
    for (const QLineEdit *field : {m_rocmPath, m_dotPath})
        connect(field, &QLineEdit::textChanged, this, &PreferencesDialog::showMissingPaths);
}

void PreferencesDialog::readFrom(const Preferences &preferences)
{
    m_theme->setCurrentIndex(int(preferences.theme));
    m_language->setCurrentIndex(std::max(m_language->findData(preferences.language), 0));
    const QFont font = Appearance::fontFor(preferences.codeFont);
    m_family->setCurrentText(QFontInfo(font).family());
    m_points->setValue(qRound(font.pointSizeF()));
    setLimits(preferences.limits);
    m_rocmPath->setText(preferences.rocmPath);
    m_dotPath->setText(preferences.dotPath);
    showSample();
    showMissingPaths();
}

/// What equals the default stays unset, and so goes on following the system.
FontChoice PreferencesDialog::fontChoice() const
{
    const QFont usual = Appearance::fontFor({});
    return {m_family->currentText() == QFontInfo(usual).family() ? QString() : m_family->currentText(),
            m_points->value() == qRound(usual.pointSizeF()) ? 0 : m_points->value()};
}

void PreferencesDialog::showSample()
{
    m_sample->setFont(Appearance::fontFor(fontChoice()));
}

void PreferencesDialog::showMissingPaths()
{
    const QString rocm = pathIn(*m_rocmPath);
    const QString dot = pathIn(*m_dotPath);
    if (!rocm.isEmpty() && !QFileInfo(rocm).isDir())
        m_missing->setText(tr("The ROCm path names no folder."));
    else if (QStandardPaths::findExecutable(dot.isEmpty() ? "dot" : dot).isEmpty())
        m_missing->setText(tr("No dot is found there, so graphs cannot be drawn."));
    else
        m_missing->clear();
}

} // namespace gcnscope
