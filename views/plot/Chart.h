#pragma once

#include <QWidget>

#include <functional>
#include <optional>

class QPicture;

namespace gcnscope {

/// Asks for a chart's picture, which may take a while.
struct PictureOrder {
    QObject *owner = nullptr; ///< The parent of whatever does the work, so deleting it gives up.
    std::function<void(const QPicture &picture)> deliver{};
    std::function<void(const QString &reason)> fail{};
};

/// A widget that derives from this too can be exported as a picture, from whichever pane it lies in.
class Chart
{
public:
    virtual ~Chart() = default;

    /// Records the widget as it paints itself. One that shows only a part at a time must do better.
    virtual void drawWhole(const PictureOrder &order);

    /// What the picture's heading says that it is about. Unset: the selected kernel and its GPU.
    const std::optional<QString> &subject() const { return m_subject; }
    void setSubject(const QString &subject) { m_subject = subject; }

private:
    std::optional<QString> m_subject;
};

/// Holds plots and sentences that make one picture together.
class ChartGroup : public QWidget, public Chart
{
    Q_OBJECT
};

/// The picture's bounding rectangle has this size.
QPicture record(QSize size, const std::function<void(QPainter &)> &draw);

/// Calls `step` with 0 to `count` - 1 and then `done`, a few milliseconds' worth at a time.
void runInSlices(QObject *owner, int count, const std::function<void(int)> &step,
                 const std::function<void()> &done);

/// Delivers a picture of so many parts that the window must not wait for it.
void recordInSlices(const PictureOrder &order, QSize size, int count,
                    const std::function<void(QPainter &, int)> &drawPart);

} // namespace gcnscope
