#include "app/Allocation.h"
#include "app/gui/Launcher.h"
#include "app/gui/MainWindow.h"
#include "app/options/Translations.h"
#include "core/jobs/Compiler.h"
#include "core/workspace/Workspace.h"

#include <QApplication>

using namespace gcnscope;

int main(int argc, char **argv)
{
    // Before Qt starts, so that help and usage errors need no display.
    const std::variant<WindowOptions, int> parsed = WindowOptions::parse(argc, argv);
    const auto *given = std::get_if<WindowOptions>(&parsed);
    if (!given)
        return *std::get_if<int>(&parsed);

    returnLargeBlocksToTheSystem();
    // Qt would take some of the arguments for options of its own.
    int programNameOnly = 1;
    const QApplication application(programNameOnly, argv);
    QApplication::setOrganizationName("gcnscope");
    QApplication::setApplicationName("gcnscope");
    QApplication::setApplicationVersion(GCNSCOPE_VERSION);
    QApplication::setWindowIcon(QIcon(":/icons/gcnscope.svg"));
    QGuiApplication::setDesktopFileName("gcnscope");
    const WindowOptions options = given->withPreferences();
    installTranslations(options.language);

    Compiler compiler;
    Workspace workspace(compiler, options.common.settings, options.common.launch, options.common.limits);
    Appearance appearance;
    MainWindow window(workspace, appearance);
    Launcher launcher(options, window);
    QObject::connect(&launcher, &Launcher::finished, &application, &QApplication::exit, Qt::QueuedConnection);
    launcher.start();
    return QApplication::exec();
}
