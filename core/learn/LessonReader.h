#pragma once

#include "core/learn/Course.h"

namespace gcnscope::learn {

/// The first thing wrong with the file becomes the lesson's fault, with its line.
Lesson readLesson(const QString &path);

} // namespace gcnscope::learn
