#pragma once

/// A course is a folder of Markdown files, a lesson each. docs/learn.md describes them.

#include "core/learn/Query.h"
#include "core/workspace/Variant.h"

namespace gcnscope::learn {

/// Something that a lesson says, with the line of its file that says it.
template <class Value>
struct Stated {
    Value value;
    int line = 0;
};

struct Goal {
    Claim claim;
    QString description;
};

struct ShownPane {
    QString name{};
    std::optional<Stage> stage{};

    bool operator==(const ShownPane &) const = default;
};

/// Columns from left to right, each from top to bottom.
using PaneColumns = QList<QList<ShownPane>>;

/// What a step puts on screen. Each part holds for the rest of its lesson, unless a step changes it.
struct Scene {
    Source source{}; ///< It has no file, so the course is never written to.
    QString kernel{};
    QStringList gpus{"gfx900"};
    Settings settings{}; ///< But for the target.
    Launch launch{};
    PaneColumns panes{{{"source"}}, {{"output"}}};

    /// One for each GPU. The ROCm path is this machine's, and no lesson's business.
    QList<VariantSpec> variants(const QString &rocmPath) const;
};

struct Step {
    QString title{};
    int line = 0;
    Scene scene{};
    /// Markdown, as are the next two. In all three, "{{N}}" stands for a figure and "point:N" for a pointer.
    QString text{};
    QString hint{};
    QString solution{};
    QList<Stated<Measure>> figures{};
    QList<Stated<LineQuery>> pointers{};
    std::optional<int> firstPointer{}; ///< Followed as the step opens.
    QList<Stated<Claim>> claims{};
    QList<Stated<Goal>> goals{};
    QByteArray solvedContent{}; ///< The source with the solution applied.

    bool isExercise() const { return !goals.isEmpty(); }
    bool isSolvedIn(const Evidence &evidence) const;
    /// What to compile for its claims, figures, pointers and goals, with `content` as the source's text.
    QList<Request> requests(const QByteArray &content, const QString &rocmPath, const Limits &limits) const;
    /// With the figures in their places. Without evidence they are still to come.
    QString filledIn(QString markdown, const Evidence *evidence) const;
};

struct Lesson {
    QString path{};
    QString title{};
    QList<Step> steps{}; ///< None if it has a fault.
    std::optional<Diagnostic> fault{};

    QString fileName() const;
};

/// A step of a course. Both count from 0.
struct Place {
    int lesson = 0;
    int step = 0;

    bool operator==(const Place &) const = default;
};

struct Course {
    Q_DECLARE_TR_FUNCTIONS(Course)

public:
    static constexpr int maxLessons = 200;

    QString folder{}; ///< Absolute. Empty for the course that comes with the program.
    QList<Lesson> lessons{}; ///< At least one, in the order of their file names.

    /// A faulty lesson spoils no other. Throws a Rejection if there is none at all.
    static Course read(const QString &folder);
    /// By its number from 1, or by a part of its file's name.
    std::optional<int> indexOf(const QString &lesson) const;
    /// The same, and after a colon perhaps a step from 1, as in "3:2". Throws a Rejection.
    Place placeCalled(const QString &name) const;
};

} // namespace gcnscope::learn
