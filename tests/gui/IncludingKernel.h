#pragma once

/// A kernel whose code comes from two headers.

#include "tests/gui/Driver.h"

namespace gcnscope::test {

inline const QByteArray helpers = "float root(float x)\n{\n    return __builtin_amdgcn_sqrtf(x);\n}\n";
inline const QByteArray user = R"(#include "root.h"
#include "whole.h"
kernel void user(global float *p)
{
    p[0] = root(p[1]);
    p[2] = root(p[3]);
    p[4] = whole(p[5]);
}
)";

[[nodiscard]] inline bool openUser(Driver &ui)
{
    ui.write("root.h", helpers);
    ui.write("whole.h", "float whole(float x) { return __builtin_floorf(x); }\n");
    return ui.open("user.cl", user);
}

} // namespace gcnscope::test
