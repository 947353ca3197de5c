#include "app/Allocation.h"
#include "app/options/Translations.h"
#include "app/worker/ForkServer.h"
#include "core/backend/BackEnd.h"
#include "core/backend/Processors.h"
#include "core/backend/inspection/Inspection.h"
#include "core/backend/reference/Reference.h"
#include "core/frontend/FrontEnd.h"

#include <QCoreApplication>

#include <unistd.h>

using namespace gcnscope;

int main(int argc, char **argv)
{
    // LLVM prefers it to the real folder, and behind a symbolic link would give files other paths than Qt
    // does.
    qunsetenv("PWD");
    if (isatty(STDIN_FILENO)) {
        fputs("gcnscope-worker is started by gcnscope and gcnscope-cli, and has no use by itself.\n", stderr);
        return 2;
    }
    returnLargeBlocksToTheSystem();
    QCoreApplication::setApplicationName("gcnscope");
    // The argument is the language of the messages. Only translating them needs an application object.
    std::optional<QCoreApplication> application;
    if (argc > 1 && qstrcmp(argv[1], "en") != 0) {
        application.emplace(argc, argv);
        installTranslations(argv[1]);
    }
    // LLVM prints floats through the C library.
    ignoreSystemLocale();

    // Whatever happens before the first fork is done once for all jobs.
    initializeBackEnd();
    const Catalog catalog = askLlvmForCatalog();

    ForkServer server([&catalog](const Job &job, const ResultSink &sink) {
        if (const auto *frontEndJob = std::get_if<FrontEndJob>(&job))
            runFrontEnd(*frontEndJob, catalog, sink);
        else if (const auto *backEndJob = std::get_if<BackEndJob>(&job))
            runBackEnd(*backEndJob, sink);
        else if (const auto *inspection = std::get_if<InspectionJob>(&job))
            runInspection(*inspection, sink);
        else if (const auto *query = std::get_if<LegalityJob>(&job))
            sink(queryLegality(*query, catalog));
        else if (const auto *reference = std::get_if<ReferenceJob>(&job))
            runReference(*reference, sink);
    });
    server.serve(catalog);
    // LLVM's static destructors only take time.
    _exit(0);
}
