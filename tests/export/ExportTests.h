#pragma once

#include "tests/gui/WindowTests.h"

namespace gcnscope {

std::unique_ptr<QObject> createPaneExportTest();
std::unique_ptr<QObject> createReportFilesTest();
std::unique_ptr<QObject> createReportPageTest();

} // namespace gcnscope
