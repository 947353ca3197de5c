#pragma once

#include "core/learn/Course.h"
#include "core/learn/Progress.h"
#include "core/workspace/Selection.h"
#include "core/workspace/Variant.h"

#include <functional>

namespace gcnscope {
class Workspace;
}

namespace gcnscope::comparison {
class Batch;
}

namespace gcnscope::learn {

/// Leads a workspace through a course: opens each step's kernel, points at its lines, judges exercises, and
/// puts the student's edits aside until their kernel comes up again. It does nothing until it is asked.
class Tutor : public QObject
{
    Q_OBJECT

public:
    /// How the workspace stands to the step.
    enum class Standing : quint8 { OtherFile, OtherSettings, Edited, AsWritten };

    Tutor(Workspace &workspace, QObject *parent);
    ~Tutor() override;

    /// `ask` settles what becomes of unsaved text that cannot be put aside, and is false to stay with it.
    void setConsent(std::function<bool()> ask) { m_mayDropChanges = std::move(ask); }
    /// `check` tells whether a workspace file holds the source, so that unsaved text belongs there.
    void setWorkspaceCheck(std::function<bool()> check) { m_isInWorkspaceFile = std::move(check); }
    void keepProgressIn(const QString &path);

    /// The built-in one until another is opened. It is read on first use.
    const Course &course() const;
    bool hasStarted() const { return m_course.has_value(); }
    /// Reads it afresh, and stays in the same step if it is the same folder. It leaves the workspace alone.
    /// Throws a Rejection, and then keeps the course that was open.
    void openCourse(const QString &folder);
    Place place() const { return m_place; }
    const Lesson &lesson() const { return course().lessons[m_place.lesson]; }
    /// Null in a lesson with a fault.
    const Step *step() const;
    /// The next step for 1 and the previous one for -1, across lessons.
    std::optional<Place> neighbour(int direction) const;
    /// Whether all of a lesson's exercises have been solved, and it has one.
    bool isSolved(int lesson) const;

    /// Turns to a step and leaves the workspace alone.
    void turnTo(Place place);
    /// Turns to a step and sets the workspace up for it, unless the user stays with unsaved text.
    void enter(Place place);
    /// Both put another text in the place of the student's, after asking.
    void startOver();
    void applySolution();
    /// Selects the first line that a pointer of the step means, or the one after the selected one.
    void follow(int pointer);
    /// Whether it waits for a compile to select a line.
    bool isPointing() const { return m_awaitedPointer && standing() >= Standing::Edited; }

    Standing standing() const;
    /// Whether the step's kernel is open as written, although edits to it were put aside. Entering the step
    /// brings them back.
    bool hasEditsToResume() const;
    /// False while the student edits another version than their own, which stays as it was put aside.
    bool keepsEdits() const;
    /// Gives whether the document's unsaved text is now on disk, and comes back with its step.
    bool storeEdits();
    /// The step's kernel as written, whatever the workspace holds. Null while it compiles, which the first
    /// call starts.
    const Evidence *evidence();
    /// What the workspace has made of the student's text. Unset while it is busy, or not set up for the step.
    std::optional<Evidence> attempt() const;

signals:
    /// The course, the place, the evidence or what is solved.
    void changed();
    void entered();
    /// The `index`th of `count` lines, from 0, has been selected. The count is 0 if there is none.
    void pointed(std::optional<gcnscope::Stage> stage, int index, int count);

private:
    /// What the user had set for a file of their own when a step took over.
    struct OwnSetup {
        Source source{};
        QList<VariantSpec> variants{};
        int selected = 0;
        QStringList matrixTargets{};
    };

    const Source *openKernel() const;
    bool holdsKernelOf(const Step &step) const;
    bool differsFromKeptEdits() const;
    bool isOwnDraft() const;
    bool putEditsAside();
    bool mayDropKeptEdits();
    void open(const Source &source, const std::optional<QByteArray> &edits);
    void setUp();
    void giveOwnSetupBack();
    void noteEdits();
    void followResults();
    void point(int pointer, const Evidence &evidence, Move move);
    QString exerciseKey(Place place) const;

    Workspace &m_workspace;
    std::function<bool()> m_mayDropChanges = [] { return false; };
    std::function<bool()> m_isInWorkspaceFile = [] { return false; };
    mutable std::optional<Course> m_course;
    Place m_place;
    Progress m_progress;
    QString m_openedAs; ///< The document's path when it was opened, which Save As does not change.
    QByteArray m_givenContent; ///< The lesson's text for it, if a step opened it.
    /// It came from elsewhere, such as a workspace file, and must not displace the student's own version.
    bool m_rivalsEdits = false;
    std::optional<OwnSetup> m_ownSetup;
    std::unique_ptr<comparison::Batch> m_batch;
    std::optional<Evidence> m_evidence;
    std::optional<int> m_awaitedPointer;
};

} // namespace gcnscope::learn
