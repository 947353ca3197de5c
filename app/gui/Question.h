#pragma once

#include <QCoreApplication>
#include <QMessageBox>

namespace gcnscope {

/// Asks before work is lost. Gives the button that was pressed.
inline int ask(QWidget &parent, const QString &question, const QString &detail,
               QMessageBox::StandardButtons buttons, QMessageBox::StandardButton preferred)
{
    QMessageBox box(QMessageBox::Warning, QCoreApplication::applicationName(), question, buttons, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(detail);
    box.setDefaultButton(preferred);
    return box.exec();
}

} // namespace gcnscope
