#include "core/reference/Capabilities.h"

#include "core/reference/Documented.h"
#include "core/reference/Probe.h"

#include <QRegularExpression>

namespace gcnscope {
namespace {

const QString chipRow = "chip.";
const QString llvmRow = "llvm.";

struct Capability {
    QString key;
    QString title;
    /// From GCN on, the chip has it if the assembler takes any of these.
    QStringList assembly;
    /// LLVM uses the chip's own means if the probe's code has this.
    QString nativeCode;
    /// For arithmetic, the IR that makes the i64 %result from the i64s %a and %b.
    QString arithmetic{};
};

QList<Capability> capabilities()
{
    const QString narrow = "  %x = trunc i64 %a to i32\n  %y = trunc i64 %b to i32\n";
    const QString widen = "\n  %result = zext i32 %z to i64";
    return {
        {"doubles",
         Capabilities::tr("Doubles"),
         {"v_add_f64"},
         "v_(dual_)?add_f64|ADD_64",
         "  %x = bitcast i64 %a to double\n  %y = bitcast i64 %b to double\n  %z = fadd double %x, %y\n"
         "  %result = bitcast double %z to i64"},
        {"fma",
         Capabilities::tr("Fused multiply-add"),
         {"v_fma_f32"},
         R"(v_(dual_)?fmac?_f32|\bFMA\b)",
         narrow
             + "  %f = bitcast i32 %x to float\n  %g = bitcast i32 %y to float\n"
               "  %h = call float @llvm.fma(float %f, float %g, float %f)\n  %z = bitcast float %h to i32"
             + widen},
        {"add64",
         Capabilities::tr("64-bit integer addition"),
         {"v_lshl_add_u64", "v_add_nc_u64"},
         "v_lshl_add_u64|v_add_nc_u64",
         "  %result = add i64 %a, %b"},
        {"divide",
         Capabilities::tr("32-bit integer division"),
         {"v_div_u32"},
         "v_div_u32",
         narrow + "  %z = udiv i32 %x, %y" + widen},
        {"divide64",
         Capabilities::tr("64-bit integer division"),
         {"v_div_u64"},
         "v_div_u64",
         "  %result = udiv i64 %a, %b"},
        {"mul24",
         Capabilities::tr("24-bit multiplication"),
         {"v_mul_u32_u24"},
         "v_mul_u32_u24|MUL_UINT24",
         narrow + "  %f = and i32 %x, 16777215\n  %g = and i32 %y, 16777215\n  %z = mul i32 %f, %g" + widen},
        {"byteStore",
         Capabilities::tr("Byte stores"),
         {"buffer_store_byte"},
         R"(_store_(byte|b8)|STORE_BYTE)"},
        {"lds", Capabilities::tr("LDS"), {"ds_write_b32"}, "ds_(write|store)|LDS_WRITE"},
        {"gds", Capabilities::tr("GDS"), {"ds_add_u32 v0, v1 gds"}, R"(\bgds\b|GDS_)"},
        {"images", Capabilities::tr("Images"), {"image_load"}, "image_load|TEX_SAMPLE"},
    };
}

/// LLVM cannot store to global memory before Evergreen, so there a probe is a pixel shader.
bool takesOnlyShaders(const Processor &processor)
{
    return processor.isR600() && !processor.has("evergreen") && !processor.has("northern-islands");
}

QString shaderAround(const QString &name, const QString &body)
{
    return "define amdgpu_ps void @" + name + "(<4 x float> inreg %input) {\n" + body
           + "\n  call void @llvm.r600.store.swizzle(<4 x float> %colour, i32 0, i32 0)\n  ret void\n}\n";
}

QString arithmeticProbe(const Capability &capability, const Processor &processor)
{
    const QString body =
        "  %a = extractelement <2 x i64> %both, i32 0\n  %b = extractelement <2 x i64> %both, i32 1\n"
        + capability.arithmetic;
    if (takesOnlyShaders(processor)) {
        return shaderAround(capability.key,
                            "  %both = bitcast <4 x float> %input to <2 x i64>\n" + body
                                + "\n  %output = insertelement <2 x i64> %both, i64 %result, i32 0\n"
                                  "  %colour = bitcast <2 x i64> %output to <4 x float>");
    }
    // Values that differ by lane keep the work off the scalar unit.
    return "define amdgpu_kernel void @" + capability.key
           + "(ptr addrspace(1) %data) {\n  %id = call i32 @llvm."
           + (processor.isR600() ? "r600.read.tidig.x" : "amdgcn.workitem.id.x")
           + "()\n  %place = getelementptr <2 x i64>, ptr addrspace(1) %data, i32 %id\n"
             "  %both = load <2 x i64>, ptr addrspace(1) %place\n"
           + body + "\n  store i64 %result, ptr addrspace(1) %place\n  ret void\n}\n";
}

QString probeFor(const Capability &capability, const Processor &processor)
{
    if (!capability.arithmetic.isEmpty())
        return arithmeticProbe(capability, processor);
    if (capability.key == "images" && processor.isR600()) {
        return shaderAround(capability.key,
                            "  %colour = call <4 x float> @llvm.r600.tex(<4 x float> %input, i32 0, "
                            "i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1)");
    }
    if (capability.key == "images")
        return storedProbe("nsa").replace("@nsa", "@images");
    if (capability.key == "byteStore")
        return storedProbe("byte_store").replace("@byte_store", "@byteStore");
    if (capability.key == "gds" && processor.isR600())
        return storedProbe("gds_atomic").replace("@gds_atomic", "@gds");
    return storedProbe(capability.key);
}

Cell native(const QString &note = {})
{
    return {Capabilities::tr("native"), Tone::Native, note};
}

Cell unavailable(const QString &note = {})
{
    return {Capabilities::tr("unavailable"), Tone::Absent, note};
}

/// Both rows' answers for one GPU.
class Column
{
public:
    Column(Findings &findings, const Target &target) : m_target(target)
    {
        QStringList assembly;
        QString ir;
        for (const Capability &capability : capabilities()) {
            assembly += capability.assembly;
            if (!lacksMemory(capability))
                ir += probeFor(capability, target.processor);
        }
        if (!target.processor.isR600())
            m_assembled = findings.answered({ReferenceJob::Kind::InstructionSet, {target}, assembly});
        m_compiled = findings.compiled(probeRequest(ir, target));
    }

    Cell chip(const Capability &capability) const
    {
        if (m_target.processor.isR600()) {
            const std::optional<DocumentedFigure> figure =
                documentedFigure(chipRow + capability.key, m_target.processor);
            if (!figure)
                return {Capabilities::tr("unknown"), Tone::Absent, Capabilities::tr("No source says.")};
            const QString source = Capabilities::tr("Source: %1").arg(figure->source);
            return figure->value == "native" ? native(source) : unavailable(source);
        }
        if (!m_assembled || !m_assembled->failure.isEmpty())
            return m_assembled ? Cell::failed(m_assembled->failure) : Cell::pending();
        for (const InstructionEntry &entry : m_assembled->byTarget[0].instructions) {
            if (capability.assembly.contains(entry.subject) && !lacksMemory(capability))
                return native(Capabilities::tr("Its assembler takes: %1").arg(entry.forms.first().text));
        }
        return unavailable(Capabilities::tr("It has no instruction for that."));
    }

    /// Unset while it is compiled.
    std::optional<ProbeResult> probe(const Capability &capability) const
    {
        if (lacksMemory(capability))
            return ProbeResult{.failure = Capabilities::tr("LLVM does not offer it for this GPU.")};
        return m_compiled ? std::optional(resultOf(*m_compiled, capability.key)) : std::nullopt;
    }

    Cell llvm(const Capability &capability) const
    {
        const std::optional<ProbeResult> result = probe(capability);
        if (!result || !result->failure.isEmpty())
            return result ? unavailable(result->failure) : Cell::pending();
        if (result->has(capability.nativeCode))
            return native(Capabilities::tr("LLVM uses the chip's own instruction."));
        return {Capabilities::tr("emulated"), Tone::Indirect,
                Capabilities::tr("LLVM builds it from other instructions.")};
    }

private:
    bool lacksMemory(const Capability &capability) const
    {
        return !m_target.processor.isR600()
               && ((capability.key == "gds" && !m_target.has("gds"))
                   || (capability.key == "images" && !m_target.has("image-insts")));
    }

    const Target &m_target;
    const Findings::Answers *m_assembled = nullptr;
    const Compilation *m_compiled = nullptr;
};

} // namespace

QList<Row> Capabilities::allRows(const QList<Target> &columns)
{
    std::vector<Column> answers;
    answers.reserve(columns.size());
    for (const Target &target : columns)
        answers.emplace_back(findings(), target);
    QList<Row> rows;
    for (const Capability &capability : capabilities()) {
        Row chip{chipRow + capability.key,
                 capability.title,
                 tr("The chip"),
                 {},
                 tr("Whether the hardware has it.")};
        Row llvm{llvmRow + capability.key,
                 capability.title,
                 tr("LLVM"),
                 {},
                 tr("What LLVM makes of code that needs it.")};
        for (const Column &column : answers) {
            chip.cells << column.chip(capability);
            llvm.cells << column.llvm(capability);
        }
        rows << chip << llvm;
    }
    return rows;
}

Detail Capabilities::detail(const QString &rowKey, const Target &target)
{
    const QList<Capability> all = capabilities();
    const Capability &capability = *std::ranges::find(all, rowKey.section('.', 1), &Capability::key);
    const Column column(findings(), target);
    const Cell chip = column.chip(capability);
    const Cell llvm = column.llvm(capability);
    Detail detail{capability.title};
    if (chip.tone != Tone::Pending)
        detail.paragraphs << tr("The chip: %1. %2").arg(chip.text, chip.note);
    if (llvm.tone != Tone::Pending)
        detail.paragraphs << tr("LLVM: %1. %2").arg(llvm.text, llvm.note);
    detail.code = column.probe(capability).value_or(ProbeResult()).asCode();
    detail.kernel = probeSource(capability.key, probeFor(capability, target.processor), target.processor);
    return detail;
}

} // namespace gcnscope
