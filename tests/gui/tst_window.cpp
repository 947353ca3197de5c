// Drives the real window, with the real worker.

#include "tests/gui/ExploreTests.h"

using namespace gcnscope;

int main(int argc, char **argv)
{
    return runWindowTests(argc, argv,
                          {createLinkingTest, createEditingTest, createFilesTest, createFormatsTest,
                           createIncludesTest, createOptionsTest, createStressTest});
}
