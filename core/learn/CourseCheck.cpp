#include "core/learn/CourseCheck.h"

#include <algorithm>

namespace gcnscope::learn {
namespace {

/// A kernel that does nothing, which no exercise may accept. Empty for a format that has no short one.
QByteArray emptyKernelFor(const Scene &scene)
{
    static const QMap<Format, QString> kernels{
        {Format::OpenCl, "kernel void %1(void) {}\n"},
        {Format::Hip, "__attribute__((global)) void %1() {}\n"},
        {Format::Ir, "define amdgpu_kernel void @%1() { ret void }\n"}};
    return kernels.value(scene.source.format)
        .replace("%1", scene.kernel.isEmpty() ? "k" : scene.kernel)
        .toUtf8();
}

bool isSameCompile(const Request &a, const Request &b)
{
    return a.source == b.source && a.settings == b.settings && a.only == b.only;
}

std::optional<QString> failureIn(const Evidence &evidence)
{
    for (const Compilation &result : evidence.results) {
        const auto error = std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity);
        if (error != result.diagnostics.end())
            return toString(*error);
    }
    return std::nullopt;
}

QString withValues(const Claim &claim, const Evidence &evidence)
{
    return QString("%1 (%2 %3 %4)")
        .arg(claim.text(), claim.left.textIn(evidence), claim.relation, claim.right.textIn(evidence));
}

} // namespace

QList<Diagnostic> faultsOf(const Lesson &lesson, const Step &step, const Evidence &evidence)
{
    QList<Diagnostic> faults;
    const auto add = [&](int line, const QString &message) {
        faults << Diagnostic{Severity::Error, message, {lesson.path, line}};
    };
    if (const std::optional<QString> failure = failureIn(evidence)) {
        add(step.line, CourseCheck::tr("The step's kernel does not compile: %1").arg(*failure));
        return faults;
    }
    for (const auto &[claim, line] : step.claims) {
        if (!claim.holdsIn(evidence))
            add(line, CourseCheck::tr("This claim does not hold: %1").arg(withValues(claim, evidence)));
    }
    for (const auto &[figure, line] : step.figures) {
        if (!figure.valueIn(evidence))
            add(line, CourseCheck::tr("This figure is unknown: %1").arg(figure.text()));
    }
    for (const auto &[pointer, line] : step.pointers) {
        if (pointer.rowsIn(evidence).value_or(QList<int>()).isEmpty())
            add(line, CourseCheck::tr("There is no line to point at: %1").arg(pointer.text()));
    }
    if (step.isExercise() && step.isSolvedIn(evidence))
        add(step.line, CourseCheck::tr("The exercise is solved as it is given."));
    return faults;
}

CourseCheck::CourseCheck(Compiler &compiler, Course course, const QString &rocmPath, const Limits &limits)
    : m_course(std::move(course)), m_rocmPath(rocmPath), m_limits(limits)
{
    // Steps that share a compile get it once, with the stages of them all.
    const auto add = [this](const Step &step, const QByteArray &content) {
        for (const Request &request : step.requests(content, m_rocmPath, m_limits)) {
            const auto same = std::ranges::find_if(
                m_requests, [&](const Request &other) { return isSameCompile(request, other); });
            if (same == m_requests.end()) {
                m_requests << request;
                continue;
            }
            Stages stages = everyStage();
            stages.removeIf([&](Stage each) { return !(same->stages + request.stages).contains(each); });
            same->stages = stages;
        }
    };
    for (const Lesson &lesson : std::as_const(m_course.lessons)) {
        for (const Step &step : lesson.steps) {
            add(step, step.scene.source.content);
            if (step.isExercise()) {
                add(step, step.solvedContent);
                add(step, emptyKernelFor(step.scene));
            }
        }
    }
    m_batch = std::make_unique<comparison::Batch>(compiler, m_requests);
}

QList<Diagnostic> CourseCheck::faultsIn(int lesson) const
{
    const Lesson &checked = m_course.lessons[lesson];
    QList<Diagnostic> faults;
    if (checked.fault)
        faults << *checked.fault;
    for (const Step &step : checked.steps) {
        faults += faultsOf(checked, step, evidenceFor(step, step.scene.source.content));
        if (step.isExercise())
            faults += exerciseFaults(checked, step);
    }
    return faults;
}

Evidence CourseCheck::evidenceFor(const Step &step, const QByteArray &content) const
{
    Evidence evidence{.kernel = step.scene.kernel, .launch = step.scene.launch};
    for (const Request &request : step.requests(content, m_rocmPath, m_limits)) {
        const auto same = std::ranges::find_if(
            m_requests, [&](const Request &other) { return isSameCompile(request, other); });
        evidence.results << m_batch->result(int(same - m_requests.begin()));
    }
    return evidence;
}

QList<Diagnostic> CourseCheck::exerciseFaults(const Lesson &lesson, const Step &step) const
{
    const Location place{lesson.path, step.line};
    const Evidence solved = evidenceFor(step, step.solvedContent);
    if (const std::optional<QString> failure = failureIn(solved))
        return {{Severity::Error, tr("The solution does not compile: %1").arg(*failure), place}};
    QList<Diagnostic> faults;
    for (const auto &[goal, line] : step.goals) {
        if (!goal.claim.holdsIn(solved)) {
            faults << Diagnostic{Severity::Error,
                                 tr("The solution misses this goal: %1").arg(withValues(goal.claim, solved)),
                                 {lesson.path, line}};
        }
    }
    if (step.isSolvedIn(evidenceFor(step, emptyKernelFor(step.scene)))) {
        faults << Diagnostic{Severity::Error,
                             tr("An empty kernel solves the exercise. Add a goal that keeps its work."),
                             place};
    }
    return faults;
}

} // namespace gcnscope::learn
