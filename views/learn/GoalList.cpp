#include "views/learn/GoalList.h"

#include "core/learn/Course.h"
#include "views/theme/Colors.h"

#include <QPainter>

namespace gcnscope {

GoalList::GoalList()
{
    setObjectName("goals");
    setAccessibleName(tr("Goals of the exercise"));
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setContentsMargins(14, 8, 14, 8);
    hide();
}

void GoalList::showGoals(const learn::Step &step, const learn::Evidence *attempt, const QString &whyNot)
{
    QString rows;
    int metCount = 0;
    for (const auto &[goal, line] : step.goals) {
        const bool isMet = attempt && goal.claim.holdsIn(*attempt);
        const QString mark = isMet ? "✓" : attempt ? "✗" : "·";
        const QString now = attempt ? tr("now %1").arg(goal.claim.left.textIn(*attempt)) : QString();
        metCount += isMet ? 1 : 0;
        rows +=
            QString("<tr><td width='1%' style='color:%1; padding-right:6px'><b>%2</b></td><td>%3</td>"
                    "<td align='right' style='color:%4; white-space:pre; padding-left:8px'>%5</td></tr>")
                .arg((isMet     ? colors().accent
                      : attempt ? colors().peak
                                : colors().mutedText)
                         .name(),
                     mark, goal.description.toHtmlEscaped(), colors().mutedText.name(), now.toHtmlEscaped());
    }
    m_isSolved = metCount == step.goals.size();
    const QString verdict = m_isSolved ? tr("Solved. The compiled code meets every goal.")
                            : attempt  ? tr("Goals met: %1 of %2").arg(metCount).arg(step.goals.size())
                                       : whyNot;
    setText(QString("<b>%1</b><table width='100%' cellspacing='0' cellpadding='1' style='margin-top:4px'>%2"
                    "</table>")
                .arg(verdict.toHtmlEscaped(), rows));
    setAccessibleDescription(verdict);
}

void GoalList::paintEvent(QPaintEvent *event)
{
    {
        QPainter painter(this);
        painter.fillRect(rect(), m_isSolved ? translucent(colors().accent, 0.16F) : colors().header);
        painter.fillRect(0, 0, 3, height(), m_isSolved ? colors().accent : colors().border);
    }
    QLabel::paintEvent(event);
}

} // namespace gcnscope
