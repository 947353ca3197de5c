#include "views/graph/DotLayout.h"

#include <QMap>
#include <QProcess>
#include <QTimer>

#include <optional>

using namespace std::chrono_literals;

namespace gcnscope {
namespace {

constexpr qreal pointsPerInch = 72;
constexpr auto timeLimit = 30s;

QString dotProgram;

QByteArray scriptOf(const DotLayout::Input &input)
{
    QByteArray script = "digraph {\nnodesep=0.25; ranksep=0.38;\n"
                        "node [shape=box, fixedsize=true, label=\"\"];\n"
                        "edge [arrowsize="
                        + QByteArray::number(DotLayout::arrowLength / 10) + "];\n";
    for (qsizetype node = 0; node < input.nodes.size(); ++node) {
        const QSizeF inches = input.nodes[node] / pointsPerInch;
        script += QByteArray::number(node) + " [width=" + QByteArray::number(inches.width(), 'f', 3)
                  + ", height=" + QByteArray::number(inches.height(), 'f', 3) + "];\n";
    }
    for (const auto &[from, to] : input.edges)
        script += QByteArray::number(from) + " -> " + QByteArray::number(to) + ";\n";
    return script + "}\n";
}

/// Reads the lines "node NAME X Y …" and "edge TAIL HEAD COUNT X Y …" of dot's plain format.
std::optional<DotLayout::Placement> placementOf(const QByteArray &plain, const DotLayout::Input &input)
{
    DotLayout::Placement placement{.nodes = QList<QRectF>(input.nodes.size())};
    QMultiMap<std::pair<int, int>, QPolygonF> routes;
    for (const QByteArray &line : plain.split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        const auto pointAt = [&](int word) {
            return QPointF(words.value(word).toDouble(), -words.value(word + 1).toDouble()) * pointsPerInch;
        };
        const int first = words.value(1).toInt();
        if (words.first() == "node" && first >= 0 && first < input.nodes.size()) {
            placement.nodes[first].setSize(input.nodes[first]);
            placement.nodes[first].moveCenter(pointAt(2));
        } else if (words.first() == "edge") {
            QPolygonF route;
            for (int point = 0; point < words.value(3).toInt() && 2 * point + 5 < words.size(); ++point)
                route << pointAt(4 + 2 * point);
            routes.insert({first, words.value(2).toInt()}, route);
        }
    }
    for (const auto &edge : input.edges)
        placement.edges << routes.take(edge);
    if (std::ranges::any_of(placement.nodes, &QRectF::isEmpty))
        return std::nullopt;
    return placement;
}

} // namespace

DotLayout::~DotLayout()
{
    cancel();
    for (QProcess *dying : findChildren<QProcess *>())
        dying->waitForFinished();
}

void DotLayout::setProgram(const QString &path)
{
    dotProgram = path;
}

void DotLayout::start(const Input &input)
{
    cancel();
    m_process = new QProcess(this);
    connect(m_process, &QProcess::finished, this, [this, input] { finish(input); });
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            fail(tr("Graphs need Graphviz, whose program “dot” cannot be started: %1")
                     .arg(m_process->errorString()));
    });
    connect(m_process, &QProcess::started, this, [this, input] {
        m_process->write(scriptOf(input));
        m_process->closeWriteChannel();
    });
    auto *limit = new QTimer(m_process);
    connect(limit, &QTimer::timeout, this, [this, process = m_process] {
        if (process == m_process)
            fail(tr("Graphviz's “dot” took more than %1 seconds.").arg(timeLimit.count()));
    });
    limit->start(timeLimit);
    // Without -K, the name of the program would choose the layout.
    m_process->start(dotProgram.isEmpty() ? "dot" : dotProgram, {"-Kdot", "-Tplain"});
}

void DotLayout::cancel()
{
    QProcess *process = std::exchange(m_process, nullptr);
    if (!process)
        return;
    // Deleting a process that runs would wait for its end.
    process->disconnect(this);
    if (process->state() == QProcess::NotRunning)
        process->deleteLater();
    connect(process, &QProcess::finished, process, &QObject::deleteLater);
    process->kill();
}

void DotLayout::finish(const Input &input)
{
    const std::optional<Placement> placement = placementOf(m_process->readAllStandardOutput(), input);
    if (!placement) {
        const QString complaint = QString::fromLocal8Bit(m_process->readAllStandardError()).simplified();
        return fail(complaint.isEmpty() ? tr("Graphviz's “dot” gave no layout.")
                                        : tr("Graphviz's “dot” failed: %1").arg(complaint.left(300)));
    }
    cancel();
    emit placed(*placement);
}

void DotLayout::fail(const QString &reason)
{
    cancel();
    emit failed(reason);
}

} // namespace gcnscope
