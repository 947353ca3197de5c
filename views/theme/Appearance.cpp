#include "views/theme/Appearance.h"

#include "views/theme/Colors.h"
#include "views/theme/Style.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/Theme>
#include <QApplication>
#include <QComboBox>
#include <QFontDatabase>
#include <QToolTip>
#include <QWheelEvent>

namespace gcnscope {
namespace {

constexpr int minZoom = -4;
constexpr int maxZoom = 20;
constexpr double minPoints = 5;

bool isInstalled(const QString &family)
{
    // hasFamily() resolves a generic name such as "Monospace" to a font that may not be installed.
    return QFontDatabase::families().contains(family) || QFontDatabase::hasFamily(family);
}

/// One of the system's fonts, in a family that suits dense text if that is installed.
QFont systemFont(QFontDatabase::SystemFont kind, const QString &preferredFamily)
{
    QFont font = QFontDatabase::systemFont(kind);
    if (isInstalled(preferredFamily))
        font.setFamilies({preferredFamily});
    // Ligatures would draw "->" and the "x" of "0x10" as signs that the code does not have.
    font.setStyleStrategy(QFont::PreferNoShaping);
    font.setPointSizeF(std::max(QFontDatabase::systemFont(QFontDatabase::GeneralFont).pointSizeF(), 9.75));
    return font;
}

} // namespace

Appearance::Appearance() : m_repository(std::make_unique<KSyntaxHighlighting::Repository>())
{
    m_repository->addCustomSearchPath(":/highlighting");
    QApplication::setStyle(new Style);
    applyInterfaceFont();
    applyCodeFont();
    applyPalette();
}

Appearance::~Appearance() = default;

void Appearance::setTheme(ThemeChoice theme)
{
    m_theme = theme;
    applyPalette();
}

void Appearance::followSystem()
{
    if (m_theme == ThemeChoice::System)
        applyPalette();
}

QFont Appearance::fontFor(const FontChoice &choice)
{
    QFont font =
        systemFont(QFontDatabase::FixedFont, isInstalled(choice.family) ? choice.family : "JetBrains Mono");
    font.setStyleHint(QFont::Monospace, font.styleStrategy());
    if (choice.points > 0)
        font.setPointSizeF(choice.points);
    return font;
}

void Appearance::setFontChoice(const FontChoice &choice)
{
    m_fontChoice = choice;
    applyCodeFont();
}

void Appearance::setZoom(int zoom)
{
    m_zoom = std::clamp(zoom, minZoom, maxZoom);
    applyCodeFont();
}

void Appearance::setScale(double scale)
{
    m_scale = scale;
    applyInterfaceFont();
    applyCodeFont();
    // A combo box keeps its width through a change of font, and works it out again for a change of style.
    for (QWidget *widget : QApplication::allWidgets()) {
        if (qobject_cast<QComboBox *>(widget))
            QApplication::postEvent(widget, new QEvent(QEvent::StyleChange));
    }
}

void Appearance::zoomByWheel(int angleDelta)
{
    const auto [notches, remainder] =
        std::div(m_wheelRemainder + angleDelta, QWheelEvent::DefaultDeltasPerStep);
    m_wheelRemainder = remainder;
    if (notches != 0)
        setZoom(m_zoom + notches);
}

void Appearance::configure(KSyntaxHighlighting::AbstractHighlighter &highlighter, Grammar grammar) const
{
    static constexpr std::array names{"gcnscope Kernel", "gcnscope IR", "gcnscope MIR", "gcnscope ISA",
                                      "gcnscope Python"};
    highlighter.setTheme(
        m_repository->theme(isDark(QApplication::palette()) ? "gcnscope Dark" : "gcnscope Light"));
    highlighter.setDefinition(m_repository->definitionForName(names[size_t(grammar)]));
}

void Appearance::applyPalette()
{
    bool wantsDark = m_theme == ThemeChoice::Dark;
    if (m_theme == ThemeChoice::System) {
        // A palette with nothing set lets the system's own show through.
        QApplication::setPalette(QPalette());
        wantsDark = isDark(QApplication::palette());
    }
    const QPalette palette = (wantsDark ? Colors::dark() : Colors::light()).palette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    emit changed();
}

void Appearance::applyCodeFont()
{
    m_codeFont = fontFor(m_fontChoice);
    m_codeFont.setPointSizeF(std::max(m_codeFont.pointSizeF() + m_zoom, minPoints) * m_scale);
    emit changed();
}

void Appearance::applyInterfaceFont() const
{
    QFont font = systemFont(QFontDatabase::GeneralFont, "Inter");
    font.setPointSizeF(font.pointSizeF() * m_scale);
    QApplication::setFont(font);
    QToolTip::setFont(font);
}

} // namespace gcnscope
