#include "views/theme/Colors.h"
#include "tests/desktop/DesktopTests.h"
#include "tests/support/Programs.h"
#include "views/gutter/MixPainting.h"
#include "views/theme/Appearance.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <QVector3D>

#include <cmath>

using namespace gcnscope;

namespace {

using ColorMatrix = std::array<QVector3D, 3>;

/// For linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity.
const QMap<QString, ColorMatrix> visions{
    {"normal", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protanopia",
     {{{0.152286F, 1.052583F, -0.204868F},
       {0.114503F, 0.786281F, 0.099216F},
       {-0.003882F, -0.048116F, 1.051998F}}}},
    {"deuteranopia",
     {{{0.367322F, 0.860646F, -0.227968F},
       {0.280085F, 0.672501F, 0.047413F},
       {-0.011820F, 0.042940F, 0.968881F}}}},
    {"tritanopia",
     {{{1.255528F, -0.076749F, -0.178779F},
       {-0.078411F, 0.930809F, 0.147602F},
       {0.004733F, 0.691367F, 0.303900F}}}},
};

QVector3D transformed(const ColorMatrix &matrix, QVector3D color)
{
    return {QVector3D::dotProduct(matrix[0], color), QVector3D::dotProduct(matrix[1], color),
            QVector3D::dotProduct(matrix[2], color)};
}

QVector3D linearOf(const QColor &color)
{
    const auto decode = [](float part) {
        return part <= 0.04045F ? part / 12.92F : std::pow((part + 0.055F) / 1.055F, 2.4F);
    };
    return {decode(color.redF()), decode(color.greenF()), decode(color.blueF())};
}

/// In Oklab, where a distance of about 0.02 is just noticeable.
QVector3D asSeen(const QColor &color, const ColorMatrix &vision)
{
    static const ColorMatrix toCones{{{0.4122215F, 0.5363325F, 0.0514460F},
                                      {0.2119035F, 0.6806995F, 0.1073970F},
                                      {0.0883025F, 0.2817188F, 0.6299787F}}};
    static const ColorMatrix toLab{{{0.2104543F, 0.7936178F, -0.0040720F},
                                    {1.9779985F, -2.4285922F, 0.4505937F},
                                    {0.0259040F, 0.7827718F, -0.8086758F}}};
    const QVector3D seen = transformed(vision, linearOf(color));
    const auto clip = [](float part) { return std::clamp(part, 0.0F, 1.0F); };
    const QVector3D cones = transformed(toCones, {clip(seen.x()), clip(seen.y()), clip(seen.z())});
    return transformed(toLab, {std::cbrt(cones.x()), std::cbrt(cones.y()), std::cbrt(cones.z())});
}

QStringList confusedAmong(const QList<QColor> &colors, float leastDistance)
{
    QStringList confused;
    for (const auto &[name, vision] : visions.asKeyValueRange()) {
        for (qsizetype first = 0; first < colors.size(); ++first) {
            for (const QColor &second : colors.mid(first + 1)) {
                if (asSeen(colors[first], vision).distanceToPoint(asSeen(second, vision)) < leastDistance)
                    confused << QString("%1 and %2 in %3").arg(colors[first].name(), second.name(), name);
            }
        }
    }
    return confused;
}

/// By WCAG 2.
float contrastOf(const QColor &first, const QColor &second)
{
    const auto luminance = [](const QColor &color) {
        return QVector3D::dotProduct(linearOf(color), {0.2126F, 0.7152F, 0.0722F}) + 0.05F;
    };
    return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
}

QStringList faintAmong(const QList<QColor> &inks, const QList<QColor> &backgrounds,
                       float leastContrast = 4.5F)
{
    QStringList faint;
    for (const QColor &ink : inks) {
        for (const QColor &background : backgrounds) {
            if (const float contrast = contrastOf(ink, background); contrast < leastContrast)
                faint << QString("%1 on %2: %3").arg(ink.name(), background.name()).arg(contrast);
        }
    }
    return faint;
}

class ColorsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::newRow("light") << "light";
        QTest::newRow("dark") << "dark";
    }

    void init()
    {
        QFETCH_GLOBAL(QString, theme);
        m_appearance.setTheme(theme == "dark" ? ThemeChoice::Dark : ThemeChoice::Light);
    }

    void theMeasuresKnowTheClassicCases()
    {
        QCOMPARE(contrastOf(Qt::black, Qt::white), 21.0F);
        // The lightest grey that WCAG allows on white, and the next.
        QCOMPARE(faintAmong({0x767676, 0x777777}, {Qt::white}).size(), 1);
        QCOMPARE(confusedAmong({0xcf2f3c, 0x3d9142}, 0.03F),
                 QStringList{"#cf2f3c and #3d9142 in deuteranopia"});
    }

    void dataColorsStayApart()
    {
        const Colors &c = colors();
        QCOMPARE(confusedAmong({c.vgpr, c.agpr, c.sgpr, c.peak, c.error}, 0.08F).join('\n'), "");
        QList<QColor> classes;
        for (const CostClass costClass : allCostClasses)
            classes << colorOf(costClass);
        QCOMPARE(confusedAmong(classes, 0.06F).join('\n'), "");
    }

    void textHasContrast()
    {
        const Colors &c = colors();
        QStringList faint =
            faintAmong({c.faintText, c.accent, c.vgpr, c.agpr, c.sgpr, c.peak, c.error}, {c.pane, c.header});
        faint +=
            faintAmong({c.text, c.mutedText}, {c.window, c.pane, c.header, c.control, c.picked, c.related});
        faint += faintAmong({c.text}, {c.match}) + faintAmong({c.accent}, {c.window});
        for (const CostClass costClass : allCostClasses)
            faint += faintAmong({inkOn(colorOf(costClass))}, {colorOf(costClass)});
        QCOMPARE(faint.join('\n'), "");
    }

    void codeHasContrast()
    {
        QFETCH_GLOBAL(QString, theme);
        const QByteArray json = test::readFile(test::sourcePath("resources/themes/" + theme + ".theme"));
        const QJsonObject styles = QJsonDocument::fromJson(json)["text-styles"].toObject();
        QList<QColor> inks;
        for (const auto &style : styles)
            inks << QColor(style.toObject().value("text-color").toString());
        QVERIFY(inks.size() > 10);
        QCOMPARE(faintAmong(inks, {colors().pane}).join('\n'), "");
        QCOMPARE(faintAmong(inks, {colors().picked, colors().related}, 3).join('\n'), "");
    }

private:
    Appearance m_appearance;
};

} // namespace

std::unique_ptr<QObject> gcnscope::createColorsTest()
{
    return std::make_unique<ColorsTest>();
}

#include "ColorsTest.moc"
