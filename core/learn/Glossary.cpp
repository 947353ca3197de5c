#include "core/learn/Glossary.h"

#include <QCoreApplication>

#include <algorithm>

namespace gcnscope::learn {
namespace {

struct GlossaryEntry {
    const char *id;
    const char *name;
    const char *definition;

    Term translated() const
    {
        return {id, QCoreApplication::translate("Glossary", name),
                QCoreApplication::translate("Glossary", definition)};
    }
};

// clang-format off
constexpr GlossaryEntry glossaryEntries[] = {
    {"address-space", QT_TRANSLATE_NOOP("Glossary", "Address space"),
     QT_TRANSLATE_NOOP("Glossary", "The kind of memory that a pointer points into. In IR, 1 is global, 3 is LDS, 4 is constant and 5 is private memory. 0 is flat, which can be any of them.")},
    {"agpr", QT_TRANSLATE_NOOP("Glossary", "AGPR"),
     QT_TRANSLATE_NOOP("Glossary", "Accumulation register: a second kind of vector register on CDNA, for the sums of matrix instructions. The compiler also parks VGPRs there.")},
    {"allocation", QT_TRANSLATE_NOOP("Glossary", "Register allocation"),
     QT_TRANSLATE_NOOP("Glossary", "The passes that give each virtual register a real one, and spill what does not fit.")},
    {"atomic", QT_TRANSLATE_NOOP("Glossary", "Atomic"),
     QT_TRANSLATE_NOOP("Glossary", "A read, change and write of memory that no other access can come between. Where the GPU lacks one, the compiler builds it from a loop of compare-and-swap.")},
    {"barrier", QT_TRANSLATE_NOOP("Glossary", "Barrier"),
     QT_TRANSLATE_NOOP("Glossary", "A point that every wave of a work-group must reach before any goes on.")},
    {"block", QT_TRANSLATE_NOOP("Glossary", "Basic block"),
     QT_TRANSLATE_NOOP("Glossary", "A run of instructions that is entered only at its top and left only at its end.")},
    {"budget", QT_TRANSLATE_NOOP("Glossary", "Register budget"),
     QT_TRANSLATE_NOOP("Glossary", "The most registers that the compiler lets a kernel have. It follows from the largest work-group and the waves per EU that the kernel asks for.")},
    {"bundle", QT_TRANSLATE_NOOP("Glossary", "Bundle"),
     QT_TRANSLATE_NOOP("Glossary", "Instructions that stay together as one. On a VLIW GPU they run at the same time, one in each slot.")},
    {"cache-policy", QT_TRANSLATE_NOOP("Glossary", "Cache policy"),
     QT_TRANSLATE_NOOP("Glossary", "Bits on a memory instruction that say which caches it may use and whether its data is worth keeping: glc, slc and dlc, or sc0, sc1 and nt, or a scope and a temporal hint.")},
    {"cdna", QT_TRANSLATE_NOOP("Glossary", "CDNA"),
     QT_TRANSLATE_NOOP("Glossary", "AMD's architecture for data centres, from the MI100 (gfx908) on. It continues GCN, with waves of 64 lanes, and adds matrix cores and AGPRs.")},
    {"clause", QT_TRANSLATE_NOOP("Glossary", "Clause"),
     QT_TRANSLATE_NOOP("Glossary", "A run of instructions of one kind that are issued together, such as several loads. On the R600 family, all arithmetic and all fetches lie in clauses.")},
    {"cu", QT_TRANSLATE_NOOP("Glossary", "Compute unit (CU)"),
     QT_TRANSLATE_NOOP("Glossary", "The GPU's building block: several SIMDs with their registers, scalar hardware, LDS and a first-level cache. A GPU has tens or hundreds of them.")},
    {"dependence", QT_TRANSLATE_NOOP("Glossary", "Dependence"),
     QT_TRANSLATE_NOOP("Glossary", "A reason why one instruction must stay after another: it reads its result, overwrites one of its registers, or may touch the same memory.")},
    {"divergence", QT_TRANSLATE_NOOP("Glossary", "Divergence"),
     QT_TRANSLATE_NOOP("Glossary", "A value is divergent if it may differ between the lanes of a wave. At a branch on such a value, the wave runs both sides in turn, each with some lanes switched off.")},
    {"dual-issue", QT_TRANSLATE_NOOP("Glossary", "Dual issue (VOPD)"),
     QT_TRANSLATE_NOOP("Glossary", "Two independent vector operations in one instruction, written v_dual_… :: v_dual_…. It exists from RDNA 3 on, in waves of 32 lanes.")},
    {"dynamic-lds", QT_TRANSLATE_NOOP("Glossary", "Dynamic LDS"),
     QT_TRANSLATE_NOOP("Glossary", "LDS whose size is given at launch. The compiler cannot count it, so its estimate of occupancy leaves it out.")},
    {"encoding", QT_TRANSLATE_NOOP("Glossary", "Encoding"),
     QT_TRANSLATE_NOOP("Glossary", "The layout of an instruction's bits, such as VOP2 or VOP3. The suffixes _e32 and _e64 tell a short form from a long one, which takes more kinds of operand.")},
    {"exec", QT_TRANSLATE_NOOP("Glossary", "EXEC mask"),
     QT_TRANSLATE_NOOP("Glossary", "A scalar register with one bit for each lane. Vector instructions act only on the lanes whose bit is set.")},
    {"gcn", QT_TRANSLATE_NOOP("Glossary", "GCN"),
     QT_TRANSLATE_NOOP("Glossary", "Graphics Core Next, AMD's architecture from 2012 on (gfx6 to gfx9). It replaced VLIW with a scalar unit and SIMDs that run waves of 64 lanes.")},
    {"globalisel", QT_TRANSLATE_NOOP("Glossary", "GlobalISel"),
     QT_TRANSLATE_NOOP("Glossary", "LLVM's newer instruction selector. It works on a whole function in generic MIR: it legalizes, chooses register banks, and then selects.")},
    {"gpr", QT_TRANSLATE_NOOP("Glossary", "GPR"),
     QT_TRANSLATE_NOOP("Glossary", "On the R600 family, a register of 128 bits for each work-item, with the four channels X, Y, Z and W.")},
    {"granule", QT_TRANSLATE_NOOP("Glossary", "Granule"),
     QT_TRANSLATE_NOOP("Glossary", "The step in which the hardware hands out registers or LDS. What a kernel uses is rounded up to it.")},
    {"hazard", QT_TRANSLATE_NOOP("Glossary", "Hazard"),
     QT_TRANSLATE_NOOP("Glossary", "Two instructions that give a wrong result if they follow each other too closely, and that the hardware does not keep apart. The compiler puts s_nop or other work between them.")},
    {"instruction-class", QT_TRANSLATE_NOOP("Glossary", "Instruction class"),
     QT_TRANSLATE_NOOP("Glossary", "The unit that an instruction keeps busy, or its purpose: VALU, SALU, memory, LDS, matrix, branch, wait or spill. Counts by class are counts in the code, not cycles.")},
    {"intrinsic", QT_TRANSLATE_NOOP("Glossary", "Intrinsic"),
     QT_TRANSLATE_NOOP("Glossary", "A function in IR whose meaning the compiler knows, such as llvm.amdgcn.workitem.id.x. It becomes instructions or a register, not a call.")},
    {"ir", QT_TRANSLATE_NOOP("Glossary", "LLVM IR"),
     QT_TRANSLATE_NOOP("Glossary", "The compiler's form of a program between the source and the machine. Its values are typed and assigned once, and it describes a single work-item.")},
    {"isa", QT_TRANSLATE_NOOP("Glossary", "ISA"),
     QT_TRANSLATE_NOOP("Glossary", "Instruction set architecture: the instructions that a GPU runs. Also a kernel's final assembly.")},
    {"kernel", QT_TRANSLATE_NOOP("Glossary", "Kernel"),
     QT_TRANSLATE_NOOP("Glossary", "A function that the host launches on the GPU, once for each work-item of a grid.")},
    {"lane", QT_TRANSLATE_NOOP("Glossary", "Lane"),
     QT_TRANSLATE_NOOP("Glossary", "One work-item's place in a wave. A vector instruction does the same thing in every active lane.")},
    {"latency", QT_TRANSLATE_NOOP("Glossary", "Latency"),
     QT_TRANSLATE_NOOP("Glossary", "The time from an instruction's issue to its result: a few cycles for arithmetic, and hundreds for memory. Other instructions or other waves can fill it.")},
    {"lds", QT_TRANSLATE_NOOP("Glossary", "LDS"),
     QT_TRANSLATE_NOOP("Glossary", "Local data share: fast memory on the compute unit, which the work-items of a group share. It is local memory in OpenCL, and shared memory in HIP.")},
    {"legalization", QT_TRANSLATE_NOOP("Glossary", "Legalization"),
     QT_TRANSLATE_NOOP("Glossary", "Rewriting the operations and types that a GPU lacks into those that it has, by widening, splitting or expanding them.")},
    {"live-range", QT_TRANSLATE_NOOP("Glossary", "Live range"),
     QT_TRANSLATE_NOOP("Glossary", "The stretch of code from where a value is written to where it is last read. It holds a register all that time.")},
    {"matrix", QT_TRANSLATE_NOOP("Glossary", "Matrix core"),
     QT_TRANSLATE_NOOP("Glossary", "A unit that multiplies small matrices, whose elements are spread over the lanes of a wave. Its instructions are MFMA on CDNA, and WMMA from RDNA 3 on.")},
    {"mir", QT_TRANSLATE_NOOP("Glossary", "MIR"),
     QT_TRANSLATE_NOOP("Glossary", "Machine IR: LLVM's form of a function from instruction selection on. It starts with generic or real opcodes on virtual registers, and ends as the final instructions.")},
    {"occupancy", QT_TRANSLATE_NOOP("Glossary", "Occupancy"),
     QT_TRANSLATE_NOOP("Glossary", "How many waves a SIMD holds at once. Registers, LDS and the size of work-groups limit it. More waves hide more latency, but are not always faster.")},
    {"ordering", QT_TRANSLATE_NOOP("Glossary", "Memory ordering"),
     QT_TRANSLATE_NOOP("Glossary", "What an atomic promises about the accesses around it. Relaxed (monotonic) promises nothing, release publishes the earlier ones, and acquire makes later ones see what was published.")},
    {"origin", QT_TRANSLATE_NOOP("Glossary", "Origin"),
     QT_TRANSLATE_NOOP("Glossary", "The IR instruction, and through it the source line, that an instruction was made from. Waits and spills have none.")},
    {"packed", QT_TRANSLATE_NOOP("Glossary", "Packed math"),
     QT_TRANSLATE_NOOP("Glossary", "Instructions, named v_pk_…, that work on two values in each lane at once, mostly the 16-bit halves of a register.")},
    {"pareto", QT_TRANSLATE_NOOP("Glossary", "Pareto front"),
     QT_TRANSLATE_NOOP("Glossary", "The settings that no other setting beats in one figure without losing in another.")},
    {"pass", QT_TRANSLATE_NOOP("Glossary", "Pass"),
     QT_TRANSLATE_NOOP("Glossary", "One step of the compiler, which analyses or rewrites the code. The back end runs well over a hundred in a row.")},
    {"phi", QT_TRANSLATE_NOOP("Glossary", "Phi"),
     QT_TRANSLATE_NOOP("Glossary", "An instruction at the top of a block that picks a value by the block that control came from.")},
    {"pressure", QT_TRANSLATE_NOOP("Glossary", "Register pressure"),
     QT_TRANSLATE_NOOP("Glossary", "How many registers hold live values at an instruction. Its peak decides how many the kernel needs.")},
    {"rdna", QT_TRANSLATE_NOOP("Glossary", "RDNA"),
     QT_TRANSLATE_NOOP("Glossary", "AMD's architecture for graphics from 2019 on (gfx10 and later). Its SIMDs are 32 lanes wide, and run waves of 32 or 64 lanes.")},
    {"register-bank", QT_TRANSLATE_NOOP("Glossary", "Register bank"),
     QT_TRANSLATE_NOOP("Glossary", "In GlobalISel, the kind of register that a value will have: sgpr if it is uniform, vgpr if not, and vcc for a condition in each lane.")},
    {"salu", QT_TRANSLATE_NOOP("Glossary", "SALU"),
     QT_TRANSLATE_NOOP("Glossary", "The scalar unit, and its instructions, named s_…. They run once for a whole wave, on SGPRs.")},
    {"scc", QT_TRANSLATE_NOOP("Glossary", "SCC"),
     QT_TRANSLATE_NOOP("Glossary", "Scalar condition code: one bit for a wave, which scalar comparisons and arithmetic set, and scalar branches test.")},
    {"scheduling", QT_TRANSLATE_NOOP("Glossary", "Scheduling"),
     QT_TRANSLATE_NOOP("Glossary", "Choosing the order of instructions. Starting loads early hides latency but keeps more values live, so the scheduler weighs that against occupancy.")},
    {"scope", QT_TRANSLATE_NOOP("Glossary", "Scope"),
     QT_TRANSLATE_NOOP("Glossary", "Who must see an atomic or a fence in order: the wave, the work-group, the whole GPU (agent or device), or the system. A wider scope goes past more caches.")},
    {"scratch", QT_TRANSLATE_NOOP("Glossary", "Scratch"),
     QT_TRANSLATE_NOOP("Glossary", "Each work-item's private memory, for spills, the stack, and arrays that cannot be kept in registers. It lies in the GPU's main memory.")},
    {"selection", QT_TRANSLATE_NOOP("Glossary", "Instruction selection"),
     QT_TRANSLATE_NOOP("Glossary", "Choosing the GPU's instructions for the operations of the IR. Several operations may become one instruction, and one may become many.")},
    {"selectiondag", QT_TRANSLATE_NOOP("Glossary", "SelectionDAG"),
     QT_TRANSLATE_NOOP("Glossary", "LLVM's default instruction selector. It turns each basic block into a graph, which it simplifies, legalizes and matches against patterns.")},
    {"sgpr", QT_TRANSLATE_NOOP("Glossary", "SGPR"),
     QT_TRANSLATE_NOOP("Glossary", "Scalar register: 32 bits that a whole wave shares. It holds uniform values, such as arguments, addresses and masks of lanes.")},
    {"simd", QT_TRANSLATE_NOOP("Glossary", "SIMD"),
     QT_TRANSLATE_NOOP("Glossary", "One of a compute unit's vector processors. It holds several waves with their registers, and issues instructions from those that are ready.")},
    {"spill", QT_TRANSLATE_NOOP("Glossary", "Spill"),
     QT_TRANSLATE_NOOP("Glossary", "Storing a value elsewhere for want of registers, to reload it later. VGPRs go to scratch or to AGPRs, and SGPRs to the lanes of a VGPR.")},
    {"stage", QT_TRANSLATE_NOOP("Glossary", "Stage"),
     QT_TRANSLATE_NOOP("Glossary", "A point in the compiler at which the code is shown: IR, then legalized, selected, scheduled and allocated MIR, then the final ISA.")},
    {"target", QT_TRANSLATE_NOOP("Glossary", "Target"),
     QT_TRANSLATE_NOOP("Glossary", "The GPU to compile for, named by its instruction set, such as gfx942. A target ID adds modes, as in gfx90a:xnack+.")},
    {"true16", QT_TRANSLATE_NOOP("Glossary", "True16"),
     QT_TRANSLATE_NOOP("Glossary", "From RDNA 3 on, instructions that name either half of a VGPR, as in v0.l and v0.h, so that one register holds two separate 16-bit values.")},
    {"uniform", QT_TRANSLATE_NOOP("Glossary", "Uniform"),
     QT_TRANSLATE_NOOP("Glossary", "The same in every lane of a wave. A uniform value can live in an SGPR, and a branch on it needs no mask.")},
    {"user-sgpr", QT_TRANSLATE_NOOP("Glossary", "User SGPRs"),
     QT_TRANSLATE_NOOP("Glossary", "The SGPRs that are filled in before a kernel starts, for example with the address of its arguments.")},
    {"valu", QT_TRANSLATE_NOOP("Glossary", "VALU"),
     QT_TRANSLATE_NOOP("Glossary", "The vector unit, and its instructions, named v_…. They run in every active lane.")},
    {"variant", QT_TRANSLATE_NOOP("Glossary", "Variant"),
     QT_TRANSLATE_NOOP("Glossary", "One way to compile the open file: a GPU, settings, and perhaps an earlier version of the text. The first is the baseline for the others.")},
    {"vcc", QT_TRANSLATE_NOOP("Glossary", "VCC"),
     QT_TRANSLATE_NOOP("Glossary", "Vector condition code: a scalar register with one bit for each lane, which vector comparisons and carries write.")},
    {"vgpr", QT_TRANSLATE_NOOP("Glossary", "VGPR"),
     QT_TRANSLATE_NOOP("Glossary", "Vector register: 32 bits for each lane of a wave. The waves of a SIMD share one file of them, so the more each needs, the fewer fit.")},
    {"virtual-register", QT_TRANSLATE_NOOP("Glossary", "Virtual register"),
     QT_TRANSLATE_NOOP("Glossary", "A value in MIR, such as %12, that has no real register yet. There can be any number of them.")},
    {"vliw", QT_TRANSLATE_NOOP("Glossary", "VLIW"),
     QT_TRANSLATE_NOOP("Glossary", "Very long instruction word: the design before GCN, in which the compiler packs up to five independent operations of one work-item into each bundle.")},
    {"wait", QT_TRANSLATE_NOOP("Glossary", "Wait"),
     QT_TRANSLATE_NOOP("Glossary", "An instruction, such as s_waitcnt, that stops a wave until a counter of unfinished memory operations has fallen to a number. vmcnt counts vector memory, and lgkmcnt LDS and scalar memory.")},
    {"wave", QT_TRANSLATE_NOOP("Glossary", "Wave"),
     QT_TRANSLATE_NOOP("Glossary", "A wavefront: 32 or 64 work-items that run in step, with one program counter. CUDA calls it a warp.")},
    {"waves-per-eu", QT_TRANSLATE_NOOP("Glossary", "Waves per EU"),
     QT_TRANSLATE_NOOP("Glossary", "A kernel's request for a range of occupancy, in waves per SIMD. The compiler limits registers to reach the lower end, and spills if it must.")},
    {"wgp", QT_TRANSLATE_NOOP("Glossary", "Work-group processor (WGP)"),
     QT_TRANSLATE_NOOP("Glossary", "On RDNA, a pair of compute units that share their LDS. A work-group may spread over both, unless it is compiled for CU mode.")},
    {"work-group", QT_TRANSLATE_NOOP("Glossary", "Work-group"),
     QT_TRANSLATE_NOOP("Glossary", "Work-items that run on one compute unit or WGP, share LDS, and can meet at barriers. HIP calls it a block.")},
    {"work-item", QT_TRANSLATE_NOOP("Glossary", "Work-item"),
     QT_TRANSLATE_NOOP("Glossary", "One run of a kernel's code, with its own ids. HIP calls it a thread.")},
    {"xnack", QT_TRANSLATE_NOOP("Glossary", "XNACK"),
     QT_TRANSLATE_NOOP("Glossary", "A mode in which a memory access is repeated after a page fault. Code for it must keep the inputs of a clause intact, which can take more registers.")},
};
// clang-format on

} // namespace

std::optional<Term> termCalled(const QString &id)
{
    const auto *found = std::ranges::find_if(glossaryEntries, [&](const GlossaryEntry &entry) {
        return id.compare(QLatin1String(entry.id), Qt::CaseInsensitive) == 0;
    });
    return found == std::end(glossaryEntries) ? std::nullopt : std::optional(found->translated());
}

QList<Term> findTerms(const QString &search)
{
    const QStringList words = search.simplified().split(' ', Qt::SkipEmptyParts);
    const auto hasAll = [&](const QString &text) {
        return std::ranges::all_of(
            words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QList<Term> byName;
    QList<Term> byDefinition;
    for (const GlossaryEntry &entry : glossaryEntries) {
        const Term term = entry.translated();
        const QString names = term.name + ' ' + entry.name;
        if (hasAll(names))
            byName << term;
        else if (hasAll(names + ' ' + term.definition + ' ' + entry.definition))
            byDefinition << term;
    }
    const auto isBefore = [](const Term &a, const Term &b) {
        return QString::localeAwareCompare(a.name.toLower(), b.name.toLower()) < 0;
    };
    std::ranges::sort(byName, isBefore);
    std::ranges::sort(byDefinition, isBefore);
    return byName + byDefinition;
}

} // namespace gcnscope::learn
