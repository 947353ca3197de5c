#include "app/cli/Blocking.h"
#include "app/cli/Command.h"
#include "core/jobs/Compiler.h"
#include "core/learn/CourseCheck.h"

#include <CLI/App.hpp>
#include <QEventLoop>
#include <QJsonArray>

namespace gcnscope {
namespace {

class CourseCommand : public Command
{
    Q_DECLARE_TR_FUNCTIONS(CourseCommand)

public:
    CLI::App *declare(CLI::App &program) override
    {
        CLI::App *command =
            program.add_subcommand("course", "Check the claims and the exercises of a folder of lessons");
        command->add_option("folder", m_folder, "The lessons; default: those that come with the program")
            ->type_name("FOLDER");
        command
            ->add_option("--lesson", m_lesson, "Only this lesson, by its number or a part of its file's name")
            ->type_name("LESSON");
        return command;
    }

    ExitStatus run(const CommonOptions &options, Console &console) override
    {
        learn::Course course = learn::Course::read(QString::fromStdString(m_folder));
        if (!m_lesson.empty())
            course.lessons = {course.lessons[course.placeCalled(QString::fromStdString(m_lesson)).lesson]};
        Compiler compiler;
        const learn::CourseCheck check(compiler, course, options.settings.rocmPath, options.limits);
        wait(check.batch());

        QJsonArray lessons;
        QList<QStringList> rows{{tr("lesson"), tr("steps"), tr("claims"), tr("exercises"), tr("faults")}};
        ExitStatus status = ExitStatus::Done;
        for (int index = 0; index < course.lessons.size(); ++index) {
            const learn::Lesson &lesson = course.lessons[index];
            const QList<Diagnostic> faults = check.faultsIn(index);
            for (const Diagnostic &fault : faults) {
                console.report(fault);
                status = ExitStatus::Rejected;
            }
            qsizetype claims = 0;
            for (const learn::Step &step : lesson.steps)
                claims += step.claims.size();
            const qint64 exercises = std::ranges::count_if(lesson.steps, &learn::Step::isExercise);
            rows << QStringList{printable(lesson.fileName()), QString::number(lesson.steps.size()),
                                QString::number(claims), QString::number(exercises),
                                QString::number(faults.size())};
            lessons << QJsonObject{{"file", lesson.fileName()},    {"title", lesson.title},
                                   {"steps", lesson.steps.size()}, {"claims", claims},
                                   {"exercises", exercises},       {"faults", faults.size()}};
        }
        if (console.wantsJson())
            console.set({{"lessons", lessons}});
        else
            console.print(formatTable(rows));
        return status;
    }

private:
    static void wait(const comparison::Batch &batch)
    {
        QEventLoop loop;
        QObject::connect(&batch, &comparison::Batch::finished, &loop, &QEventLoop::quit);
        if (batch.isBusy())
            runWithProgress(
                loop, [&] { return tr("Compiled %1 of %2…").arg(batch.doneCount()).arg(batch.size()); });
    }

    std::string m_folder;
    std::string m_lesson;
};

} // namespace

std::unique_ptr<Command> makeCourseCommand()
{
    return std::make_unique<CourseCommand>();
}

} // namespace gcnscope
