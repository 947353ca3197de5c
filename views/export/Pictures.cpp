#include "views/export/Pictures.h"

#include "core/model/Diagnostic.h"
#include "views/plot/Chart.h"
#include "views/theme/Colors.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace gcnscope {
namespace {

struct ExportedPictures {
    Q_DECLARE_TR_FUNCTIONS(ExportedPictures)
};

void drawSheet(const Sheet &sheet, QPaintDevice &device)
{
    QPainter painter(&device);
    painter.drawPicture(0, 0, sheet.background);
    painter.drawPicture(sheet.chartPosition, sheet.chart);
}

} // namespace

Sheet sheetOf(const QPicture &chart, const QString &title, const QString &subject, const QPicture &legend)
{
    constexpr int gap = 12;
    QFont bold = QApplication::font();
    bold.setWeight(QFont::DemiBold);
    const QFontMetrics metrics(QApplication::font());
    const QString aside = metrics.elidedText(subject, Qt::ElideMiddle, metrics.averageCharWidth() * 120);

    const int asideLeft = 2 * gap + QFontMetrics(bold).horizontalAdvance(title);
    const int legendLeft = asideLeft + metrics.horizontalAdvance(aside) + 2 * gap;
    const int top = metrics.height() + gap + 4;
    const QSize size(std::max(chart.width() + gap, legendLeft + legend.width()),
                     top + chart.height() + gap / 2);

    const QPicture background = record(size, [&](QPainter &painter) {
        const int baseline = (top + metrics.capHeight()) / 2;
        painter.fillRect(QRect({}, size), colors().pane);
        painter.fillRect(0, 0, size.width(), top - 2, colors().header);
        painter.setFont(bold);
        painter.setPen(colors().text);
        painter.drawText(gap, baseline, title);
        painter.setFont(QApplication::font());
        painter.setPen(colors().mutedText);
        painter.drawText(asideLeft, baseline, aside);
        painter.drawPicture(size.width() - legend.width(), (top - legend.height()) / 2, legend);
    });
    return {background, chart, {(size.width() - chart.width()) / 2, top}};
}

QByteArray toSvg(const Sheet &sheet)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(sheet.background.logicalDpiX());
    generator.setSize(sheet.background.boundingRect().size());
    generator.setViewBox(sheet.background.boundingRect());
    generator.setTitle("gcnscope");
    generator.setDescription({});
    drawSheet(sheet, generator);

    // A reader without the window's fonts would get one with serifs, and XML admits no control characters.
    static const QRegularExpression codeFont(R"re(font-family="([^"]*[Mm]ono[^"]*)")re");
    static const QRegularExpression proseFont(R"re(font-family="([^",]+)")re");
    static const QRegularExpression control(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return QString::fromUtf8(buffer.data())
        .replace(codeFont, R"(font-family="\1, monospace")")
        .replace(proseFont, R"(font-family="\1, sans-serif")")
        .replace(control, QString(QChar::ReplacementCharacter))
        .toUtf8();
}

QByteArray toPng(const Sheet &sheet)
{
    // Qt paints no further than 2^15 pixels from the origin.
    constexpr int maxSide = 32'000;
    constexpr qint64 maxPixels = 200'000'000;
    const QSize size = 2 * sheet.background.boundingRect().size();
    const bool fits =
        std::max(size.width(), size.height()) <= maxSide && qint64(size.width()) * size.height() <= maxPixels;
    // With an alpha channel, text is smoothed in grey and not for one screen's subpixels.
    QImage image(fits ? size : QSize(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        throw Rejection(
            ExportedPictures::tr("At %1 by %2 pixels it is too large for a PNG. Export it as SVG.")
                .arg(size.width())
                .arg(size.height()));
    }
    image.fill(Qt::transparent);
    image.setDevicePixelRatio(2);
    drawSheet(sheet, image);

    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace gcnscope
