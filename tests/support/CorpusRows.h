#pragma once

#include "tests/support/Corpus.h"

#include <QFileInfo>
#include <QTest>

namespace gcnscope::test {

/// For a `_data` function: the columns `path` and `gpu`, with each of darktable's files on CDNA and on RDNA.
inline void addDarktableRows()
{
    QTest::addColumn<QString>("path");
    QTest::addColumn<QString>("gpu");
    for (const char *gpu : {"gfx90a", "gfx1100"}) {
        for (const QString &path : corpusFiles("darktable/kernels", "*.cl"))
            QTest::addRow("%s %s", qPrintable(QFileInfo(path).fileName()), gpu) << path << gpu;
    }
}

} // namespace gcnscope::test
