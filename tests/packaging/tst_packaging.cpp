#include "tests/support/Programs.h"

#include <QFile>
#include <QJsonArray>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QTest>

using namespace gcnscope::test;

/// A copy that was installed into a prefix with a space, and then moved.
class TestPackaging : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QString first = scratch().filePath("first prefix");
        // Naming the component spares the manifest of a real installation from this build.
        outputOf("cmake", {"--install", m_build, "--prefix", first, "--component", "Unspecified"});
        QVERIFY(QDir().rename(first, m_prefix));
        writeFile("home/my kernel.cl", "");
        writeFile("home/rocm/version", "");
        QVERIFY(QDir::setCurrent(scratch().filePath("home")));
        qputenv("PATH", QFile::encodeName(installed("bin:")) + qgetenv("PATH"));
        qputenv("HOME", QFile::encodeName(QDir::currentPath()));
        qputenv("XDG_DATA_DIRS", QFile::encodeName(installed("share:/usr/share")));
        for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "ZDOTDIR"})
            qunsetenv(name);
    }

    void compiles_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("kernel");
        QTest::newRow("OpenCL") << "resources/examples/softmax.cl" << "softmax";
        QTest::newRow("HIP") << "tests/frontend/cases/inputs/block_sum.hip" << "block_sum";
    }

    void compiles()
    {
        QFETCH(QString, file);
        QFETCH(QString, kernel);
        const Run result = run(installed("bin/gcnscope-cli"), {"compile", sourcePath(file), "--json"});
        QVERIFY2(result.status == 0, result.out + result.err);
        QVERIFY(result.json()["kernels"].toArray().at(0)["name"].toString().contains(kernel));
    }

    void drawsTheWindow()
    {
        // The line exists only if the worker has compiled the example.
        const Run result =
            run(installed("bin/gcnscope"), {"--select", "isa:5", "--screenshot", "window.png"});
        QVERIFY2(result.status == 0, result.err);
        QVERIFY(readFile("window.png").startsWith("\x89PNG"));
    }

    void loadsNothingFromTheCheckout()
    {
        const QFileInfo window(installed("bin/gcnscope"));
        QVERIFY(window.canonicalFilePath().startsWith(QFileInfo(m_prefix).canonicalFilePath()));
        const QString libraries = outputOf("ldd", {window.canonicalFilePath()});
        QVERIFY2(!libraries.contains(sourcePath("")) && !libraries.contains("not found"),
                 qPrintable(libraries));
        QCOMPARE(QFile::exists(installed("share/doc/gcnscope/KSyntaxHighlighting.copyright")),
                 libraries.contains("libKSyntaxHighlighting.so.9"));
    }

    void manualHasAllThatHelpHas_data()
    {
        QTest::addColumn<QString>("program");
        QTest::newRow("window") << "gcnscope";
        QTest::newRow("command line") << "gcnscope-cli";
    }

    void manualHasAllThatHelpHas()
    {
        QFETCH(QString, program);
        const Run page = run("groff", {"-k", "-man", "-ww", "-Tascii", "-P-cbou", "-rLL=200n",
                                       installed("share/man/man1/" + program + ".1")});
        QCOMPARE(page.err, "");
        QString help = outputOf(program, {"--help"});
        for (const QString &command : commandsOf(program)) {
            QVERIFY2(page.out.contains(QString(program + ' ' + command + " [OPTIONS]").toUtf8()),
                     qPrintable(command));
            help += outputOf(program, {command, "--help"});
        }
        const QStringList options = matchesIn(help, R"(^  (?:-\w,)?(--[\w-]+))");
        QVERIFY(options.contains("--target"));
        const QStringList described = matchesIn(page.out, R"(^ +(?:-\w, )?(--[\w-]+))");
        for (const QString &option : options)
            QVERIFY2(described.contains(option), qPrintable(option));
    }

    void completes_data()
    {
        QTest::addColumn<QString>("shell");
        for (const char *shell : {"bash", "zsh", "fish"})
            QTest::newRow(shell) << shell;
    }

    void completes()
    {
        QFETCH(QString, shell);
        if (shell == "zsh" && !QFile("/dev/ptmx").open(QIODevice::ReadWrite))
            QSKIP("zsh completes only in a terminal, and this system has none to give.");
        // What is typed before Tab, and the last word after it.
        QList<std::pair<QString, QString>> cases{
            {"gcnscope-cli memo", "memory-model"},
            {"gcnscope-cli compile --emi", "--emit"},
            {"gcnscope-cli targets --emi", "--emi"},
            {"gcnscope-cli compile --emit leg", "legalized"},
            {"gcnscope-cli compile --isel=g", "--isel=gisel"},
            {"gcnscope-cli compile -t cypr", "cypress"},
            {"gcnscope-cli compile --sched-strategy max-i", "max-ilp"},
            {"gcnscope-cli compile --json my", "my kernel.cl"},
            {"gcnscope-cli compile --timeout my", "my"},
            {"gcnscope-cli compile --save-reproducer roc", "rocm"},
            {"gcnscope-cli compare --figure occupancy --vgp", "--vgp"},
            {"gcnscope --scree", "--screenshot"},
            {"gcnscope --layout arch", "architecture"},
            {"gcnscope --theme dark my", "my kernel.cl"},
        };
        if (shell != "fish")
            cases.emplace_back("gcnscope-cli check --figures lds,spi", "lds,spills");
        QStringList typed;
        QStringList expected;
        for (const auto &[line, word] : std::as_const(cases)) {
            typed << line;
            expected << word;
        }
        QStringList words = shell == "fish" ? completedByFish(typed) : completedByTab(shell, typed);
        QCOMPARE(words.replaceInStrings(QRegularExpression("[=/]$"), ""), expected);
    }

    void desktopKnowsTheFiles()
    {
        const QString entry = installed("share/applications/gcnscope.desktop");
        QCOMPARE(outputOf("desktop-file-validate", {entry}), "");
        QVERIFY(QFile::exists(installed("share/icons/hicolor/scalable/apps/gcnscope.svg")));

        outputOf("update-mime-database", {installed("share/mime")});
        QStringList found;
        for (const char *name :
             {"a.gcnscope", "a.cl", "a.hip", "a.ll", "a.mir", "a.amdgcn", "a.bc", "a.hsaco"})
            found << QMimeDatabase().mimeTypeForFile(name, QMimeDatabase::MatchExtension).name();
        QCOMPARE(found, matchesIn(readFile(entry), "^MimeType=(.*);").value(0).split(';'));
    }

private:
    QString installed(const QString &path) const { return m_prefix + '/' + path; }

    static QStringList matchesIn(const QString &text, const QString &pattern)
    {
        QStringList found;
        const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch &match : expression.globalMatch(text))
            found << match.captured(1);
        return found;
    }

    static QStringList commandsOf(const QString &program)
    {
        return matchesIn(QString(outputOf(program, {"--help"})).section("Subcommands:", 1),
                         R"(^  (\w[\w-]*))");
    }

    /// Types each line into an interactive shell, presses Tab, and has the last word printed.
    QStringList completedByTab(const QString &shell, const QStringList &lines) const
    {
        const QByteArray printer = R"(last() { printf '\nword:%s:\n' "${@: -1}"; })"
                                   "\n";
        writeFile(
            "home/bashrc",
            printer
                + R"(for file in "${XDG_DATA_DIRS%%:*}"/bash-completion/completions/*; do . "$file"; done)");
        writeFile("home/.zshrc", printer + R"(fpath=("${XDG_DATA_DIRS%%:*}/zsh/site-functions" $fpath))"
                                     + "\nbindkey -e; autoload compinit; compinit -u -D");
        // Ctrl+A goes to the start of the line.
        const QByteArray keys = QString(lines.join("\t\001last \n") + "\t\001last \nexit\n").toUtf8();
        const Run session = shell == "bash" ? run("setsid", {"-w", "bash", "--rcfile", "bashrc", "-i"}, keys)
                                            : run("script", {"-qec", "zsh -d -i", "/dev/null"}, keys);
        return matchesIn(session.out, "^word:(.*):");
    }

    /// fish finds the scripts through XDG_DATA_DIRS. It would also offer options that merely resemble the
    /// word.
    static QStringList completedByFish(const QStringList &lines)
    {
        QStringList words;
        for (const QString &line : lines) {
            const QString typed = line.section(' ', -1);
            const QString offered = outputOf("fish", {"-c", "complete -C $argv[1]", line});
            words
                << matchesIn(offered, "^(" + QRegularExpression::escape(typed) + "[^\t\n]*)").value(0, typed);
        }
        return words;
    }

    const QString m_build = QCoreApplication::applicationDirPath() + "/..";
    const QString m_prefix = scratch().filePath("my prefix");
};

QTEST_GUILESS_MAIN(TestPackaging)
#include "tst_packaging.moc"
