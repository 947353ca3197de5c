#pragma once

#include "tests/gui/WindowTests.h"

namespace gcnscope {

class Driver;
class Pane;

std::unique_ptr<QObject> createAccessTest();
std::unique_ptr<QObject> createColorsTest();
std::unique_ptr<QObject> createCommandsTest();
std::unique_ptr<QObject> createPaneStatesTest();
std::unique_ptr<QObject> createPreferencesTest();

/// Opens the kernels "scale" and "shift", which compile in no time.
[[nodiscard]] bool openSmallKernels(Driver &ui);
/// Waits until every pane on screen has its result.
[[nodiscard]] bool settlePanes(Driver &ui);

} // namespace gcnscope
