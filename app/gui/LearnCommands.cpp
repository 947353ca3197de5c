#include "app/gui/LearnCommands.h"

#include "app/gui/FileCommands.h"
#include "app/gui/MainWindow.h"
#include "app/gui/PaneLayout.h"
#include "app/gui/Presentation.h"
#include "app/gui/WindowOptions.h"
#include "app/gui/WorkspaceCommands.h"
#include "core/learn/Glossary.h"
#include "core/workspace/Examples.h"
#include "core/workspace/Workspace.h"
#include "views/glossary/GlossaryDialog.h"
#include "views/learn/LessonPane.h"
#include "views/pane/FlatButton.h"
#include "views/pane/PaneHeader.h"
#include "views/pane/Wording.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QStandardPaths>

namespace gcnscope {

LearnCommands::LearnCommands(MainWindow &window, FileCommands &files)
    : QObject(&window),
      m_window(window),
      m_lesson(*window.findChild<LessonPane *>()),
      m_presentation(new Presentation(window))
{
    addMenu();
    addGlossaryButtons();
    m_lesson.tutor().setConsent([&files] { return files.mayDropChanges(); });
    m_lesson.tutor().setWorkspaceCheck([&window] { return window.workspaceCommands().holdsSource(); });

    connect(&m_lesson.tutor(), &learn::Tutor::entered, this, &LearnCommands::showStepPanes);
    connect(&m_lesson, &LessonPane::aboutToStep, this, &LearnCommands::showLesson);
    connect(&m_lesson, &LessonPane::stageRequested, this, &LearnCommands::showStage);
    connect(&m_lesson, &LessonPane::termRequested, this,
            [this](const QString &id) { glossary().lookUp({id}); });
    // Only when the user turns to the layout, and not when a workspace brings it back.
    connect(window.findChild<QAction *>(layoutName(Layout::Learn) + "Layout"), &QAction::triggered, this,
            &LearnCommands::beginIfIdle);
}

void LearnCommands::start(const WindowOptions &options)
{
    learn::Tutor &tutor = m_lesson.tutor();
    if (!options.isReproducible()) {
        tutor.keepProgressIn(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                             + "/lessons.ini");
    }
    m_presentation->action()->setChecked(options.presents);
    if (options.course.isEmpty() && options.lesson.isEmpty()) {
        if (options.file.isEmpty() && tutor.hasEditsToResume())
            tutor.enter(tutor.place());
        else if (options.file.isEmpty() && options.layout == Layout::Learn)
            beginIfIdle();
        return;
    }

    showLesson();
    tutor.openCourse(options.course);
    const learn::Place place =
        options.lesson.isEmpty() ? tutor.place() : tutor.course().placeCalled(options.lesson);
    if (options.file.isEmpty())
        tutor.enter(place);
    else
        tutor.turnTo(place);
}

void LearnCommands::addMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(tr("&Learn"));
    menu->addMenu(m_lesson.contentsMenu());
    menu->addActions({m_lesson.previousAction(), m_lesson.nextAction()});
    menu->addSeparator();
    menu->addAction(tr("&Open a Folder of Lessons…"), this, &LearnCommands::chooseCourse);
    menu->addAction(tr("&Reload the Lessons"), this,
                    [this] { openCourse(QString(m_lesson.tutor().course().folder)); });
    menu->addAction(tr("Open the &Built-in Course"), this, [this] { openCourse({}); });
    menu->addSeparator();
    menu->addAction(tr("&Glossary…"), tr("Shift+F1"), this, [this] { glossary().lookUp({}); });
    menu->addAction(tr("&Terms of This Pane…"), tr("F1"), this,
                    [this] { explain(&m_window.panes().activePane()); });
    menu->addSeparator();
    menu->addAction(m_presentation->action());
}

void LearnCommands::addGlossaryButtons()
{
    for (const Pane *pane : m_window.panes().all()) {
        auto *action = new QAction("?", &pane->header());
        action->setObjectName("terms");
        action->setToolTip(tr("The terms of this pane (F1)"));
        connect(action, &QAction::triggered, this, [this, pane] { explain(pane); });
        pane->header().addButton(action);
        auto *button = qobject_cast<FlatButton *>(action->associatedObjects().constFirst());
        button->setAccessibleName(action->toolTip());
    }
}

void LearnCommands::chooseCourse()
{
    const QString folder = QFileDialog::getExistingDirectory(&m_window, tr("Open a Folder of Lessons"),
                                                             m_lesson.tutor().course().folder);
    if (!folder.isEmpty())
        openCourse(folder);
}

void LearnCommands::openCourse(const QString &folder)
{
    try {
        showLesson();
        m_lesson.tutor().openCourse(folder);
        m_lesson.tutor().enter(m_lesson.tutor().place());
    } catch (const Rejection &rejection) {
        m_window.report(Wording::inFull(rejection.diagnostic()));
    }
}

void LearnCommands::showLesson()
{
    if (m_lesson.isOnScreen())
        return;
    m_window.panes().setLayout(Layout::Learn);
    m_lesson.activate();
}

/// With an untouched example open, nothing is lost by opening the step's kernel.
void LearnCommands::beginIfIdle()
{
    const QList<Example> all = examples();
    if (std::ranges::find(all, m_window.workspace().document().source(), &Example::source) != all.end()
        && !m_window.workspace().document().hasFile())
        m_lesson.tutor().enter(m_lesson.tutor().place());
}

void LearnCommands::showStepPanes()
{
    const learn::PaneColumns &wanted = m_lesson.tutor().step()->scene.panes;
    QList<Pane *> hidden;
    for (const QList<learn::ShownPane> &column : wanted) {
        for (const learn::ShownPane &shown : column) {
            if (auto *pane = m_window.findChild<Pane *>(shown.name); !pane->isOnScreen())
                hidden << pane;
        }
    }
    if (m_window.panes().layout() != Layout::Learn) {
        for (Pane *pane : std::as_const(hidden))
            pane->activate();
    } else if (std::exchange(m_shownPanes, wanted) != wanted || !hidden.isEmpty()) {
        m_window.panes().reset();
    }
}

void LearnCommands::showStage(Stage stage)
{
    // These show the final code in their own way, and the output would open in front of them.
    const auto isOnScreen = [this](const char *name) {
        return m_window.findChild<Pane *>(name)->isOnScreen();
    };
    if (stage != Stage::Isa || std::ranges::none_of(std::array{"waits", "sideBySide", "bundles"}, isOnScreen))
        m_window.panes().showStage(stage);
}

void LearnCommands::explain(const Pane *pane)
{
    glossary().lookUp(learn::termsOfPane(pane->objectName()),
                      tr("Terms of the pane “%1”").arg(pane->windowTitle()));
}

GlossaryDialog &LearnCommands::glossary()
{
    if (!m_glossary)
        m_glossary = new GlossaryDialog(m_window.appearance(), &m_window);
    return *m_glossary;
}

} // namespace gcnscope
