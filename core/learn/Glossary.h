#pragma once

#include <QStringList>

#include <optional>

namespace gcnscope::learn {

/// In the interface's language, as plain text.
struct Term {
    QString id{}; ///< What lessons link to, as in "term:vgpr".
    QString name{};
    QString definition{};
};

std::optional<Term> termCalled(const QString &id);
/// Those that have every word of `search`, also in English. The ones with a match in their name come first,
/// and otherwise they are sorted by name.
QList<Term> findTerms(const QString &search = {});

/// The object names of all of the window's panes.
QStringList paneNames();
/// The ids of the terms that a pane uses, the most important first.
QStringList termsOfPane(const QString &pane);

} // namespace gcnscope::learn
