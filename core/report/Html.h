#pragma once

#include <QList>
#include <QString>

namespace gcnscope::report {

/// A piece of a page. Text becomes one only by being escaped, so a user's text cannot turn into markup.
class Html
{
public:
    Html() = default;
    Html(const QString &text) : m_markup(text.toHtmlEscaped()) {}

    /// For the page's own styles and scripts.
    static Html verbatim(QString markup);

    const QString &markup() const { return m_markup; }
    bool isEmpty() const { return m_markup.isEmpty(); }

    Html &operator+=(const Html &other);
    friend Html operator+(Html first, const Html &second) { return std::move(first += second); }

private:
    QString m_markup;
};

/// Those with an empty value are left out.
using Attributes = QList<std::pair<const char *, QString>>;

Html tag(const char *name, const Html &content);
Html tag(const char *name, const Attributes &attributes, const Html &content = {});

/// A box with a title bar, like a pane of the window. `aside` follows the title.
Html pane(const QString &id, const QString &title, const Html &aside, const Html &body);

} // namespace gcnscope::report
