#include "views/plot/Chart.h"

#include <QDeadlineTimer>
#include <QPainter>
#include <QPicture>
#include <QTimer>

namespace gcnscope {

void Chart::drawWhole(const PictureOrder &order)
{
    // A picture need not be as cramped as its pane. Nothing is painted on screen before the size is back.
    auto &widget = dynamic_cast<QWidget &>(*this);
    const QSize onScreen = widget.size();
    widget.resize(onScreen.expandedTo(widget.sizeHint()));
    const QPicture picture = record(widget.size(), [&widget](QPainter &painter) {
        widget.render(&painter, {}, {}, QWidget::DrawChildren);
    });
    widget.resize(onScreen);
    order.deliver(picture);
}

QPicture record(QSize size, const std::function<void(QPainter &)> &draw)
{
    QPicture picture;
    picture.setBoundingRect({{}, size});
    QPainter painter(&picture);
    draw(painter);
    painter.end();
    return picture;
}

void runInSlices(QObject *owner, int count, const std::function<void(int)> &step,
                 const std::function<void()> &done)
{
    auto *timer = new QTimer(owner);
    timer->callOnTimeout(owner, [=, next = 0]() mutable {
        for (const QDeadlineTimer slice(15); next < count && !slice.hasExpired(); ++next)
            step(next);
        if (next == count) {
            timer->stop();
            done();
        }
    });
    timer->start(0);
}

void recordInSlices(const PictureOrder &order, QSize size, int count,
                    const std::function<void(QPainter &, int)> &drawPart)
{
    struct Recording {
        QPicture picture;
        QPainter painter;
    };
    const auto recording = std::make_shared<Recording>();
    recording->picture.setBoundingRect({{}, size});
    recording->painter.begin(&recording->picture);
    runInSlices(
        order.owner, count, [=](int part) { drawPart(recording->painter, part); },
        [=] {
            recording->painter.end();
            order.deliver(recording->picture);
        });
}

} // namespace gcnscope
