#pragma once

#include "core/learn/Tutor.h"
#include "views/pane/Pane.h"

class QMenu;

namespace gcnscope {

class Appearance;
class Banner;
class ElidedLabel;
class GoalList;
class LessonText;

/// The text of a course's step, the goals of its exercise, and the way to the other steps.
class LessonPane : public Pane
{
    Q_OBJECT

public:
    LessonPane(Workspace &workspace, const Appearance &appearance);

    learn::Tutor &tutor() const { return *m_tutor; }
    /// The course's lessons, filled in as it opens.
    QMenu *contentsMenu() const { return m_contents; }
    QAction *previousAction() const { return m_previous; }
    QAction *nextAction() const { return m_next; }

    /// Setting them never changes the workspace.
    QVariantMap options() const override;
    void setOptions(const QVariantMap &options) override;

signals:
    /// The user is about to turn to another step.
    void aboutToStep();
    void termRequested(const QString &id);
    /// A link has selected a line of this stage.
    void stageRequested(gcnscope::Stage stage);

protected:
    void refresh() override;

private:
    void addNotices();
    QWidget *makeStepBar();
    void fillContents();
    void goTo(std::optional<learn::Place> place);
    void followLink(const QUrl &link);
    void showPointed(std::optional<Stage> stage, int index, int count);
    QString markdownOf(const learn::Step &step, const learn::Evidence *evidence) const;
    void showGoals(const learn::Step &step);
    void showNotices(const learn::Evidence *evidence);
    void showPlace();

    learn::Tutor *m_tutor;
    LessonText *m_text;
    GoalList *m_goals;
    QMenu *m_contents;
    QAction *m_previous;
    QAction *m_next;
    ElidedLabel *m_position;
    Banner *m_fault;
    Banner *m_otherFile;
    Banner *m_otherSettings;
    Banner *m_edited;
    QString m_shownStep; ///< Tells when the step is another.
    QString m_pointed;
    QVariantMap m_missingCourse; ///< Options whose folder could not be read, kept until the user moves on.
    QString m_whyMissing;
    bool m_showsHint = false;
    bool m_showsSolution = false;
    bool m_followsLink = false;
};

} // namespace gcnscope
