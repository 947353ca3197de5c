#pragma once

/// The figures of a kernel by which variants are compared, and budgets are set.

#include "core/analysis/Cost.h"
#include "core/model/Compilation.h"

namespace gcnscope::comparison {

enum class Figure : quint8 { Waves, Vgprs, Agprs, Sgprs, Spills, Scratch, Lds, Instructions, Code };

inline constexpr std::array allFigures{Figure::Waves, Figure::Vgprs,        Figure::Agprs,
                                       Figure::Sgprs, Figure::Spills,       Figure::Scratch,
                                       Figure::Lds,   Figure::Instructions, Figure::Code};

/// The name on the command line and in JSON.
QString figureName(Figure figure);
std::optional<Figure> figureNamed(const QString &name);
QString figureTitle(Figure figure);
/// What is measured, and in which unit.
QString figureDescription(Figure figure);

/// One figure of one compile.
struct Reading {
    std::optional<double> value{};
    bool applies = true; ///< Without a value, this tells an unknown figure from one that means nothing here.
    bool isLowerBound = false;
    int most = 0; ///< For waves: the slots of a SIMD.
    bool hasOwnUnit = false; ///< R600's GPRs, which are no measure for VGPRs.

    /// "12", "8 of 16", "≥ 64", "?" or "-".
    QString text() const;
    /// The same, but a known figure is a number alone, unless it is a lower bound.
    QString bareText() const { return Reading{value, applies, isLowerBound}.text(); }
    /// What the figure takes from the kernel, so more is worse. For waves it is the share of empty slots.
    double burden() const;
};

/// The kernel must be one of the compilation's, and compiled.
Reading readingOf(Figure figure, const Kernel &kernel, const Compilation &compilation, const Launch &launch);

struct Difference {
    enum class Verdict : quint8 { Neither, Better, Worse };

    /// "+3" or "-12", and for waves on unlike SIMDs a share of the slots: "-25%". Empty if there is no
    /// difference, or nothing to compare.
    QString text{};
    Verdict verdict = Verdict::Neither;
};

Difference differenceOf(const Reading &reading, const Reading &baseline);

/// All of a listing's instructions.
Mix wholeMixOf(const Listing &listing);
/// The name in JSON.
QString className(CostClass costClass);
QString classTitle(CostClass costClass);

} // namespace gcnscope::comparison
