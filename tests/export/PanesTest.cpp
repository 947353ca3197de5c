// Exports the charts and tables of the window's panes.

#include "app/gui/PaneLayout.h"
#include "core/report/Csv.h"
#include "core/report/ExportJob.h"
#include "tests/export/ExportTests.h"
#include "tests/gui/Driver.h"
#include "tests/support/Compiling.h"
#include "tests/support/Programs.h"
#include "views/architecture/TopicPane.h"
#include "views/code/CodeView.h"
#include "views/export/Exportable.h"
#include "views/export/Pictures.h"
#include "views/graph/GraphView.h"
#include "views/pane/ElidedLabel.h"
#include "views/pressure/PressureChart.h"
#include "views/theme/Colors.h"
#include "views/whatif/WhatIfPane.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QFileDialog>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>
#include <QTest>
#include <QXmlStreamReader>

using namespace gcnscope;
using namespace gcnscope::test;

namespace {

/// It spills, branches, gets a warning, and its first block has more DAG nodes than a view shows.
const QByteArray crowdedKernel = R"(__attribute__((amdgpu_num_vgpr(16)))
kernel void crowded(volatile global float4 *p, short n) {
    local float tile[768];
    uint i = __builtin_amdgcn_workitem_id_x();
    float4 a = p[i], b = p[i + 1], c = p[i + 2], d = p[i + 3], e = p[i + 4];
    p[i] = e * d; p[i + 1] = c + b; p[i + 2] = a * e; p[i + 3] = b - d;
    tile[i] = a.x;
    i == 1;
    if (i < (short)(n + 3))
        p[0].x = tile[n];
}
)";

/// For each pane, a pattern for each of its charts and tables.
const QMap<QString, QStringList> expectedExports{
    {"pressure", {"VGPRs.*SGPRs.*listing line.*peak: "}},
    {"occupancy", {"waves per SIMD.*VGPRs.*SGPRs.*3 KiB of LDS"}},
    {"kernels", {R"(^Kernel,Waves,.*LDS \(bytes\).*\ncrowded,\d+,\d+,0,\d+,3072,)"}},
    {"problems", {R"(^Kind,File,Line,Column,Function,Message\r\nwarning,/.*/k \.cl,8,7,)"}},
    {"bundles", {"^x,y,z,w,t\r\n.*MUL_IEEE"}},
    {"timeline", {R"(^Phase,Pass,Argument,Instructions,Change,.*,machine-scheduler,\d+,.*,-\d+,)"}},
    {"lineage", {"^Step,Pass or place,Code\r\nsource,line 7,.*ds_write_b32"}},
    {"legalization", {"^Generic instruction,.*G_FMUL", "^Became\r\n.*G_STORE"}},
    {"selectors", {"^LLVM IR,SelectionDAG,GlobalISel\r\n.*s_endpgm,s_endpgm"}},
    {"flow", {"entry|bb\\.0|crowded.*VALU"}},
    {"dag", {"EntryToken"}},
    {"peaks", {"allocated.*live"}},
    {"ranges", {"global_load_dwordx4.*s_endpgm"}},
    {"holders", {"^Level,Made on,VGPRs,.*\n1,line 5,.*\n2,"}},
    {"spills", {"^Level,Value,Goes to,.*\n2,.*buffer_store_dword"}},
    {"budget", {"VGPRs.*SGPRs", "^Level,Holds,Registers,Count,Meaning\r\n1,"}},
    {"calculator", {"crowded on gfx900.*SIMD 0.*SIMD 3.*LDS"}},
    {"whatif",
     {"^Setting,Unbeaten,Waves,.*,1,\\d", "waves per SIMD.*spills", "waves per SIMD.*instructions"}},
    {"schedule", {"before.*after.*0"}},
    {"dependences", {"GLOBAL_LOAD_DWORDX4"}},
    {"variants", {R"(^Variant,Waves,.*\ngfx900,\d+,\d+,.*\ngfx1100,\d+,)"}},
    {"sideBySide", {"gfx900.*gfx1100.*global_load_dwordx4.*global_load_b128"}},
    {"curves", {"VGPRs · crowded.*gfx900.*gfx1100.*first instruction"}},
    {"mix", {"crowded.*VALU.*gfx900.*gfx1100"}},
    {"matrix", {R"(^Name,gfx900 .*\ncrowded,\d+,\d+\r)"}},
    {"facts", {"^Name,.*gfx900", "gfx900.*SIMD.*LDS"}},
    {"operations", {"^Name,.*gfx900"}},
    {"memoryModel", {"^Name,.*gfx900"}},
    {"instructions", {"^Name,.*gfx900.*ds_write_b32"}},
    {"capabilities", {"^Name,.*gfx900"}},
    {"explanation", {"ds_write_b32.*offset.*addr = v0.*63", "addr,v"}},
};

/// A widget of ours that paints by itself, and is neither text nor code nor a control.
bool drawsSomething(const QWidget &widget)
{
    const bool isOurs = QByteArray(typeid(widget).name()).contains("gcnscope");
    const bool isKnown = dynamic_cast<const CodeView *>(&widget) || qobject_cast<const ElidedLabel *>(&widget)
                         || qobject_cast<const QLabel *>(&widget)
                         || qobject_cast<const QAbstractButton *>(&widget)
                         || widget.inherits("QAbstractSlider") || widget.inherits("QAbstractItemView")
                         || widget.inherits("QTextEdit") || widget.inherits("QComboBox");
    for (const QWidget *outer = &widget; outer; outer = outer->parentWidget()) {
        if (dynamic_cast<const Chart *>(outer) || dynamic_cast<const CodeView *>(outer->parentWidget()))
            return false;
    }
    return isOurs && !isKnown && !widget.layout() && widget.isVisible();
}

/// Empty for a file that is no well-formed SVG, or that holds a raster image.
QStringList textsInSvg(const QByteArray &svg)
{
    QStringList texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            texts << reader.readElementText();
    }
    return reader.hasError() || svg.contains("<image") ? QStringList() : texts;
}

int inkOf(const QImage &image)
{
    int ink = 0;
    // Below the heading.
    for (int y = 80; y < image.height(); y += 3) {
        for (int x = 0; x < image.width(); x += 3)
            ink += int(image.pixel(x, y) != colors().pane.rgb());
    }
    return ink;
}

void chooseFrom(QWidget &popup, const QString &text)
{
    auto &menu = dynamic_cast<QMenu &>(popup);
    for (QAction *action : menu.actions()) {
        // From the event loop, since the action opens a dialog that the driver must serve.
        if (action->text() == text) {
            menu.setActiveAction(action);
            return QCoreApplication::postEvent(&menu, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
        }
    }
    menu.close();
    QFAIL(qPrintable("The menu lacks " + text));
}

} // namespace

class PaneExportTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Driver> m_driver;

    Pane &showAlone(const QString &name)
    {
        Pane &pane = m_driver->find<Pane>(name);
        for (Pane *other : m_driver->window.panes().all())
            other->setVisible(other == &pane);
        pane.activate();
        // The architecture's tables have their rows long before their last cell.
        const auto isReady = [&pane] {
            return pane.isOnScreen()
                   && (!pane.isWaiting()
                       || (qobject_cast<TopicPane *>(&pane) && !exportablesOf(pane).isEmpty()));
        };
        if (!QTest::qWaitFor(isReady, patience))
            qFatal("%s never shows", qPrintable(name));
        QCoreApplication::processEvents();
        return pane;
    }

    QByteArray exported(const Exportable &exportable, ExportFormat format)
    {
        const QString name = exportable.pane->objectName() + '.' + suffixOf(format);
        ExportJob job(m_driver->folder.filePath(name), {});
        QSignalSpy finished(&job, &ExportJob::finished);
        exportTo(job, exportable, format, m_driver->workspace);
        return finished.wait(patience) && finished.first().first().toString().isEmpty() ? m_driver->read(name)
                                                                                        : QByteArray();
    }

    void checkExports(Pane &pane)
    {
        const QString name = pane.objectName();
        bool holdsAny = false;
        for (const QWidget *widget : pane.widget()->findChildren<QWidget *>()) {
            QVERIFY2(!drawsSomething(*widget), qPrintable(name + ": no Chart: " + typeid(*widget).name()));
            holdsAny |= (dynamic_cast<const Chart *>(widget) || widget->inherits("QAbstractItemView"))
                        && widget->window() == pane.window();
        }
        const QList<Exportable> exportables = exportablesOf(pane);
        QVERIFY2(!holdsAny || !exportables.isEmpty(),
                 qPrintable(name + " exports nothing: " + pane.message()));

        QStringList contents;
        for (const Exportable &exportable : exportables) {
            const QByteArray bytes = exported(exportable, exportable.formats.first());
            if (exportable.formats.first() == ExportFormat::Csv) {
                QVERIFY2(bytes.count("\r\n") > 1, qPrintable(name));
                contents << QString::fromUtf8(bytes).remove(QChar::ByteOrderMark);
                continue;
            }
            const QStringList texts = textsInSvg(bytes);
            QVERIFY2(texts.size() > 3, qPrintable(name));
            QCOMPARE(texts.first(), exportable.title);
            contents << texts.join(' ');
            // The DAG is a large picture, and is drawn as the other graphs are.
            if (name == "dag" || name == "dependences")
                continue;
            const QImage image = QImage::fromData(exported(exportable, ExportFormat::Png), "PNG");
            const QString viewBox =
                QString("viewBox=\"0 0 %1 %2\"").arg(image.width() / 2).arg(image.height() / 2);
            QVERIFY2(bytes.contains(viewBox.toUtf8()), qPrintable(name));
            QVERIFY2(inkOf(image) > 100, qPrintable(name));
        }
        const QStringList patterns = expectedExports.value(name);
        QVERIFY2(patterns.isEmpty() || patterns.size() == contents.size(), qPrintable(name));
        for (const QString &pattern : patterns) {
            const QRegularExpression expression(pattern, QRegularExpression::DotMatchesEverythingOption);
            QVERIFY2(!contents.filter(expression).isEmpty(),
                     qPrintable(name + ": " + contents.join('\n').left(900)));
        }
    }

    bool waitForNotice(const QString &banner)
    {
        return QTest::qWaitFor([&] { return !m_driver->notice(banner).isEmpty(); }, patience);
    }

private slots:
    void initTestCase()
    {
        m_driver = std::make_unique<Driver>();
        m_driver->window.resize(900, 520);
        QVERIFY(m_driver->open("k .cl", crowdedKernel));
    }

    void cleanupTestCase() { m_driver.reset(); }

    void csvFollowsTheRfcAndHoldsNoFormula()
    {
        QCOMPARE(toCsv({{"a,b", "say \"hi\"", "two\nlines", "x;y"}, {"short"}}),
                 "\"a,b\",\"say \"\"hi\"\"\",\"two\nlines\",\"x;y\"\r\nshort,,,\r\n");
        QCOMPARE(toCsv({{"=1+1", "@SUM(A1)", "-O3", "+x", " =1", "-1+1", "\t1"}}),
                 "'=1+1,'@SUM(A1),'-O3,'+x,' =1,'-1+1,\"'\t1\"\r\n");
        QCOMPARE(toCsv({{"-12", "+3", "-0.5", "-", "a=b"}}), "-12,+3,-0.5,-,a=b\r\n");
        QCOMPARE(toCsv({{"é"}}), "\xEF\xBB\xBF\xC3\xA9\r\n");
    }

    void contextMenuExportsAllOfAZoomedChart()
    {
        Pane &pane = showAlone("pressure");
        const QByteArray whole = exported(exportablesOf(pane).first(), ExportFormat::Svg);
        auto &chart = m_driver->find<PressureChart>();
        for (int step = 0; step < 3; ++step)
            QTest::keyClick(&chart, Qt::Key_Up);
        const double zoomedEnd = chart.scene().end;
        QVERIFY(zoomedEnd < chart.scene().profile.size());

        m_driver->onNextDialog([](QWidget &menu) { chooseFrom(menu, "Export “Register pressure” as SVG…"); });
        m_driver->enterInNextFileDialog("my chart");
        QContextMenuEvent event(QContextMenuEvent::Mouse, {50, 50}, chart.mapToGlobal(QPoint(50, 50)));
        QApplication::sendEvent(&chart, &event);
        QVERIFY(waitForNotice("exported"));
        QCOMPARE(m_driver->read("my chart.svg"), whole);
        QCOMPARE(chart.scene().end, zoomedEnd);
    }

    void graphIsWholeThoughItsViewIsNot()
    {
        m_driver->workspace.selectSourceLine(5, Move::Jump);
        Pane &pane = showAlone("dag");
        const GraphView &view = *pane.findChild<GraphView *>();
        QVERIFY(view.shownNodes().size() < view.graph().nodes.size());
        QStringList texts = textsInSvg(exported(exportablesOf(pane).first(), ExportFormat::Svg));
        for (const Graph::Node &node : view.graph().nodes)
            QVERIFY2(texts.removeOne(node.title), qPrintable(node.title));
    }

    void everyChartAndTableExports_data()
    {
        m_driver->workspace.addVariant({.target = "gfx1100"}, {});
        QStringList unseen = expectedExports.keys();
        QTest::addColumn<QString>("name");
        for (const Pane *pane : m_driver->window.panes().all()) {
            unseen.removeOne(pane->objectName());
            if (pane->objectName() != "bundles")
                QTest::newRow(qPrintable(pane->objectName())) << pane->objectName();
        }
        QCOMPARE(unseen, QStringList());
    }

    void everyChartAndTableExports()
    {
        QFETCH(const QString, name);
        QVERIFY(m_driver->settle());
        Workspace &workspace = m_driver->workspace;
        const Listing &isa = *workspace.kernel()->stage(Stage::Isa).listing;
        workspace.selectRow(Stage::Isa,
                            name == "holders" ? isa.peakRow().value_or(0) : rowMatching(isa, "^ds_write_b32"),
                            Move::Jump);
        if (name == "whatif")
            m_driver->find<WhatIfPane>().requestSweep();
        if (name == "explanation")
            showAlone("instructions").findChild<QAbstractItemView *>()->setFocus();
        checkExports(showAlone(name));
    }

    void bundlesExport()
    {
        m_driver->workspace.setVariants({{.settings = {.target = "cypress"}}}, 0);
        QVERIFY(m_driver->open("vliw.cl", "kernel void k(global float *p) { p[0] = p[1] * p[2]; }"));
        checkExports(showAlone("bundles"));
    }

    void keyboardExportsWholeValuesInAnyLocale()
    {
        const QByteArray ir = "@tile = addrspace(3) global [1024 x i32] poison\n"
                              "define amdgpu_kernel void @\"=cmd|'/c x',<b>\"() {\n"
                              "  store volatile i32 1, ptr addrspace(3) @tile\n  ret void\n}\n"
                              "define amdgpu_kernel void @_ZN2ns3sumIfEEvPT_(ptr %p) { ret void }\n";
        m_driver->workspace.setTarget("gfx900");
        QVERIFY(m_driver->open("names.ll", ir));
        showAlone("kernels").findChild<QAbstractItemView *>()->setFocus();
        QLocale::setDefault(QLocale::German);
        m_driver->enterInNextFileDialog("names");
        m_driver->press(Qt::CTRL | Qt::Key_E);
        QLocale::setDefault(QLocale::English);
        QVERIFY(waitForNotice("exported"));

        // 1024 words of LDS, and two groups of 1024 work-items on 4 SIMDs.
        const QRegularExpression row("\r\n\"'=cmd[|]'/c x',<b>\",8,[0-9]+,0,[0-9]+,4096,0,0,");
        const QString csv = m_driver->read("names.csv");
        QVERIFY2(csv.contains(row) && csv.contains("\r\nvoid ns::sum<float>(float*),"), qPrintable(csv));

        const QByteArray svg = exported(exportablesOf(showAlone("occupancy")).first(), ExportFormat::Svg);
        QCOMPARE(textsInSvg(svg).value(1), "=cmd|'/c x',<b> · gfx900");
    }

    void fileMenuSaysWhyItCannotWrite()
    {
        showAlone("occupancy");
        auto &menu = m_driver->find<QMenu>("exports");
        QVERIFY(QFile::link(m_driver->folder.filePath("names.ll"), m_driver->folder.filePath("link.png")));
        const QByteArray input = m_driver->read("names.ll");
        m_driver->onNextDialog([](QWidget &popup) { chooseFrom(popup, "Export “Occupancy” as PNG…"); });
        m_driver->onNextDialog([this](QWidget &dialog) {
            dynamic_cast<QFileDialog &>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
            auto *field = dialog.findChild<QLineEdit *>("fileNameEdit");
            field->setText(m_driver->folder.filePath("link.png"));
            QTest::keyClick(field, Qt::Key_Return);
        });
        menu.exec();
        QVERIFY(m_driver->notice("report").contains("is an input"));
        QCOMPARE(m_driver->read("names.ll"), input);
    }

    void hugePictureIsRefusedAsPng()
    {
        const Sheet sheet = sheetOf(record({100, 20'000}, [](QPainter &) {}), "tall", {}, QPicture());
        QVERIFY_THROWS_EXCEPTION(Rejection, toPng(sheet));
        QCOMPARE(textsInSvg(toSvg(sheet)), QStringList{"tall"});
    }
};

std::unique_ptr<QObject> gcnscope::createPaneExportTest()
{
    return std::make_unique<PaneExportTest>();
}

#include "PanesTest.moc"
