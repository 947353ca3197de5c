#pragma once

#include "core/learn/Course.h"

namespace gcnscope::learn {

/// Takes a line of a step's block, such as "gpu: gfx942". An empty value restores the default. Lessons come
/// from strangers, so none of the keys can load code or write files. Throws a Rejection without a place.
void setSceneKey(Scene &scene, const QString &key, const QString &value);

} // namespace gcnscope::learn
