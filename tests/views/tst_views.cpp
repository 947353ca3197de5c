// The widgets and models by themselves, on results that are written out here.

#include "views/kernels/KernelsModel.h"
#include "views/listing/ListingView.h"
#include "views/pressure/PressureChart.h"
#include "views/problems/ProblemsModel.h"
#include "views/source/SourceEditor.h"
#include "views/theme/Colors.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>
#include <QTextBlock>

using namespace gcnscope;

namespace {

constexpr int longCount = 140'000;
constexpr int longPeak = 98'765;
constexpr int blockRows = 1000;

/// Blocks of a label and "v_mov_b32 v0, <row> ; note", with 40 VGPRs live but for one peak of 200.
std::shared_ptr<const Listing> longListing()
{
    auto listing = std::make_shared<Listing>();
    listing->counted = Counted::PhysicalRegisters;
    for (int row = 0; row < longCount; ++row) {
        const bool isLabel = row % blockRows == 0;
        if (isLabel)
            listing->blocks << Block{row, row + blockRows};
        const QByteArray code = isLabel ? ".LBB0_" + QByteArray::number(row / blockRows) + ':'
                                        : "v_mov_b32 v0, " + QByteArray::number(row);
        const QByteArray text = code + " ; note";
        listing->lines << Line{.textOffset = int(listing->utf8.size()),
                               .textBytes = int(text.size()),
                               .compactLength = int(code.size()),
                               .block = row / blockRows,
                               .pressure = {.vgprs = row == longPeak ? 200 : 40, .sgprs = row % 50},
                               .kind = isLabel ? LineKind::Label : LineKind::Instruction};
        listing->utf8 += text;
    }
    return listing;
}

QColor colorOf(const QList<QTextLayout::FormatRange> &formats, qsizetype column)
{
    for (const QTextLayout::FormatRange &range : formats) {
        if (column >= range.start && column < range.start + range.length)
            return range.format.foreground().color();
    }
    return {};
}

void turnWheel(QWidget &widget, QPoint position, int notches, Qt::KeyboardModifiers modifiers = {})
{
    QWheelEvent event(position, widget.mapToGlobal(position), {},
                      {0, notches * QWheelEvent::DefaultDeltasPerStep}, Qt::NoButton, modifiers,
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
}

} // namespace

class ViewsTest : public QObject
{
    Q_OBJECT

    /// Shows the long listing, with picks coming back as marks, as they do through a workspace.
    void showLong(ListingView &view)
    {
        connect(&view, &ListingView::rowPicked, &view, [&view](int row) {
            view.setMarkedRows({row}, row);
            view.revealMarkedRows();
        });
        view.setListing(m_long, Grammar::Isa);
        view.resize(600, 400);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
    }

private slots:
    void grammarsTellTokensApart_data()
    {
        QTest::addColumn<int>("grammar");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QStringList>("tokens");
        const auto row = [](const char *name, Grammar grammar, const QString &line,
                            const QStringList &tokens) {
            QTest::newRow(name) << int(grammar) << line << tokens;
        };
        row("kernel", Grammar::Kernel, "global float4 x = get_local_id(0x10); // y",
            {"global", "float4", "x =", "get_", "0x10", "// y"});
        row("IR", Grammar::Ir, "%a = fmul nnan float %b, 2.5e+00 ; c",
            {"%a", "=", "fmul", "nnan", "float", "2.5", "; c"});
        row("MIR", Grammar::Mir, "%1:_(s32) = G_ADD %2, 7, implicit $exec",
            {"%1", "s32", "=", "G_ADD", "7", "implicit", "$exec"});
        row("Python", Grammar::Python, "for i in tl.arange(0x10): # c", {"for", "i ", "tl.", "0x10", "# c"});
        row("ISA", Grammar::Isa, "global_load_dword v[4:7], a1, s[0:1] offset:16 ; c",
            {"global", "v[4", "a1", "s[0", "offset", "16", "; c"});
    }

    void grammarsTellTokensApart()
    {
        QFETCH(int, grammar);
        QFETCH(QString, line);
        QFETCH(QStringList, tokens);
        for (const ThemeChoice theme : {ThemeChoice::Dark, ThemeChoice::Light}) {
            m_appearance.setTheme(theme);
            LineHighlighter highlighter;
            m_appearance.configure(highlighter, Grammar(grammar));
            const QList<QTextLayout::FormatRange> formats = highlighter.formatsOf(line);
            QSet<QString> seen;
            for (const QString &token : std::as_const(tokens))
                seen << colorOf(formats, line.indexOf(token)).name();
            QCOMPARE(seen.size(), tokens.size());
        }
    }

    void shapedLinesLieWhereQtWouldPutThem()
    {
        const CodeFont font(m_appearance.codeFont());
        for (const QString &text :
             {QString("s_cbranch_execz .LBB0_2 ; a -> b"), QString("%größe = 核"), QString()}) {
            QTextLayout expected(text, font.font);
            expected.beginLayout();
            const QTextLine line = expected.createLine();
            expected.endLayout();
            const ShapedLine shaped(text, {}, font, {});
            for (int column = 0; column <= text.size(); ++column)
                QVERIFY2(std::abs(shaped.xOf(column) - line.cursorToX(column)) < 0.5,
                         qPrintable(text.left(column)));
        }
    }

    void aReadOnlyEditorReturnsToEarlierTextsInTodaysTheme()
    {
        SourceEditor editor(m_appearance);
        editor.setReadOnly(true);
        const auto colorAfterLoading = [&](const QString &text) {
            editor.load(text, Grammar::Kernel);
            return colorOf(editor.document()->firstBlock().layout()->formats(), 0);
        };
        m_appearance.setTheme(ThemeChoice::Light);
        const QColor light = colorAfterLoading("return 0;");
        for (const int number : {1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 1, 0, 1}) {
            const QString text = QString("return %1;").arg(number);
            QCOMPARE(colorAfterLoading(text), light);
            QCOMPARE(editor.text(), text);
        }
        m_appearance.setTheme(ThemeChoice::Dark);
        QVERIFY(colorAfterLoading("return 0;") != light);
    }

    void theSystemsThemeShowsThroughAgain()
    {
        m_appearance.setTheme(ThemeChoice::System);
        const bool systemIsDark = isDark(QApplication::palette());
        m_appearance.setTheme(systemIsDark ? ThemeChoice::Light : ThemeChoice::Dark);
        m_appearance.followSystem();
        QCOMPARE(isDark(QApplication::palette()), !systemIsDark);
        m_appearance.setTheme(ThemeChoice::System);
        QCOMPARE(isDark(QApplication::palette()), systemIsDark);
    }

    void aLongListingIsWalkedByKeyboard()
    {
        ListingView view(m_appearance);
        showLong(view);
        QTest::keyClick(&view, Qt::Key_End);
        QCOMPARE(view.marks().picked, longCount - 1);
        QVERIFY(view.viewport()->rect().contains(view.rowRect(longCount - 1)));
        QTest::keyClick(&view, Qt::Key_Up);
        QTest::keyClick(&view, Qt::Key_Up, Qt::ShiftModifier);
        view.copySelection();
        QCOMPARE(QApplication::clipboard()->text(), "  v_mov_b32 v0, 139997\n  v_mov_b32 v0, 139998\n");
        view.setCompact(false);
        view.copySelection();
        QVERIFY(QApplication::clipboard()->text().endsWith("139998 ; note\n"));

        view.goToNextPeak();
        QCOMPARE(view.marks().picked, longPeak);
        QVERIFY(view.viewport()->rect().contains(view.rowRect(longPeak)));
    }

    void theBlocksLabelStaysOnTop()
    {
        ListingView view(m_appearance);
        showLong(view);
        view.verticalScrollBar()->setValue(5500);
        QCOMPARE(view.rowAt(2), 5000);
        QCOMPARE(view.rowAt(view.rowRect(5501).center().y()), 5501);

        // The keyboard must not move onto the row that the label hides.
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.rowRect(5501).center());
        QTest::keyClick(&view, Qt::Key_Up);
        QCOMPARE(view.rowAt(view.rowRect(5500).center().y()), 5500);
    }

    void searchSkipsWhatCompactModeHides()
    {
        ListingView view(m_appearance);
        showLong(view);
        QCOMPARE(view.search("NOTE", Seek::Here).count, 0);
        view.setCompact(false);
        QCOMPARE(view.search("NOTE", Seek::Here).count, longCount);
    }

    void theWheelZoomsAListing()
    {
        ListingView view(m_appearance);
        showLong(view);
        const int height = view.rowRect(0).height();
        turnWheel(*view.viewport(), {50, 50}, 4, Qt::ControlModifier);
        QVERIFY(view.rowRect(0).height() > height);
        m_appearance.setZoom(0);
        QCOMPARE(view.rowRect(0).height(), height);
    }

    void aLongChartKeepsItsPeakInReach()
    {
        PressureChart chart;
        chart.setProfile(PressureProfile(*m_long));
        chart.resize(900, 240);
        chart.show();
        QVERIFY(QTest::qWaitForWindowExposed(&chart));
        QSignalSpy picks(&chart, &PressureChart::rowPicked);
        const int peak = chart.scene().profile.countBefore(longPeak);

        // Some 160 instructions share the pixel.
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf(peak));
        QCOMPARE(picks.takeLast().first(), longPeak);

        turnWheel(chart, chart.positionOf(peak), 24);
        chart.setMarkedRows({longPeak}, longPeak);
        chart.revealMarkedRows();
        QVERIFY(chart.scene().end - chart.scene().first < 100);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.positionOf(peak + 1));
        QCOMPARE(picks.takeLast().first(), longPeak + 1);
        QTest::keyClick(&chart, Qt::Key_Escape);
        QCOMPARE(chart.scene().end - chart.scene().first, chart.scene().profile.size());
    }

    void aLongSourceIsColouredAsItComesIntoView()
    {
        SourceEditor editor(m_appearance);
        QSignalSpy edits(&editor, &SourceEditor::edited);
        editor.show();
        editor.load(QString("  %a = add i32 %b, 1\n").repeated(30'000), Grammar::Ir);
        const QTextBlock block = editor.document()->findBlockByNumber(25'000);
        QVERIFY(block.layout()->formats().isEmpty());
        editor.revealLine(25'000);
        QTRY_VERIFY(!block.layout()->formats().isEmpty());
        QVERIFY(edits.isEmpty());
    }

    void kernelsModelFillsAndRefills()
    {
        KernelsModel model;
        const QAbstractItemModelTester tester(&model);
        const auto text = [&](int row, int column) { return model.index(row, column).data().toString(); };
        const Target gfx900{
            {.name = "gfx900", .generation = 9, .features = {"addressablelocalmemorysize65536"}}, 64};
        const Function function{
            .name = "k", .displayName = "<b>k</b>", .isKernel = true, .maxWorkgroupSize = 256};
        Compilation compilation{.unit = std::make_shared<Unit>(Unit{gfx900}), .kernels = {{function}}};
        model.setCompilation(compilation, {});
        QCOMPARE(text(0, KernelsModel::Vgprs), "");
        QVERIFY(model.index(0, KernelsModel::Name).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));

        QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        compilation.kernels[0].state = Kernel::State::Compiled;
        compilation.kernels[0].resources = {.vgprs = 128, .agprs = 0, .sgprs = 16};
        model.setCompilation(compilation, {});
        QVERIFY(resets.isEmpty());
        QCOMPARE(text(0, KernelsModel::Waves), "2 of 10");
        QCOMPARE(text(0, KernelsModel::LimitedBy), "VGPRs");
        QCOMPARE(text(0, KernelsModel::Scratch), "unknown");

        model.setCompilation({}, {});
        QCOMPARE(model.rowCount(), 0);
        QVERIFY(!model.indexOf("k").isValid());
    }

    void problemsModelFillsAndRefills()
    {
        ProblemsModel model;
        const QAbstractItemModelTester tester(&model);
        model.setDiagnostics(
            {{Severity::Error, "no <i>", {"dir/a.cl", 3, 7}}, {Severity::Note, "why", {}, "k"}});
        QCOMPARE(model.index(0, ProblemsModel::Place).data().toString(), "a.cl:3:7");
        QCOMPARE(model.index(1, ProblemsModel::Place).data().toString(), "k");
        QVERIFY(
            model.index(0, ProblemsModel::Message).data(Qt::ToolTipRole).toString().contains("no &lt;i&gt;"));
        model.setDiagnostics({});
        QCOMPARE(model.rowCount(), 0);
    }

private:
    Appearance m_appearance;
    std::shared_ptr<const Listing> m_long = longListing();
};

QTEST_MAIN(ViewsTest)
#include "tst_views.moc"
