#pragma once

#include <QFont>
#include <QObject>

#include <memory>

namespace KSyntaxHighlighting {
class AbstractHighlighter;
class Repository;
} // namespace KSyntaxHighlighting

namespace gcnscope {

enum class ThemeChoice : quint8 { System, Light, Dark };

enum class Grammar : quint8 { Kernel, Ir, Mir, Isa, Python };

/// The user's choice of font for code. What is empty or 0 is the default.
struct FontChoice {
    QString family{};
    int points = 0;

    bool operator==(const FontChoice &) const = default;
};

/// The application's look: its style, light or dark, and the font and colours of code.
class Appearance : public QObject
{
    Q_OBJECT

public:
    /// Sets the application's style, font and palette.
    Appearance();
    ~Appearance() override;

    ThemeChoice theme() const { return m_theme; }
    void setTheme(ThemeChoice theme);
    /// Takes up a change between light and dark in the system's settings.
    void followSystem();

    /// With the zoom and the scale.
    QFont codeFont() const { return m_codeFont; }
    /// Without them.
    static QFont fontFor(const FontChoice &choice);
    const FontChoice &fontChoice() const { return m_fontChoice; }
    void setFontChoice(const FontChoice &choice);
    /// In points added to the code font's size.
    int zoom() const { return m_zoom; }
    void setZoom(int zoom);
    /// Zooms by a notch of the wheel at a time, however finely the device reports it.
    void zoomByWheel(int angleDelta);
    /// Enlarges all type, the interface's and the code's, as for a projector. It is no preference.
    double scale() const { return m_scale; }
    void setScale(double scale);

    /// Gives a highlighter its grammar and the current colours.
    void configure(KSyntaxHighlighting::AbstractHighlighter &highlighter, Grammar grammar) const;

signals:
    void changed();

private:
    void applyPalette();
    void applyCodeFont();
    void applyInterfaceFont() const;

    std::unique_ptr<KSyntaxHighlighting::Repository> m_repository;
    ThemeChoice m_theme = ThemeChoice::System;
    FontChoice m_fontChoice;
    QFont m_codeFont;
    int m_zoom = 0;
    double m_scale = 1;
    int m_wheelRemainder = 0;
};

} // namespace gcnscope
