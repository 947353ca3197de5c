#pragma once

#include <QVariantHash>

#include <optional>

namespace gcnscope::learn {

/// A student's edits to the kernels of lessons, and the exercises that they have solved. Both go by path.
class Progress
{
public:
    static constexpr int formatVersion = 1;

    Progress() = default;
    Q_DISABLE_COPY_MOVE(Progress)
    ~Progress() { store(); }

    /// Takes up what that file holds. Until this, nothing is read or stored.
    void keepIn(const QString &path);
    /// Writes only what has changed, so that two windows can share the file. Gives whether it holds all.
    bool store();

    std::optional<QByteArray> editsOf(const QString &kernel) const;
    void setEdits(const QString &kernel, const std::optional<QByteArray> &content);
    bool isSolved(const QString &exercise) const;
    void setSolved(const QString &exercise);

private:
    void set(const QString &key, const QVariant &value);

    QString m_path;
    QVariantHash m_values;
    QVariantHash m_unstored;
};

} // namespace gcnscope::learn
