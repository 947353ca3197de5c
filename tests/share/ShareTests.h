#pragma once

#include "app/gui/WindowOptions.h"
#include "tests/gui/Driver.h"
#include "tests/gui/WindowTests.h"

#include <QJsonObject>

namespace gcnscope {

std::unique_ptr<QObject> createCommandsTest();
std::unique_ptr<QObject> createFixturesTest();
std::unique_ptr<QObject> createLastWorkspaceTest();
std::unique_ptr<QObject> createSavingTest();
std::unique_ptr<QObject> createStrangersTest();

/// Two kernels, `first` and `second`. Line 5, in the second, stores `value`.
QByteArray kernelsStoring(const QByteArray &value);

/// Starts a window as the program does with these arguments, and waits for all its panes.
std::unique_ptr<Driver> launch(const QStringList &arguments);
[[nodiscard]] bool settlePanes(Driver &ui);
/// As a new user's.
void forgetAllStoredState();

QJsonObject readJson(const QString &path);

} // namespace gcnscope
