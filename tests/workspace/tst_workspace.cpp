#include "core/analysis/PressureProfile.h"
#include "core/jobs/Compiler.h"
#include "core/jobs/UnitCache.h"
#include "core/workspace/Derived.h"
#include "core/workspace/Examples.h"
#include "core/workspace/Reproduce.h"
#include "core/workspace/ShortNames.h"
#include "core/workspace/Workspace.h"

#include <QSemaphore>
#include <QTemporaryDir>
#include <QTemporaryFile>
#include <QTest>

using namespace gcnscope;

namespace {

constexpr int patience = 600'000;

const Source twoKernels{"two.cl", Format::OpenCl, R"(kernel void first(global float *p)
{
    p[get_local_id(0)] = __builtin_amdgcn_sqrtf(p[get_local_id(0)]);
}
kernel void second(global float *p)
{
    p[get_local_id(0)] = __builtin_amdgcn_rcpf(p[get_local_id(0)]);
}
)"};

[[nodiscard]] bool settle(const Workspace &workspace)
{
    return QTest::qWaitFor(
        [&] {
            for (int index = 0; index < workspace.variantCount(); ++index) {
                if (workspace.variant(index).isBusy())
                    return false;
            }
            return true;
        },
        patience);
}

int rowOf(const Workspace &workspace, Stage stage, const QString &text)
{
    const Listing &listing = *workspace.kernel()->stage(stage).listing;
    for (int row = 0; row < listing.rowCount(); ++row) {
        if (listing.text(row).contains(text))
            return row;
    }
    return -1;
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class WorkspaceTest : public QObject
{
    Q_OBJECT

private slots:
    void aGpuAlreadySeenIsNotCompiledAgain()
    {
        const QTemporaryDir folder;
        const auto writeHeader = [&](const QByteArray &text) {
            QFile header(folder.filePath("value.h"));
            QVERIFY(header.open(QIODevice::WriteOnly) && header.write(text) == text.size());
        };
        writeHeader("#define VALUE 0x1234\n");
        Compiler compiler;
        Workspace workspace(compiler, {.target = "gfx900"});
        workspace.document().open(
            Source{folder.filePath("k.cl"), Format::OpenCl,
                   "#include \"value.h\"\nkernel void k(global int *p) { *p = VALUE; }\n"});
        const auto isaOn = [&](const QString &gpu) {
            workspace.setTarget(gpu);
            return settle(workspace) ? workspace.kernel()->stage(Stage::Isa).listing : nullptr;
        };
        const auto first = isaOn("gfx900");
        QVERIFY(isaOn("gfx1100") != first);
        QCOMPARE(isaOn("gfx900"), first);

        QVERIFY(isaOn("gfx1100"));
        writeHeader("#define VALUE 0x5678\n");
        QVERIFY(isaOn("gfx900")->utf8.contains("0x5678"));
    }

    void aResultIsKeptUnlessAnIncludeChangedAfterTheJobBegan_data()
    {
        QTest::addColumn<int>("msFromChangeToStart");
        QTest::addColumn<bool>("isKept");
        QTest::newRow("before") << 1 << true;
        QTest::newRow("in the same millisecond") << 0 << true;
        QTest::newRow("after") << -1 << false;
    }

    void aResultIsKeptUnlessAnIncludeChangedAfterTheJobBegan()
    {
        QFETCH(int, msFromChangeToStart);
        QTemporaryFile header;
        QVERIFY(header.open());
        const auto unit = std::make_shared<const Unit>(Unit{.dependencies = {header.fileName()}});
        const FrontEndJob job{twoKernels, {}};
        UnitCache cache;
        cache.insert(job, {unit, {}}, QFileInfo(header).metadataChangeTime().addMSecs(msFromChangeToStart));
        QTEST(cache.find(job).has_value(), "isKept");
    }

    void savingKeepsTheFilesForm_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("isLossy");
        QTest::addColumn<QByteArray>("saved");
        const auto row = [](const char *name, const QByteArray &bytes, bool isLossy,
                            const QByteArray &saved) { QTest::newRow(name) << bytes << isLossy << saved; };
        row("plain", "// é\n", false, "// é\nx\n");
        row("CRLF", "// y\r\n", false, "// y\r\nx\r\n");
        row("byte order mark", "\xEF\xBB\xBF// y\n", false, "\xEF\xBB\xBF// y\nx\n");
        row("Latin-1", "// \xE9 y\n", true, "// \xEF\xBF\xBD y\nx\n");
        row("mixed line ends", "// y\r\n// z\n", true, "// y\r\n// z\r\nx\r\n");
    }

    void savingKeepsTheFilesForm()
    {
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder;
        QFile file(folder.filePath("k.cl"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        file.close();

        Document document;
        document.open(file.fileName());
        QTEST(document.isLossy(), "isLossy");
        document.setText(document.text() + "x\n");
        QVERIFY(document.isModified());
        document.save(file.fileName());
        QVERIFY(!document.isModified());
        QTEST(contentOf(file.fileName()), "saved");
    }

    void failedOpenAndSaveKeepTheText()
    {
        const QTemporaryDir folder;
        Document document;
        document.open(twoKernels);
        document.setText("edited");
        QVERIFY_THROWS_EXCEPTION(Rejection, document.open(folder.filePath("missing.cl")));
        QVERIFY_THROWS_EXCEPTION(Rejection, document.save(folder.filePath("missing/k.cl")));
        QCOMPARE(document.text(), "edited");
        QCOMPARE(document.fileName(), "two.cl");
        QVERIFY(document.isModified());
    }

    void historyRetracesJumpsAndNotSteps()
    {
        const auto line = [](int number) { return Selection{.anchor = {.sourceLine = number}}; };
        History history;
        history.record(line(1), Move::Jump);
        history.record(line(2), Move::Step);
        history.record(line(9), Move::Jump);
        history.record(line(9), Move::Jump);
        history.goBack();
        QCOMPARE(history.current(), line(2));
        history.goForward();
        QCOMPARE(history.current(), line(9));
        QVERIFY(!history.canGoForward());

        history.goBack();
        history.record(line(5), Move::Jump);
        QVERIFY(!history.canGoForward());
        history.goBack();
        history.goBack();
        QCOMPARE(history.current(), Selection());
        QVERIFY(!history.canGoBack());
    }

    void examplesHaveTitlesAndDescriptions()
    {
        QVERIFY(examples().size() >= 8);
        for (const Example &example : examples())
            QVERIFY2(!example.title.isEmpty() && !example.description.isEmpty(),
                     qPrintable(example.source.path));
        QCOMPARE(startExample().title, "Blend two images");
    }

    void keepsTheLastGoodResultWhileTheSourceHasErrors()
    {
        Workspace workspace(m_compiler);
        workspace.document().open(twoKernels);
        QVERIFY(settle(workspace));
        const auto good = workspace.kernel()->stage(Stage::Isa).listing;

        workspace.document().setText("kernel void first(");
        QCOMPARE(workspace.variant().freshness(), Variant::Freshness::Superseded);
        QVERIFY(settle(workspace));
        QCOMPARE(workspace.variant().freshness(), Variant::Freshness::Outdated);
        QCOMPARE(workspace.kernel()->stage(Stage::Isa).listing, good);
        QVERIFY(workspace.variant().firstError());

        workspace.document().setText("kernel void third() {}");
        QVERIFY(settle(workspace));
        QCOMPARE(workspace.variant().freshness(), Variant::Freshness::Current);
        QCOMPARE(workspace.kernel()->function.name, "third");
        QVERIFY(!workspace.variant().firstError());
    }

    void theNewestSettingsWin()
    {
        Workspace workspace(m_compiler);
        workspace.document().open(twoKernels);
        for (const char *gpu : {"gfx600", "gfx803", "gfx90a", "gfx1030", "gfx1201"}) {
            workspace.setTarget(gpu);
            QCoreApplication::processEvents();
        }
        QVERIFY(settle(workspace));
        QCOMPARE(workspace.variant().result().unit->target.processor.name, "gfx1201");
    }

    void variantsCompileSideBySide()
    {
        Workspace workspace(m_compiler, {.target = "gfx900"});
        workspace.document().open(twoKernels);
        const int added = workspace.addVariant({.target = "gfx1100"}, {});
        workspace.selectKernel("second");
        QVERIFY(settle(workspace));
        QVERIFY(rowOf(workspace, Stage::Isa, "global_load_dword") > 0);

        workspace.select({.variant = added, .kernel = "second"}, Move::Jump);
        QVERIFY(rowOf(workspace, Stage::Isa, "global_load_b32") > 0);
        QVERIFY(rowOf(workspace, Stage::Isa, "v_rcp_f32") > 0);
    }

    void theSelectionFollowsItsInstructionToAnotherGpu()
    {
        Workspace workspace(m_compiler, {.target = "gfx900"});
        workspace.document().open(twoKernels);
        QVERIFY(settle(workspace));
        const int before = rowOf(workspace, Stage::Isa, "global_load_dword");
        workspace.selectRow(Stage::Isa, before, Move::Jump);

        workspace.setTarget("gfx803");
        QVERIFY(settle(workspace));
        const int after = rowOf(workspace, Stage::Isa, "flat_load_dword");
        QVERIFY(after != before);
        QCOMPARE(workspace.selection().anchor.row, after);
    }

    void aLineOfAnotherKernelSelectsThatKernel()
    {
        Workspace workspace(m_compiler);
        workspace.document().open(twoKernels);
        QVERIFY(settle(workspace));
        workspace.selectSourceLine(7, Move::Jump);
        QCOMPARE(workspace.kernel()->function.name, "second");
        QVERIFY(settle(workspace));
        QVERIFY(workspace.relatedRows(Stage::Isa).contains(rowOf(workspace, Stage::Isa, "v_rcp_f32")));
        workspace.goBack();
        QCOMPARE(workspace.kernel()->function.name, "first");
    }

    void stoppingEndsTheWait()
    {
        Workspace workspace(m_compiler);
        workspace.document().open(twoKernels);
        QVERIFY(settle(workspace));
        workspace.document().setText("kernel void other() {}");
        workspace.stop();
        QVERIFY(!workspace.variant().isBusy());
        QCOMPARE(workspace.variant().freshness(), Variant::Freshness::Outdated);
    }

    void wavesAreLostAtTheRegisterFilesSteps()
    {
        QTRY_VERIFY_WITH_TIMEOUT(m_compiler.catalog().find("gfx90a"), patience);
        const Hardware hardware = hardwareOf({*m_compiler.catalog().find("gfx90a"), 64});
        const auto lossesOf = [&](const Demand &demand) {
            QList<int> counts;
            for (const WaveLoss &loss : waveLosses(hardware, demand))
                counts << loss.vgprs;
            return counts;
        };
        // 512 registers, in granules of 8, shared by 8, 7, 6, 5, 4 and 3 waves.
        QCOMPARE(lossesOf({.sgprs = 16, .workgroupSize = 256}), (QList{64, 72, 80, 96, 128, 168}));
        // AGPRs come out of the same file, and 16 KiB of LDS allows only 4 waves anyway.
        QCOMPARE(lossesOf({.agprs = 32, .sgprs = 16, .staticLds = 16384, .workgroupSize = 256}),
                 (QList{96, 136, 224}));
    }

    void shortNamesStayApart()
    {
        QList<Kernel> kernels;
        for (const char *name :
             {"void a::b::sum<a::half, (a::Mode)2>(a::half*)", "(anonymous namespace)::fill(int*)",
              "a::copy(int*)", "a::copy(float*)", "a::same()", "b::same()"})
            kernels << Kernel{{.name = "_Z", .displayName = name}};
        kernels << Kernel{{.name = "not (mangled)", .displayName = "not (mangled)"}};
        QCOMPARE(shortNames(kernels), (QStringList{"sum<half, (Mode)2>", "fill", "copy(int*)", "copy(float*)",
                                                   "a::same()", "b::same()", "not (mangled)"}));
    }

    void settingsThatAFormatCannotUseAreLeftOut()
    {
        Workspace workspace(
            m_compiler,
            {.selector = Selector::GlobalIsel, .optLevel = 1, .cflags = "-DA", .startBefore = "greedy"});
        workspace.document().openText("s_endpgm\n");
        QCOMPARE(commandLineFor(workspace), "gcnscope-cli compile pasted.s");
        QVERIFY(settle(workspace));
        QCOMPARE(workspace.variant().result().request.settings, Settings());
        QCOMPARE(workspace.variant().settings().optLevel, 1);
    }

    void theCommandLineQuotesForAShell()
    {
        Workspace workspace(m_compiler, {.target = "gfx942", .optLevel = 1, .cflags = "-DA='b c'"},
                            {.workgroupSize = 128});
        workspace.document().open({"my kernel.cl", Format::OpenCl, twoKernels.content});
        QVERIFY(settle(workspace));
        QCOMPARE(commandLineFor(workspace),
                 "gcnscope-cli compile 'my kernel.cl' -k first -t gfx942 -O1 --cflags='-DA='\\''b c'\\''' "
                 "--workgroup-size 128");
    }

    void aDerivedValueIsNeverThatOfAnEarlierInput()
    {
        int arrivals = 0;
        Derived<int, int> square([&] { ++arrivals; });
        const auto ask = [&](int number, bool isQuick) {
            return square.of(number, isQuick, [number] { return number * number; });
        };
        QCOMPARE(*ask(2, true), 4);
        QVERIFY(!ask(3, false));
        QVERIFY(!ask(4, false));
        QTRY_COMPARE_WITH_TIMEOUT(arrivals, 1, patience);
        QVERIFY(!ask(4, false));
        QTRY_COMPARE_WITH_TIMEOUT(arrivals, 2, patience);
        QCOMPARE(*ask(4, false), 16);
    }

    void aDerivedValueArrivesOnceHoweverLongItsThreadLingers()
    {
        int arrivals = 0;
        Derived<int, int> value([&] { ++arrivals; });
        QSemaphore arrived;
        std::shared_ptr<QSemaphore> lingering(&arrived, [](QSemaphore *semaphore) { semaphore->acquire(); });
        QVERIFY(!value.of(1, false, [held = std::move(lingering)] { return 7; }));
        QTRY_COMPARE_WITH_TIMEOUT(arrivals, 1, patience);
        arrived.release();
        analysisThreads().waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(arrivals, 1);
        QCOMPARE(*value.of(1, false, {}), 7);
    }

private:
    Compiler m_compiler;
};

QTEST_GUILESS_MAIN(WorkspaceTest)
#include "tst_workspace.moc"
