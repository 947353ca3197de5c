#include "tests/export/Browser.h"

#include "tests/gui/Driver.h"
#include "tests/support/Programs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>
#include <QUrl>

#include <unistd.h>

namespace gcnscope {

Browser::Browser()
{
    // Chromium reads commands from descriptor 3 and answers on 4.
    m_process.setChildProcessModifier([] {
        dup2(STDIN_FILENO, 3);
        dup2(STDOUT_FILENO, 4);
        dup2(STDERR_FILENO, STDOUT_FILENO);
    });
    m_process.setStandardErrorFile(m_profile.filePath("log"));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", m_profile.path());
    m_process.setProcessEnvironment(environment);
    // Its sandbox does not start as root or in a chroot, and the pages are the test's own.
    m_process.start("chromium",
                    {"--headless", "--remote-debugging-pipe", "--no-sandbox", "--no-zygote", "--disable-gpu",
                     "--disable-dev-shm-usage", "--no-first-run", "--disable-extensions",
                     "--disable-background-networking", "--disable-component-update", "--disable-sync",
                     "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND", "--password-store=basic",
                     "--user-data-dir=" + m_profile.filePath("profile"), "about:blank"});

    const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
    m_session =
        call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"].toString();
    for (const QString domain : {"Page", "Runtime", "Log", "Network"})
        call(domain + ".enable");
    call("Emulation.setDeviceMetricsOverride",
         {{"width", 1366}, {"height", 768}, {"deviceScaleFactor", 1}, {"mobile", false}});
}

Browser::~Browser()
{
    // It ends when its commands do.
    m_process.closeWriteChannel();
    m_process.waitForFinished(patience);
}

bool Browser::open(const QString &path, const QString &fragment)
{
    QUrl url = QUrl::fromLocalFile(path);
    url.setFragment(fragment);
    call("Page.navigate", {{"url", "about:blank"}});
    m_errors.clear();
    m_urls.clear();
    call("Page.navigate", {{"url", url.toString(QUrl::FullyEncoded)}});
    return waitFor("document.body?.classList.contains('ready')");
}

QJsonValue Browser::evaluate(const QString &expression)
{
    const QJsonObject answer = call(
        "Runtime.evaluate", {{"expression", expression}, {"returnByValue", true}, {"awaitPromise", true}});
    if (answer.contains("exceptionDetails"))
        m_errors << expression + ": " + answer["result"]["description"].toString();
    return answer["result"]["value"];
}

bool Browser::waitFor(const QString &condition)
{
    const bool holds = QTest::qWaitFor(
        [&] { return evaluate("Boolean(" + condition + ')').toBool() || !m_errors.isEmpty(); }, patience / 5);
    for (const QString &error : std::as_const(m_errors))
        qWarning("%s", qPrintable(error));
    return holds && m_errors.isEmpty();
}

QStringList Browser::texts(const QString &selector)
{
    return evaluate("[...document.querySelectorAll(`" + selector
                    + "`)].filter(node => !node.closest('[hidden]')).map(node => node.textContent)")
        .toVariant()
        .toStringList();
}

void Browser::click(const QString &selector, double share)
{
    const QString node = "document.querySelector(`" + selector + "`)";
    evaluate(node + ".scrollIntoView({block: 'nearest', inline: 'start'})");
    // A row may be wider than its pane.
    const QString point =
        QString("(node => { const box = node.getBoundingClientRect();"
                "const width = Math.min(box.width, node.closest('.code')?.clientWidth ?? Infinity);"
                "return [box.x + %1 * width, box.y + box.height / 2]; })(%2)")
            .arg(QString::number(share), node);
    // One that was out of view takes clicks only once it has been rendered.
    QVERIFY(waitFor(node + ".contains(document.elementFromPoint(..." + point + "))"));
    const QJsonValue at = evaluate(point);
    for (const char *type : {"mousePressed", "mouseReleased"}) {
        call("Input.dispatchMouseEvent",
             {{"type", type}, {"x", at[0]}, {"y", at[1]}, {"button", "left"}, {"clickCount", 1}});
    }
}

void Browser::press(const QString &key)
{
    const QHash<QString, int> codes{
        {"Tab", 9}, {"Escape", 27}, {"End", 35}, {"ArrowUp", 38}, {"ArrowDown", 40}};
    for (const char *type : {"rawKeyDown", "keyUp"})
        call("Input.dispatchKeyEvent", {{"type", type}, {"key", key}, {"windowsVirtualKeyCode", codes[key]}});
}

QJsonObject Browser::call(const QString &method, const QJsonObject &parameters)
{
    QJsonObject command{{"id", ++m_lastId}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        command["sessionId"] = m_session;
    m_process.write(QJsonDocument(command).toJson(QJsonDocument::Compact) + '\0');
    for (;;) {
        const QJsonObject message = nextMessage();
        if (message["id"] == m_lastId)
            return message["result"].toObject();
        note(message);
    }
}

QJsonObject Browser::nextMessage()
{
    while (!m_received.contains('\0')) {
        if (!m_process.waitForReadyRead(patience)) {
            qFatal("Chromium does not answer: %s\n%s", qPrintable(m_process.errorString()),
                   test::readFile(m_profile.filePath("log")).constData());
        }
        m_received += m_process.readAllStandardOutput();
    }
    const qsizetype end = m_received.indexOf('\0');
    const QJsonObject message = QJsonDocument::fromJson(m_received.first(end)).object();
    m_received.remove(0, end + 1);
    return message;
}

void Browser::note(const QJsonObject &event)
{
    const QString method = event["method"].toString();
    const QJsonValue details = event["params"];
    if (method == "Network.requestWillBeSent")
        m_urls << details["request"]["url"].toString();
    else if (method == "Runtime.exceptionThrown" || method == "Page.javascriptDialogOpening"
             || (method == "Log.entryAdded" && details["entry"]["level"] == "error"))
        m_errors << QJsonDocument(event).toJson(QJsonDocument::Compact);
}

} // namespace gcnscope
