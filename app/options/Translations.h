#pragma once

#include <QString>

namespace gcnscope {

/// Translates the running application into `language`, such as "de", or the system's if it is empty.
/// English stands in for a language that has no catalogue.
void installTranslations(const QString &language);

/// Keeps other languages out of numbers and the system's messages, for programs whose output is parsed.
/// Call it after constructing the application, which adopts that locale.
void ignoreSystemLocale();

} // namespace gcnscope
