#pragma once

#include <QCoreApplication>

namespace gcnscope {

/// A `Processor::family` in the user's language. Stored files and JSON keep the name itself.
inline QString familyTitle(const QString &family)
{
    return QCoreApplication::translate("Family", family.toUtf8().constData());
}

} // namespace gcnscope
