#include "views/compare/MixPane.h"

#include "core/comparison/Figures.h"
#include "views/gutter/MixPainting.h"
#include "views/pane/PaneHeader.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace gcnscope {

using namespace comparison;

namespace {

constexpr int mixMargin = 9;
constexpr int swatch = 8;

QList<CostClass> classesIn(const QList<MixBars::Bar> &bars)
{
    QList<CostClass> classes(allCostClasses.begin(), allCostClasses.end());
    classes.removeIf([&](CostClass each) {
        return std::ranges::all_of(bars, [each](const MixBars::Bar &bar) { return bar.mix[each] == 0; });
    });
    return classes;
}

} // namespace

void MixBars::setBars(const QList<Bar> &bars)
{
    m_bars = bars;
    QStringList description;
    for (const Bar &bar : bars) {
        description << bar.title;
        for (const CostClass costClass : classesIn({bar}))
            description << classTitle(costClass) + ' ' + QString::number(bar.mix[costClass]);
    }
    setAccessibleDescription(description.join(", "));
    update();
}

bool MixBars::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    QString html = "<table cellspacing=5><tr><td></td>";
    for (const Bar &bar : std::as_const(m_bars))
        html += "<th align=right>" + bar.title.toHtmlEscaped() + "</th>";
    for (const CostClass costClass : classesIn(m_bars)) {
        html += "</tr><tr><td>" + classTitle(costClass).toHtmlEscaped() + "</td>";
        for (const Bar &bar : std::as_const(m_bars))
            html += "<td align=right>" + QString::number(bar.mix[costClass]) + "</td>";
    }
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), html + "</tr></table>", this);
    return true;
}

void MixBars::paintEvent(QPaintEvent *)
{
    if (m_bars.isEmpty())
        return;
    QPainter painter(this);
    const QFontMetrics metrics = fontMetrics();
    int titleWidth = 0;
    int longest = 1;
    for (const Bar &bar : std::as_const(m_bars)) {
        titleWidth = std::max(titleWidth, std::min(metrics.horizontalAdvance(bar.title) + 1, width() / 3));
        longest = std::max(longest, bar.mix.total());
    }
    const int left = titleWidth + 2 * mixMargin;
    const int room = width() - left - metrics.horizontalAdvance(QString::number(longest)) - 2 * mixMargin;
    const int bottom = drawLegend(painter);
    const int pitch = std::min(2 * metrics.height(), (bottom - mixMargin / 2) / int(m_bars.size()));

    int top = (bottom - pitch * int(m_bars.size())) / 2;
    for (const Bar &bar : std::as_const(m_bars)) {
        const int inset = std::max((pitch - metrics.height() - 4) / 2, 1);
        const QRectF rect(left, top + inset, double(room) * bar.mix.total() / longest, pitch - 2 * inset);
        drawBar(painter, bar.mix, rect);
        painter.setPen(colors().text);
        painter.drawText(QRect(mixMargin, top, titleWidth, pitch), Qt::AlignVCenter | Qt::TextDontClip,
                         metrics.elidedText(bar.title, Qt::ElideMiddle, titleWidth));
        painter.drawText(QRectF(rect.right() + mixMargin / 2.0, top, width(), pitch),
                         Qt::AlignVCenter | Qt::TextDontClip, QString::number(bar.mix.total()));
        top += pitch;
    }
}

int MixBars::drawLegend(QPainter &painter) const
{
    const QFontMetrics metrics = fontMetrics();
    const QList<CostClass> classes = classesIn(m_bars);
    QList<QPoint> places;
    QPoint next(mixMargin, 0);
    for (const CostClass costClass : classes) {
        const int entryWidth = swatch + 4 + metrics.horizontalAdvance(classTitle(costClass));
        if (next.x() + entryWidth > width() && !places.isEmpty())
            next = {mixMargin, next.y() + metrics.height()};
        places << next;
        next.rx() += entryWidth + mixMargin;
    }
    const int top = height() - next.y() - metrics.height() - mixMargin / 2;
    painter.setPen(colors().mutedText);
    for (qsizetype index = 0; index < classes.size(); ++index) {
        const QRect entry(places[index] + QPoint(0, top), QSize(width(), metrics.height()));
        painter.fillRect(entry.left(), entry.center().y() - swatch / 2 + 1, swatch, swatch,
                         colorOf(classes[index]));
        painter.drawText(entry.adjusted(swatch + 4, 0, 0, 0), Qt::AlignVCenter, classTitle(classes[index]));
    }
    return top;
}

/// The gaps and the counts keep the stripes apart without their colours.
void MixBars::drawBar(QPainter &painter, const Mix &mix, const QRectF &rect) const
{
    drawMixBar(painter, rect, mix);

    QRectF stripe(rect.topLeft(), QSizeF(0, rect.height()));
    for (const CostClass costClass : classesIn({{.mix = mix}})) {
        stripe = {stripe.right(), rect.top(), rect.width() * mix[costClass] / mix.total(), rect.height()};
        painter.fillRect(QRectF(stripe.right() - 0.5, rect.top(), 1, rect.height()), colors().pane);
        painter.setPen(inkOn(colorOf(costClass)));
        const QString count = QString::number(mix[costClass]);
        if (fontMetrics().horizontalAdvance(count) + 3 <= stripe.width()
            && fontMetrics().capHeight() + 2 <= stripe.height())
            painter.drawText(stripe, Qt::AlignCenter | Qt::TextDontClip, count);
    }
}

MixPane::MixPane(Workspace &workspace)
    : ComparePane(workspace, "mix", tr("Instruction mix")), m_bars(new MixBars)
{
    m_bars->setAccessibleName(windowTitle());
    setContent(m_bars);
    header().setSubtitle(tr("counted in the code, not as it runs"), tr("static counts"));
}

void MixPane::refresh()
{
    const Sides sides = currentSides(Stage::Isa);
    if (!hasCodeOrExplain(sides, Stage::Isa) || showTheSame(sides, m_sides, Stage::Isa))
        return;
    m_sides = sides;
    QList<MixBars::Bar> bars;
    for (const Side &side : sides) {
        if (const auto isa = side.listing(Stage::Isa))
            bars.append({side.title, wholeMixOf(*isa)});
    }
    m_bars->setBars(bars);
    m_bars->setSubject(comparedName(sides));
}

} // namespace gcnscope
