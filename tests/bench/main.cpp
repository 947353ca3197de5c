// bench [FILTER [ROUNDS]] measures the rows whose title contains FILTER. docs/performance.md has the method.

#include "app/Allocation.h"
#include "tests/bench/Measuring.h"
#include "tests/support/Programs.h"

#include <QApplication>

using namespace gcnscope;

int main(int argc, char **argv)
{
    returnLargeBlocksToTheSystem();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_CACHE_HOME", test::scratch().filePath("cache").toUtf8());
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const bench::Table table(arguments.value(1), std::max(arguments.value(2, "5").toInt(), 1));
    bench::addCommandRows(table);
    bench::addWindowRows(table);
}
