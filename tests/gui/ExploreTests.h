#pragma once

#include "tests/gui/WindowTests.h"

/// The parts of tst_window, each in the file of its name.
namespace gcnscope {

std::unique_ptr<QObject> createEditingTest();
std::unique_ptr<QObject> createFilesTest();
std::unique_ptr<QObject> createFormatsTest();
std::unique_ptr<QObject> createIncludesTest();
std::unique_ptr<QObject> createLinkingTest();
std::unique_ptr<QObject> createOptionsTest();
std::unique_ptr<QObject> createStressTest();

} // namespace gcnscope
