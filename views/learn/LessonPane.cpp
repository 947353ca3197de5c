#include "views/learn/LessonPane.h"

#include "core/learn/CourseCheck.h"
#include "core/workspace/Workspace.h"
#include "views/learn/GoalList.h"
#include "views/learn/LessonText.h"
#include "views/pane/Banner.h"
#include "views/pane/ElidedLabel.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/Wording.h"
#include "views/theme/Appearance.h"

#include <QDesktopServices>
#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>

namespace gcnscope {

using Standing = learn::Tutor::Standing;

LessonPane::LessonPane(Workspace &workspace, const Appearance &appearance)
    : Pane(workspace, "lesson", tr("Lesson")),
      m_tutor(new learn::Tutor(workspace, this)),
      m_text(new LessonText(appearance)),
      m_goals(new GoalList),
      m_contents(new QMenu(tr("&Lessons"), this)),
      m_previous(new QAction(tr("&Previous Step"), this)),
      m_next(new QAction(tr("&Next Step"), this)),
      m_position(new ElidedLabel),
      m_fault(new Banner("lessonFault", Banner::Tone::Warning)),
      m_otherFile(new Banner("otherFile", Banner::Tone::Offer)),
      m_otherSettings(new Banner("otherSettings", Banner::Tone::Offer)),
      m_edited(new Banner("editedKernel", Banner::Tone::Quiet))
{
    setAlwaysCurrent();
    m_text->setAccessibleName(windowTitle());
    setContent(m_text);
    header().setTitleMenu(m_contents);
    addFooter(m_goals);
    addNotices();
    addFooter(makeStepBar());

    connect(m_contents, &QMenu::aboutToShow, this, &LessonPane::fillContents);
    connect(m_previous, &QAction::triggered, this, [this] { goTo(m_tutor->neighbour(-1)); });
    connect(m_next, &QAction::triggered, this, [this] { goTo(m_tutor->neighbour(1)); });
    connect(m_text, &QTextBrowser::anchorClicked, this, &LessonPane::followLink, Qt::QueuedConnection);
    connect(m_tutor, &learn::Tutor::changed, this, &LessonPane::requestRefresh);
    connect(m_tutor, &learn::Tutor::entered, this, [this] {
        m_missingCourse.clear();
        requestRefresh();
    });
    connect(m_tutor, &learn::Tutor::pointed, this, &LessonPane::showPointed);
    connect(&workspace, &Workspace::settingsChanged, this, &LessonPane::requestRefresh);
    connect(&appearance, &Appearance::changed, this, &LessonPane::requestRefresh);
}

QVariantMap LessonPane::options() const
{
    if (!m_missingCourse.isEmpty() || !m_tutor->hasStarted())
        return m_missingCourse;
    return {{"course", m_tutor->course().folder},
            {"lesson", m_tutor->lesson().fileName()},
            {"step", m_tutor->place().step + 1}};
}

void LessonPane::setOptions(const QVariantMap &options)
{
    // Each layout keeps every pane's options, and those of a layout without this pane are out of date.
    if (!options.contains("lesson") || isHidden())
        return;
    m_missingCourse.clear();
    try {
        if (const QString folder = options["course"].toString(); folder != m_tutor->course().folder)
            m_tutor->openCourse(folder);
    } catch (const Rejection &rejection) {
        m_missingCourse = {
            {"course", options["course"]}, {"lesson", options["lesson"]}, {"step", options["step"]}};
        m_whyMissing = Wording::inFull(rejection.diagnostic());
        return requestRefresh();
    }
    if (const std::optional<int> lesson = m_tutor->course().indexOf(options["lesson"].toString()))
        m_tutor->turnTo({*lesson, std::max(options["step"].toInt(), 1) - 1});
}

void LessonPane::refresh()
{
    const learn::Lesson &lesson = m_tutor->lesson();
    const learn::Step *step = m_missingCourse.isEmpty() ? m_tutor->step() : nullptr;
    const QString shown = QString("%1:%2").arg(lesson.path).arg(m_tutor->place().step);
    if (std::exchange(m_shownStep, shown) != shown) {
        m_showsHint = m_showsSolution = false;
        m_pointed.clear();
        m_text->verticalScrollBar()->setValue(0);
    }
    const learn::Evidence *evidence = step ? m_tutor->evidence() : nullptr;
    showPlace();
    showNotices(evidence);
    m_goals->setVisible(step && step->isExercise());
    if (!m_missingCourse.isEmpty())
        return showFailure(tr("The course cannot be opened"), m_whyMissing);
    if (lesson.fault)
        return showFailure(tr("This lesson has a mistake"), toString(*lesson.fault));
    if (!step)
        return;

    m_text->setLesson(markdownOf(*step, evidence), m_tutor->course().folder);
    if (step->isExercise())
        showGoals(*step);
    if (!evidence || m_tutor->isPointing())
        keepWaiting();
}

void LessonPane::addNotices()
{
    const auto enter = [this] { goTo(m_tutor->place()); };
    m_otherFile->addButton(tr("Open its kernel"), enter);
    m_otherSettings->addButton(tr("Use the step's"), enter);
    m_edited->addButton(tr("Start over"), [this] { m_tutor->startOver(); });
    for (Banner *banner : {m_fault, m_otherFile, m_otherSettings, m_edited})
        addFooter(banner);
}

QWidget *LessonPane::makeStepBar()
{
    m_previous->setShortcut(tr("Alt+PgUp"));
    m_next->setShortcut(tr("Alt+PgDown"));
    auto *bar = new QWidget;
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(14, 6, 14, 8);
    const auto addButton = [&](const QString &name, const QString &text, QAction *action) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(m_tutor, &learn::Tutor::changed, button, [this, button, action] {
            button->setEnabled(m_tutor->neighbour(action == m_next ? 1 : -1).has_value());
        });
        row->addWidget(button);
    };
    m_position->setObjectName("position");
    m_position->setForegroundRole(QPalette::PlaceholderText);
    m_position->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(m_position, 1);
    addButton("previousStep", tr("Previous"), m_previous);
    addButton("nextStep", tr("Next"), m_next);
    return bar;
}

void LessonPane::fillContents()
{
    m_contents->clear();
    const QList<learn::Lesson> &lessons = m_tutor->course().lessons;
    for (int index = 0; index < lessons.size(); ++index) {
        const QString title = QString("%1. %2").arg(index + 1).arg(lessons[index].title.simplified());
        QAction *action = m_contents->addAction(
            Wording::withoutMnemonics(m_tutor->isSolved(index) ? tr("%1 (solved)").arg(title) : title), this,
            [this, index] { goTo(learn::Place{index, 0}); });
        if (index == m_tutor->place().lesson)
            m_contents->setDefaultAction(action);
    }
}

void LessonPane::goTo(std::optional<learn::Place> place)
{
    const bool wasOnScreen = isOnScreen();
    emit aboutToStep();
    m_missingCourse.clear();
    if (place)
        m_tutor->enter(*place);
    if (!wasOnScreen)
        activate();
}

void LessonPane::followLink(const QUrl &link)
{
    if (link.scheme() == "term") {
        emit termRequested(link.path());
    } else if (link.scheme() == "point") {
        m_followsLink = true;
        m_tutor->follow(link.path().toInt());
        m_followsLink = false;
    } else if (link == QUrl("do:apply")) {
        m_tutor->applySolution();
    } else if (link.scheme() == "do") {
        (link.path() == "hint" ? m_showsHint : m_showsSolution) = true;
        requestRefresh();
        m_text->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
    } else if (link.scheme() == "https" || link.scheme() == "http") {
        QDesktopServices::openUrl(link);
    }
}

void LessonPane::showPointed(std::optional<Stage> stage, int index, int count)
{
    if (m_followsLink) {
        m_pointed = count == 0 ? tr("no such line now") : tr("line %1 of %2").arg(index + 1).arg(count);
        if (stage && count > 0)
            emit stageRequested(*stage);
    }
    requestRefresh();
}

QString LessonPane::markdownOf(const learn::Step &step, const learn::Evidence *evidence) const
{
    const auto link = [](const QString &text, const QString &act) {
        return QString("\n\n[%1](do:%2)").arg(text, act);
    };
    QString markdown = "## " + step.title + "\n\n" + step.text;
    if (!step.hint.isEmpty())
        markdown +=
            m_showsHint ? "\n\n### " + tr("Hint") + '\n' + step.hint : link(tr("Show a hint"), "hint");
    if (!step.solution.isEmpty() && !m_showsSolution)
        markdown += link(tr("Show the solution"), "solution");
    else if (!step.solution.isEmpty())
        markdown += "\n\n### " + tr("Solution") + '\n' + step.solution;
    if (m_showsSolution && step.isExercise())
        markdown += link(tr("Put the solution in the editor"), "apply");
    return step.filledIn(markdown, evidence);
}

void LessonPane::showGoals(const learn::Step &step)
{
    const std::optional<learn::Evidence> attempt = m_tutor->attempt();
    if (m_tutor->standing() < Standing::Edited) {
        m_goals->showGoals(step, nullptr, tr("The goals count only for the step's kernel and settings."));
    } else if (!attempt) {
        m_goals->showGoals(step, nullptr, tr("Compiling…"));
        keepWaiting();
    } else if (workspace().variant().firstError(step.scene.kernel)) {
        m_goals->showGoals(step, nullptr, tr("The kernel does not compile."));
    } else {
        m_goals->showGoals(step, &*attempt, {});
    }
}

void LessonPane::showNotices(const learn::Evidence *evidence)
{
    const learn::Step *step = m_missingCourse.isEmpty() ? m_tutor->step() : nullptr;
    const Standing standing = step ? m_tutor->standing() : Standing::AsWritten;
    m_otherFile->setText(standing == Standing::OtherFile ? tr("The step is about another file.") : QString());
    m_otherSettings->setText(standing == Standing::OtherSettings ? tr("The settings have changed.")
                                                                 : QString());
    m_edited->setText(standing == Standing::Edited && m_tutor->keepsEdits() ? tr("Your edits are kept.")
                                                                            : QString());

    const QList<Diagnostic> faults =
        step && evidence ? learn::faultsOf(m_tutor->lesson(), *step, *evidence) : QList<Diagnostic>();
    m_fault->setText(faults.isEmpty()
                         ? QString()
                         : QString("%1:%2: %3")
                               .arg(m_tutor->lesson().fileName(), QString::number(faults[0].location.line),
                                    faults[0].message));
}

void LessonPane::showPlace()
{
    const learn::Lesson &lesson = m_tutor->lesson();
    const auto [lessonIndex, stepIndex] = m_tutor->place();
    const bool hasCourse = m_missingCourse.isEmpty();
    header().setSubtitle(hasCourse ? QString("%1. %2").arg(lessonIndex + 1).arg(lesson.title) : QString());
    const QString step = tr("Step %1 of %2").arg(stepIndex + 1).arg(lesson.steps.size());
    if (!hasCourse || lesson.steps.isEmpty())
        m_position->setText({});
    else
        m_position->setText(m_pointed.isEmpty() ? step : step + " · " + m_pointed, m_pointed);
}

} // namespace gcnscope
