#include "app/gui/PaneLayout.h"
#include "tests/bench/Measuring.h"
#include "tests/gui/Driver.h"
#include "tests/support/Corpus.h"
#include "tests/support/Oracle.h"
#include "tests/support/Programs.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>

#include <ctime>

namespace gcnscope::bench {
namespace {

using namespace test;

constexpr double frame = 1.0 / 60;
constexpr double stallLimit = 0.05;
const Build gfx90a{"gfx90a"};

/// The real window at 1920x1080, on one file.
class TimedWindow : public Driver
{
public:
    explicit TimedWindow(const QString &path, const QString &kernel = {}, const Build &build = gfx90a)
        : Driver({.target = build.gpu,
                  .cflags = build.cflags.isEmpty() ? QString() : '"' + build.cflags.join("\" \"") + '"'})
    {
        window.resize(1920, 1080);
        window.show();
        workspace.document().open(path);
        workspace.selectKernel(kernel);
        finish();
    }

    /// From `act` until every pane on screen has its result and has been painted.
    double secondsUntilPainted(const std::function<void()> &act)
    {
        QElapsedTimer timer;
        timer.start();
        act();
        while (workspace.variant().freshness() != Variant::Freshness::Current || window.panes().isWaiting())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::sendPostedEvents();
        const double seconds = double(timer.nsecsElapsed()) / 1e9;
        finish();
        return seconds;
    }

    /// Each run changes the text at `place`, so that no cache has it. The key and the pause after it are left
    /// out.
    Work edits(const QString &place, const QString &replacement)
    {
        return [=, this, original = workspace.document().text()] {
            if (!original.contains(place))
                qFatal("The file has no '%s'", qPrintable(place));
            const qsizetype start = original.indexOf(place);
            const QString text =
                QString(original).replace(start, place.size(), replacement.arg(++m_edits + 100));
            workspace.document().setText(text);
            QApplication::processEvents();
            return secondsUntilPainted([&] { workspace.recompile(); });
        };
    }

    /// The mean over rows all through the output, each scrolled to, picked and painted in every pane.
    double secondsToPick()
    {
        constexpr int picks = 40;
        const int rows = view("output").listing().rowCount();
        double seconds = 0;
        for (int pick = 1; pick <= picks; ++pick)
            seconds += secondsUntilPainted(
                [&] { workspace.selectRow(Stage::Isa, rows * pick / (picks + 1), Move::Jump); });
        return seconds / picks;
    }

    /// The longest that a timer of 1 ms had to wait while `act` ran.
    static double longestStall(const std::function<void()> &act)
    {
        qint64 longest = 0;
        QElapsedTimer since;
        QTimer tick;
        tick.setTimerType(Qt::PreciseTimer);
        tick.callOnTimeout([&] { longest = std::max(longest, since.restart()); });
        tick.start(1);
        since.start();
        act();
        return double(std::max(longest, since.elapsed())) / 1000;
    }

    void finish()
    {
        while (workspace.variant().isBusy())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
        if (!workspace.kernel())
            qFatal("%s does not compile", qPrintable(workspace.document().fileName()));
    }

private:
    int m_edits = 0;
};

Work clangOn(const QString &path)
{
    return commands({QStringList{"clang-22", "-S"} + clangArguments(path, gfx90a)});
}

void addEdit(const Table &table, const QString &title, const QString &path, const QString &place,
             const QString &replacement, const Work &baseline)
{
    if (table.wants(title))
        table.addTimes(title, TimedWindow(path).edits(place, replacement), baseline);
}

void addSmallFiles(const Table &table)
{
    const QString ir = sourcePath("resources/examples/divide.ll");
    const QString openCl = sourcePath("resources/examples/nbody.cl");
    const QString hip = sourcePath("tests/frontend/cases/inputs/block_sum.hip");
    addEdit(table, "window: divide.ll edited / llc", ir, "value, 10", "value, %1",
            commands({QStringList{"llc-22", ir, "-o", "-"} + gfx90a.llcOptions()}));
    addEdit(table, "window: nbody.cl edited / clang -S", openCl, "get_global_id(0)", "get_global_id(0) + %1",
            clangOn(openCl));
    addEdit(table, "window: block_sum.hip edited / clang -S", hip, "acc = 0", "acc = %1", clangOn(hip));
}

/// Opens each pane of each layout by itself and picks a row. It lists those that hold the window up.
void addPaneStalls(const Table &table, const QString &title, TimedWindow &session,
                   const QList<Pane *> &skipped)
{
    PaneLayout &panes = session.window.panes();
    const int middle = session.view("output").listing().rowCount() / 2;
    double longest = 0;
    for (int row = middle; Pane *pane : panes.all()) {
        if (skipped.contains(pane))
            continue;
        const bool wasOpen = !pane->isHidden();
        const double stall = TimedWindow::longestStall([&] {
            session.secondsUntilPainted([&] { pane->activate(); });
            session.secondsUntilPainted([&] { session.workspace.selectRow(Stage::Isa, ++row, Move::Jump); });
        });
        pane->setVisible(wasOpen);
        longest = std::max(longest, stall);
        if (stall > stallLimit)
            table.addTimes(title + ", stall in " + pane->objectName(), limitOf(stall), limitOf(stallLimit));
    }
    table.addTimes(title + ", stall in any pane / 50 ms", limitOf(longest), limitOf(stallLimit));
}

void addRealFile(const Table &table)
{
    const QString title = "window: basic.cl";
    if (!table.wants(title))
        return;
    const QString path = corpusFiles("darktable/kernels", "basic.cl").first();
    TimedWindow session(path, "colorin_unbound");
    Workspace &workspace = session.workspace;
    const Work edit =
        session.edits("colorin_unbound (read_only image2d_t in, write_only image2d_t out,",
                      "colorin_unbound (read_only image2d_t in, write_only image2d_t out, int unused%1,");
    table.addTimes(title + " edited / clang -S", edit, clangOn(path));
    table.addTimes(
        title + ", longest stall in that / 50 ms", [&] { return TimedWindow::longestStall(edit); },
        limitOf(stallLimit));
    table.addTimes(
        title + ", back to a GPU / a frame",
        [&] {
            workspace.setTarget("gfx1100");
            session.finish();
            return session.secondsUntilPainted([&] { workspace.setTarget(gfx90a.gpu); });
        },
        limitOf(frame));
    table.addTimes(
        title + ", a linked click / a frame", [&] { return session.secondsToPick(); }, limitOf(frame));

    session.secondsUntilPainted([&] { session.window.panes().setLayout(Layout::Passes); });
    table.addTimes(
        title + ", a step in the timeline / a frame",
        [&] {
            double seconds = 0;
            int steps = 0;
            for (const PassRun &pass : QList(workspace.kernel()->pipeline.value->passes)) {
                steps += int(pass.changed);
                seconds +=
                    pass.changed
                        ? session.secondsUntilPainted([&] { workspace.selectPass(pass.id(), Move::Step); })
                        : 0;
            }
            return seconds / steps;
        },
        limitOf(frame));
    table.addTimes(
        title + ", stall on changing the layout / 50 ms",
        [&] {
            return TimedWindow::longestStall([&] {
                for (const Layout layout : {Layout::Explore, Layout::Passes})
                    session.secondsUntilPainted([&] { session.window.panes().setLayout(layout); });
            });
        },
        limitOf(stallLimit));
    session.secondsUntilPainted([&] { session.window.panes().setLayout(Layout::Explore); });
    addPaneStalls(table, title, session, {});
    table.addTimes(
        title + ", processor time when idle / the wait",
        [] {
            const std::clock_t start = std::clock();
            QEventLoop loop;
            QTimer::singleShot(1000, &loop, &QEventLoop::quit);
            loop.exec();
            return double(std::clock() - start) / CLOCKS_PER_SEC;
        },
        limitOf(1));
}

void addLongListing(const Table &table)
{
    const QString title = "window: m13721-pure.cl";
    if (!table.wants(title))
        return;
    const QString path = corpusFiles("hashcat/OpenCL", "m13721-pure.cl").first();
    TimedWindow small(sourcePath("resources/examples/nbody.cl"));
    TimedWindow large(path, {}, {.gpu = gfx90a.gpu, .cflags = hashcatFlags(path)});
    const Kernel longest =
        std::ranges::max(large.workspace.variant().result().kernels, {},
                         [](const Kernel &kernel) { return kernel.resources.instructions; });
    const double stall = TimedWindow::longestStall(
        [&] { large.secondsUntilPainted([&] { large.workspace.selectKernel(longest.function.name); }); });
    table.addTimes(
        QString("%1, a click in %2 rows / in %3")
            .arg(title)
            .arg(large.view("output").listing().rowCount())
            .arg(small.view("output").listing().rowCount()),
        [&] { return large.secondsToPick(); }, [&] { return small.secondsToPick(); });
    table.addTimes(title + ", longest stall on loading / 50 ms", limitOf(stall), limitOf(stallLimit));
    // The reference tables do not depend on the kernel.
    addPaneStalls(table, title, large, large.window.panes().panesOf(Layout::Architecture));
}

} // namespace

void addWindowRows(const Table &table)
{
    table.addTimes("window: launch, first example and screenshot / 0.5 s",
                   commands({{QApplication::applicationDirPath() + "/gcnscope", "--screenshot",
                              scratch().filePath("first.ppm")}}),
                   limitOf(0.5));
    addSmallFiles(table);
    addRealFile(table);
    addLongListing(table);
}

} // namespace gcnscope::bench
