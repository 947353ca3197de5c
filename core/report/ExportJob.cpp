#include "core/report/ExportJob.h"

#include "core/model/Diagnostic.h"

#include <QFileInfo>
#include <QPromise>
#include <QSaveFile>
#include <QThreadPool>

#include <filesystem>

namespace gcnscope {
namespace {

/// Gives the reason that it failed, if it did.
QString makeAndSave(const QString &path, const ExportJob::Maker &make, QPromise<QString> &promise)
{
    try {
        const QByteArray content = make([&promise](double share) {
            promise.setProgressValue(qRound(100 * share));
            return !promise.isCanceled();
        });
        QSaveFile file(path);
        const bool isWell = file.open(QIODevice::WriteOnly) && file.write(content) >= 0
                            && (promise.isCanceled() || file.commit());
        return isWell ? QString() : ExportJob::tr("Cannot write the file: %1.").arg(file.errorString());
    } catch (const Rejection &rejection) {
        return rejection.diagnostic().message;
    }
}

} // namespace

ExportJob::ExportJob(const QString &path, const QStringList &inputs)
    : m_path(path), m_status(tr("Preparing…"))
{
    protect(inputs);
    // Saving replaces whatever has the name, even a device.
    const QFileInfo file(path);
    if (path.isEmpty() || (file.exists() && !file.isFile()))
        throw Rejection(tr("Cannot write here: the name must be that of a regular file."), {path});
    if (QSaveFile trial(path); !trial.open(QIODevice::WriteOnly))
        throw Rejection(tr("Cannot write the file: %1.").arg(trial.errorString()), {path});

    connect(&m_writing, &QFutureWatcherBase::progressValueChanged, this,
            [this](int percent) { setStatus(tr("Writing, %1% done…").arg(percent)); });
    connect(&m_writing, &QFutureWatcherBase::finished, this, [this] { emit finished(m_writing.result()); });
}

ExportJob::~ExportJob()
{
    m_writing.cancel();
}

void ExportJob::write(const Maker &make)
{
    auto promise = std::make_shared<QPromise<QString>>();
    promise->start();
    promise->setProgressRange(0, 100);
    m_writing.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, make, path = m_path] {
        promise->addResult(makeAndSave(path, make, *promise));
        promise->finish();
    });
}

void ExportJob::fail(const QString &reason)
{
    QMetaObject::invokeMethod(this, [this, reason] { emit finished(reason); }, Qt::QueuedConnection);
}

void ExportJob::setStatus(const QString &status)
{
    if (std::exchange(m_status, status) != status)
        emit statusChanged();
}

void ExportJob::protect(const QStringList &inputs) const
{
    const auto native = [](const QString &path) { return QFile::encodeName(path).toStdString(); };
    for (const QString &input : inputs) {
        if (std::error_code absent; std::filesystem::equivalent(native(input), native(m_path), absent))
            throw Rejection(tr("This file is an input of the compile. Choose another name."), {m_path});
    }
}

} // namespace gcnscope
