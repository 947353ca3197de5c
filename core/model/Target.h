#pragma once

#include <QStringList>

namespace gcnscope {

inline constexpr const char *hsaTriple = "amdgcn-amd-amdhsa";

/// A GPU as LLVM knows it, with the names that people know it by.
struct Processor {
    QString name{}; ///< "gfx942"
    QString family{}; ///< "CDNA 3"
    int generation = 0; ///< The ISA version's major number: 9
    int isaVersion = 0; ///< major * 1000 + minor * 100 + stepping: 9402
    QList<int> waveSizes{}; ///< Ascending. The first is the default.
    QStringList codeNames{}; ///< "tahiti", "Navi 31"
    QStringList products{}; ///< "MI300X"
    QStringList features{}; ///< The subtarget features that LLVM turns on for it.

    QStringList aliases() const { return codeNames + products; }
    bool has(const QString &feature) const { return features.contains(feature); }
    /// Whether it stands for several GPUs that run the same code, as gfx11-generic does.
    bool isGeneric() const { return name.endsWith(u"-generic"); }
    /// The VLIW GPUs before GCN, from R600 to Northern Islands, which have a code generator of their own.
    bool isR600() const { return generation < 6; }
    /// LLVM cannot store to global memory on those before Evergreen.
    bool takesOnlyShaders() const { return generation < 4; }
    /// The triple of compute code, where no file names another.
    const char *triple() const { return isR600() ? "r600--" : hsaTriple; }
    bool operator==(const Processor &) const = default;
};

/// What the worker's LLVM can generate code for.
struct Catalog {
    QString llvmVersion{};
    QList<Processor> processors{}; ///< Oldest family first, each family's together.
    QStringList features{}; ///< Every subtarget feature's name.
    QStringList optionalFeatures{}; ///< Those that are modes of compilation and not parts of a chip.

    /// Finds by gfx, code or product name, whatever the letter case and spacing. Null if none matches.
    const Processor *find(const QString &name) const;
    /// Whether `processor` has `feature`, or can be compiled for with it.
    bool allows(const Processor &processor, const QString &feature) const;
};

/// A processor in one of its modes: all that a job needs to know about the GPU.
struct Target {
    Processor processor{};
    int waveSize = 64;
    QStringList features{}; ///< Changes to the processor's own, as in "+cumode" and "-xnack".

    bool has(const QString &feature) const;
    /// The target ID, as in "gfx90a:xnack+".
    QString id() const;
    /// The value of llc's -mattr.
    QString featureString() const;
    /// Tells it from every other target, for use in maps.
    QString key() const { return processor.name + ' ' + featureString(); }
    bool operator==(const Target &) const = default;
};

} // namespace gcnscope
