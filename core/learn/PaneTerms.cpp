// Which terms of the glossary each pane uses.

#include "core/learn/Glossary.h"

#include <QMap>

namespace gcnscope::learn {
namespace {

const QMap<QString, QString> &termsByPane()
{
    static const QString source = "kernel work-item work-group origin instruction-class uniform divergence";
    static const QString listing =
        "stage ir mir isa origin vgpr sgpr agpr exec vcc scc pressure instruction-class valu salu wait block "
        "virtual-register phi address-space legalization globalisel spill";
    static const QString figures = "occupancy vgpr agpr sgpr spill scratch lds";
    static const QMap<QString, QString> terms{
        {"source", source},
        {"original", source},
        {"included", source},
        {"ir", "ir address-space phi block intrinsic uniform divergence origin stage instruction-class"},
        {"mir", "mir legalization globalisel virtual-register register-bank selection " + listing},
        {"output", "isa " + listing + " clause hazard dual-issue packed matrix cache-policy barrier lds"},
        {"bundles", "vliw bundle clause gpr"},
        {"pressure", "pressure live-range vgpr agpr sgpr occupancy allocation granule stage"},
        {"kernels", "kernel " + figures},
        {"problems", "kernel pass ir lds"},
        {"occupancy", "occupancy wave simd cu wgp work-group granule vgpr sgpr lds dynamic-lds latency"},
        {"timeline", "pass stage ir mir selection legalization scheduling allocation pressure"},
        {"lineage", "pass origin mir selection allocation wait"},
        {"diff", "pass mir ir virtual-register block phi"},
        {"legalization", "legalization globalisel register-bank selection packed true16 mir"},
        {"flow", "block divergence uniform exec phi"},
        {"dag", "selectiondag selection legalization block divergence"},
        {"selectors", "selection selectiondag globalisel origin isa"},
        {"holders", "pressure live-range virtual-register vgpr sgpr agpr origin"},
        {"ranges", "live-range pressure virtual-register allocation vgpr sgpr spill"},
        {"budget", "budget waves-per-eu user-sgpr vcc xnack granule work-group " + figures},
        {"whatif", "waves-per-eu scheduling pareto wave wgp selection " + figures},
        {"calculator", "occupancy wave simd cu wgp work-group granule vgpr agpr sgpr lds barrier"},
        {"schedule", "scheduling dependence latency pressure clause occupancy"},
        {"dependences", "dependence scheduling latency block"},
        {"waits", "wait latency hazard clause barrier lds valu salu"},
        {"peaks", "pressure pass scheduling allocation vgpr sgpr agpr"},
        {"spills", "spill scratch allocation live-range vgpr sgpr agpr lane"},
        {"variants", "variant target wave " + figures},
        {"curves", "pressure variant vgpr"},
        {"mix", "instruction-class valu salu lds matrix wait spill variant"},
        {"changes", "variant wave packed dual-issue " + figures},
        {"sideBySide", "variant origin stage isa target"},
        {"matrix", "kernel target variant " + figures},
        {"facts", "target gcn rdna cdna wave simd cu wgp vgpr agpr sgpr user-sgpr lds granule xnack"},
        {"operations", "legalization packed true16 valu salu matrix gcn rdna cdna"},
        {"memoryModel", "atomic ordering scope address-space cache-policy wait barrier"},
        {"instructions", "isa encoding valu salu dual-issue packed matrix target"},
        {"capabilities", "vliw gcn rdna cdna lds atomic packed matrix"},
        {"explanation", "target encoding legalization cache-policy scope ordering wait"},
        {"lesson", "kernel work-item wave lane work-group simd vgpr sgpr exec occupancy"},
    };
    return terms;
}

} // namespace

QStringList paneNames()
{
    return termsByPane().keys();
}

QStringList termsOfPane(const QString &pane)
{
    QStringList ids = termsByPane().value(pane).split(' ', Qt::SkipEmptyParts);
    ids.removeDuplicates();
    return ids;
}

} // namespace gcnscope::learn
