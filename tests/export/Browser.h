#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace gcnscope {

/// Headless Chromium, and a reader's hands on it. It is driven through a pipe, and resolves no host name.
class Browser
{
public:
    Browser();
    ~Browser();

    /// Waits until the report's script has shown its first kernel, or has failed.
    [[nodiscard]] bool open(const QString &path, const QString &fragment = {});
    /// The value of a JavaScript expression, or of the promise that it gives.
    QJsonValue evaluate(const QString &expression);
    /// The same once the expression is true. False if the page has had an error.
    [[nodiscard]] bool waitFor(const QString &condition);
    /// The text of each element that a CSS selector finds, and that is not hidden.
    QStringList texts(const QString &selector);
    /// At that share of the element's width, or of its pane's if that is narrower.
    void click(const QString &selector, double share = 0.1);
    /// "ArrowDown", "Tab" and so on.
    void press(const QString &key);
    QJsonObject call(const QString &method, const QJsonObject &parameters = {});

    /// Since `open`: exceptions, dialogs and what the browser logs as an error, such as a breach of policy.
    const QStringList &errors() const { return m_errors; }
    const QStringList &requestedUrls() const { return m_urls; }

private:
    QJsonObject nextMessage();
    void note(const QJsonObject &event);

    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_received;
    QString m_session;
    int m_lastId = 0;
    QStringList m_errors;
    QStringList m_urls;
};

} // namespace gcnscope
