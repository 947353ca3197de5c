// Exports from the real window and the real command line, and reads the report in headless Chromium.

#include "tests/export/ExportTests.h"

using namespace gcnscope;

int main(int argc, char **argv)
{
    return runWindowTests(argc, argv, {createPaneExportTest, createReportFilesTest, createReportPageTest});
}
