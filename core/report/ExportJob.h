#pragma once

#include <QFutureWatcher>
#include <QStringList>

#include <functional>

namespace gcnscope {

/// One file on its way to the disk. It is written whole or not at all, and deleting the job gives it up.
class ExportJob : public QObject
{
    Q_OBJECT

public:
    /// Takes how far the work is, from 0 to 1, and tells whether to go on.
    using Progress = std::function<bool(double share)>;
    /// Runs on another thread, so it must own all that it reads. It may throw a Rejection.
    using Maker = std::function<QByteArray(const Progress &)>;

    /// Throws a Rejection if `path` cannot be written, or is one of `inputs`.
    ExportJob(const QString &path, const QStringList &inputs);
    ~ExportJob() override;

    const QString &path() const { return m_path; }
    /// What it is doing, as a sentence.
    const QString &status() const { return m_status; }

    /// Throws a Rejection if the path is one of them, under whatever name.
    void protect(const QStringList &inputs) const;

    /// Each ends in `finished`, from the event loop.
    void write(const Maker &make);
    void fail(const QString &reason);

signals:
    void statusChanged();
    /// `failure` is empty if the file was written.
    void finished(const QString &failure);

protected:
    void setStatus(const QString &status);

private:
    QString m_path;
    QString m_status;
    QFutureWatcher<QString> m_writing;
};

} // namespace gcnscope
