#pragma once

#include "core/comparison/Batch.h"
#include "core/learn/Course.h"

namespace gcnscope::learn {

/// What is wrong with a step, going by its kernel as given: a failed compile, a false claim, an unknown
/// figure, a pointer to nothing, or an exercise that is solved already.
QList<Diagnostic> faultsOf(const Lesson &lesson, const Step &step, const Evidence &evidence);

/// Compiles every step of a course, and each exercise also with its solution and with an empty kernel.
class CourseCheck
{
    Q_DECLARE_TR_FUNCTIONS(CourseCheck)

public:
    CourseCheck(Compiler &compiler, Course course, const QString &rocmPath = {}, const Limits &limits = {});

    const comparison::Batch &batch() const { return *m_batch; }
    /// Once the batch has finished.
    QList<Diagnostic> faultsIn(int lesson) const;

private:
    Evidence evidenceFor(const Step &step, const QByteArray &content) const;
    QList<Diagnostic> exerciseFaults(const Lesson &lesson, const Step &step) const;

    Course m_course;
    QString m_rocmPath;
    Limits m_limits;
    QList<Request> m_requests;
    std::unique_ptr<comparison::Batch> m_batch;
};

} // namespace gcnscope::learn
