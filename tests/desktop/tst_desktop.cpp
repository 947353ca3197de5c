// The window as a desktop's citizen: the palette, keys, preferences, colours and small screens.

#include "app/gui/PaneLayout.h"
#include "tests/desktop/DesktopTests.h"
#include "tests/gui/Driver.h"

#include <QTest>

namespace gcnscope {

bool openSmallKernels(Driver &ui)
{
    return ui.open("small.ll", R"(target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @scale(ptr addrspace(1) %p, float %a) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr float, ptr addrspace(1) %p, i32 %id
  %x = load float, ptr addrspace(1) %q
  %y = fmul float %x, %a
  store float %y, ptr addrspace(1) %q
  ret void
}
define amdgpu_kernel void @shift(ptr addrspace(1) %p) {
  store i32 7, ptr addrspace(1) %p
  ret void
}
)");
}

bool settlePanes(Driver &ui)
{
    return ui.settle() && QTest::qWaitFor([&] { return !ui.window.panes().isWaiting(); }, patience);
}

} // namespace gcnscope

using namespace gcnscope;

int main(int argc, char **argv)
{
    return runWindowTests(argc, argv,
                          {createColorsTest, createCommandsTest, createPreferencesTest, createAccessTest,
                           createPaneStatesTest});
}
