// Holds the catalogues against the source, and the programs against the catalogues.

#include "app/gui/FileCommands.h"
#include "app/gui/PaneLayout.h"
#include "app/gui/WindowOptions.h"
#include "app/options/Translations.h"
#include "core/analysis/FamilyTitle.h"
#include "core/reference/Probe.h"
#include "core/workspace/Examples.h"
#include "tests/gui/Driver.h"
#include "tests/gui/WindowTests.h"
#include "tests/support/Programs.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QPushButton>
#include <QTest>
#include <QTextLayout>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace gcnscope;

namespace {

struct Message {
    QString context{};
    QString source{};
    QString state{}; ///< "unfinished", "vanished" or "obsolete". Empty for a finished one.
    QStringList forms{}; ///< The translation, or one for each plural form.

    QString name() const { return context + ": " + source; }
};

QString cataloguePath(const QString &language)
{
    return test::sourcePath("translations/gcnscope_" + language + ".ts");
}

QList<Message> readCatalogue(const QString &path)
{
    QList<Message> messages;
    QString context;
    QXmlStreamReader xml(test::readFile(path));
    bool hasPlurals = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QString element = xml.name().toString();
        if (element == "name")
            context = xml.readElementText();
        else if (element == "message")
            hasPlurals = xml.attributes().hasAttribute("numerus");
        else if (element == "source")
            messages << Message{context, xml.readElementText()};
        else if (element == "translation")
            messages.last().state = xml.attributes().value("type").toString();
        if (element == (hasPlurals ? "numerusform" : "translation"))
            messages.last().forms << xml.readElementText();
    }
    if (xml.hasError())
        qFatal("%s: %s", qPrintable(path), qPrintable(xml.errorString()));
    return messages;
}

/// What a translation must keep: placeholders, tags, and the presence of a mnemonic.
QSet<QString> fixedPartsOf(QString text)
{
    static const QRegularExpression part(R"(%L?(\d+|n)|</?[a-z]+\b[^<>]*>|\[\*\]|&(?![a-z]+;)(?=\w))");
    QSet<QString> parts;
    for (const QRegularExpressionMatch &match : part.globalMatch(text.remove("&&")))
        parts << match.captured();
    return parts;
}

/// The items of a menu, and of those below it, whose mnemonic an earlier item has.
QStringList mnemonicClashes(const QWidget &menu)
{
    QStringList clashes;
    QMap<QKeySequence, QString> owners;
    const QList<QAction *> actions = menu.actions();
    for (const QAction *action : actions) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && owners.contains(key))
            clashes << owners[key] + " and " + action->text();
        owners[key] = action->text();
        if (action->menu())
            clashes << mnemonicClashes(*action->menu());
    }
    return clashes;
}

void addLanguageRows()
{
    QTest::addColumn<QString>("language");
    QTest::newRow("de") << "de";
    QTest::newRow("zh_CN") << "zh_CN";
}

/// Runs one of our programs for a user whose environment has `variables`.
test::Run runWith(const QStringList &variables, const QString &program, const QStringList &arguments)
{
    return test::run("env", QStringList{"-u", "LANGUAGE"} + variables
                                + QStringList{QCoreApplication::applicationDirPath() + '/' + program}
                                + arguments);
}

/// Prints a line for each, since Qt Test cuts a long message short.
bool areNone(const QStringList &faults)
{
    for (const QString &fault : faults)
        qWarning().noquote() << fault;
    return faults.isEmpty();
}

} // namespace

class CatalogueTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addLanguageRows(); }

    void hasEveryStringOfTheSourceAndNoOther()
    {
        QFETCH_GLOBAL(const QString, language);
        const QString copy = test::writeFile(language + ".ts", test::readFile(cataloguePath(language)));
        const test::Run update =
            test::run("env", {"LUPDATE=" GCNSCOPE_LUPDATE, test::sourcePath("translations/update"), copy});
        // lupdate warns where a string's context will be another at run time.
        QVERIFY2(update.status == 0 && update.err.isEmpty(), update.err);

        QStringList faults;
        QSet<QString> inSource;
        for (const Message &message : readCatalogue(copy)) {
            inSource << message.name();
            if (!message.state.isEmpty() || message.forms.isEmpty() || message.forms.contains(QString()))
                faults << "Not translated: " + message.name();
        }
        for (const Message &message : readCatalogue(cataloguePath(language))) {
            if (!inSource.contains(message.name()))
                faults << "No longer in the source: " + message.name();
        }
        QVERIFY(inSource.size() > 2000);
        QVERIFY(areNone(faults));
    }

    void keepsPlaceholdersMarkupAndKeys()
    {
        QFETCH_GLOBAL(const QString, language);
        const QRegularExpression keys(R"(^((Ctrl|Alt|Shift|Meta)\+\S+|F\d+)$)");
        QStringList faults;
        for (const Message &message : readCatalogue(cataloguePath(language))) {
            for (const QString &form : message.forms) {
                if (fixedPartsOf(form) != fixedPartsOf(message.source)
                    || (message.source.contains(keys) && form != message.source))
                    faults << message.name() + " -> " + form;
            }
        }
        QVERIFY(areNone(faults));
    }
};

class LanguageTest : public QObject
{
    Q_OBJECT

    /// By the catalogue's file, and not by the translator under test.
    QString expected(const QString &source) const
    {
        const auto found = std::ranges::find(m_messages, source, &Message::source);
        return found == m_messages.end() ? "not in the catalogue: " + source : found->forms.value(0);
    }

    bool isTranslation(const QString &text) const
    {
        return std::ranges::any_of(m_messages,
                                   [&](const Message &each) { return each.forms.contains(text); });
    }

    QList<Message> m_messages;

private slots:
    void initTestCase_data() { addLanguageRows(); }

    void init()
    {
        QFETCH_GLOBAL(const QString, language);
        m_messages = readCatalogue(cataloguePath(language));
        const QByteArray code = language.toUtf8();
        const std::array arguments{"gcnscope", "--language", code.constData()};
        installTranslations(
            std::get<WindowOptions>(WindowOptions::parse(arguments.size(), arguments.data())).language);
    }

    void cleanup()
    {
        qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>());
        QLocale::setDefault(QLocale::English);
    }

    void menusAndPanesAreTranslated()
    {
        Driver driver;
        QVERIFY(driver.open("one.cl", "kernel void one(global int *p) { *p = 1; }"));
        const QMenuBar &menus = *driver.window.menuBar();
        QCOMPARE(menus.actions().constFirst()->text(), expected("&File"));
        QCOMPARE(driver.find<Pane>("source").windowTitle(), expected("Source"));

        QStringList faults;
        for (const Layout layout : allLayouts) {
            driver.window.panes().setLayout(layout);
            faults << mnemonicClashes(menus);
            for (const Pane *pane : driver.window.panes().panesOf(layout)) {
                if (!isTranslation(pane->windowTitle()))
                    faults << "Not translated: " + pane->windowTitle();
            }
        }
        QVERIFY(areNone(faults));
    }

    void theWorkersMessagesAreTranslated()
    {
        Driver driver;
        QVERIFY(
            driver.open("cpu.ll", "target triple = \"x86_64-linux-gnu\"\ndefine void @f() { ret void }\n"));
        const QString sentence = expected("This IR is for %1. The triple must be amdgcn's, as in "
                                          "amdgcn-amd-amdhsa, or r600's, or absent.");
        const QString shown = driver.find<Pane>("output").message();
        QVERIFY2(shown.contains(sentence.section("%1", 1)), qPrintable(shown));
    }

    void aRefusalsSeverityIsTranslated()
    {
        Driver driver;
        driver.window.findChild<FileCommands *>()->open("/no/such/file.cl");
        const QString shown = driver.notice("report");
        QVERIFY2(shown.contains(expected("error") + ": ") && !shown.contains("error"), qPrintable(shown));
    }

    void textsOfResourcesAreTranslated()
    {
        QCOMPARE(startExample().title, expected("Blend two images"));
        QCOMPARE(familyTitle("GCN 3 and 4"), expected("GCN 3 and 4"));
        QStringList texts;
        for (const Example &example : examples())
            texts << example.title << example.description;
        for (const QFileInfo &probe : QDir(":/probes").entryInfoList())
            texts << commentOf(storedProbe(probe.baseName()));
        texts.removeIf([this](const QString &text) { return isTranslation(text); });
        QVERIFY(areNone(texts));
    }

    void qtsOwnButtonsAreTranslated()
    {
        QFETCH_GLOBAL(const QString, language);
        const QDialogButtonBox box(QDialogButtonBox::Cancel);
        const QString text = box.button(QDialogButtonBox::Cancel)->text();
        QVERIFY2(text.contains(language == "de" ? "Abbrechen" : "取消"), qPrintable(text));
    }

    void aFontHasTheLetters()
    {
        QTextLayout layout(expected("Open…") + expected("Register pressure"));
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        const QList<QGlyphRun> runs = layout.glyphRuns();
        QVERIFY(!runs.isEmpty());
        for (const QGlyphRun &run : runs)
            QVERIFY(!run.glyphIndexes().contains(0));
    }
};

class LocaleTest : public QObject
{
    Q_OBJECT

private slots:
    void theWindowChoosesItsLanguage_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("words");
        const QString english = "There is no pane";
        const QString german = "Es gibt keinen Bereich";
        QTest::newRow("de") << "LC_ALL=C.UTF-8" << QStringList{"--language", "de"} << german;
        QTest::newRow("zh_CN") << "LANGUAGE=de" << QStringList{"--language", "zh_CN"} << "没有";
        QTest::newRow("the system's") << "LANGUAGE=fr:de_AT" << QStringList() << german;
        QTest::newRow("English first") << "LANGUAGE=en:de" << QStringList() << english;
        QTest::newRow("unknown") << "LANGUAGE=de" << QStringList{"--language", "fr"} << "no translation for";
    }

    void theWindowChoosesItsLanguage()
    {
        QFETCH(const QString, variable);
        QFETCH(const QStringList, options);
        QFETCH(const QString, words);
        const QStringList arguments{test::writeFile("end.s", "s_endpgm\n"), "--show", "none", "--screenshot",
                                    test::scratch().filePath("shot.png")};
        const test::Run run = runWith({"LC_ALL=C.UTF-8", variable}, "gcnscope", options + arguments);
        QVERIFY2(QString::fromUtf8(run.err).contains(words), run.err);
    }

    void theCommandLineIgnoresTheLocale()
    {
        // The advice has a fraction, which German writes with a comma.
        const QStringList arguments{"occupancy", "-t",    "gfx900", "--sgprs",          "8", "--vgprs",
                                    "8",         "--lds", "40000",  "--workgroup-size", "64"};
        const test::Run plain = runWith({"LC_ALL=C.UTF-8"}, "gcnscope-cli", arguments);
        QVERIFY2(plain.out.contains("0.25 waves"), plain.out + plain.err);
        QCOMPARE(runWith({"LC_ALL=de_DE.UTF-8"}, "gcnscope-cli", arguments).out, plain.out);
    }
};

int main(int argc, char **argv)
{
    return runWindowTests(argc, argv,
                          {createTest<CatalogueTest>, createTest<LanguageTest>, createTest<LocaleTest>});
}

#include "tst_translations.moc"
