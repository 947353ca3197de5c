#pragma once

#include <QString>

namespace gcnscope {

/// How well `text` answers to one typed word, whatever the letter case: 0 for not at all. From best to worst,
/// "pass" finds "Pass diff", "Passes", "bypass" and "Paste as source".
int fuzzyScore(QStringView word, QStringView text);

} // namespace gcnscope
