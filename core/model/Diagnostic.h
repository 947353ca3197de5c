#pragma once

#include <QString>

#include <exception>

namespace gcnscope {

enum class Severity : quint8 { Note, Warning, Error };

/// A place in a file. Lines and columns count from 1; 0 and an empty path mean unknown.
struct Location {
    QString file{};
    int line = 0;
    int column = 0;

    bool operator==(const Location &) const = default;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    QString message{};
    Location location{};
    /// The symbol of the one function that this is about. An error with none fails the whole file.
    QString function{};

    bool operator==(const Diagnostic &) const = default;
};

QString severityName(Severity severity);

/// "file:line:column: error: message", without the parts that are unknown.
QString toString(const Diagnostic &diagnostic);
/// The same with another word for the severity, such as a translation.
QString toString(const Diagnostic &diagnostic, const QString &severity);

/// Thrown where the user's input or settings cannot be used. The message says why, for the user.
class Rejection : public std::exception
{
public:
    explicit Rejection(QString message, Location location = {});

    const Diagnostic &diagnostic() const { return m_diagnostic; }
    const char *what() const noexcept override { return m_utf8.constData(); }

private:
    Diagnostic m_diagnostic;
    QByteArray m_utf8;
};

} // namespace gcnscope
