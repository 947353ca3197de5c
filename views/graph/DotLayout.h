#pragma once

#include <QCoreApplication>
#include <QList>
#include <QPolygonF>
#include <QRectF>

class QProcess;

namespace gcnscope {

/// Has Graphviz's `dot` place boxes and route the edges between them. `dot` sees only numbers.
class DotLayout : public QObject
{
    Q_OBJECT

public:
    struct Input {
        QList<QSizeF> nodes{};
        QList<std::pair<int, int>> edges{};
    };
    /// In the input's order and units, with y running down.
    struct Placement {
        QList<QRectF> nodes{};
        /// A start and three points for each Bézier curve. It stops an arrowhead short of its node.
        QList<QPolygonF> edges{};
    };

    static constexpr qreal arrowLength = 7;

    using QObject::QObject;
    ~DotLayout() override;

    /// For all layouts from now on. Empty: the `dot` on the PATH.
    static void setProgram(const QString &path);

    /// Ends the layout that still runs, which then gives neither signal.
    void start(const Input &input);
    void cancel();
    bool isBusy() const { return m_process; }

signals:
    void placed(const gcnscope::DotLayout::Placement &placement);
    void failed(const QString &reason);

private:
    void finish(const Input &input);
    void fail(const QString &reason);

    QProcess *m_process = nullptr;
};

} // namespace gcnscope
