#pragma once

#include "tests/gui/WindowTests.h"

namespace gcnscope {

std::unique_ptr<QObject> createCourseTest();
std::unique_ptr<QObject> createLessonPaneTest();

/// A short lesson of two steps, the second an exercise. Tests make faults in it by replacing parts.
QByteArray sampleLesson();

} // namespace gcnscope
