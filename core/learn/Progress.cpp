#include "core/learn/Progress.h"

#include <QSettings>

namespace gcnscope::learn {
namespace {

QString progressKey(const QString &group, const QString &path)
{
    return group + '/' + QString(path).replace('/', '|');
}

} // namespace

void Progress::keepIn(const QString &path)
{
    const QSettings file(path, QSettings::IniFormat);
    // What a later release wrote is left alone.
    if (file.value("format").toInt() > formatVersion)
        return;
    m_path = path;
    for (const QString &key : file.allKeys())
        m_values[key] = file.value(key);
    m_values.insert(m_unstored);
}

bool Progress::store()
{
    if (m_path.isEmpty() || m_unstored.isEmpty())
        return !m_path.isEmpty();
    QSettings file(m_path, QSettings::IniFormat);
    file.setValue("format", formatVersion);
    for (const auto &[key, value] : m_unstored.asKeyValueRange()) {
        if (value.isValid())
            file.setValue(key, value);
        else
            file.remove(key);
    }
    file.sync();
    if (file.status() == QSettings::NoError)
        m_unstored.clear();
    return m_unstored.isEmpty();
}

std::optional<QByteArray> Progress::editsOf(const QString &kernel) const
{
    const QVariant content = m_values.value(progressKey("edits", kernel));
    return content.isValid() ? std::optional(content.toByteArray()) : std::nullopt;
}

void Progress::setEdits(const QString &kernel, const std::optional<QByteArray> &content)
{
    set(progressKey("edits", kernel), content ? QVariant(*content) : QVariant());
}

bool Progress::isSolved(const QString &exercise) const
{
    return m_values.value(progressKey("solved", exercise)).toBool();
}

void Progress::setSolved(const QString &exercise)
{
    set(progressKey("solved", exercise), true);
}

void Progress::set(const QString &key, const QVariant &value)
{
    if (std::exchange(m_values[key], value) != value)
        m_unstored[key] = value;
}

} // namespace gcnscope::learn
