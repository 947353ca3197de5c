#include "core/report/Html.h"

namespace gcnscope::report {

Html Html::verbatim(QString markup)
{
    Html html;
    html.m_markup = std::move(markup);
    return html;
}

Html &Html::operator+=(const Html &other)
{
    m_markup += other.m_markup;
    return *this;
}

Html tag(const char *name, const Html &content)
{
    return tag(name, Attributes(), content);
}

Html tag(const char *name, const Attributes &attributes, const Html &content)
{
    QString markup = '<' + QString(name);
    for (const auto &[key, value] : attributes) {
        if (!value.isEmpty())
            markup += ' ' + QString(key) + "=\"" + value.toHtmlEscaped() + '"';
    }
    return Html::verbatim(markup + '>' + content.markup() + "</" + name + '>');
}

Html pane(const QString &id, const QString &title, const Html &aside, const Html &body)
{
    return tag("section", {{"class", "pane " + id}}, tag("header", tag("h2", title) + aside) + body);
}

} // namespace gcnscope::report
