#include "tests/bench/Measuring.h"
#include "tests/support/Corpus.h"
#include "tests/support/Oracle.h"
#include "tests/support/Programs.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace gcnscope::bench {
namespace {

using namespace test;

QStringList llcOn(const QString &path, const QString &gpu = "gfx90a")
{
    return QStringList{"llc-22", path, "-o", "-"} + Build{gpu}.llcOptions();
}

QStringList compileOf(const QString &path)
{
    return {cliPath(), "compile", path, "-t", "gfx90a", "--json"};
}

QString bitcodeOf(const QString &source, const QString &name, const QString &gpu = "gfx90a")
{
    return writeFile(name, clangIr(source, {gpu}).value_or(""));
}

void addCompare(const Table &table, const QString &basic)
{
    const QStringList gpus{"gfx803",  "gfx900",  "gfx906",  "gfx908",
                           "gfx1010", "gfx1030", "gfx1100", "gfx1201"};
    const QString title = "compare on 8 GPUs / llc 8 times";
    if (!table.wants(title))
        return;
    // Without the attributes that would make llc compile for another GPU than it is asked to.
    const QString ir =
        QString::fromUtf8(outputOf("llvm-dis-22", {bitcodeOf(basic, "gfx803.bc", "gfx803"), "-o", "-"}))
            .remove(QRegularExpression(R"x("target-(cpu|features)"="[^"]*")x"));
    const QString path = writeFile("any.bc", outputOf("llvm-as-22", {"-o", "-"}, ir.toUtf8()));
    QList<QStringList> baseline;
    for (const QString &gpu : gpus)
        baseline << llcOn(path, gpu);
    table.addTimes(title, commands({{cliPath(), "compare", path, "-t", gpus.join(','), "--json"}}),
                   commands(baseline));
}

void addPasses(const Table &table, const QString &basic)
{
    const QString one =
        writeFile("one.bc", outputOf("llvm-extract-22", {"--func=lens_distort_bicubic", basic, "-o", "-"}));
    const QStringList changes{cliPath(), "passes", one, "--changes"};
    const QStringList printChanged = llcOn(one) + QStringList{"-print-changed"};
    table.addTimes("passes --changes / llc -print-changed", commands({changes}), commands({printChanged}));
    table.addMemory("passes --changes: memory / llc's", changes, printChanged);
    table.addMemory("passes layout: memory / llc's",
                    {QCoreApplication::applicationDirPath() + "/gcnscope", one, "--layout", "passes",
                     "--select", "isa:2000", "--screenshot", scratch().filePath("passes.png")},
                    printChanged);
}

/// A kernel of so many branches, each with a load and a store.
void addKernelOfSize(const Table &table, int steps)
{
    const QString title = QString("size: %1 branches").arg(steps);
    if (!table.wants(title))
        return;
    QString source =
        "kernel void grow(global float *p) {\n  size_t i = get_global_id(0);\n  float x = p[i];\n";
    for (int step = 1; step <= steps; ++step)
        source += QString("  if (x > %1.5f) { x = x * p[i + %1] + %1.25f; p[i + %1] = x; }\n").arg(step);
    const QString path = bitcodeOf(writeFile("grow.cl", (source + "}\n").toUtf8()), "grow.bc");
    for (const QStringList &ours : {compileOf(path), compileOf(path) << "--stages"}) {
        table.addTimes(QString("%1, %2 / llc").arg(title, ours.last()), commands({ours}),
                       commands({llcOn(path)}));
        table.addMemory(QString("%1, %2: memory / llc's").arg(title, ours.last()), ours, llcOn(path));
    }
}

} // namespace

void addCommandRows(const Table &table)
{
    const QString source = corpusFiles("darktable/kernels", "basic.cl").first();
    const QString basic = bitcodeOf(source, "basic.bc");
    const Work llc = commands({llcOn(basic)});
    table.addTimes("compile --json / llc", commands({compileOf(basic)}), llc);
    table.addTimes("compile --json --stages / llc", commands({compileOf(basic) << "--stages"}), llc);
    table.addTimes("compile -k colorin_unbound / llc",
                   commands({compileOf(basic) << "-k" << "colorin_unbound"}), llc);
    addCompare(table, source);
    addPasses(table, basic);
    addKernelOfSize(table, 100);
    addKernelOfSize(table, 1000);
}

} // namespace gcnscope::bench
