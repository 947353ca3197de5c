#pragma once

#include <malloc.h>

namespace gcnscope {

/// Listings and their messages are large and short-lived. Left alone, glibc soon puts such blocks on the
/// heap, which then never shrinks.
inline void returnLargeBlocksToTheSystem()
{
    mallopt(M_MMAP_THRESHOLD, 256 << 10);
}

/// For a job, which soon ends and would otherwise spend a tenth of its time on faulting the same pages in
/// again.
inline void keepFreedBlocks()
{
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
    mallopt(M_TOP_PAD, 1 << 20);
}

} // namespace gcnscope
