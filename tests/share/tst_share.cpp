// Workspace files, the last workspace, and the commands that reproduce a compile.

#include "app/gui/Launcher.h"
#include "app/gui/PaneLayout.h"
#include "tests/share/ShareTests.h"
#include "tests/support/Programs.h"

#include <QJsonDocument>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

namespace gcnscope {

QByteArray kernelsStoring(const QByteArray &value)
{
    return "kernel void first(global int *out) {\n"
           "    out[0] = 1;\n"
           "}\n"
           "kernel void second(global int *out) {\n"
           "    out[__builtin_amdgcn_workitem_id_x()] = "
           + value + ";\n}\n";
}

std::unique_ptr<Driver> launch(const QStringList &arguments)
{
    QByteArrayList words{"gcnscope"};
    for (const QString &argument : arguments)
        words << argument.toUtf8();
    const std::vector<const char *> argv(words.cbegin(), words.cend());
    const auto options = std::get<WindowOptions>(WindowOptions::parse(int(argv.size()), argv.data()));
    auto ui = std::make_unique<Driver>(options.common.settings);
    Launcher launcher(options, ui->window);
    launcher.start();
    if (!settlePanes(*ui))
        qFatal("The window never settled");
    return ui;
}

bool settlePanes(Driver &ui)
{
    return ui.settle() && QTest::qWaitFor([&] { return !ui.window.panes().isWaiting(); }, patience);
}

void forgetAllStoredState()
{
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
    QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/workspaces").removeRecursively();
}

QJsonObject readJson(const QString &path)
{
    return QJsonDocument::fromJson(test::readFile(path)).object();
}

} // namespace gcnscope

int main(int argc, char **argv)
{
    using namespace gcnscope;
    // Workspaces are unpacked there.
    qputenv("XDG_CACHE_HOME", test::scratch().filePath("cache").toUtf8());
    return runWindowTests(argc, argv,
                          {createStrangersTest, createSavingTest, createLastWorkspaceTest, createFixturesTest,
                           createCommandsTest});
}
