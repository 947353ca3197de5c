#pragma once

#include "core/learn/Course.h"

#include <QObject>

namespace gcnscope {

class FileCommands;
class GlossaryDialog;
class LessonPane;
class MainWindow;
class Pane;
class Presentation;
struct WindowOptions;

/// Ties the course and the glossary to the window: their menu, the panes that a step asks for, and the button
/// in each pane's header that leads to its terms.
class LearnCommands : public QObject
{
    Q_OBJECT

public:
    LearnCommands(MainWindow &window, FileCommands &files);

    /// Does what the command line asks, once the window has its file and layout. Throws a Rejection.
    void start(const WindowOptions &options);

private:
    void addMenu();
    void addGlossaryButtons();
    void chooseCourse();
    void openCourse(const QString &folder);
    void showLesson();
    void beginIfIdle();
    void showStepPanes();
    void showStage(Stage stage);
    void explain(const Pane *pane);
    GlossaryDialog &glossary();

    MainWindow &m_window;
    LessonPane &m_lesson;
    Presentation *m_presentation;
    GlossaryDialog *m_glossary = nullptr;
    learn::PaneColumns m_shownPanes;
};

} // namespace gcnscope
