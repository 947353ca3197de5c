#pragma once

#include "core/model/Compilation.h"

#include <QObject>

namespace gcnscope {

class Compiler;
class CompileTask;

/// Compiles one kernel of a result once more, with the instruction selector that the result did not use.
class OtherSelector : public QObject
{
    Q_OBJECT

public:
    explicit OtherSelector(Compiler &compiler, QObject *parent = nullptr);
    ~OtherSelector() override;

    /// Starts the compile, unless it is the one that runs or has run. `result` must have a unit.
    void follow(const Compilation &result, const QString &symbol);
    /// Ends a compile that still runs. A finished one is kept.
    void pause();
    /// The same, but `follow` leaves it at that until the next `pause`.
    void stop();

    bool isBusy() const;
    /// With its figures and its `isa` stage. Null while it is busy, and after a failure.
    const Kernel *kernel() const;
    /// Why there is no kernel. Empty if there is one, or may yet be.
    QString failure() const;

signals:
    void finished();

private:
    Compiler &m_compiler;
    std::unique_ptr<CompileTask> m_task;
    /// What the task is for. The unit stands for the source and the files that it includes.
    std::shared_ptr<const Unit> m_unit;
    Request m_request;
    bool m_isStopped = false;
};

} // namespace gcnscope
