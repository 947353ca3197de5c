// What the front end keeps on disk saves time and changes no instruction.

#include "core/jobs/Compiler.h"
#include "tests/support/Compiling.h"
#include "tests/support/Programs.h"

#include <QDir>
#include <QTest>

using namespace gcnscope;
using namespace gcnscope::test;

namespace {

QFileInfoList cached(const QString &pattern)
{
    return QDir(scratch().filePath("cache/gcnscope")).entryInfoList({pattern});
}

/// For a kernel that stores this value, and has one warning.
QString differenceFromTools(const QString &value, const Build &build)
{
    const QString path = writeFile(
        "calls.cl", "#warning once\nkernel void k(global float *p) { *p = " + value.toUtf8() + "; }\n");
    Compiler compiler;
    const Compilation result = compile(compiler, requestFor(path, build, {Stage::Isa}));
    if (allMessages(result).count("once") != 1)
        return "These messages: " + allMessages(result);
    const auto expected = llcFunctions(clangIr(path, build).value_or(""), build.llcOptions());
    return expected ? differenceFromLlc(result, *expected) : "llc fails";
}

} // namespace

class CachesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qunsetenv("ROCM_PATH");
        qputenv("XDG_CACHE_HOME", scratch().filePath("cache").toUtf8());
    }

    void precompiledHipHeadersChangeNoInstruction()
    {
        const auto isa = [](const QStringList &options = {}) {
            const Run result =
                cli(QStringList{"compile", sourcePath("tests/frontend/cases/inputs/block_sum.hip"), "--emit",
                                "isa"}
                    + options);
            return result.status == 0 ? result.out : result.err;
        };
        // With a forced include, clang reads the headers' text.
        const QByteArray expected = isa({"--cflags=-include /dev/null"});
        QVERIFY(expected.contains("s_endpgm"));
        QCOMPARE(cached("*.pch").size(), 0);
        QCOMPARE(isa(), expected);
        QCOMPARE(cached("*.pch").size(), 1);
        QCOMPARE(isa(), expected);

        QVERIFY(QFile::resize(cached("*.pch").first().filePath(), 4096));
        QCOMPARE(isa(), expected);
        QCOMPARE(cached("*.pch").size(), 0);
    }

    void theLibraryExcerptGrowsWithWhatKernelsCall()
    {
        const Build build{"gfx90a"};
        const auto excerpt = [] { return readFile(cached("opencl-excerpt-*").value(0).filePath()); };
        QCOMPARE(differenceFromTools("sin(p[get_global_id(0)])", build), "");
        const QByteArray first = excerpt();
        QVERIFY(first.contains("_Z3sinf") && !first.contains("_Z3powff"));
        QCOMPARE(differenceFromTools("sin(p[get_global_id(0)])", build), "");
        QCOMPARE(excerpt(), first);

        // Without a body for pow, the optimiser would fold this call in a way of its own.
        for (int run = 0; run < 2; ++run) {
            QCOMPARE(differenceFromTools("pow(p[1], 2.0f) + convert_int_sat(p[2])", build), "");
            QVERIFY(excerpt().contains("_Z3sinf") && excerpt().contains("_Z3powff"));
        }
        QCOMPARE(differenceFromTools("sin(p[1])", {.gpu = "gfx1100", .optLevel = 1}), "");

        QVERIFY(QFile::resize(cached("opencl-excerpt-*").first().filePath(), 1024));
        QCOMPARE(differenceFromTools("sin(p[1])", build), "");
        QVERIFY(excerpt().size() > 1024);
    }

    void aFirstCallLeavesTheNamesOfTypesAlone()
    {
        const QString path = writeFile(
            "types.cl", "struct S { float a[3]; };\n"
                        "kernel void k(global struct S *p) { p[get_global_id(0)].a[1] = tanh(p->a[0]); }\n");
        const QByteArray first = cli({"compile", path, "--emit", "ir"}).out;
        QVERIFY(first.contains("%struct.S = type"));
        QCOMPARE(cli({"compile", path, "--emit", "ir"}).out, first);
    }
};

QTEST_GUILESS_MAIN(CachesTest)
#include "tst_Caches.moc"
