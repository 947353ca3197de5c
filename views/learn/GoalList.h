#pragma once

#include <QLabel>

namespace gcnscope {

namespace learn {
struct Evidence;
struct Step;
} // namespace learn

/// An exercise's goals, each with the figure that it goes by and whether that meets it.
class GoalList : public QLabel
{
    Q_OBJECT

public:
    GoalList();

    /// Without an attempt, the goals show unjudged, below `whyNot`.
    void showGoals(const learn::Step &step, const learn::Evidence *attempt, const QString &whyNot);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    bool m_isSolved = false;
};

} // namespace gcnscope
