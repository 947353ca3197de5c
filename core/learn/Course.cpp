#include "core/learn/Course.h"

#include "core/learn/LessonReader.h"
#include "core/workspace/ApplicableSettings.h"

#include <QDir>

#include <algorithm>

namespace gcnscope::learn {
namespace {

Stages stagesNeededBy(const Step &step)
{
    QList<std::optional<Stage>> named;
    for (const auto &figure : step.figures)
        named << figure.value.stage();
    for (const auto &pointer : step.pointers)
        named << pointer.value.stage();
    for (const auto &claim : step.claims)
        named << claim.value.left.stage() << claim.value.right.stage();
    for (const auto &goal : step.goals)
        named << goal.value.claim.left.stage() << goal.value.claim.right.stage();
    Stages stages = everyStage();
    stages.removeIf([&](Stage stage) { return !named.contains(std::optional(stage)); });
    return stages;
}

/// So that "2-waves.md" comes before "10-atomics.md". QCollator's numeric mode depends on the locale.
std::pair<int, QString> sortKeyOf(const QString &fileName)
{
    return {QRegularExpression(R"(^\d+)").match(fileName).captured().toInt(), fileName.toLower()};
}

/// A student's edits are kept by the kernel's name, so that must mean one text.
void refuseNamesakes(QList<Lesson> &lessons)
{
    QHash<QString, Source> kernels;
    for (Lesson &lesson : lessons) {
        for (const Step &step : std::as_const(lesson.steps)) {
            const Source &kernel = step.scene.source;
            if (kernels.value(kernel.path, kernel) == kernel) {
                kernels[kernel.path] = kernel;
            } else if (!lesson.fault) {
                lesson.fault = {Severity::Error,
                                Course::tr("An earlier lesson has another kernel called %1.")
                                    .arg(QFileInfo(kernel.path).fileName()),
                                {lesson.path, step.line}};
            }
        }
        if (lesson.fault)
            lesson.steps.clear();
    }
}

} // namespace

QList<VariantSpec> Scene::variants(const QString &rocmPath) const
{
    QList<VariantSpec> specs;
    for (const QString &gpu : gpus) {
        VariantSpec &spec = specs.emplaceBack(VariantSpec{settings, launch});
        spec.settings.target = gpu;
        spec.settings.rocmPath = rocmPath;
    }
    return specs;
}

bool Step::isSolvedIn(const Evidence &evidence) const
{
    return std::ranges::all_of(goals, [&](const auto &goal) { return goal.value.claim.holdsIn(evidence); });
}

QList<Request> Step::requests(const QByteArray &content, const QString &rocmPath, const Limits &limits) const
{
    QList<Request> all;
    for (const VariantSpec &spec : scene.variants(rocmPath)) {
        all << Request{.source = {scene.source.path, scene.source.format, content},
                       .settings = applicableTo(scene.source.format, spec.settings),
                       .limits = limits,
                       .only = scene.kernel,
                       .stages = stagesNeededBy(*this)};
    }
    return all;
}

QString Step::filledIn(QString markdown, const Evidence *evidence) const
{
    for (int index = 0; index < figures.size(); ++index)
        markdown.replace(QString("{{%1}}").arg(index),
                         evidence ? figures[index].value.textIn(*evidence) : "…");
    return markdown;
}

QString Lesson::fileName() const
{
    return QFileInfo(path).fileName();
}

Course Course::read(const QString &folder)
{
    const QDir directory(folder.isEmpty() ? ":/lessons" : folder);
    if (!directory.exists())
        throw Rejection(tr("There is no such folder of lessons."), {folder});
    QStringList names = directory.entryList({"*.md"}, QDir::Files);
    names.removeIf([](const QString &name) { return name.compare("README.md", Qt::CaseInsensitive) == 0; });
    if (names.isEmpty())
        throw Rejection(tr("The folder has no lessons, which are files that end in “.md”."), {folder});
    if (names.size() > maxLessons)
        throw Rejection(tr("The folder has more than %1 lessons.").arg(maxLessons), {folder});
    std::ranges::sort(names, {}, sortKeyOf);

    Course course{folder.isEmpty() ? QString() : directory.absolutePath()};
    for (const QString &name : std::as_const(names))
        course.lessons << readLesson(directory.absoluteFilePath(name));
    refuseNamesakes(course.lessons);
    return course;
}

std::optional<int> Course::indexOf(const QString &lesson) const
{
    bool isNumber = false;
    if (const int number = lesson.toInt(&isNumber); isNumber)
        return number >= 1 && number <= lessons.size() ? std::optional(number - 1) : std::nullopt;
    auto found = std::ranges::find(lessons, lesson, &Lesson::fileName);
    if (found == lessons.end()) {
        found = std::ranges::find_if(lessons, [&](const Lesson &each) {
            return each.fileName().contains(lesson, Qt::CaseInsensitive);
        });
    }
    return found == lessons.end() ? std::nullopt : std::optional(int(found - lessons.begin()));
}

Place Course::placeCalled(const QString &name) const
{
    const std::optional<int> lesson = indexOf(name.section(':', 0, 0));
    if (!lesson)
        throw Rejection(
            tr("The course has no lesson “%1”. The last is number %2.").arg(name).arg(lessons.size()));
    const int step = name.contains(':') ? name.section(':', 1).toInt() : 1;
    const qsizetype last = std::max<qsizetype>(lessons[*lesson].steps.size(), 1);
    if (step < 1 || step > last)
        throw Rejection(tr("The lesson has no step “%1”. The last is number %2.").arg(name).arg(last));
    return {*lesson, step - 1};
}

} // namespace gcnscope::learn
