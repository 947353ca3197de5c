#include "app/gui/PreferencesDialog.h"
#include "app/gui/WindowOptions.h"
#include "tests/desktop/DesktopTests.h"
#include "tests/gui/Driver.h"
#include "views/theme/Colors.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

using namespace gcnscope;

namespace {

/// The dialog, which Ctrl+, opens.
class PreferencesForm
{
public:
    explicit PreferencesForm(Driver &ui)
    {
        QVERIFY(ui.settle());
        ui.press(Qt::CTRL | Qt::Key_Comma);
        m_dialog = qobject_cast<PreferencesDialog *>(QApplication::activeModalWidget());
    }

    template <class Widget = QWidget>
    Widget &field(const char *name) const
    {
        return *m_dialog->findChild<Widget *>(name);
    }
    void enter(const char *name, const QString &text) const
    {
        QTest::keyClick(&field(name), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&field(name), Qt::Key_Delete);
        QTest::keyClicks(&field(name), text);
    }
    void chooseLast(const char *name) const { QTest::keyClick(&field(name), Qt::Key_End); }
    void click(QDialogButtonBox::StandardButton button) const
    {
        QTest::mouseClick(m_dialog->findChild<QDialogButtonBox *>()->button(button), Qt::LeftButton);
    }

private:
    PreferencesDialog *m_dialog = nullptr;
};

WindowOptions optionsAtStart(std::vector<const char *> arguments)
{
    arguments.insert(arguments.begin(), "gcnscope");
    return std::get<WindowOptions>(WindowOptions::parse(int(arguments.size()), arguments.data()))
        .withPreferences();
}

class PreferencesTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void choicesTakeEffectAndLast()
    {
        QString family;
        {
            Driver ui;
            ui.window.usePreferences();
            QVERIFY(openSmallKernels(ui));
            ui.workspace.addVariant({.target = "gfx90a"}, {});
            const PreferencesForm form(ui);
            for (const char *box : {"theme", "language", "fontFamily"})
                form.chooseLast(box);
            family = form.field<QComboBox>("fontFamily").currentText();
            form.enter("fontSize", "17");
            form.enter("timeLimit", "900");
            form.enter("memoryLimit", "5000");
            form.enter("rocmPath", " ~/no such rocm ");
            QVERIFY(form.field<QLabel>("missingPaths").text().contains("ROCm"));
            form.click(QDialogButtonBox::Ok);

            QCOMPARE(&colors(), &Colors::dark());
            QCOMPARE(ui.editor().font().family(), family);
            QCOMPARE(ui.editor().font().pointSizeF(), 17);
            QVERIFY(ui.settle());
            QCOMPARE(ui.workspace.variant().result().request.limits, (Limits{900, 5000}));
            for (const VariantSpec &spec : ui.workspace.variantSpecs())
                QCOMPARE(spec.settings.rocmPath, QDir::homePath() + "/no such rocm");
        }

        Driver next;
        next.window.usePreferences();
        QCOMPARE(next.appearance.theme(), ThemeChoice::Dark);
        QCOMPARE(next.editor().font().family(), family);
        QCOMPARE(next.editor().font().pointSizeF(), 17);
        QCOMPARE(next.workspace.variant().settings().rocmPath, QDir::homePath() + "/no such rocm");
        QCOMPARE(optionsAtStart({}).language, "zh_CN");
        QCOMPARE(optionsAtStart({}).common.limits, (Limits{900, 5000}));

        QVERIFY(openSmallKernels(next));
        for (const auto answer : {QDialogButtonBox::Cancel, QDialogButtonBox::Ok}) {
            QCOMPARE(Preferences::load().codeFont.points, 17);
            const PreferencesForm form(next);
            form.click(QDialogButtonBox::RestoreDefaults);
            form.click(answer);
        }
        QCOMPARE(Preferences::load().codeFont, FontChoice());
        QCOMPARE(optionsAtStart({}).language, "");
        QCOMPARE(optionsAtStart({}).common.limits, Limits());
    }

    void theCommandLineWins()
    {
        Preferences{.language = "de", .limits = {60, 1000}}.store();
        const WindowOptions options = optionsAtStart({"--language", "en", "--timeout", "300"});
        QCOMPARE(options.language, "en");
        QCOMPARE(options.common.limits, (Limits{300, 1000}));
        QCOMPARE(optionsAtStart({"--size", "800x600"}).language, "");
    }

    void graphsUseTheChosenDot()
    {
        Driver ui;
        QVERIFY(openSmallKernels(ui));
        auto &flow = ui.find<Pane>("flow");
        flow.activate();
        const QString dot = ui.folder.filePath("my dot");
        for (const bool exists : {false, true}) {
            QVERIFY(!exists || QFile::link(QStandardPaths::findExecutable("dot"), dot));
            const PreferencesForm form(ui);
            form.enter("dotPath", dot);
            QCOMPARE(form.field<QLabel>("missingPaths").text().isEmpty(), exists);
            form.click(QDialogButtonBox::Ok);
            QTRY_COMPARE_WITH_TIMEOUT(flow.message().contains("cannot be started"), !exists, patience);
            QVERIFY(settlePanes(ui));
            QCOMPARE(flow.message().isEmpty(), exists);
        }
        // This window uses no stored preferences.
        QVERIFY(QSettings().allKeys().isEmpty());
        const PreferencesForm form(ui);
        form.enter("dotPath", {});
        form.click(QDialogButtonBox::Ok);
    }

    void settingsFromBeforeTheDialogOpenWhole()
    {
        const QVariantMap stored{{"format", 1},
                                 {"appearance/theme", "dark"},
                                 {"appearance/zoom", 3},
                                 {"files/recent", QStringList{"/a.cl", "/b c.ll"}},
                                 {"toolchain/rocmPath", "/opt/rocm-6"},
                                 {"explore/docks", QByteArray("state")},
                                 {"explore/output/stage", "allocated"}};
        for (const auto &[key, value] : stored.asKeyValueRange())
            QSettings().setValue(key, value);
        const Preferences preferences = Preferences::load();
        QCOMPARE(preferences.limits, Limits());
        QCOMPARE(preferences.codeFont, FontChoice());
        QSettings().clear();
        preferences.store();
        for (const auto &[key, value] : stored.asKeyValueRange())
            QCOMPARE(QSettings().value(key), value);
    }

    void nonsenseGivesTheDefaults()
    {
        QSettings().setValue("limits/seconds", "soon");
        QSettings().setValue("limits/memoryMib", -4);
        QSettings().setValue("appearance/codeFontSize", 4000);
        QSettings().setValue("appearance/codeFont", "No Such Font");
        QCOMPARE(Preferences::load().limits, Limits());
        QCOMPARE(Appearance::fontFor(Preferences::load().codeFont), Appearance::fontFor({}));
    }

    void largeTypePassesAndIsNotStored()
    {
        Driver ui;
        ui.window.usePreferences();
        const qreal code = ui.editor().font().pointSizeF();
        const qreal prose = QApplication::font().pointSizeF();
        ui.appearance.setScale(2);
        QCOMPARE(ui.editor().font().pointSizeF(), 2 * code);
        QCOMPARE(QApplication::font().pointSizeF(), 2 * prose);
        ui.window.close();
        QCOMPARE(Preferences::load().zoom, 0);
        ui.appearance.setScale(1);
        QCOMPARE(ui.editor().font().pointSizeF(), code);
    }

    void codeIsDrawnWithoutLigatures()
    {
        const auto glyphsOf = [](const QString &text) {
            QTextLayout layout(text, Appearance::fontFor({}));
            layout.beginLayout();
            layout.createLine();
            layout.endLayout();
            return layout.glyphRuns().constFirst().glyphIndexes();
        };
        QCOMPARE(glyphsOf("++!="), glyphsOf("+") + glyphsOf("+") + glyphsOf("!") + glyphsOf("="));
    }
};

} // namespace

std::unique_ptr<QObject> gcnscope::createPreferencesTest()
{
    return std::make_unique<PreferencesTest>();
}

#include "PreferencesTest.moc"
