#pragma once

#include "core/model/Listing.h"

namespace gcnscope {

enum class Phase : quint8 {
    IrLowering,
    IrOptimization,
    ControlFlow,
    Selection,
    MachineSsa,
    Scheduling,
    Allocation,
    AfterAllocation,
    Emission,
};

/// One pass's run on one function.
struct PassRun {
    QString name{}; ///< "Machine Instruction Scheduler"
    QString argument{}; ///< "machine-scheduler"
    int instance = 0; ///< How many times it has run before.
    Phase phase = Phase::IrLowering;
    bool changed = false;
    double milliseconds = 0; ///< With the analyses that it needed.
    int snapshot = 0; ///< The code after it: an index into the pipeline's snapshots.

    /// "dead-mi-elimination,1", as llc and the command line name it. The first run has no number.
    QString id() const { return instance == 0 ? argument : argument + ',' + QString::number(instance); }
};

/// A function's code at one point, as indices into the lines that all snapshots share.
struct Snapshot {
    QList<qint32> lines{};
    QList<Block> blocks{};
    Counted counted = Counted::Nothing;
    bool isMachineCode = false;
    int instructions = 0;
    std::optional<int> peakVgprs{}; ///< From instruction selection on.
};

/// Whether an IR value, or a branch's direction, can differ between the lanes of a wave, and why.
struct Divergence {
    enum class Kind : quint8 {
        NoValue, ///< A store, or a branch with one way.
        Uniform,
        Source, ///< It differs by its nature, as a work-item's id or an atomic's result does.
        Argument, ///< It reads an argument that arrives in VGPRs.
        Operand, ///< It reads `cause`.
        Control, ///< Lanes reach it by different paths, or leave a loop at different times, at the branch
                 ///< `cause`.
    };

    Kind kind = Kind::NoValue;
    OriginId cause = OriginId::None;

    bool isDivergent() const { return kind > Kind::Uniform; }
};

/// One block's SelectionDAG after selection, as the scheduler receives it.
struct Dag {
    struct Edge {
        enum class Kind : quint8 { Value, Chain, Glue };

        qint32 node = 0; ///< The one that is read.
        Kind kind = Kind::Value;
    };
    struct Node {
        QString operation{}; ///< "V_ADD_F32_e64", "CopyFromReg"
        QString detail{}; ///< Its constant and register operands, which get no nodes of their own.
        QString types{}; ///< "f32", "i32, ch"
        OriginId origin = OriginId::None;
        bool isDivergent = false;
        QList<Edge> operands{};
    };

    QString block{}; ///< "bb.1.if.then"
    QList<Node> nodes{};
};

/// The dependence graph of one region, as the machine scheduler first built it. A region is a stretch of
/// a block between instructions that nothing may cross. Latencies are in the scheduling model's cycles.
struct DependenceGraph {
    struct Node {
        InstructionId id = InstructionId::None;
        qint32 latency = 0;
        qint32 exitLatency =
            0; ///< What it adds to a path that ends with it, if its result outlives the region.
        qint32 cluster = -1; ///< Memory operations that the scheduler tries to keep together share one.
    };
    struct Edge {
        enum class Kind : quint8 {
            Data, ///< A read after a write.
            Anti, ///< A write after a read.
            Output, ///< A write after a write.
            Memory, ///< Accesses that may alias, or a side effect.
            Cluster,
            Artificial, ///< No dependence, but an order that a heuristic wants.
        };

        qint32 from = 0;
        qint32 to = 0;
        qint32 latency = 0;
        Kind kind = Kind::Data;
    };

    QList<Node> nodes{}; ///< In the order before scheduling.
    QList<Edge> edges{};
};

/// An optimisation remark of the back end's.
struct Remark {
    QString pass{};
    QString message{};
    OriginId origin = OriginId::Signature;
};

/// Every pass that ran on one function, with the code after each. An instruction keeps its id from
/// snapshot to snapshot, and a machine instruction has the same one in the stages of the same selector.
struct Pipeline {
    QList<PassRun> passes{}; ///< In running order. After a crash, those that finished.
    QList<Snapshot> snapshots{}; ///< The first is the back end's input, and then one for each change.
    Listing sharedLines{}; ///< Each distinct line once. It has no blocks and no pressure.
    QList<Divergence> divergence{}; ///< By OriginId.
    QList<Dag> dags{}; ///< Under SelectionDAG.
    QList<Remark> remarks{};
    QList<DependenceGraph> regions{}; ///< Of the scheduler that runs before allocation.

    /// The code that a pass received.
    int snapshotBefore(int pass) const { return pass == 0 ? 0 : passes[pass - 1].snapshot; }
    /// Of its longest snapshot.
    qsizetype mostRows() const;
    /// For "machine-scheduler" or "machine-cse,1". Unset if it did not run.
    std::optional<int> indexOf(const QString &id) const;
};

} // namespace gcnscope
