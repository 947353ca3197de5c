#pragma once

/// How a lesson speaks of code, so that what it says outlasts a change of compiler:
///
///     lines     v_fma*|v_mad*      ir /fmul/      class memory in loop on gfx1100
///     measure   vgprs on gfx942    count s_waitcnt from /out\[i\]/
///     claim     count v_dual_* on gfx1100 > 0

#include "core/comparison/Figures.h"

#include <QRegularExpression>

namespace gcnscope::learn {

/// What a step's kernel compiled to.
struct Evidence {
    QList<Compilation> results{}; ///< One for each of the step's GPUs.
    QString kernel{}; ///< As `Compilation::kernelOrFirst` takes it.
    Launch launch{};
};

/// Lines of the source or of a stage, by what they are.
class LineQuery
{
    Q_DECLARE_TR_FUNCTIONS(LineQuery)

public:
    /// `gpus` are the step's. Throws a Rejection without a place.
    LineQuery(const QString &text, const QStringList &gpus);

    const QString &text() const { return m_text; }
    /// Unset for the source.
    std::optional<Stage> stage() const { return m_stage; }
    /// An index into the step's GPUs.
    int gpu() const { return m_gpu; }
    /// Counted from 0. Unset if the kernel or its stage is not there.
    std::optional<QList<int>> rowsIn(const Evidence &evidence) const;

private:
    enum class Kind : quint8 { Opcode, Text, Class, Peak, Bundle };

    bool matches(const Listing &listing, int row) const;

    QString m_text;
    std::optional<Stage> m_stage = Stage::Isa;
    int m_gpu = 0;
    Kind m_kind = Kind::Opcode;
    QRegularExpression m_pattern;
    CostClass m_class = CostClass::Other;
    bool m_isInLoop = false;
    std::optional<QRegularExpression> m_sourceLine;
};

/// A number: one of a kernel's figures, a count of lines, or a constant.
class Measure
{
    Q_DECLARE_TR_FUNCTIONS(Measure)

public:
    /// Throws a Rejection without a place.
    Measure(const QString &text, const QStringList &gpus);

    const QString &text() const { return m_text; }
    /// The one that it needs, if any.
    std::optional<Stage> stage() const { return m_lines ? m_lines->stage() : std::nullopt; }
    std::optional<double> valueIn(const Evidence &evidence) const;
    /// "?" for an unknown.
    QString textIn(const Evidence &evidence) const;

private:
    enum class Kind : quint8 { Constant, Count, Figure, WaveSize, WaveSlots, GroupSize, IdleLanes };

    QString m_text;
    Kind m_kind = Kind::Constant;
    double m_constant = 0;
    std::optional<LineQuery> m_lines;
    comparison::Figure m_figure = comparison::Figure::Waves;
    int m_gpu = 0;
};

/// Two measures compared. With an unknown on either side it does not hold.
struct Claim {
    Q_DECLARE_TR_FUNCTIONS(Claim)

public:
    Measure left;
    QString relation;
    Measure right;

    /// Throws a Rejection without a place.
    static Claim parse(const QString &text, const QStringList &gpus);
    QString text() const { return left.text() + ' ' + relation + ' ' + right.text(); }
    bool holdsIn(const Evidence &evidence) const;
};

} // namespace gcnscope::learn
