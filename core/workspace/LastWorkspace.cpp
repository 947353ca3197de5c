#include "core/workspace/LastWorkspace.h"

#include "core/workspace/Packing.h"
#include "core/workspace/WorkspaceFile.h"
#include "core/workspace/WorkspaceJson.h"

#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>

namespace gcnscope {
namespace {

/// Takes the source from the workspace file, whose includes the cache may have lost.
void reopenHome(Session &session)
{
    const OpenedWorkspace opened = readWorkspace(session.home.path);
    if (session.home.hasChanged()) {
        session = {opened.saved, false,          WorkspaceHome::at(session.home.path),
                   true,         opened.warning, opened.includes};
        return;
    }
    session.received = opened.includes;
    // Saving it with other text has moved its files.
    const QString before = unpackedFolderOf(std::exchange(session.saved.source, opened.saved.source).path);
    const QString now = unpackedFolderOf(opened.saved.source.path);
    if (before.isEmpty() != now.isEmpty()) {
        session.saved.variants = opened.saved.variants;
        session.saved.selection = opened.saved.selection;
    } else if (before != now) {
        session.saved.selection.anchor.otherFile.replace(before, now);
        for (VariantSpec &variant : session.saved.variants)
            variant.settings.cflags.replace(before, now);
    }
}

} // namespace

WorkspaceHome WorkspaceHome::at(const QString &path)
{
    const QFileInfo file(path);
    return {file.absoluteFilePath(), file.lastModified()};
}

bool WorkspaceHome::hasChanged() const
{
    return QFileInfo::exists(path) && QFileInfo(path).lastModified() != modified;
}

LastWorkspace::LastWorkspace(const QString &folder) : m_path(folder + "/last-workspace.json")
{
    m_disk.setMaxThreadCount(1);
}

std::optional<Session> LastWorkspace::load() const
{
    std::optional<Session> session;
    try {
        session = read();
    } catch (const LaterFormat &) {
        return std::nullopt;
    } catch (const Rejection &rejection) {
        const QString aside = m_path + ".damaged";
        QFile::remove(aside);
        QFile::rename(m_path, aside);
        throw Rejection(rejection.diagnostic().message, {aside, rejection.diagnostic().location.line});
    }
    if (session)
        renewUnpackedFolders(session->saved);
    if (!session || session->hasFile)
        return session;
    // A pasted workspace has no file to read again.
    if (session->isViewBorrowed)
        session->received = FilesByPath();
    if (!session->home.path.isEmpty())
        reopenHome(*session);
    else if (session->saved.source.isText() && session->saved.source.content.isEmpty())
        return std::nullopt;
    return session;
}

std::optional<Session> LastWorkspace::read() const
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonObject stored = parseWorkspaceJson(file.readAll(), m_path);
    const QJsonValue own = stored["session"];
    return Session{
        fromJson(stored, m_path),
        own["hasFile"].toBool(),
        {own["workspace"].toString(), QDateTime::fromString(own["modified"].toString(), Qt::ISODateWithMs)},
        own["borrowedView"].toBool()};
}

void LastWorkspace::store(Session session)
{
    if (session.hasFile || !session.home.path.isEmpty())
        session.saved.source.content.clear();
    m_disk.start([this, session] {
        try {
            read();
        } catch (const LaterFormat &) {
            return;
        } catch (const Rejection &) { // NOLINT(bugprone-empty-catch): a damaged one is replaced.
        }
        QJsonObject stored = toJson(session.saved);
        stored["session"] =
            QJsonObject{{"hasFile", session.hasFile},
                        {"workspace", session.home.path},
                        {"modified", session.home.modified.toUTC().toString(Qt::ISODateWithMs)},
                        {"borrowedView", session.isViewBorrowed}};
        QDir().mkpath(QFileInfo(m_path).path());
        // A failure loses no work, and Recovery tells of a folder that cannot be written.
        QSaveFile file(m_path);
        if (file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)) {
            file.write(QJsonDocument(stored).toJson());
            file.commit();
        }
    });
}

} // namespace gcnscope
