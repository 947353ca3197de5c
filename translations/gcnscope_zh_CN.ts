<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Advice</name>
    <message>
        <source>The launch cannot run: a work-group needs %1 of LDS and may have %2.</source>
        <translation>无法启动：一个工作组需要 %1 的 LDS，而上限为 %2。</translation>
    </message>
    <message>
        <source>Every wave slot is in use.</source>
        <translation>所有 wave 槽位均已占满。</translation>
    </message>
    <message>
        <source>That is the best case over all group sizes that the kernel allows, and this size gives %1.</source>
        <translation>那是内核允许的所有工作组大小中的最佳情况，而当前大小下为 %1。</translation>
    </message>
    <message>
        <source>The CU has twice the LDS that LLVM assumes on this GPU, which makes it %1.</source>
        <translation>在此 GPU 上，CU 的 LDS 是 LLVM 假定值的两倍，因此为 %1。</translation>
    </message>
    <message>
        <source>The LDS that the launch adds is unknown to LLVM, and leaves %1.</source>
        <translation>LLVM 不知道启动时追加的 LDS，计入后剩 %1。</translation>
    </message>
    <message>
        <source>A work-group cannot have so much LDS, which leaves %1.</source>
        <translation>一个工作组不能拥有这么多 LDS，因此剩 %1。</translation>
    </message>
    <message>
        <source>LDS is handed out in blocks of %2, which leaves %1.</source>
        <translation>LDS 以 %2 为单位分配，因此剩 %1。</translation>
    </message>
    <message>
        <source>It rounds up, where whole work-groups come to %1.</source>
        <translation>LLVM 向上取整，而按完整的工作组计算为 %1。</translation>
    </message>
    <message>
        <source>SGPRs are handed out in blocks, and the trap handler takes 16 more, which leaves %1.</source>
        <translation>SGPR 按块分配，陷阱处理程序还要多占 16 个，因此剩 %1。</translation>
    </message>
    <message>
        <source>Registers admit only whole work-groups, which leaves %1.</source>
        <translation>寄存器只能容纳完整的工作组，因此剩 %1。</translation>
    </message>
    <message>
        <source>The kernel descriptor reserves more registers than the code uses, which leaves %1.</source>
        <translation>内核描述符预留的寄存器多于代码实际所用，因此剩 %1。</translation>
    </message>
    <message>
        <source>LLVM reports %1.</source>
        <translation>LLVM 报告为 %1。</translation>
    </message>
    <message>
        <source>WGP</source>
        <translation>WGP</translation>
    </message>
    <message>
        <source>CU</source>
        <translation>CU</translation>
    </message>
    <message>
        <source>1 wave</source>
        <translation>1 个 wave</translation>
    </message>
    <message>
        <source>%1 waves</source>
        <translation>%1 个 wave</translation>
    </message>
    <message>
        <source>%1 of LDS</source>
        <translation>%1 的 LDS</translation>
    </message>
    <message>
        <source>1 SGPR</source>
        <translation>1 个 SGPR</translation>
    </message>
    <message>
        <source>%1 SGPRs</source>
        <translation>%1 个 SGPR</translation>
    </message>
    <message>
        <source>1 VGPR or AGPR</source>
        <translation>1 个 VGPR 或 AGPR</translation>
    </message>
    <message>
        <source>%1 VGPRs and AGPRs</source>
        <translation>%1 个 VGPR 和 AGPR</translation>
    </message>
    <message>
        <source>1 VGPR</source>
        <translation>1 个 VGPR</translation>
    </message>
    <message>
        <source>%1 VGPRs</source>
        <translation>%1 个 VGPR</translation>
    </message>
    <message>
        <source>One more VGPR would cost a wave.</source>
        <translation>再多用一个 VGPR 就会少一个 wave。</translation>
    </message>
    <message>
        <source>The kernel can take another %1 before it loses a wave.</source>
        <translation>内核还可以再用 %1，wave 数不会减少。</translation>
    </message>
    <message>
        <source>The kernel descriptor reserves more registers than the code uses, as LLVM does when something caps the waves, so %1 per SIMD fit in place of %2.</source>
        <translation>内核描述符预留的寄存器多于代码实际所用（wave 数受到限制时 LLVM 会这样做），因此每个 SIMD 只能容纳 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>A %1 has barriers for %2 work-groups, and groups of %3 work-items then give %4 per SIMD: larger groups would fill more slots.</source>
        <translation>一个 %1 的屏障只够 %2 个工作组使用，每组 %3 个工作项时，每个 SIMD 只有 %4：增大工作组可以填满更多槽位。</translation>
    </message>
    <message>
        <source>Whole work-groups of %1 leave %2 of the %3&apos;s %4 wave slots empty: another group size would fill them.</source>
        <translation>每个工作组有 %1，按整组放置后，%3 的 %4 个 wave 槽位中有 %2 个空闲：换一种工作组大小即可填满。</translation>
    </message>
    <message>
        <source>%1 limit the kernel to %2 per SIMD, and this GPU allows no fewer.</source>
        <translation>%1 使每个 SIMD 只能容纳 %2，而此 GPU 不允许用得更少。</translation>
    </message>
    <message>
        <source>%1 (to %2)</source>
        <translation>%1（降至 %2）</translation>
    </message>
    <message>
        <source>The launch cannot run: with %1, a work-group of %2 does not fit on a %3 until it sheds %4.</source>
        <translation>无法启动：使用 %1 时，一个 %3 容纳不下大小为 %2 的工作组，需要减少 %4。</translation>
    </message>
    <message>
        <source>%1 limit the kernel to %2 per SIMD: shedding %3 would give it %4.</source>
        <translation>%1 使每个 SIMD 只能容纳 %2：减少 %3，即可达到 %4 个。</translation>
    </message>
    <message>
        <source>LLVM works out no occupancy for the R600 family.</source>
        <translation>LLVM 不为 R600 系列计算占用率。</translation>
    </message>
    <message>
        <source>A device function has no occupancy of its own: it counts towards its callers&apos;.</source>
        <translation>设备函数没有自己的占用率：它计入调用者的占用率。</translation>
    </message>
    <message>
        <source>The occupancy is unknown, because the kernel&apos;s register counts are.</source>
        <translation>内核的寄存器数量未知，因此占用率未知。</translation>
    </message>
    <message>
        <source>The kernel is compiled for at most %1 work-items, so a runtime would refuse this launch.</source>
        <translation>此内核按最多 %1 个工作项编译，因此运行时会拒绝这样启动。</translation>
    </message>
    <message>
        <source>LDS that is sized at launch is not counted.</source>
        <translation>未计入启动时才确定大小的 LDS。</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 字节</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
</context>
<context>
    <name>Alternatives</name>
    <message>
        <source>This code is compiled already. Other settings need its source or its IR.</source>
        <translation>此代码已经编译完毕。尝试其他设置需要它的源码或 IR。</translation>
    </message>
    <message>
        <source>MIR has most of these choices behind it. They need its source or its IR.</source>
        <translation>到 MIR 阶段，这些选择大多已成定局。尝试它们需要源码或 IR。</translation>
    </message>
    <message>
        <source>The R600 family has none of these settings, and no occupancy to compare.</source>
        <translation>R600 系列没有这些设置，也没有可对比的占用率。</translation>
    </message>
    <message>
        <source>A device function has no occupancy of its own. Choose a kernel that calls it.</source>
        <translation>设备函数没有自己的占用率。请选择一个调用它的内核。</translation>
    </message>
    <message>
        <source>The kernel&apos;s register counts are unknown, so there is nothing to compare.</source>
        <translation>内核的寄存器数量未知，因此无从对比。</translation>
    </message>
</context>
<context>
    <name>AnnotateCommand</name>
    <message>
        <source> line  cost
</source>
        <translation>   行  开销
</translation>
    </message>
    <message>
        <source>
On no line here: %1
</source>
        <translation>
不属于此处任何一行：%1
</translation>
    </message>
    <message>
        <source>Divergent: %1</source>
        <translation>发散：%1</translation>
    </message>
</context>
<context>
    <name>Budget</name>
    <message>
        <source>Driver&apos;s buffer</source>
        <translation>驱动程序缓冲区</translation>
    </message>
    <message>
        <source>The address of the graphics driver&apos;s table, which leads to scratch memory.</source>
        <translation>图形驱动程序中一张表的地址，通过它可找到 scratch 内存。</translation>
    </message>
    <message>
        <source>Scratch buffer</source>
        <translation>scratch 缓冲区</translation>
    </message>
    <message>
        <source>The buffer descriptor through which waves reach their scratch memory.</source>
        <translation>wave 用来访问其 scratch 内存的缓冲区描述符。</translation>
    </message>
    <message>
        <source>Dispatch packet</source>
        <translation>分派包</translation>
    </message>
    <message>
        <source>The address of the launch&apos;s packet, which has the grid and group sizes.</source>
        <translation>本次启动的分派包地址，包中有网格和工作组的大小。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>The address of the queue that the launch came from, for traps and apertures.</source>
        <translation>发起本次启动的队列的地址，用于陷阱和地址窗口（aperture）。</translation>
    </message>
    <message>
        <source>Argument address</source>
        <translation>参数地址</translation>
    </message>
    <message>
        <source>The address that the kernel loads its arguments from.</source>
        <translation>内核从此地址加载其参数。</translation>
    </message>
    <message>
        <source>Dispatch id</source>
        <translation>分派 ID</translation>
    </message>
    <message>
        <source>The launch&apos;s 64-bit number in its queue.</source>
        <translation>本次启动在其队列中的 64 位编号。</translation>
    </message>
    <message>
        <source>Flat scratch base</source>
        <translation>flat scratch 基址</translation>
    </message>
    <message>
        <source>What the kernel sets FLAT_SCRATCH from, so that flat pointers reach its stack.</source>
        <translation>内核据此设置 FLAT_SCRATCH，使 flat 指针能访问它的栈。</translation>
    </message>
    <message>
        <source>Scratch size</source>
        <translation>scratch 大小</translation>
    </message>
    <message>
        <source>The bytes of scratch memory that each work-item has.</source>
        <translation>每个工作项拥有的 scratch 内存字节数。</translation>
    </message>
    <message>
        <source>Preloaded arguments</source>
        <translation>预加载的参数</translation>
    </message>
    <message>
        <source>The arguments marked inreg, which arrive without a load.</source>
        <translation>标有 inreg 的参数，无需加载即可获得。</translation>
    </message>
    <message>
        <source>Work-group id x</source>
        <translation>工作组 ID x</translation>
    </message>
    <message>
        <source>The work-group&apos;s place in the grid: get_group_id(0), blockIdx.x.</source>
        <translation>工作组在网格中的位置：get_group_id(0)、blockIdx.x。</translation>
    </message>
    <message>
        <source>Work-group id y</source>
        <translation>工作组 ID y</translation>
    </message>
    <message>
        <source>The work-group&apos;s place in the grid: get_group_id(1), blockIdx.y.</source>
        <translation>工作组在网格中的位置：get_group_id(1)、blockIdx.y。</translation>
    </message>
    <message>
        <source>Work-group id z</source>
        <translation>工作组 ID z</translation>
    </message>
    <message>
        <source>The work-group&apos;s place in the grid: get_group_id(2), blockIdx.z.</source>
        <translation>工作组在网格中的位置：get_group_id(2)、blockIdx.z。</translation>
    </message>
    <message>
        <source>Work-group info</source>
        <translation>工作组信息</translation>
    </message>
    <message>
        <source>How many waves the group has, and whether this is the first.</source>
        <translation>工作组有多少个 wave，以及当前是否为第一个。</translation>
    </message>
    <message>
        <source>Scratch offset</source>
        <translation>scratch 偏移</translation>
    </message>
    <message>
        <source>Where this wave&apos;s part of the scratch memory starts.</source>
        <translation>此 wave 所用 scratch 内存的起始位置。</translation>
    </message>
    <message>
        <source>Work-item id x</source>
        <translation>工作项 ID x</translation>
    </message>
    <message>
        <source>Each lane&apos;s place in its group: get_local_id(0), threadIdx.x.</source>
        <translation>各通道在工作组中的位置：get_local_id(0)、threadIdx.x。</translation>
    </message>
    <message>
        <source>Work-item id y</source>
        <translation>工作项 ID y</translation>
    </message>
    <message>
        <source>Each lane&apos;s place in its group: get_local_id(1), threadIdx.y.</source>
        <translation>各通道在工作组中的位置：get_local_id(1)、threadIdx.y。</translation>
    </message>
    <message>
        <source>Work-item id z</source>
        <translation>工作项 ID z</translation>
    </message>
    <message>
        <source>Each lane&apos;s place in its group: get_local_id(2), threadIdx.z.</source>
        <translation>各通道在工作组中的位置：get_local_id(2)、threadIdx.z。</translation>
    </message>
    <message>
        <source>Shader inputs</source>
        <translation>着色器输入</translation>
    </message>
    <message>
        <source>The arguments that differ from lane to lane.</source>
        <translation>因通道而异的参数。</translation>
    </message>
    <message>
        <source>The code names no register as high, so LLVM does not count it.</source>
        <translation>代码没有引用编号这么高的寄存器，因此 LLVM 不将其计入。</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>A fault of this GPU makes a wave32 kernel preload at least 16 SGPRs.</source>
        <translation>此 GPU 的一个硬件缺陷使 wave32 内核至少要预加载 16 个 SGPR。</translation>
    </message>
    <message>
        <source>Skipped, so that what follows is aligned.</source>
        <translation>跳过不用，以使后续内容对齐。</translation>
    </message>
    <message>
        <source>Work-group ids</source>
        <translation>工作组 ID</translation>
    </message>
    <message>
        <source>This GPU puts them in the trap handler&apos;s registers, where they cost no SGPR.</source>
        <translation>此 GPU 将它们放在陷阱处理程序的寄存器中，不占用 SGPR。</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>其余全部</translation>
    </message>
    <message>
        <source>The code&apos;s own and the reserved ones, which the file does not tell apart.</source>
        <translation>代码自用的和保留的寄存器，文件未对两者加以区分。</translation>
    </message>
    <message>
        <source>The code&apos;s own</source>
        <translation>代码自用</translation>
    </message>
    <message>
        <source>Up to the highest that the code names. It reuses the preloaded ones too.</source>
        <translation>直到代码引用的最高编号为止。代码也会复用预加载的寄存器。</translation>
    </message>
    <message>
        <source>Up to the highest that the code names, with those that its caller passes.</source>
        <translation>直到代码引用的最高编号为止，包括调用者传入的寄存器。</translation>
    </message>
    <message>
        <source>Not used, but it lies between others that are.</source>
        <translation>未使用，但夹在其他已使用的寄存器之间。</translation>
    </message>
    <message>
        <source>VCC</source>
        <translation>VCC</translation>
    </message>
    <message>
        <source>A bit for each lane, which compares and carries write.</source>
        <translation>每个通道一位，由比较和进位写入。</translation>
    </message>
    <message>
        <source>XNACK mask</source>
        <translation>XNACK 掩码</translation>
    </message>
    <message>
        <source>The lanes whose memory access must be replayed after a page fault.</source>
        <translation>缺页后必须重放访存的通道。</translation>
    </message>
    <message>
        <source>Flat scratch</source>
        <translation>flat scratch</translation>
    </message>
    <message>
        <source>Where flat and scratch instructions find the stack.</source>
        <translation>flat 和 scratch 指令据此找到栈。</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>A fault of this GPU makes every kernel claim exactly %1 SGPRs.</source>
        <translation>此 GPU 的一个硬件缺陷使每个内核都恰好占用 %1 个 SGPR。</translation>
    </message>
    <message>
        <source>v0, bits %1 to %2</source>
        <translation>v0，第 %1 至 %2 位</translation>
    </message>
    <message>
        <source>The R600 family has no SGPRs, and LLVM sets no budget for its GPRs.</source>
        <translation>R600 系列没有 SGPR，LLVM 也不为其 GPR 设定预算。</translation>
    </message>
    <message>
        <source>The register counts are unknown, because they depend on code that is not in the file.</source>
        <translation>寄存器数量未知，因为它们取决于文件之外的代码。</translation>
    </message>
    <message>
        <source>This code has no kernel descriptor and no record of how its registers were shared out.</source>
        <translation>此代码没有内核描述符，也没有寄存器分配情况的记录。</translation>
    </message>
    <message>
        <source>User SGPRs</source>
        <translation>用户 SGPR</translation>
    </message>
    <message>
        <source>System SGPRs</source>
        <translation>系统 SGPR</translation>
    </message>
    <message>
        <source>Other SGPRs</source>
        <translation>其他 SGPR</translation>
    </message>
    <message>
        <source>Reserved SGPRs</source>
        <translation>保留 SGPR</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
</context>
<context>
    <name>BudgetLimits</name>
    <message>
        <source>The attribute amdgpu-num-vgpr asks for at most %1.</source>
        <translation>属性 amdgpu-num-vgpr 要求最多 %1 个。</translation>
    </message>
    <message>
        <source>An instruction can name no more.</source>
        <translation>指令无法引用更多。</translation>
    </message>
    <message>
        <source>They share its %1 vector registers a lane in blocks of %2, which leaves each %3.</source>
        <translation>这些 wave 以 %2 个为一块，分用每个通道的 %1 个向量寄存器，每个 wave 可得 %3 个。</translation>
    </message>
    <message>
        <source>They have a file of their own, which is shared out as the VGPRs are.</source>
        <translation>它们有独立的寄存器堆，分配方式与 VGPR 相同。</translation>
    </message>
    <message>
        <source>They come out of the same %1 vector registers as the VGPRs. LLVM sets aside what amdgpu-agpr-alloc asks for, or half without that attribute.</source>
        <translation>它们与 VGPR 出自同样的 %1 个向量寄存器。LLVM 按 amdgpu-agpr-alloc 的要求预留；没有该属性时预留一半。</translation>
    </message>
    <message>
        <source>A fault of this GPU fixes every kernel at %1 SGPRs, with the reserved ones.</source>
        <translation>此 GPU 的一个硬件缺陷使每个内核固定占用 %1 个 SGPR，含保留的 SGPR。</translation>
    </message>
    <message>
        <source>The attribute amdgpu-num-sgpr asks for at most %1, with the reserved ones.</source>
        <translation>属性 amdgpu-num-sgpr 要求最多 %1 个，含保留的 SGPR。</translation>
    </message>
    <message>
        <source>Every wave has this many and VCC, so SGPRs never cost a wave.</source>
        <translation>每个 wave 都有这么多，外加 VCC，因此 SGPR 不会使 wave 数减少。</translation>
    </message>
    <message>
        <source>An instruction can name no more besides the reserved ones.</source>
        <translation>除保留的 SGPR 外，指令无法引用更多。</translation>
    </message>
    <message>
        <source>They share its %1 SGPRs in blocks of %2, and the reserved ones and the trap handler&apos;s come out of that.</source>
        <translation>这些 wave 以 %2 个为一块，分用 %1 个 SGPR；保留的和陷阱处理程序所用的也从中扣除。</translation>
    </message>
    <message>
        <source>amdgpu-waves-per-eu, which the second argument of __launch_bounds__ sets, asks for %1 waves on each SIMD.</source>
        <translation>amdgpu-waves-per-eu（由 __launch_bounds__ 的第二个参数设置）要求每个 SIMD 上有 %1 个 wave。</translation>
    </message>
    <message>
        <source>amdgpu-waves-per-eu asks for %1 waves on each SIMD.</source>
        <translation>amdgpu-waves-per-eu 要求每个 SIMD 上有 %1 个 wave。</translation>
    </message>
    <message>
        <source>%1 allows a work-group of %2, which needs %3 waves on each SIMD at once.</source>
        <translation>%1 允许大小为 %2 的工作组，这要求每个 SIMD 同时容纳 %3 个 wave。</translation>
    </message>
    <message>
        <source>Without %1 a work-group may have %2 work-items, which need %3 waves on each SIMD at once.</source>
        <translation>没有 %1 时，工作组可以有 %2 个工作项，这要求每个 SIMD 同时容纳 %3 个 wave。</translation>
    </message>
    <message>
        <source>LLVM ignores amdgpu-waves-per-eu=%1, since a work-group of %2 needs more waves than that.</source>
        <translation>LLVM 忽略 amdgpu-waves-per-eu=%1，因为大小为 %2 的工作组需要更多的 wave。</translation>
    </message>
    <message>
        <source>LLVM ignores amdgpu-waves-per-eu=%1, since the kernel&apos;s LDS, its work-group size or the GPU allows fewer waves.</source>
        <translation>LLVM 忽略 amdgpu-waves-per-eu=%1，因为内核的 LDS、工作组大小或 GPU 不允许这么多 wave。</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPR</translation>
    </message>
    <message>
        <source>numbered SGPRs</source>
        <translation>带编号的 SGPR</translation>
    </message>
    <message>
        <source>%1 of at most %2 %3</source>
        <translation>%3：%1 个，上限 %2 个</translation>
    </message>
    <message>
        <source>At most %1 %2</source>
        <translation>%2：上限 %1 个</translation>
    </message>
</context>
<context>
    <name>BudgetText</name>
    <message>
        <source>an occupancy of %1</source>
        <translation>占用率 %1</translation>
    </message>
    <message>
        <source>a VGPR count of %1</source>
        <translation>VGPR 数 %1</translation>
    </message>
    <message>
        <source>an AGPR count of %1</source>
        <translation>AGPR 数 %1</translation>
    </message>
    <message>
        <source>an SGPR count of %1</source>
        <translation>SGPR 数 %1</translation>
    </message>
    <message>
        <source>a spill count of %1</source>
        <translation>溢出数 %1</translation>
    </message>
    <message>
        <source>%1 bytes of scratch</source>
        <translation>scratch 字节数 %1</translation>
    </message>
    <message>
        <source>%1 bytes of LDS</source>
        <translation>LDS 字节数 %1</translation>
    </message>
    <message>
        <source>an instruction count of %1</source>
        <translation>指令数 %1</translation>
    </message>
    <message>
        <source>%1 bytes of code</source>
        <translation>代码字节数 %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be held to %2, since that figure is unknown.</source>
        <translation>无法按“%2”检查“%1”，因为该指标未知。</translation>
    </message>
    <message>
        <source>Cannot read the baseline: %1.</source>
        <translation>无法读取基线：%1。</translation>
    </message>
    <message>
        <source>The baseline is not JSON: %1.</source>
        <translation>基线不是 JSON：%1。</translation>
    </message>
    <message>
        <source>The baseline has no kernels. It must be what `compile --json` or `compare --json` printed.</source>
        <translation>基线中没有内核。它必须是 `compile --json` 或 `compare --json` 的输出。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2, and needs at least %3.</source>
        <translation>“%1”：%2，而要求至少为 %3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2, and may have at most %3.</source>
        <translation>“%1”：%2，而上限为 %3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2, and had %3 in the baseline.</source>
        <translation>“%1”：%2，而基线中为 %3。</translation>
    </message>
    <message>
        <source>The limit on %1 does not apply to %2.</source>
        <translation>对“%1”的限制不适用于 %2。</translation>
    </message>
    <message>
        <source>The baseline is from LLVM %1, and this is LLVM %2.</source>
        <translation>基线来自 LLVM %1，而当前为 LLVM %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in the baseline.</source>
        <translation>“%1”不在基线中。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in the baseline, and no longer in the file.</source>
        <translation>“%1”在基线中，但已不在文件中。</translation>
    </message>
</context>
<context>
    <name>CapabilitiesPane</name>
    <message>
        <source>Capabilities</source>
        <translation>硬件能力</translation>
    </message>
    <message>
        <source>from R600 on: what the chip has, and what LLVM makes of it</source>
        <translation>自 R600 起：芯片具备什么，LLVM 如何利用</translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>no target of waves</source>
        <translation>不设 wave 数目标</translation>
    </message>
    <message>
        <source>waves per EU ≥ %1</source>
        <translation>每 EU wave 数 ≥ %1</translation>
    </message>
    <message>
        <source>waves per EU = %1</source>
        <translation>每 EU wave 数 = %1</translation>
    </message>
    <message>
        <source>waves per EU %1 to %2</source>
        <translation>每 EU wave 数 %1 至 %2</translation>
    </message>
    <message>
        <source>work-groups up to %1</source>
        <translation>工作组上限 %1</translation>
    </message>
    <message>
        <source>wave%1</source>
        <translation>wave%1</translation>
    </message>
    <message>
        <source>as it was</source>
        <translation>原设置</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>Matrix cores</source>
        <translation>矩阵核心</translation>
    </message>
    <message>
        <source>%1 multiplies matrices in %2 (%3).</source>
        <translation>%1 有 %2做矩阵乘法（%3）。</translation>
    </message>
    <message>
        <source>Packed math</source>
        <translation>打包运算</translation>
    </message>
    <message>
        <source>%1 works on two floats at once in %2 (%3).</source>
        <translation>%1 有 %2一次处理两个浮点数（%3）。</translation>
    </message>
    <message>
        <source>Packed 16-bit math</source>
        <translation>16 位打包运算</translation>
    </message>
    <message>
        <source>%1 works on two 16-bit values at once in %2 (%3).</source>
        <translation>%1 有 %2一次处理两个 16 位值（%3）。</translation>
    </message>
    <message>
        <source>Dual issue</source>
        <translation>双发射</translation>
    </message>
    <message>
        <source>%1 issues two operations together in %2 (%3).</source>
        <translation>%1 有 %2同时发射两个操作（%3）。</translation>
    </message>
    <message>
        <source>16-bit operations</source>
        <translation>16 位操作</translation>
    </message>
    <message>
        <source>%1 computes in 16 bits in %2 (%3).</source>
        <translation>%1 有 %2以 16 位计算（%3）。</translation>
    </message>
    <message>
        <source>True16</source>
        <translation>True16</translation>
    </message>
    <message>
        <source>%1 names halves of registers in %2 (%3).</source>
        <translation>%1 有 %2直接引用半个寄存器（%3）。</translation>
    </message>
    <message>
        <source>Dot products</source>
        <translation>点积</translation>
    </message>
    <message>
        <source>%1 takes a dot product in %2 (%3).</source>
        <translation>%1 有 %2计算点积（%3）。</translation>
    </message>
    <message>
        <source>Scalar floats</source>
        <translation>标量浮点</translation>
    </message>
    <message>
        <source>%1 computes with uniform floats on the scalar unit in %2 (%3).</source>
        <translation>%1 有 %2在标量单元上计算一致的浮点值（%3）。</translation>
    </message>
    <message>
        <source>Float atomics</source>
        <translation>浮点原子操作</translation>
    </message>
    <message>
        <source>%1 updates floats in memory atomically in %2 (%3).</source>
        <translation>%1 有 %2以原子方式更新内存中的浮点数（%3）。</translation>
    </message>
    <message>
        <source>Compare and swap</source>
        <translation>比较并交换</translation>
    </message>
    <message>
        <source>%1 compares and swaps in %2 (%3), as LLVM does in a loop for an atomic that it cannot use.</source>
        <translation>%1 有 %2执行比较并交换（%3）；遇到无法直接使用的原子操作时，LLVM 会在循环中这样做。</translation>
    </message>
    <message>
        <source>AGPR copies</source>
        <translation>AGPR 复制</translation>
    </message>
    <message>
        <source>%1 moves values to or from AGPRs in %2 (%3).</source>
        <translation>%1 有 %2将值移入或移出 AGPR（%3）。</translation>
    </message>
    <message>
        <source>Multiply-add</source>
        <translation>乘加</translation>
    </message>
    <message>
        <source>%1 multiplies and adds without fusing, and without denormals, in %2 (%3).</source>
        <translation>%1 有 %2执行非融合且不支持非规格化数的乘加（%3）。</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>全局内存</translation>
    </message>
    <message>
        <source>%1 addresses global memory directly in %2 (%3).</source>
        <translation>%1 有 %2直接寻址全局内存（%3）。</translation>
    </message>
    <message>
        <source>Sub-dword operands</source>
        <translation>子双字操作数</translation>
    </message>
    <message>
        <source>%1 picks bytes or words out of its operands in %2 (%3).</source>
        <translation>%1 有 %2从操作数中选取字节或字（%3）。</translation>
    </message>
    <message>
        <source>Data across lanes</source>
        <translation>跨通道数据</translation>
    </message>
    <message>
        <source>%1 reads other lanes&apos; operands in %2 (%3).</source>
        <translation>%1 有 %2读取其他通道的操作数（%3）。</translation>
    </message>
    <message>
        <source>ALU delays</source>
        <translation>ALU 延迟</translation>
    </message>
    <message>
        <source>%1 tells the hardware of dependent ALU results in %2 (%3).</source>
        <translation>%1 有 %2向硬件告知 ALU 结果的依赖关系（%3）。</translation>
    </message>
    <message>
        <source>No-ops</source>
        <translation>空操作</translation>
    </message>
    <message>
        <source>%1 idles to avoid hazards in %2 (%3).</source>
        <translation>%1 有 %2通过空转来避免冒险（%3）。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>1 instruction</source>
        <translation>1 条指令</translation>
    </message>
    <message>
        <source>%L1 instructions</source>
        <translation>%L1 条指令</translation>
    </message>
    <message>
        <source>%1 and others</source>
        <translation>%1 等</translation>
    </message>
    <message>
        <source>%1 does so in %2.</source>
        <translation>%1 有 %2 条。</translation>
    </message>
    <message>
        <source>%1 does not.</source>
        <translation>%1 没有。</translation>
    </message>
    <message>
        <source>%1 do not.</source>
        <translation>%1 都没有。</translation>
    </message>
    <message>
        <source>On %1 there is no 16-bit ALU, so such operations are widened to 32 bits.</source>
        <translation>%1 没有 16 位 ALU，因此这类操作被加宽到 32 位。</translation>
    </message>
    <message>
        <source>%1 lacks the hardware for that.</source>
        <translation>%1 没有相应的硬件。</translation>
    </message>
    <message>
        <source>%1 lack the hardware for that.</source>
        <translation>%1 都没有相应的硬件。</translation>
    </message>
    <message>
        <source>%1 runs clauses of bundles. ALU operations: %2, bundles: %3.</source>
        <translation>%1 执行由指令包组成的子句。ALU 操作：%2，指令包：%3。</translation>
    </message>
    <message>
        <source>On %1 there are no bundles, and uniform values get a scalar unit.</source>
        <translation>%1 没有指令包，一致的值由标量单元处理。</translation>
    </message>
    <message>
        <source>VLIW</source>
        <translation>VLIW</translation>
    </message>
    <message>
        <source>%1 fills %2 wave slots, and %3 only %4.</source>
        <translation>%1 占满 %2 的 wave 槽位，而 %3 只有 %4。</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>%1 spills %2 of its registers, and %3 spills %4.</source>
        <translation>%1 溢出 %2 个寄存器，%3 溢出 %4 个。</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Wave size</source>
        <translation>wave 大小</translation>
    </message>
    <message>
        <source>A wave has %1 work-items on %2, and %3 on %4.</source>
        <translation>一个 wave 在 %2 上有 %1 个工作项，在 %4 上有 %3 个。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>%1 takes %2 more than %3. It gains the most in %4, with %5 more.</source>
        <translation>%1 比 %3 多 %2。增加最多的是 %4，多了 %5 条。</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>There is nothing to check: give a limit, such as --max-vgprs or --no-spills, or a --baseline.</source>
        <translation>没有可检查的内容：请指定一项限制（如 --max-vgprs 或 --no-spills），或指定 --baseline。</translation>
    </message>
    <message>
        <source>The baseline has no result for %1.</source>
        <translation>基线中没有 %1 的结果。</translation>
    </message>
    <message>
        <source>Every kernel is within its budget.
</source>
        <translation>所有内核均未超出预算。
</translation>
    </message>
</context>
<context>
    <name>Claim</name>
    <message>
        <source>“%1” compares nothing. Write, for example, “vgprs &lt;= 32”.</source>
        <translation>“%1”不是比较。请写成“vgprs &lt;= 32”这样的形式。</translation>
    </message>
</context>
<context>
    <name>ClangCommand</name>
    <message>
        <source>The flag %1 lacks its value.</source>
        <translation>选项 %1 缺少值。</translation>
    </message>
</context>
<context>
    <name>ClangCompiler</name>
    <message>
        <source>LLVM does not take its options: %1</source>
        <translation>LLVM 不接受这些选项：%1</translation>
    </message>
</context>
<context>
    <name>CodeDiff</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>no origin: waits, spills and the like</source>
        <translation>无来源：等待、溢出等</translation>
    </message>
    <message>
        <source>the arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>aligned by IR origin</source>
        <translation>按 IR 来源对齐</translation>
    </message>
    <message>
        <source>aligned by source line</source>
        <translation>按源码行对齐</translation>
    </message>
    <message>
        <source>aligned by text</source>
        <translation>按文本对齐</translation>
    </message>
</context>
<context>
    <name>CodeGenerator</name>
    <message>
        <source>The MIR does not parse with these settings.</source>
        <translation>在当前设置下无法解析此 MIR。</translation>
    </message>
    <message>
        <source>The pipeline has no pass &apos;%1&apos; that LLVM can start before.</source>
        <translation>流水线中没有名为“%1”且可供 LLVM 从其之前开始的 pass。</translation>
    </message>
    <message>
        <source>LLVM cannot build a pipeline with these options.</source>
        <translation>LLVM 无法用这些选项构建流水线。</translation>
    </message>
    <message>
        <source>LLVM does not take its options: %1</source>
        <translation>LLVM 不接受这些选项：%1</translation>
    </message>
</context>
<context>
    <name>CodeObject</name>
    <message>
        <source>This is code object version 2, which LLVM no longer reads. Version 3 or later is needed.</source>
        <translation>这是第 2 版代码对象，LLVM 已不再支持读取。需要第 3 版或更高版本。</translation>
    </message>
    <message>
        <source>The code object is truncated or corrupt: %1</source>
        <translation>代码对象被截断或已损坏：%1</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>窗格</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>Compiling %1…</source>
        <translation>正在编译 %1…</translation>
    </message>
    <message>
        <source>%1 is not available</source>
        <translation>%1 不可用</translation>
    </message>
</context>
<context>
    <name>CompareCommand</name>
    <message>
        <source>In --against: %1</source>
        <translation>--against 中：%1</translation>
    </message>
    <message>
        <source>--diff takes up to %1 variants.</source>
        <translation>--diff 最多接受 %1 个变体。</translation>
    </message>
    <message>
        <source>The file has several kernels: choose one with -k.</source>
        <translation>文件中有多个内核：请用 -k 选择一个。</translation>
    </message>
</context>
<context>
    <name>ComparisonText</name>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>
Scratch, LDS and code are in bytes. Waves are per SIMD, at launch.
</source>
        <translation>
scratch、LDS 和代码以字节计。wave 数为启动时每个 SIMD 上的数量。
</translation>
    </message>
    <message>
        <source>instruction mix</source>
        <translation>指令构成</translation>
    </message>
    <message>
        <source>
%1, %2
</source>
        <translation>
%1，%2
</translation>
    </message>
</context>
<context>
    <name>CompilationDatabase</name>
    <message>
        <source>Cannot read the compilation database: %1</source>
        <translation>无法读取编译数据库：%1</translation>
    </message>
    <message>
        <source>It is not a list of commands, each with its directory and file.</source>
        <translation>它不是一个命令列表（每条命令都应带有目录和文件）。</translation>
    </message>
    <message>
        <source>Flags from the compilation database: %1</source>
        <translation>来自编译数据库的选项：%1</translation>
    </message>
    <message>
        <source>These flags of the compilation database are ignored, since only includes, defines and language and math options are taken from it: %1</source>
        <translation>只从编译数据库中取用包含路径、宏定义以及语言和数学选项，因此忽略以下选项：%1</translation>
    </message>
    <message>
        <source>The compilation database has no entry for this file.</source>
        <translation>编译数据库中没有此文件的条目。</translation>
    </message>
</context>
<context>
    <name>CompileCommand</name>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>VGPR spills</source>
        <translation>VGPR 溢出</translation>
    </message>
    <message>
        <source>SGPR spills</source>
        <translation>SGPR 溢出</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>scratch</translation>
    </message>
    <message>
        <source>code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>wave 数</translation>
    </message>
    <message>
        <source>limited by</source>
        <translation>受限于</translation>
    </message>
    <message>
        <source>%1 (%2), wave%3

</source>
        <translation>%1（%2），wave%3

</translation>
    </message>
    <message>
        <source>
Scratch, LDS and code are in bytes. Waves are per SIMD, of %1: at launch, and as LLVM reports them.
</source>
        <translation>
scratch、LDS 和代码以字节计。wave 数按每个 SIMD 计（上限 %1），分别为启动时的值和 LLVM 报告的值。
</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1（失败）</translation>
    </message>
    <message>
        <source>%1 (function)</source>
        <translation>%1（函数）</translation>
    </message>
</context>
<context>
    <name>CompiledCode</name>
    <message>
        <source>LLVM has no disassembler for %1. The figures are from the file&apos;s metadata.</source>
        <translation>LLVM 没有 %1 的反汇编器。各项指标取自文件的元数据。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has words that are not instructions of this GPU, so its live registers may be wrong.</source>
        <translation>“%1”中有些机器字不是此 GPU 的指令，因此其活跃寄存器可能有误。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reaches VGPRs above v255 through s_set_vgpr_msb. The live registers count those as the low ones, and so too few.</source>
        <translation>“%1”通过 s_set_vgpr_msb 访问 v255 以上的 VGPR。统计活跃寄存器时会将它们算作低编号寄存器，因此结果偏少。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a dynamic stack or calls code outside the file, so its figures are only lower bounds.</source>
        <translation>“%1”使用动态栈或调用了文件之外的代码，因此其指标只是下界。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names more VGPRs than its kernel descriptor allocates. The figures are the descriptor&apos;s, and the code would not run.</source>
        <translation>“%1”引用的 VGPR 多于其内核描述符分配的数量。各项指标取自描述符，此代码将无法运行。</translation>
    </message>
</context>
<context>
    <name>CompiledInput</name>
    <message>
        <source>The code has no HSA kernel descriptors. Register counts are the highest that the instructions name, and LDS and scratch are unknown. It is read as wave%1, unless --wave says otherwise.</source>
        <translation>此代码没有 HSA 内核描述符。寄存器数量取指令引用的最高编号，LDS 和 scratch 未知。除非用 --wave 另行指定，否则按 wave%1 读取。</translation>
    </message>
    <message>
        <source>The file has no code for %1. It has: %2</source>
        <translation>文件中没有 %1 的代码。它包含：%2</translation>
    </message>
    <message>
        <source>The code is for %1, which LLVM %2 does not know.</source>
        <translation>此代码面向 %1，而 LLVM %2 无法识别该 GPU。</translation>
    </message>
    <message>
        <source>This is the code for %1. The file has: %2</source>
        <translation>这是 %1 的代码。文件包含：%2</translation>
    </message>
    <message>
        <source>The code for %1 has no kernel or function.</source>
        <translation>%1 的代码中没有内核或函数。</translation>
    </message>
    <message>
        <source>The file has no instructions, so there is no code to show.</source>
        <translation>文件中没有指令，因此没有可显示的代码。</translation>
    </message>
</context>
<context>
    <name>CompilerCommands</name>
    <message>
        <source>Assembly and compiled code go through neither clang nor llc.</source>
        <translation>汇编和已编译的代码既不经过 clang，也不经过 llc。</translation>
    </message>
    <message>
        <source>There are no commands until the file compiles.</source>
        <translation>文件编译通过后才会有命令。</translation>
    </message>
</context>
<context>
    <name>ComputeUnit</name>
    <message>
        <source>Work-group processor</source>
        <translation>工作组处理器</translation>
    </message>
    <message>
        <source>Compute unit</source>
        <translation>计算单元</translation>
    </message>
    <message>
        <source>Vector L0</source>
        <translation>向量 L0</translation>
    </message>
    <message>
        <source>Vector L1</source>
        <translation>向量 L1</translation>
    </message>
    <message>
        <source>Scalar ALU</source>
        <translation>标量 ALU</translation>
    </message>
    <message>
        <source>Scalar cache</source>
        <translation>标量缓存</translation>
    </message>
    <message>
        <source>Instruction cache</source>
        <translation>指令缓存</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>L1 buffer</source>
        <translation>L1 缓冲区</translation>
    </message>
    <message>
        <source>%1 waves</source>
        <translation>%1 个 wave</translation>
    </message>
    <message>
        <source>V+AGPRs</source>
        <translation>V+AGPR</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPR</translation>
    </message>
    <message>
        <source>%1 SGPRs</source>
        <translation>%1 个 SGPR</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPR</translation>
    </message>
    <message>
        <source>VALU, SALU</source>
        <translation>VALU、SALU</translation>
    </message>
    <message>
        <source>VALU</source>
        <translation>VALU</translation>
    </message>
    <message>
        <source>Matrix core</source>
        <translation>矩阵核心</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>--save-reproducer FOLDER saves the input with the llc command that repeats this.</source>
        <translation>--save-reproducer FOLDER 可保存输入，以及用于复现此问题的 llc 命令。</translation>
    </message>
    <message>
        <source>Cannot save the reproducer.</source>
        <translation>无法保存复现用例。</translation>
    </message>
    <message>
        <source>Saved. To repeat the failure, run in its folder: %1</source>
        <translation>已保存。要复现此故障，请在其文件夹中运行：%1</translation>
    </message>
</context>
<context>
    <name>CostText</name>
    <message>
        <source>%L1 VALU</source>
        <translation>%L1 VALU</translation>
    </message>
    <message>
        <source>%L1 SALU</source>
        <translation>%L1 SALU</translation>
    </message>
    <message>
        <source>%L1 memory</source>
        <translation>%L1 访存</translation>
    </message>
    <message>
        <source>%L1 LDS</source>
        <translation>%L1 LDS</translation>
    </message>
    <message>
        <source>%L1 matrix</source>
        <translation>%L1 矩阵</translation>
    </message>
    <message>
        <source>%L1 branch</source>
        <translation>%L1 分支</translation>
    </message>
    <message>
        <source>%L1 wait</source>
        <translation>%L1 等待</translation>
    </message>
    <message>
        <source>%L1 spill</source>
        <translation>%L1 溢出</translation>
    </message>
    <message>
        <source>%L1 other</source>
        <translation>%L1 其他</translation>
    </message>
    <message>
        <source>Loop of %L1: %2</source>
        <translation>含 %L1 条指令的循环：%2</translation>
    </message>
    <message>
        <source>Loop with no match in the final code</source>
        <translation>在最终代码中没有对应部分的循环</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>An earlier lesson has another kernel called %1.</source>
        <translation>前面的一课中已有另一个名为 %1 的内核。</translation>
    </message>
    <message>
        <source>There is no such folder of lessons.</source>
        <translation>该课程文件夹不存在。</translation>
    </message>
    <message>
        <source>The folder has no lessons, which are files that end in “.md”.</source>
        <translation>文件夹中没有课文，即以“.md”结尾的文件。</translation>
    </message>
    <message>
        <source>The folder has more than %1 lessons.</source>
        <translation>文件夹中的课文超过 %1 篇。</translation>
    </message>
    <message>
        <source>The course has no lesson “%1”. The last is number %2.</source>
        <translation>课程中没有“%1”这一课。最后一课是第 %2 课。</translation>
    </message>
    <message>
        <source>The lesson has no step “%1”. The last is number %2.</source>
        <translation>本课没有步骤“%1”。最后一步是第 %2 步。</translation>
    </message>
</context>
<context>
    <name>CourseCheck</name>
    <message>
        <source>The step&apos;s kernel does not compile: %1</source>
        <translation>此步骤的内核无法编译：%1</translation>
    </message>
    <message>
        <source>This claim does not hold: %1</source>
        <translation>此论断不成立：%1</translation>
    </message>
    <message>
        <source>This figure is unknown: %1</source>
        <translation>此指标未知：%1</translation>
    </message>
    <message>
        <source>There is no line to point at: %1</source>
        <translation>没有可指向的行：%1</translation>
    </message>
    <message>
        <source>The exercise is solved as it is given.</source>
        <translation>此练习未经修改就已达标。</translation>
    </message>
    <message>
        <source>The solution does not compile: %1</source>
        <translation>答案无法编译：%1</translation>
    </message>
    <message>
        <source>The solution misses this goal: %1</source>
        <translation>答案未达到此目标：%1</translation>
    </message>
    <message>
        <source>An empty kernel solves the exercise. Add a goal that keeps its work.</source>
        <translation>空内核也能完成此练习。请添加一个确保其计算得以保留的目标。</translation>
    </message>
</context>
<context>
    <name>CourseCommand</name>
    <message>
        <source>lesson</source>
        <translation>课</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>claims</source>
        <translation>论断</translation>
    </message>
    <message>
        <source>exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>faults</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Compiled %1 of %2…</source>
        <translation>已编译 %1/%2…</translation>
    </message>
</context>
<context>
    <name>CrashLog</name>
    <message>
        <source>%1 (exit status %2)</source>
        <translation>%1（退出状态 %2）</translation>
    </message>
</context>
<context>
    <name>DependenceDrawing</name>
    <message>
        <source>at %L1</source>
        <translation>周期 %L1</translation>
    </message>
    <message>
        <source>cluster %L1</source>
        <translation>聚簇 %L1</translation>
    </message>
    <message>
        <source>and %L1 to the region&apos;s end</source>
        <translation>距区域末尾还有 %L1</translation>
    </message>
</context>
<context>
    <name>DiagnosticRelay</name>
    <message>
        <source>GlobalISel cannot compile &apos;%1&apos;.</source>
        <translation>GlobalISel 无法编译“%1”。</translation>
    </message>
    <message>
        <source>LLVM deleted a function that this GPU cannot run, with any calls to it: %1</source>
        <translation>LLVM 删除了此 GPU 无法运行的函数以及对它的所有调用：%1</translation>
    </message>
    <message>
        <source>GlobalISel cannot compile &apos;%1&apos;: %2</source>
        <translation>GlobalISel 无法编译“%1”：%2</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>Blend two images</source>
        <translation>混合两幅图像</translation>
    </message>
    <message>
        <source>Click a line to follow it through every pane. On gfx6 and gfx7 the 16-bit add is widened.</source>
        <translation>单击一行，即可在各窗格中跟踪它。在 gfx6 和 gfx7 上，16 位加法会被加宽。</translation>
    </message>
    <message>
        <source>Integer division, in LLVM IR</source>
        <translation>整数除法（LLVM IR）</translation>
    </message>
    <message>
        <source>No GPU has a divide instruction. Click each udiv to see what it becomes.</source>
        <translation>没有哪款 GPU 有除法指令。单击各个 udiv，看看它变成了什么。</translation>
    </message>
    <message>
        <source>Histogram, two ways</source>
        <translation>直方图的两种写法</translation>
    </message>
    <message>
        <source>Two kernels in one file: compare them in the Kernels table. The second is limited by its LDS.</source>
        <translation>一个文件中有两个内核：可在“内核”表中对比。第二个受限于 LDS。</translation>
    </message>
    <message>
        <source>Mandelbrot set</source>
        <translation>Mandelbrot 集</translation>
    </message>
    <message>
        <source>Lanes leave the loop at different times, and the wave runs until the last one has.</source>
        <translation>各通道在不同时刻离开循环，wave 要一直运行到最后一个通道离开。</translation>
    </message>
    <message>
        <source>Tiled matrix multiply that spills</source>
        <translation>会溢出的分块矩阵乘法</translation>
    </message>
    <message>
        <source>Each work-item keeps 16 x 16 sums, more than its VGPRs hold. Set BLOCK to 8 to end the spills.</source>
        <translation>每个工作项保存 16 x 16 个累加和，VGPR 容纳不下。将 BLOCK 设为 8 即可消除溢出。</translation>
    </message>
    <message>
        <source>Tiled matrix multiply</source>
        <translation>分块矩阵乘法</translation>
    </message>
    <message>
        <source>One sum for each work-item: few registers, and two LDS reads for every multiply.</source>
        <translation>每个工作项一个累加和：寄存器用得少，但每次乘法要读两次 LDS。</translation>
    </message>
    <message>
        <source>N-body forces</source>
        <translation>N 体引力计算</translation>
    </message>
    <message>
        <source>Every lane reads the same body, so those loads are scalar and their values stay in SGPRs.</source>
        <translation>所有通道读取同一个天体，因此这些加载是标量加载，其值留在 SGPR 中。</translation>
    </message>
    <message>
        <source>Sum in LDS</source>
        <translation>在 LDS 中求和</translation>
    </message>
    <message>
        <source>A tree of additions with a barrier after each level.</source>
        <translation>树形加法，每一层之后有一个屏障。</translation>
    </message>
    <message>
        <source>SAXPY</source>
        <translation>SAXPY</translation>
    </message>
    <message>
        <source>The bounds check is a divergent branch: watch the EXEC mask switch lanes off.</source>
        <translation>边界检查是一个发散分支：观察 EXEC 掩码如何关闭通道。</translation>
    </message>
    <message>
        <source>Sobel edges from an image</source>
        <translation>图像的 Sobel 边缘检测</translation>
    </message>
    <message>
        <source>read_imagef() becomes image_sample. CDNA 3, CDNA 4 and gfx125x have no image instructions.</source>
        <translation>read_imagef() 会变成 image_sample。CDNA 3、CDNA 4 和 gfx125x 没有图像指令。</translation>
    </message>
    <message>
        <source>Softmax of a row</source>
        <translation>对一行求 Softmax</translation>
    </message>
    <message>
        <source>exp() comes from the device library and is inlined: click its line to see what it costs.</source>
        <translation>exp() 来自设备库并被内联：单击它所在的行可查看其开销。</translation>
    </message>
    <message>
        <source>Matrix transpose</source>
        <translation>矩阵转置</translation>
    </message>
    <message>
        <source>A tile goes through LDS, so that both the loads and the stores are contiguous.</source>
        <translation>分块经 LDS 中转，使加载和存储都是连续的。</translation>
    </message>
</context>
<context>
    <name>Exportables</name>
    <message>
        <source>%1, table %2</source>
        <translation>%1，表 %2</translation>
    </message>
    <message>
        <source>The pane no longer shows it.</source>
        <translation>窗格已不再显示该内容。</translation>
    </message>
</context>
<context>
    <name>ExportedPictures</name>
    <message>
        <source>At %1 by %2 pixels it is too large for a PNG. Export it as SVG.</source>
        <translation>其大小为 %1×%2 像素，对 PNG 来说过大。请导出为 SVG。</translation>
    </message>
</context>
<context>
    <name>ExportedTables</name>
    <message>
        <source>Level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>No source gives this figure.</source>
        <translation>没有资料给出此数据。</translation>
    </message>
    <message>
        <source>shared file</source>
        <translation>共用</translation>
    </message>
    <message>
        <source>own file</source>
        <translation>独立</translation>
    </message>
    <message>
        <source>Every wave has a full set of SGPRs.</source>
        <translation>每个 wave 都有一整套 SGPR。</translation>
    </message>
    <message>
        <source>always %1 in all</source>
        <translation>总数固定为 %1</translation>
    </message>
    <message>
        <source>It has no image instructions.</source>
        <translation>它没有图像指令。</translation>
    </message>
    <message>
        <source>The addresses are always consecutive.</source>
        <translation>地址始终是连续的。</translation>
    </message>
    <message>
        <source>index mode</source>
        <translation>索引模式</translation>
    </message>
    <message>
        <source>selects</source>
        <translation>select 指令</translation>
    </message>
    <message>
        <source>It has no 16-bit arithmetic.</source>
        <translation>它没有 16 位算术运算。</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>zeroed</source>
        <translation>清零</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wave</translation>
    </message>
    <message>
        <source>Wave sizes</source>
        <translation>wave 大小</translation>
    </message>
    <message>
        <source>The lanes of a wave. The first size is the default.</source>
        <translation>一个 wave 的通道数。第一个为默认大小。</translation>
    </message>
    <message>
        <source>Waves per SIMD</source>
        <translation>每个 SIMD 的 wave 数</translation>
    </message>
    <message>
        <source>The most waves that one SIMD takes turns between.</source>
        <translation>一个 SIMD 最多可轮流执行的 wave 数。</translation>
    </message>
    <message>
        <source>SIMDs per work-group</source>
        <translation>每个工作组的 SIMD 数</translation>
    </message>
    <message>
        <source>A work-group stays on one compute unit (CU), or on one work-group processor (WGP) of two CUs.</source>
        <translation>一个工作组始终位于一个计算单元（CU）上，或位于由两个 CU 组成的一个工作组处理器（WGP）上。</translation>
    </message>
    <message>
        <source>%1 (WGP)</source>
        <translation>%1（WGP）</translation>
    </message>
    <message>
        <source>%1 (CU)</source>
        <translation>%1（CU）</translation>
    </message>
    <message>
        <source>Vector registers</source>
        <translation>向量寄存器</translation>
    </message>
    <message>
        <source>VGPRs in the file</source>
        <translation>寄存器堆中的 VGPR</translation>
    </message>
    <message>
        <source>For each lane of a SIMD. All of its waves share them.</source>
        <translation>按 SIMD 的每个通道计，由其上所有 wave 共用。</translation>
    </message>
    <message>
        <source>VGPR granule</source>
        <translation>VGPR 分配粒度</translation>
    </message>
    <message>
        <source>A wave&apos;s VGPRs are allocated in multiples of this.</source>
        <translation>wave 的 VGPR 按此数的整数倍分配。</translation>
    </message>
    <message>
        <source>Addressable VGPRs</source>
        <translation>可寻址的 VGPR</translation>
    </message>
    <message>
        <source>The most that one wave can use, besides AGPRs.</source>
        <translation>一个 wave 最多可用的数量，不含 AGPR。</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPR</translation>
    </message>
    <message>
        <source>The accumulators of matrix instructions. They have a file of their own, or share the VGPRs&apos;.</source>
        <translation>矩阵指令的累加器。它们有独立的寄存器堆，或与 VGPR 共用。</translation>
    </message>
    <message>
        <source>Scalar registers</source>
        <translation>标量寄存器</translation>
    </message>
    <message>
        <source>SGPRs in the file</source>
        <translation>寄存器堆中的 SGPR</translation>
    </message>
    <message>
        <source>For each SIMD, where its waves have to share them.</source>
        <translation>按每个 SIMD 计，适用于各 wave 必须共用 SGPR 的 GPU。</translation>
    </message>
    <message>
        <source>SGPR granule</source>
        <translation>SGPR 分配粒度</translation>
    </message>
    <message>
        <source>A wave&apos;s SGPRs are allocated in multiples of this.</source>
        <translation>wave 的 SGPR 按此数的整数倍分配。</translation>
    </message>
    <message>
        <source>Addressable SGPRs</source>
        <translation>可寻址的 SGPR</translation>
    </message>
    <message>
        <source>Those that code can name, from s0 up.</source>
        <translation>代码可以引用的 SGPR，从 s0 起。</translation>
    </message>
    <message>
        <source>Reserved SGPRs</source>
        <translation>保留 SGPR</translation>
    </message>
    <message>
        <source>What VCC, flat scratch and the XNACK mask add to a kernel&apos;s count, at most.</source>
        <translation>VCC、flat scratch 和 XNACK 掩码最多使内核的 SGPR 数增加多少。</translation>
    </message>
    <message>
        <source>User SGPRs</source>
        <translation>用户 SGPR</translation>
    </message>
    <message>
        <source>The most SGPRs that the dispatcher fills before a wave starts.</source>
        <translation>wave 开始前，分派器最多填充的 SGPR 数。</translation>
    </message>
    <message>
        <source>Preloads arguments</source>
        <translation>预加载参数</translation>
    </message>
    <message>
        <source>Kernel arguments can arrive in user SGPRs, without a load.</source>
        <translation>内核参数可以直接通过用户 SGPR 传入，无需加载。</translation>
    </message>
    <message>
        <source>Data shares and caches</source>
        <translation>数据共享与缓存</translation>
    </message>
    <message>
        <source>LDS per work-group</source>
        <translation>每个工作组的 LDS</translation>
    </message>
    <message>
        <source>The most local data share that one work-group can have.</source>
        <translation>一个工作组最多可拥有的局部数据共享。</translation>
    </message>
    <message>
        <source>LDS per CU or WGP</source>
        <translation>每个 CU 或 WGP 的 LDS</translation>
    </message>
    <message>
        <source>The work-groups on it share this much.</source>
        <translation>其上的各工作组共用这些容量。</translation>
    </message>
    <message>
        <source>LDS granule</source>
        <translation>LDS 分配粒度</translation>
    </message>
    <message>
        <source>A work-group&apos;s LDS is allocated in multiples of this.</source>
        <translation>工作组的 LDS 按此数的整数倍分配。</translation>
    </message>
    <message>
        <source>LDS banks</source>
        <translation>LDS bank 数</translation>
    </message>
    <message>
        <source>Lanes that reach one bank at different addresses take turns.</source>
        <translation>访问同一 bank 中不同地址的通道需要轮流进行。</translation>
    </message>
    <message>
        <source>GDS</source>
        <translation>GDS</translation>
    </message>
    <message>
        <source>The global data share, a small memory that all work-groups reach.</source>
        <translation>全局数据共享，一块所有工作组都能访问的小容量内存。</translation>
    </message>
    <message>
        <source>Vector cache per CU</source>
        <translation>每个 CU 的向量缓存</translation>
    </message>
    <message>
        <source>The first cache that vector memory accesses meet.</source>
        <translation>向量访存最先经过的缓存。</translation>
    </message>
    <message>
        <source>Rules for instructions</source>
        <translation>指令规则</translation>
    </message>
    <message>
        <source>Constant-bus limit</source>
        <translation>常量总线限制</translation>
    </message>
    <message>
        <source>How many different SGPRs and literals one vector instruction can read.</source>
        <translation>一条向量指令可读取多少个不同的 SGPR 和字面量。</translation>
    </message>
    <message>
        <source>NSA threshold</source>
        <translation>NSA 阈值</translation>
    </message>
    <message>
        <source>From this many addresses on, an image instruction lists their VGPRs (non-sequential addresses) and needs no copies to make them consecutive.</source>
        <translation>地址数达到此值时，图像指令会逐个列出其 VGPR（非连续地址），无需通过复制使它们连续。</translation>
    </message>
    <message>
        <source>VGPR indexing</source>
        <translation>VGPR 索引</translation>
    </message>
    <message>
        <source>How LLVM picks a VGPR at run time: v_movrel adds M0 to its operand, and index mode does so for every instruction between s_set_gpr_idx_on and s_set_gpr_idx_off.</source>
        <translation>LLVM 如何在运行时选取 VGPR：v_movrel 将 M0 加到其操作数上；索引模式则对 s_set_gpr_idx_on 和 s_set_gpr_idx_off 之间的每条指令都这样做。</translation>
    </message>
    <message>
        <source>The 16-bit multiply-add that rounds twice and flushes denormals.</source>
        <translation>舍入两次并将非规格化数清零的 16 位乘加。</translation>
    </message>
    <message>
        <source>What a 16-bit result does to the upper half of its VGPR. If that is kept, widening the result costs an instruction.</source>
        <translation>16 位结果对其 VGPR 高半部分的影响。如果高半部分被保留，加宽结果就要多用一条指令。</translation>
    </message>
    <message>
        <source>Upper half after 16-bit add</source>
        <translation>16 位加法后的高半部分</translation>
    </message>
    <message>
        <source>Upper half after 16-bit FMA</source>
        <translation>16 位 FMA 后的高半部分</translation>
    </message>
</context>
<context>
    <name>FactsPane</name>
    <message>
        <source>Subtarget facts</source>
        <translation>子目标参数</translation>
    </message>
    <message>
        <source>what each generation offers a kernel</source>
        <translation>每一代为内核提供什么</translation>
    </message>
</context>
<context>
    <name>Failures</name>
    <message>
        <source>It was running the pass %1.</source>
        <translation>当时正在运行 pass %1。</translation>
    </message>
    <message>
        <source>It was running the pass %1 on &apos;%2&apos;.</source>
        <translation>当时正在对“%2”运行 pass %1。</translation>
    </message>
    <message>
        <source>LLVM aborted: %1.</source>
        <translation>LLVM 异常中止：%1。</translation>
    </message>
    <message>
        <source>LLVM ran past the time limit of %1 s.</source>
        <translation>LLVM 超出了 %1 秒的时间限制。</translation>
    </message>
    <message>
        <source>LLVM ran past the memory limit of %1 MiB.</source>
        <translation>LLVM 超出了 %1 MiB 的内存限制。</translation>
    </message>
    <message>
        <source>Assembly is the end of the pipeline: it has no IR or MIR to show.</source>
        <translation>汇编是流水线的终点：没有可显示的 IR 或 MIR。</translation>
    </message>
    <message>
        <source>Compiled code holds only the final instructions, without IR or MIR.</source>
        <translation>已编译的代码只含最终指令，没有 IR 或 MIR。</translation>
    </message>
    <message>
        <source>MIR starts after the IR passes, so its instructions do not lead back to IR.</source>
        <translation>MIR 始于 IR pass 之后，因此其指令无法追溯到 IR。</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>GCN 3 and 4</source>
        <translation>GCN 3 和 4</translation>
    </message>
</context>
<context>
    <name>FatBinary</name>
    <message>
        <source>Cannot read the file: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file holds GPU code only as bitcode that is still to be linked, as -fgpu-rdc leaves it. Open the linked program.</source>
        <translation>文件中的 GPU 代码只是尚待链接的位码（-fgpu-rdc 的产物）。请打开链接后的程序。</translation>
    </message>
    <message>
        <source>The file holds no AMDGPU code object: it is for another architecture, or is truncated or corrupt.</source>
        <translation>文件中没有 AMDGPU 代码对象：它面向其他架构，或者被截断、已损坏。</translation>
    </message>
    <message>
        <source>GPU number %1</source>
        <translation>编号为 %1 的 GPU</translation>
    </message>
</context>
<context>
    <name>FigureText</name>
    <message>
        <source>Waves</source>
        <translation>wave 数</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPR</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPR</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>scratch</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Waves per SIMD at launch. Between GPUs, the share of the slots counts.</source>
        <translation>启动时每个 SIMD 的 wave 数。不同 GPU 之间比较的是所占槽位的比例。</translation>
    </message>
    <message>
        <source>Vector registers for each work-item. The R600 family counts GPRs of four channels.</source>
        <translation>每个工作项的向量寄存器数。R600 系列统计的是四分量的 GPR。</translation>
    </message>
    <message>
        <source>Accumulation registers for each work-item</source>
        <translation>每个工作项的累加寄存器数</translation>
    </message>
    <message>
        <source>Scalar registers for each wave, with VCC, XNACK and flat scratch</source>
        <translation>每个 wave 的标量寄存器数，含 VCC、XNACK 和 flat scratch</translation>
    </message>
    <message>
        <source>VGPRs and SGPRs that were spilled</source>
        <translation>被溢出的 VGPR 和 SGPR</translation>
    </message>
    <message>
        <source>Bytes of private memory for each work-item</source>
        <translation>每个工作项的私有内存字节数</translation>
    </message>
    <message>
        <source>Bytes of local memory for each work-group, without what the launch adds</source>
        <translation>每个工作组的局部内存字节数，不含启动时追加的部分</translation>
    </message>
    <message>
        <source>Instructions in the final ISA</source>
        <translation>最终 ISA 中的指令数</translation>
    </message>
    <message>
        <source>Bytes of machine code</source>
        <translation>机器码的字节数</translation>
    </message>
    <message>
        <source>%1 GPRs</source>
        <translation>%1 个 GPR</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>VALU</source>
        <translation>VALU</translation>
    </message>
    <message>
        <source>SALU</source>
        <translation>SALU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>访存</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>ForkServer</name>
    <message>
        <source>Cannot start a job: %1.</source>
        <translation>无法启动任务：%1。</translation>
    </message>
</context>
<context>
    <name>FrontEnd</name>
    <message>
        <source>&apos;%1&apos; has dynamic LDS, which is sized at launch. LLVM&apos;s figures leave it out: give its size (--dynamic-lds) for the launch occupancy.</source>
        <translation>“%1”使用动态 LDS，其大小在启动时确定。LLVM 的指标未将其计入：请指定其大小（--dynamic-lds）以得到启动时的占用率。</translation>
    </message>
    <message>
        <source>Only MIR can start before a pass, so that setting is ignored.</source>
        <translation>只有 MIR 才能从某个 pass 之前开始，因此忽略该设置。</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Address space</source>
        <translation>地址空间（address space）</translation>
    </message>
    <message>
        <source>The kind of memory that a pointer points into. In IR, 1 is global, 3 is LDS, 4 is constant and 5 is private memory. 0 is flat, which can be any of them.</source>
        <translation>指针所指向的内存种类。在 IR 中，1 是全局内存，3 是 LDS，4 是常量内存，5 是私有内存。0 是 flat，可以是其中任何一种。</translation>
    </message>
    <message>
        <source>AGPR</source>
        <translation>AGPR</translation>
    </message>
    <message>
        <source>Accumulation register: a second kind of vector register on CDNA, for the sums of matrix instructions. The compiler also parks VGPRs there.</source>
        <translation>累加寄存器：CDNA 上的第二种向量寄存器，用于存放矩阵指令的累加和。编译器也会用它暂存 VGPR。</translation>
    </message>
    <message>
        <source>Register allocation</source>
        <translation>寄存器分配（register allocation）</translation>
    </message>
    <message>
        <source>The passes that give each virtual register a real one, and spill what does not fit.</source>
        <translation>为每个虚拟寄存器指定物理寄存器，并将放不下的值溢出的那些 pass。</translation>
    </message>
    <message>
        <source>Atomic</source>
        <translation>原子操作（atomic）</translation>
    </message>
    <message>
        <source>A read, change and write of memory that no other access can come between. Where the GPU lacks one, the compiler builds it from a loop of compare-and-swap.</source>
        <translation>对内存的一次读取、修改和写入，其间不会插入其他访问。GPU 缺少某种原子操作时，编译器用比较并交换循环来实现。</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>屏障（barrier）</translation>
    </message>
    <message>
        <source>A point that every wave of a work-group must reach before any goes on.</source>
        <translation>工作组的所有 wave 都到达之后，才能继续执行的位置。</translation>
    </message>
    <message>
        <source>Basic block</source>
        <translation>基本块（basic block）</translation>
    </message>
    <message>
        <source>A run of instructions that is entered only at its top and left only at its end.</source>
        <translation>只能从开头进入、只能从末尾离开的一段连续指令。</translation>
    </message>
    <message>
        <source>Register budget</source>
        <translation>寄存器预算（register budget）</translation>
    </message>
    <message>
        <source>The most registers that the compiler lets a kernel have. It follows from the largest work-group and the waves per EU that the kernel asks for.</source>
        <translation>编译器允许内核使用的寄存器上限，由内核要求的最大工作组大小和每 EU wave 数决定。</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>指令包（bundle）</translation>
    </message>
    <message>
        <source>Instructions that stay together as one. On a VLIW GPU they run at the same time, one in each slot.</source>
        <translation>作为整体不被分开的一组指令。在 VLIW GPU 上它们同时执行，每个槽位一条。</translation>
    </message>
    <message>
        <source>Cache policy</source>
        <translation>缓存策略（cache policy）</translation>
    </message>
    <message>
        <source>Bits on a memory instruction that say which caches it may use and whether its data is worth keeping: glc, slc and dlc, or sc0, sc1 and nt, or a scope and a temporal hint.</source>
        <translation>访存指令上的控制位，指明它可以使用哪些缓存、其数据是否值得保留：glc、slc 和 dlc，或 sc0、sc1 和 nt，或作用域加时间局部性提示。</translation>
    </message>
    <message>
        <source>CDNA</source>
        <translation>CDNA</translation>
    </message>
    <message>
        <source>AMD&apos;s architecture for data centres, from the MI100 (gfx908) on. It continues GCN, with waves of 64 lanes, and adds matrix cores and AGPRs.</source>
        <translation>AMD 面向数据中心的架构，始于 MI100（gfx908）。它延续 GCN，wave 有 64 个通道，并增加了矩阵核心和 AGPR。</translation>
    </message>
    <message>
        <source>Clause</source>
        <translation>子句（clause）</translation>
    </message>
    <message>
        <source>A run of instructions of one kind that are issued together, such as several loads. On the R600 family, all arithmetic and all fetches lie in clauses.</source>
        <translation>一起发射的一串同类指令，例如多条加载。在 R600 系列上，所有算术运算和取数都位于子句中。</translation>
    </message>
    <message>
        <source>Compute unit (CU)</source>
        <translation>计算单元（compute unit，CU）</translation>
    </message>
    <message>
        <source>The GPU&apos;s building block: several SIMDs with their registers, scalar hardware, LDS and a first-level cache. A GPU has tens or hundreds of them.</source>
        <translation>GPU 的基本构件：若干 SIMD 及其寄存器、标量硬件、LDS 和一级缓存。一个 GPU 有几十到几百个计算单元。</translation>
    </message>
    <message>
        <source>Dependence</source>
        <translation>依赖（dependence）</translation>
    </message>
    <message>
        <source>A reason why one instruction must stay after another: it reads its result, overwrites one of its registers, or may touch the same memory.</source>
        <translation>一条指令必须排在另一条之后的原因：它读取后者的结果、覆盖后者的某个寄存器，或可能访问同一处内存。</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>发散（divergence）</translation>
    </message>
    <message>
        <source>A value is divergent if it may differ between the lanes of a wave. At a branch on such a value, the wave runs both sides in turn, each with some lanes switched off.</source>
        <translation>如果一个值在 wave 的各通道间可能不同，它就是发散的。依据这种值分支时，wave 会依次执行两侧，每次关闭一部分通道。</translation>
    </message>
    <message>
        <source>Dual issue (VOPD)</source>
        <translation>双发射（dual issue，VOPD）</translation>
    </message>
    <message>
        <source>Two independent vector operations in one instruction, written v_dual_… :: v_dual_…. It exists from RDNA 3 on, in waves of 32 lanes.</source>
        <translation>一条指令中包含两个互不依赖的向量操作，写作 v_dual_… :: v_dual_…。自 RDNA 3 起提供，用于 32 通道的 wave。</translation>
    </message>
    <message>
        <source>Dynamic LDS</source>
        <translation>动态 LDS（dynamic LDS）</translation>
    </message>
    <message>
        <source>LDS whose size is given at launch. The compiler cannot count it, so its estimate of occupancy leaves it out.</source>
        <translation>启动时才给定大小的 LDS。编译器无法统计它，因此估计占用率时不将其计入。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码（encoding）</translation>
    </message>
    <message>
        <source>The layout of an instruction&apos;s bits, such as VOP2 or VOP3. The suffixes _e32 and _e64 tell a short form from a long one, which takes more kinds of operand.</source>
        <translation>指令中各位的布局，如 VOP2 或 VOP3。后缀 _e32 和 _e64 区分短格式和长格式，后者接受更多种类的操作数。</translation>
    </message>
    <message>
        <source>EXEC mask</source>
        <translation>EXEC 掩码（EXEC mask）</translation>
    </message>
    <message>
        <source>A scalar register with one bit for each lane. Vector instructions act only on the lanes whose bit is set.</source>
        <translation>每个通道占一位的标量寄存器。向量指令只作用于对应位为 1 的通道。</translation>
    </message>
    <message>
        <source>GCN</source>
        <translation>GCN</translation>
    </message>
    <message>
        <source>Graphics Core Next, AMD&apos;s architecture from 2012 on (gfx6 to gfx9). It replaced VLIW with a scalar unit and SIMDs that run waves of 64 lanes.</source>
        <translation>Graphics Core Next，AMD 自 2012 年起的架构（gfx6 至 gfx9）。它用标量单元和运行 64 通道 wave 的 SIMD 取代了 VLIW。</translation>
    </message>
    <message>
        <source>GlobalISel</source>
        <translation>GlobalISel</translation>
    </message>
    <message>
        <source>LLVM&apos;s newer instruction selector. It works on a whole function in generic MIR: it legalizes, chooses register banks, and then selects.</source>
        <translation>LLVM 较新的指令选择器。它以通用 MIR 形式处理整个函数：先合法化，再选择寄存器组，最后选择指令。</translation>
    </message>
    <message>
        <source>GPR</source>
        <translation>GPR</translation>
    </message>
    <message>
        <source>On the R600 family, a register of 128 bits for each work-item, with the four channels X, Y, Z and W.</source>
        <translation>R600 系列上的寄存器，每个工作项 128 位，有 X、Y、Z、W 四个分量。</translation>
    </message>
    <message>
        <source>Granule</source>
        <translation>分配粒度（granule）</translation>
    </message>
    <message>
        <source>The step in which the hardware hands out registers or LDS. What a kernel uses is rounded up to it.</source>
        <translation>硬件分配寄存器或 LDS 的最小单位。内核的用量会向上取整到它的整数倍。</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>冒险（hazard）</translation>
    </message>
    <message>
        <source>Two instructions that give a wrong result if they follow each other too closely, and that the hardware does not keep apart. The compiler puts s_nop or other work between them.</source>
        <translation>两条指令相距过近会得出错误结果，而硬件不会将它们隔开。编译器会在其间插入 s_nop 或其他工作。</translation>
    </message>
    <message>
        <source>Instruction class</source>
        <translation>指令类别（instruction class）</translation>
    </message>
    <message>
        <source>The unit that an instruction keeps busy, or its purpose: VALU, SALU, memory, LDS, matrix, branch, wait or spill. Counts by class are counts in the code, not cycles.</source>
        <translation>指令所占用的单元或其用途：VALU、SALU、访存、LDS、矩阵、分支、等待或溢出。按类别统计的是代码中的条数，而不是周期数。</translation>
    </message>
    <message>
        <source>Intrinsic</source>
        <translation>Intrinsic（内建函数）</translation>
    </message>
    <message>
        <source>A function in IR whose meaning the compiler knows, such as llvm.amdgcn.workitem.id.x. It becomes instructions or a register, not a call.</source>
        <translation>IR 中编译器知晓其含义的函数，如 llvm.amdgcn.workitem.id.x。它会变成指令或寄存器，而不是调用。</translation>
    </message>
    <message>
        <source>LLVM IR</source>
        <translation>LLVM IR</translation>
    </message>
    <message>
        <source>The compiler&apos;s form of a program between the source and the machine. Its values are typed and assigned once, and it describes a single work-item.</source>
        <translation>程序在编译器中介于源码和机器码之间的形式。其中的值带有类型且只赋值一次；它描述的是单个工作项。</translation>
    </message>
    <message>
        <source>ISA</source>
        <translation>ISA</translation>
    </message>
    <message>
        <source>Instruction set architecture: the instructions that a GPU runs. Also a kernel&apos;s final assembly.</source>
        <translation>指令集架构：GPU 所执行的指令。也指内核的最终汇编代码。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核（kernel）</translation>
    </message>
    <message>
        <source>A function that the host launches on the GPU, once for each work-item of a grid.</source>
        <translation>由主机在 GPU 上启动的函数，网格中的每个工作项各执行一次。</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>通道（lane）</translation>
    </message>
    <message>
        <source>One work-item&apos;s place in a wave. A vector instruction does the same thing in every active lane.</source>
        <translation>一个工作项在 wave 中的位置。向量指令在每个活动通道中执行相同的操作。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟（latency）</translation>
    </message>
    <message>
        <source>The time from an instruction&apos;s issue to its result: a few cycles for arithmetic, and hundreds for memory. Other instructions or other waves can fill it.</source>
        <translation>从指令发射到得出结果的时间：算术运算为几个周期，访存为几百个周期。这段时间可由其他指令或其他 wave 填补。</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Local data share: fast memory on the compute unit, which the work-items of a group share. It is local memory in OpenCL, and shared memory in HIP.</source>
        <translation>局部数据共享：计算单元上的高速内存，由同一工作组的工作项共用。OpenCL 称之为局部内存，HIP 称之为共享内存。</translation>
    </message>
    <message>
        <source>Legalization</source>
        <translation>合法化（legalization）</translation>
    </message>
    <message>
        <source>Rewriting the operations and types that a GPU lacks into those that it has, by widening, splitting or expanding them.</source>
        <translation>通过加宽、拆分或展开，将 GPU 不支持的操作和类型改写为它支持的形式。</translation>
    </message>
    <message>
        <source>Live range</source>
        <translation>活跃区间（live range）</translation>
    </message>
    <message>
        <source>The stretch of code from where a value is written to where it is last read. It holds a register all that time.</source>
        <translation>从一个值被写入到最后一次被读取之间的那段代码。在此期间它一直占用寄存器。</translation>
    </message>
    <message>
        <source>Matrix core</source>
        <translation>矩阵核心（matrix core）</translation>
    </message>
    <message>
        <source>A unit that multiplies small matrices, whose elements are spread over the lanes of a wave. Its instructions are MFMA on CDNA, and WMMA from RDNA 3 on.</source>
        <translation>执行小矩阵乘法的单元，矩阵元素分布在 wave 的各通道中。其指令在 CDNA 上是 MFMA，自 RDNA 3 起是 WMMA。</translation>
    </message>
    <message>
        <source>MIR</source>
        <translation>MIR</translation>
    </message>
    <message>
        <source>Machine IR: LLVM&apos;s form of a function from instruction selection on. It starts with generic or real opcodes on virtual registers, and ends as the final instructions.</source>
        <translation>机器 IR：自指令选择起，函数在 LLVM 中的形式。起初是作用于虚拟寄存器的通用或真实操作码，最后成为最终指令。</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率（occupancy）</translation>
    </message>
    <message>
        <source>How many waves a SIMD holds at once. Registers, LDS and the size of work-groups limit it. More waves hide more latency, but are not always faster.</source>
        <translation>一个 SIMD 同时容纳的 wave 数，受寄存器、LDS 和工作组大小的限制。wave 越多，能隐藏的延迟越多，但不一定更快。</translation>
    </message>
    <message>
        <source>Memory ordering</source>
        <translation>内存序（memory ordering）</translation>
    </message>
    <message>
        <source>What an atomic promises about the accesses around it. Relaxed (monotonic) promises nothing, release publishes the earlier ones, and acquire makes later ones see what was published.</source>
        <translation>原子操作对其前后的访问所作的保证。relaxed（monotonic）不作任何保证，release 发布先前的访问，acquire 使之后的访问能看到已发布的内容。</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源（origin）</translation>
    </message>
    <message>
        <source>The IR instruction, and through it the source line, that an instruction was made from. Waits and spills have none.</source>
        <translation>产生某条指令的 IR 指令，以及由此对应的源码行。等待和溢出没有来源。</translation>
    </message>
    <message>
        <source>Packed math</source>
        <translation>打包运算（packed math）</translation>
    </message>
    <message>
        <source>Instructions, named v_pk_…, that work on two values in each lane at once, mostly the 16-bit halves of a register.</source>
        <translation>名为 v_pk_… 的指令，在每个通道中同时处理两个值，多为一个寄存器中各 16 位的两半。</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿（Pareto front）</translation>
    </message>
    <message>
        <source>The settings that no other setting beats in one figure without losing in another.</source>
        <translation>这样一些设置：其他设置若要在某项指标上胜过它们，就必然在另一项上落后。</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>One step of the compiler, which analyses or rewrites the code. The back end runs well over a hundred in a row.</source>
        <translation>编译器中分析或改写代码的一个步骤。后端会依次运行一百多个 pass。</translation>
    </message>
    <message>
        <source>Phi</source>
        <translation>Phi</translation>
    </message>
    <message>
        <source>An instruction at the top of a block that picks a value by the block that control came from.</source>
        <translation>位于基本块开头的指令，根据控制流来自哪个基本块来选取值。</translation>
    </message>
    <message>
        <source>Register pressure</source>
        <translation>寄存器压力（register pressure）</translation>
    </message>
    <message>
        <source>How many registers hold live values at an instruction. Its peak decides how many the kernel needs.</source>
        <translation>某条指令处存放活跃值的寄存器数量。其峰值决定内核需要多少寄存器。</translation>
    </message>
    <message>
        <source>RDNA</source>
        <translation>RDNA</translation>
    </message>
    <message>
        <source>AMD&apos;s architecture for graphics from 2019 on (gfx10 and later). Its SIMDs are 32 lanes wide, and run waves of 32 or 64 lanes.</source>
        <translation>AMD 自 2019 年起面向图形的架构（gfx10 及之后）。其 SIMD 宽度为 32 个通道，可运行 32 或 64 通道的 wave。</translation>
    </message>
    <message>
        <source>Register bank</source>
        <translation>寄存器组（register bank）</translation>
    </message>
    <message>
        <source>In GlobalISel, the kind of register that a value will have: sgpr if it is uniform, vgpr if not, and vcc for a condition in each lane.</source>
        <translation>在 GlobalISel 中，一个值将使用的寄存器种类：一致的值用 sgpr，否则用 vgpr，逐通道的条件用 vcc。</translation>
    </message>
    <message>
        <source>SALU</source>
        <translation>SALU</translation>
    </message>
    <message>
        <source>The scalar unit, and its instructions, named s_…. They run once for a whole wave, on SGPRs.</source>
        <translation>标量单元及其名为 s_… 的指令。它们操作 SGPR，整个 wave 只执行一次。</translation>
    </message>
    <message>
        <source>SCC</source>
        <translation>SCC</translation>
    </message>
    <message>
        <source>Scalar condition code: one bit for a wave, which scalar comparisons and arithmetic set, and scalar branches test.</source>
        <translation>标量条件码：每个 wave 一位，由标量比较和算术运算设置，供标量分支测试。</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>调度（scheduling）</translation>
    </message>
    <message>
        <source>Choosing the order of instructions. Starting loads early hides latency but keeps more values live, so the scheduler weighs that against occupancy.</source>
        <translation>确定指令的顺序。提早发起加载可以隐藏延迟，但会使更多的值保持活跃，因此调度器要在它与占用率之间权衡。</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>作用域（scope）</translation>
    </message>
    <message>
        <source>Who must see an atomic or a fence in order: the wave, the work-group, the whole GPU (agent or device), or the system. A wider scope goes past more caches.</source>
        <translation>谁必须按顺序看到某个原子操作或栅栏：wave、工作组、整个 GPU（agent 或设备）或整个系统。作用域越大，要绕过的缓存越多。</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>Each work-item&apos;s private memory, for spills, the stack, and arrays that cannot be kept in registers. It lies in the GPU&apos;s main memory.</source>
        <translation>每个工作项的私有内存，用于存放溢出的值、栈以及无法放入寄存器的数组。它位于 GPU 的主存中。</translation>
    </message>
    <message>
        <source>Instruction selection</source>
        <translation>指令选择（instruction selection）</translation>
    </message>
    <message>
        <source>Choosing the GPU&apos;s instructions for the operations of the IR. Several operations may become one instruction, and one may become many.</source>
        <translation>为 IR 中的操作选择 GPU 指令。多个操作可能变成一条指令，一个操作也可能变成多条。</translation>
    </message>
    <message>
        <source>SelectionDAG</source>
        <translation>SelectionDAG</translation>
    </message>
    <message>
        <source>LLVM&apos;s default instruction selector. It turns each basic block into a graph, which it simplifies, legalizes and matches against patterns.</source>
        <translation>LLVM 默认的指令选择器。它将每个基本块转为一张图，再对其进行简化、合法化和模式匹配。</translation>
    </message>
    <message>
        <source>SGPR</source>
        <translation>SGPR</translation>
    </message>
    <message>
        <source>Scalar register: 32 bits that a whole wave shares. It holds uniform values, such as arguments, addresses and masks of lanes.</source>
        <translation>标量寄存器：由整个 wave 共用的 32 位。它存放一致的值，如参数、地址和通道掩码。</translation>
    </message>
    <message>
        <source>SIMD</source>
        <translation>SIMD</translation>
    </message>
    <message>
        <source>One of a compute unit&apos;s vector processors. It holds several waves with their registers, and issues instructions from those that are ready.</source>
        <translation>计算单元中的一个向量处理器。它容纳多个 wave 及其寄存器，并从已就绪的 wave 中发射指令。</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>溢出（spill）</translation>
    </message>
    <message>
        <source>Storing a value elsewhere for want of registers, to reload it later. VGPRs go to scratch or to AGPRs, and SGPRs to the lanes of a VGPR.</source>
        <translation>因寄存器不足而将值存到别处，之后再重新加载。VGPR 溢出到 scratch 或 AGPR，SGPR 溢出到 VGPR 的各通道。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段（stage）</translation>
    </message>
    <message>
        <source>A point in the compiler at which the code is shown: IR, then legalized, selected, scheduled and allocated MIR, then the final ISA.</source>
        <translation>编译过程中显示代码的位置：先是 IR，然后是合法化、指令选择、调度和分配之后的 MIR，最后是最终 ISA。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标（target）</translation>
    </message>
    <message>
        <source>The GPU to compile for, named by its instruction set, such as gfx942. A target ID adds modes, as in gfx90a:xnack+.</source>
        <translation>编译所面向的 GPU，以其指令集命名，如 gfx942。目标 ID 还可附加模式，如 gfx90a:xnack+。</translation>
    </message>
    <message>
        <source>True16</source>
        <translation>True16</translation>
    </message>
    <message>
        <source>From RDNA 3 on, instructions that name either half of a VGPR, as in v0.l and v0.h, so that one register holds two separate 16-bit values.</source>
        <translation>自 RDNA 3 起，指令可以引用 VGPR 的任意一半，如 v0.l 和 v0.h，使一个寄存器能存放两个独立的 16 位值。</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>一致（uniform）</translation>
    </message>
    <message>
        <source>The same in every lane of a wave. A uniform value can live in an SGPR, and a branch on it needs no mask.</source>
        <translation>在 wave 的每个通道中都相同。一致的值可以存放在 SGPR 中，依据它分支也无需掩码。</translation>
    </message>
    <message>
        <source>User SGPRs</source>
        <translation>用户 SGPR（user SGPR）</translation>
    </message>
    <message>
        <source>The SGPRs that are filled in before a kernel starts, for example with the address of its arguments.</source>
        <translation>在内核开始之前就已填好的 SGPR，例如填入其参数的地址。</translation>
    </message>
    <message>
        <source>VALU</source>
        <translation>VALU</translation>
    </message>
    <message>
        <source>The vector unit, and its instructions, named v_…. They run in every active lane.</source>
        <translation>向量单元及其名为 v_… 的指令。它们在每个活动通道中执行。</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体（variant）</translation>
    </message>
    <message>
        <source>One way to compile the open file: a GPU, settings, and perhaps an earlier version of the text. The first is the baseline for the others.</source>
        <translation>编译当前文件的一种方式：一个 GPU、一组设置，可能还有文本的某个早期版本。第一个变体是其他变体的基线。</translation>
    </message>
    <message>
        <source>VCC</source>
        <translation>VCC</translation>
    </message>
    <message>
        <source>Vector condition code: a scalar register with one bit for each lane, which vector comparisons and carries write.</source>
        <translation>向量条件码：每个通道占一位的标量寄存器，由向量比较和进位写入。</translation>
    </message>
    <message>
        <source>VGPR</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>Vector register: 32 bits for each lane of a wave. The waves of a SIMD share one file of them, so the more each needs, the fewer fit.</source>
        <translation>向量寄存器：wave 的每个通道各 32 位。一个 SIMD 上的所有 wave 共用一个寄存器堆，因此每个 wave 用得越多，能容纳的 wave 就越少。</translation>
    </message>
    <message>
        <source>Virtual register</source>
        <translation>虚拟寄存器（virtual register）</translation>
    </message>
    <message>
        <source>A value in MIR, such as %12, that has no real register yet. There can be any number of them.</source>
        <translation>MIR 中尚未分配物理寄存器的值，如 %12。其数量不受限制。</translation>
    </message>
    <message>
        <source>VLIW</source>
        <translation>VLIW</translation>
    </message>
    <message>
        <source>Very long instruction word: the design before GCN, in which the compiler packs up to five independent operations of one work-item into each bundle.</source>
        <translation>超长指令字：GCN 之前的设计，由编译器将一个工作项中至多五个互不依赖的操作装入每个指令包。</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待（wait）</translation>
    </message>
    <message>
        <source>An instruction, such as s_waitcnt, that stops a wave until a counter of unfinished memory operations has fallen to a number. vmcnt counts vector memory, and lgkmcnt LDS and scalar memory.</source>
        <translation>s_waitcnt 之类的指令，使 wave 暂停，直到未完成访存操作的计数器降到某个数值。vmcnt 统计向量访存，lgkmcnt 统计 LDS 和标量访存。</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Wave（波前）</translation>
    </message>
    <message>
        <source>A wavefront: 32 or 64 work-items that run in step, with one program counter. CUDA calls it a warp.</source>
        <translation>即 wavefront：共用一个程序计数器、同步执行的 32 或 64 个工作项。CUDA 称之为 warp。</translation>
    </message>
    <message>
        <source>Waves per EU</source>
        <translation>每 EU wave 数（waves per EU）</translation>
    </message>
    <message>
        <source>A kernel&apos;s request for a range of occupancy, in waves per SIMD. The compiler limits registers to reach the lower end, and spills if it must.</source>
        <translation>内核对占用率范围的要求，以每个 SIMD 的 wave 数计。编译器会限制寄存器用量以达到其下限，必要时进行溢出。</translation>
    </message>
    <message>
        <source>Work-group processor (WGP)</source>
        <translation>工作组处理器（work-group processor，WGP）</translation>
    </message>
    <message>
        <source>On RDNA, a pair of compute units that share their LDS. A work-group may spread over both, unless it is compiled for CU mode.</source>
        <translation>RDNA 上共用 LDS 的一对计算单元。除非按 CU 模式编译，否则一个工作组可以分布在两者之上。</translation>
    </message>
    <message>
        <source>Work-group</source>
        <translation>工作组（work-group）</translation>
    </message>
    <message>
        <source>Work-items that run on one compute unit or WGP, share LDS, and can meet at barriers. HIP calls it a block.</source>
        <translation>在同一个计算单元或 WGP 上运行、共用 LDS 并可在屏障处会合的一组工作项。HIP 称之为线程块。</translation>
    </message>
    <message>
        <source>Work-item</source>
        <translation>工作项（work-item）</translation>
    </message>
    <message>
        <source>One run of a kernel&apos;s code, with its own ids. HIP calls it a thread.</source>
        <translation>内核代码的一次执行，有自己的 ID。HIP 称之为线程。</translation>
    </message>
    <message>
        <source>XNACK</source>
        <translation>XNACK</translation>
    </message>
    <message>
        <source>A mode in which a memory access is repeated after a page fault. Code for it must keep the inputs of a clause intact, which can take more registers.</source>
        <translation>缺页后会重新执行访存的一种模式。面向此模式的代码必须保持子句的输入不被破坏，因而可能占用更多寄存器。</translation>
    </message>
</context>
<context>
    <name>GraphBuilder</name>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Ends in a divergent branch</source>
        <translation>以发散分支结束</translation>
    </message>
    <message>
        <source>Divergent: masks lanes off, with no jump</source>
        <translation>发散：只屏蔽通道，不跳转</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>基本块 %1</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>另有 %L1 条</translation>
    </message>
</context>
<context>
    <name>HolderRows</name>
    <message>
        <source>Values made on %1 hold %2, or %3% of those live here.</source>
        <translation>来自“%1”的值占用 %2，占此处活跃寄存器的 %3%。</translation>
    </message>
    <message>
        <source>Values that have %1 hold %2, or %3% of those live here.</source>
        <translation>“%1”的值占用 %2，占此处活跃寄存器的 %3%。</translation>
    </message>
    <message>
        <source>Made by %1</source>
        <translation>由 %1 产生</translation>
    </message>
    <message>
        <source>It has no line of its own, and takes that of the instruction that it serves.</source>
        <translation>它没有自己的源码行，沿用其所服务指令的源码行。</translation>
    </message>
    <message>
        <source>Next read by %1</source>
        <translation>下次由 %1 读取</translation>
    </message>
    <message>
        <source>never</source>
        <translation>不再使用</translation>
    </message>
    <message>
        <source>here</source>
        <translation>此处</translation>
    </message>
    <message>
        <source>next instruction</source>
        <translation>下一条指令</translation>
    </message>
    <message>
        <source>in %L1 instructions</source>
        <translation>%L1 条指令后</translation>
    </message>
    <message>
        <source>next round</source>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>above</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>Holders</name>
    <message>
        <source>no line</source>
        <translation>无对应行</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>On the R600 family, values share the four channels of a GPR, so no value holds a register of its own.</source>
        <translation>在 R600 系列上，多个值共用一个 GPR 的四个分量，因此没有哪个值独占寄存器。</translation>
    </message>
</context>
<context>
    <name>HoverCard</name>
    <message>
        <source>loop depth %1</source>
        <translation>循环深度 %1</translation>
    </message>
    <message>
        <source>Live here: %1</source>
        <translation>此处活跃：%1</translation>
    </message>
</context>
<context>
    <name>Hunk</name>
    <message>
        <source>The solution&apos;s line “%1” must start with +, - or a space.</source>
        <translation>答案中的行“%1”必须以 +、- 或空格开头。</translation>
    </message>
    <message>
        <source>The solution does not fit: the lines from “%1” on must occur exactly once in the kernel.</source>
        <translation>答案无法应用：从“%1”开始的各行必须在内核中恰好出现一次。</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>This MIR has no generic instructions left to legalize.</source>
        <translation>此 MIR 中已没有待合法化的通用指令。</translation>
    </message>
    <message>
        <source>The function did not reach these passes.</source>
        <translation>此函数未到达这些 pass。</translation>
    </message>
</context>
<context>
    <name>InstructionCommand</name>
    <message>
        <source>No GPU takes &apos;%1&apos;. LLVM&apos;s assembler says: %2</source>
        <translation>没有 GPU 接受“%1”。LLVM 汇编器报告：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not start with a mnemonic, such as v_add_f32.</source>
        <translation>“%1”不是以助记符（如 v_add_f32）开头的。</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>encodings</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>spelled</source>
        <translation>写法</translation>
    </message>
    <message>
        <source>%1 does not have it.
</source>
        <translation>%1 没有此指令。
</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>位</translation>
    </message>
    <message>
        <source>field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>operand</source>
        <translation>操作数</translation>
    </message>
    <message>
        <source>%1 on %2: %3
bytes: %4
</source>
        <translation>%2 上的 %1：%3
字节：%4
</translation>
    </message>
</context>
<context>
    <name>InstructionWords</name>
    <message>
        <source>The factors are %1×%3 and %3×%2.</source>
        <translation>两个因子分别为 %1×%3 和 %3×%2。</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 位数据</translation>
    </message>
    <message>
        <source>signed %1-bit integers</source>
        <translation>%1 位有符号整数</translation>
    </message>
    <message>
        <source>unsigned %1-bit integers</source>
        <translation>%1 位无符号整数</translation>
    </message>
    <message>
        <source>signed or unsigned %1-bit integers</source>
        <translation>%1 位有符号或无符号整数</translation>
    </message>
    <message>
        <source>%1-bit brain floats</source>
        <translation>%1 位 bfloat 浮点数</translation>
    </message>
    <message>
        <source>%1-bit floats of reduced precision</source>
        <translation>%1 位低精度浮点数</translation>
    </message>
    <message>
        <source>%1-bit floats</source>
        <translation>%1 位浮点数</translation>
    </message>
    <message>
        <source>The data is %1.</source>
        <translation>数据为 %1。</translation>
    </message>
    <message>
        <source>It takes %1 and gives %2.</source>
        <translation>输入为 %1，输出为 %2。</translation>
    </message>
    <message>
        <source>The wave does so once, on %1.</source>
        <translation>整个 wave 只执行一次，操作对象为 %1。</translation>
    </message>
    <message>
        <source>Each lane does so on %1.</source>
        <translation>每个通道各自执行，操作对象为 %1。</translation>
    </message>
    <message>
        <source>It works on %1.</source>
        <translation>操作对象为 %1。</translation>
    </message>
</context>
<context>
    <name>InstructionsPane</name>
    <message>
        <source>Instruction reference</source>
        <translation>指令参考</translation>
    </message>
    <message>
        <source>what each GPU&apos;s assembler takes, and in which encodings</source>
        <translation>各 GPU 的汇编器接受哪些指令，采用哪些编码</translation>
    </message>
    <message>
        <source>Mnemonic, words, or a whole line of assembly</source>
        <translation>助记符、关键词或一整行汇编</translation>
    </message>
    <message>
        <source>Encoding or kind</source>
        <translation>编码或类别</translation>
    </message>
    <message>
        <source>All encodings</source>
        <translation>所有编码</translation>
    </message>
</context>
<context>
    <name>IrReader</name>
    <message>
        <source>This IR is for %1. The triple must be amdgcn&apos;s, as in amdgcn-amd-amdhsa, or r600&apos;s, or absent.</source>
        <translation>此 IR 面向 %1。三元组必须属于 amdgcn（如 amdgcn-amd-amdhsa）或 r600，或者不指定。</translation>
    </message>
    <message>
        <source>The bitcode is truncated, corrupt or from a newer LLVM: %1</source>
        <translation>位码被截断、已损坏或来自更新版本的 LLVM：%1</translation>
    </message>
    <message>
        <source>The file&apos;s triple is %1, and is replaced by %2 for %3.</source>
        <translation>文件的三元组是 %1，已针对 %3 替换为 %2。</translation>
    </message>
</context>
<context>
    <name>KernelCommand</name>
    <message>
        <source>The file has several kernels: choose one with -k.</source>
        <translation>文件中有多个内核：请用 -k 选择一个。</translation>
    </message>
    <message>
        <source>No pass &apos;%1&apos; ran. `gcnscope-cli passes` lists those that did.</source>
        <translation>没有运行过名为“%1”的 pass。`gcnscope-cli passes` 可列出运行过的 pass。</translation>
    </message>
</context>
<context>
    <name>Layout</name>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>压力</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
</context>
<context>
    <name>LegalityCommand</name>
    <message>
        <source>%1 %2 on %3
GlobalISel: %4
</source>
        <translation>%3 上的 %1 %2
GlobalISel：%4
</translation>
    </message>
    <message>
        <source>SelectionDAG: %1
</source>
        <translation>SelectionDAG：%1
</translation>
    </message>
</context>
<context>
    <name>LegalityFacts</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>made of %1 by %2</source>
        <translation>由 %2 从 %1 展开而来</translation>
    </message>
    <message>
        <source>promoted from %1 by %2</source>
        <translation>由 %2 从 %1 提升而来</translation>
    </message>
</context>
<context>
    <name>LegalityQueries</name>
    <message>
        <source>&apos;%1&apos; is not a generic opcode, such as G_ADD or G_FMA.</source>
        <translation>“%1”不是通用操作码（如 G_ADD 或 G_FMA）。</translation>
    </message>
    <message>
        <source>The number of types that %1 takes is %2, and not %3. The result&apos;s comes first, as in G_LOAD s32 p1.</source>
        <translation>%1 需要 %2 个类型，而不是 %3 个。结果的类型写在最前，如 G_LOAD s32 p1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a type, such as s16, p1 or v2s16.</source>
        <translation>“%1”不是类型（如 s16、p1 或 v2s16）。</translation>
    </message>
</context>
<context>
    <name>LegalizationCommand</name>
    <message>
        <source>line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>action</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>bank</source>
        <translation>寄存器组</translation>
    </message>
    <message>
        <source>became</source>
        <translation>变为</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>The lesson has no steps. Each starts with a heading such as “## Lanes”.</source>
        <translation>本课没有步骤。每个步骤以“## Lanes”这样的标题开头。</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB, the limit for the files of a course.</source>
        <translation>%1 超过了课程文件 1 MiB 的大小上限。</translation>
    </message>
    <message>
        <source>This block is never closed.</source>
        <translation>此代码块没有闭合。</translation>
    </message>
    <message>
        <source>The step opens no kernel. Give it a “step” block with “open: FILE”.</source>
        <translation>此步骤没有打开内核。请为它添加含有“open: FILE”的“step”代码块。</translation>
    </message>
    <message>
        <source>The exercise needs a “diff” block under the heading “### Solution”.</source>
        <translation>练习需要在标题“### Solution”下有一个“diff”代码块。</translation>
    </message>
    <message>
        <source>A kernel is opened by its name alone, without a folder.</source>
        <translation>打开内核时只能写名称，不能带文件夹。</translation>
    </message>
    <message>
        <source>The lesson has no block called %1, and its folder has no such file.</source>
        <translation>本课没有名为 %1 的代码块，其文件夹中也没有该文件。</translation>
    </message>
    <message>
        <source>The glossary has no term “%1”. These are: %2.</source>
        <translation>术语表中没有术语“%1”。可用的有：%2。</translation>
    </message>
</context>
<context>
    <name>LineQuery</name>
    <message>
        <source>%1 is no regular expression: %2.</source>
        <translation>%1 不是正则表达式：%2。</translation>
    </message>
    <message>
        <source>%1 is not one of this step&apos;s GPUs.</source>
        <translation>%1 不是此步骤的 GPU 之一。</translation>
    </message>
    <message>
        <source>There is no class “%1”. These are: %2.</source>
        <translation>没有类别“%1”。可用的有：%2。</translation>
    </message>
    <message>
        <source>“%1” names no lines. Write an opcode such as v_add*, a /pattern/, or a class such as “class memory”.</source>
        <translation>“%1”没有指定任何行。请写操作码（如 v_add*）、/模式/ 或类别（如“class memory”）。</translation>
    </message>
    <message>
        <source>Lines of the source are found by a /pattern/ alone.</source>
        <translation>源码行只能用 /模式/ 查找。</translation>
    </message>
</context>
<context>
    <name>Lineage</name>
    <message>
        <source>A spill or its reload: the allocator had no register left for a value that is still needed.</source>
        <translation>溢出或其重新加载：分配器已没有寄存器可存放仍要用到的值。</translation>
    </message>
</context>
<context>
    <name>ListingText</name>
    <message>
        <source>line</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>Measure</name>
    <message>
        <source>“%1” is no measure. Write a number, “count” and some lines, or one of: %2.</source>
        <translation>“%1”不是度量。请写一个数字、“count”加上某些行，或以下之一：%2。</translation>
    </message>
</context>
<context>
    <name>MemoryAccess</name>
    <message>
        <source>The ordering of &apos;%1&apos; cannot be &apos;%2&apos;. It can be: %3.</source>
        <translation>“%1”的内存序不能是“%2”。可以是：%3。</translation>
    </message>
    <message>
        <source>A fence cannot be volatile or nontemporal.</source>
        <translation>栅栏不能是 volatile 或 nontemporal 的。</translation>
    </message>
    <message>
        <source>LLVM has no memory model for the R600 family, to which %1 belongs.</source>
        <translation>%1 属于 R600 系列，LLVM 没有该系列的内存模型。</translation>
    </message>
    <message>
        <source>%1 has no flat address space.</source>
        <translation>%1 没有 flat 地址空间。</translation>
    </message>
</context>
<context>
    <name>MemoryModelCommand</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>MemoryNotes</name>
    <message>
        <source>Waits until all of the wave&apos;s %1 are done.</source>
        <translation>等待此 wave 的以下操作全部完成：%1。</translation>
    </message>
    <message>
        <source>Waits until all but %1 of the wave&apos;s %2 are done.</source>
        <translation>等待此 wave 的以下操作至多剩 %1 个未完成：%2。</translation>
    </message>
    <message>
        <source>vector memory loads, stores and atomics</source>
        <translation>向量内存的加载、存储和原子操作</translation>
    </message>
    <message>
        <source>vector memory loads and returning atomics</source>
        <translation>向量内存的加载和有返回值的原子操作</translation>
    </message>
    <message>
        <source>vector memory stores and non-returning atomics</source>
        <translation>向量内存的存储和无返回值的原子操作</translation>
    </message>
    <message>
        <source>exports, and its stores&apos; reads of their VGPRs,</source>
        <translation>导出，以及存储指令对其 VGPR 的读取</translation>
    </message>
    <message>
        <source>exports and other delayed uses of VGPRs</source>
        <translation>导出及其他对 VGPR 的延后使用</translation>
    </message>
    <message>
        <source>LDS, GDS and scalar memory accesses and messages</source>
        <translation>LDS、GDS、标量内存访问和消息</translation>
    </message>
    <message>
        <source>LDS accesses</source>
        <translation>LDS 访问</translation>
    </message>
    <message>
        <source>scalar memory accesses and messages</source>
        <translation>标量内存访问和消息</translation>
    </message>
    <message>
        <source>image samples and gathers</source>
        <translation>图像采样和 gather</translation>
    </message>
    <message>
        <source>ray intersections</source>
        <translation>光线求交</translation>
    </message>
    <message>
        <source>address translations, which a page fault would replay,</source>
        <translation>缺页时会重放的地址转换</translation>
    </message>
    <message>
        <source>asynchronous LDS transfers</source>
        <translation>异步 LDS 传输</translation>
    </message>
    <message>
        <source>tensor transfers</source>
        <translation>张量传输</translation>
    </message>
    <message>
        <source>Invalidates the CU&apos;s vector L1 cache, so that later loads see what other CUs wrote.</source>
        <translation>使 CU 的向量 L1 缓存失效，以便之后的加载能看到其他 CU 写入的内容。</translation>
    </message>
    <message>
        <source>Invalidates the CU&apos;s vector L0 cache. Even a work-group needs this when its waves run on both CUs of a WGP.</source>
        <translation>使 CU 的向量 L0 缓存失效。当工作组的 wave 分布在 WGP 的两个 CU 上时，即使在工作组内也需要这样做。</translation>
    </message>
    <message>
        <source>Invalidates the shader array&apos;s L1 cache, so that later loads see what other shader arrays wrote.</source>
        <translation>使着色器阵列的 L1 缓存失效，以便之后的加载能看到其他着色器阵列写入的内容。</translation>
    </message>
    <message>
        <source>Writes back dirty L2 lines for the agent&apos;s other L2 caches. It does nothing if the agent has only one.</source>
        <translation>写回 L2 的脏行，供此 agent 的其他 L2 缓存读取。如果 agent 只有一个 L2，则不起作用。</translation>
    </message>
    <message>
        <source>Writes back dirty L2 lines, so that the CPU and other GPUs see them.</source>
        <translation>写回 L2 的脏行，使 CPU 和其他 GPU 能看到它们。</translation>
    </message>
    <message>
        <source>Invalidates the L2 lines that the CPU or another GPU may have made stale.</source>
        <translation>使可能因 CPU 或其他 GPU 的写入而过期的 L2 缓存行失效。</translation>
    </message>
    <message>
        <source>Invalidates the CU&apos;s vector L1 cache and, if the scope spans several L2 caches, the L2 lines of memory that is not local.</source>
        <translation>使 CU 的向量 L1 缓存失效；如果作用域跨越多个 L2 缓存，还会使非本地内存的 L2 缓存行失效。</translation>
    </message>
    <message>
        <source>Invalidates the CU&apos;s vector L1 cache, for a work-group that is split among CUs.</source>
        <translation>使 CU 的向量 L1 缓存失效，用于分布在多个 CU 上的工作组。</translation>
    </message>
    <message>
        <source>Invalidates every cache whose scope is narrower than the instruction&apos;s.</source>
        <translation>使作用域小于此指令的所有缓存失效。</translation>
    </message>
    <message>
        <source>Writes back every cache whose scope is narrower than the instruction&apos;s, and completes when earlier writes have reached that scope.</source>
        <translation>写回作用域小于此指令的所有缓存，并在先前的写入到达该作用域后完成。</translation>
    </message>
    <message>
        <source>Writes back and invalidates every cache whose scope is narrower than the instruction&apos;s.</source>
        <translation>写回作用域小于此指令的所有缓存，并使其失效。</translation>
    </message>
    <message>
        <source>Writes back the scalar cache, which is not coherent with the vector caches.</source>
        <translation>写回标量缓存；它与向量缓存之间不保持一致性。</translation>
    </message>
    <message>
        <source>Invalidates the scalar cache, which is not coherent with the vector caches.</source>
        <translation>使标量缓存失效；它与向量缓存之间不保持一致性。</translation>
    </message>
    <message>
        <source>The atomic returns the value that it found. Here the bit says nothing about caches.</source>
        <translation>原子操作返回它读到的原值。此处该位与缓存无关。</translation>
    </message>
    <message>
        <source>Streams through the L2 cache: the line is among the first to be evicted.</source>
        <translation>以流式方式通过 L2 缓存：该缓存行会被优先逐出。</translation>
    </message>
    <message>
        <source>Misses in the shader array&apos;s L1 cache, so it sees what the whole agent wrote.</source>
        <translation>在着色器阵列的 L1 缓存中强制未命中，因此能看到整个 agent 写入的内容。</translation>
    </message>
    <message>
        <source>Takes no room in the last-level cache (MALL, or Infinity Cache).</source>
        <translation>不占用末级缓存（MALL，即 Infinity Cache）的空间。</translation>
    </message>
    <message>
        <source>Asks for coherence with the whole system.</source>
        <translation>要求与整个系统保持一致性。</translation>
    </message>
    <message>
        <source>Nontemporal: the data is not expected to be used again, so caches evict it early.</source>
        <translation>非时间性：预计数据不会再被使用，因此缓存会尽早将其逐出。</translation>
    </message>
    <message>
        <source>Non-volatile: the memory is not expected to change while the kernel runs.</source>
        <translation>非易变：预计该内存在内核运行期间不会改变。</translation>
    </message>
    <message>
        <source>Goes past the scalar cache.</source>
        <translation>绕过标量缓存。</translation>
    </message>
    <message>
        <source>Leaves no copy in the CU&apos;s vector cache, which writes through in any case.</source>
        <translation>不在 CU 的向量缓存中留下副本；该缓存本来就是写穿的。</translation>
    </message>
    <message>
        <source>Misses in the CU&apos;s vector L1 cache and reads L2, so it sees what the whole agent wrote.</source>
        <translation>在 CU 的向量 L1 缓存中强制未命中并读取 L2，因此能看到整个 agent 写入的内容。</translation>
    </message>
    <message>
        <source>Misses in the CU&apos;s vector L0 cache, so it sees what the WGP&apos;s other CU wrote.</source>
        <translation>在 CU 的向量 L0 缓存中强制未命中，因此能看到 WGP 中另一个 CU 写入的内容。</translation>
    </message>
    <message>
        <source>Misses in the vector L0 and L1 caches and reads L2, so it sees what the whole agent wrote.</source>
        <translation>在向量 L0 和 L1 缓存中强制未命中并读取 L2，因此能看到整个 agent 写入的内容。</translation>
    </message>
    <message>
        <source>System scope: atomic for the CPU and other GPUs too. Without the bit it is agent scope.</source>
        <translation>系统作用域：对 CPU 和其他 GPU 也是原子的。没有该位则为 agent 作用域。</translation>
    </message>
    <message>
        <source>With sc1, system scope: coherent with the CPU and other GPUs.</source>
        <translation>与 sc1 同用时为系统作用域：与 CPU 和其他 GPU 保持一致性。</translation>
    </message>
    <message>
        <source>With sc0, system scope. Alone it would be agent scope.</source>
        <translation>与 sc0 同用时为系统作用域。单独使用则为 agent 作用域。</translation>
    </message>
    <message>
        <source>Work-group scope. It goes past the vector L1 cache only if the work-group is split among CUs (tgsplit).</source>
        <translation>工作组作用域。仅当工作组分布在多个 CU 上（tgsplit）时才绕过向量 L1 缓存。</translation>
    </message>
    <message>
        <source>Agent scope: coherent among all CUs of the GPU.</source>
        <translation>agent 作用域：在 GPU 的所有 CU 之间保持一致性。</translation>
    </message>
    <message>
        <source>WGP scope, the narrowest.</source>
        <translation>WGP 作用域，即最小的作用域。</translation>
    </message>
    <message>
        <source>Compute-unit scope, the narrowest.</source>
        <translation>计算单元作用域，即最小的作用域。</translation>
    </message>
    <message>
        <source>Shader-engine scope, which holds a cluster of work-groups.</source>
        <translation>着色器引擎作用域，可容纳一个工作组集群。</translation>
    </message>
    <message>
        <source>Shader-engine scope, the narrowest that holds both CUs of a WGP.</source>
        <translation>着色器引擎作用域，是能涵盖 WGP 两个 CU 的最小作用域。</translation>
    </message>
    <message>
        <source>Device (agent) scope: the whole GPU.</source>
        <translation>设备（agent）作用域：整个 GPU。</translation>
    </message>
    <message>
        <source>System scope: the CPU and other GPUs too.</source>
        <translation>系统作用域：还包括 CPU 和其他 GPU。</translation>
    </message>
    <message>
        <source>%1 Caches of a narrower scope pass the access on.</source>
        <translation>%1作用域更小的缓存会将此访问向下传递。</translation>
    </message>
    <message>
        <source>regular</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>nontemporal (evicted early)</source>
        <translation>非时间性（尽早逐出）</translation>
    </message>
    <message>
        <source>high priority (kept longest)</source>
        <translation>高优先级（保留最久）</translation>
    </message>
    <message>
        <source>last use (dropped once read)</source>
        <translation>最后一次使用（读后即弃）</translation>
    </message>
    <message>
        <source>write-back (kept dirty)</source>
        <translation>写回（保持为脏）</translation>
    </message>
    <message>
        <source>bypass (not cached)</source>
        <translation>绕过（不缓存）</translation>
    </message>
    <message>
        <source>The atomic returns the value that it found.</source>
        <translation>原子操作返回它读到的原值。</translation>
    </message>
    <message>
        <source>The atomic may be combined in a near cache and passed on later.</source>
        <translation>原子操作可以先在近端缓存中合并，之后再向下传递。</translation>
    </message>
    <message>
        <source>The temporal hint for the caches is: %1.</source>
        <translation>给缓存的时间局部性提示为：%1。</translation>
    </message>
    <message>
        <source>The temporal hint is %1 for the near caches and %2 for the far.</source>
        <translation>时间局部性提示：近端缓存为%1，远端缓存为%2。</translation>
    </message>
</context>
<context>
    <name>MemoryPane</name>
    <message>
        <source>Memory model</source>
        <translation>内存模型</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Ordering</source>
        <translation>内存序</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>作用域</translation>
    </message>
    <message>
        <source>Address space</source>
        <translation>地址空间</translation>
    </message>
</context>
<context>
    <name>MirInput</name>
    <message>
        <source>The file has no machine code for &apos;%1&apos;.</source>
        <translation>文件中没有“%1”的机器码。</translation>
    </message>
    <message>
        <source>The file defines no kernel or function, so there is no code to show.</source>
        <translation>文件未定义任何内核或函数，因此没有可显示的代码。</translation>
    </message>
    <message>
        <source>This MIR is for %1, and not for amdgcn.</source>
        <translation>此 MIR 面向 %1，而不是 amdgcn。</translation>
    </message>
    <message>
        <source>The MIR resumes before %1, as its contents suggest. MIR does not say where it stopped, and a pass that runs twice can change the code: --start-before chooses another.</source>
        <translation>根据内容推断，此 MIR 从 %1 之前继续编译。MIR 不记录自己停在何处，而同一 pass 运行两次可能改变代码：可用 --start-before 另选一个。</translation>
    </message>
</context>
<context>
    <name>ModuleChecks</name>
    <message>
        <source>The file has no kernel or device function. A template kernel exists only if it is launched or explicitly instantiated.</source>
        <translation>文件中没有内核或设备函数。模板内核只有被启动或显式实例化后才存在。</translation>
    </message>
    <message>
        <source>The file defines no kernel or function, so there is no code to show.</source>
        <translation>文件未定义任何内核或函数，因此没有可显示的代码。</translation>
    </message>
    <message>
        <source>The file has full debug information, which can change the code. This is the code without it.</source>
        <translation>文件带有完整的调试信息，这可能改变代码。此处显示的是去掉调试信息后的代码。</translation>
    </message>
    <message>
        <source>The IR is not valid: %1</source>
        <translation>IR 无效：%1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; makes an indirect call, so its registers, scratch and occupancy are unknown until it is linked.</source>
        <translation>“%1”含有间接调用，因此在链接之前，其寄存器、scratch 和占用率均未知。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses images, and %2 has no image instructions.</source>
        <translation>“%1”使用了图像，而 %2 没有图像指令。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an intrinsic that this LLVM has for %2.</source>
        <translation>“%1”不是此 LLVM 为 %2 提供的 intrinsic。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses images, and libclc has no image functions for %2.</source>
        <translation>“%1”使用了图像，而 libclc 没有适用于 %2 的图像函数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; calls &apos;%2&apos;, which is not defined, and %3 has no calls.</source>
        <translation>“%1”调用了未定义的“%2”，而 %3 不支持函数调用。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; calls &apos;%2&apos;, which is not defined, so its registers, scratch and occupancy are unknown.</source>
        <translation>“%1”调用了未定义的“%2”，因此其寄存器、scratch 和占用率均未知。</translation>
    </message>
</context>
<context>
    <name>NodeItem</name>
    <message>
        <source>%L1 more not shown</source>
        <translation>另有 %L1 个未显示</translation>
    </message>
</context>
<context>
    <name>NoteWording</name>
    <message>
        <source>D</source>
        <comment>one letter for divergent</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>U</source>
        <comment>one letter for uniform</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>Loop of %1</source>
        <translation>含 %1的循环</translation>
    </message>
    <message>
        <source>%L1 loops start here</source>
        <translation>%L1 个循环从此处开始</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1（另有 %2 项）</translation>
    </message>
    <message>
        <source>Divergent: %1</source>
        <translation>发散：%1</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>%1 in the final code</source>
        <translation>最终代码中有 %1</translation>
    </message>
    <message>
        <source>That includes the waits and no-ops that hold up its instructions.</source>
        <translation>其中包括使这些指令停顿的等待和空操作。</translation>
    </message>
    <message>
        <source>In the final code, with inner loops counted once.</source>
        <translation>按最终代码统计，内层循环只计一次。</translation>
    </message>
    <message>
        <source>Optimisation remarks</source>
        <translation>优化备注</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>另有 %L1 项</translation>
    </message>
    <message>
        <source>The same in every lane of a wave, so it may use the scalar unit.</source>
        <translation>在 wave 的每个通道中都相同，因此可以使用标量单元。</translation>
    </message>
    <message>
        <source>Divergent</source>
        <translation>发散</translation>
    </message>
</context>
<context>
    <name>Observer</name>
    <message>
        <source>The assembler would reject the inline assembly: %1</source>
        <translation>汇编器会拒绝此内联汇编：%1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a dynamic stack, from an alloca of variable size or a callee that may be recursive, so its scratch size is only a lower bound.</source>
        <translation>“%1”因大小可变的 alloca 或可能递归的被调函数而使用动态栈，因此其 scratch 大小只是下界。</translation>
    </message>
</context>
<context>
    <name>OccupancyCommand</name>
    <message>
        <source>%1, wave%2: %3 of %4 waves per SIMD at launch; LLVM reports %5.
%6
</source>
        <translation>%1，wave%2：启动时每个 SIMD 有 %3 个 wave（上限 %4）；LLVM 报告为 %5。
%6
</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>%1 没有 %2。</translation>
    </message>
    <message>
        <source>A kernel on %1 has at most %2 %3.</source>
        <translation>%1 上的内核最多有 %2 个 %3。</translation>
    </message>
</context>
<context>
    <name>OperationsPane</name>
    <message>
        <source>Types and operations</source>
        <translation>类型与操作</translation>
    </message>
    <message>
        <source>how each operation is done, and in how many instructions if not in one</source>
        <translation>每种操作如何实现；不止一条指令时需要几条</translation>
    </message>
    <message>
        <source>What the cells show</source>
        <translation>单元格显示的内容</translation>
    </message>
    <message>
        <source>Verdict and cost</source>
        <translation>结论与开销</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>GlobalISel&apos;s legality</source>
        <translation>GlobalISel 合法性</translation>
    </message>
    <message>
        <source>SelectionDAG&apos;s legality</source>
        <translation>SelectionDAG 合法性</translation>
    </message>
    <message>
        <source>Search, as in f16 or fma</source>
        <translation>搜索，如 f16 或 fma</translation>
    </message>
</context>
<context>
    <name>Packer</name>
    <message>
        <source>Cannot read this file for the workspace: %1.</source>
        <translation>无法为工作区读取此文件：%1。</translation>
    </message>
    <message>
        <source>A workspace is limited to %1 MiB and %L2 included files.</source>
        <translation>工作区不能超过 %1 MiB，被包含的文件不能超过 %L2 个。</translation>
    </message>
</context>
<context>
    <name>PassGuide</name>
    <message>
        <source>Turns intrinsics such as memcpy into loops where the target has no instruction for them.</source>
        <translation>在目标没有对应指令时，将 memcpy 等 intrinsic 转为循环。</translation>
    </message>
    <message>
        <source>Expands very wide divisions, conversions and frem into plain IR.</source>
        <translation>将位宽很大的除法、类型转换和 frem 展开为普通 IR。</translation>
    </message>
    <message>
        <source>Deletes functions that need features which this GPU lacks.</source>
        <translation>删除需要此 GPU 所不具备特性的函数。</translation>
    </message>
    <message>
        <source>Turns printf calls into stores to a buffer that the runtime prints.</source>
        <translation>将 printf 调用转为对缓冲区的存储，由运行时打印。</translation>
    </message>
    <message>
        <source>Makes kernels that run the global constructors and destructors.</source>
        <translation>生成用于运行全局构造函数和析构函数的内核。</translation>
    </message>
    <message>
        <source>Merges loads of several samples of one multisampled pixel.</source>
        <translation>合并对同一多重采样像素中多个样本的加载。</translation>
    </message>
    <message>
        <source>Removes cross-lane operations on values that are the same in every lane.</source>
        <translation>对于各通道中都相同的值，删除其上的跨通道操作。</translation>
    </message>
    <message>
        <source>Marks the functions that must be inlined.</source>
        <translation>标记必须内联的函数。</translation>
    </message>
    <message>
        <source>Inlines the functions that are marked for it.</source>
        <translation>内联带有内联标记的函数。</translation>
    </message>
    <message>
        <source>Exports the handles by which a kernel enqueues other kernels.</source>
        <translation>导出内核将其他内核入队时所用的句柄。</translation>
    </message>
    <message>
        <source>Gives named barriers their numbers.</source>
        <translation>为具名屏障分配编号。</translation>
    </message>
    <message>
        <source>Moves LDS to global memory when the address sanitizer is on.</source>
        <translation>启用 AddressSanitizer 时，将 LDS 移到全局内存。</translation>
    </message>
    <message>
        <source>Lays out each kernel&apos;s LDS variables at fixed addresses.</source>
        <translation>将各内核的 LDS 变量排布到固定地址。</translation>
    </message>
    <message>
        <source>Combines the lanes&apos; atomics on one address into a single one for the wave.</source>
        <translation>将各通道对同一地址的原子操作合并为整个 wave 的一次操作。</translation>
    </message>
    <message>
        <source>Turns atomics that the GPU lacks into compare-and-swap loops.</source>
        <translation>将 GPU 不支持的原子操作转为比较并交换循环。</translation>
    </message>
    <message>
        <source>Moves private arrays from scratch memory into registers or LDS.</source>
        <translation>将私有数组从 scratch 内存移入寄存器或 LDS。</translation>
    </message>
    <message>
        <source>Splits constant offsets from addresses, so that they fit in the instruction.</source>
        <translation>从地址中拆出常量偏移，以便将其编码进指令。</translation>
    </message>
    <message>
        <source>Computes an address or product from a similar earlier one.</source>
        <translation>利用先前相似的地址或乘积来计算新的值。</translation>
    </message>
    <message>
        <source>Removes computations and loads whose result is already known.</source>
        <translation>删除结果已知的计算和加载。</translation>
    </message>
    <message>
        <source>Regroups sums so that they share partial results.</source>
        <translation>重新结合加法，使其共用部分结果。</translation>
    </message>
    <message>
        <source>Removes simple repeated computations.</source>
        <translation>删除简单的重复计算。</translation>
    </message>
    <message>
        <source>Expands divisions and finds 24-bit multiplies, while it is still known what is uniform.</source>
        <translation>趁一致性信息尚在，展开除法并识别 24 位乘法。</translation>
    </message>
    <message>
        <source>Moves what does not change in a loop out of it.</source>
        <translation>将循环不变量移出循环。</translation>
    </message>
    <message>
        <source>Moves freeze instructions out of loops, where they would hide induction variables.</source>
        <translation>将 freeze 指令移出循环，以免其掩盖归纳变量。</translation>
    </message>
    <message>
        <source>Replaces a loop&apos;s index arithmetic with the cheapest induction variables.</source>
        <translation>用开销最低的归纳变量替换循环中的下标运算。</translation>
    </message>
    <message>
        <source>Merges chains of comparisons of adjacent memory.</source>
        <translation>合并对相邻内存的一连串比较。</translation>
    </message>
    <message>
        <source>Turns small memcmp calls into loads and comparisons.</source>
        <translation>将小规模的 memcmp 调用转为加载和比较。</translation>
    </message>
    <message>
        <source>Removes blocks that nothing branches to.</source>
        <translation>删除不可达的基本块。</translation>
    </message>
    <message>
        <source>Shares expensive constants between their users.</source>
        <translation>让多个使用者共用开销高的常量。</translation>
    </message>
    <message>
        <source>Replaces vector intrinsics with calls to a vector library, if there is one.</source>
        <translation>如果有向量库，则用库调用替换向量 intrinsic。</translation>
    </message>
    <message>
        <source>Inlines the common case of library calls such as sqrt.</source>
        <translation>内联 sqrt 等库调用的常见路径。</translation>
    </message>
    <message>
        <source>Adds profiling calls at a function&apos;s entry and exit, if they are asked for.</source>
        <translation>按需在函数入口和出口添加性能剖析调用。</translation>
    </message>
    <message>
        <source>Turns masked vector loads and stores into a branch for each element.</source>
        <translation>将带掩码的向量加载和存储转为逐元素的分支。</translation>
    </message>
    <message>
        <source>Turns vector reductions into shuffles and scalar operations.</source>
        <translation>将向量归约转为 shuffle 和标量操作。</translation>
    </message>
    <message>
        <source>Marks the arguments that the hardware loads into SGPRs before the wave starts.</source>
        <translation>标记在 wave 开始前由硬件加载到 SGPR 的参数。</translation>
    </message>
    <message>
        <source>Turns the kernel&apos;s arguments into loads from the argument segment.</source>
        <translation>将内核参数转为对参数段的加载。</translation>
    </message>
    <message>
        <source>Moves addresses and comparisons next to their users, since SelectionDAG sees one block at a time.</source>
        <translation>将地址计算和比较移到使用者旁边，因为 SelectionDAG 一次只能看到一个基本块。</translation>
    </message>
    <message>
        <source>Merges adjacent loads or stores into wider ones.</source>
        <translation>将相邻的加载或存储合并为更宽的访问。</translation>
    </message>
    <message>
        <source>Splits buffer pointers into a descriptor and an offset.</source>
        <translation>将缓冲区指针拆为描述符和偏移。</translation>
    </message>
    <message>
        <source>Rewrites barriers for this GPU, and drops those of single-wave groups.</source>
        <translation>针对此 GPU 改写屏障，并删除单 wave 工作组中的屏障。</translation>
    </message>
    <message>
        <source>Turns each switch into a tree of branches.</source>
        <translation>将每个 switch 转为分支树。</translation>
    </message>
    <message>
        <source>Turns calls that may throw into plain calls.</source>
        <translation>将可能抛出异常的调用转为普通调用。</translation>
    </message>
    <message>
        <source>Merges nested conditions into one branch.</source>
        <translation>将嵌套的条件合并为一个分支。</translation>
    </message>
    <message>
        <source>Moves instructions into the only branch that needs them.</source>
        <translation>将指令下沉到唯一需要它们的分支中。</translation>
    </message>
    <message>
        <source>Widens small scalar loads, and packs small vectors that cross blocks.</source>
        <translation>加宽较窄的标量加载，并打包跨基本块的小向量。</translation>
    </message>
    <message>
        <source>Gives the function one exit, which lanes that part ways must all reach.</source>
        <translation>使函数只有一个出口，分道执行的通道最终都要到达它。</translation>
    </message>
    <message>
        <source>Gives each loop a single entry.</source>
        <translation>使每个循环只有一个入口。</translation>
    </message>
    <message>
        <source>Gives each loop a single exit block.</source>
        <translation>使每个循环只有一个出口块。</translation>
    </message>
    <message>
        <source>Reshapes divergent control flow into nested ifs and loops, which EXEC masks can express.</source>
        <translation>将发散的控制流重构为可用 EXEC 掩码表达的嵌套 if 和循环。</translation>
    </message>
    <message>
        <source>Marks uniform branches, and loads that may use the scalar unit.</source>
        <translation>标记一致的分支，以及可以使用标量单元的加载。</translation>
    </message>
    <message>
        <source>Puts markers at divergent ifs, elses and loops, which become EXEC-mask code.</source>
        <translation>在发散的 if、else 和循环处放置标记，它们之后会变为 EXEC 掩码代码。</translation>
    </message>
    <message>
        <source>Keeps a uniform value uniform where it merges with an undefined one.</source>
        <translation>在一致的值与未定义值汇合处，使其保持一致。</translation>
    </message>
    <message>
        <source>Routes each value that leaves a loop through a PHI.</source>
        <translation>让每个离开循环的值都经过 PHI。</translation>
    </message>
    <message>
        <source>Estimates whether the function is bound by memory.</source>
        <translation>估计函数是否受访存限制。</translation>
    </message>
    <message>
        <source>Optimises Objective-C reference counting, of which GPU code has none.</source>
        <translation>优化 Objective-C 引用计数；GPU 代码中没有此类内容。</translation>
    </message>
    <message>
        <source>Prepares inline assembly that can branch.</source>
        <translation>预处理可能发生跳转的内联汇编。</translation>
    </message>
    <message>
        <source>Moves exposed variables to a second stack, if that is asked for.</source>
        <translation>按需将易受攻击的变量移到第二个栈上。</translation>
    </message>
    <message>
        <source>Adds stack canaries, if they are asked for.</source>
        <translation>按需添加栈金丝雀。</translation>
    </message>
    <message>
        <source>Turns IR into generic MIR, operation for operation.</source>
        <translation>将 IR 逐个操作地转为通用 MIR。</translation>
    </message>
    <message>
        <source>Simplifies generic MIR before it is legalized.</source>
        <translation>在合法化之前简化通用 MIR。</translation>
    </message>
    <message>
        <source>Moves constants next to their users, to shorten their lives.</source>
        <translation>将常量移到使用者旁边，以缩短其活跃区间。</translation>
    </message>
    <message>
        <source>Rewrites each operation until the GPU has it in that type.</source>
        <translation>反复改写每个操作，直到 GPU 支持该类型的该操作。</translation>
    </message>
    <message>
        <source>Simplifies what legalization left, and forms FMAs and conversions.</source>
        <translation>简化合法化留下的代码，并形成 FMA 和类型转换。</translation>
    </message>
    <message>
        <source>Turns divergent booleans that cross blocks into lane masks.</source>
        <translation>将跨基本块的发散布尔值转为通道掩码。</translation>
    </message>
    <message>
        <source>Puts each value in SGPRs, VGPRs or a lane mask, by whether it is uniform.</source>
        <translation>根据值是否一致，将其放入 SGPR、VGPR 或通道掩码。</translation>
    </message>
    <message>
        <source>Rewrites operations that their register bank cannot do.</source>
        <translation>改写其所在寄存器组无法执行的操作。</translation>
    </message>
    <message>
        <source>Forms clamps and medians, now that the register banks are known.</source>
        <translation>在寄存器组确定之后，形成钳位和取中值操作。</translation>
    </message>
    <message>
        <source>Chooses the GPU&apos;s instructions for the generic ones.</source>
        <translation>为通用指令选择 GPU 指令。</translation>
    </message>
    <message>
        <source>Builds each block&apos;s SelectionDAG, legalizes it, and chooses the GPU&apos;s instructions.</source>
        <translation>为每个基本块构建 SelectionDAG，将其合法化，并选择 GPU 指令。</translation>
    </message>
    <message>
        <source>Moves scalar instructions to the vector unit where an operand is in a VGPR.</source>
        <translation>当操作数位于 VGPR 时，将标量指令移到向量单元。</translation>
    </message>
    <message>
        <source>Turns booleans that cross blocks into lane masks.</source>
        <translation>将跨基本块的布尔值转为通道掩码。</translation>
    </message>
    <message>
        <source>Expands the pseudo-instructions that selection left, and fixes the stack registers.</source>
        <translation>展开指令选择留下的伪指令，并确定栈寄存器。</translation>
    </message>
    <message>
        <source>Copies small blocks into their predecessors, to save branches.</source>
        <translation>将小基本块复制到其前驱中，以减少分支。</translation>
    </message>
    <message>
        <source>Removes PHIs that have one value or no use.</source>
        <translation>删除只有一个取值或无人使用的 PHI。</translation>
    </message>
    <message>
        <source>Lets stack variables whose lives do not overlap share memory.</source>
        <translation>让生存期不重叠的栈变量共用内存。</translation>
    </message>
    <message>
        <source>Places stack variables, and shares base registers between them.</source>
        <translation>安排栈变量的位置，并让它们共用基址寄存器。</translation>
    </message>
    <message>
        <source>Removes instructions whose results nothing reads.</source>
        <translation>删除结果无人读取的指令。</translation>
    </message>
    <message>
        <source>Moves instructions that do not change in a loop out of it, if the pressure allows.</source>
        <translation>在寄存器压力允许时，将循环不变的指令移出循环。</translation>
    </message>
    <message>
        <source>Moves reloads that do not change in a loop out of it.</source>
        <translation>将循环不变的重新加载移出循环。</translation>
    </message>
    <message>
        <source>Removes instructions that repeat an earlier one.</source>
        <translation>删除与先前指令重复的指令。</translation>
    </message>
    <message>
        <source>Removes needless copies and comparisons, and folds constants.</source>
        <translation>删除多余的复制和比较，并折叠常量。</translation>
    </message>
    <message>
        <source>Folds constants, copies and modifiers into the instructions that read them.</source>
        <translation>将常量、复制和修饰符折叠进读取它们的指令。</translation>
    </message>
    <message>
        <source>Folds cross-lane moves into their readers as DPP operands.</source>
        <translation>将跨通道传送作为 DPP 操作数折叠进读取它们的指令。</translation>
    </message>
    <message>
        <source>Merges neighbouring memory instructions, and folds offsets into them.</source>
        <translation>合并相邻的访存指令，并将偏移折叠进去。</translation>
    </message>
    <message>
        <source>Folds byte and word extracts into their readers as SDWA operands.</source>
        <translation>将字节和字的提取作为 SDWA 操作数折叠进读取它们的指令。</translation>
    </message>
    <message>
        <source>Switches to shorter encodings where the operands allow it.</source>
        <translation>在操作数允许时改用更短的编码。</translation>
    </message>
    <message>
        <source>Tells each call which registers its callee really changes.</source>
        <translation>告知每个调用，被调函数实际会改动哪些寄存器。</translation>
    </message>
    <message>
        <source>Lets constants go to either VGPRs or AGPRs.</source>
        <translation>使常量既可放入 VGPR，也可放入 AGPR。</translation>
    </message>
    <message>
        <source>Finds the parts of wide registers that are never read or written.</source>
        <translation>找出宽寄存器中从未被读取或写入的部分。</translation>
    </message>
    <message>
        <source>Defines undefined inputs that must not share a register with a result.</source>
        <translation>为不得与结果共用寄存器的未定义输入提供定义。</translation>
    </message>
    <message>
        <source>Marks reads of undefined values, so that they need no register.</source>
        <translation>标记对未定义值的读取，使其无需寄存器。</translation>
    </message>
    <message>
        <source>Marks the last read of each value.</source>
        <translation>标记每个值的最后一次读取。</translation>
    </message>
    <message>
        <source>Shortens VGPRs&apos; lives across divergent ifs and loops.</source>
        <translation>缩短 VGPR 跨越发散 if 和循环的活跃区间。</translation>
    </message>
    <message>
        <source>Replaces PHIs with copies in the blocks before them.</source>
        <translation>用前驱基本块中的复制替换 PHI。</translation>
    </message>
    <message>
        <source>Turns divergent ifs and loops into code that saves, narrows and restores EXEC.</source>
        <translation>将发散的 if 和循环转为保存、收窄和恢复 EXEC 的代码。</translation>
    </message>
    <message>
        <source>Adds copies for instructions that overwrite one of their sources.</source>
        <translation>为会覆盖某个源操作数的指令添加复制。</translation>
    </message>
    <message>
        <source>Removes copies by giving both sides one register.</source>
        <translation>让复制的两端使用同一寄存器，从而消除复制。</translation>
    </message>
    <message>
        <source>Splits wide registers whose parts have separate lives.</source>
        <translation>拆分各部分活跃区间互相独立的宽寄存器。</translation>
    </message>
    <message>
        <source>Narrows registers of which only a part is used.</source>
        <translation>收窄只用到一部分的寄存器。</translation>
    </message>
    <message>
        <source>Orders instructions to hide latency, within the registers that the occupancy allows.</source>
        <translation>在占用率允许的寄存器数量内重排指令，以隐藏延迟。</translation>
    </message>
    <message>
        <source>Joins the halves of 64-bit constants, and hints at registers.</source>
        <translation>合并 64 位常量的两半，并给出寄存器分配提示。</translation>
    </message>
    <message>
        <source>Switches helper lanes or the whole wave on for the instructions that need them.</source>
        <translation>为有需要的指令启用辅助通道或整个 wave。</translation>
    </message>
    <message>
        <source>Simplifies EXEC-mask code before allocation.</source>
        <translation>在寄存器分配之前简化 EXEC 掩码代码。</translation>
    </message>
    <message>
        <source>Keeps the addresses of a run of loads alive, so that the run can be replayed.</source>
        <translation>让一串连续加载的地址保持活跃，以便重放这些加载。</translation>
    </message>
    <message>
        <source>Reserves SGPRs for long branches if the code is large.</source>
        <translation>代码较大时，为长跳转预留 SGPR。</translation>
    </message>
    <message>
        <source>Chooses registers, splitting and spilling where they run out. It runs for SGPRs, whole-wave registers and VGPRs.</source>
        <translation>分配寄存器，不够用时进行拆分和溢出。它分别针对 SGPR、全 wave 寄存器和 VGPR 运行。</translation>
    </message>
    <message>
        <source>Chooses registers block by block, and spills whatever crosses blocks.</source>
        <translation>逐个基本块分配寄存器，跨基本块的值一律溢出。</translation>
    </message>
    <message>
        <source>Writes the chosen registers into the instructions.</source>
        <translation>将选定的寄存器写入指令。</translation>
    </message>
    <message>
        <source>Lets spills whose lives do not overlap share a slot.</source>
        <translation>让生存期不重叠的溢出共用栈槽。</translation>
    </message>
    <message>
        <source>Puts spilled SGPRs into the lanes of a VGPR.</source>
        <translation>将溢出的 SGPR 放入 VGPR 的各通道。</translation>
    </message>
    <message>
        <source>Sets VGPRs aside for values that all lanes hold.</source>
        <translation>为所有通道都持有的值预留 VGPR。</translation>
    </message>
    <message>
        <source>Makes copies of whole-wave values run in all lanes.</source>
        <translation>使全 wave 值的复制在所有通道上执行。</translation>
    </message>
    <message>
        <source>Keeps whole-wave registers from the VGPR allocator.</source>
        <translation>不让 VGPR 分配器使用全 wave 寄存器。</translation>
    </message>
    <message>
        <source>Makes an image instruction&apos;s address registers consecutive, for a shorter encoding.</source>
        <translation>使图像指令的地址寄存器连续，以获得更短的编码。</translation>
    </message>
    <message>
        <source>Lets matrix instructions work in AGPRs where that saves copies.</source>
        <translation>在能减少复制时，让矩阵指令使用 AGPR。</translation>
    </message>
    <message>
        <source>Marks a spill&apos;s last reload, so that the cache can drop it.</source>
        <translation>标记溢出值的最后一次重新加载，以便缓存将其丢弃。</translation>
    </message>
    <message>
        <source>Removes copies by reading their source.</source>
        <translation>直接读取复制的源，从而消除复制。</translation>
    </message>
    <message>
        <source>Makes VGPR copies depend on EXEC.</source>
        <translation>使 VGPR 复制依赖于 EXEC。</translation>
    </message>
    <message>
        <source>Merges EXEC-mask code into saveexec and v_cmpx instructions.</source>
        <translation>将 EXEC 掩码代码合并为 saveexec 和 v_cmpx 指令。</translation>
    </message>
    <message>
        <source>Removes repeated debug values.</source>
        <translation>删除重复的调试值。</translation>
    </message>
    <message>
        <source>Spills registers at garbage-collection points, of which GPU code has none.</source>
        <translation>在垃圾回收点溢出寄存器；GPU 代码中没有垃圾回收点。</translation>
    </message>
    <message>
        <source>Moves copies into the only branch that needs them.</source>
        <translation>将复制下沉到唯一需要它们的分支中。</translation>
    </message>
    <message>
        <source>Moves the prologue and epilogue to the part of the function that needs them.</source>
        <translation>将序言和尾声移到函数中需要它们的部分。</translation>
    </message>
    <message>
        <source>Lays out the stack, sets it up, and turns spills into scratch accesses.</source>
        <translation>排布并建立栈，将溢出转为 scratch 访问。</translation>
    </message>
    <message>
        <source>Removes constants that are loaded into a register that already holds them.</source>
        <translation>如果寄存器已持有某常量，则删除对它的重复加载。</translation>
    </message>
    <message>
        <source>Merges blocks and their common ends, and removes needless branches.</source>
        <translation>合并基本块及其相同的尾部，并删除多余的分支。</translation>
    </message>
    <message>
        <source>Turns copies and other pseudo-instructions into real ones.</source>
        <translation>将复制和其他伪指令转为真实指令。</translation>
    </message>
    <message>
        <source>Bundles runs of memory instructions, so that scheduling keeps them together.</source>
        <translation>将连续的访存指令打包，使其在调度时不被分开。</translation>
    </message>
    <message>
        <source>Orders instructions again, now that the registers are fixed.</source>
        <translation>在寄存器确定之后再次重排指令。</translation>
    </message>
    <message>
        <source>Orders blocks so that likely branches fall through.</source>
        <translation>排列基本块，使大概率的分支顺序执行而无需跳转。</translation>
    </message>
    <message>
        <source>Adds a tracing call at the entry, if that is asked for.</source>
        <translation>按需在入口添加跟踪调用。</translation>
    </message>
    <message>
        <source>Adds XRay tracing points, if they are asked for.</source>
        <translation>按需添加 XRay 跟踪点。</translation>
    </message>
    <message>
        <source>Pairs vector instructions for dual issue.</source>
        <translation>将向量指令配对，以便双发射。</translation>
    </message>
    <message>
        <source>Adds the cache bits, waits and invalidations that atomics and fences require.</source>
        <translation>添加原子操作和栅栏所需的缓存控制位、等待和缓存失效操作。</translation>
    </message>
    <message>
        <source>Adds a wait before the first use of each memory result.</source>
        <translation>在每个访存结果首次被使用之前添加等待。</translation>
    </message>
    <message>
        <source>Sets the rounding mode for the instructions that need another.</source>
        <translation>为需要其他舍入模式的指令设置舍入模式。</translation>
    </message>
    <message>
        <source>Groups runs of memory instructions under s_clause.</source>
        <translation>用 s_clause 将连续的访存指令编为一组。</translation>
    </message>
    <message>
        <source>Expands returns and early exits.</source>
        <translation>展开返回和提前退出。</translation>
    </message>
    <message>
        <source>Removes branches round short masked regions, and other last small costs.</source>
        <translation>删除用于跳过短小掩码区域的分支，并消除最后剩下的其他小开销。</translation>
    </message>
    <message>
        <source>Adds no-ops where the hardware does not wait for a result by itself.</source>
        <translation>在硬件不会自行等待结果之处添加空操作。</translation>
    </message>
    <message>
        <source>Adds waits where the vector and scalar units share an SGPR.</source>
        <translation>在向量单元和标量单元共用 SGPR 之处添加等待。</translation>
    </message>
    <message>
        <source>Switches register banks for VGPRs above v255.</source>
        <translation>为 v255 以上的 VGPR 切换寄存器组。</translation>
    </message>
    <message>
        <source>Tells the hardware which earlier results an instruction waits for, so that other waves can run.</source>
        <translation>告知硬件指令在等待先前的哪些结果，以便其他 wave 运行。</translation>
    </message>
    <message>
        <source>Raises a wave&apos;s priority until it has issued its loads.</source>
        <translation>提高 wave 的优先级，直到它发射完加载指令。</translation>
    </message>
    <message>
        <source>Turns branches that cannot reach their target into long jumps.</source>
        <translation>将无法到达目标的分支转为长跳转。</translation>
    </message>
    <message>
        <source>Records which registers the function changes, for its callers.</source>
        <translation>记录函数会改动哪些寄存器，供调用者使用。</translation>
    </message>
    <message>
        <source>Removes reloads that only keep a variable visible to a debugger.</source>
        <translation>删除仅为了让变量对调试器可见而存在的重新加载。</translation>
    </message>
    <message>
        <source>Tracks where variables are, for a debugger.</source>
        <translation>为调试器跟踪变量的位置。</translation>
    </message>
    <message>
        <source>Adds sanitizer metadata, if that is asked for.</source>
        <translation>按需添加 sanitizer 元数据。</translation>
    </message>
    <message>
        <source>Adds loads of preloaded arguments, for firmware that does not preload them.</source>
        <translation>为不支持预加载的固件添加对预加载参数的加载。</translation>
    </message>
    <message>
        <source>Reports the stack&apos;s layout.</source>
        <translation>报告栈的布局。</translation>
    </message>
    <message>
        <source>Encodes the instructions, and writes the kernel&apos;s descriptor and metadata.</source>
        <translation>对指令编码，并写出内核的描述符和元数据。</translation>
    </message>
    <message>
        <source>Builds a graph of each block, makes its operations legal and picks R600 instructions for them.</source>
        <translation>为每个基本块建图，将其操作合法化，并为之选择 R600 指令。</translation>
    </message>
    <message>
        <source>Reuses a four-channel register for another vector that shares channels with it.</source>
        <translation>将四分量寄存器复用于与其有相同分量的另一个向量。</translation>
    </message>
    <message>
        <source>Scores the allocation, if a learned model asks for that.</source>
        <translation>在学习模型需要时，为分配结果评分。</translation>
    </message>
    <message>
        <source>Groups ALU instructions into clauses, within the limits on their length and their constants.</source>
        <translation>在长度和常量的限制内，将 ALU 指令编为子句。</translation>
    </message>
    <message>
        <source>Turns short branches into predicated instructions.</source>
        <translation>将短分支转为谓词化指令。</translation>
    </message>
    <message>
        <source>Joins neighbouring ALU clauses.</source>
        <translation>合并相邻的 ALU 子句。</translation>
    </message>
    <message>
        <source>Orders instructions once more, now that their registers are known.</source>
        <translation>在寄存器确定之后，再重排一次指令。</translation>
    </message>
    <message>
        <source>Turns branches into the nested ifs and loops that the hardware runs.</source>
        <translation>将分支转为硬件可执行的嵌套 if 和循环。</translation>
    </message>
    <message>
        <source>Expands dot products and other vector operations into one instruction a channel.</source>
        <translation>将点积等向量操作展开为每个分量一条指令。</translation>
    </message>
    <message>
        <source>Packs independent ALU instructions into the slots of a VLIW bundle.</source>
        <translation>将互不依赖的 ALU 指令装入 VLIW 指令包的各槽位。</translation>
    </message>
    <message>
        <source>Writes the control-flow program that starts the clauses, and sizes its stack.</source>
        <translation>生成用于启动各子句的控制流程序，并确定其栈大小。</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>legal</source>
        <translation>合法</translation>
    </message>
    <message>
        <source>widened to %1</source>
        <translation>加宽为 %1</translation>
    </message>
    <message>
        <source>narrowed to %1</source>
        <translation>收窄为 %1</translation>
    </message>
    <message>
        <source>split into pieces of %1</source>
        <translation>拆分为多个 %1</translation>
    </message>
    <message>
        <source>padded to %1</source>
        <translation>填充为 %1</translation>
    </message>
    <message>
        <source>reinterpreted as %1</source>
        <translation>重新解释为 %1</translation>
    </message>
    <message>
        <source>lowered to simpler operations</source>
        <translation>降级为更简单的操作</translation>
    </message>
    <message>
        <source>turned into a library call</source>
        <translation>转为库调用</translation>
    </message>
    <message>
        <source>handled by the target&apos;s own code</source>
        <translation>由目标的自定义代码处理</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>operand type %1</source>
        <translation>操作数类型%1</translation>
    </message>
    <message>
        <source>IR lowering</source>
        <translation>IR 降级</translation>
    </message>
    <message>
        <source>IR optimisation</source>
        <translation>IR 优化</translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation>控制流</translation>
    </message>
    <message>
        <source>Instruction selection</source>
        <translation>指令选择</translation>
    </message>
    <message>
        <source>Machine optimisation</source>
        <translation>机器级优化</translation>
    </message>
    <message>
        <source>Leaving SSA and scheduling</source>
        <translation>退出 SSA 与调度</translation>
    </message>
    <message>
        <source>Register allocation</source>
        <translation>寄存器分配</translation>
    </message>
    <message>
        <source>After allocation</source>
        <translation>分配之后</translation>
    </message>
    <message>
        <source>Waits, hazards and emission</source>
        <translation>等待、冒险与代码输出</translation>
    </message>
    <message>
        <source>It waits for an ALU result that the hardware does not interlock.</source>
        <translation>它等待一个硬件不做互锁的 ALU 结果。</translation>
    </message>
    <message>
        <source>It waits until earlier memory operations have finished.</source>
        <translation>它等待先前的访存操作完成。</translation>
    </message>
    <message>
        <source>It idles for the cycles that the hardware needs between two instructions and does not enforce.</source>
        <translation>它空转若干周期：硬件要求两条指令之间有此间隔，但不会自行保证。</translation>
    </message>
    <message>
        <source>It says which earlier results the next instructions need, so that other waves can run meanwhile.</source>
        <translation>它指明后续指令需要先前的哪些结果，以便其他 wave 在此期间运行。</translation>
    </message>
    <message>
        <source>It keeps the following memory instructions together, without another wave&apos;s in between.</source>
        <translation>它使随后的访存指令连续发射，中间不插入其他 wave 的指令。</translation>
    </message>
    <message>
        <source>It switches back on the lanes that sat out a divergent branch or left a loop early.</source>
        <translation>它重新启用未进入发散分支或提前离开循环的通道。</translation>
    </message>
    <message>
        <source>It changes which lanes run, for a divergent branch or loop.</source>
        <translation>它为发散的分支或循环改变参与执行的通道。</translation>
    </message>
    <message>
        <source>It writes back or invalidates a cache, as the memory ordering requires.</source>
        <translation>它按内存序的要求写回缓存或使缓存失效。</translation>
    </message>
    <message>
        <source>It gives the wave&apos;s VGPRs back while its last stores are still on their way.</source>
        <translation>它在最后的存储尚未完成时就归还 wave 的 VGPR。</translation>
    </message>
    <message>
        <source>It moves a value into the register in which a later instruction needs it.</source>
        <translation>它将一个值移入后续指令所要求的寄存器。</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>，然后</translation>
    </message>
    <message>
        <source>the operation is legal</source>
        <translation>该操作合法</translation>
    </message>
    <message>
        <source>the operation is done in another type</source>
        <translation>该操作改用另一种类型完成</translation>
    </message>
    <message>
        <source>the operation is expanded into others</source>
        <translation>该操作被展开为其他操作</translation>
    </message>
    <message>
        <source>the operation is a library call</source>
        <translation>该操作转为库调用</translation>
    </message>
    <message>
        <source>the target&apos;s own code lowers the operation</source>
        <translation>该操作由目标的自定义代码降级</translation>
    </message>
    <message>
        <source>%1 is promoted to %2, where %3</source>
        <translation>%1 被提升为 %2，此时%3</translation>
    </message>
    <message>
        <source>%1 is expanded into parts of %2, where %3</source>
        <translation>%1 被展开为多个 %2，此时%3</translation>
    </message>
    <message>
        <source>%1 is emulated in %2, where %3</source>
        <translation>%1 用 %2 模拟，此时%3</translation>
    </message>
    <message>
        <source>%1 is split into pieces of %2, where %3</source>
        <translation>%1 被拆分为多个 %2，此时%3</translation>
    </message>
    <message>
        <source>%1 is padded to %2, where %3</source>
        <translation>%1 被填充为 %2，此时%3</translation>
    </message>
    <message>
        <source>%1 is a legal type, and %2</source>
        <translation>%1 是合法类型，%2</translation>
    </message>
</context>
<context>
    <name>PassesCommand</name>
    <message>
        <source>Saved as %1, it resumes with: %2</source>
        <translation>保存为 %1 后，可用此命令继续编译：%2</translation>
    </message>
    <message>
        <source>; *** After %1 (%2) ***
</source>
        <translation>; *** %1（%2）之后 ***
</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>pass</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>peak VGPRs</source>
        <translation>VGPR 峰值</translation>
    </message>
    <message>
        <source>what it does</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>
* changed the code.
</source>
        <translation>
* 表示改变了代码。
</translation>
    </message>
</context>
<context>
    <name>PressureCommand</name>
    <message>
        <source>Before instruction selection values have no registers yet, so there is no pressure.</source>
        <translation>指令选择之前，值还没有寄存器，因此没有寄存器压力。</translation>
    </message>
    <message>
        <source>There is no instruction %1: the listing has %2.</source>
        <translation>没有第 %1 条指令：代码清单中只有 %2 条。</translation>
    </message>
    <message>
        <source>made on</source>
        <translation>产生于</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>%1 VGPRs are live at instruction %2: %3</source>
        <translation>第 %2 条指令处有 %1 个活跃 VGPR：%3</translation>
    </message>
    <message>
        <source>Peak: %1 VGPRs, at instruction %2: %3</source>
        <translation>峰值：%1 个 VGPR，位于第 %2 条指令：%3</translation>
    </message>
    <message>
        <source>after</source>
        <translation>所经 pass</translation>
    </message>
    <message>
        <source>change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>transient</source>
        <translation>暂时</translation>
    </message>
    <message>
        <source>value of</source>
        <translation>值的来源</translation>
    </message>
    <message>
        <source>loop depth</source>
        <translation>循环深度</translation>
    </message>
    <message>
        <source>what</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>meaning</source>
        <translation>含义</translation>
    </message>
</context>
<context>
    <name>PressureFindings</name>
    <message>
        <source>The kernel wants %1 vector registers at once and may have %2: at least %3 must go to end its spills.</source>
        <translation>内核同时需要 %1 个向量寄存器，而上限为 %2 个：至少要减少 %3 个才能消除溢出。</translation>
    </message>
    <message>
        <source>%1 GPRs are allocated and the peak is %2, a gap of %3.</source>
        <translation>已分配 %1 个 GPR，峰值为 %2，相差 %3。</translation>
    </message>
    <message>
        <source>%1 VGPRs are allocated and the peak is %2, a gap of %3: wide values need runs of free registers, and later passes give none back.</source>
        <translation>已分配 %1 个 VGPR，峰值为 %2，相差 %3：宽的值需要连续的空闲寄存器，而之后的 pass 不会归还寄存器。</translation>
    </message>
    <message>
        <source>%1 VGPRs are allocated and the peak is %2, a gap of %3, which takes in what its callees use.</source>
        <translation>已分配 %1 个 VGPR，峰值为 %2，相差 %3，其中包括被调函数所用的寄存器。</translation>
    </message>
    <message>
        <source>The allocation of %1 leaves no gap.</source>
        <translation>已分配 %1 个，与峰值没有差距。</translation>
    </message>
    <message>
        <source>The GPU rounds the allocation up to %1.</source>
        <translation>GPU 将分配数量向上取整为 %1。</translation>
    </message>
    <message>
        <source>The peak starts at %1, and no pass raises it.</source>
        <translation>峰值起初为 %1，没有 pass 使其升高。</translation>
    </message>
    <message>
        <source>The peak starts at %1, and %2 raises it most, from %3 to %4.</source>
        <translation>峰值起初为 %1，%2 使其升高最多，从 %3 升至 %4。</translation>
    </message>
</context>
<context>
    <name>PressurePlot</name>
    <message>
        <source>listing line</source>
        <translation>清单行号</translation>
    </message>
    <message>
        <source>no launch</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>above %1 (%2 with AGPRs): %3</source>
        <translation>超过 %1（含 AGPR 为 %2）：%3</translation>
    </message>
    <message>
        <source>above %1: %2</source>
        <translation>超过 %1：%2</translation>
    </message>
    <message>
        <source>%1 allocated</source>
        <translation>已分配 %1</translation>
    </message>
    <message>
        <source>peak: %1 at listing line %2</source>
        <translation>峰值：%1，位于清单第 %2 行</translation>
    </message>
    <message>
        <source>peak: %1</source>
        <translation>峰值：%1</translation>
    </message>
</context>
<context>
    <name>Probe</name>
    <message>
        <source>Claims 64 VGPRs and 64 AGPRs. They cost twice as much occupancy where both come from one file.</source>
        <translation>占用 64 个 VGPR 和 64 个 AGPR。两者出自同一个寄存器堆时，对占用率的影响加倍。</translation>
    </message>
    <message>
        <source>Stores one byte. Without an instruction for that, it takes a masked update of the whole word.</source>
        <translation>存储一个字节。没有相应指令时，需要对整个字做带掩码的更新。</translation>
    </message>
    <message>
        <source>All three sources are in SGPRs. Those that the constant bus cannot carry are first copied to VGPRs.</source>
        <translation>三个源操作数都在 SGPR 中。常量总线无法传送的那些会先被复制到 VGPR。</translation>
    </message>
    <message>
        <source>Takes a ticket from a counter in the global data share, which is address space 2.</source>
        <translation>从全局数据共享（地址空间 2）中的计数器领取一个序号。</translation>
    </message>
    <message>
        <source>Counts in the global data share, which is address space 2.</source>
        <translation>在全局数据共享（地址空间 2）中计数。</translation>
    </message>
    <message>
        <source>Picks one of 16 VGPRs by an index that is known only at run time.</source>
        <translation>按运行时才知道的索引，从 16 个 VGPR 中选取一个。</translation>
    </message>
    <message>
        <source>Passes values through 20,000 bytes of LDS, which limits how many work-groups share a compute unit.</source>
        <translation>通过 20,000 字节的 LDS 传递值，这限制了能共用一个计算单元的工作组数。</translation>
    </message>
    <message>
        <source>A 16-bit multiply and add with denormals flushed, which is the only mode that v_mad_f16 and v_mac_f16 can serve.</source>
        <translation>将非规格化数清零的 16 位乘法和加法，这是 v_mad_f16 和 v_mac_f16 唯一适用的模式。</translation>
    </message>
    <message>
        <source>Image loads with 2, 3 and 4 addresses, all in one VGPR. With NSA an instruction lists that VGPR several times. Without it, the addresses are first copied into consecutive VGPRs.</source>
        <translation>带 2、3、4 个地址的图像加载，地址都在同一个 VGPR 中。有 NSA 时，指令多次列出该 VGPR；没有时，地址要先复制到连续的 VGPR 中。</translation>
    </message>
    <message>
        <source>Arguments marked inreg arrive in user SGPRs for as long as those last, where the GPU can preload them. The first argument then needs no s_load, but the last still does.</source>
        <translation>在支持预加载的 GPU 上，标有 inreg 的参数通过用户 SGPR 传入，直到其用完为止。这样第一个参数无需 s_load，但最后一个仍然需要。</translation>
    </message>
    <message>
        <source>Claims the 50 SGPRs up to s49, and VCC and flat scratch. What the kernel counts beyond 50 is reserved.</source>
        <translation>占用直到 s49 的 50 个 SGPR，以及 VCC 和 flat scratch。内核计数中超出 50 的部分即为保留的 SGPR。</translation>
    </message>
    <message>
        <source>Widens a 16-bit sum with zeros. That is free only where the addition itself clears the upper half.</source>
        <translation>对 16 位加法的和做零扩展。只有当加法本身会清零高半部分时，这才没有开销。</translation>
    </message>
    <message>
        <source>Widens the result of a 16-bit FMA with zeros. That is free only where the FMA itself clears the upper half.</source>
        <translation>对 16 位 FMA 的结果做零扩展。只有当 FMA 本身会清零高半部分时，这才没有开销。</translation>
    </message>
    <message>
        <source>Claims the VGPRs up to v96. The allocation rounds up to a granule, and the file&apos;s size then sets the occupancy.</source>
        <translation>占用直到 v96 的 VGPR。分配数量按粒度向上取整，再由寄存器堆的大小决定占用率。</translation>
    </message>
    <message>
        <source>A comparison gives one bit for each lane, so its mask is one SGPR in wave32 and two in wave64.</source>
        <translation>比较为每个通道产生一位，因此其掩码在 wave32 下占一个 SGPR，在 wave64 下占两个。</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Compiled %1 of %2…</source>
        <translation>已编译 %1/%2…</translation>
    </message>
</context>
<context>
    <name>ReportFigures</name>
    <message>
        <source>barriers</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>group size</source>
        <translation>工作组大小</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>limited by %1</source>
        <translation>受限于：%1</translation>
    </message>
    <message>
        <source>of at most %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>Register pressure</source>
        <translation>寄存器压力</translation>
    </message>
    <message>
        <source>The live registers of this code are not known.</source>
        <translation>此代码的活跃寄存器未知。</translation>
    </message>
    <message>
        <source>GPRs</source>
        <translation>GPR</translation>
    </message>
    <message>
        <source>live registers · click to select</source>
        <translation>活跃寄存器 · 单击选择</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>waves per SIMD</source>
        <translation>每个 SIMD 的 wave 数</translation>
    </message>
    <message>
        <source>work-group of %1, assumed</source>
        <translation>工作组大小 %1（假定）</translation>
    </message>
    <message>
        <source>work-group of %1</source>
        <translation>工作组大小 %1</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>受限于</translation>
    </message>
    <message>
        <source>not a kernel</source>
        <translation>不是内核</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>the listings are those of %1</source>
        <translation>代码清单来自 %1</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>%1 was not compiled</source>
        <translation>%1 未编译</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>scratch, LDS and code are in bytes</source>
        <translation>scratch、LDS 和代码以字节计</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
</context>
<context>
    <name>ReportPage</name>
    <message>
        <source>%1 – gcnscope report</source>
        <translation>%1 – gcnscope 报告</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The language of this translation, as HTML&apos;s lang attribute takes it: en, de, zh-CN.</extracomment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1（失败）</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>浅色或深色</translation>
    </message>
    <message>
        <source>related: %1</source>
        <translation>相关：%1</translation>
    </message>
    <message>
        <source>no origin</source>
        <translation>无来源</translation>
    </message>
    <message>
        <source>as the back end receives it</source>
        <translation>后端收到的输入</translation>
    </message>
    <message>
        <source>final ISA, with live VGPRs</source>
        <translation>最终 ISA，附活跃 VGPR</translation>
    </message>
    <message>
        <source>from a GlobalISel run; the output is SelectionDAG&apos;s</source>
        <translation>来自 GlobalISel 编译；输出则来自 SelectionDAG</translation>
    </message>
    <message>
        <source>after GlobalISel&apos;s legalizer</source>
        <translation>经 GlobalISel 合法化之后</translation>
    </message>
    <message>
        <source>LLVM IR</source>
        <translation>LLVM IR</translation>
    </message>
    <message>
        <source>Scheduled output</source>
        <translation>调度后的输出</translation>
    </message>
    <message>
        <source>Legalized MIR</source>
        <translation>合法化后的 MIR</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Original source</source>
        <translation>原始源码</translation>
    </message>
    <message>
        <source>Included file</source>
        <translation>被包含的文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 is not available: %2</source>
        <translation>%1 不可用：%2</translation>
    </message>
    <message>
        <source>The listings and the choice of a kernel need JavaScript.</source>
        <translation>查看代码清单和选择内核需要 JavaScript。</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Compiler flags</source>
        <translation>编译选项</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>生成工具</translation>
    </message>
    <message>
        <source>gcnscope %1 with LLVM %2</source>
        <translation>gcnscope %1，使用 LLVM %2</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command for %1</source>
        <translation>%1 的命令</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>The text that was compiled is not that of a saved file. To repeat the compile, save it under the name in the command.</source>
        <translation>所编译的文本并非来自已保存的文件。要重现此次编译，请将其保存为命令中的文件名。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>ReportPlots</name>
    <message>
        <source>listing line</source>
        <translation>清单行号</translation>
    </message>
    <message>
        <source>1 wave</source>
        <translation>1 个 wave</translation>
    </message>
    <message>
        <source>%1 waves</source>
        <translation>%1 个 wave</translation>
    </message>
    <message>
        <source>no launch</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>above %1: %2</source>
        <translation>超过 %1：%2</translation>
    </message>
    <message>
        <source>%1 allocated</source>
        <translation>已分配 %1</translation>
    </message>
    <message>
        <source>peak: %1 at listing line %2</source>
        <translation>峰值：%1，位于清单第 %2 行</translation>
    </message>
    <message>
        <source>Live registers at each instruction</source>
        <translation>各指令处的活跃寄存器</translation>
    </message>
    <message>
        <source>LDS: %1</source>
        <translation>LDS：%1</translation>
    </message>
    <message>
        <source>SGPRs: %1</source>
        <translation>SGPR：%1</translation>
    </message>
    <message>
        <source>VGPRs: %1</source>
        <translation>VGPR：%1</translation>
    </message>
    <message>
        <source>VGPRs and AGPRs: %1</source>
        <translation>VGPR 和 AGPR：%1</translation>
    </message>
    <message>
        <source>too much to launch</source>
        <translation>过多，无法启动</translation>
    </message>
    <message>
        <source>never a limit</source>
        <translation>不构成限制</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>≤%2：%1</translation>
    </message>
</context>
<context>
    <name>Reproduce</name>
    <message>
        <source>Cannot save the reproducer: %1.</source>
        <translation>无法保存复现用例：%1。</translation>
    </message>
    <message>
        <source>Cannot make a folder for the reproducer here.</source>
        <translation>无法在此处为复现用例创建文件夹。</translation>
    </message>
</context>
<context>
    <name>ResultMerger</name>
    <message>
        <source>There is no kernel or function named &apos;%1&apos;, or it has been inlined. The file has: %2</source>
        <translation>没有名为“%1”的内核或函数，或者它已被内联。文件包含：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names several functions: %2</source>
        <translation>“%1”对应多个函数：%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; calls &apos;%2&apos;, which cannot be compiled.</source>
        <translation>“%1”调用了无法编译的“%2”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no code of its own: it is inlined or never called.</source>
        <translation>“%1”没有自己的代码：它已被内联或从未被调用。</translation>
    </message>
    <message>
        <source>LLVM generated no code for &apos;%1&apos;.</source>
        <translation>LLVM 没有为“%1”生成代码。</translation>
    </message>
</context>
<context>
    <name>Retargeting</name>
    <message>
        <source>%1 in wave%2</source>
        <translation>wave%2 模式的 %1</translation>
    </message>
    <message>
        <source>The file&apos;s &quot;target-cpu&quot; is %1, and is replaced by the chosen %2. The IR was not optimised for that GPU.</source>
        <translation>文件的 &quot;target-cpu&quot; 是 %1，已替换为所选的 %2。此 IR 并未针对该 GPU 优化。</translation>
    </message>
    <message>
        <source>These &quot;target-features&quot; do not fit %1, and are dropped: %2</source>
        <translation>以下 &quot;target-features&quot; 不适用于 %1，已被丢弃：%2</translation>
    </message>
</context>
<context>
    <name>SavedSnapshot</name>
    <message>
        <source>The pipeline has no pass &apos;%1&apos;.</source>
        <translation>流水线中没有名为“%1”的 pass。</translation>
    </message>
</context>
<context>
    <name>SceneKeys</name>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1”不是以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” is no number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的数字。</translation>
    </message>
    <message>
        <source>A lesson may use only flags that are known to do nothing but shape the code, and not these: %1</source>
        <translation>课文只能使用已知仅影响代码生成的选项，不能使用以下选项：%1</translation>
    </message>
    <message>
        <source>A step can have up to %1 GPUs.</source>
        <translation>一个步骤最多可以有 %1 个 GPU。</translation>
    </message>
    <message>
        <source>A step has no key “%1”. These are: %2.</source>
        <translation>步骤没有“%1”这个键。可用的有：%2。</translation>
    </message>
</context>
<context>
    <name>ScheduleCommand</name>
    <message>
        <source>The pass &apos;%1&apos; did not run on this function.</source>
        <translation>pass“%1”没有在此函数上运行。</translation>
    </message>
    <message>
        <source>was</source>
        <translation>原位置</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>VGPRs then</source>
        <translation>原 VGPR</translation>
    </message>
    <message>
        <source>instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>region at</source>
        <translation>区域位置</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>model cycles (estimate)</source>
        <translation>模型周期数（估算）</translation>
    </message>
    <message>
        <source>critical path, by old place</source>
        <translation>关键路径（按原位置）</translation>
    </message>
</context>
<context>
    <name>ShardRunner</name>
    <message>
        <source>The MIR resumes after this stage, or skips it.</source>
        <translation>此 MIR 从该阶段之后继续编译，或跳过了该阶段。</translation>
    </message>
    <message>
        <source>The pipeline did not reach this stage.</source>
        <translation>流水线未到达此阶段。</translation>
    </message>
</context>
<context>
    <name>SideText</name>
    <message>
        <source>default GPU</source>
        <translation>默认 GPU</translation>
    </message>
    <message>
        <source>current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>groups of %1</source>
        <translation>工作组大小 %1</translation>
    </message>
    <message>
        <source>%1 bytes of dynamic LDS</source>
        <translation>%1 字节动态 LDS</translation>
    </message>
    <message>
        <source>pinned %1</source>
        <translation>固定于 %1</translation>
    </message>
    <message>
        <source>This variant has no such function.</source>
        <translation>此变体没有该函数。</translation>
    </message>
    <message>
        <source>Nothing was compiled.</source>
        <translation>未编译任何内容。</translation>
    </message>
    <message>
        <source>This stage was not compiled.</source>
        <translation>未编译到此阶段。</translation>
    </message>
    <message>
        <source>%1 (last good result)</source>
        <translation>%1（上次成功的结果）</translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message>
        <source>The input is larger than %1 MiB, the limit for its kind.</source>
        <translation>输入超过了此类文件 %1 MiB 的大小上限。</translation>
    </message>
    <message>
        <source>OpenCL C</source>
        <translation>OpenCL C</translation>
    </message>
    <message>
        <source>HIP</source>
        <translation>HIP</translation>
    </message>
    <message>
        <source>LLVM IR</source>
        <translation>LLVM IR</translation>
    </message>
    <message>
        <source>LLVM bitcode</source>
        <translation>LLVM 位码</translation>
    </message>
    <message>
        <source>MIR</source>
        <translation>MIR</translation>
    </message>
    <message>
        <source>assembly</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>compiled code</source>
        <translation>已编译的代码</translation>
    </message>
    <message>
        <source>Cannot read the file: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file holds NUL bytes: it is binary and of no known kind, or UTF-16 without a byte order mark.</source>
        <translation>文件含有 NUL 字节：它是未知类型的二进制文件，或是没有字节顺序标记的 UTF-16。</translation>
    </message>
</context>
<context>
    <name>Spills</name>
    <message>
        <source>reload from a VGPR lane</source>
        <translation>从 VGPR 通道重新加载</translation>
    </message>
    <message>
        <source>spill to a VGPR lane</source>
        <translation>溢出到 VGPR 通道</translation>
    </message>
    <message>
        <source>reload from AGPRs</source>
        <translation>从 AGPR 重新加载</translation>
    </message>
    <message>
        <source>spill to AGPRs</source>
        <translation>溢出到 AGPR</translation>
    </message>
    <message>
        <source>reload from scratch</source>
        <translation>从 scratch 重新加载</translation>
    </message>
    <message>
        <source>spill to scratch</source>
        <translation>溢出到 scratch</translation>
    </message>
    <message>
        <source>Compiled code does not say which of its instructions are spills.</source>
        <translation>已编译的代码不会标明哪些指令是溢出。</translation>
    </message>
    <message>
        <source>LLVM cannot spill on the R600 family.</source>
        <translation>LLVM 在 R600 系列上无法溢出寄存器。</translation>
    </message>
    <message>
        <source>VGPR lanes</source>
        <translation>VGPR 通道</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPR</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>scratch</translation>
    </message>
    <message>
        <source>To %1: %2 and %3, none in a loop.</source>
        <translation>溢出到 %1：%2，%3，均不在循环中。</translation>
    </message>
    <message>
        <source>To %1: %2 and %3, %4 of them in loops.</source>
        <translation>溢出到 %1：%2，%3，其中 %4 次在循环中。</translation>
    </message>
    <message>
        <source>1 spill</source>
        <translation>1 次溢出</translation>
    </message>
    <message>
        <source>%L1 spills</source>
        <translation>%L1 次溢出</translation>
    </message>
    <message>
        <source>1 reload</source>
        <translation>1 次重新加载</translation>
    </message>
    <message>
        <source>%L1 reloads</source>
        <translation>%L1 次重新加载</translation>
    </message>
    <message>
        <source>Every value stays in its own kind of register.</source>
        <translation>每个值都留在其所属类别的寄存器中。</translation>
    </message>
</context>
<context>
    <name>StallWording</name>
    <message>
        <source>ends nothing here</source>
        <translation>此处无等待对象</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>%L1 in its shadow</source>
        <translation>延迟窗口内有 %L1 条</translation>
    </message>
    <message>
        <source>awaited at once</source>
        <translation>随即被等待</translation>
    </message>
    <message>
        <source>awaited after %L1</source>
        <translation>%L1 条后被等待</translation>
    </message>
    <message>
        <source>protects %1</source>
        <translation>保护 %1</translation>
    </message>
    <message>
        <source>protects %1 from %2</source>
        <translation>保护 %1 不受 %2 影响</translation>
    </message>
    <message>
        <source>Line %1 waits for it on %2: %3</source>
        <translation>第 %1 行通过 %2 等待它：%3</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>另有 %L1 项。</translation>
    </message>
    <message>
        <source>1 wait</source>
        <translation>1 处等待</translation>
    </message>
    <message>
        <source>%L1 waits</source>
        <translation>%L1 处等待</translation>
    </message>
    <message>
        <source>1 hazard</source>
        <translation>1 处冒险</translation>
    </message>
    <message>
        <source>%L1 hazards</source>
        <translation>%L1 处冒险</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1（第 %2 行）</translation>
    </message>
    <message>
        <source>This wait is sure to end none of this function&apos;s operations. It may be for a caller&apos;s or a callee&apos;s, or belong to a fence. Operations that finish in any order need a count of zero.</source>
        <translation>此等待不能保证本函数的任何操作已完成。它可能针对调用者或被调函数的操作，也可能属于某个栅栏。乱序完成的操作需要等到计数为零。</translation>
    </message>
    <message>
        <source>%1 waits for %2: %3</source>
        <translation>%1 等待 %2：%3</translation>
    </message>
    <message>
        <source>%1 in between, round the loop.</source>
        <translation>其间有 %1（绕循环一圈）。</translation>
    </message>
    <message>
        <source>%1 in between.</source>
        <translation>其间有 %1。</translation>
    </message>
    <message>
        <source>That covers its %L1 cycles (model estimate).</source>
        <translation>这足以掩盖其 %L1 个周期（模型估算）。</translation>
    </message>
    <message>
        <source>That covers %L1 of its %L2 cycles (model estimate).</source>
        <translation>这可掩盖其 %L2 个周期中的 %L1 个（模型估算）。</translation>
    </message>
    <message>
        <source>%1 holds back %2. No instruction near it shows a known hazard.</source>
        <translation>%1推迟了 %2。附近的指令都没有已知的冒险。</translation>
    </message>
    <message>
        <source>%1 holds back %2 for %3: %4</source>
        <translation>%1推迟了 %2，以等待 %3：%4</translation>
    </message>
    <message>
        <source>%1 holds back %2, by inference for %3: %4</source>
        <translation>%1推迟了 %2，据推断是为了等待 %3：%4</translation>
    </message>
    <message>
        <source> or </source>
        <translation>或 </translation>
    </message>
    <message>
        <source>Independent work in its shadow: %1.</source>
        <translation>其延迟窗口内的独立工作：%1。</translation>
    </message>
    <message>
        <source>The model estimates that it takes %L1 cycles.</source>
        <translation>模型估计它需要 %L1 个周期。</translation>
    </message>
    <message>
        <source>They pass before anything needs it.</source>
        <translation>在其结果被用到之前，这些周期已经过去。</translation>
    </message>
    <message>
        <source>The next matrix instruction, on line %1, ends the shadow.</source>
        <translation>第 %1 行的下一条矩阵指令结束了延迟窗口。</translation>
    </message>
    <message>
        <source>%1 needs its result, which ends the shadow.</source>
        <translation>%1需要它的结果，延迟窗口到此结束。</translation>
    </message>
    <message>
        <source>The count stops at the end of the block.</source>
        <translation>统计到基本块末尾为止。</translation>
    </message>
    <message>
        <source>a vector result is not ready yet.</source>
        <translation>向量结果尚未就绪。</translation>
    </message>
    <message>
        <source>the result of the transcendental unit is not ready yet.</source>
        <translation>超越函数单元的结果尚未就绪。</translation>
    </message>
    <message>
        <source>a scalar result is not ready yet.</source>
        <translation>标量结果尚未就绪。</translation>
    </message>
    <message>
        <source>a scalar register that a vector instruction wrote is not ready yet.</source>
        <translation>由向量指令写入的标量寄存器尚未就绪。</translation>
    </message>
    <message>
        <source>the matrix unit has not written its result yet.</source>
        <translation>矩阵单元尚未写出结果。</translation>
    </message>
    <message>
        <source>a register may still be read that is about to be overwritten.</source>
        <translation>即将被覆盖的寄存器可能仍在被读取。</translation>
    </message>
    <message>
        <source>a change to a hardware register has not taken effect yet.</source>
        <translation>对硬件寄存器的修改尚未生效。</translation>
    </message>
    <message>
        <source>after a page fault the two would be issued again together, with an address overwritten.</source>
        <translation>缺页后两者会一起重新发射，而那时地址已被覆盖。</translation>
    </message>
    <message>
        <source>%1 and %L2 more</source>
        <translation>%1 及另外 %L2 项</translation>
    </message>
</context>
<context>
    <name>StoredValue</name>
    <message>
        <source>The workspace is damaged: “%1” is missing or has a wrong value.</source>
        <translation>工作区已损坏：“%1”缺失或取值有误。</translation>
    </message>
    <message>
        <source>The workspace is damaged or cut short: %1.</source>
        <translation>工作区已损坏或不完整：%1。</translation>
    </message>
    <message>
        <source>This is not a gcnscope workspace.</source>
        <translation>这不是 gcnscope 工作区。</translation>
    </message>
    <message>
        <source>This workspace has format %1, and gcnscope %2 reads only up to format %3. Open it with a newer gcnscope.</source>
        <translation>此工作区的格式版本为 %1，而 gcnscope %2 最高只能读取版本 %3。请用更新的 gcnscope 打开。</translation>
    </message>
</context>
<context>
    <name>SweepCommand</name>
    <message>
        <source>With “%1”: %2</source>
        <translation>使用“%1”：%2</translation>
    </message>
    <message>
        <source>Compiled %1 of %2 settings…</source>
        <translation>已编译 %1/%2 组设置…</translation>
    </message>
    <message>
        <source>  setting</source>
        <translation>  设置</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>wave 数</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPR</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPR</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>scratch</translation>
    </message>
    <message>
        <source>to paste</source>
        <translation>可粘贴内容</translation>
    </message>
    <message>
        <source>* Nothing beats it in waves per SIMD, spills and instructions together.</source>
        <translation>* 综合每个 SIMD 的 wave 数、溢出数和指令数，没有其他设置优于它。</translation>
    </message>
</context>
<context>
    <name>TargetChoice</name>
    <message>
        <source>&apos;%1&apos; is not a target ID: after the GPU it takes :xnack+, :xnack-, :sramecc+ and :sramecc-.</source>
        <translation>“%1”不是目标 ID：GPU 名称之后只能跟 :xnack+、:xnack-、:sramecc+ 和 :sramecc-。</translation>
    </message>
    <message>
        <source>The settings ask for both wave%1 and wave%2.</source>
        <translation>设置同时要求 wave%1 和 wave%2。</translation>
    </message>
    <message>
        <source>LLVM %1 knows no feature &apos;%2&apos;.</source>
        <translation>LLVM %1 无法识别特性“%2”。</translation>
    </message>
    <message>
        <source>%1 lacks the feature &apos;%2&apos;.</source>
        <translation>%1 不具备特性“%2”。</translation>
    </message>
    <message>
        <source>LLVM has neither waves per EU nor scheduler strategies for %1, which is of the R600 family.</source>
        <translation>%1 属于 R600 系列，LLVM 对它既不支持每 EU wave 数，也不支持调度策略。</translation>
    </message>
    <message>
        <source>LLVM has no GlobalISel for %1, or for any GPU of the R600 family.</source>
        <translation>LLVM 对 %1 乃至整个 R600 系列都不支持 GlobalISel。</translation>
    </message>
    <message>
        <source>%1 takes only shaders in LLVM IR, and no kernels: LLVM cannot store to global memory before Evergreen.</source>
        <translation>%1 只接受 LLVM IR 形式的着色器，不接受内核：在 Evergreen 之前的 GPU 上，LLVM 无法写入全局内存。</translation>
    </message>
    <message>
        <source>LLVM %1 knows no GPU &apos;%2&apos;. `gcnscope-cli targets` lists those that it knows.</source>
        <translation>LLVM %1 无法识别 GPU“%2”。`gcnscope-cli targets` 可列出它支持的 GPU。</translation>
    </message>
    <message>
        <source>%1 has no wave%2 mode: its wave size is %3.</source>
        <translation>%1 没有 wave%2 模式：其 wave 大小为 %3。</translation>
    </message>
    <message>
        <source>%1 is of the R600 family, which takes only LLVM IR and OpenCL C.</source>
        <translation>%1 属于 R600 系列，只接受 LLVM IR 和 OpenCL C。</translation>
    </message>
    <message>
        <source>This code is for %1 in wave%2 and cannot be moved to another GPU or mode, so the chosen one is ignored.</source>
        <translation>此代码面向 wave%2 模式的 %1，无法改用其他 GPU 或模式，因此忽略所做的选择。</translation>
    </message>
    <message>
        <source>There is no scheduler strategy &apos;%1&apos;. LLVM has: %2</source>
        <translation>没有名为“%1”的调度策略。LLVM 提供：%2</translation>
    </message>
    <message>
        <source>%1 cannot be given as an LLVM option. Use --isel, --target, --features or --start-before.</source>
        <translation>%1 不能作为 LLVM 选项给出。请使用 --isel、--target、--features 或 --start-before。</translation>
    </message>
    <message>
        <source>Waves per EU must be MIN or MIN,MAX, from 1 to %1 on %2, and not &apos;%3&apos;.</source>
        <translation>每 EU wave 数必须写作 MIN 或 MIN,MAX，在 %2 上取值为 1 到 %1，不能是“%3”。</translation>
    </message>
</context>
<context>
    <name>TargetsCommand</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>family</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>wave sizes</source>
        <translation>wave 大小</translation>
    </message>
    <message>
        <source>also known as</source>
        <translation>别名</translation>
    </message>
</context>
<context>
    <name>Toolchain</name>
    <message>
        <source>Device libraries from %1.</source>
        <translation>设备库来自 %1。</translation>
    </message>
    <message>
        <source>HIP %1 headers from %2/include, and device libraries from %3.</source>
        <translation>HIP %1 头文件来自 %2/include，设备库来自 %3。</translation>
    </message>
    <message>
        <source>AMD&apos;s device libraries are not installed. Install the package rocm-device-libs, or set ROCM_PATH.</source>
        <translation>未安装 AMD 的设备库。请安装软件包 rocm-device-libs，或设置 ROCM_PATH。</translation>
    </message>
    <message>
        <source>The ROCm path %1 has no device libraries (amdgcn/bitcode/ocml.bc). Correct or unset ROCM_PATH.</source>
        <translation>ROCm 路径 %1 下没有设备库（amdgcn/bitcode/ocml.bc）。请更正或取消设置 ROCM_PATH。</translation>
    </message>
    <message>
        <source>HIP needs GCN or later, and %1 is of the R600 family.</source>
        <translation>HIP 需要 GCN 或更新的架构，而 %1 属于 R600 系列。</translation>
    </message>
    <message>
        <source>OpenCL C for %1 needs libclc. Install the package libclc-22.</source>
        <translation>为 %1 编译 OpenCL C 需要 libclc。请安装软件包 libclc-22。</translation>
    </message>
    <message>
        <source>There are no HIP headers in %1/include. Install the package libamdhip64-dev, or set ROCM_PATH to an installed ROCm.</source>
        <translation>%1/include 中没有 HIP 头文件。请安装软件包 libamdhip64-dev，或将 ROCM_PATH 设为已安装的 ROCm。</translation>
    </message>
</context>
<context>
    <name>TraceCommand</name>
    <message>
        <source>line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>made by</source>
        <translation>生成者</translation>
    </message>
    <message>
        <source>from or for</source>
        <translation>来源或服务对象</translation>
    </message>
    <message>
        <source>%1 (inferred)</source>
        <translation>%1（推断）</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>protects #%1</source>
        <translation>保护 #%1</translation>
    </message>
    <message>
        <source>protects #%1 from %2</source>
        <translation>保护 #%1 不受 %2 影响</translation>
    </message>
    <message>
        <source>%1 in its shadow</source>
        <translation>延迟窗口内有 %1 条</translation>
    </message>
</context>
<context>
    <name>UniformityText</name>
    <message>
        <source>differs between lanes by its nature</source>
        <translation>本身就因通道而异</translation>
    </message>
    <message>
        <source>reads an argument that arrives in VGPRs</source>
        <translation>读取了经 VGPR 传入的参数</translation>
    </message>
    <message>
        <source>depends on the way that each lane took at</source>
        <translation>取决于各通道在此处所走的路径：</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>读取</translation>
    </message>
</context>
<context>
    <name>Unpacking</name>
    <message>
        <source>Cannot unpack the workspace into %1: %2.</source>
        <translation>无法将工作区解包到 %1：%2。</translation>
    </message>
    <message>
        <source>The workspace is damaged: the path “%1” leads out of it.</source>
        <translation>工作区已损坏：路径“%1”指向工作区之外。</translation>
    </message>
</context>
<context>
    <name>Untrusted</name>
    <message>
        <source>These settings were left out, since only those that are known to do nothing but shape the code are taken from a file: %1</source>
        <translation>只会从文件中取用已知仅影响代码生成的设置，因此略去了以下设置：%1</translation>
    </message>
</context>
<context>
    <name>Vocabulary</name>
    <message>
        <source>Adds two sources.</source>
        <translation>将两个源操作数相加。</translation>
    </message>
    <message>
        <source>Adds three sources.</source>
        <translation>将三个源操作数相加。</translation>
    </message>
    <message>
        <source>Adds two sources and a carry.</source>
        <translation>将两个源操作数与进位相加。</translation>
    </message>
    <message>
        <source>Subtracts the second source from the first.</source>
        <translation>用第一个源操作数减去第二个。</translation>
    </message>
    <message>
        <source>Subtracts the first source from the second.</source>
        <translation>用第二个源操作数减去第一个。</translation>
    </message>
    <message>
        <source>Subtracts the second source and a borrow from the first.</source>
        <translation>用第一个源操作数减去第二个和借位。</translation>
    </message>
    <message>
        <source>Subtracts the first source and a borrow from the second.</source>
        <translation>用第二个源操作数减去第一个和借位。</translation>
    </message>
    <message>
        <source>Multiplies two sources.</source>
        <translation>将两个源操作数相乘。</translation>
    </message>
    <message>
        <source>Multiplies two sources by the rules of Direct3D&apos;s lighting.</source>
        <translation>按 Direct3D 光照计算的规则将两个源操作数相乘。</translation>
    </message>
    <message>
        <source>Multiplies two sources and adds the third. With floats it rounds twice.</source>
        <translation>将两个源操作数相乘，再加上第三个。对浮点数会舍入两次。</translation>
    </message>
    <message>
        <source>Multiplies two sources and adds that to the destination, rounding twice.</source>
        <translation>将两个源操作数相乘并累加到目的操作数，舍入两次。</translation>
    </message>
    <message>
        <source>Multiplies two sources and adds a literal constant.</source>
        <translation>将两个源操作数相乘，再加上一个字面常量。</translation>
    </message>
    <message>
        <source>Multiplies a source by a literal constant and adds the other.</source>
        <translation>将一个源操作数乘以字面常量，再加上另一个。</translation>
    </message>
    <message>
        <source>Multiplies two sources and adds the third, rounding once.</source>
        <translation>将两个源操作数相乘，再加上第三个，只舍入一次。</translation>
    </message>
    <message>
        <source>Multiplies two sources and adds that to the destination, rounding once.</source>
        <translation>将两个源操作数相乘并累加到目的操作数，只舍入一次。</translation>
    </message>
    <message>
        <source>Adds the dot product of two packed sources to an accumulator.</source>
        <translation>将两个打包源操作数的点积加到累加器上。</translation>
    </message>
    <message>
        <source>The whole wave multiplies two matrices and adds a third.</source>
        <translation>整个 wave 协同将两个矩阵相乘，再加上第三个矩阵。</translation>
    </message>
    <message>
        <source>The whole wave multiplies a sparse matrix by a dense one and adds that to the destination.</source>
        <translation>整个 wave 协同将稀疏矩阵与稠密矩阵相乘，并累加到目的操作数。</translation>
    </message>
    <message>
        <source>Loads the scale factors for the matrix instruction that follows.</source>
        <translation>为随后的矩阵指令加载缩放因子。</translation>
    </message>
    <message>
        <source>Takes the smaller of two sources.</source>
        <translation>取两个源操作数中的较小值。</translation>
    </message>
    <message>
        <source>Takes the larger of two sources.</source>
        <translation>取两个源操作数中的较大值。</translation>
    </message>
    <message>
        <source>Takes the smallest of three sources.</source>
        <translation>取三个源操作数中的最小值。</translation>
    </message>
    <message>
        <source>Takes the largest of three sources.</source>
        <translation>取三个源操作数中的最大值。</translation>
    </message>
    <message>
        <source>Takes the median of three sources, which clamps a value.</source>
        <translation>取三个源操作数的中值，可用于钳位。</translation>
    </message>
    <message>
        <source>Takes the smaller of two sources, then the larger of that and the third.</source>
        <translation>先取两个源操作数的较小值，再与第三个取较大值。</translation>
    </message>
    <message>
        <source>Takes the larger of two sources, then the smaller of that and the third.</source>
        <translation>先取两个源操作数的较大值，再与第三个取较小值。</translation>
    </message>
    <message>
        <source>Adds two sources and limits the sum by the third.</source>
        <translation>将两个源操作数相加，并以第三个为界限制其和。</translation>
    </message>
    <message>
        <source>Takes the absolute value.</source>
        <translation>取绝对值。</translation>
    </message>
    <message>
        <source>Takes the absolute difference of two sources.</source>
        <translation>取两个源操作数之差的绝对值。</translation>
    </message>
    <message>
        <source>Sums the absolute differences between the parts of two sources, and adds the third.</source>
        <translation>对两个源操作数各部分之差的绝对值求和，再加上第三个。</translation>
    </message>
    <message>
        <source>Averages two sources, byte by byte.</source>
        <translation>逐字节求两个源操作数的平均值。</translation>
    </message>
    <message>
        <source>Clamps two values to a narrower range and packs them.</source>
        <translation>将两个值钳位到更窄的范围并打包。</translation>
    </message>
    <message>
        <source>Approximates the reciprocal.</source>
        <translation>求倒数的近似值。</translation>
    </message>
    <message>
        <source>Approximates the reciprocal of the square root.</source>
        <translation>求平方根倒数的近似值。</translation>
    </message>
    <message>
        <source>Approximates the square root.</source>
        <translation>求平方根的近似值。</translation>
    </message>
    <message>
        <source>Approximates 2 to the power of the source.</source>
        <translation>求以 2 为底、源操作数为指数的幂的近似值。</translation>
    </message>
    <message>
        <source>Approximates the logarithm to base 2.</source>
        <translation>求以 2 为底的对数的近似值。</translation>
    </message>
    <message>
        <source>Approximates the sine of an angle in whole turns.</source>
        <translation>求正弦的近似值，角度以整圈为单位。</translation>
    </message>
    <message>
        <source>Approximates the cosine of an angle in whole turns.</source>
        <translation>求余弦的近似值，角度以整圈为单位。</translation>
    </message>
    <message>
        <source>Approximates the hyperbolic tangent.</source>
        <translation>求双曲正切的近似值。</translation>
    </message>
    <message>
        <source>Looks up a piece of 2/π, to reduce a large angle.</source>
        <translation>查取 2/π 的一段，用于大角度的范围归约。</translation>
    </message>
    <message>
        <source>Scales an operand so that a division&apos;s steps cannot overflow.</source>
        <translation>缩放操作数，使除法的各步骤不会上溢。</translation>
    </message>
    <message>
        <source>Does a division&apos;s last multiply-add, and undoes its scaling.</source>
        <translation>执行除法的最后一次乘加，并撤销缩放。</translation>
    </message>
    <message>
        <source>Corrects a quotient for zeros, infinities and NaNs.</source>
        <translation>针对零、无穷大和 NaN 修正商。</translation>
    </message>
    <message>
        <source>Rounds down to a whole number.</source>
        <translation>向下取整。</translation>
    </message>
    <message>
        <source>Rounds up to a whole number.</source>
        <translation>向上取整。</translation>
    </message>
    <message>
        <source>Rounds toward zero to a whole number.</source>
        <translation>向零取整。</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, with ties to even.</source>
        <translation>舍入到最近的整数，居中时取偶数。</translation>
    </message>
    <message>
        <source>Takes the fractional part.</source>
        <translation>取小数部分。</translation>
    </message>
    <message>
        <source>Extracts the mantissa.</source>
        <translation>提取尾数。</translation>
    </message>
    <message>
        <source>Extracts the exponent.</source>
        <translation>提取指数。</translation>
    </message>
    <message>
        <source>Multiplies by a power of 2.</source>
        <translation>乘以 2 的幂。</translation>
    </message>
    <message>
        <source>Converts to another type.</source>
        <translation>转换为另一种类型。</translation>
    </message>
    <message>
        <source>Converts to another type, with several values packed in one register.</source>
        <translation>转换为另一种类型，多个值打包在一个寄存器中。</translation>
    </message>
    <message>
        <source>Extends the sign.</source>
        <translation>进行符号扩展。</translation>
    </message>
    <message>
        <source>Packs two 16-bit halves into one register.</source>
        <translation>将两个 16 位值打包进一个寄存器。</translation>
    </message>
    <message>
        <source>Computes one part of a cube map&apos;s face and coordinates.</source>
        <translation>计算立方体贴图的面和坐标中的一项。</translation>
    </message>
    <message>
        <source>Takes the bitwise AND.</source>
        <translation>按位与。</translation>
    </message>
    <message>
        <source>Takes the bitwise OR.</source>
        <translation>按位或。</translation>
    </message>
    <message>
        <source>Takes the bitwise exclusive OR.</source>
        <translation>按位异或。</translation>
    </message>
    <message>
        <source>Takes a bitwise AND, OR or exclusive OR, and inverts the result.</source>
        <translation>按位与、或、异或之后，将结果取反。</translation>
    </message>
    <message>
        <source>Takes the bitwise AND with one source inverted.</source>
        <translation>将一个源操作数取反后按位与。</translation>
    </message>
    <message>
        <source>Takes the bitwise OR with one source inverted.</source>
        <translation>将一个源操作数取反后按位或。</translation>
    </message>
    <message>
        <source>Inverts every bit.</source>
        <translation>将每一位取反。</translation>
    </message>
    <message>
        <source>Takes the AND of two sources, then the OR with the third.</source>
        <translation>将两个源操作数按位与，再和第三个按位或。</translation>
    </message>
    <message>
        <source>Takes the exclusive OR of two sources and adds the third.</source>
        <translation>将两个源操作数按位异或，再加上第三个。</translation>
    </message>
    <message>
        <source>Applies the bitwise function that a truth table gives.</source>
        <translation>执行由真值表给出的位运算。</translation>
    </message>
    <message>
        <source>Shifts left.</source>
        <translation>左移。</translation>
    </message>
    <message>
        <source>Shifts right, filling with zeros.</source>
        <translation>右移，高位补零。</translation>
    </message>
    <message>
        <source>Shifts right, keeping the sign.</source>
        <translation>右移，保留符号。</translation>
    </message>
    <message>
        <source>Shifts the second source left by the first.</source>
        <translation>将第二个源操作数左移，位数由第一个给出。</translation>
    </message>
    <message>
        <source>Shifts the second source right by the first, filling with zeros.</source>
        <translation>将第二个源操作数右移，位数由第一个给出，高位补零。</translation>
    </message>
    <message>
        <source>Shifts the second source right by the first, keeping the sign.</source>
        <translation>将第二个源操作数右移，位数由第一个给出，保留符号。</translation>
    </message>
    <message>
        <source>Shifts left, then adds.</source>
        <translation>先左移，再相加。</translation>
    </message>
    <message>
        <source>Adds, then shifts left.</source>
        <translation>先相加，再左移。</translation>
    </message>
    <message>
        <source>Shifts left, then takes the bitwise OR.</source>
        <translation>先左移，再按位或。</translation>
    </message>
    <message>
        <source>Joins two sources and takes 32 bits from an offset: a funnel shift.</source>
        <translation>拼接两个源操作数，并从某个偏移处取 32 位，即漏斗移位。</translation>
    </message>
    <message>
        <source>Extracts a bit field.</source>
        <translation>提取位域。</translation>
    </message>
    <message>
        <source>Takes each bit from one of two sources, as a mask says.</source>
        <translation>按掩码从两个源操作数中逐位选取。</translation>
    </message>
    <message>
        <source>Makes a mask from a width and an offset.</source>
        <translation>根据宽度和偏移生成掩码。</translation>
    </message>
    <message>
        <source>Reverses the bits.</source>
        <translation>反转位序。</translation>
    </message>
    <message>
        <source>Counts the bits that are set.</source>
        <translation>统计值为 1 的位数。</translation>
    </message>
    <message>
        <source>Counts the bits that are clear.</source>
        <translation>统计值为 0 的位数。</translation>
    </message>
    <message>
        <source>Counts the leading zeros, or the leading sign bits.</source>
        <translation>统计前导零或前导符号位的个数。</translation>
    </message>
    <message>
        <source>Finds the lowest bit that is set.</source>
        <translation>查找值为 1 的最低位。</translation>
    </message>
    <message>
        <source>Finds the lowest bit that is clear.</source>
        <translation>查找值为 0 的最低位。</translation>
    </message>
    <message>
        <source>Clears or sets one bit.</source>
        <translation>将某一位清零或置位。</translation>
    </message>
    <message>
        <source>Tests one bit and sets SCC.</source>
        <translation>测试某一位并设置 SCC。</translation>
    </message>
    <message>
        <source>Doubles every bit.</source>
        <translation>将每一位复制为两位。</translation>
    </message>
    <message>
        <source>Picks pieces of its sources as a selector says.</source>
        <translation>按选择子从源操作数中选取片段。</translation>
    </message>
    <message>
        <source>Takes one step of a pseudo-random generator.</source>
        <translation>使伪随机数生成器前进一步。</translation>
    </message>
    <message>
        <source>Counts the set bits of a mask below this lane, which numbers the lanes.</source>
        <translation>统计掩码中低于本通道且值为 1 的位数，可用于给通道编号。</translation>
    </message>
    <message>
        <source>Reduces or widens a lane mask by groups of four lanes.</source>
        <translation>以四个通道为一组，归约或扩展通道掩码。</translation>
    </message>
    <message>
        <source>Copies a value.</source>
        <translation>复制一个值。</translation>
    </message>
    <message>
        <source>Copies a value if SCC is set.</source>
        <translation>SCC 置位时复制一个值。</translation>
    </message>
    <message>
        <source>Picks one of two sources by SCC.</source>
        <translation>根据 SCC 从两个源操作数中选取一个。</translation>
    </message>
    <message>
        <source>Picks one of two sources by this lane&apos;s bit of a mask.</source>
        <translation>根据掩码中本通道对应的位，从两个源操作数中选取一个。</translation>
    </message>
    <message>
        <source>Exchanges two registers.</source>
        <translation>交换两个寄存器。</translation>
    </message>
    <message>
        <source>Copies between registers whose numbers M0 offsets.</source>
        <translation>在编号经 M0 偏移的寄存器之间复制。</translation>
    </message>
    <message>
        <source>Copies an AGPR to a VGPR.</source>
        <translation>将 AGPR 复制到 VGPR。</translation>
    </message>
    <message>
        <source>Copies a value to an AGPR.</source>
        <translation>将一个值复制到 AGPR。</translation>
    </message>
    <message>
        <source>Copies one lane of a VGPR to an SGPR.</source>
        <translation>将 VGPR 的一个通道复制到 SGPR。</translation>
    </message>
    <message>
        <source>Copies the first active lane of a VGPR to an SGPR.</source>
        <translation>将 VGPR 的第一个活动通道复制到 SGPR。</translation>
    </message>
    <message>
        <source>Copies a scalar into one lane of a VGPR.</source>
        <translation>将标量复制到 VGPR 的一个通道。</translation>
    </message>
    <message>
        <source>Moves values between lanes, without LDS.</source>
        <translation>在通道之间传送值，不经过 LDS。</translation>
    </message>
    <message>
        <source>Moves values between lanes in a fixed pattern, through LDS&apos;s crossbar but not its memory.</source>
        <translation>按固定模式在通道之间传送值，经过 LDS 的交叉开关，但不占用其内存。</translation>
    </message>
    <message>
        <source>Sends each lane&apos;s value to the lane that it names, through LDS&apos;s crossbar.</source>
        <translation>通过 LDS 的交叉开关，将各通道的值发送到它指定的通道。</translation>
    </message>
    <message>
        <source>Fetches each lane&apos;s value from the lane that it names, through LDS&apos;s crossbar.</source>
        <translation>通过 LDS 的交叉开关，让各通道从它指定的通道取值。</translation>
    </message>
    <message>
        <source>Interpolates a vertex attribute across a triangle.</source>
        <translation>在三角形内对顶点属性插值。</translation>
    </message>
    <message>
        <source>Compares two sources.</source>
        <translation>比较两个源操作数。</translation>
    </message>
    <message>
        <source>Compares two sources and switches off the lanes where that fails.</source>
        <translation>比较两个源操作数，并关闭结果为假的通道。</translation>
    </message>
    <message>
        <source>Compares two sources, and signals on any NaN.</source>
        <translation>比较两个源操作数，遇到任何 NaN 都发出异常信号。</translation>
    </message>
    <message>
        <source>Compares two sources, signals on any NaN, and switches off the lanes where that fails.</source>
        <translation>比较两个源操作数，遇到任何 NaN 都发出异常信号，并关闭结果为假的通道。</translation>
    </message>
    <message>
        <source>Loads data.</source>
        <translation>加载数据。</translation>
    </message>
    <message>
        <source>Loads from two addresses at once.</source>
        <translation>同时从两个地址加载。</translation>
    </message>
    <message>
        <source>Stores data.</source>
        <translation>存储数据。</translation>
    </message>
    <message>
        <source>Stores to two addresses at once.</source>
        <translation>同时向两个地址存储。</translation>
    </message>
    <message>
        <source>Fetches ahead of use, without a result.</source>
        <translation>在使用之前预取，不产生结果。</translation>
    </message>
    <message>
        <source>Sets how far ahead instructions are fetched.</source>
        <translation>设置指令预取的距离。</translation>
    </message>
    <message>
        <source>Reads an image through a sampler, which filters it.</source>
        <translation>通过采样器读取图像并过滤。</translation>
    </message>
    <message>
        <source>Reads one channel of four neighbouring texels.</source>
        <translation>读取四个相邻纹素的同一分量。</translation>
    </message>
    <message>
        <source>Gives an image&apos;s size.</source>
        <translation>给出图像的大小。</translation>
    </message>
    <message>
        <source>Gives the level of detail that a sample would use.</source>
        <translation>给出采样将使用的细节级别。</translation>
    </message>
    <message>
        <source>Does one step of a ray&apos;s walk through a bounding volume hierarchy.</source>
        <translation>执行光线遍历层次包围体的一步。</translation>
    </message>
    <message>
        <source>Moves a counter by the number of active lanes.</source>
        <translation>按活动通道数增减计数器。</translation>
    </message>
    <message>
        <source>Synchronises waves across the whole GPU.</source>
        <translation>在整个 GPU 范围内同步 wave。</translation>
    </message>
    <message>
        <source>Updates a counter in GDS in the order in which the waves started.</source>
        <translation>按 wave 启动的先后顺序更新 GDS 中的计数器。</translation>
    </message>
    <message>
        <source>Invalidates a cache.</source>
        <translation>使缓存失效。</translation>
    </message>
    <message>
        <source>Writes a cache back.</source>
        <translation>写回缓存。</translation>
    </message>
    <message>
        <source>Sends a shader&apos;s results to the graphics pipeline.</source>
        <translation>将着色器的结果发送到图形管线。</translation>
    </message>
    <message>
        <source>Jumps.</source>
        <translation>跳转。</translation>
    </message>
    <message>
        <source>Jumps if a condition holds.</source>
        <translation>条件成立时跳转。</translation>
    </message>
    <message>
        <source>Calls a function and keeps the return address.</source>
        <translation>调用函数并保存返回地址。</translation>
    </message>
    <message>
        <source>Jumps to a computed address, as a return does.</source>
        <translation>跳转到计算得出的地址，如函数返回。</translation>
    </message>
    <message>
        <source>Gives the address of the next instruction.</source>
        <translation>给出下一条指令的地址。</translation>
    </message>
    <message>
        <source>Ends the wave.</source>
        <translation>结束 wave。</translation>
    </message>
    <message>
        <source>Marks the end of the code, and is never run.</source>
        <translation>标记代码的末尾，从不执行。</translation>
    </message>
    <message>
        <source>Synchronises the waves of a work-group.</source>
        <translation>同步工作组内的各 wave。</translation>
    </message>
    <message>
        <source>Waits until a counter of outstanding operations has fallen far enough.</source>
        <translation>等待未完成操作的计数器降到足够低。</translation>
    </message>
    <message>
        <source>Waits for earlier ALU results that the hardware does not track by itself.</source>
        <translation>等待硬件不会自行跟踪的先前 ALU 结果。</translation>
    </message>
    <message>
        <source>Waits until the wave is idle, or for an event.</source>
        <translation>等待 wave 空闲，或等待某个事件。</translation>
    </message>
    <message>
        <source>Does nothing. It lets cycles pass where the hardware has a hazard.</source>
        <translation>不执行任何操作。用于在硬件存在冒险之处空出若干周期。</translation>
    </message>
    <message>
        <source>Says how long ago the next instructions&apos; inputs were written, so that other waves can run meanwhile.</source>
        <translation>指明后续指令的输入是多久之前写入的，以便其他 wave 在此期间运行。</translation>
    </message>
    <message>
        <source>Keeps the next instructions together, with no other wave&apos;s in between.</source>
        <translation>使后续指令连续发射，中间不插入其他 wave 的指令。</translation>
    </message>
    <message>
        <source>Lets the wave sleep for a while.</source>
        <translation>让 wave 休眠一段时间。</translation>
    </message>
    <message>
        <source>Wakes the work-group&apos;s sleeping waves.</source>
        <translation>唤醒工作组中休眠的 wave。</translation>
    </message>
    <message>
        <source>Sets the wave&apos;s priority.</source>
        <translation>设置 wave 的优先级。</translation>
    </message>
    <message>
        <source>Sends a message to the hardware around the shader, as when freeing the VGPRs early.</source>
        <translation>向着色器周边的硬件发送消息，例如提前释放 VGPR。</translation>
    </message>
    <message>
        <source>Reads a hardware register.</source>
        <translation>读取硬件寄存器。</translation>
    </message>
    <message>
        <source>Writes a hardware register.</source>
        <translation>写入硬件寄存器。</translation>
    </message>
    <message>
        <source>Sets the floating-point mode.</source>
        <translation>设置浮点模式。</translation>
    </message>
    <message>
        <source>Controls the mode in which M0 offsets the numbers of VGPRs.</source>
        <translation>控制用 M0 偏移 VGPR 编号的模式。</translation>
    </message>
    <message>
        <source>Chooses which 256 of the VGPRs the next instructions name.</source>
        <translation>选择后续指令引用的是哪 256 个 VGPR。</translation>
    </message>
    <message>
        <source>Changes how many VGPRs the wave has.</source>
        <translation>改变 wave 拥有的 VGPR 数量。</translation>
    </message>
    <message>
        <source>Reads a clock.</source>
        <translation>读取时钟。</translation>
    </message>
    <message>
        <source>Enters or leaves the trap handler.</source>
        <translation>进入或离开陷阱处理程序。</translation>
    </message>
    <message>
        <source>Halts the wave, kills it, or has it skip vector instructions.</source>
        <translation>暂停或终止 wave，或使其跳过向量指令。</translation>
    </message>
    <message>
        <source>Serves the profiler.</source>
        <translation>供性能分析器使用。</translation>
    </message>
    <message>
        <source>Says which version of the ISA the code is for.</source>
        <translation>指明代码面向的 ISA 版本。</translation>
    </message>
    <message>
        <source>Clears the wave&apos;s floating-point exceptions.</source>
        <translation>清除 wave 的浮点异常。</translation>
    </message>
    <message>
        <source>Flushes the vector ALU&apos;s pipeline.</source>
        <translation>清空向量 ALU 的流水线。</translation>
    </message>
    <message>
        <source>Raises an illegal-instruction exception.</source>
        <translation>引发非法指令异常。</translation>
    </message>
    <message>
        <source>Looks up which shader engines cover a part of the screen.</source>
        <translation>查询屏幕的某一部分由哪些着色器引擎负责。</translation>
    </message>
    <message>
        <source>Reads the wave&apos;s state in its work-group.</source>
        <translation>读取 wave 在其工作组中的状态。</translation>
    </message>
    <message>
        <source>Atomically adds to a value in memory.</source>
        <translation>对内存中的值执行原子加法。</translation>
    </message>
    <message>
        <source>Atomically subtracts, with a value in memory.</source>
        <translation>对内存中的值执行原子减法。</translation>
    </message>
    <message>
        <source>Atomically counts a value in memory up or down, wrapping at a limit.</source>
        <translation>对内存中的值执行原子递增或递减，到达界限时回绕。</translation>
    </message>
    <message>
        <source>Atomically keeps the smaller value in memory.</source>
        <translation>以原子方式在内存中保留较小值。</translation>
    </message>
    <message>
        <source>Atomically keeps the larger value in memory.</source>
        <translation>以原子方式在内存中保留较大值。</translation>
    </message>
    <message>
        <source>Atomically applies a bitwise operation to a value in memory.</source>
        <translation>对内存中的值执行原子位运算。</translation>
    </message>
    <message>
        <source>Atomically exchanges a value with the one in memory.</source>
        <translation>以原子方式将一个值与内存中的值交换。</translation>
    </message>
    <message>
        <source>Atomically stores a value if memory holds the expected one.</source>
        <translation>当内存中是期望值时，以原子方式存入新值。</translation>
    </message>
    <message>
        <source>Counts an arrival at a barrier that is kept in LDS.</source>
        <translation>为保存在 LDS 中的屏障记录一次到达。</translation>
    </message>
    <message>
        <source>It is packed: it works on two values at once.</source>
        <translation>它是打包指令：同时处理两个值。</translation>
    </message>
    <message>
        <source>It is one half of a VOPD pair, which issues two operations at once in wave32.</source>
        <translation>它是 VOPD 指令对的一半；指令对在 wave32 下同时发射两个操作。</translation>
    </message>
    <message>
        <source>It writes a carry out.</source>
        <translation>它输出进位。</translation>
    </message>
    <message>
        <source>It takes a carry in.</source>
        <translation>它接收进位输入。</translation>
    </message>
    <message>
        <source>It writes no carry.</source>
        <translation>它不输出进位。</translation>
    </message>
    <message>
        <source>It returns the value that it found.</source>
        <translation>它返回读到的原值。</translation>
    </message>
    <message>
        <source>It concerns the upper half.</source>
        <translation>它针对高半部分。</translation>
    </message>
    <message>
        <source>It concerns the lower half.</source>
        <translation>它针对低半部分。</translation>
    </message>
    <message>
        <source>The data takes 16 bits of a VGPR.</source>
        <translation>数据占用 VGPR 的 16 位。</translation>
    </message>
    <message>
        <source>Each source may be a 16-bit or a 32-bit float.</source>
        <translation>每个源操作数可以是 16 位或 32 位浮点数。</translation>
    </message>
    <message>
        <source>It keeps the behaviour of older GPUs or of Direct3D 9.</source>
        <translation>它保留旧款 GPU 或 Direct3D 9 的行为。</translation>
    </message>
    <message>
        <source>If just one source is NaN, the other is the result.</source>
        <translation>如果只有一个源操作数是 NaN，则结果为另一个。</translation>
    </message>
    <message>
        <source>The result is clamped.</source>
        <translation>结果会被钳位。</translation>
    </message>
    <message>
        <source>The result becomes EXEC, and the old EXEC is saved. This is how divergent branches start.</source>
        <translation>结果写入 EXEC，并保存原来的 EXEC。发散分支就是这样开始的。</translation>
    </message>
    <message>
        <source>The result also becomes EXEC.</source>
        <translation>结果同时写入 EXEC。</translation>
    </message>
    <message>
        <source>It converts as the buffer&apos;s format says.</source>
        <translation>它按缓冲区的格式进行转换。</translation>
    </message>
    <message>
        <source>The lane&apos;s number is added to the address.</source>
        <translation>通道编号会加到地址上。</translation>
    </message>
    <message>
        <source>The data passes between memory and LDS, and not through VGPRs.</source>
        <translation>数据直接在内存与 LDS 之间传送，不经过 VGPR。</translation>
    </message>
    <message>
        <source>It runs asynchronously, with a counter of its own.</source>
        <translation>它异步执行，有独立的计数器。</translation>
    </message>
    <message>
        <source>It transposes a matrix tile on the way.</source>
        <translation>它在传送过程中转置矩阵分块。</translation>
    </message>
    <message>
        <source>Its offsets count in steps of 64 elements.</source>
        <translation>其偏移以 64 个元素为步长。</translation>
    </message>
    <message>
        <source>It rounds stochastically.</source>
        <translation>它采用随机舍入。</translation>
    </message>
    <message>
        <source>It rounds toward zero.</source>
        <translation>它向零舍入。</translation>
    </message>
    <message>
        <source>It also applies a scale factor.</source>
        <translation>它还会应用缩放因子。</translation>
    </message>
    <message>
        <source>It takes a mip level.</source>
        <translation>它接受 mip 级别。</translation>
    </message>
    <message>
        <source>The level of detail is given, or is zero.</source>
        <translation>细节级别由参数给出，或为零。</translation>
    </message>
    <message>
        <source>The level of detail has a bias.</source>
        <translation>细节级别带有偏置。</translation>
    </message>
    <message>
        <source>It takes explicit derivatives.</source>
        <translation>它接受显式导数。</translation>
    </message>
    <message>
        <source>It compares with a reference value.</source>
        <translation>它与参考值比较。</translation>
    </message>
    <message>
        <source>It takes texel offsets.</source>
        <translation>它接受纹素偏移。</translation>
    </message>
    <message>
        <source>The level of detail is clamped.</source>
        <translation>细节级别会被钳位。</translation>
    </message>
    <message>
        <source>The condition is SCC being 0 or 1, as its name ends.</source>
        <translation>条件是 SCC 为 0 或 1，由名称的末尾决定。</translation>
    </message>
    <message>
        <source>The condition is VCC being zero (z) or not (nz).</source>
        <translation>条件是 VCC 为零（z）或非零（nz）。</translation>
    </message>
    <message>
        <source>The condition is no lane being active (z), or some (nz).</source>
        <translation>条件是没有活动通道（z）或有活动通道（nz）。</translation>
    </message>
    <message>
        <source>It tests for equal.</source>
        <translation>它测试是否相等。</translation>
    </message>
    <message>
        <source>It tests for not equal.</source>
        <translation>它测试是否不相等。</translation>
    </message>
    <message>
        <source>It tests for less or greater.</source>
        <translation>它测试是否小于或大于。</translation>
    </message>
    <message>
        <source>It tests for less.</source>
        <translation>它测试是否小于。</translation>
    </message>
    <message>
        <source>It tests for less or equal.</source>
        <translation>它测试是否小于等于。</translation>
    </message>
    <message>
        <source>It tests for greater.</source>
        <translation>它测试是否大于。</translation>
    </message>
    <message>
        <source>It tests for greater or equal.</source>
        <translation>它测试是否大于等于。</translation>
    </message>
    <message>
        <source>It tests for the opposite of the relation in its name, so a NaN gives true.</source>
        <translation>它测试名称中所示关系的否定，因此遇到 NaN 时为真。</translation>
    </message>
    <message>
        <source>It tests that neither is NaN.</source>
        <translation>它测试两者是否都不是 NaN。</translation>
    </message>
    <message>
        <source>It tests that either is NaN.</source>
        <translation>它测试两者中是否有 NaN。</translation>
    </message>
    <message>
        <source>The result is always false.</source>
        <translation>结果恒为假。</translation>
    </message>
    <message>
        <source>The result is always true.</source>
        <translation>结果恒为真。</translation>
    </message>
    <message>
        <source>It tests for the classes in a mask, such as NaN, infinity or denormal.</source>
        <translation>它测试值是否属于掩码指定的类别，如 NaN、无穷大或非规格化数。</translation>
    </message>
    <message>
        <source>It works on the work-group&apos;s local data share (LDS).</source>
        <translation>它操作工作组的局部数据共享（LDS）。</translation>
    </message>
    <message>
        <source>Each lane has a 64-bit address in global memory.</source>
        <translation>每个通道各有一个 64 位的全局内存地址。</translation>
    </message>
    <message>
        <source>Each lane has a flat address, which may be in global memory, LDS or scratch.</source>
        <translation>每个通道各有一个 flat 地址，可指向全局内存、LDS 或 scratch。</translation>
    </message>
    <message>
        <source>It works on the lane&apos;s own scratch memory, which holds the stack and spills.</source>
        <translation>它操作通道自己的 scratch 内存，其中存放栈和溢出的值。</translation>
    </message>
    <message>
        <source>It reaches memory through a buffer descriptor in SGPRs.</source>
        <translation>它通过 SGPR 中的缓冲区描述符访问内存。</translation>
    </message>
    <message>
        <source>It reaches an image through a descriptor in SGPRs.</source>
        <translation>它通过 SGPR 中的描述符访问图像。</translation>
    </message>
    <message>
        <source>It goes through the scalar cache, once for the whole wave.</source>
        <translation>它经过标量缓存，整个 wave 只访问一次。</translation>
    </message>
    <message>
        <source>Several work-groups of a cluster can share the one request.</source>
        <translation>同一集群中的多个工作组可以共用这一次请求。</translation>
    </message>
    <message>
        <source>It moves a whole tile of a tensor, as descriptors in SGPRs say.</source>
        <translation>它按 SGPR 中的描述符搬运张量的一整个分块。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>LLVM IR</source>
        <translation>LLVM IR</translation>
    </message>
    <message>
        <source>Legalized MIR</source>
        <translation>合法化后的 MIR</translation>
    </message>
    <message>
        <source>Selected MIR</source>
        <translation>指令选择后的 MIR</translation>
    </message>
    <message>
        <source>Scheduled MIR</source>
        <translation>调度后的 MIR</translation>
    </message>
    <message>
        <source>Allocated MIR</source>
        <translation>分配后的 MIR</translation>
    </message>
    <message>
        <source>Scheduled output</source>
        <translation>调度后的输出</translation>
    </message>
    <message>
        <source>GPRs</source>
        <translation>GPR</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>as the back end receives it</source>
        <translation>后端收到的输入</translation>
    </message>
    <message>
        <source>from a GlobalISel run; the output is SelectionDAG&apos;s</source>
        <translation>来自 GlobalISel 编译；输出则来自 SelectionDAG</translation>
    </message>
    <message>
        <source>after GlobalISel&apos;s legalizer</source>
        <translation>经 GlobalISel 合法化之后</translation>
    </message>
    <message>
        <source>as %1 selected it</source>
        <translation>%1 的选择结果</translation>
    </message>
    <message>
        <source>before allocation, with live %1</source>
        <translation>分配之前，附活跃 %1</translation>
    </message>
    <message>
        <source>after allocation, with live %1</source>
        <translation>分配之后，附活跃 %1</translation>
    </message>
    <message>
        <source>final ISA, with live %1</source>
        <translation>最终 ISA，附活跃 %1</translation>
    </message>
    <message>
        <source>from a GlobalISel run</source>
        <translation>来自 GlobalISel 编译</translation>
    </message>
    <message>
        <source>back end&apos;s input</source>
        <translation>后端的输入</translation>
    </message>
    <message>
        <source>final ISA</source>
        <translation>最终 ISA</translation>
    </message>
    <message>
        <source>with live registers</source>
        <translation>附活跃寄存器</translation>
    </message>
    <message>
        <source>vector ALU</source>
        <translation>向量 ALU</translation>
    </message>
    <message>
        <source>scalar ALU</source>
        <translation>标量 ALU</translation>
    </message>
    <message>
        <source>vector memory</source>
        <translation>向量访存</translation>
    </message>
    <message>
        <source>scalar memory</source>
        <translation>标量访存</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>control flow</source>
        <translation>控制流</translation>
    </message>
    <message>
        <source>wait or hint</source>
        <translation>等待或提示</translation>
    </message>
    <message>
        <source>spill or reload</source>
        <translation>溢出或重新加载</translation>
    </message>
    <message>
        <source>1 GPR</source>
        <translation>1 个 GPR</translation>
    </message>
    <message>
        <source>%1 GPRs</source>
        <translation>%1 个 GPR</translation>
    </message>
    <message>
        <source>1 VGPR</source>
        <translation>1 个 VGPR</translation>
    </message>
    <message>
        <source>%1 VGPRs</source>
        <translation>%1 个 VGPR</translation>
    </message>
    <message>
        <source>1 AGPR</source>
        <translation>1 个 AGPR</translation>
    </message>
    <message>
        <source>%1 AGPRs</source>
        <translation>%1 个 AGPR</translation>
    </message>
    <message>
        <source>1 SGPR</source>
        <translation>1 个 SGPR</translation>
    </message>
    <message>
        <source>%1 SGPRs</source>
        <translation>%1 个 SGPR</translation>
    </message>
    <message>
        <source>1 wave</source>
        <translation>1 个 wave</translation>
    </message>
    <message>
        <source>%1 waves</source>
        <translation>%1 个 wave</translation>
    </message>
    <message>
        <source>1 instruction</source>
        <translation>1 条指令</translation>
    </message>
    <message>
        <source>%L1 instructions</source>
        <translation>%L1 条指令</translation>
    </message>
    <message>
        <source>No origin: compiled code has no source to lead back to.</source>
        <translation>无来源：已编译的代码没有可追溯的源码。</translation>
    </message>
    <message>
        <source>No origin: this line is no instruction.</source>
        <translation>无来源：此行不是指令。</translation>
    </message>
    <message>
        <source>No origin: no IR instruction is known to have led to this one.</source>
        <translation>无来源：没有已知的 IR 指令产生了这条指令。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>no source line</source>
        <translation>无源码行</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>From %1, the function&apos;s signature</source>
        <translation>来源：%1，即函数签名</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>From %1, through %2</source>
        <translation>来源：%1，经由 %2</translation>
    </message>
    <message>
        <source>Inferred from its use. %1</source>
        <translation>由其用途推断。%1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
</context>
<context>
    <name>WorkspaceFile</name>
    <message>
        <source>Cannot read the workspace: %1.</source>
        <translation>无法读取工作区：%1。</translation>
    </message>
    <message>
        <source>Cannot save the workspace: %1.</source>
        <translation>无法保存工作区：%1。</translation>
    </message>
</context>
<context>
    <name>gcnscope::BitFieldView</name>
    <message>
        <source>Bit fields of the encoding</source>
        <translation>编码的位域</translation>
    </message>
    <message>
        <source>no operand</source>
        <translation>无操作数</translation>
    </message>
    <message>
        <source>Bit %1, %2: %3</source>
        <translation>第 %1 位，%2：%3</translation>
    </message>
    <message>
        <source>Bits %1 to %2, %3: %4</source>
        <translation>第 %1 至 %2 位，%3：%4</translation>
    </message>
</context>
<context>
    <name>gcnscope::BudgetPane</name>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>The registers, item by item</source>
        <translation>寄存器明细</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Register limits</source>
        <translation>寄存器上限</translation>
    </message>
    <message>
        <source>No budget to show</source>
        <translation>没有可显示的预算</translation>
    </message>
    <message>
        <source>from the kernel descriptor; compiled code does not record its limits</source>
        <translation>取自内核描述符；已编译的代码不记录其上限</translation>
    </message>
    <message>
        <source>the most that LLVM allows, and what each register is for</source>
        <translation>LLVM 允许的上限，以及每个寄存器的用途</translation>
    </message>
    <message>
        <source>All SGPRs</source>
        <translation>全部 SGPR</translation>
    </message>
    <message>
        <source>LLVM&apos;s TotalNumSgprs</source>
        <translation>LLVM 的 TotalNumSgprs</translation>
    </message>
</context>
<context>
    <name>gcnscope::BundlesModel</name>
    <message>
        <source>The transcendental unit, which also takes a second instruction for any channel</source>
        <translation>超越函数单元，也可为任一分量执行第二条指令</translation>
    </message>
    <message>
        <source>The unit that writes channel %1 of a GPR</source>
        <translation>写入 GPR 的 %1 分量的单元</translation>
    </message>
</context>
<context>
    <name>gcnscope::BundlesPane</name>
    <message>
        <source>VLIW bundles</source>
        <translation>VLIW 指令包</translation>
    </message>
    <message>
        <source>No VLIW bundles</source>
        <translation>没有 VLIW 指令包</translation>
    </message>
    <message>
        <source>Only the R600 family, up to Northern Islands, has them.</source>
        <translation>只有 R600 系列（至 Northern Islands 为止）才有指令包。</translation>
    </message>
    <message>
        <source>%L1 of %L2 slots used (%L3%)</source>
        <translation>已用 %L1/%L2 个槽位（%L3%）</translation>
    </message>
</context>
<context>
    <name>gcnscope::CalculatorPane</name>
    <message>
        <source>Calculator</source>
        <translation>计算器</translation>
    </message>
    <message>
        <source>No occupancy</source>
        <translation>没有占用率</translation>
    </message>
    <message>
        <source>Wave size</source>
        <translation>wave 大小</translation>
    </message>
    <message>
        <source>What a work-group stays on</source>
        <translation>工作组所在的单元</translation>
    </message>
    <message>
        <source>A work-group stays on a WGP of four SIMDs, or in CU mode on one half of it</source>
        <translation>工作组位于含四个 SIMD 的 WGP 上；在 CU 模式下则位于其中一半上</translation>
    </message>
    <message>
        <source>WGP mode</source>
        <translation>WGP 模式</translation>
    </message>
    <message>
        <source>CU mode</source>
        <translation>CU 模式</translation>
    </message>
    <message>
        <source>kernel&apos;s own</source>
        <translation>内核原值</translation>
    </message>
    <message>
        <source>Start again from the selected kernel&apos;s figures</source>
        <translation>从所选内核的指标重新开始</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Start from a kernel that takes nothing</source>
        <translation>从不占用任何资源的内核开始</translation>
    </message>
    <message>
        <source>wave%1</source>
        <translation>wave%1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>your figures on %1</source>
        <translation>自定义数值，%1</translation>
    </message>
    <message>
        <source>LLVM: %1</source>
        <translation>LLVM：%1</translation>
    </message>
</context>
<context>
    <name>gcnscope::Capabilities</name>
    <message>
        <source>Doubles</source>
        <translation>双精度浮点</translation>
    </message>
    <message>
        <source>Fused multiply-add</source>
        <translation>融合乘加</translation>
    </message>
    <message>
        <source>64-bit integer addition</source>
        <translation>64 位整数加法</translation>
    </message>
    <message>
        <source>32-bit integer division</source>
        <translation>32 位整数除法</translation>
    </message>
    <message>
        <source>64-bit integer division</source>
        <translation>64 位整数除法</translation>
    </message>
    <message>
        <source>24-bit multiplication</source>
        <translation>24 位乘法</translation>
    </message>
    <message>
        <source>Byte stores</source>
        <translation>字节存储</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>GDS</source>
        <translation>GDS</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>native</source>
        <translation>原生</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>No source says.</source>
        <translation>没有资料说明。</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>出处：%1</translation>
    </message>
    <message>
        <source>Its assembler takes: %1</source>
        <translation>其汇编器接受：%1</translation>
    </message>
    <message>
        <source>It has no instruction for that.</source>
        <translation>它没有相应的指令。</translation>
    </message>
    <message>
        <source>LLVM does not offer it for this GPU.</source>
        <translation>LLVM 在此 GPU 上不提供该功能。</translation>
    </message>
    <message>
        <source>LLVM uses the chip&apos;s own instruction.</source>
        <translation>LLVM 使用芯片自带的指令。</translation>
    </message>
    <message>
        <source>emulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>LLVM builds it from other instructions.</source>
        <translation>LLVM 用其他指令组合实现。</translation>
    </message>
    <message>
        <source>The chip</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>Whether the hardware has it.</source>
        <translation>硬件是否具备该功能。</translation>
    </message>
    <message>
        <source>LLVM</source>
        <translation>LLVM</translation>
    </message>
    <message>
        <source>What LLVM makes of code that needs it.</source>
        <translation>LLVM 如何处理需要该功能的代码。</translation>
    </message>
    <message>
        <source>The chip: %1. %2</source>
        <translation>芯片：%1。%2</translation>
    </message>
    <message>
        <source>LLVM: %1. %2</source>
        <translation>LLVM：%1。%2</translation>
    </message>
</context>
<context>
    <name>gcnscope::ChangesPane</name>
    <message>
        <source>What changed</source>
        <translation>有何变化</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>尚无可对比的内容</translation>
    </message>
    <message>
        <source>Add a variant, or pin this version and edit the source.</source>
        <translation>请添加变体，或固定此版本后编辑源码。</translation>
    </message>
    <message>
        <source>The variants are as long as each other, fill the same share of wave slots, and use the same kinds of instruction.</source>
        <translation>各变体长度相同，占用 wave 槽位的比例相同，所用的指令种类也相同。</translation>
    </message>
</context>
<context>
    <name>gcnscope::CodePane</name>
    <message>
        <source>Go to line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>1 to %L1</source>
        <translation>1 至 %L1</translation>
    </message>
    <message>
        <source>No such line: 1 to %L1</source>
        <translation>没有该行：范围为 1 至 %L1</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Previous Change</source>
        <translation>上一处更改(&amp;P)</translation>
    </message>
    <message>
        <source>Previous change (P)</source>
        <translation>上一处更改（P）</translation>
    </message>
    <message>
        <source>&amp;Next Change</source>
        <translation>下一处更改(&amp;N)</translation>
    </message>
    <message>
        <source>Next change (N)</source>
        <translation>下一处更改（N）</translation>
    </message>
</context>
<context>
    <name>gcnscope::CommandPalette</name>
    <message>
        <source>Find a command, pane, kernel, GPU or example</source>
        <translation>查找命令、窗格、内核、GPU 或示例</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>没有此名称的项。</translation>
    </message>
    <message>
        <source>not available now</source>
        <translation>当前不可用</translation>
    </message>
</context>
<context>
    <name>gcnscope::CompileTask</name>
    <message>
        <source>With these flags the compiler produces no code.</source>
        <translation>使用这些选项时，编译器不生成代码。</translation>
    </message>
    <message>
        <source>The compile was stopped.</source>
        <translation>编译已停止。</translation>
    </message>
</context>
<context>
    <name>gcnscope::CurvesPane</name>
    <message>
        <source>Pressure</source>
        <translation>压力</translation>
    </message>
    <message>
        <source>Register pressure of the variants</source>
        <translation>各变体的寄存器压力</translation>
    </message>
    <message>
        <source>%1 (GPRs)</source>
        <translation>%1（GPR）</translation>
    </message>
    <message>
        <source>No pressure to show</source>
        <translation>没有可显示的寄存器压力</translation>
    </message>
    <message>
        <source>The live registers of this code are not known.</source>
        <translation>此代码的活跃寄存器未知。</translation>
    </message>
    <message>
        <source>Choose the registers to count</source>
        <translation>选择要统计的寄存器</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPR</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPR</translation>
    </message>
</context>
<context>
    <name>gcnscope::DagPane</name>
    <message>
        <source>SelectionDAG</source>
        <translation>SelectionDAG</translation>
    </message>
    <message>
        <source>divergent</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>chain</translation>
    </message>
    <message>
        <source>glue</source>
        <translation>glue</translation>
    </message>
    <message>
        <source>The block whose DAG is shown</source>
        <translation>显示哪个基本块的 DAG</translation>
    </message>
    <message>
        <source>as selected; LLVM gives no access to earlier phases</source>
        <translation>指令选择后的状态；LLVM 不提供更早的阶段</translation>
    </message>
    <message>
        <source>as selected</source>
        <translation>指令选择后</translation>
    </message>
    <message>
        <source>GlobalISel builds no DAG</source>
        <translation>GlobalISel 不构建 DAG</translation>
    </message>
    <message>
        <source>Choose SelectionDAG in the tool bar to see its graphs.</source>
        <translation>在工具栏中选择 SelectionDAG 即可查看它的图。</translation>
    </message>
    <message>
        <source>There is no DAG</source>
        <translation>没有 DAG</translation>
    </message>
    <message>
        <source>No block of this function came through instruction selection.</source>
        <translation>此函数没有基本块完成指令选择。</translation>
    </message>
</context>
<context>
    <name>gcnscope::DemandEditor</name>
    <message>
        <source>limits to %1</source>
        <translation>限制为 %1</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPR</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPR</translation>
    </message>
    <message>
        <source>LDS bytes</source>
        <translation>LDS 字节数</translation>
    </message>
    <message>
        <source>Dynamic LDS</source>
        <translation>动态 LDS</translation>
    </message>
    <message>
        <source>Work-group</source>
        <translation>工作组</translation>
    </message>
    <message>
        <source>allows %1</source>
        <translation>允许 %1</translation>
    </message>
    <message>
        <source>The waves per SIMD, if nothing else limits them</source>
        <translation>没有其他限制时，每个 SIMD 的 wave 数</translation>
    </message>
</context>
<context>
    <name>gcnscope::DependencePane</name>
    <message>
        <source>Dependences</source>
        <translation>依赖关系</translation>
    </message>
    <message>
        <source>region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>critical only</source>
        <translation>仅关键路径</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>关键路径</translation>
    </message>
    <message>
        <source>order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>聚簇</translation>
    </message>
    <message>
        <source>Edges carry their latency, and nodes their earliest cycle. Both are estimates.</source>
        <translation>边上标的是延迟，节点上标的是最早周期。两者均为估算值。</translation>
    </message>
    <message>
        <source>Show only the chain of dependences with the most latency</source>
        <translation>仅显示延迟最长的依赖链</translation>
    </message>
    <message>
        <source>The region whose graph is shown</source>
        <translation>显示哪个区域的图</translation>
    </message>
    <message>
        <source>critical path: %L1 cycles, as the scheduling model estimates</source>
        <translation>关键路径：%L1 个周期（调度模型估算）</translation>
    </message>
    <message>
        <source>%L1 cycles (estimate)</source>
        <translation>%L1 个周期（估算）</translation>
    </message>
    <message>
        <source>the selected instruction is in no region that has a graph</source>
        <translation>所选指令不在任何有依赖图的区域中</translation>
    </message>
    <message>
        <source>selection not in a graph</source>
        <translation>所选内容不在图中</translation>
    </message>
    <message>
        <source>The scheduler did not run</source>
        <translation>调度器未运行</translation>
    </message>
    <message>
        <source>At -O0 nothing is scheduled, and MIR may resume after it.</source>
        <translation>-O0 下不进行调度，MIR 也可能从调度之后继续编译。</translation>
    </message>
    <message>
        <source>There is no graph</source>
        <translation>没有依赖图</translation>
    </message>
    <message>
        <source>No region has more than one instruction, or LLVM keeps the graph to itself. It does so for a region with iglp_opt or sched_group_barrier, and under -misched.</source>
        <translation>没有哪个区域包含多条指令，或者 LLVM 不公开依赖图。区域中含有 iglp_opt 或 sched_group_barrier，或使用了 -misched 时，就会如此。</translation>
    </message>
    <message>
        <source>lines %1–%2</source>
        <translation>第 %1–%2 行</translation>
    </message>
    <message>
        <source>loop depth %1</source>
        <translation>循环深度 %1</translation>
    </message>
</context>
<context>
    <name>gcnscope::DetailPane</name>
    <message>
        <source>Explanation</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Open kernel</source>
        <translation>打开内核</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Open a small kernel that shows this, on this GPU (double-click or Enter on the cell)</source>
        <translation>在此 GPU 上打开一个演示此项的小内核（双击单元格或按 Enter）</translation>
    </message>
    <message>
        <source>No cell</source>
        <translation>未选择单元格</translation>
    </message>
    <message>
        <source>Pick a cell in one of the architecture tables.</source>
        <translation>请在任一架构表格中选择一个单元格。</translation>
    </message>
</context>
<context>
    <name>gcnscope::DiffPane</name>
    <message>
        <source>Pass diff</source>
        <translation>Pass 差异</translation>
    </message>
    <message>
        <source>No passes to show</source>
        <translation>没有可显示的 pass</translation>
    </message>
    <message>
        <source>No pass finished on this function.</source>
        <translation>没有 pass 在此函数上运行完毕。</translation>
    </message>
    <message>
        <source>compact</source>
        <translation>精简</translation>
    </message>
    <message>
        <source>Hide metadata, implicit operands and comments</source>
        <translation>隐藏元数据、隐式操作数和注释</translation>
    </message>
    <message>
        <source>&amp;Save the Code after This Pass…</source>
        <translation>保存此 pass 之后的代码(&amp;S)…</translation>
    </message>
    <message>
        <source>save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the code after this pass, with the llc command that resumes from it</source>
        <translation>保存此 pass 之后的代码，以及从该处继续编译的 llc 命令</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Saved %1. Resume with: %2</source>
        <translation>已保存 %1。继续编译的命令：%2</translation>
    </message>
    <message>
        <source>before and after %1</source>
        <translation>%1 前后</translation>
    </message>
    <message>
        <source>IR to MIR, side by side by origin</source>
        <translation>从 IR 到 MIR，按来源并排显示</translation>
    </message>
    <message>
        <source>%L1 changed</source>
        <translation>修改 %L1</translation>
    </message>
    <message>
        <source>%L1 added</source>
        <translation>新增 %L1</translation>
    </message>
    <message>
        <source>%L1 removed</source>
        <translation>删除 %L1</translation>
    </message>
    <message>
        <source>%L1 moved</source>
        <translation>移动 %L1</translation>
    </message>
    <message>
        <source>no line changed, renumbering aside</source>
        <translation>除重新编号外，没有行发生变化</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>Save the Code after This Pass</source>
        <translation>保存此 pass 之后的代码</translation>
    </message>
</context>
<context>
    <name>gcnscope::DiffView</name>
    <message>
        <source>Before, line %1: %2</source>
        <translation>之前，第 %1 行：%2</translation>
    </message>
    <message>
        <source>After, line %1: %2</source>
        <translation>之后，第 %1 行：%2</translation>
    </message>
    <message>
        <source>Moved from line %1 to line %2.</source>
        <translation>从第 %1 行移到了第 %2 行。</translation>
    </message>
</context>
<context>
    <name>gcnscope::Document</name>
    <message>
        <source>pasted</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Cannot save the file: %1.</source>
        <translation>无法保存文件：%1。</translation>
    </message>
</context>
<context>
    <name>gcnscope::DotLayout</name>
    <message>
        <source>Graphs need Graphviz, whose program “dot” cannot be started: %1</source>
        <translation>绘图需要 Graphviz，但无法启动其程序“dot”：%1</translation>
    </message>
    <message>
        <source>Graphviz&apos;s “dot” took more than %1 seconds.</source>
        <translation>Graphviz 的“dot”耗时超过 %1 秒。</translation>
    </message>
    <message>
        <source>Graphviz&apos;s “dot” gave no layout.</source>
        <translation>Graphviz 的“dot”没有给出布局。</translation>
    </message>
    <message>
        <source>Graphviz&apos;s “dot” failed: %1</source>
        <translation>Graphviz 的“dot”运行失败：%1</translation>
    </message>
</context>
<context>
    <name>gcnscope::ExportCommands</name>
    <message>
        <source>Export Re&amp;port…</source>
        <translation>导出报告(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export &amp;from Pane…</source>
        <translation>从窗格导出(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>E&amp;xport Chart or Table</source>
        <translation>导出图表或表格(&amp;X)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export “%1” as %2…</source>
        <translation>将“%1”导出为 %2…</translation>
    </message>
    <message>
        <source>No chart or table is on screen</source>
        <translation>屏幕上没有图表或表格</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>导出“%1”</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>Exporting %1. %2</source>
        <translation>正在导出 %1。%2</translation>
    </message>
</context>
<context>
    <name>gcnscope::ExportJob</name>
    <message>
        <source>Cannot write the file: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Cannot write here: the name must be that of a regular file.</source>
        <translation>无法写入此处：该名称必须指向普通文件。</translation>
    </message>
    <message>
        <source>Writing, %1% done…</source>
        <translation>正在写入，已完成 %1%…</translation>
    </message>
    <message>
        <source>This file is an input of the compile. Choose another name.</source>
        <translation>此文件是编译的输入之一。请另选一个名称。</translation>
    </message>
</context>
<context>
    <name>gcnscope::FileCommands</name>
    <message>
        <source>OpenCL C</source>
        <translation>OpenCL C</translation>
    </message>
    <message>
        <source>HIP</source>
        <translation>HIP</translation>
    </message>
    <message>
        <source>LLVM IR and bitcode</source>
        <translation>LLVM IR 和位码</translation>
    </message>
    <message>
        <source>MIR</source>
        <translation>MIR</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>汇编</translation>
    </message>
    <message>
        <source>Code objects and libraries</source>
        <translation>代码对象和库</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Kernels in any format</source>
        <translation>任意格式的内核</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Only files on this computer can be opened, and %1 is not one.</source>
        <translation>只能打开本机上的文件，而 %1 不在本机上。</translation>
    </message>
    <message>
        <source>There is no text or file to open.</source>
        <translation>没有可打开的文本或文件。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>如不保存，这些更改将会丢失。</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Save over it?</source>
        <translation>%1 已在磁盘上被修改。是否覆盖？</translation>
    </message>
    <message>
        <source>The changes that were made outside this window will be lost.</source>
        <translation>在此窗口之外所做的更改将会丢失。</translation>
    </message>
    <message>
        <source>Saving will change more of %1 than you edited.</source>
        <translation>保存 %1 时，未经编辑的部分也会被改动。</translation>
    </message>
    <message>
        <source>The file is not UTF-8 throughout, or it mixes kinds of line end. It would be written as UTF-8 with one kind, and bytes that could not be read would be lost.</source>
        <translation>此文件不完全是 UTF-8 编码，或混用了多种换行符。保存时将写为 UTF-8 并统一换行符，无法读取的字节将会丢失。</translation>
    </message>
</context>
<context>
    <name>gcnscope::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Previous match (Shift+Enter)</source>
        <translation>上一个匹配项（Shift+Enter）</translation>
    </message>
    <message>
        <source>Next match (Enter)</source>
        <translation>下一个匹配项（Enter）</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>%1, wrapped</source>
        <translation>%1，已回绕</translation>
    </message>
</context>
<context>
    <name>gcnscope::FlowPane</name>
    <message>
        <source>Control flow</source>
        <translation>控制流</translation>
    </message>
    <message>
        <source>code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>divergent</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>Show each block&apos;s instructions</source>
        <translation>显示每个基本块的指令</translation>
    </message>
    <message>
        <source>The stage whose blocks are shown</source>
        <translation>显示哪个阶段的基本块</translation>
    </message>
    <message>
        <source>No blocks</source>
        <translation>没有基本块</translation>
    </message>
    <message>
        <source>divergence is unknown for the R600 family</source>
        <translation>R600 系列的发散性未知</translation>
    </message>
    <message>
        <source>divergence unknown</source>
        <translation>发散性未知</translation>
    </message>
    <message>
        <source>from a GlobalISel run</source>
        <translation>来自 GlobalISel 编译</translation>
    </message>
</context>
<context>
    <name>gcnscope::FormDialog</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>ROCM_PATH, else the system&apos;s packages</source>
        <translation>ROCM_PATH；未设置时使用系统软件包</translation>
    </message>
    <message>
        <source>ROCm Path</source>
        <translation>ROCm 路径</translation>
    </message>
    <message>
        <source>&amp;ROCm path</source>
        <translation>ROCm 路径(&amp;R)</translation>
    </message>
    <message>
        <source>Limits of one job</source>
        <translation>单个任务的限制</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>时间(&amp;T)</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>M&amp;emory</source>
        <translation>内存(&amp;E)</translation>
    </message>
</context>
<context>
    <name>gcnscope::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Search the glossary</source>
        <translation>搜索术语表</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>No term matches.</source>
        <translation>没有匹配的术语。</translation>
    </message>
    <message>
        <source>All other terms</source>
        <translation>其他所有术语</translation>
    </message>
</context>
<context>
    <name>gcnscope::GoalList</name>
    <message>
        <source>Goals of the exercise</source>
        <translation>练习的目标</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>当前 %1</translation>
    </message>
    <message>
        <source>Solved. The compiled code meets every goal.</source>
        <translation>已完成。编译出的代码达到了所有目标。</translation>
    </message>
    <message>
        <source>Goals met: %1 of %2</source>
        <translation>已达到的目标：%1/%2</translation>
    </message>
</context>
<context>
    <name>gcnscope::GpuButton</name>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
</context>
<context>
    <name>gcnscope::GpuPopup</name>
    <message>
        <source>Find by gfx, code or product name</source>
        <translation>按 gfx 编号、代号或产品名称查找</translation>
    </message>
    <message>
        <source>LLVM knows no GPU by that name.</source>
        <translation>LLVM 不认识这个名称的 GPU。</translation>
    </message>
</context>
<context>
    <name>gcnscope::GraphPane</name>
    <message>
        <source>fit</source>
        <translation>适应窗格</translation>
    </message>
    <message>
        <source>Show the whole drawing (0). Ctrl+wheel, + and - zoom.</source>
        <translation>显示整张图（0）。Ctrl+滚轮、+ 和 - 可缩放。</translation>
    </message>
    <message>
        <source>the nearest %L1 of %L2</source>
        <translation>最近的 %L1 个，共 %L2 个</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>The graph cannot be drawn</source>
        <translation>无法绘制此图</translation>
    </message>
</context>
<context>
    <name>gcnscope::HoldersPane</name>
    <message>
        <source>Who holds the registers</source>
        <translation>谁占用了寄存器</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>No holders to show</source>
        <translation>没有可显示的占用者</translation>
    </message>
    <message>
        <source>This stage has no instructions that were counted.</source>
        <translation>此阶段没有被统计的指令。</translation>
    </message>
    <message>
        <source>The kernel did not get through the back end, so it has no occupancy.</source>
        <translation>内核未能通过后端编译，因此没有占用率。</translation>
    </message>
    <message>
        <source>%1 live at the peak</source>
        <translation>峰值处有 %1 个活跃</translation>
    </message>
    <message>
        <source>%1 at the peak</source>
        <translation>峰值处 %1</translation>
    </message>
    <message>
        <source>%1 live at listing line %2</source>
        <translation>清单第 %2 行处有 %1 个活跃</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>此处 %1</translation>
    </message>
    <message>
        <source>Go to the instruction with the most live registers</source>
        <translation>转到活跃寄存器最多的指令</translation>
    </message>
    <message>
        <source>The register file whose holders and live ranges are shown</source>
        <translation>显示哪个寄存器堆的占用者和活跃区间</translation>
    </message>
    <message>
        <source>Made on</source>
        <translation>产生于</translation>
    </message>
    <message>
        <source>Next use</source>
        <translation>下次使用</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
</context>
<context>
    <name>gcnscope::InputBar</name>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭（Esc）</translation>
    </message>
</context>
<context>
    <name>gcnscope::InstructionIndex</name>
    <message>
        <source>renamed</source>
        <translation>已更名</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>所选</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>所输入</translation>
    </message>
    <message>
        <source>The assembler for %1 refuses it: %2</source>
        <translation>%1 的汇编器拒绝此指令：%2</translation>
    </message>
    <message>
        <source>On %1 this is another name for %2.</source>
        <translation>在 %1 上，这是 %2 的别名。</translation>
    </message>
    <message>
        <source>No GPU takes it.</source>
        <translation>没有 GPU 接受此指令。</translation>
    </message>
    <message>
        <source>Every GPU from GCN 1 on takes it.</source>
        <translation>GCN 1 及之后的所有 GPU 都接受此指令。</translation>
    </message>
    <message>
        <source>The GPUs that take it: %1.</source>
        <translation>接受此指令的 GPU：%1。</translation>
    </message>
    <message>
        <source>read and written</source>
        <translation>读写</translation>
    </message>
    <message>
        <source>written</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>implicitly %1</source>
        <translation>隐式%1</translation>
    </message>
    <message>
        <source>special register</source>
        <translation>特殊寄存器</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>%1 bits, %2, %3</source>
        <translation>%1 位，%2，%3</translation>
    </message>
</context>
<context>
    <name>gcnscope::JobRunner</name>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this catalogue&apos;s language, such as de, in which the worker then writes its messages.</extracomment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>The worker is version %1 and this program is version %2. Rebuild or reinstall both.</source>
        <translation>工作进程的版本为 %1，而本程序的版本为 %2。请重新构建或重新安装两者。</translation>
    </message>
    <message>
        <source>%1 ends as soon as it starts.</source>
        <translation>%1 刚启动就退出了。</translation>
    </message>
    <message>
        <source>The worker process was killed again and again.</source>
        <translation>工作进程反复被终止。</translation>
    </message>
</context>
<context>
    <name>gcnscope::KernelsModel</name>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>The kernels and device functions of the file</source>
        <translation>文件中的内核和设备函数</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>wave 数</translation>
    </message>
    <message>
        <source>Waves per SIMD at launch</source>
        <translation>启动时每个 SIMD 的 wave 数</translation>
    </message>
    <message>
        <source>GPRs</source>
        <translation>GPR</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>Vector registers for each work-item</source>
        <translation>每个工作项的向量寄存器数</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPR</translation>
    </message>
    <message>
        <source>Accumulation registers for each work-item</source>
        <translation>每个工作项的累加寄存器数</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPR</translation>
    </message>
    <message>
        <source>Scalar registers for each wave, with VCC, XNACK and flat scratch</source>
        <translation>每个 wave 的标量寄存器数，含 VCC、XNACK 和 flat scratch</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Local memory for each work-group, without what the launch adds</source>
        <translation>每个工作组的局部内存，不含启动时追加的部分</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>VGPRs and SGPRs that were spilled</source>
        <translation>被溢出的 VGPR 和 SGPR</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>scratch</translation>
    </message>
    <message>
        <source>Private memory for each work-item</source>
        <translation>每个工作项的私有内存</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>Instructions in the final ISA</source>
        <translation>最终 ISA 中的指令数</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>The size of the machine code</source>
        <translation>机器码的大小</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>受限于</translation>
    </message>
    <message>
        <source>What keeps wave slots empty</source>
        <translation>导致 wave 槽位空闲的因素</translation>
    </message>
    <message>
        <source>%1 (bytes)</source>
        <translation>%1（字节）</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>not a kernel</source>
        <translation>不是内核</translation>
    </message>
    <message>
        <source>barriers</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>group size</source>
        <translation>工作组大小</translation>
    </message>
</context>
<context>
    <name>gcnscope::KernelsPane</name>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>%L1 of %L2 on %3</source>
        <translation>%L1/%L2 个，%3</translation>
    </message>
    <message>
        <source>%L1 on %2</source>
        <translation>%L1 个，%2</translation>
    </message>
</context>
<context>
    <name>gcnscope::LaunchEditor</name>
    <message>
        <source>the kernel&apos;s own</source>
        <translation>内核自身的值</translation>
    </message>
    <message>
        <source>Work-items in a group</source>
        <translation>每个工作组的工作项数</translation>
    </message>
    <message>
        <source>Bytes of LDS added at launch</source>
        <translation>启动时追加的 LDS 字节数</translation>
    </message>
</context>
<context>
    <name>gcnscope::Launcher</name>
    <message>
        <source>The last workspace cannot be opened. %1</source>
        <translation>无法打开上次的工作区。%1</translation>
    </message>
    <message>
        <source>There is no pane called “%1”. These are: %2.</source>
        <translation>没有名为“%1”的窗格。可用的有：%2。</translation>
    </message>
    <message>
        <source>The file has no kernel or function called “%1”.</source>
        <translation>文件中没有名为“%1”的内核或函数。</translation>
    </message>
    <message>
        <source>There is no line %1 to select: the last is %2.</source>
        <translation>无法选择第 %1 行：最后一行是第 %2 行。</translation>
    </message>
    <message>
        <source>No pass called “%1” ran on %2.</source>
        <translation>%2 上没有运行过名为“%1”的 pass。</translation>
    </message>
    <message>
        <source>Cannot save the screenshot as %1: %2.</source>
        <translation>无法将截图保存为 %1：%2。</translation>
    </message>
</context>
<context>
    <name>gcnscope::LearnCommands</name>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open a Folder of Lessons…</source>
        <translation>打开课程文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Reload the Lessons</source>
        <translation>重新加载课程(&amp;R)</translation>
    </message>
    <message>
        <source>Open the &amp;Built-in Course</source>
        <translation>打开内置课程(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Glossary…</source>
        <translation>术语表(&amp;G)…</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
    <message>
        <source>&amp;Terms of This Pane…</source>
        <translation>此窗格的术语(&amp;T)…</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>The terms of this pane (F1)</source>
        <translation>此窗格的术语（F1）</translation>
    </message>
    <message>
        <source>Open a Folder of Lessons</source>
        <translation>打开课程文件夹</translation>
    </message>
    <message>
        <source>Terms of the pane “%1”</source>
        <translation>“%1”窗格的术语</translation>
    </message>
</context>
<context>
    <name>gcnscope::LegalizationCard</name>
    <message>
        <source>Became</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>What the instruction became</source>
        <translation>该指令变成了什么</translation>
    </message>
    <message>
        <source>Select an instruction to see what it became.</source>
        <translation>选择一条指令，查看它变成了什么。</translation>
    </message>
    <message>
        <source>In the IR, it was %1.</source>
        <translation>在 IR 中，它%1。</translation>
    </message>
    <message>
        <source>%1 under GlobalISel: %2.</source>
        <translation>GlobalISel 下的 %1：%2。</translation>
    </message>
    <message>
        <source>The legalizer combined it with its neighbours, and nothing is left of it.</source>
        <translation>合法化器已将它与相邻指令合并，它已不复存在。</translation>
    </message>
    <message>
        <source>Under SelectionDAG, %1.</source>
        <translation>在 SelectionDAG 下，%1。</translation>
    </message>
    <message>
        <source>Its bank is sgpr: one value for the whole wave.</source>
        <translation>其寄存器组为 sgpr：整个 wave 共用一个值。</translation>
    </message>
    <message>
        <source>Its bank is vcc: a mask with a bit for each lane.</source>
        <translation>其寄存器组为 vcc：每个通道占一位的掩码。</translation>
    </message>
    <message>
        <source>Its bank is %1: a value for each lane.</source>
        <translation>其寄存器组为 %1：每个通道各有一个值。</translation>
    </message>
</context>
<context>
    <name>gcnscope::LegalizationModel</name>
    <message>
        <source>Generic instruction</source>
        <translation>通用指令</translation>
    </message>
    <message>
        <source>As GlobalISel&apos;s legalizer received it.</source>
        <translation>GlobalISel 的合法化器收到它时的样子。</translation>
    </message>
    <message>
        <source>Legalizer&apos;s action</source>
        <translation>合法化器的处理</translation>
    </message>
    <message>
        <source>What LLVM&apos;s LegalizerInfo answers for it on this GPU.</source>
        <translation>在此 GPU 上，LLVM 的 LegalizerInfo 对它给出的结论。</translation>
    </message>
    <message>
        <source>Became</source>
        <translation>变为</translation>
    </message>
    <message>
        <source>What stands in its place after the legalizer.</source>
        <translation>合法化之后取代它的指令。</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>寄存器组</translation>
    </message>
    <message>
        <source>The register bank that its result got: sgpr is uniform, vgpr has a value for each lane, and vcc a bit for each lane.</source>
        <translation>其结果所属的寄存器组：sgpr 是一致的，vgpr 每个通道一个值，vcc 每个通道一位。</translation>
    </message>
    <message>
        <source>Under SelectionDAG</source>
        <translation>SelectionDAG 下</translation>
    </message>
    <message>
        <source>What TargetLowering does with the same operation, and the IR pass that had promoted it already.</source>
        <translation>TargetLowering 对同一操作的处理，以及此前已将其提升的 IR pass。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>此前</translation>
    </message>
    <message>
        <source>The IR pass that had promoted the operation already.</source>
        <translation>此前已将该操作提升的 IR pass。</translation>
    </message>
    <message>
        <source>combined away</source>
        <translation>已被合并</translation>
    </message>
</context>
<context>
    <name>gcnscope::LegalizationPane</name>
    <message>
        <source>Legalization</source>
        <translation>合法化</translation>
    </message>
    <message>
        <source>hide legal</source>
        <translation>隐藏合法项</translation>
    </message>
    <message>
        <source>Show only the instructions that are not simply legal</source>
        <translation>仅显示并非直接合法的指令</translation>
    </message>
    <message>
        <source>on %1, from a GlobalISel run; the output is SelectionDAG&apos;s</source>
        <translation>%1，来自 GlobalISel 编译；输出则来自 SelectionDAG</translation>
    </message>
    <message>
        <source>from a GlobalISel run</source>
        <translation>来自 GlobalISel 编译</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>在 %1 上</translation>
    </message>
    <message>
        <source>%L1 of %L2 not simply legal</source>
        <translation>%L1/%L2 条并非直接合法</translation>
    </message>
    <message>
        <source>Every instruction is legal as it is</source>
        <translation>所有指令本身都已合法</translation>
    </message>
</context>
<context>
    <name>gcnscope::LessonPane</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Previous Step</source>
        <translation>上一步(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Step</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>The course cannot be opened</source>
        <translation>无法打开课程</translation>
    </message>
    <message>
        <source>This lesson has a mistake</source>
        <translation>本课有错误</translation>
    </message>
    <message>
        <source>Open its kernel</source>
        <translation>打开其内核</translation>
    </message>
    <message>
        <source>Use the step&apos;s</source>
        <translation>使用此步骤的设置</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Alt+PgUp</source>
        <translation>Alt+PgUp</translation>
    </message>
    <message>
        <source>Alt+PgDown</source>
        <translation>Alt+PgDown</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>%1 (solved)</source>
        <translation>%1（已完成）</translation>
    </message>
    <message>
        <source>no such line now</source>
        <translation>当前没有这样的行</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>第 %1 处，共 %2 处</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show a hint</source>
        <translation>显示提示</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Put the solution in the editor</source>
        <translation>将答案放入编辑器</translation>
    </message>
    <message>
        <source>The goals count only for the step&apos;s kernel and settings.</source>
        <translation>只有使用此步骤的内核和设置时，目标才算数。</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>The kernel does not compile.</source>
        <translation>内核无法编译。</translation>
    </message>
    <message>
        <source>The step is about another file.</source>
        <translation>此步骤针对的是另一个文件。</translation>
    </message>
    <message>
        <source>The settings have changed.</source>
        <translation>设置已更改。</translation>
    </message>
    <message>
        <source>Your edits are kept.</source>
        <translation>您的编辑已保留。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
</context>
<context>
    <name>gcnscope::LessonText</name>
    <message>
        <source>Show this in the code. Click again for the next one.</source>
        <translation>在代码中显示此项。再次单击可转到下一处。</translation>
    </message>
</context>
<context>
    <name>gcnscope::LineageModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Pass or place</source>
        <translation>Pass 或位置</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>MIR</source>
        <translation>MIR</translation>
    </message>
    <message>
        <source>IR</source>
        <translation>IR</translation>
    </message>
    <message>
        <source>inferred from its user</source>
        <translation>由其使用者推断</translation>
    </message>
    <message>
        <source>the back end&apos;s input</source>
        <translation>后端的输入</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>created</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>rewritten</source>
        <translation>改写</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>from line %L1 to %L2</source>
        <translation>从第 %L1 行移至第 %L2 行</translation>
    </message>
    <message>
        <source>legal as it is</source>
        <translation>本身已合法</translation>
    </message>
    <message>
        <source>left in its place</source>
        <translation>留在原位</translation>
    </message>
    <message>
        <source>generic</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>legalized</source>
        <translation>合法化</translation>
    </message>
    <message>
        <source>bank</source>
        <translation>寄存器组</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>指令选择</translation>
    </message>
    <message>
        <source>scheduled</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>allocated</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>encoded</source>
        <translation>编码</translation>
    </message>
</context>
<context>
    <name>gcnscope::LineagePane</name>
    <message>
        <source>Lineage</source>
        <translation>溯源</translation>
    </message>
    <message>
        <source>of the last of %L1 instructions from %2</source>
        <translation>%L1 条指令中的最后一条（来源：%2）</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>That line is from a GlobalISel run. This is what SelectionDAG made of its IR instruction.</source>
        <translation>该行来自 GlobalISel 编译。此处显示的是 SelectionDAG 对其 IR 指令的处理结果。</translation>
    </message>
    <message>
        <source>Its origin is inferred from the instruction that it serves.</source>
        <translation>其来源由它所服务的指令推断得出。</translation>
    </message>
    <message>
        <source>No IR instruction is known to have led to this one.</source>
        <translation>没有已知的 IR 指令产生了这条指令。</translation>
    </message>
    <message>
        <source>Why is this instruction here?</source>
        <translation>这条指令为什么在这里？</translation>
    </message>
    <message>
        <source>Click one in any listing, or in the diff, to follow it through the passes.</source>
        <translation>在任一代码清单或差异视图中单击一条指令，即可跟踪它经过的各个 pass。</translation>
    </message>
    <message>
        <source>Nothing to follow</source>
        <translation>没有可跟踪的内容</translation>
    </message>
    <message>
        <source>No instruction of the output comes from %1.</source>
        <translation>输出中没有来自“%1”的指令。</translation>
    </message>
    <message>
        <source>The selected line is no instruction of this pipeline.</source>
        <translation>所选行不是此流水线中的指令。</translation>
    </message>
</context>
<context>
    <name>gcnscope::LinkedFilePane</name>
    <message>
        <source>No other file</source>
        <translation>没有其他文件</translation>
    </message>
    <message>
        <source>None of the code comes from another file that can be found.</source>
        <translation>没有代码来自其他可找到的文件。</translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation>%1，只读</translation>
    </message>
    <message>
        <source>The file holds no text.</source>
        <translation>文件中没有文本。</translation>
    </message>
</context>
<context>
    <name>gcnscope::ListingView</name>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>gcnscope::MainWindow</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>%1[*] – gcnscope</source>
        <translation>%1[*] – gcnscope</translation>
    </message>
</context>
<context>
    <name>gcnscope::MatrixModel</name>
    <message>
        <source>absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>compiling…</source>
        <translation>正在编译…</translation>
    </message>
</context>
<context>
    <name>gcnscope::MatrixPane</name>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>GPUs: the variants</source>
        <translation>GPU：各变体</translation>
    </message>
    <message>
        <source>GPUs: %1</source>
        <translation>GPU：%1</translation>
    </message>
    <message>
        <source>the stronger the colour, the worse</source>
        <translation>颜色越浓越差</translation>
    </message>
    <message>
        <source>Kernels by GPUs</source>
        <translation>各内核在各 GPU 上的指标</translation>
    </message>
    <message>
        <source>Stop compiling for the matrix. Compiling again starts it anew.</source>
        <translation>停止为矩阵编译。重新编译时会从头开始。</translation>
    </message>
    <message>
        <source>Choose the figure to show</source>
        <translation>选择要显示的指标</translation>
    </message>
    <message>
        <source>Choose the columns</source>
        <translation>选择列</translation>
    </message>
    <message>
        <source>The &amp;Variants</source>
        <translation>各变体(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;All in the File</source>
        <translation>文件中的全部(&amp;A)</translation>
    </message>
    <message>
        <source>One of Each &amp;Family</source>
        <translation>每个系列一个(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>全部(&amp;A)</translation>
    </message>
    <message>
        <source>%1 of %2 compiled</source>
        <translation>已编译 %1/%2</translation>
    </message>
    <message>
        <source>Compiling %1…</source>
        <translation>正在编译 %1…</translation>
    </message>
    <message>
        <source>Nothing was compiled</source>
        <translation>未编译任何内容</translation>
    </message>
</context>
<context>
    <name>gcnscope::MemoryModel</name>
    <message>
        <source>Nothing is needed.</source>
        <translation>无需任何操作。</translation>
    </message>
    <message>
        <source>The access is not atomic, so it has no scope and orders nothing else.</source>
        <translation>此访问不是原子的，因此没有作用域，也不约束其他访问的顺序。</translation>
    </message>
    <message>
        <source>As a release, it lets the wave&apos;s earlier accesses finish first.</source>
        <translation>作为 release 操作，它让 wave 先前的访问先完成。</translation>
    </message>
    <message>
        <source>As an acquire, it keeps later loads from reading stale data.</source>
        <translation>作为 acquire 操作，它防止之后的加载读到过期数据。</translation>
    </message>
    <message>
        <source>All threads see sequentially consistent operations in one order.</source>
        <translation>所有线程看到的顺序一致操作都是同一个顺序。</translation>
    </message>
    <message>
        <source>The access is atomic, but orders no other access.</source>
        <translation>此访问是原子的，但不约束其他访问的顺序。</translation>
    </message>
    <message>
        <source>Its scope is one work-item, whose accesses are in order anyway.</source>
        <translation>其作用域是单个工作项，其中的访问本来就是有序的。</translation>
    </message>
    <message>
        <source>Its scope is one wave, whose accesses are in order anyway.</source>
        <translation>其作用域是单个 wave，其中的访问本来就是有序的。</translation>
    </message>
    <message>
        <source>Its scope is the work-group.</source>
        <translation>其作用域是工作组。</translation>
    </message>
    <message>
        <source>Its scope is a cluster of work-groups, or the agent where there are none.</source>
        <translation>其作用域是工作组集群；没有集群时则为 agent。</translation>
    </message>
    <message>
        <source>Its scope is the agent: every wave on this GPU.</source>
        <translation>其作用域是 agent：此 GPU 上的所有 wave。</translation>
    </message>
    <message>
        <source>Its scope is the system, with the CPU and other GPUs.</source>
        <translation>其作用域是整个系统，包括 CPU 和其他 GPU。</translation>
    </message>
    <message>
        <source>%1 It orders only its own address space.</source>
        <translation>%1它只约束自身地址空间内的顺序。</translation>
    </message>
    <message>
        <source>The operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>栅栏</translation>
    </message>
    <message>
        <source>A fence is only waits, write-backs and invalidations.</source>
        <translation>栅栏只由等待、写回和缓存失效操作组成。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>What makes earlier accesses visible first.</source>
        <translation>使先前的访问先变得可见的指令。</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>The load, store or atomic itself.</source>
        <translation>加载、存储或原子操作本身。</translation>
    </message>
    <message>
        <source>Cache policy</source>
        <translation>缓存策略</translation>
    </message>
    <message>
        <source>The bits on the access that steer the caches.</source>
        <translation>访问指令上用于控制缓存的位。</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>What keeps later accesses from going ahead of it.</source>
        <translation>防止之后的访问越过它的指令。</translation>
    </message>
    <message>
        <source>At each scope</source>
        <translation>各作用域下</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>LDS has no cache and only the work-group sees it, so a wider scope adds nothing.</source>
        <translation>LDS 没有缓存，且只对工作组可见，因此更大的作用域不会增加任何指令。</translation>
    </message>
    <message>
        <source>Being volatile, it must be done before the next volatile access starts.</source>
        <translation>由于是 volatile 访问，它必须在下一次 volatile 访问开始之前完成。</translation>
    </message>
    <message>
        <source>LLVM takes no notice of volatile and nontemporal on an atomic.</source>
        <translation>LLVM 会忽略原子操作上的 volatile 和 nontemporal。</translation>
    </message>
    <message>
        <source>It needs no instruction.</source>
        <translation>它不需要任何指令。</translation>
    </message>
    <message>
        <source>Compiled with a global load, a global store and an LDS store still on their way. LLVM leaves out a wait that has nothing to wait for.</source>
        <translation>编译时假定有一次全局加载、一次全局存储和一次 LDS 存储尚未完成。LLVM 会省略没有等待对象的等待。</translation>
    </message>
</context>
<context>
    <name>gcnscope::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open from &amp;Clipboard</source>
        <translation>从剪贴板打开(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Save &amp;Workspace</source>
        <translation>保存工作区(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+Alt+S</source>
        <translation>Ctrl+Alt+S</translation>
    </message>
    <message>
        <source>Save Wor&amp;kspace As…</source>
        <translation>工作区另存为(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Copy Command &amp;Line</source>
        <translation>复制命令行(&amp;L)</translation>
    </message>
    <message>
        <source>Copy clang and llc Co&amp;mmands</source>
        <translation>复制 clang 和 llc 命令(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>查找上一个(&amp;P)</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>首选项(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>粘贴(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Command &amp;Palette…</source>
        <translation>命令面板(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>%1 Panes</source>
        <translation>“%1”窗格</translation>
    </message>
    <message>
        <source>&amp;Maximise or Restore Pane</source>
        <translation>最大化或还原窗格(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Close Pane</source>
        <translation>关闭窗格(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>%1 Layout</source>
        <translation>“%1”布局</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>To &amp;Kernel…</source>
        <translation>转到内核(&amp;K)…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>To &amp;Line…</source>
        <translation>转到行(&amp;L)…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>To Next &amp;Peak of VGPRs</source>
        <translation>转到下一个 VGPR 峰值(&amp;P)</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>To P&amp;roblems</source>
        <translation>转到问题(&amp;R)</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>下一个窗格(&amp;N)</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Pre&amp;vious Pane</source>
        <translation>上一个窗格(&amp;V)</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>目标(&amp;T)</translation>
    </message>
    <message>
        <source>Choose &amp;GPU…</source>
        <translation>选择 GPU(&amp;G)…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Co&amp;mpiler Settings…</source>
        <translation>编译器设置(&amp;M)…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Compile Again</source>
        <translation>重新编译(&amp;C)</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Ctrl+?</source>
        <translation>Ctrl+?</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>&amp;About gcnscope</source>
        <translation>关于 gcnscope(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← 后退</translation>
    </message>
    <message>
        <source>Forward →</source>
        <translation>前进 →</translation>
    </message>
    <message>
        <source>About gcnscope</source>
        <translation>关于 gcnscope</translation>
    </message>
    <message>
        <source>gcnscope %1 shows what AMD&apos;s GPU compiler does to a kernel, and why.

Its code generator is LLVM %2.

The German and Chinese interfaces are model-translated.</source>
        <translation>gcnscope %1 展示 AMD 的 GPU 编译器对内核做了什么，以及为什么这样做。

其代码生成器为 LLVM %2。

德文和中文界面由模型翻译。</translation>
    </message>
    <message>
        <source>Arran&amp;ge Pane</source>
        <translation>排列窗格(&amp;G)</translation>
    </message>
</context>
<context>
    <name>gcnscope::MixPane</name>
    <message>
        <source>Instruction mix</source>
        <translation>指令构成</translation>
    </message>
    <message>
        <source>counted in the code, not as it runs</source>
        <translation>按代码静态统计，而非按执行次数</translation>
    </message>
    <message>
        <source>static counts</source>
        <translation>静态统计</translation>
    </message>
</context>
<context>
    <name>gcnscope::NoteKeeper</name>
    <message>
        <source>notes</source>
        <translation>注记</translation>
    </message>
    <message>
        <source>&amp;Cost by Line</source>
        <translation>逐行开销(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Divergence and Remarks</source>
        <translation>发散性与优化备注(&amp;D)</translation>
    </message>
    <message>
        <source>What the gutter says of each line</source>
        <translation>边栏为每一行显示的信息</translation>
    </message>
    <message>
        <source>Bars: instructions per line.</source>
        <translation>条形：每行的指令数。</translation>
    </message>
    <message>
        <source>LLVM does not work out divergence for the R600 family.</source>
        <translation>LLVM 不为 R600 系列分析发散性。</translation>
    </message>
    <message>
        <source>D is divergent, U is uniform, and a dot is a remark.</source>
        <translation>D 表示发散，U 表示一致，圆点表示优化备注。</translation>
    </message>
</context>
<context>
    <name>gcnscope::NoticeBar</name>
    <message>
        <source>Notices</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>保留我的编辑</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have unsaved edits. Reload it in their place?</source>
        <translation>%1 已在磁盘上被修改，而您有未保存的编辑。是否放弃这些编辑并重新加载？</translation>
    </message>
    <message>
        <source>%1 was deleted, or can no longer be read. Its text is still here.</source>
        <translation>%1 已被删除或无法再读取。其文本仍保留在此处。</translation>
    </message>
    <message>
        <source>%1 was deleted, or can no longer be read. This is what it last held.</source>
        <translation>%1 已被删除或无法再读取。此处显示的是它最后的内容。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Unsaved text from %1 was recovered for %2.</source>
        <translation>已找回 %2 在 %1 未保存的文本。</translation>
    </message>
    <message>
        <source>Show a GPU That It Has</source>
        <translation>切换到文件包含的 GPU</translation>
    </message>
    <message>
        <source>Save Reproducer…</source>
        <translation>保存复现用例…</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>LLVM did not finish. Its input can be saved, to repeat the failure with: %1</source>
        <translation>LLVM 未能完成编译。可以保存其输入，再用此命令复现故障：%1</translation>
    </message>
    <message>
        <source>Saved in %1. To repeat the failure, run there: %2</source>
        <translation>已保存到 %1。要复现此故障，请在该处运行：%2</translation>
    </message>
    <message>
        <source>Save the Reproducer In</source>
        <translation>选择复现用例的保存位置</translation>
    </message>
</context>
<context>
    <name>gcnscope::OccupancyPane</name>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Give Its Size…</source>
        <translation>指定其大小…</translation>
    </message>
    <message>
        <source>launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Dynamic LDS may lower this.</source>
        <translation>动态 LDS 可能使其降低。</translation>
    </message>
    <message>
        <source>No occupancy</source>
        <translation>没有占用率</translation>
    </message>
    <message>
        <source>The waves that a SIMD holds at once when this kernel is launched. Only whole
work-groups count, so this can be less than the estimate that LLVM reports.</source>
        <translation>此内核启动后，一个 SIMD 同时容纳的 wave 数。只计完整的工作组，
因此可能低于 LLVM 报告的估计值。</translation>
    </message>
    <message>
        <source>The launch changes the occupancy and never the code</source>
        <translation>启动参数只影响占用率，不会改变代码</translation>
    </message>
    <message>
        <source>work-group of %1, assumed</source>
        <translation>工作组大小 %1（假定）</translation>
    </message>
    <message>
        <source>work-group of %1</source>
        <translation>工作组大小 %1</translation>
    </message>
    <message>
        <source>%1 · +%2</source>
        <translation>%1 · +%2</translation>
    </message>
    <message>
        <source>LLVM reports %1</source>
        <translation>LLVM 报告为 %1</translation>
    </message>
    <message>
        <source>LLVM: %1</source>
        <translation>LLVM：%1</translation>
    </message>
</context>
<context>
    <name>gcnscope::OperationCosts</name>
    <message>
        <source>expanded</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>No instruction does this, so LLVM builds it from others.</source>
        <translation>没有指令能完成此操作，因此 LLVM 用其他指令组合实现。</translation>
    </message>
    <message>
        <source>promoted</source>
        <translation>提升</translation>
    </message>
    <message>
        <source>No instruction does this at %1 bits, so it is done in a wider type.</source>
        <translation>没有指令能以 %1 位完成此操作，因此改用更宽的类型。</translation>
    </message>
    <message>
        <source>packed</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>One instruction works on two values at once.</source>
        <translation>一条指令同时处理两个值。</translation>
    </message>
    <message>
        <source>dual</source>
        <translation>双发射</translation>
    </message>
    <message>
        <source>The two halves issue together, as one VOPD pair.</source>
        <translation>两半作为一个 VOPD 指令对同时发射。</translation>
    </message>
    <message>
        <source>True16</source>
        <translation>True16</translation>
    </message>
    <message>
        <source>The instruction names halves of VGPRs, so two 16-bit values share one.</source>
        <translation>指令直接引用半个 VGPR，因此两个 16 位值可共用一个 VGPR。</translation>
    </message>
    <message>
        <source>native</source>
        <translation>原生</translation>
    </message>
    <message>
        <source>One instruction does it.</source>
        <translation>一条指令即可完成。</translation>
    </message>
    <message>
        <source>split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>The value is worked on in parts, one after the other.</source>
        <translation>该值被分成几部分依次处理。</translation>
    </message>
    <message>
        <source>It takes more than the one instruction at this width.</source>
        <translation>在此位宽下需要不止一条指令。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The legalizer&apos;s types do not tell bfloat from half.</source>
        <translation>合法化器的类型不区分 bfloat 和 half。</translation>
    </message>
    <message>
        <source>GlobalISel: %1.</source>
        <translation>GlobalISel：%1。</translation>
    </message>
    <message>
        <source>SelectionDAG: %1.</source>
        <translation>SelectionDAG：%1。</translation>
    </message>
    <message>
        <source>Compiled by SelectionDAG with its sources in VGPRs. Waits and no-ops are left out, and a count of instructions is not a count of cycles.</source>
        <translation>由 SelectionDAG 编译，源操作数位于 VGPR。等待和空操作未计入，且指令数不等于周期数。</translation>
    </message>
</context>
<context>
    <name>gcnscope::OtherSelector</name>
    <message>
        <source>The compile was stopped.</source>
        <translation>编译已停止。</translation>
    </message>
    <message>
        <source>The compile gave no code.</source>
        <translation>编译没有生成代码。</translation>
    </message>
</context>
<context>
    <name>gcnscope::Pane</name>
    <message>
        <source>Compiling %1…</source>
        <translation>正在编译 %1…</translation>
    </message>
    <message>
        <source>Nothing was compiled</source>
        <translation>未编译任何内容</translation>
    </message>
    <message>
        <source>No code</source>
        <translation>没有代码</translation>
    </message>
    <message>
        <source>The file defines no kernel and no function.</source>
        <translation>文件未定义任何内核或函数。</translation>
    </message>
    <message>
        <source>%1 is not available</source>
        <translation>%1 不可用</translation>
    </message>
    <message>
        <source>No passes to show</source>
        <translation>没有可显示的 pass</translation>
    </message>
    <message>
        <source>No legalization to show</source>
        <translation>没有可显示的合法化信息</translation>
    </message>
    <message>
        <source>Following %1 through the passes…</source>
        <translation>正在跟踪 %1 经过的各个 pass…</translation>
    </message>
    <message>
        <source>%1 was not compiled</source>
        <translation>%1 未编译</translation>
    </message>
    <message>
        <source>last good result</source>
        <translation>上次成功的结果</translation>
    </message>
    <message>
        <source>updating…</source>
        <translation>正在更新…</translation>
    </message>
    <message>
        <source>Analysing %1…</source>
        <translation>正在分析 %1…</translation>
    </message>
</context>
<context>
    <name>gcnscope::PaneHeader</name>
    <message>
        <source>Close this pane</source>
        <translation>关闭此窗格</translation>
    </message>
</context>
<context>
    <name>gcnscope::PaneLayout</name>
    <message>
        <source>Original source</source>
        <translation>原始源码</translation>
    </message>
    <message>
        <source>Included file</source>
        <translation>被包含的文件</translation>
    </message>
</context>
<context>
    <name>gcnscope::PaneMoves</name>
    <message>
        <source>&amp;Wider</source>
        <translation>加宽(&amp;W)</translation>
    </message>
    <message>
        <source>Alt+Shift+Right</source>
        <translation>Alt+Shift+Right</translation>
    </message>
    <message>
        <source>&amp;Narrower</source>
        <translation>变窄(&amp;N)</translation>
    </message>
    <message>
        <source>Alt+Shift+Left</source>
        <translation>Alt+Shift+Left</translation>
    </message>
    <message>
        <source>&amp;Taller</source>
        <translation>加高(&amp;T)</translation>
    </message>
    <message>
        <source>Alt+Shift+Down</source>
        <translation>Alt+Shift+Down</translation>
    </message>
    <message>
        <source>&amp;Shorter</source>
        <translation>变矮(&amp;S)</translation>
    </message>
    <message>
        <source>Alt+Shift+Up</source>
        <translation>Alt+Shift+Up</translation>
    </message>
    <message>
        <source>Move to a New &amp;Column</source>
        <translation>移到新的一列(&amp;C)</translation>
    </message>
    <message>
        <source>Move to a New &amp;Row</source>
        <translation>移到新的一行(&amp;R)</translation>
    </message>
    <message>
        <source>Stack on the &amp;Previous Pane</source>
        <translation>叠放到上一个窗格(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Float or Dock</source>
        <translation>浮动或停靠(&amp;F)</translation>
    </message>
</context>
<context>
    <name>gcnscope::PassCard</name>
    <message>
        <source>This pass has no description.</source>
        <translation>此 pass 没有说明。</translation>
    </message>
</context>
<context>
    <name>gcnscope::PeaksChart</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Peak after it: %1</source>
        <translation>此后的峰值：%1</translation>
    </message>
    <message>
        <source>Peak after it: %1 (%2)</source>
        <translation>此后的峰值：%1（%2）</translation>
    </message>
    <message>
        <source>Until the coalescer has run, this counts copies that will never need a register.</source>
        <translation>在寄存器合并运行之前，此数包含最终不需要寄存器的复制。</translation>
    </message>
    <message>
        <source>%1 allocated</source>
        <translation>已分配 %1</translation>
    </message>
    <message>
        <source>%1 live</source>
        <translation>活跃 %1</translation>
    </message>
</context>
<context>
    <name>gcnscope::PeaksPane</name>
    <message>
        <source>Pressure by pass</source>
        <translation>各 pass 的压力</translation>
    </message>
    <message>
        <source>No pressure to show</source>
        <translation>没有可显示的寄存器压力</translation>
    </message>
    <message>
        <source>The function did not get through instruction selection.</source>
        <translation>此函数未能完成指令选择。</translation>
    </message>
    <message>
        <source>a peak of %1 after %2</source>
        <translation>%2 之后峰值为 %1</translation>
    </message>
    <message>
        <source>the peak of live registers after each pass that changed the code</source>
        <translation>每个改变了代码的 pass 之后，活跃寄存器的峰值</translation>
    </message>
</context>
<context>
    <name>gcnscope::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>界面</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Another language takes effect when gcnscope next starts.</source>
        <translation>更改的语言将在 gcnscope 下次启动时生效。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>字体(&amp;F)</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> 磅</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>字号(&amp;S)</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>the one on the PATH</source>
        <translation>PATH 中的那个</translation>
    </message>
    <message>
        <source>&amp;Graphviz&apos;s dot</source>
        <translation>Graphviz 的 dot(&amp;G)</translation>
    </message>
    <message>
        <source>Graphviz&apos;s dot</source>
        <translation>Graphviz 的 dot</translation>
    </message>
    <message>
        <source>The ROCm path names no folder.</source>
        <translation>ROCm 路径不是一个文件夹。</translation>
    </message>
    <message>
        <source>No dot is found there, so graphs cannot be drawn.</source>
        <translation>在该处找不到 dot，因此无法绘图。</translation>
    </message>
</context>
<context>
    <name>gcnscope::Presentation</name>
    <message>
        <source>Presentation &amp;Mode</source>
        <translation>演示模式(&amp;M)</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
</context>
<context>
    <name>gcnscope::PressureChart</name>
    <message>
        <source>Live here: %1</source>
        <translation>此处活跃：%1</translation>
    </message>
    <message>
        <source>Live at listing line %1: %2
Click to select, wheel to zoom, drag to pan, double-click for all.</source>
        <translation>清单第 %1 行处活跃：%2
单击选择，滚轮缩放，拖动平移，双击显示全部。</translation>
    </message>
</context>
<context>
    <name>gcnscope::PressureCurves</name>
    <message>
        <source>%1: %2 at instruction %3 of %4</source>
        <translation>%1：第 %3/%4 条指令处有 %2</translation>
    </message>
    <message>
        <source>first instruction</source>
        <translation>第一条指令</translation>
    </message>
    <message>
        <source>last</source>
        <translation>最后一条</translation>
    </message>
</context>
<context>
    <name>gcnscope::PressurePane</name>
    <message>
        <source>Register pressure</source>
        <translation>寄存器压力</translation>
    </message>
    <message>
        <source>The stage whose live registers are shown</source>
        <translation>显示哪个阶段的活跃寄存器</translation>
    </message>
    <message>
        <source>No live registers to show</source>
        <translation>没有可显示的活跃寄存器</translation>
    </message>
    <message>
        <source>This stage has no instructions that were counted.</source>
        <translation>此阶段没有被统计的指令。</translation>
    </message>
    <message>
        <source>live virtual registers · click to select, wheel to zoom</source>
        <translation>活跃的虚拟寄存器 · 单击选择，滚轮缩放</translation>
    </message>
    <message>
        <source>live registers · click to select, wheel to zoom</source>
        <translation>活跃寄存器 · 单击选择，滚轮缩放</translation>
    </message>
    <message>
        <source>GPRs</source>
        <translation>GPR</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPR</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPR</translation>
    </message>
</context>
<context>
    <name>gcnscope::ProblemsModel</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>gcnscope::ProblemsPane</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No problems so far</source>
        <translation>目前没有问题</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
</context>
<context>
    <name>gcnscope::RangeStrip</name>
    <message>
        <source>The live ranges are still being worked out.</source>
        <translation>仍在计算活跃区间。</translation>
    </message>
</context>
<context>
    <name>gcnscope::RangesPane</name>
    <message>
        <source>Live ranges</source>
        <translation>活跃区间</translation>
    </message>
    <message>
        <source>Chart of the live ranges</source>
        <translation>活跃区间图</translation>
    </message>
    <message>
        <source>The stage whose live ranges and holders are shown</source>
        <translation>显示哪个阶段的活跃区间和占用者</translation>
    </message>
    <message>
        <source>No live ranges to show</source>
        <translation>没有可显示的活跃区间</translation>
    </message>
    <message>
        <source>%1 · each bar runs from a write to the last read</source>
        <translation>%1 · 每个条形从写入延伸到最后一次读取</translation>
    </message>
    <message>
        <source>%1 · a column for each register, and a bar for each value</source>
        <translation>%1 · 每个寄存器一列，每个值一个条形</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，来源：%2</translation>
    </message>
</context>
<context>
    <name>gcnscope::Recovery</name>
    <message>
        <source>The folder cannot be written</source>
        <translation>文件夹不可写</translation>
    </message>
    <message>
        <source>Unsaved text cannot be kept in %1 against a crash: %2.</source>
        <translation>无法将未保存的文本备份到 %1 以防崩溃：%2。</translation>
    </message>
</context>
<context>
    <name>gcnscope::RegisterTracker</name>
    <message>
        <source>loop depth %1</source>
        <translation>循环深度 %1</translation>
    </message>
    <message>
        <source>no loop</source>
        <translation>不在循环中</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPR</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPR</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
</context>
<context>
    <name>gcnscope::ReportJob</name>
    <message>
        <source>Compiled %1 of %2…</source>
        <translation>已编译 %1/%2…</translation>
    </message>
</context>
<context>
    <name>gcnscope::ScheduleChart</name>
    <message>
        <source>Live VGPRs before and after the scheduler</source>
        <translation>调度前后的活跃 VGPR</translation>
    </message>
    <message>
        <source>Live VGPRs by instruction: dashed before the scheduler, solid after it. Click to select.</source>
        <translation>各指令处的活跃 VGPR：虚线为调度前，实线为调度后。单击可选择。</translation>
    </message>
</context>
<context>
    <name>gcnscope::SchedulePane</name>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>before</source>
        <translation>调度前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>调度后</translation>
    </message>
    <message>
        <source>This scheduler did not run</source>
        <translation>此调度器未运行</translation>
    </message>
    <message>
        <source>The pass %1 is not among those that ran on this function. At -O0 nothing is scheduled, and MIR may resume after it.</source>
        <translation>pass %1 没有在此函数上运行。-O0 下不进行调度，MIR 也可能从调度之后继续编译。</translation>
    </message>
    <message>
        <source>%L1 of %L2 moved</source>
        <translation>移动了 %L1/%L2 条</translation>
    </message>
    <message>
        <source>before allocation</source>
        <translation>分配之前</translation>
    </message>
    <message>
        <source>after allocation</source>
        <translation>分配之后</translation>
    </message>
    <message>
        <source>LLVM schedules twice: before and after register allocation</source>
        <translation>LLVM 调度两次：寄存器分配之前和之后各一次</translation>
    </message>
    <message>
        <source>The strategy of the scheduler before allocation. Choosing one compiles again.</source>
        <translation>分配之前的调度器所用的策略。选择后会重新编译。</translation>
    </message>
</context>
<context>
    <name>gcnscope::ScheduleView</name>
    <message>
        <source>Order before the scheduler</source>
        <translation>调度前的顺序</translation>
    </message>
    <message>
        <source>Order after the scheduler</source>
        <translation>调度后的顺序</translation>
    </message>
    <message>
        <source>Before: at most %1</source>
        <translation>调度前：最多 %1</translation>
    </message>
    <message>
        <source>After: at most %1</source>
        <translation>调度后：最多 %1</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>此处 %1</translation>
    </message>
</context>
<context>
    <name>gcnscope::SelectorsModel</name>
    <message>
        <source>No origin: waits, spills and the like</source>
        <translation>无来源：等待、溢出等</translation>
    </message>
    <message>
        <source>The function&apos;s arguments</source>
        <translation>函数的参数</translation>
    </message>
</context>
<context>
    <name>gcnscope::SelectorsPane</name>
    <message>
        <source>Selectors</source>
        <translation>指令选择器</translation>
    </message>
    <message>
        <source>hide alike</source>
        <translation>隐藏相同项</translation>
    </message>
    <message>
        <source>both final outputs by IR origin, tinted where their opcodes differ</source>
        <translation>两份最终输出按 IR 来源排列，操作码不同之处着色</translation>
    </message>
    <message>
        <source>by IR origin</source>
        <translation>按 IR 来源</translation>
    </message>
    <message>
        <source>Hide the IR instructions that became the same opcodes on both sides</source>
        <translation>隐藏在两侧生成了相同操作码的 IR 指令</translation>
    </message>
    <message>
        <source>Nothing to compare</source>
        <translation>没有可对比的内容</translation>
    </message>
    <message>
        <source>Only source code and IR can go through both selectors.</source>
        <translation>只有源码和 IR 才能分别经过两种指令选择器。</translation>
    </message>
    <message>
        <source>The R600 family has only SelectionDAG.</source>
        <translation>R600 系列只有 SelectionDAG。</translation>
    </message>
    <message>
        <source>No code: %1</source>
        <translation>没有代码：%1</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>VGPRs unknown</source>
        <translation>VGPR 未知</translation>
    </message>
    <message>
        <source>SGPRs unknown</source>
        <translation>SGPR 未知</translation>
    </message>
    <message>
        <source>%1 by LLVM</source>
        <translation>LLVM 报告 %1</translation>
    </message>
    <message>
        <source>%L1 spilled</source>
        <translation>溢出 %L1 个</translation>
    </message>
    <message>
        <source>%1 of scratch</source>
        <translation>scratch %1</translation>
    </message>
</context>
<context>
    <name>gcnscope::SettingsBar</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>The kernel or function to show</source>
        <translation>要显示的内核或函数</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Work-items in a wave</source>
        <translation>每个 wave 的工作项数</translation>
    </message>
    <message>
        <source>Instruction selector</source>
        <translation>指令选择器</translation>
    </message>
    <message>
        <source>Optimisation level</source>
        <translation>优化级别</translation>
    </message>
    <message>
        <source>Front-end flags, such as -I, -D and -cl-fast-relaxed-math</source>
        <translation>前端选项，如 -I、-D 和 -cl-fast-relaxed-math</translation>
    </message>
    <message>
        <source>compiler flags</source>
        <translation>编译选项</translation>
    </message>
    <message>
        <source>ROCm, the compilation database, back-end options, where MIR resumes, and limits</source>
        <translation>ROCm、编译数据库、后端选项、MIR 继续编译的位置以及各项限制</translation>
    </message>
    <message>
        <source>%1 (function)</source>
        <translation>%1（函数）</translation>
    </message>
    <message>
        <source>no flags apply</source>
        <translation>没有适用的选项</translation>
    </message>
    <message>
        <source>More (%1 set)…</source>
        <translation>更多（已设 %1 项）…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>GPU (%1 in the file)</source>
        <translation>GPU（文件中有 %1 个）</translation>
    </message>
</context>
<context>
    <name>gcnscope::SettingsDialog</name>
    <message>
        <source>Compiler Settings</source>
        <translation>编译器设置</translation>
    </message>
    <message>
        <source>OpenCL C and HIP</source>
        <translation>OpenCL C 和 HIP</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>正在使用</translation>
    </message>
    <message>
        <source>the nearest compile_commands.json; or “%1”</source>
        <translation>最近的 compile_commands.json；或填“%1”</translation>
    </message>
    <message>
        <source>Compilation Database</source>
        <translation>编译数据库</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Compilation &amp;database</source>
        <translation>编译数据库(&amp;D)</translation>
    </message>
    <message>
        <source>as in %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Subtarget &amp;features</source>
        <translation>子目标特性(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Waves per EU</source>
        <translation>每 EU wave 数(&amp;W)</translation>
    </message>
    <message>
        <source>the kernel&apos;s own</source>
        <translation>内核自身的值</translation>
    </message>
    <message>
        <source>Largest work-&amp;group</source>
        <translation>工作组大小上限(&amp;G)</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>&amp;Scheduler strategy</source>
        <translation>调度策略(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;LLVM options</source>
        <translation>LLVM 选项(&amp;L)</translation>
    </message>
    <message>
        <source>the pass that its contents imply</source>
        <translation>根据内容推断的 pass</translation>
    </message>
    <message>
        <source>%1, as its contents imply</source>
        <translation>%1（根据内容推断）</translation>
    </message>
    <message>
        <source>Resume &amp;MIR before</source>
        <translation>MIR 从此 pass 前继续(&amp;M)</translation>
    </message>
</context>
<context>
    <name>gcnscope::ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation>下一个或上一个控件</translation>
    </message>
    <message>
        <source>Press a button or open its menu</source>
        <translation>按下按钮或打开其菜单</translation>
    </message>
    <message>
        <source>Leave the editor, where Tab indents</source>
        <translation>离开编辑器（其中 Tab 用于缩进）</translation>
    </message>
    <message>
        <source>In a listing</source>
        <translation>在代码清单中</translation>
    </message>
    <message>
        <source>Move, and with Shift select</source>
        <translation>移动；按住 Shift 则选择</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Step through the operands</source>
        <translation>在操作数之间移动</translation>
    </message>
    <message>
        <source>Follow a branch</source>
        <translation>跟随分支</translation>
    </message>
    <message>
        <source>Stop marking the register</source>
        <translation>取消标记寄存器</translation>
    </message>
    <message>
        <source>In a chart</source>
        <translation>在图表中</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Zoom the register pressure</source>
        <translation>缩放寄存器压力图</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>In a graph</source>
        <translation>在关系图中</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
</context>
<context>
    <name>gcnscope::SideBySideModel</name>
    <message>
        <source>The same as in %1, apart from registers and spelling.</source>
        <translation>除寄存器和写法外，与 %1 中的相同。</translation>
    </message>
    <message>
        <source>Another variant has it in another place.</source>
        <translation>在另一个变体中，它位于别处。</translation>
    </message>
    <message>
        <source>%1 has it in another place.</source>
        <translation>在 %1 中，它位于别处。</translation>
    </message>
    <message>
        <source>Another variant has other operands.</source>
        <translation>另一个变体的操作数不同。</translation>
    </message>
    <message>
        <source>%1 has other operands.</source>
        <translation>%1 的操作数不同。</translation>
    </message>
    <message>
        <source>Another variant has another instruction here.</source>
        <translation>另一个变体在此处是另一条指令。</translation>
    </message>
    <message>
        <source>%1 has another instruction here.</source>
        <translation>%1 在此处是另一条指令。</translation>
    </message>
    <message>
        <source>Another variant has nothing for it.</source>
        <translation>另一个变体中没有对应的指令。</translation>
    </message>
    <message>
        <source>%1 has nothing for it.</source>
        <translation>%1 中没有对应的指令。</translation>
    </message>
</context>
<context>
    <name>gcnscope::SideBySidePane</name>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>%1, ignoring register numbers and respellings</source>
        <translation>%1，忽略寄存器编号和写法差异</translation>
    </message>
    <message>
        <source>rows that differ: %L1 of %L2</source>
        <translation>有差异的行：%L1/%L2</translation>
    </message>
    <message>
        <source>grouped</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Gather the instructions under what they came from, or else keep the order of the code</source>
        <translation>按来源将指令分组；否则保持代码中的顺序</translation>
    </message>
    <message>
        <source>Choose the stage to compare</source>
        <translation>选择要对比的阶段</translation>
    </message>
</context>
<context>
    <name>gcnscope::SideBySideView</name>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
</context>
<context>
    <name>gcnscope::SnapshotSaver</name>
    <message>
        <source>The compile ended before that pass.</source>
        <translation>编译在该 pass 之前就结束了。</translation>
    </message>
    <message>
        <source>Cannot make the snapshot: %1</source>
        <translation>无法生成快照：%1</translation>
    </message>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>无法保存 %1：%2。</translation>
    </message>
</context>
<context>
    <name>gcnscope::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>No text to show</source>
        <translation>没有可显示的文本</translation>
    </message>
    <message>
        <source>The file holds %1.</source>
        <translation>文件内容：%1。</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1，已编辑</translation>
    </message>
    <message>
        <source>Resumes before %1, as its contents imply.</source>
        <translation>从 %1 之前继续编译（根据内容推断）。</translation>
    </message>
    <message>
        <source>Resumes before %1, as chosen.</source>
        <translation>从 %1 之前继续编译（手动选择）。</translation>
    </message>
</context>
<context>
    <name>gcnscope::SpillsPane</name>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>去向</translation>
    </message>
    <message>
        <source>Reloads</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Loop depth</source>
        <translation>循环深度</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>No spills to show</source>
        <translation>没有可显示的溢出</translation>
    </message>
    <message>
        <source>No spills</source>
        <translation>没有溢出</translation>
    </message>
    <message>
        <source>%1 of scratch for each work-item</source>
        <translation>每个工作项的 scratch 为 %1</translation>
    </message>
    <message>
        <source>Its %1 of scratch hold private arrays or the stack of its calls.</source>
        <translation>其 scratch（%1）用于存放私有数组或调用栈。</translation>
    </message>
    <message>
        <source>spill</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>%1
The value is made by %2</source>
        <translation>%1
该值由 %2 产生</translation>
    </message>
</context>
<context>
    <name>gcnscope::StagePane</name>
    <message>
        <source>compact</source>
        <translation>精简</translation>
    </message>
    <message>
        <source>Hide metadata, implicit operands and comments</source>
        <translation>隐藏元数据、隐式操作数和注释</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation>转到行(&amp;G)…</translation>
    </message>
    <message>
        <source>1 write</source>
        <translation>1 次写入</translation>
    </message>
    <message>
        <source>%L1 writes</source>
        <translation>%L1 次写入</translation>
    </message>
    <message>
        <source>1 read</source>
        <translation>1 次读取</translation>
    </message>
    <message>
        <source>%L1 reads</source>
        <translation>%L1 次读取</translation>
    </message>
</context>
<context>
    <name>gcnscope::StatusBar</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Show the Problems pane</source>
        <translation>显示“问题”窗格</translation>
    </message>
    <message>
        <source>LLVM %1</source>
        <translation>LLVM %1</translation>
    </message>
    <message>
        <source>%1 of %2 GPRs</source>
        <translation>%1/%2 个 GPR</translation>
    </message>
    <message>
        <source>GPRs unknown</source>
        <translation>GPR 未知</translation>
    </message>
    <message>
        <source>%L1 of %L2 waves</source>
        <translation>%L1/%L2 个 wave</translation>
    </message>
    <message>
        <source>%1 of %2 VGPRs</source>
        <translation>%1/%2 个 VGPR</translation>
    </message>
    <message>
        <source>VGPRs unknown</source>
        <translation>VGPR 未知</translation>
    </message>
    <message>
        <source>AGPRs unknown</source>
        <translation>AGPR 未知</translation>
    </message>
    <message>
        <source>%1 of %2 SGPRs</source>
        <translation>%1/%2 个 SGPR</translation>
    </message>
    <message>
        <source>SGPRs unknown</source>
        <translation>SGPR 未知</translation>
    </message>
    <message>
        <source>no spills</source>
        <translation>无溢出</translation>
    </message>
    <message>
        <source>⚠ %1 spilled</source>
        <translation>⚠ 溢出 %1</translation>
    </message>
    <message>
        <source>scratch unknown</source>
        <translation>scratch 未知</translation>
    </message>
    <message>
        <source>at least %1 of scratch</source>
        <translation>scratch 至少 %1</translation>
    </message>
    <message>
        <source>%1 of scratch</source>
        <translation>scratch %1</translation>
    </message>
    <message>
        <source>no scratch</source>
        <translation>无 scratch</translation>
    </message>
    <message>
        <source>%1 of LDS at launch</source>
        <translation>启动时 LDS %1</translation>
    </message>
    <message>
        <source>at least %1 of LDS</source>
        <translation>LDS 至少 %1</translation>
    </message>
    <message>
        <source>LDS sized at launch</source>
        <translation>LDS 大小在启动时确定</translation>
    </message>
    <message>
        <source>%1 of LDS</source>
        <translation>LDS %1</translation>
    </message>
    <message>
        <source>no LDS</source>
        <translation>无 LDS</translation>
    </message>
    <message>
        <source>No instruction of the output comes from %1</source>
        <translation>输出中没有来自“%1”的指令</translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation>%1 生成了 %2</translation>
    </message>
    <message>
        <source>Line %1 became %2</source>
        <translation>第 %1 行生成了 %2</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Compiled %1 of %2 functions…</source>
        <translation>已编译 %1/%2 个函数…</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>1 note</source>
        <translation>1 条提示</translation>
    </message>
    <message>
        <source>%1 notes</source>
        <translation>%1 条提示</translation>
    </message>
    <message>
        <source>no problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>%1 and 1 wait</source>
        <translation>%1和 1 处等待</translation>
    </message>
    <message>
        <source>%1 and %L2 waits</source>
        <translation>%1和 %L2 处等待</translation>
    </message>
    <message>
        <source>no spills to memory</source>
        <translation>未溢出到内存</translation>
    </message>
</context>
<context>
    <name>gcnscope::StepCurve</name>
    <message>
        <source>%1 of LDS</source>
        <translation>%1 的 LDS</translation>
    </message>
    <message>
        <source>No LDS</source>
        <translation>无 LDS</translation>
    </message>
    <message>
        <source>%1 VGPRs + AGPRs</source>
        <translation>%1 个 VGPR + AGPR</translation>
    </message>
    <message>
        <source>too much to launch</source>
        <translation>过多，无法启动</translation>
    </message>
    <message>
        <source>never a limit</source>
        <translation>不构成限制</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>≤%2：%1</translation>
    </message>
    <message>
        <source>Waves per SIMD, if nothing else limits them:</source>
        <translation>没有其他限制时，每个 SIMD 的 wave 数：</translation>
    </message>
    <message>
        <source>%1  ← this kernel</source>
        <translation>%1  ← 此内核</translation>
    </message>
</context>
<context>
    <name>gcnscope::StopAction</name>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>gcnscope::SubtargetFacts</name>
    <message>
        <source>This follows from the GPU&apos;s generation and LLVM&apos;s features for it.</source>
        <translation>由 GPU 的代次及 LLVM 为其定义的特性推出。</translation>
    </message>
    <message>
        <source>Found by compiling this kernel.</source>
        <translation>通过编译此内核得出。</translation>
    </message>
    <message>
        <source>Found by giving examples to LLVM&apos;s assembler.</source>
        <translation>通过向 LLVM 汇编器输入示例得出。</translation>
    </message>
    <message>
        <source>LLVM&apos;s features</source>
        <translation>LLVM 特性</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>出处：%1</translation>
    </message>
    <message>
        <source>The kernel: %1</source>
        <translation>内核：%1</translation>
    </message>
    <message>
        <source>%1 has this feature.</source>
        <translation>%1 具备此特性。</translation>
    </message>
    <message>
        <source>%1 lacks this feature.</source>
        <translation>%1 不具备此特性。</translation>
    </message>
    <message>
        <source>The name and the description are LLVM&apos;s.</source>
        <translation>名称和描述取自 LLVM。</translation>
    </message>
</context>
<context>
    <name>gcnscope::Sweep</name>
    <message>
        <source>“%1” cuts the spills from %2 to %3, and costs no wave.</source>
        <translation>“%1”将溢出数从 %2 降至 %3，且 wave 数不减少。</translation>
    </message>
    <message>
        <source>“%1” cuts the spills from %4 to %5, and takes the waves per SIMD from %2 to %3.</source>
        <translation>“%1”将溢出数从 %4 降至 %5，每个 SIMD 的 wave 数从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>“%1” raises the waves per SIMD from %2 to %3, and adds no spill.</source>
        <translation>“%1”将每个 SIMD 的 wave 数从 %2 提高到 %3，且不增加溢出。</translation>
    </message>
    <message>
        <source>More waves cost spills here. At best, “%1” raises the waves per SIMD from %2 to %3 and the spills from %4 to %5.</source>
        <translation>这里增加 wave 要以溢出为代价。最好的是“%1”：每个 SIMD 的 wave 数从 %2 提高到 %3，溢出数从 %4 增至 %5。</translation>
    </message>
    <message>
        <source>None of these settings gives more waves or fewer spills.</source>
        <translation>这些设置都不能增加 wave 或减少溢出。</translation>
    </message>
    <message>
        <source>None of these settings gives more waves.</source>
        <translation>这些设置都不能增加 wave。</translation>
    </message>
    <message>
        <source>More waves are not always faster: only a run on the GPU can tell.</source>
        <translation>wave 多不一定更快：只有在 GPU 上实际运行才能确定。</translation>
    </message>
    <message>
        <source>Its register counts are unknown.</source>
        <translation>其寄存器数量未知。</translation>
    </message>
</context>
<context>
    <name>gcnscope::SweepModel</name>
    <message>
        <source>%1 per SIMD, %2</source>
        <translation>每个 SIMD %1，%2</translation>
    </message>
    <message>
        <source>Spilled: %1 and %2</source>
        <translation>溢出：%1 和 %2</translation>
    </message>
    <message>
        <source>Nothing beats it in waves, spills and instructions together.</source>
        <translation>综合 wave 数、溢出数和指令数，没有其他设置优于它。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>wave 数</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>scratch</translation>
    </message>
    <message>
        <source>◆ marks those that nothing beats in waves, spills and instructions together.</source>
        <translation>◆ 表示综合 wave 数、溢出数和指令数，没有其他设置优于它。</translation>
    </message>
    <message>
        <source>Per SIMD, at launch</source>
        <translation>启动时每个 SIMD 的数量</translation>
    </message>
    <message>
        <source>Of VGPRs and SGPRs</source>
        <translation>含 VGPR 和 SGPR</translation>
    </message>
    <message>
        <source>In the code, however often they run</source>
        <translation>代码中的条数，与执行次数无关</translation>
    </message>
    <message>
        <source>With AGPRs, as they count towards the occupancy</source>
        <translation>含 AGPR，按其计入占用率的方式统计</translation>
    </message>
    <message>
        <source>Bytes for each work-item</source>
        <translation>每个工作项的字节数</translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>帕累托最优</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>gcnscope::SweepPlot</name>
    <message>
        <source>Waves per SIMD against %1</source>
        <translation>每个 SIMD 的 wave 数与%1的关系</translation>
    </message>
    <message>
        <source>Also here: %1</source>
        <translation>同在此处：%1</translation>
    </message>
    <message>
        <source>waves per SIMD</source>
        <translation>每个 SIMD 的 wave 数</translation>
    </message>
</context>
<context>
    <name>gcnscope::TimelineDelegate</name>
    <message>
        <source>%1 unchanged</source>
        <translation>%1 个无变化</translation>
    </message>
</context>
<context>
    <name>gcnscope::TimelineModel</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>GPRs</source>
        <translation>GPR</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>A dot marks the passes that acted on the selected instruction.</source>
        <translation>圆点标出作用于所选指令的 pass。</translation>
    </message>
    <message>
        <source>How many there are after the pass, and the change.</source>
        <translation>此 pass 之后的数量及其变化。</translation>
    </message>
    <message>
        <source>The most that are live at once after the pass, and the change. IR has none.</source>
        <translation>此 pass 之后同时活跃的最大数量及其变化。IR 没有此项。</translation>
    </message>
    <message>
        <source>The pass&apos;s processor time on this function, with the analyses that it needed.</source>
        <translation>此 pass 处理该函数所用的处理器时间，含其所需的分析。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>命令行名称</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>耗时（ms）</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>%1 of this phase&apos;s %2 passes changed nothing. Click to show or fold them.</source>
        <translation>此阶段的 %2 个 pass 中有 %1 个未作任何更改。单击可展开或折叠它们。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>gcnscope::TimelinePane</name>
    <message>
        <source>Passes</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Show the passes that changed nothing too</source>
        <translation>同时显示未作任何更改的 pass</translation>
    </message>
    <message>
        <source>No passes to show</source>
        <translation>没有可显示的 pass</translation>
    </message>
    <message>
        <source>No pass finished on this function.</source>
        <translation>没有 pass 在此函数上运行完毕。</translation>
    </message>
    <message>
        <source>%1 of %2 changed the code</source>
        <translation>%1/%2 个改变了代码</translation>
    </message>
    <message>
        <source>%1 ran before the compile failed</source>
        <translation>编译失败前运行了 %1 个</translation>
    </message>
</context>
<context>
    <name>gcnscope::Topic</name>
    <message>
        <source>LLVM gave no code for it.</source>
        <translation>LLVM 没有为它生成代码。</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
</context>
<context>
    <name>gcnscope::TopicPane</name>
    <message>
        <source>Differences only</source>
        <translation>仅显示差异</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Hide the rows in which all the generations on show agree</source>
        <translation>隐藏所显示的各代都相同的行</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>代次</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Show only the current column</source>
        <translation>仅显示当前列</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Stop (%1 to go)</source>
        <translation>停止（还剩 %1 项）</translation>
    </message>
    <message>
        <source>rows: %L1 of %L2</source>
        <translation>行数：%L1/%L2</translation>
    </message>
    <message>
        <source>rows: %L1</source>
        <translation>行数：%L1</translation>
    </message>
    <message>
        <source>No generation is on show.</source>
        <translation>未显示任何一代。</translation>
    </message>
    <message>
        <source>Asking LLVM…</source>
        <translation>正在查询 LLVM…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>No row matches the search.</source>
        <translation>没有与搜索匹配的行。</translation>
    </message>
    <message>
        <source>These generations do not differ here.</source>
        <translation>这几代在此没有差异。</translation>
    </message>
    <message>
        <source>These generations have none of these.</source>
        <translation>这几代都没有这些内容。</translation>
    </message>
</context>
<context>
    <name>gcnscope::UnitDiagram</name>
    <message>
        <source>Diagram of the compute unit</source>
        <translation>计算单元示意图</translation>
    </message>
</context>
<context>
    <name>gcnscope::UnitPicture</name>
    <message>
        <source>Each wave shows the number of its work-group. The bars are the fullest SIMD&apos;s registers
and the unit&apos;s LDS, as allocated. The dashed part is what one more group would take.</source>
        <translation>每个 wave 上标有其工作组的编号。条形表示最满的 SIMD 的寄存器
和该单元的 LDS 的分配情况。虚线部分是再加一个工作组所需的量。</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPR</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%L1/%2</translation>
    </message>
    <message>
        <source>Work-groups on one WGP: %1</source>
        <translation>一个 WGP 上的工作组数：%1</translation>
    </message>
    <message>
        <source>Work-groups on one CU: %1</source>
        <translation>一个 CU 上的工作组数：%1</translation>
    </message>
    <message>
        <source>SIMD %1</source>
        <translation>SIMD %1</translation>
    </message>
</context>
<context>
    <name>gcnscope::VariantsModel</name>
    <message>
        <source>compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>The tool bar changes the selected variant</source>
        <translation>工具栏更改的是所选变体</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Does not apply here</source>
        <translation>此处不适用</translation>
    </message>
    <message>
        <source>%1, against %2 for %3</source>
        <translation>%1，而 %3 为 %2</translation>
    </message>
</context>
<context>
    <name>gcnscope::VariantsPane</name>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>the tool bar changes the selected one</source>
        <translation>工具栏更改的是所选变体</translation>
    </message>
    <message>
        <source>differences from %1; the tool bar changes the selected one</source>
        <translation>与 %1 的差异；工具栏更改的是所选变体</translation>
    </message>
    <message>
        <source>differences from %1</source>
        <translation>与 %1 的差异</translation>
    </message>
    <message>
        <source>&amp;Add a Variant</source>
        <translation>添加变体(&amp;A)</translation>
    </message>
    <message>
        <source>add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a variant, up to four</source>
        <translation>添加变体，最多四个</translation>
    </message>
    <message>
        <source>&amp;Pin This Version</source>
        <translation>固定此版本(&amp;P)</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Keep the source as it is now as the baseline, to see what your edits change</source>
        <translation>将当前源码保留为基线，以查看您的编辑带来的变化</translation>
    </message>
    <message>
        <source>Make It the &amp;Baseline</source>
        <translation>设为基线(&amp;B)</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Compare the others with the selected variant</source>
        <translation>将其他变体与所选变体对比</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the selected variant (Delete)</source>
        <translation>移除所选变体（Delete）</translation>
    </message>
    <message>
        <source>A &amp;Copy, to Change in the Tool Bar</source>
        <translation>副本，可在工具栏中修改(&amp;C)</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>In wave%1</source>
        <translation>使用 wave%1</translation>
    </message>
</context>
<context>
    <name>gcnscope::WaitsPane</name>
    <message>
        <source>Waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Waits and hazards</source>
        <translation>等待与冒险</translation>
    </message>
    <message>
        <source>vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>标量</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>No waits on this GPU</source>
        <translation>此 GPU 上没有等待</translation>
    </message>
    <message>
        <source>The R600 family runs its fetches in clauses of their own, and has no counters to wait on.</source>
        <translation>R600 系列在单独的子句中执行取数，没有可等待的计数器。</translation>
    </message>
    <message>
        <source>&amp;Previous Wait</source>
        <translation>上一处等待(&amp;P)</translation>
    </message>
    <message>
        <source>Previous wait, no-op or delay (P)</source>
        <translation>上一处等待、空操作或延迟（P）</translation>
    </message>
    <message>
        <source>&amp;Next Wait</source>
        <translation>下一处等待(&amp;N)</translation>
    </message>
    <message>
        <source>Next wait, no-op or delay (N)</source>
        <translation>下一处等待、空操作或延迟（N）</translation>
    </message>
    <message>
        <source>Explanation of the selected instruction</source>
        <translation>所选指令的说明</translation>
    </message>
    <message>
        <source>Select a wait, a memory operation, a no-op or a matrix instruction. “Awaited after 12” counts the independent instructions before the wait. Dashed arrows go round a loop. Cycles are the estimates of LLVM&apos;s scheduling model, not measurements.</source>
        <translation>请选择一条等待、访存、空操作或矩阵指令。“12 条后被等待”统计的是等待之前的独立指令数。虚线箭头表示绕循环一圈。周期数是 LLVM 调度模型的估算值，并非实测值。</translation>
    </message>
</context>
<context>
    <name>gcnscope::WaveSlots</name>
    <message>
        <source>waves per SIMD</source>
        <translation>wave / SIMD</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
</context>
<context>
    <name>gcnscope::WhatIfPane</name>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Stop compiling, and keep the results so far</source>
        <translation>停止编译，并保留已有的结果</translation>
    </message>
    <message>
        <source>Try other settings again, starting from those that are applied</source>
        <translation>以当前应用的设置为起点，再次尝试其他设置</translation>
    </message>
    <message>
        <source>Nothing to try</source>
        <translation>没有可尝试的设置</translation>
    </message>
    <message>
        <source>Compile %1 under %2 other settings: targets of waves, work-group and wave sizes, scheduler strategies and selectors.</source>
        <translation>用另外 %2 组设置编译 %1：wave 数目标、工作组和 wave 大小、调度策略以及指令选择器。</translation>
    </message>
    <message>
        <source>Try Other Settings</source>
        <translation>尝试其他设置</translation>
    </message>
    <message>
        <source>Settings compiled</source>
        <translation>已编译的设置</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>choose a row or a point to apply it</source>
        <translation>选择一行或一个点即可应用</translation>
    </message>
    <message>
        <source>Compiled %1 of %2 settings…</source>
        <translation>已编译 %1/%2 组设置…</translation>
    </message>
    <message>
        <source>On the kernel: %1</source>
        <translation>加在内核上：%1</translation>
    </message>
    <message>
        <source>For the compiler: %1</source>
        <translation>传给编译器：%1</translation>
    </message>
</context>
<context>
    <name>gcnscope::WorkspaceCommands</name>
    <message>
        <source>%1 has changed on disk. Save over it?</source>
        <translation>%1 已在磁盘上被修改。是否覆盖？</translation>
    </message>
    <message>
        <source>The changes that were made outside this window will be lost.</source>
        <translation>在此窗口之外所做的更改将会丢失。</translation>
    </message>
    <message>
        <source>Save Workspace As</source>
        <translation>工作区另存为</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>%1 exists already. Save over it?</source>
        <translation>%1 已存在。是否覆盖？</translation>
    </message>
    <message>
        <source>The workspace also holds these files: %1</source>
        <translation>工作区还包含以下文件：%1</translation>
    </message>
    <message>
        <source>A workspace that you opened takes in none of your files, so it lacks these until you give its source a file with Save As: %1</source>
        <translation>打开的工作区不会纳入您的文件，因此在用“另存为”将其源代码存为文件之前，它缺少以下文件：%1</translation>
    </message>
</context>
<context>
    <name>gcnscope::comparison::Batch</name>
    <message>
        <source>Variants done: %1 of %2. Functions compiled: %3…</source>
        <translation>已完成变体：%1/%2。已编译函数：%3…</translation>
    </message>
    <message>
        <source>The compile was stopped.</source>
        <translation>编译已停止。</translation>
    </message>
</context>
</TS>
