#include "app/options/Translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>
#include <optional>

namespace gcnscope {
namespace {

/// The first of the user's languages that the interface has. QTranslator's own search would pass over
/// English, which has no catalogue, for a language further down the list.
std::optional<QLocale> spokenLocale(const QLocale &user)
{
    const QStringList languages = user.uiLanguages();
    for (const QString &language : languages) {
        const QLocale wanted(language);
        for (const char *code : {"en", "de", "zh_CN"}) {
            QLocale offered{QString(code)};
            if (offered.language() == wanted.language() && offered.script() == wanted.script())
                return offered;
        }
    }
    return std::nullopt;
}

} // namespace

void installTranslations(const QString &language)
{
    const QLocale user = language.isEmpty() ? QLocale::system() : QLocale(language);
    const std::optional<QLocale> found = spokenLocale(user);
    if (!found && !language.isEmpty())
        qWarning("gcnscope has no translation for '%s'. It has en, de and zh_CN.", qUtf8Printable(language));
    const QLocale spoken = found.value_or(QLocale(QLocale::English));
    // The locale also joins lists, with an "and" that must suit the sentence.
    QLocale::setDefault(user.language() == spoken.language() || user == QLocale::c() ? user : spoken);
    if (spoken.language() == QLocale::English)
        return;

    const auto install = [&spoken](const QString &name, const QString &folder) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(spoken, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("gcnscope", ":/translations");
}

void ignoreSystemLocale()
{
    if (QLocale().language() != QLocale::English)
        QLocale::setDefault(QLocale::c());
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_MESSAGES, "C");
}

} // namespace gcnscope
