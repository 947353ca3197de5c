#include "core/analysis/Lineage.h"

#include "core/analysis/PassGuide.h"
#include "core/analysis/Replacements.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

#include <unordered_map>

namespace gcnscope {
namespace {

using Kind = LineageEvent::Kind;

/// An event without its text. A large kernel has some 100,000, of which the user looks at a dozen.
struct Record {
    Kind kind = Kind::Created;
    int pass = -1;
    int row = 0;
    qint32 line = 0;
};

struct Life {
    QList<Record> records;
    OriginId origin = OriginId::None;
    InstructionClass instructionClass = InstructionClass::Other;
    InstructionId predecessor = InstructionId::None;
    InstructionId successor = InstructionId::None;
    /// The lines of the predecessor and its like, if it could be any of them.
    QList<qint32> possiblePredecessors;
};

using LinesById = QHash<InstructionId, qint32>;

/// Liveness flags and the numbers of IR values change all the time, and do not change what an instruction
/// does.
QString essenceOf(QString text, bool isMachineCode)
{
    static const QRegularExpression machineNoise(
        R"(\b(killed|dead|undef|renamable|internal) |(?<=%bb\.)\d+)");
    static const QRegularExpression irNoise(R"((?<=[%!#])\d+)");
    return text.remove(isMachineCode ? machineNoise : irNoise);
}

} // namespace

class Lineage::Private
{
    Q_DECLARE_TR_FUNCTIONS(Lineage)

public:
    explicit Private(const Pipeline &pipeline) : m_pipeline(pipeline), m_shared(pipeline.sharedLines)
    {
        if (pipeline.snapshots.isEmpty())
            return;
        for (const PlacedLine &placed : onlyIn(pipeline.snapshots.first(), {})) {
            begin(placed, Kind::Received, -1);
            m_inputs.insert(lineOf(placed).origin, lineOf(placed).id);
        }
        LinesById before = linesById(pipeline.snapshots.first());
        for (int pass = 0; pass < pipeline.passes.size(); ++pass) {
            if (pipeline.passes[pass].snapshot == pipeline.snapshotBefore(pass))
                continue;
            LinesById after = linesById(pipeline.snapshots[pipeline.passes[pass].snapshot]);
            noteRewrites(pass, before);
            noteReplacements(pass, before, after);
            before = std::move(after);
        }
    }

    QList<LineageEvent> eventsOf(InstructionId id) const
    {
        if (!m_lives.contains(id))
            return {};
        QList<LineageEvent> events = pastOf(id) + ownEventsOf(id);
        for (InstructionId next = lifeOf(id).successor; next != InstructionId::None;
             next = lifeOf(next).successor) {
            // Where one ends because the next replaces it, the replacement tells the story.
            events.removeLast();
            events += ownEventsOf(next);
        }
        return events;
    }

    InstructionId inputOf(OriginId origin) const
    {
        return origin == OriginId::None ? InstructionId::None : m_inputs.value(origin);
    }

    std::optional<int> birthPass(InstructionId id) const
    {
        if (!m_lives.contains(id))
            return std::nullopt;
        id = spillBehind(id).value_or(id);
        while (isReencoding(lifeOf(id)))
            id = lifeOf(id).predecessor;
        const int pass = lifeOf(id).records.first().pass;
        return pass < 0 ? std::nullopt : std::optional(pass);
    }

    QString purposeOf(InstructionId id) const
    {
        const std::optional<int> pass = birthPass(id);
        if (!pass)
            return {};
        if (spillBehind(id))
            return tr("A spill or its reload: the allocator had no register left for a value that is still "
                      "needed.");
        for (InstructionId link = id; link != InstructionId::None; link = lifeOf(link).predecessor) {
            if (const QString purpose =
                    describeInstructionPurpose(m_shared.compactText(lifeOf(link).records.first().line));
                !purpose.isEmpty())
                return purpose;
        }
        return describePass(m_pipeline.passes[*pass].argument);
    }

private:
    /// The oldest spill instruction among an instruction and what it replaced.
    std::optional<InstructionId> spillBehind(InstructionId id) const
    {
        std::optional<InstructionId> spill;
        for (; id != InstructionId::None; id = lifeOf(id).predecessor) {
            if (lifeOf(id).instructionClass == InstructionClass::Spill)
                spill = id;
        }
        return spill;
    }

    /// Whether it is its predecessor in a shorter or a longer encoding.
    bool isReencoding(const Life &life) const
    {
        if (life.predecessor == InstructionId::None)
            return false;
        static const QRegularExpression encoding("_e(32|64)$");
        QString ours = m_shared.opcode(life.records.first().line);
        QString theirs = m_shared.opcode(lifeOf(life.predecessor).records.last().line);
        return ours != theirs && ours.remove(encoding) == theirs.remove(encoding);
    }

    const Life &lifeOf(InstructionId id) const { return m_lives.at(id); }
    const Line &lineOf(const PlacedLine &placed) const { return m_shared.lines[placed.line]; }

    QList<LineageEvent> ownEventsOf(InstructionId id) const
    {
        QList<LineageEvent> events;
        QString essence;
        for (const auto [kind, pass, row, line] : lifeOf(id).records) {
            const QString text = m_shared.compactText(line);
            const int snapshot = pass < 0 ? 0 : m_pipeline.passes[pass].snapshot;
            const QString former =
                std::exchange(essence, essenceOf(text, m_pipeline.snapshots[snapshot].isMachineCode));
            if (kind != Kind::Rewritten || former != essence)
                events.append({kind, pass, row, id, text});
        }
        return events;
    }

    /// What came before an instruction, from the back end's input on.
    QList<LineageEvent> pastOf(InstructionId id) const
    {
        QList<LineageEvent> events;
        for (; lifeOf(id).predecessor != InstructionId::None; id = lifeOf(id).predecessor) {
            QList<LineageEvent> earlier = ownEventsOf(lifeOf(id).predecessor);
            earlier.removeLast();
            if (!lifeOf(id).possiblePredecessors.isEmpty() && earlier.first().kind != Kind::Received) {
                earlier.resize(1);
                earlier.first().kind = Kind::Expanded;
                earlier.first().text = opcodesOf(lifeOf(id).possiblePredecessors);
            }
            events = earlier + events;
        }
        if (const InstructionId input = inputOf(lifeOf(id).origin);
            input != InstructionId::None && input != id)
            events.prepend(ownEventsOf(input).constFirst());
        return events;
    }

    QString opcodesOf(const QList<qint32> &lines) const
    {
        QStringList opcodes;
        for (const qint32 line : lines)
            opcodes << m_shared.opcode(line);
        return opcodes.join(", ");
    }

    Life &note(const PlacedLine &placed, Kind kind, int pass)
    {
        Life &life = m_lives[lineOf(placed).id];
        life.records.append({kind, pass, placed.row, placed.line});
        return life;
    }

    Life &begin(const PlacedLine &placed, Kind kind, int pass)
    {
        Life &life = note(placed, kind, pass);
        life.origin = lineOf(placed).origin;
        life.instructionClass = lineOf(placed).instructionClass;
        return life;
    }

    LinesById linesById(const Snapshot &snapshot) const
    {
        LinesById lines;
        lines.reserve(snapshot.lines.size());
        for (const qint32 line : snapshot.lines) {
            if (m_shared.lines[line].id != InstructionId::None)
                lines[m_shared.lines[line].id] = line;
        }
        return lines;
    }

    QList<PlacedLine> onlyIn(const Snapshot &snapshot, const LinesById &other) const
    {
        QList<PlacedLine> own;
        InstructionId anchor = InstructionId::None;
        for (int row = 0; row < snapshot.lines.size(); ++row) {
            const InstructionId id = m_shared.lines[snapshot.lines[row]].id;
            if (other.contains(id))
                anchor = id;
            else if (id != InstructionId::None)
                own.append({snapshot.lines[row], row, anchor});
        }
        return own;
    }

    void noteRewrites(int pass, const LinesById &before)
    {
        const QList<qint32> &lines = m_pipeline.snapshots[m_pipeline.passes[pass].snapshot].lines;
        for (int row = 0; row < lines.size(); ++row) {
            if (before.value(m_shared.lines[lines[row]].id, lines[row]) != lines[row])
                note({lines[row], row}, Kind::Rewritten, pass);
        }
    }

    void noteReplacements(int pass, const LinesById &oldLines, const LinesById &newLines)
    {
        const Snapshot &before = m_pipeline.snapshots[m_pipeline.snapshotBefore(pass)];
        const Snapshot &after = m_pipeline.snapshots[m_pipeline.passes[pass].snapshot];
        const QList<PlacedLine> removed = onlyIn(before, newLines);
        const QList<PlacedLine> added = onlyIn(after, oldLines);
        const Replacements replacements = findReplacements(m_shared, removed, added, before.isMachineCode);
        const bool isTranslation = after.isMachineCode != before.isMachineCode;
        for (int index = 0; index < added.size(); ++index) {
            const QList<int> &olds = replacements.predecessors[index];
            Life &life =
                begin(added[index], olds.isEmpty() || isTranslation ? Kind::Created : Kind::Replaced, pass);
            if (!olds.isEmpty())
                life.predecessor = lineOf(removed[olds.last()]).id;
            for (const int old : olds.size() > 1 ? olds : QList<int>())
                life.possiblePredecessors << removed[old].line;
        }
        for (int old = 0; old < removed.size(); ++old) {
            Life &life = note(removed[old], Kind::Removed, pass);
            if (const int successor = replacements.successors[old]; successor >= 0)
                life.successor = lineOf(added[successor]).id;
        }
    }

    const Pipeline &m_pipeline;
    const Listing &m_shared;
    std::unordered_map<InstructionId, Life> m_lives;
    QHash<OriginId, InstructionId> m_inputs;
};

Milestone milestoneOf(const QString &argument)
{
    using enum Milestone;
    static const QHash<QString, Milestone> milestones{
        {"irtranslator", Generic},        {"legalizer", Legalized},
        {"regbankselect", RegisterBank},  {"amdgpu-regbankselect", RegisterBank},
        {"instruction-select", Selected}, {"amdgpu-isel", Selected},
        {"r600-isel", Selected},          {"machine-scheduler", Scheduled},
        {"postmisched", Scheduled},       {"virtregrewriter", Allocated},
        {"regallocfast", Allocated},
    };
    return milestones.value(argument, None);
}

QList<LineageEvent> withMilestones(const Pipeline &pipeline, QList<LineageEvent> events)
{
    const auto rowOf = [&](InstructionId id, int snapshot) {
        const QList<qint32> &lines = pipeline.snapshots[snapshot].lines;
        const auto idOf = [&](qint32 line) { return pipeline.sharedLines.lines[line].id; };
        const auto found = std::ranges::find(lines, id, idOf);
        return found == lines.end() ? -1 : int(found - lines.begin());
    };
    for (int pass = 0; pass < pipeline.passes.size(); ++pass) {
        const PassRun &run = pipeline.passes[pass];
        const Milestone milestone = milestoneOf(run.argument);
        const qsizetype next =
            std::ranges::upper_bound(events, pass, {}, &LineageEvent::pass) - events.begin();
        if ((milestone != Milestone::Legalized && milestone != Milestone::Scheduled) || next == 0
            || events[next - 1].pass == pass)
            continue;
        const InstructionId id = events[next - 1].id;
        const int row = rowOf(id, run.snapshot);
        const int formerRow = rowOf(id, pipeline.snapshotBefore(pass));
        const bool isMoved = milestone == Milestone::Scheduled && row != formerRow;
        // The second scheduler is worth a step only where it does something.
        if (row < 0 || (!isMoved && run.phase > Phase::Scheduling))
            continue;
        const QString text = pipeline.sharedLines.compactText(pipeline.snapshots[run.snapshot].lines[row]);
        events.insert(next, {isMoved ? Kind::Moved : Kind::Kept, pass, row, id, text, formerRow});
    }
    return events;
}

Lineage::Lineage(const Pipeline &pipeline) : m_private(std::make_unique<Private>(pipeline)) {}

Lineage::Lineage(Lineage &&) noexcept = default;
Lineage::~Lineage() = default;

QList<LineageEvent> Lineage::of(InstructionId id) const
{
    return m_private->eventsOf(id);
}

QList<LineageEvent> Lineage::of(OriginId origin) const
{
    return m_private->eventsOf(m_private->inputOf(origin));
}

std::optional<int> Lineage::birthPass(InstructionId id) const
{
    return m_private->birthPass(id);
}

QString Lineage::purposeOf(InstructionId id) const
{
    return m_private->purposeOf(id);
}

} // namespace gcnscope
