#include "core/reference/ComputeUnit.h"

#include "core/analysis/Advice.h"
#include "core/analysis/Hardware.h"
#include "core/reference/Documented.h"

#include <QCoreApplication>

namespace gcnscope {
namespace {

using enum UnitPart::Kind;
using Parts = std::vector<UnitPart>;

class Builder
{
    Q_DECLARE_TR_FUNCTIONS(ComputeUnit)

public:
    explicit Builder(const Target &target)
        : m_target(target),
          m_hardware(hardwareOf(target)),
          m_isRdna(m_hardware.generation >= 10),
          m_hasTwoCus(m_isRdna && !target.has("gfx1250-insts"))
    {}

    UnitPart build() const
    {
        UnitPart unit{Frame, m_isRdna ? tr("Work-group processor") : tr("Compute unit")};
        // In CU mode a work-group has half of the WGP's LDS.
        const int lds = m_hardware.ldsPerUnit * (m_hasTwoCus && !m_hardware.unitIsWgp ? 2 : 1);
        const UnitPart vectorCache = cache(m_isRdna ? tr("Vector L0") : tr("Vector L1"), "vectorCacheKib");
        if (m_hasTwoCus) {
            const UnitPart cu{
                .kind = Frame, .title = tr("Compute unit"), .rows = {{simd(), simd()}, {vectorCache}}};
            unit.rows = {{cu, cu}, {{Lds, "LDS", formatBytes(lds)}}};
        } else {
            unit.rows = {Parts(m_hardware.simdsPerUnit, simd()),
                         {{Lds, "LDS", formatBytes(lds)}, vectorCache}};
        }
        if (!m_isRdna)
            unit.rows.back().insert(unit.rows.back().begin(), {Logic, tr("Scalar ALU")});

        UnitPart whole{.rows = {{unit}}};
        // A WGP has these to itself, and GCN's CUs share them with their neighbours.
        (m_isRdna ? whole.rows[0][0] : whole)
            .rows.push_back({cache(tr("Scalar cache"), "scalarCacheKib"),
                             cache(tr("Instruction cache"), "instructionCacheKib")});
        Parts outer{{Cache, tr("L2")}};
        if (m_isRdna)
            outer.insert(outer.begin(),
                         cache(m_hardware.generation < 12 ? tr("L1") : tr("L1 buffer"), "arrayCacheKib"));
        if (m_target.has("gds"))
            outer.push_back({Lds, "GDS"});
        whole.rows.push_back(outer);
        return whole;
    }

private:
    UnitPart simd() const
    {
        const QString file = formatBytes(qint64(m_hardware.vgprsPerLane) * m_hardware.waveSize * 4);
        UnitPart simd{Frame, m_isRdna ? "SIMD32" : "SIMD16"};
        simd.rows.push_back(
            {{WaveSlots, tr("%1 waves").arg(m_hardware.wavesPerSimd), {}, m_hardware.wavesPerSimd}});
        simd.rows.push_back(
            {{Vgprs, m_hardware.agprFile == AgprFile::Unified ? tr("V+AGPRs") : tr("VGPRs"), file}});
        if (m_hardware.agprFile == AgprFile::Separate)
            simd.rows.push_back({{Agprs, tr("AGPRs"), file}});
        simd.rows.push_back(
            {{Sgprs, m_hardware.sgprFile > 0 ? tr("%1 SGPRs").arg(m_hardware.sgprFile) : tr("SGPRs")}});
        simd.rows.push_back({{Logic, m_isRdna ? tr("VALU, SALU") : tr("VALU")}});
        if (m_target.has("mai-insts"))
            simd.rows.push_back({{Logic, tr("Matrix core")}});
        return simd;
    }

    UnitPart cache(const QString &title, const QString &figureName) const
    {
        const std::optional<DocumentedFigure> size = documentedFigure(figureName, m_target.processor);
        return {Cache, title, size ? formatBytes(qint64(size->value.toInt()) * 1024) : QString()};
    }

    const Target &m_target;
    Hardware m_hardware;
    bool m_isRdna;
    bool m_hasTwoCus;
};

} // namespace

UnitPart computeUnitOf(const Target &target)
{
    return Builder(target).build();
}

QString describeParts(const UnitPart &part)
{
    QStringList inside;
    for (const Parts &row : part.rows) {
        for (const UnitPart &child : row)
            inside << describeParts(child);
    }
    const QString own = (part.title + ' ' + part.figure).trimmed();
    return inside.isEmpty() ? own : (own + " (" + inside.join(", ") + ')').trimmed();
}

} // namespace gcnscope
