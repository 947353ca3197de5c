#include "core/comparison/CodeDiff.h"

#include "core/analysis/Origins.h"
#include "core/analysis/Sequences.h"
#include "core/comparison/Spelling.h"

#include <QFileInfo>

#include <algorithm>
#include <map>

namespace gcnscope::comparison {
namespace {

using Row = CodeDiff::Row;
using Kind = CodeDiff::Kind;
using Basis = CodeDiff::Basis;
using Heading = CodeDiff::Heading;

/// An origin, a source line, or a line of another file above the 32 low bits. It sorts as groups should.
using Place = quint64;
constexpr Place nowhere = std::numeric_limits<Place>::max();

/// A line, as the alignment sees it.
struct Item {
    Place place = nowhere;
    size_t text = 0;
    size_t opcode = 0;
    InstructionClass instructionClass = InstructionClass::Other;
    bool isLabel = false;

    size_t key() const { return qHashMulti(0, place, text); }
};

Speller spellerOf(const Side &side, Stage stage)
{
    return {*side.listing(stage), side.result.unit->target.processor.generation};
}

size_t hashOf(const QList<Word> &words)
{
    size_t hash = 0;
    for (const Word &word : words)
        hash = qHashMulti(hash, word.meaning);
    return hash;
}

/// Retargeting changes a module's attributes, so its bytes would not tell.
bool haveSameIr(const Side &first, const Side &second)
{
    if (first.result.unit == second.result.unit && first.result.request.source.format != Format::Mir)
        return true;
    const auto one = first.listing(Stage::Ir);
    const auto other = second.listing(Stage::Ir);
    if (!one || !other || one->rowCount() != other->rowCount())
        return false;
    Speller ones = spellerOf(first, Stage::Ir);
    Speller others = spellerOf(second, Stage::Ir);
    return std::ranges::all_of(one->instructionRows(), [&](int row) {
        return one->lines[row].origin == other->lines[row].origin
               && hashOf(ones.wordsOf(row)) == hashOf(others.wordsOf(row));
    });
}

Basis basisOf(const QList<const Side *> &sides, Stage stage)
{
    const auto allHave = [&](const auto &test) {
        return std::ranges::all_of(sides, [&](const Side *side) {
            const Function &function = side->kernel()->function;
            return std::ranges::any_of(side->listing(stage)->lines, [&](const Line &line) {
                return line.isInstruction() && test(function, line.origin);
            });
        });
    };
    if (allHave([](const Function &, OriginId origin) { return origin != OriginId::None; })
        && std::ranges::all_of(sides, [&](const Side *side) {
               return !side->result.request.source.isCompiled() && haveSameIr(*sides.first(), *side);
           }))
        return Basis::Origin;
    // The lines of assembly are the code itself, and say nothing that its text does not.
    const auto hasLine = [](const Function &function, OriginId origin) {
        return function.origin(origin).line > 0 || function.origin(origin).otherLine > 0;
    };
    return sides.first()->result.request.source.format != Format::Assembly && allHave(hasLine)
               ? Basis::SourceLine
               : Basis::Text;
}

/// For two lines from one place any pairing is worth a row. For others, it takes the same operation.
int likenessOf(const Item &one, const Item &other)
{
    if (one.isLabel || other.isLabel)
        return one.isLabel && other.isLabel ? 6 : 0;
    const int closeness = one.text == other.text                           ? 3
                          : one.opcode == other.opcode                     ? 2
                          : one.instructionClass == other.instructionClass ? 1
                                                                           : 0;
    if (one.place != other.place)
        return std::array{0, 0, 1, 3}[closeness];
    return (one.place == nowhere ? std::array{0, 2, 5, 8} : std::array{2, 5, 10, 14})[closeness];
}

class RowMaker
{
public:
    RowMaker(const Sides &sides, Stage stage, Basis basis)
    {
        for (int side = 0; side < sides.size(); ++side) {
            if (sides[side].listing(stage))
                read(sides[side], side, stage, basis);
        }
    }

    /// Lines of each side, ascending.
    using Lines = std::array<QList<int>, CodeDiff::maxSides>;

    const Lines &allLines() const { return m_lines; }
    const QStringList &files() const { return m_files; }

    std::map<Place, Lines> groups() const
    {
        std::map<Place, Lines> groups;
        for (int side = 0; side < CodeDiff::maxSides; ++side) {
            for (const int line : m_lines[side]) {
                if (const Item &item = m_items[side][line]; !item.isLabel)
                    groups[item.place][side] << line;
            }
        }
        return groups;
    }

    /// Each side in turn joins the rows of those before it.
    QList<Row> align(const Lines &lines) const
    {
        QList<Row> rows;
        for (int side = 0; side < CodeDiff::maxSides; ++side)
            rows = joined(rows, lines[side], side);
        return rows;
    }

    void classify(QList<Row> &rows, int baseline, int side) const
    {
        // What is out of place on both sides has only moved.
        std::array<QHash<size_t, int>, 2> strays;
        const auto itemsOf = [&](const Row &row) {
            return std::array{itemAt(row, baseline), itemAt(row, side)};
        };
        const auto areSame = [](const auto &items) {
            return items[0] && items[1] && items[0]->text == items[1]->text;
        };
        for (const Row &row : std::as_const(rows)) {
            const std::array items = itemsOf(row);
            for (const int which : {0, 1}) {
                if (items[which] && !areSame(items))
                    ++strays[which][items[which]->key()];
            }
        }
        for (Row &row : rows) {
            const std::array items = itemsOf(row);
            const Kind kind = !items[0] || !items[1]                 ? Kind::Unmatched
                              : items[0]->opcode == items[1]->opcode ? Kind::Operands
                                                                     : Kind::Replaced;
            for (const int which : {0, 1}) {
                if (!items[which] || areSame(items))
                    continue;
                const bool hasMoved = !items[which]->isLabel && strays[1 - which][items[which]->key()]-- > 0;
                Kind &shown = row.cells[which == 0 ? baseline : side].kind;
                shown = std::max(shown, hasMoved ? Kind::Moved : kind);
            }
        }
    }

private:
    void read(const Side &side, int index, Stage stage, Basis basis)
    {
        const Listing &listing = *side.listing(stage);
        const Function &function = side.kernel()->function;
        Speller speller = spellerOf(side, stage);
        m_items[index].resize(listing.rowCount());
        for (int row = 0; row < listing.rowCount(); ++row) {
            const Line &line = listing.lines[row];
            if (line.kind == LineKind::Comment)
                continue;
            m_lines[index] << row;
            if (line.kind == LineKind::Label)
                m_items[index][row] = {.isLabel = true};
            else
                m_items[index][row] = {placeOf(*side.result.unit, function, line.origin, basis),
                                       hashOf(speller.wordsOf(row)), qHash(speller.opcodeOf(row)),
                                       line.instructionClass};
        }
    }

    Place placeOf(const Unit &unit, const Function &function, OriginId id, Basis basis)
    {
        if (basis == Basis::Text || id == OriginId::None)
            return nowhere;
        if (basis == Basis::Origin)
            return Place(id);
        const Origin origin = function.origin(id);
        if (origin.line > 0 || origin.otherFile < 0)
            return origin.line > 0 ? Place(origin.line) : nowhere;
        const QString &file = unit.files[origin.otherFile];
        if (!m_files.contains(file))
            m_files << file;
        return Place(m_files.indexOf(file) + 1) << 32 | Place(origin.otherLine);
    }

    const Item *itemAt(const Row &row, int side) const
    {
        return row.cells[side].line < 0 ? nullptr : &m_items[side][row.cells[side].line];
    }

    QList<Row> joined(const QList<Row> &rows, const QList<int> &lines, int side) const
    {
        QList<size_t> rowKeys;
        for (const Row &row : rows) {
            int first = 0;
            while (!itemAt(row, first))
                ++first;
            rowKeys << itemAt(row, first)->key();
        }
        QList<size_t> lineKeys;
        for (const int line : lines)
            lineKeys << m_items[side][line].key();
        const auto likeness = [&](int row, int index) {
            int best = 0;
            for (int earlier = 0; earlier < side; ++earlier) {
                if (const Item *item = itemAt(rows[row], earlier))
                    best = std::max(best, likenessOf(*item, m_items[side][lines[index]]));
            }
            return best;
        };

        QList<Row> result;
        int row = 0;
        int index = 0;
        const auto takeUpTo = [&](qsizetype rowEnd, qsizetype indexEnd) {
            while (row < rowEnd)
                result << rows[row++];
            while (index < indexEnd)
                result.emplaceBack().cells[side].line = lines[index++];
        };
        for (const SequencePair &pair : alignSequences(rowKeys, lineKeys, likeness)) {
            takeUpTo(pair.before, pair.after);
            result.emplaceBack(rows[row++]).cells[side].line = lines[index++];
        }
        takeUpTo(rows.size(), lines.size());
        return result;
    }

    std::array<QList<Item>, CodeDiff::maxSides> m_items; ///< By the row of the listing.
    Lines m_lines;
    QStringList m_files;
};

/// Says what the places of groups stand for.
class HeadingMaker
{
public:
    HeadingMaker(const QList<const Side *> &sides, Basis basis, QStringList files)
        : m_basis(basis),
          m_function(sides.first()->kernel()->function),
          m_ir(*sides.first()->kernel()),
          m_files(std::move(files))
    {
        // The origins of every version name the lines of the current one.
        const auto current =
            std::ranges::find_if(sides, [](const Side *side) { return side->version.isEmpty(); });
        if (current != sides.end() && (*current)->result.request.source.isText())
            m_source = (*current)->result.request.source.content.split('\n');
    }

    Heading headingOf(Place place) const
    {
        const auto lineText = [](int line) {
            return line > 0 ? CodeDiff::tr("line %1").arg(line) : QString();
        };
        if (place == nowhere)
            return {CodeDiff::tr("no origin: waits, spills and the like")};
        if (m_basis == Basis::Origin && OriginId(place) == OriginId::Signature)
            return {CodeDiff::tr("the arguments")};
        if (m_basis == Basis::Origin)
            return {lineText(m_function.origin(OriginId(place)).line), m_ir.textOf(OriginId(place))};
        const int line = int(place & 0xffffffff);
        if (const qsizetype file = qsizetype(place >> 32); file > 0)
            return {QFileInfo(m_files[file - 1]).fileName() + ':' + QString::number(line)};
        return {lineText(line), QString::fromUtf8(m_source.value(line - 1)).simplified()};
    }

private:
    Basis m_basis;
    const Function &m_function;
    IrIndex m_ir;
    QStringList m_files;
    QByteArrayList m_source;
};

} // namespace

bool CodeDiff::Row::differs() const
{
    return std::ranges::any_of(cells, [](const Cell &cell) { return cell.kind != Kind::Same; });
}

CodeDiff::CodeDiff(const Sides &sides, Stage stage, Order order)
    : m_sides(sides.mid(0, maxSides)), m_stage(stage), m_order(order)
{
    QList<const Side *> withCode;
    for (const Side &side : std::as_const(m_sides)) {
        if (side.listing(stage))
            withCode << &side;
    }
    if (withCode.isEmpty())
        return;
    m_baseline = int(withCode.first() - m_sides.constData());
    m_basis = basisOf(withCode, stage);

    const RowMaker maker(m_sides, stage, m_basis);
    if (order == Order::Program || m_basis == Basis::Text) {
        m_rows = maker.align(maker.allLines());
    } else {
        const HeadingMaker headings(withCode, m_basis, maker.files());
        for (const auto &[place, lines] : maker.groups()) {
            m_rows << Row{.heading = int(m_headings.size())} << maker.align(lines);
            m_headings << headings.headingOf(place);
        }
    }

    for (const Side *each : std::as_const(withCode)) {
        const int side = int(each - m_sides.constData());
        if (side != m_baseline)
            maker.classify(m_rows, m_baseline, side);
        m_rowOfLine[side].fill(-1, each->listing(stage)->rowCount());
        for (int row = 0; row < m_rows.size(); ++row) {
            if (const int line = m_rows[row].cells[side].line; line >= 0)
                m_rowOfLine[side][line] = row;
        }
    }
}

QList<Span> CodeDiff::marks(int row, int side) const
{
    const Cell &cell = m_rows[row].cells[side];
    if (side == m_baseline || (cell.kind != Kind::Operands && cell.kind != Kind::Replaced))
        return {};
    if (cell.kind == Kind::Replaced)
        return {m_sides[side].listing(m_stage)->lines[cell.line].opcode};

    const QList<Word> ours = spellerOf(m_sides[side], m_stage).wordsOf(cell.line);
    const QList<Word> theirs =
        spellerOf(m_sides[m_baseline], m_stage).wordsOf(m_rows[row].cells[m_baseline].line);
    const auto keysOf = [](const QList<Word> &words) {
        QList<size_t> keys;
        for (const Word &word : words)
            keys << qHash(word.meaning);
        return keys;
    };
    const auto areEqual = [&](int their, int our) { return int(theirs[their].meaning == ours[our].meaning); };
    QList<bool> isShared(ours.size(), false);
    for (const SequencePair &pair : alignSequences(keysOf(theirs), keysOf(ours), areEqual))
        isShared[pair.after] = true;

    QList<Span> spans;
    for (qsizetype index = 0; index < ours.size(); ++index) {
        const Span span = ours[index].span;
        if (isShared[index])
            continue;
        if (index > 0 && !isShared[index - 1])
            spans.last().length = span.start + span.length - spans.last().start;
        else
            spans << span;
    }
    return spans;
}

QString CodeDiff::describe(Basis basis)
{
    return std::array{tr("aligned by IR origin"), tr("aligned by source line"),
                      tr("aligned by text")}[size_t(basis)];
}

QChar CodeDiff::signOf(const Row &row, int side) const
{
    return std::array{u' ', u'↕', u'~', u'≠', side == m_baseline ? u'-' : u'+'}[size_t(row.cells[side].kind)];
}

} // namespace gcnscope::comparison
