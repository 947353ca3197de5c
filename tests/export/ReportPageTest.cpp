// Reads reports in headless Chromium.

#include "core/analysis/Links.h"
#include "core/jobs/Compiler.h"
#include "tests/export/Browser.h"
#include "tests/export/ExportTests.h"
#include "tests/support/Compiling.h"
#include "tests/support/Oracle.h"
#include "tests/support/Programs.h"
#include "views/listing/LineHighlighter.h"

#include <QJsonArray>
#include <QTest>
#include <QUrl>

using namespace gcnscope;
using namespace gcnscope::test;

namespace {

const QByteArray hostileText = "</script><img src=x onerror=alert(1)><!-- &amp; <b>";

const QByteArray linkedSource = "#include \"<i>&lt;.h\"\n"
                                "/* "
                                + hostileText
                                + "\n"
                                  "   kernel */\n"
                                  "kernel void first(global float *p, float k) {\n"
                                  "    uint i = __builtin_amdgcn_workitem_id_x();\n"
                                  "    float x = p[i] / k;\n"
                                  "    p[i] = twice(x);\n"
                                  "}\n"
                                  "#warning "
                                + hostileText + "\n" + QByteArray(60, '\n')
                                + "kernel void second(global int *p) {\n"
                                  "    p[1] = p[2] << p[3];\n"
                                  "}\n";

} // namespace

class ReportPageTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Browser> m_browser;
    QString m_source;
    QString m_page;

    static QString reportOf(const QString &input, const QStringList &options, int status = 0)
    {
        const QString page = scratch().filePath("page #1.html");
        const Run made = cli(QStringList{"report", input, "-o", page} + options);
        return made.status == status ? page : QString::fromUtf8(made.err);
    }

    QList<int> markedRows(const QString &pane)
    {
        QList<int> rows;
        const QString query = "[...document.querySelectorAll('#%1 .related')].map(row => +row.dataset.row)";
        for (const QJsonValueConstRef row : m_browser->evaluate(query.arg(pane)).toArray())
            rows << row.toInt();
        return rows;
    }

    bool showsAMarkedRow(const QString &pane)
    {
        return m_browser->waitFor(
            QString(
                "[...document.querySelectorAll('#%1 .related')].some(row => {"
                "const [own, box] = [row, row.closest('.code')].map(node => node.getBoundingClientRect());"
                "return own.top >= box.top - 1 && own.bottom <= box.bottom + 1; })")
                .arg(pane));
    }

    QStringList paneIds()
    {
        return m_browser->evaluate("[...document.querySelectorAll('.code')].map(box => box.id)")
            .toVariant()
            .toStringList();
    }

    /// Makes the panes so tall that all their rows are there.
    bool unrollPanes()
    {
        m_browser->evaluate("document.getElementById('listings').style.height = '5000px'");
        return m_browser->waitFor("!document.querySelector('.plain')");
    }

private slots:
    void initTestCase()
    {
        m_browser = std::make_unique<Browser>();
        writeFile("<i>&lt;.h",
                  "static float twice(float x) {\n    return x + x; // " + hostileText + "\n}\n");
        m_source = writeFile("<img src=y onerror=alert(2)>\".cl", linkedSource);
        m_page = scratch().filePath("linked.html");
        QVERIFY(QFile::rename(reportOf(m_source, {"-t", "gfx900,gfx1100"}), m_page));
    }

    void cleanupTestCase() { m_browser.reset(); }

    void markupStaysTextAndNothingIsFetched()
    {
        QVERIFY(m_browser->open(m_page, "select=source:2"));
        QCOMPARE(m_browser->texts("h1"), QStringList{"<img src=y onerror=alert(2)>\".cl"});
        QCOMPARE(m_browser->texts("#source-2"), QStringList{"/* " + hostileText});
        QCOMPARE(m_browser->texts("#file"), QStringList{"<i>&lt;.h"});
        QVERIFY(m_browser->texts(".problems td").contains(QString(hostileText)));
        QCOMPARE(m_browser->texts("img").size(), 0);
        QCOMPARE(m_browser->requestedUrls().size(), 1);

        const QByteArray ir = "define amdgpu_kernel void @\"" + hostileText
                              + "\"() { ret void }\n"
                                "define amdgpu_kernel void @plain() { ret void }\n";
        QVERIFY(m_browser->open(reportOf(writeFile("names.ll", ir), {"-t", "gfx900,gfx942"})));
        QCOMPARE(m_browser->texts(".kernels a").value(0), hostileText);
        QCOMPARE(m_browser->texts("#kernel option").value(0), hostileText);
        QVERIFY(m_browser->texts("#isa").first().contains(hostileText));
        QCOMPARE(m_browser->texts("img").size(), 0);
        QCOMPARE(m_browser->requestedUrls().size(), 1);
    }

    void codeAndFiguresAreLlcs()
    {
        QVERIFY(m_browser->open(m_page));
        QVERIFY(unrollPanes());
        const auto firstOn = [this](const Build &build) {
            const QByteArray ir = clangIr(m_source, build).value_or(QByteArray());
            return llcFunctions(ir, build.llcOptions()).value_or(QList<LlcFunction>()).value(0);
        };
        const LlcFunction llc = firstOn({"gfx900"});
        QStringList listed;
        for (const QString &row : m_browser->texts("#isa [data-live]"))
            listed << row.simplified();
        QVERIFY(!listed.isEmpty());
        QCOMPARE(listed, llc.instructions);

        const auto figure = [](const LlcFunction &function, const QString &name) {
            return QStringList(QString::number(function.figures[name]));
        };
        QCOMPARE(m_browser->texts("[data-figure=vgprs] b"), figure(llc, "NumVgprs"));
        QCOMPARE(m_browser->texts("[data-figure=sgprs] b"), figure(llc, "TotalNumSgprs"));
        QCOMPARE(m_browser->texts(".variants tbody th"), (QStringList{"gfx900", "gfx1100"}));
        QVERIFY(m_browser->texts(".variants tbody td:nth-child(5)")
                    .value(1)
                    .startsWith(figure(firstOn({"gfx1100"}), "TotalNumSgprs").first()));
        QVERIFY(m_browser->texts(".occupancy").first().contains("Every wave slot is in use."));

        // The commands run as they stand.
        const QString command = m_browser->texts(".settings code").first();
        const Run again =
            run("sh", {"-c", "PATH=\"$0:$PATH\"; " + command + " --json", QFileInfo(cliPath()).path()});
        QCOMPARE(again.json().value("target").toString(), "gfx900");
        QVERIFY(
            run("sh", {"-c", m_browser->texts(".settings code").last()}).out.contains("global_store_dword"));
    }

    void everyRowLinksAsInTheWindow_data()
    {
        QTest::addColumn<bool>("isGlobalIsel");
        QTest::newRow("sdag") << false;
        QTest::newRow("gisel") << true;
    }

    void everyRowLinksAsInTheWindow()
    {
        QFETCH(const bool, isGlobalIsel);
        Compiler compiler;
        const Stages stages{Stage::Ir, Stage::Legalized, Stage::Isa};
        const Compilation result =
            compile(compiler, requestFor(m_source, {.gpu = "gfx900", .globalIsel = isGlobalIsel}, stages));
        const Kernel &kernel = result.kernels.first();
        QVERIFY(
            m_browser->open(isGlobalIsel ? reportOf(m_source, {"-t", "gfx900", "--isel", "gisel"}) : m_page));
        QVERIFY(unrollPanes());

        QList<std::pair<QString, Anchor>> picks;
        for (int line = 4; line <= 8; ++line)
            picks.append({"source-" + QString::number(line), {.sourceLine = line}});
        picks.append({"other-2", {.otherFile = result.unit->files.value(0), .otherLine = 2}});
        for (const Stage stage : stages) {
            for (int row = 0; row < kernel.stage(stage).listing->rowCount(); ++row)
                picks.append({stageName(stage) + '-' + QString::number(row + 1),
                              anchorAt(*result.unit, kernel, stage, row)});
        }
        QStringList ids;
        for (const auto &pick : std::as_const(picks))
            ids << pick.first;
        const QString clickEach = "'%1'.split(' ').map(id => (document.getElementById(id).click(), "
                                  "[...document.querySelectorAll('.related')].map(row => row.id).join(' ')))";
        QStringList marked = m_browser->evaluate(clickEach.arg(ids.join(' '))).toVariant().toStringList();
        QCOMPARE(marked.size(), picks.size());
        for (const auto &[id, anchor] : std::as_const(picks)) {
            QStringList expected;
            const LinesByFile lines = relatedLines(*result.unit, kernel.function, anchor);
            for (const auto &[file, numbers] : lines.asKeyValueRange()) {
                for (const int number : numbers)
                    expected << (file.isEmpty() ? "source-" : "other-") + QString::number(number);
            }
            for (const Stage stage : stages) {
                for (const int row : relatedRows(*result.unit, kernel, selectorOf(result), stage, anchor))
                    expected << stageName(stage) + '-' + QString::number(row + 1);
            }
            QCOMPARE(id + ": " + marked.takeFirst(), id + ": " + expected.join(' '));
        }
    }

    void mouseAndKeysFollowALine()
    {
        QVERIFY(m_browser->open(m_page));
        QVERIFY(m_browser->waitFor("document.getElementById('source-7')"));
        m_browser->click("#source-7");
        for (const QString pane : {"other", "ir", "legalized", "isa"})
            QVERIFY(showsAMarkedRow(pane));
        QVERIFY(m_browser->texts("#isa .related").join(' ').contains("global_store_dword"));
        QCOMPARE(markedRows("other"), QList<int>{1});

        m_browser->press("ArrowUp");
        QCOMPARE(markedRows("source"), QList<int>{5});
        QVERIFY(m_browser->texts("#isa .related").join(' ').contains("global_load_dword"));
        while (m_browser->evaluate("document.activeElement.id") != "isa" && m_browser->errors().isEmpty())
            m_browser->press("Tab");
        m_browser->press("End");
        QVERIFY(showsAMarkedRow("isa"));
        m_browser->press("Escape");
        QCOMPARE(markedRows("isa"), QList<int>());

        m_browser->click(".plot > svg", 0.5);
        const int rows = m_browser->texts("#isa [data-row]").size();
        QVERIFY(
            std::abs(m_browser->evaluate("+document.querySelector('#isa [aria-selected=true]').dataset.row")
                         .toInt()
                     - rows / 2)
            <= 1);
    }

    void kernelsAreChosenInThreeWays()
    {
        QVERIFY(m_browser->open(m_page));
        const QString showsSecond = "document.getElementById('isa').textContent.includes('s_lshl_b32')";
        m_browser->click(".kernels tbody tr:last-child a");
        QVERIFY(m_browser->waitFor(showsSecond + " && document.getElementById('source-70')"));
        QCOMPARE(m_browser->texts(".figures").size(), 1);

        m_browser->evaluate("document.getElementById('kernel').focus()");
        m_browser->press("ArrowUp");
        QVERIFY(m_browser->waitFor('!' + showsSecond));

        m_browser->click("#source-71");
        QVERIFY(m_browser->waitFor("location.hash === '#kernel=1&select=source:71' && " + showsSecond));
        QVERIFY(showsAMarkedRow("isa"));
    }

    void highlightsAsTheWindowDoes()
    {
        QVERIFY(m_browser->open(m_page));
        QVERIFY(unrollPanes());
        const QString query =
            "[...document.querySelectorAll('#%1 [data-row]')].map(row => [row.textContent, "
            "[...row.children].flatMap("
            "span => [...span.textContent].map(() => '#' + getComputedStyle(span).color.match(/\\d+/g).map("
            "part => (+part).toString(16).padStart(2, '0')).join('')))])";
        const QMap<QString, Grammar> grammars{{"other", Grammar::Kernel},
                                              {"ir", Grammar::Ir},
                                              {"legalized", Grammar::Mir},
                                              {"isa", Grammar::Isa}};
        Appearance appearance;
        for (const ThemeChoice theme : {ThemeChoice::Light, ThemeChoice::Dark}) {
            appearance.setTheme(theme);
            for (const auto &[pane, grammar] : grammars.asKeyValueRange()) {
                LineHighlighter highlighter;
                appearance.configure(highlighter, grammar);
                const QJsonArray rows = m_browser->evaluate(query.arg(pane)).toArray();
                QVERIFY(rows.size() > 2);
                for (const QJsonValueConstRef row : rows) {
                    const QString text = row[0].toString();
                    for (const QTextLayout::FormatRange &range : highlighter.formatsOf(text)) {
                        for (int at = range.start; at < range.start + range.length; ++at)
                            QCOMPARE(text + row[1][at].toString(),
                                     text + range.format.foreground().color().name());
                    }
                }
            }
            m_browser->click("#theme");
        }
        QCOMPARE(m_browser->texts("#source-3 .dsComment"), QStringList{"   kernel */"});
    }

    void otherInputs_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("target");
        QTest::addColumn<int>("status");
        QTest::addColumn<QStringList>("panes");
        QTest::addColumn<QString>("text");
        const QString cases = sourcePath("tests/frontend/cases/");
        const QByteArray ir = "define amdgpu_kernel void @k(ptr addrspace(1) %p) {\n"
                              "  store i32 1, ptr addrspace(1) %p\n  ret void\n}\n";
        const auto compiled = [&](const QString &name, const QString &type) {
            return writeFile(
                name,
                outputOf("llc-22", {"-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx900", "-filetype=" + type}, ir));
        };
        QTest::newRow("code object") << compiled("k.o", "obj") << "gfx900" << 0 << QStringList{"isa"}
                                     << "global_store_dword";
        QTest::newRow("assembly") << compiled("k.s", "asm") << "gfx900" << 0 << QStringList{"source", "isa"}
                                  << "waves per SIMD";
        QTest::newRow("MIR") << cases + "inputs/stencil3.mir" << "gfx90a" << 0 << QStringList{"source", "isa"}
                             << "s_endpgm";
        QTest::newRow("R600") << writeFile("k.ll", ir) << "cypress" << 0 << QStringList{"source", "isa"}
                              << "no occupancy for the R600";
        QTest::newRow("failed kernel")
            << cases + "odd/tile_too_big.cl" << "gfx900" << 1 << QStringList() << "big_tile was not compiled";
        QTest::newRow("syntax error")
            << cases + "odd/syntax_error.cl" << "gfx900" << 1 << QStringList{"source"} << "error";
    }

    void otherInputs()
    {
        QFETCH(const QString, input);
        QFETCH(const QString, target);
        QFETCH(const int, status);
        QFETCH(const QStringList, panes);
        QFETCH(const QString, text);
        const QString page = reportOf(input, {"-t", target}, status);
        QVERIFY2(QFile::exists(page) && m_browser->open(page), qPrintable(page));
        QVERIFY2(panes.isEmpty() || paneIds() == panes, qPrintable(paneIds().join(' ')));
        QVERIFY(m_browser->texts("main").first().contains(text));
        const QString row = '#' + paneIds().first() + "-2";
        QVERIFY(m_browser->waitFor("document.querySelector('" + row + "')"));
        m_browser->click(row);
        QVERIFY(showsAMarkedRow(paneIds().first()));
        QCOMPARE(m_browser->texts(row + "[aria-selected=true]").size(), 1);
    }
};

std::unique_ptr<QObject> gcnscope::createReportPageTest()
{
    return std::make_unique<ReportPageTest>();
}

#include "ReportPageTest.moc"
