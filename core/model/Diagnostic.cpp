#include "core/model/Diagnostic.h"

#include <QStringList>

#include <array>

namespace gcnscope {

QString severityName(Severity severity)
{
    static constexpr std::array names{"note", "warning", "error"};
    return names[size_t(severity)];
}

QString toString(const Diagnostic &diagnostic)
{
    return toString(diagnostic, severityName(diagnostic.severity));
}

QString toString(const Diagnostic &diagnostic, const QString &severity)
{
    QStringList parts;
    if (QString place = diagnostic.location.file; !place.isEmpty()) {
        for (const int number : {diagnostic.location.line, diagnostic.location.column}) {
            if (number > 0)
                place += ':' + QString::number(number);
        }
        parts << place;
    }
    parts << severity << diagnostic.message;
    return parts.join(": ");
}

Rejection::Rejection(QString message, Location location)
    : m_diagnostic{Severity::Error, std::move(message), std::move(location)},
      m_utf8(m_diagnostic.message.toUtf8())
{}

} // namespace gcnscope
