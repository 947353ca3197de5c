<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Advice</name>
    <message>
        <source>The launch cannot run: a work-group needs %1 of LDS and may have %2.</source>
        <translation>Der Start ist nicht möglich: Eine Work-Group braucht %1 LDS, erlaubt sind %2.</translation>
    </message>
    <message>
        <source>Every wave slot is in use.</source>
        <translation>Alle Wave-Slots sind belegt.</translation>
    </message>
    <message>
        <source>That is the best case over all group sizes that the kernel allows, and this size gives %1.</source>
        <translation>Das ist der beste Fall unter allen Gruppengrößen, die der Kernel erlaubt; diese Größe ergibt %1.</translation>
    </message>
    <message>
        <source>The CU has twice the LDS that LLVM assumes on this GPU, which makes it %1.</source>
        <translation>Die CU hat doppelt so viel LDS, wie LLVM bei dieser GPU annimmt; das ergibt %1.</translation>
    </message>
    <message>
        <source>The LDS that the launch adds is unknown to LLVM, and leaves %1.</source>
        <translation>LLVM kennt das beim Start hinzukommende LDS nicht; das ergibt %1.</translation>
    </message>
    <message>
        <source>A work-group cannot have so much LDS, which leaves %1.</source>
        <translation>Eine Work-Group kann nicht so viel LDS haben; das ergibt %1.</translation>
    </message>
    <message>
        <source>LDS is handed out in blocks of %2, which leaves %1.</source>
        <translation>LDS wird in Blöcken zu %2 vergeben; das ergibt %1.</translation>
    </message>
    <message>
        <source>It rounds up, where whole work-groups come to %1.</source>
        <translation>Es rundet auf; ganze Work-Groups ergeben %1.</translation>
    </message>
    <message>
        <source>SGPRs are handed out in blocks, and the trap handler takes 16 more, which leaves %1.</source>
        <translation>SGPRs werden in Blöcken vergeben, und der Trap-Handler belegt 16 weitere; das ergibt %1.</translation>
    </message>
    <message>
        <source>Registers admit only whole work-groups, which leaves %1.</source>
        <translation>Die Register lassen nur ganze Work-Groups zu; das ergibt %1.</translation>
    </message>
    <message>
        <source>The kernel descriptor reserves more registers than the code uses, which leaves %1.</source>
        <translation>Der Kernel-Deskriptor reserviert mehr Register, als der Code nutzt; das ergibt %1.</translation>
    </message>
    <message>
        <source>LLVM reports %1.</source>
        <translation>LLVM meldet %1.</translation>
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
        <translation>1 Wave</translation>
    </message>
    <message>
        <source>%1 waves</source>
        <translation>%1 Waves</translation>
    </message>
    <message>
        <source>%1 of LDS</source>
        <translation>%1 LDS</translation>
    </message>
    <message>
        <source>1 SGPR</source>
        <translation>1 SGPR</translation>
    </message>
    <message>
        <source>%1 SGPRs</source>
        <translation>%1 SGPRs</translation>
    </message>
    <message>
        <source>1 VGPR or AGPR</source>
        <translation>1 VGPR oder AGPR</translation>
    </message>
    <message>
        <source>%1 VGPRs and AGPRs</source>
        <translation>%1 VGPRs und AGPRs</translation>
    </message>
    <message>
        <source>1 VGPR</source>
        <translation>1 VGPR</translation>
    </message>
    <message>
        <source>%1 VGPRs</source>
        <translation>%1 VGPRs</translation>
    </message>
    <message>
        <source>One more VGPR would cost a wave.</source>
        <translation>Ein VGPR mehr würde eine Wave kosten.</translation>
    </message>
    <message>
        <source>The kernel can take another %1 before it loses a wave.</source>
        <translation>Der Kernel kann noch %1 belegen, bevor er eine Wave verliert.</translation>
    </message>
    <message>
        <source>The kernel descriptor reserves more registers than the code uses, as LLVM does when something caps the waves, so %1 per SIMD fit in place of %2.</source>
        <translation>Der Kernel-Deskriptor reserviert mehr Register, als der Code nutzt. Das tut LLVM, wenn etwas die Waves begrenzt; so bleibt Platz für %1 pro SIMD statt %2.</translation>
    </message>
    <message>
        <source>A %1 has barriers for %2 work-groups, and groups of %3 work-items then give %4 per SIMD: larger groups would fill more slots.</source>
        <translation>Pro %1 gibt es Barrieren für %2 Work-Groups, und Gruppen mit %3 Work-Items ergeben dann %4 pro SIMD: Größere Gruppen würden mehr Slots füllen.</translation>
    </message>
    <message>
        <source>Whole work-groups of %1 leave %2 of the %3&apos;s %4 wave slots empty: another group size would fill them.</source>
        <translation>Ganze Work-Groups der Größe %1 lassen %2 der %4 Wave-Slots pro %3 leer: Eine andere Gruppengröße würde sie füllen.</translation>
    </message>
    <message>
        <source>%1 limit the kernel to %2 per SIMD, and this GPU allows no fewer.</source>
        <translation>%1 begrenzen den Kernel auf %2 pro SIMD, und weniger lässt diese GPU nicht zu.</translation>
    </message>
    <message>
        <source>%1 (to %2)</source>
        <translation>%1 (auf %2)</translation>
    </message>
    <message>
        <source>The launch cannot run: with %1, a work-group of %2 does not fit on a %3 until it sheds %4.</source>
        <translation>Der Start ist nicht möglich: Mit %1 ist für eine Work-Group der Größe %2 pro %3 erst Platz, wenn sie %4 einspart.</translation>
    </message>
    <message>
        <source>%1 limit the kernel to %2 per SIMD: shedding %3 would give it %4.</source>
        <translation>%1 begrenzen den Kernel auf %2 pro SIMD: Spart er %3 ein, erreicht er %4.</translation>
    </message>
    <message>
        <source>LLVM works out no occupancy for the R600 family.</source>
        <translation>Für die R600-Familie berechnet LLVM keine Occupancy.</translation>
    </message>
    <message>
        <source>A device function has no occupancy of its own: it counts towards its callers&apos;.</source>
        <translation>Eine Device-Funktion hat keine eigene Occupancy: Sie geht in die ihrer Aufrufer ein.</translation>
    </message>
    <message>
        <source>The occupancy is unknown, because the kernel&apos;s register counts are.</source>
        <translation>Die Occupancy ist unbekannt, weil die Registerzahlen des Kernels unbekannt sind.</translation>
    </message>
    <message>
        <source>The kernel is compiled for at most %1 work-items, so a runtime would refuse this launch.</source>
        <translation>Der Kernel ist für höchstens %1 Work-Items kompiliert; eine Runtime würde diesen Start ablehnen.</translation>
    </message>
    <message>
        <source>LDS that is sized at launch is not counted.</source>
        <translation>LDS, dessen Größe erst beim Start feststeht, ist nicht mitgezählt.</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 Byte</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Byte</translation>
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
        <translation>Dieser Code ist bereits kompiliert. Andere Einstellungen brauchen seinen Quelltext oder seine IR.</translation>
    </message>
    <message>
        <source>MIR has most of these choices behind it. They need its source or its IR.</source>
        <translation>In MIR sind die meisten dieser Entscheidungen schon gefallen. Sie brauchen den Quelltext oder die IR.</translation>
    </message>
    <message>
        <source>The R600 family has none of these settings, and no occupancy to compare.</source>
        <translation>Die R600-Familie hat keine dieser Einstellungen und keine Occupancy zum Vergleichen.</translation>
    </message>
    <message>
        <source>A device function has no occupancy of its own. Choose a kernel that calls it.</source>
        <translation>Eine Device-Funktion hat keine eigene Occupancy. Wählen Sie einen Kernel, der sie aufruft.</translation>
    </message>
    <message>
        <source>The kernel&apos;s register counts are unknown, so there is nothing to compare.</source>
        <translation>Die Registerzahlen des Kernels sind unbekannt, daher gibt es nichts zu vergleichen.</translation>
    </message>
</context>
<context>
    <name>AnnotateCommand</name>
    <message>
        <source> line  cost
</source>
        <translation> Zeile Kosten
</translation>
    </message>
    <message>
        <source>
On no line here: %1
</source>
        <translation>
Keiner Zeile hier zugeordnet: %1
</translation>
    </message>
    <message>
        <source>Divergent: %1</source>
        <translation>Divergent: %1</translation>
    </message>
</context>
<context>
    <name>Budget</name>
    <message>
        <source>Driver&apos;s buffer</source>
        <translation>Treiberpuffer</translation>
    </message>
    <message>
        <source>The address of the graphics driver&apos;s table, which leads to scratch memory.</source>
        <translation>Die Adresse der Tabelle des Grafiktreibers, die zum Scratch-Speicher führt.</translation>
    </message>
    <message>
        <source>Scratch buffer</source>
        <translation>Scratch-Puffer</translation>
    </message>
    <message>
        <source>The buffer descriptor through which waves reach their scratch memory.</source>
        <translation>Der Pufferdeskriptor, über den Waves ihren Scratch-Speicher erreichen.</translation>
    </message>
    <message>
        <source>Dispatch packet</source>
        <translation>Dispatch-Paket</translation>
    </message>
    <message>
        <source>The address of the launch&apos;s packet, which has the grid and group sizes.</source>
        <translation>Die Adresse des Startpakets, das die Grid- und Gruppengrößen enthält.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>The address of the queue that the launch came from, for traps and apertures.</source>
        <translation>Die Adresse der Queue, aus der der Start kam, für Traps und Aperturen.</translation>
    </message>
    <message>
        <source>Argument address</source>
        <translation>Argumentadresse</translation>
    </message>
    <message>
        <source>The address that the kernel loads its arguments from.</source>
        <translation>Die Adresse, von der der Kernel seine Argumente lädt.</translation>
    </message>
    <message>
        <source>Dispatch id</source>
        <translation>Dispatch-ID</translation>
    </message>
    <message>
        <source>The launch&apos;s 64-bit number in its queue.</source>
        <translation>Die 64-Bit-Nummer des Starts in seiner Queue.</translation>
    </message>
    <message>
        <source>Flat scratch base</source>
        <translation>Flat-Scratch-Basis</translation>
    </message>
    <message>
        <source>What the kernel sets FLAT_SCRATCH from, so that flat pointers reach its stack.</source>
        <translation>Daraus setzt der Kernel FLAT_SCRATCH, damit Flat-Zeiger seinen Stack erreichen.</translation>
    </message>
    <message>
        <source>Scratch size</source>
        <translation>Scratch-Größe</translation>
    </message>
    <message>
        <source>The bytes of scratch memory that each work-item has.</source>
        <translation>Der Scratch-Speicher jedes Work-Items in Byte.</translation>
    </message>
    <message>
        <source>Preloaded arguments</source>
        <translation>Vorgeladene Argumente</translation>
    </message>
    <message>
        <source>The arguments marked inreg, which arrive without a load.</source>
        <translation>Die mit inreg markierten Argumente, die ohne Load ankommen.</translation>
    </message>
    <message>
        <source>Work-group id x</source>
        <translation>Work-Group-ID x</translation>
    </message>
    <message>
        <source>The work-group&apos;s place in the grid: get_group_id(0), blockIdx.x.</source>
        <translation>Die Position der Work-Group im Grid: get_group_id(0), blockIdx.x.</translation>
    </message>
    <message>
        <source>Work-group id y</source>
        <translation>Work-Group-ID y</translation>
    </message>
    <message>
        <source>The work-group&apos;s place in the grid: get_group_id(1), blockIdx.y.</source>
        <translation>Die Position der Work-Group im Grid: get_group_id(1), blockIdx.y.</translation>
    </message>
    <message>
        <source>Work-group id z</source>
        <translation>Work-Group-ID z</translation>
    </message>
    <message>
        <source>The work-group&apos;s place in the grid: get_group_id(2), blockIdx.z.</source>
        <translation>Die Position der Work-Group im Grid: get_group_id(2), blockIdx.z.</translation>
    </message>
    <message>
        <source>Work-group info</source>
        <translation>Work-Group-Info</translation>
    </message>
    <message>
        <source>How many waves the group has, and whether this is the first.</source>
        <translation>Wie viele Waves die Gruppe hat und ob dies die erste ist.</translation>
    </message>
    <message>
        <source>Scratch offset</source>
        <translation>Scratch-Offset</translation>
    </message>
    <message>
        <source>Where this wave&apos;s part of the scratch memory starts.</source>
        <translation>Wo der Anteil dieser Wave am Scratch-Speicher beginnt.</translation>
    </message>
    <message>
        <source>Work-item id x</source>
        <translation>Work-Item-ID x</translation>
    </message>
    <message>
        <source>Each lane&apos;s place in its group: get_local_id(0), threadIdx.x.</source>
        <translation>Die Position jeder Lane in ihrer Gruppe: get_local_id(0), threadIdx.x.</translation>
    </message>
    <message>
        <source>Work-item id y</source>
        <translation>Work-Item-ID y</translation>
    </message>
    <message>
        <source>Each lane&apos;s place in its group: get_local_id(1), threadIdx.y.</source>
        <translation>Die Position jeder Lane in ihrer Gruppe: get_local_id(1), threadIdx.y.</translation>
    </message>
    <message>
        <source>Work-item id z</source>
        <translation>Work-Item-ID z</translation>
    </message>
    <message>
        <source>Each lane&apos;s place in its group: get_local_id(2), threadIdx.z.</source>
        <translation>Die Position jeder Lane in ihrer Gruppe: get_local_id(2), threadIdx.z.</translation>
    </message>
    <message>
        <source>Shader inputs</source>
        <translation>Shader-Eingaben</translation>
    </message>
    <message>
        <source>The arguments that differ from lane to lane.</source>
        <translation>Die Argumente, die sich von Lane zu Lane unterscheiden.</translation>
    </message>
    <message>
        <source>The code names no register as high, so LLVM does not count it.</source>
        <translation>Der Code nennt kein so hohes Register, daher zählt LLVM es nicht.</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Füllregister</translation>
    </message>
    <message>
        <source>A fault of this GPU makes a wave32 kernel preload at least 16 SGPRs.</source>
        <translation>Wegen eines GPU-Fehlers lädt ein wave32-Kernel mindestens 16 SGPRs vor.</translation>
    </message>
    <message>
        <source>Skipped, so that what follows is aligned.</source>
        <translation>Übersprungen, damit das Folgende ausgerichtet ist.</translation>
    </message>
    <message>
        <source>Work-group ids</source>
        <translation>Work-Group-IDs</translation>
    </message>
    <message>
        <source>This GPU puts them in the trap handler&apos;s registers, where they cost no SGPR.</source>
        <translation>Diese GPU legt sie in die Register des Trap-Handlers, wo sie kein SGPR kosten.</translation>
    </message>
    <message>
        <source>All others</source>
        <translation>Alle übrigen</translation>
    </message>
    <message>
        <source>The code&apos;s own and the reserved ones, which the file does not tell apart.</source>
        <translation>Die des Codes und die reservierten; die Datei unterscheidet sie nicht.</translation>
    </message>
    <message>
        <source>The code&apos;s own</source>
        <translation>Vom Code belegt</translation>
    </message>
    <message>
        <source>Up to the highest that the code names. It reuses the preloaded ones too.</source>
        <translation>Bis zum höchsten im Code, der auch vorgeladene wiederverwendet.</translation>
    </message>
    <message>
        <source>Up to the highest that the code names, with those that its caller passes.</source>
        <translation>Bis zum höchsten, das der Code nennt, samt den vom Aufrufer übergebenen.</translation>
    </message>
    <message>
        <source>Not used, but it lies between others that are.</source>
        <translation>Ungenutzt, liegt aber zwischen genutzten.</translation>
    </message>
    <message>
        <source>VCC</source>
        <translation>VCC</translation>
    </message>
    <message>
        <source>A bit for each lane, which compares and carries write.</source>
        <translation>Ein Bit pro Lane, geschrieben von Vergleichen und Überträgen.</translation>
    </message>
    <message>
        <source>XNACK mask</source>
        <translation>XNACK-Maske</translation>
    </message>
    <message>
        <source>The lanes whose memory access must be replayed after a page fault.</source>
        <translation>Die Lanes, deren Speicherzugriff nach einem Seitenfehler wiederholt werden muss.</translation>
    </message>
    <message>
        <source>Flat scratch</source>
        <translation>Flat-Scratch</translation>
    </message>
    <message>
        <source>Where flat and scratch instructions find the stack.</source>
        <translation>Wo Flat- und Scratch-Befehle den Stack finden.</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>A fault of this GPU makes every kernel claim exactly %1 SGPRs.</source>
        <translation>Wegen eines Fehlers dieser GPU belegt jeder Kernel genau %1 SGPRs.</translation>
    </message>
    <message>
        <source>v0, bits %1 to %2</source>
        <translation>v0, Bits %1 bis %2</translation>
    </message>
    <message>
        <source>The R600 family has no SGPRs, and LLVM sets no budget for its GPRs.</source>
        <translation>Die R600-Familie hat keine SGPRs, und LLVM setzt kein Budget für ihre GPRs.</translation>
    </message>
    <message>
        <source>The register counts are unknown, because they depend on code that is not in the file.</source>
        <translation>Die Registerzahlen sind unbekannt, weil sie von Code außerhalb der Datei abhängen.</translation>
    </message>
    <message>
        <source>This code has no kernel descriptor and no record of how its registers were shared out.</source>
        <translation>Dieser Code hat keinen Kernel-Deskriptor und keine Angaben zur Aufteilung seiner Register.</translation>
    </message>
    <message>
        <source>User SGPRs</source>
        <translation>User-SGPRs</translation>
    </message>
    <message>
        <source>System SGPRs</source>
        <translation>System-SGPRs</translation>
    </message>
    <message>
        <source>Other SGPRs</source>
        <translation>Weitere SGPRs</translation>
    </message>
    <message>
        <source>Reserved SGPRs</source>
        <translation>Reservierte SGPRs</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
</context>
<context>
    <name>BudgetLimits</name>
    <message>
        <source>The attribute amdgpu-num-vgpr asks for at most %1.</source>
        <translation>Das Attribut amdgpu-num-vgpr verlangt höchstens %1.</translation>
    </message>
    <message>
        <source>An instruction can name no more.</source>
        <translation>Mehr kann ein Befehl nicht adressieren.</translation>
    </message>
    <message>
        <source>They share its %1 vector registers a lane in blocks of %2, which leaves each %3.</source>
        <translation>Sie teilen sich dessen %1 Vektorregister pro Lane in Blöcken zu %2; jeder bleiben %3.</translation>
    </message>
    <message>
        <source>They have a file of their own, which is shared out as the VGPRs are.</source>
        <translation>Sie haben einen eigenen Registersatz, der wie die VGPRs aufgeteilt wird.</translation>
    </message>
    <message>
        <source>They come out of the same %1 vector registers as the VGPRs. LLVM sets aside what amdgpu-agpr-alloc asks for, or half without that attribute.</source>
        <translation>Sie stammen aus denselben %1 Vektorregistern wie die VGPRs. LLVM reserviert, was amdgpu-agpr-alloc verlangt, ohne dieses Attribut die Hälfte.</translation>
    </message>
    <message>
        <source>A fault of this GPU fixes every kernel at %1 SGPRs, with the reserved ones.</source>
        <translation>Ein Fehler dieser GPU legt jeden Kernel auf %1 SGPRs fest, die reservierten eingeschlossen.</translation>
    </message>
    <message>
        <source>The attribute amdgpu-num-sgpr asks for at most %1, with the reserved ones.</source>
        <translation>Das Attribut amdgpu-num-sgpr verlangt höchstens %1, die reservierten eingeschlossen.</translation>
    </message>
    <message>
        <source>Every wave has this many and VCC, so SGPRs never cost a wave.</source>
        <translation>Jede Wave hat so viele und dazu VCC, daher kosten SGPRs nie eine Wave.</translation>
    </message>
    <message>
        <source>An instruction can name no more besides the reserved ones.</source>
        <translation>Mehr kann ein Befehl neben den reservierten nicht adressieren.</translation>
    </message>
    <message>
        <source>They share its %1 SGPRs in blocks of %2, and the reserved ones and the trap handler&apos;s come out of that.</source>
        <translation>Sie teilen sich dessen %1 SGPRs in Blöcken zu %2; davon gehen die reservierten und die des Trap-Handlers ab.</translation>
    </message>
    <message>
        <source>amdgpu-waves-per-eu, which the second argument of __launch_bounds__ sets, asks for %1 waves on each SIMD.</source>
        <translation>amdgpu-waves-per-eu, gesetzt vom zweiten Argument von __launch_bounds__, verlangt %1 Waves auf jedem SIMD.</translation>
    </message>
    <message>
        <source>amdgpu-waves-per-eu asks for %1 waves on each SIMD.</source>
        <translation>amdgpu-waves-per-eu verlangt %1 Waves auf jedem SIMD.</translation>
    </message>
    <message>
        <source>%1 allows a work-group of %2, which needs %3 waves on each SIMD at once.</source>
        <translation>%1 erlaubt eine Work-Group der Größe %2, die %3 Waves zugleich auf jedem SIMD braucht.</translation>
    </message>
    <message>
        <source>Without %1 a work-group may have %2 work-items, which need %3 waves on each SIMD at once.</source>
        <translation>Ohne %1 darf eine Work-Group %2 Work-Items haben, die %3 Waves zugleich auf jedem SIMD brauchen.</translation>
    </message>
    <message>
        <source>LLVM ignores amdgpu-waves-per-eu=%1, since a work-group of %2 needs more waves than that.</source>
        <translation>LLVM ignoriert amdgpu-waves-per-eu=%1, da eine Work-Group der Größe %2 mehr Waves braucht.</translation>
    </message>
    <message>
        <source>LLVM ignores amdgpu-waves-per-eu=%1, since the kernel&apos;s LDS, its work-group size or the GPU allows fewer waves.</source>
        <translation>LLVM ignoriert amdgpu-waves-per-eu=%1, da das LDS des Kernels, seine Work-Group-Größe oder die GPU weniger Waves erlaubt.</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPRs</translation>
    </message>
    <message>
        <source>numbered SGPRs</source>
        <translation>SGPRs mit Nummer</translation>
    </message>
    <message>
        <source>%1 of at most %2 %3</source>
        <translation>%1 von höchstens %2 %3</translation>
    </message>
    <message>
        <source>At most %1 %2</source>
        <translation>Höchstens %1 %2</translation>
    </message>
</context>
<context>
    <name>BudgetText</name>
    <message>
        <source>an occupancy of %1</source>
        <translation>eine Occupancy von %1</translation>
    </message>
    <message>
        <source>a VGPR count of %1</source>
        <translation>eine VGPR-Zahl von %1</translation>
    </message>
    <message>
        <source>an AGPR count of %1</source>
        <translation>eine AGPR-Zahl von %1</translation>
    </message>
    <message>
        <source>an SGPR count of %1</source>
        <translation>eine SGPR-Zahl von %1</translation>
    </message>
    <message>
        <source>a spill count of %1</source>
        <translation>eine Spill-Zahl von %1</translation>
    </message>
    <message>
        <source>%1 bytes of scratch</source>
        <translation>%1 Byte Scratch</translation>
    </message>
    <message>
        <source>%1 bytes of LDS</source>
        <translation>%1 Byte LDS</translation>
    </message>
    <message>
        <source>an instruction count of %1</source>
        <translation>eine Befehlszahl von %1</translation>
    </message>
    <message>
        <source>%1 bytes of code</source>
        <translation>%1 Byte Code</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be held to %2, since that figure is unknown.</source>
        <translation>„%1“ lässt sich nicht auf %2 prüfen, da dieser Wert unbekannt ist.</translation>
    </message>
    <message>
        <source>Cannot read the baseline: %1.</source>
        <translation>Die Basis lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The baseline is not JSON: %1.</source>
        <translation>Die Basis ist kein JSON: %1.</translation>
    </message>
    <message>
        <source>The baseline has no kernels. It must be what `compile --json` or `compare --json` printed.</source>
        <translation>Die Basis enthält keine Kernel. Sie muss die Ausgabe von `compile --json` oder `compare --json` sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2, and needs at least %3.</source>
        <translation>„%1“ hat %2 und braucht mindestens %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2, and may have at most %3.</source>
        <translation>„%1“ hat %2 und darf höchstens %3 haben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2, and had %3 in the baseline.</source>
        <translation>„%1“ hat %2 und hatte in der Basis %3.</translation>
    </message>
    <message>
        <source>The limit on %1 does not apply to %2.</source>
        <translation>Die Grenze für %1 gilt nicht für %2.</translation>
    </message>
    <message>
        <source>The baseline is from LLVM %1, and this is LLVM %2.</source>
        <translation>Die Basis stammt von LLVM %1, dies ist LLVM %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in the baseline.</source>
        <translation>„%1“ ist nicht in der Basis.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in the baseline, and no longer in the file.</source>
        <translation>„%1“ ist in der Basis, aber nicht mehr in der Datei.</translation>
    </message>
</context>
<context>
    <name>CapabilitiesPane</name>
    <message>
        <source>Capabilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>from R600 on: what the chip has, and what LLVM makes of it</source>
        <translation>ab R600: was der Chip hat und was LLVM daraus macht</translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>no target of waves</source>
        <translation>keine Wave-Vorgabe</translation>
    </message>
    <message>
        <source>waves per EU ≥ %1</source>
        <translation>Waves pro EU ≥ %1</translation>
    </message>
    <message>
        <source>waves per EU = %1</source>
        <translation>Waves pro EU = %1</translation>
    </message>
    <message>
        <source>waves per EU %1 to %2</source>
        <translation>Waves pro EU %1 bis %2</translation>
    </message>
    <message>
        <source>work-groups up to %1</source>
        <translation>Work-Groups bis %1</translation>
    </message>
    <message>
        <source>wave%1</source>
        <translation>wave%1</translation>
    </message>
    <message>
        <source>as it was</source>
        <translation>unverändert</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>Matrix cores</source>
        <translation>Matrixkerne</translation>
    </message>
    <message>
        <source>%1 multiplies matrices in %2 (%3).</source>
        <translation>%1 multipliziert Matrizen und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>Packed math</source>
        <translation>Gepackte Arithmetik</translation>
    </message>
    <message>
        <source>%1 works on two floats at once in %2 (%3).</source>
        <translation>%1 verarbeitet zwei Floats zugleich und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>Packed 16-bit math</source>
        <translation>Gepackte 16-Bit-Arithmetik</translation>
    </message>
    <message>
        <source>%1 works on two 16-bit values at once in %2 (%3).</source>
        <translation>%1 verarbeitet zwei 16-Bit-Werte zugleich und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>Dual issue</source>
        <translation>Dual Issue</translation>
    </message>
    <message>
        <source>%1 issues two operations together in %2 (%3).</source>
        <translation>%1 setzt zwei Operationen gemeinsam ab und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>16-bit operations</source>
        <translation>16-Bit-Operationen</translation>
    </message>
    <message>
        <source>%1 computes in 16 bits in %2 (%3).</source>
        <translation>%1 rechnet mit 16 Bit und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>True16</source>
        <translation>True16</translation>
    </message>
    <message>
        <source>%1 names halves of registers in %2 (%3).</source>
        <translation>%1 adressiert Registerhälften und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>Dot products</source>
        <translation>Skalarprodukte</translation>
    </message>
    <message>
        <source>%1 takes a dot product in %2 (%3).</source>
        <translation>%1 bildet Skalarprodukte und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>Scalar floats</source>
        <translation>Skalare Floats</translation>
    </message>
    <message>
        <source>%1 computes with uniform floats on the scalar unit in %2 (%3).</source>
        <translation>%1 rechnet mit uniformen Floats auf der Skalareinheit und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>Float atomics</source>
        <translation>Float-Atomics</translation>
    </message>
    <message>
        <source>%1 updates floats in memory atomically in %2 (%3).</source>
        <translation>%1 ändert Floats im Speicher atomar und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>Compare and swap</source>
        <translation>Compare-and-Swap</translation>
    </message>
    <message>
        <source>%1 compares and swaps in %2 (%3), as LLVM does in a loop for an atomic that it cannot use.</source>
        <translation>%1 nutzt %2 für Compare-and-Swap (%3). So ersetzt LLVM in einer Schleife ein Atomic, das es nicht verwenden kann.</translation>
    </message>
    <message>
        <source>AGPR copies</source>
        <translation>AGPR-Kopien</translation>
    </message>
    <message>
        <source>%1 moves values to or from AGPRs in %2 (%3).</source>
        <translation>%1 kopiert Werte in oder aus AGPRs und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>Multiply-add</source>
        <translation>Multiply-Add</translation>
    </message>
    <message>
        <source>%1 multiplies and adds without fusing, and without denormals, in %2 (%3).</source>
        <translation>%1 multipliziert und addiert ohne Fusion und ohne Denormals und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Globaler Speicher</translation>
    </message>
    <message>
        <source>%1 addresses global memory directly in %2 (%3).</source>
        <translation>%1 adressiert globalen Speicher direkt und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>Sub-dword operands</source>
        <translation>Sub-Dword-Operanden</translation>
    </message>
    <message>
        <source>%1 picks bytes or words out of its operands in %2 (%3).</source>
        <translation>%1 greift Bytes oder Wörter aus Operanden heraus und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>Data across lanes</source>
        <translation>Daten zwischen Lanes</translation>
    </message>
    <message>
        <source>%1 reads other lanes&apos; operands in %2 (%3).</source>
        <translation>%1 liest Operanden anderer Lanes und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>ALU delays</source>
        <translation>ALU-Delays</translation>
    </message>
    <message>
        <source>%1 tells the hardware of dependent ALU results in %2 (%3).</source>
        <translation>%1 meldet der Hardware abhängige ALU-Ergebnisse und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>No-ops</source>
        <translation>No-Ops</translation>
    </message>
    <message>
        <source>%1 idles to avoid hazards in %2 (%3).</source>
        <translation>%1 pausiert, um Hazards zu vermeiden, und nutzt dafür %2 (%3).</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>1 instruction</source>
        <translation>1 Befehl</translation>
    </message>
    <message>
        <source>%L1 instructions</source>
        <translation>%L1 Befehle</translation>
    </message>
    <message>
        <source>%1 and others</source>
        <translation>%1 und andere</translation>
    </message>
    <message>
        <source>%1 does so in %2.</source>
        <translation>%1 nutzt dafür %2.</translation>
    </message>
    <message>
        <source>%1 does not.</source>
        <translation>%1 tut das nicht.</translation>
    </message>
    <message>
        <source>%1 do not.</source>
        <translation>%1 tun das nicht.</translation>
    </message>
    <message>
        <source>On %1 there is no 16-bit ALU, so such operations are widened to 32 bits.</source>
        <translation>Auf %1 gibt es keine 16-Bit-ALU, daher werden solche Operationen auf 32 Bit erweitert.</translation>
    </message>
    <message>
        <source>%1 lacks the hardware for that.</source>
        <translation>%1 hat dafür keine Hardware.</translation>
    </message>
    <message>
        <source>%1 lack the hardware for that.</source>
        <translation>%1 haben dafür keine Hardware.</translation>
    </message>
    <message>
        <source>%1 runs clauses of bundles. ALU operations: %2, bundles: %3.</source>
        <translation>%1 führt Clauses aus Bundles aus. ALU-Operationen: %2, Bundles: %3.</translation>
    </message>
    <message>
        <source>On %1 there are no bundles, and uniform values get a scalar unit.</source>
        <translation>Auf %1 gibt es keine Bundles, und uniforme Werte haben eine Skalareinheit.</translation>
    </message>
    <message>
        <source>VLIW</source>
        <translation>VLIW</translation>
    </message>
    <message>
        <source>%1 fills %2 wave slots, and %3 only %4.</source>
        <translation>%1 füllt %2 Wave-Slots, %3 nur %4.</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Occupancy</translation>
    </message>
    <message>
        <source>%1 spills %2 of its registers, and %3 spills %4.</source>
        <translation>%1 spillt %2 Register, %3 spillt %4.</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Wave size</source>
        <translation>Wave-Größe</translation>
    </message>
    <message>
        <source>A wave has %1 work-items on %2, and %3 on %4.</source>
        <translation>Eine Wave hat %1 Work-Items auf %2 und %3 auf %4.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>%1 takes %2 more than %3. It gains the most in %4, with %5 more.</source>
        <translation>%1 braucht %2 mehr als %3. Am stärksten wächst %4, um %5.</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>There is nothing to check: give a limit, such as --max-vgprs or --no-spills, or a --baseline.</source>
        <translation>Es gibt nichts zu prüfen: Geben Sie eine Grenze wie --max-vgprs oder --no-spills oder eine --baseline an.</translation>
    </message>
    <message>
        <source>The baseline has no result for %1.</source>
        <translation>Die Basis hat kein Ergebnis für %1.</translation>
    </message>
    <message>
        <source>Every kernel is within its budget.
</source>
        <translation>Alle Kernel halten ihr Budget ein.
</translation>
    </message>
</context>
<context>
    <name>Claim</name>
    <message>
        <source>“%1” compares nothing. Write, for example, “vgprs &lt;= 32”.</source>
        <translation>„%1“ vergleicht nichts. Schreiben Sie zum Beispiel „vgprs &lt;= 32“.</translation>
    </message>
</context>
<context>
    <name>ClangCommand</name>
    <message>
        <source>The flag %1 lacks its value.</source>
        <translation>Dem Flag %1 fehlt sein Wert.</translation>
    </message>
</context>
<context>
    <name>ClangCompiler</name>
    <message>
        <source>LLVM does not take its options: %1</source>
        <translation>LLVM akzeptiert seine Optionen nicht: %1</translation>
    </message>
</context>
<context>
    <name>CodeDiff</name>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>no origin: waits, spills and the like</source>
        <translation>ohne Herkunft: Waits, Spills und Ähnliches</translation>
    </message>
    <message>
        <source>the arguments</source>
        <translation>die Argumente</translation>
    </message>
    <message>
        <source>aligned by IR origin</source>
        <translation>nach IR-Herkunft ausgerichtet</translation>
    </message>
    <message>
        <source>aligned by source line</source>
        <translation>nach Quellzeile ausgerichtet</translation>
    </message>
    <message>
        <source>aligned by text</source>
        <translation>nach Text ausgerichtet</translation>
    </message>
</context>
<context>
    <name>CodeGenerator</name>
    <message>
        <source>The MIR does not parse with these settings.</source>
        <translation>Die MIR lässt sich mit diesen Einstellungen nicht parsen.</translation>
    </message>
    <message>
        <source>The pipeline has no pass &apos;%1&apos; that LLVM can start before.</source>
        <translation>Die Pipeline hat keinen Pass „%1“, vor dem LLVM beginnen kann.</translation>
    </message>
    <message>
        <source>LLVM cannot build a pipeline with these options.</source>
        <translation>LLVM kann mit diesen Optionen keine Pipeline aufbauen.</translation>
    </message>
    <message>
        <source>LLVM does not take its options: %1</source>
        <translation>LLVM akzeptiert seine Optionen nicht: %1</translation>
    </message>
</context>
<context>
    <name>CodeObject</name>
    <message>
        <source>This is code object version 2, which LLVM no longer reads. Version 3 or later is needed.</source>
        <translation>Dies ist ein Codeobjekt der Version 2, die LLVM nicht mehr liest. Nötig ist Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>The code object is truncated or corrupt: %1</source>
        <translation>Das Codeobjekt ist abgeschnitten oder beschädigt: %1</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Pane</source>
        <translation>Bereich</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>Compiling %1…</source>
        <translation>%1 wird kompiliert…</translation>
    </message>
    <message>
        <source>%1 is not available</source>
        <translation>%1 ist nicht verfügbar</translation>
    </message>
</context>
<context>
    <name>CompareCommand</name>
    <message>
        <source>In --against: %1</source>
        <translation>In --against: %1</translation>
    </message>
    <message>
        <source>--diff takes up to %1 variants.</source>
        <translation>--diff nimmt bis zu %1 Varianten.</translation>
    </message>
    <message>
        <source>The file has several kernels: choose one with -k.</source>
        <translation>Die Datei hat mehrere Kernel: Wählen Sie einen mit -k.</translation>
    </message>
</context>
<context>
    <name>ComparisonText</name>
    <message>
        <source>kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>
Scratch, LDS and code are in bytes. Waves are per SIMD, at launch.
</source>
        <translation>
Scratch, LDS und Code in Byte. Waves pro SIMD, beim Start.
</translation>
    </message>
    <message>
        <source>instruction mix</source>
        <translation>Befehlsmix</translation>
    </message>
    <message>
        <source>
%1, %2
</source>
        <translation>
%1, %2
</translation>
    </message>
</context>
<context>
    <name>CompilationDatabase</name>
    <message>
        <source>Cannot read the compilation database: %1</source>
        <translation>Die Kompilierdatenbank lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>It is not a list of commands, each with its directory and file.</source>
        <translation>Sie ist keine Liste von Aufrufen mit je einem Verzeichnis und einer Datei.</translation>
    </message>
    <message>
        <source>Flags from the compilation database: %1</source>
        <translation>Flags aus der Kompilierdatenbank: %1</translation>
    </message>
    <message>
        <source>These flags of the compilation database are ignored, since only includes, defines and language and math options are taken from it: %1</source>
        <translation>Diese Flags der Kompilierdatenbank werden ignoriert, da nur Includes, Defines sowie Sprach- und Mathematikoptionen übernommen werden: %1</translation>
    </message>
    <message>
        <source>The compilation database has no entry for this file.</source>
        <translation>Die Kompilierdatenbank hat keinen Eintrag für diese Datei.</translation>
    </message>
</context>
<context>
    <name>CompileCommand</name>
    <message>
        <source>kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>VGPR spills</source>
        <translation>VGPR-Spills</translation>
    </message>
    <message>
        <source>SGPR spills</source>
        <translation>SGPR-Spills</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>Waves</translation>
    </message>
    <message>
        <source>limited by</source>
        <translation>begrenzt durch</translation>
    </message>
    <message>
        <source>%1 (%2), wave%3

</source>
        <translation>%1 (%2), wave%3

</translation>
    </message>
    <message>
        <source>
Scratch, LDS and code are in bytes. Waves are per SIMD, of %1: at launch, and as LLVM reports them.
</source>
        <translation>
Scratch, LDS und Code in Byte. Waves pro SIMD, von %1: beim Start und laut LLVM.
</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1 (fehlgeschlagen)</translation>
    </message>
    <message>
        <source>%1 (function)</source>
        <translation>%1 (Funktion)</translation>
    </message>
</context>
<context>
    <name>CompiledCode</name>
    <message>
        <source>LLVM has no disassembler for %1. The figures are from the file&apos;s metadata.</source>
        <translation>LLVM hat keinen Disassembler für %1. Die Kennzahlen stammen aus den Metadaten der Datei.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has words that are not instructions of this GPU, so its live registers may be wrong.</source>
        <translation>„%1“ enthält Wörter, die keine Befehle dieser GPU sind; die lebenden Register können daher falsch sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reaches VGPRs above v255 through s_set_vgpr_msb. The live registers count those as the low ones, and so too few.</source>
        <translation>„%1“ erreicht über s_set_vgpr_msb VGPRs oberhalb von v255. Bei den lebenden Registern zählen sie als die unteren, die Zahl ist also zu klein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a dynamic stack or calls code outside the file, so its figures are only lower bounds.</source>
        <translation>„%1“ hat einen dynamischen Stack oder ruft Code außerhalb der Datei auf; die Kennzahlen sind daher nur Untergrenzen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names more VGPRs than its kernel descriptor allocates. The figures are the descriptor&apos;s, and the code would not run.</source>
        <translation>„%1“ nennt mehr VGPRs, als der Kernel-Deskriptor zuteilt. Die Kennzahlen sind die des Deskriptors, und der Code würde nicht laufen.</translation>
    </message>
</context>
<context>
    <name>CompiledInput</name>
    <message>
        <source>The code has no HSA kernel descriptors. Register counts are the highest that the instructions name, and LDS and scratch are unknown. It is read as wave%1, unless --wave says otherwise.</source>
        <translation>Der Code hat keine HSA-Kernel-Deskriptoren. Die Registerzahlen sind die höchsten, die die Befehle nennen; LDS und Scratch sind unbekannt. Er wird als wave%1 gelesen, sofern --wave nichts anderes angibt.</translation>
    </message>
    <message>
        <source>The file has no code for %1. It has: %2</source>
        <translation>Die Datei hat keinen Code für %1. Sie enthält: %2</translation>
    </message>
    <message>
        <source>The code is for %1, which LLVM %2 does not know.</source>
        <translation>Der Code ist für %1, das LLVM %2 nicht kennt.</translation>
    </message>
    <message>
        <source>This is the code for %1. The file has: %2</source>
        <translation>Dies ist der Code für %1. Die Datei enthält: %2</translation>
    </message>
    <message>
        <source>The code for %1 has no kernel or function.</source>
        <translation>Der Code für %1 enthält weder Kernel noch Funktionen.</translation>
    </message>
    <message>
        <source>The file has no instructions, so there is no code to show.</source>
        <translation>Die Datei enthält keine Befehle, daher gibt es keinen Code anzuzeigen.</translation>
    </message>
</context>
<context>
    <name>CompilerCommands</name>
    <message>
        <source>Assembly and compiled code go through neither clang nor llc.</source>
        <translation>Assembler und kompilierter Code durchlaufen weder clang noch llc.</translation>
    </message>
    <message>
        <source>There are no commands until the file compiles.</source>
        <translation>Aufrufe gibt es erst, wenn sich die Datei kompilieren lässt.</translation>
    </message>
</context>
<context>
    <name>ComputeUnit</name>
    <message>
        <source>Work-group processor</source>
        <translation>Work-Group-Prozessor</translation>
    </message>
    <message>
        <source>Compute unit</source>
        <translation>Compute Unit</translation>
    </message>
    <message>
        <source>Vector L0</source>
        <translation>Vektor-L0</translation>
    </message>
    <message>
        <source>Vector L1</source>
        <translation>Vektor-L1</translation>
    </message>
    <message>
        <source>Scalar ALU</source>
        <translation>Skalar-ALU</translation>
    </message>
    <message>
        <source>Scalar cache</source>
        <translation>Skalarcache</translation>
    </message>
    <message>
        <source>Instruction cache</source>
        <translation>Befehlscache</translation>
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
        <translation>L1-Puffer</translation>
    </message>
    <message>
        <source>%1 waves</source>
        <translation>%1 Waves</translation>
    </message>
    <message>
        <source>V+AGPRs</source>
        <translation>V+AGPRs</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPRs</translation>
    </message>
    <message>
        <source>%1 SGPRs</source>
        <translation>%1 SGPRs</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPRs</translation>
    </message>
    <message>
        <source>VALU, SALU</source>
        <translation>VALU, SALU</translation>
    </message>
    <message>
        <source>VALU</source>
        <translation>VALU</translation>
    </message>
    <message>
        <source>Matrix core</source>
        <translation>Matrixkern</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>--save-reproducer FOLDER saves the input with the llc command that repeats this.</source>
        <translation>--save-reproducer ORDNER speichert die Eingabe mit dem llc-Aufruf, der dies wiederholt.</translation>
    </message>
    <message>
        <source>Cannot save the reproducer.</source>
        <translation>Der Reproducer lässt sich nicht speichern.</translation>
    </message>
    <message>
        <source>Saved. To repeat the failure, run in its folder: %1</source>
        <translation>Gespeichert. Um den Fehler zu wiederholen, im Ordner ausführen: %1</translation>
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
        <translation>%L1 Speicher</translation>
    </message>
    <message>
        <source>%L1 LDS</source>
        <translation>%L1 LDS</translation>
    </message>
    <message>
        <source>%L1 matrix</source>
        <translation>%L1 Matrix</translation>
    </message>
    <message>
        <source>%L1 branch</source>
        <translation>%L1 Sprung</translation>
    </message>
    <message>
        <source>%L1 wait</source>
        <translation>%L1 Wait</translation>
    </message>
    <message>
        <source>%L1 spill</source>
        <translation>%L1 Spill</translation>
    </message>
    <message>
        <source>%L1 other</source>
        <translation>%L1 sonstige</translation>
    </message>
    <message>
        <source>Loop of %L1: %2</source>
        <translation>Schleife mit %L1: %2</translation>
    </message>
    <message>
        <source>Loop with no match in the final code</source>
        <translation>Schleife ohne Gegenstück im fertigen Code</translation>
    </message>
</context>
<context>
    <name>Course</name>
    <message>
        <source>An earlier lesson has another kernel called %1.</source>
        <translation>Eine frühere Lektion hat einen anderen Kernel namens %1.</translation>
    </message>
    <message>
        <source>There is no such folder of lessons.</source>
        <translation>Diesen Lektionsordner gibt es nicht.</translation>
    </message>
    <message>
        <source>The folder has no lessons, which are files that end in “.md”.</source>
        <translation>Der Ordner enthält keine Lektionen, also keine Dateien mit der Endung „.md“.</translation>
    </message>
    <message>
        <source>The folder has more than %1 lessons.</source>
        <translation>Der Ordner enthält mehr als %1 Lektionen.</translation>
    </message>
    <message>
        <source>The course has no lesson “%1”. The last is number %2.</source>
        <translation>Der Kurs hat keine Lektion „%1“. Die letzte ist Nummer %2.</translation>
    </message>
    <message>
        <source>The lesson has no step “%1”. The last is number %2.</source>
        <translation>Die Lektion hat keinen Schritt „%1“. Der letzte ist Nummer %2.</translation>
    </message>
</context>
<context>
    <name>CourseCheck</name>
    <message>
        <source>The step&apos;s kernel does not compile: %1</source>
        <translation>Der Kernel des Schritts lässt sich nicht kompilieren: %1</translation>
    </message>
    <message>
        <source>This claim does not hold: %1</source>
        <translation>Diese Aussage trifft nicht zu: %1</translation>
    </message>
    <message>
        <source>This figure is unknown: %1</source>
        <translation>Diese Kennzahl ist unbekannt: %1</translation>
    </message>
    <message>
        <source>There is no line to point at: %1</source>
        <translation>Es gibt keine Zeile, auf die dies zeigt: %1</translation>
    </message>
    <message>
        <source>The exercise is solved as it is given.</source>
        <translation>Die Übung ist schon in der Vorgabe gelöst.</translation>
    </message>
    <message>
        <source>The solution does not compile: %1</source>
        <translation>Die Lösung lässt sich nicht kompilieren: %1</translation>
    </message>
    <message>
        <source>The solution misses this goal: %1</source>
        <translation>Die Lösung verfehlt dieses Ziel: %1</translation>
    </message>
    <message>
        <source>An empty kernel solves the exercise. Add a goal that keeps its work.</source>
        <translation>Ein leerer Kernel löst die Übung. Fügen Sie ein Ziel hinzu, das seine Arbeit erhält.</translation>
    </message>
</context>
<context>
    <name>CourseCommand</name>
    <message>
        <source>lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>claims</source>
        <translation>Aussagen</translation>
    </message>
    <message>
        <source>exercises</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>faults</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Compiled %1 of %2…</source>
        <translation>%1 von %2 kompiliert…</translation>
    </message>
</context>
<context>
    <name>CrashLog</name>
    <message>
        <source>%1 (exit status %2)</source>
        <translation>%1 (Exit-Status %2)</translation>
    </message>
</context>
<context>
    <name>DependenceDrawing</name>
    <message>
        <source>at %L1</source>
        <translation>bei %L1</translation>
    </message>
    <message>
        <source>cluster %L1</source>
        <translation>Cluster %L1</translation>
    </message>
    <message>
        <source>and %L1 to the region&apos;s end</source>
        <translation>und %L1 bis zum Ende der Region</translation>
    </message>
</context>
<context>
    <name>DiagnosticRelay</name>
    <message>
        <source>GlobalISel cannot compile &apos;%1&apos;.</source>
        <translation>GlobalISel kann „%1“ nicht kompilieren.</translation>
    </message>
    <message>
        <source>LLVM deleted a function that this GPU cannot run, with any calls to it: %1</source>
        <translation>LLVM hat eine Funktion, die diese GPU nicht ausführen kann, samt ihren Aufrufen gelöscht: %1</translation>
    </message>
    <message>
        <source>GlobalISel cannot compile &apos;%1&apos;: %2</source>
        <translation>GlobalISel kann „%1“ nicht kompilieren: %2</translation>
    </message>
</context>
<context>
    <name>Example</name>
    <message>
        <source>Blend two images</source>
        <translation>Zwei Bilder überblenden</translation>
    </message>
    <message>
        <source>Click a line to follow it through every pane. On gfx6 and gfx7 the 16-bit add is widened.</source>
        <translation>Klicken Sie auf eine Zeile, um sie durch alle Bereiche zu verfolgen. Auf gfx6 und gfx7 wird die 16-Bit-Addition erweitert.</translation>
    </message>
    <message>
        <source>Integer division, in LLVM IR</source>
        <translation>Ganzzahldivision, in LLVM-IR</translation>
    </message>
    <message>
        <source>No GPU has a divide instruction. Click each udiv to see what it becomes.</source>
        <translation>Keine GPU hat einen Divisionsbefehl. Klicken Sie auf jedes udiv, um zu sehen, was daraus wird.</translation>
    </message>
    <message>
        <source>Histogram, two ways</source>
        <translation>Histogramm auf zwei Arten</translation>
    </message>
    <message>
        <source>Two kernels in one file: compare them in the Kernels table. The second is limited by its LDS.</source>
        <translation>Zwei Kernel in einer Datei: Vergleichen Sie sie in der Tabelle „Kernel“. Den zweiten begrenzt sein LDS.</translation>
    </message>
    <message>
        <source>Mandelbrot set</source>
        <translation>Mandelbrot-Menge</translation>
    </message>
    <message>
        <source>Lanes leave the loop at different times, and the wave runs until the last one has.</source>
        <translation>Lanes verlassen die Schleife zu verschiedenen Zeiten, und die Wave läuft, bis die letzte fertig ist.</translation>
    </message>
    <message>
        <source>Tiled matrix multiply that spills</source>
        <translation>Gekachelte Matrixmultiplikation mit Spills</translation>
    </message>
    <message>
        <source>Each work-item keeps 16 x 16 sums, more than its VGPRs hold. Set BLOCK to 8 to end the spills.</source>
        <translation>Jedes Work-Item hält 16 x 16 Summen, mehr als seine VGPRs fassen. Mit BLOCK gleich 8 enden die Spills.</translation>
    </message>
    <message>
        <source>Tiled matrix multiply</source>
        <translation>Gekachelte Matrixmultiplikation</translation>
    </message>
    <message>
        <source>One sum for each work-item: few registers, and two LDS reads for every multiply.</source>
        <translation>Eine Summe pro Work-Item: wenige Register und zwei LDS-Lesezugriffe pro Multiplikation.</translation>
    </message>
    <message>
        <source>N-body forces</source>
        <translation>N-Körper-Kräfte</translation>
    </message>
    <message>
        <source>Every lane reads the same body, so those loads are scalar and their values stay in SGPRs.</source>
        <translation>Jede Lane liest denselben Körper, daher sind diese Loads skalar und ihre Werte bleiben in SGPRs.</translation>
    </message>
    <message>
        <source>Sum in LDS</source>
        <translation>Summe im LDS</translation>
    </message>
    <message>
        <source>A tree of additions with a barrier after each level.</source>
        <translation>Ein Baum von Additionen mit einer Barriere nach jeder Ebene.</translation>
    </message>
    <message>
        <source>SAXPY</source>
        <translation>SAXPY</translation>
    </message>
    <message>
        <source>The bounds check is a divergent branch: watch the EXEC mask switch lanes off.</source>
        <translation>Die Bereichsprüfung ist eine divergente Verzweigung: Sehen Sie, wie die EXEC-Maske Lanes abschaltet.</translation>
    </message>
    <message>
        <source>Sobel edges from an image</source>
        <translation>Sobel-Kanten aus einem Image</translation>
    </message>
    <message>
        <source>read_imagef() becomes image_sample. CDNA 3, CDNA 4 and gfx125x have no image instructions.</source>
        <translation>Aus read_imagef() wird image_sample. CDNA 3, CDNA 4 und gfx125x haben keine Image-Befehle.</translation>
    </message>
    <message>
        <source>Softmax of a row</source>
        <translation>Softmax einer Zeile</translation>
    </message>
    <message>
        <source>exp() comes from the device library and is inlined: click its line to see what it costs.</source>
        <translation>exp() stammt aus der Device-Bibliothek und wird inline eingesetzt: Ein Klick auf die Zeile zeigt die Kosten.</translation>
    </message>
    <message>
        <source>Matrix transpose</source>
        <translation>Matrix transponieren</translation>
    </message>
    <message>
        <source>A tile goes through LDS, so that both the loads and the stores are contiguous.</source>
        <translation>Eine Kachel geht durch das LDS, damit Loads wie Stores zusammenhängend sind.</translation>
    </message>
</context>
<context>
    <name>Exportables</name>
    <message>
        <source>%1, table %2</source>
        <translation>%1, Tabelle %2</translation>
    </message>
    <message>
        <source>The pane no longer shows it.</source>
        <translation>Der Bereich zeigt es nicht mehr an.</translation>
    </message>
</context>
<context>
    <name>ExportedPictures</name>
    <message>
        <source>At %1 by %2 pixels it is too large for a PNG. Export it as SVG.</source>
        <translation>Mit %1 mal %2 Pixeln ist es zu groß für ein PNG. Exportieren Sie es als SVG.</translation>
    </message>
</context>
<context>
    <name>ExportedTables</name>
    <message>
        <source>Level</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>No source gives this figure.</source>
        <translation>Keine Quelle nennt diesen Wert.</translation>
    </message>
    <message>
        <source>shared file</source>
        <translation>geteilt</translation>
    </message>
    <message>
        <source>own file</source>
        <translation>eigene</translation>
    </message>
    <message>
        <source>Every wave has a full set of SGPRs.</source>
        <translation>Jede Wave hat einen vollen Satz SGPRs.</translation>
    </message>
    <message>
        <source>always %1 in all</source>
        <translation>immer %1 insgesamt</translation>
    </message>
    <message>
        <source>It has no image instructions.</source>
        <translation>Sie hat keine Image-Befehle.</translation>
    </message>
    <message>
        <source>The addresses are always consecutive.</source>
        <translation>Die Adressen liegen immer hintereinander.</translation>
    </message>
    <message>
        <source>index mode</source>
        <translation>Indexmodus</translation>
    </message>
    <message>
        <source>selects</source>
        <translation>Selects</translation>
    </message>
    <message>
        <source>It has no 16-bit arithmetic.</source>
        <translation>Sie hat keine 16-Bit-Arithmetik.</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>bleibt</translation>
    </message>
    <message>
        <source>zeroed</source>
        <translation>genullt</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Waves</translation>
    </message>
    <message>
        <source>Wave sizes</source>
        <translation>Wave-Größen</translation>
    </message>
    <message>
        <source>The lanes of a wave. The first size is the default.</source>
        <translation>Die Lanes einer Wave. Die erste Größe ist der Standard.</translation>
    </message>
    <message>
        <source>Waves per SIMD</source>
        <translation>Waves pro SIMD</translation>
    </message>
    <message>
        <source>The most waves that one SIMD takes turns between.</source>
        <translation>Die Höchstzahl an Waves, zwischen denen ein SIMD wechselt.</translation>
    </message>
    <message>
        <source>SIMDs per work-group</source>
        <translation>SIMDs pro Work-Group</translation>
    </message>
    <message>
        <source>A work-group stays on one compute unit (CU), or on one work-group processor (WGP) of two CUs.</source>
        <translation>Eine Work-Group bleibt auf einer Compute Unit (CU) oder auf einem Work-Group-Prozessor (WGP) aus zwei CUs.</translation>
    </message>
    <message>
        <source>%1 (WGP)</source>
        <translation>%1 (WGP)</translation>
    </message>
    <message>
        <source>%1 (CU)</source>
        <translation>%1 (CU)</translation>
    </message>
    <message>
        <source>Vector registers</source>
        <translation>Vektorregister</translation>
    </message>
    <message>
        <source>VGPRs in the file</source>
        <translation>VGPRs im Registersatz</translation>
    </message>
    <message>
        <source>For each lane of a SIMD. All of its waves share them.</source>
        <translation>Pro Lane eines SIMD. Alle seine Waves teilen sie sich.</translation>
    </message>
    <message>
        <source>VGPR granule</source>
        <translation>VGPR-Granularität</translation>
    </message>
    <message>
        <source>A wave&apos;s VGPRs are allocated in multiples of this.</source>
        <translation>Die VGPRs einer Wave werden in Vielfachen hiervon zugeteilt.</translation>
    </message>
    <message>
        <source>Addressable VGPRs</source>
        <translation>Adressierbare VGPRs</translation>
    </message>
    <message>
        <source>The most that one wave can use, besides AGPRs.</source>
        <translation>Die Höchstzahl, die eine Wave nutzen kann, ohne AGPRs.</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPRs</translation>
    </message>
    <message>
        <source>The accumulators of matrix instructions. They have a file of their own, or share the VGPRs&apos;.</source>
        <translation>Die Akkumulatoren der Matrixbefehle. Sie haben einen eigenen Registersatz oder teilen sich den der VGPRs.</translation>
    </message>
    <message>
        <source>Scalar registers</source>
        <translation>Skalarregister</translation>
    </message>
    <message>
        <source>SGPRs in the file</source>
        <translation>SGPRs im Registersatz</translation>
    </message>
    <message>
        <source>For each SIMD, where its waves have to share them.</source>
        <translation>Pro SIMD, sofern seine Waves sie sich teilen müssen.</translation>
    </message>
    <message>
        <source>SGPR granule</source>
        <translation>SGPR-Granularität</translation>
    </message>
    <message>
        <source>A wave&apos;s SGPRs are allocated in multiples of this.</source>
        <translation>Die SGPRs einer Wave werden in Vielfachen hiervon zugeteilt.</translation>
    </message>
    <message>
        <source>Addressable SGPRs</source>
        <translation>Adressierbare SGPRs</translation>
    </message>
    <message>
        <source>Those that code can name, from s0 up.</source>
        <translation>Die Register, die Code nennen kann, ab s0.</translation>
    </message>
    <message>
        <source>Reserved SGPRs</source>
        <translation>Reservierte SGPRs</translation>
    </message>
    <message>
        <source>What VCC, flat scratch and the XNACK mask add to a kernel&apos;s count, at most.</source>
        <translation>Was VCC, Flat-Scratch und die XNACK-Maske höchstens zur Zahl eines Kernels hinzufügen.</translation>
    </message>
    <message>
        <source>User SGPRs</source>
        <translation>User-SGPRs</translation>
    </message>
    <message>
        <source>The most SGPRs that the dispatcher fills before a wave starts.</source>
        <translation>Die Höchstzahl an SGPRs, die der Dispatcher vor dem Start einer Wave füllt.</translation>
    </message>
    <message>
        <source>Preloads arguments</source>
        <translation>Lädt Argumente vor</translation>
    </message>
    <message>
        <source>Kernel arguments can arrive in user SGPRs, without a load.</source>
        <translation>Kernel-Argumente können ohne Load in User-SGPRs ankommen.</translation>
    </message>
    <message>
        <source>Data shares and caches</source>
        <translation>Data Shares und Caches</translation>
    </message>
    <message>
        <source>LDS per work-group</source>
        <translation>LDS pro Work-Group</translation>
    </message>
    <message>
        <source>The most local data share that one work-group can have.</source>
        <translation>Die Höchstmenge an Local Data Share für eine Work-Group.</translation>
    </message>
    <message>
        <source>LDS per CU or WGP</source>
        <translation>LDS pro CU oder WGP</translation>
    </message>
    <message>
        <source>The work-groups on it share this much.</source>
        <translation>So viel teilen sich die Work-Groups darauf.</translation>
    </message>
    <message>
        <source>LDS granule</source>
        <translation>LDS-Granularität</translation>
    </message>
    <message>
        <source>A work-group&apos;s LDS is allocated in multiples of this.</source>
        <translation>Das LDS einer Work-Group wird in Vielfachen hiervon zugeteilt.</translation>
    </message>
    <message>
        <source>LDS banks</source>
        <translation>LDS-Bänke</translation>
    </message>
    <message>
        <source>Lanes that reach one bank at different addresses take turns.</source>
        <translation>Lanes, die an verschiedenen Adressen auf dieselbe Bank zugreifen, kommen nacheinander dran.</translation>
    </message>
    <message>
        <source>GDS</source>
        <translation>GDS</translation>
    </message>
    <message>
        <source>The global data share, a small memory that all work-groups reach.</source>
        <translation>Der Global Data Share, ein kleiner Speicher, den alle Work-Groups erreichen.</translation>
    </message>
    <message>
        <source>Vector cache per CU</source>
        <translation>Vektorcache pro CU</translation>
    </message>
    <message>
        <source>The first cache that vector memory accesses meet.</source>
        <translation>Der erste Cache, auf den Vektorspeicherzugriffe treffen.</translation>
    </message>
    <message>
        <source>Rules for instructions</source>
        <translation>Regeln für Befehle</translation>
    </message>
    <message>
        <source>Constant-bus limit</source>
        <translation>Constant-Bus-Limit</translation>
    </message>
    <message>
        <source>How many different SGPRs and literals one vector instruction can read.</source>
        <translation>Wie viele verschiedene SGPRs und Literale ein Vektorbefehl lesen kann.</translation>
    </message>
    <message>
        <source>NSA threshold</source>
        <translation>NSA-Schwelle</translation>
    </message>
    <message>
        <source>From this many addresses on, an image instruction lists their VGPRs (non-sequential addresses) and needs no copies to make them consecutive.</source>
        <translation>Ab so vielen Adressen zählt ein Image-Befehl deren VGPRs einzeln auf (non-sequential addresses) und braucht keine Kopien, um sie hintereinanderzulegen.</translation>
    </message>
    <message>
        <source>VGPR indexing</source>
        <translation>VGPR-Indizierung</translation>
    </message>
    <message>
        <source>How LLVM picks a VGPR at run time: v_movrel adds M0 to its operand, and index mode does so for every instruction between s_set_gpr_idx_on and s_set_gpr_idx_off.</source>
        <translation>Wie LLVM ein VGPR zur Laufzeit wählt: v_movrel addiert M0 zu seinem Operanden, der Indexmodus tut das für jeden Befehl zwischen s_set_gpr_idx_on und s_set_gpr_idx_off.</translation>
    </message>
    <message>
        <source>The 16-bit multiply-add that rounds twice and flushes denormals.</source>
        <translation>Das 16-Bit-Multiply-Add, das zweimal rundet und Denormals auf null setzt.</translation>
    </message>
    <message>
        <source>What a 16-bit result does to the upper half of its VGPR. If that is kept, widening the result costs an instruction.</source>
        <translation>Was ein 16-Bit-Ergebnis mit der oberen Hälfte seines VGPR macht. Bleibt sie erhalten, kostet das Erweitern des Ergebnisses einen Befehl.</translation>
    </message>
    <message>
        <source>Upper half after 16-bit add</source>
        <translation>Obere Hälfte nach 16-Bit-Add</translation>
    </message>
    <message>
        <source>Upper half after 16-bit FMA</source>
        <translation>Obere Hälfte nach 16-Bit-FMA</translation>
    </message>
</context>
<context>
    <name>FactsPane</name>
    <message>
        <source>Subtarget facts</source>
        <translation>Subtarget-Daten</translation>
    </message>
    <message>
        <source>what each generation offers a kernel</source>
        <translation>was jede Generation einem Kernel bietet</translation>
    </message>
</context>
<context>
    <name>Failures</name>
    <message>
        <source>It was running the pass %1.</source>
        <translation>Es lief gerade der Pass %1.</translation>
    </message>
    <message>
        <source>It was running the pass %1 on &apos;%2&apos;.</source>
        <translation>Es lief gerade der Pass %1 auf „%2“.</translation>
    </message>
    <message>
        <source>LLVM aborted: %1.</source>
        <translation>LLVM hat abgebrochen: %1.</translation>
    </message>
    <message>
        <source>LLVM ran past the time limit of %1 s.</source>
        <translation>LLVM hat das Zeitlimit von %1 s überschritten.</translation>
    </message>
    <message>
        <source>LLVM ran past the memory limit of %1 MiB.</source>
        <translation>LLVM hat das Speicherlimit von %1 MiB überschritten.</translation>
    </message>
    <message>
        <source>Assembly is the end of the pipeline: it has no IR or MIR to show.</source>
        <translation>Assembler ist das Ende der Pipeline: Es gibt weder IR noch MIR anzuzeigen.</translation>
    </message>
    <message>
        <source>Compiled code holds only the final instructions, without IR or MIR.</source>
        <translation>Kompilierter Code enthält nur die fertigen Befehle, ohne IR oder MIR.</translation>
    </message>
    <message>
        <source>MIR starts after the IR passes, so its instructions do not lead back to IR.</source>
        <translation>MIR beginnt nach den IR-Pässen, daher führen ihre Befehle nicht zur IR zurück.</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>GCN 3 and 4</source>
        <translation>GCN 3 und 4</translation>
    </message>
</context>
<context>
    <name>FatBinary</name>
    <message>
        <source>Cannot read the file: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The file holds GPU code only as bitcode that is still to be linked, as -fgpu-rdc leaves it. Open the linked program.</source>
        <translation>Die Datei enthält GPU-Code nur als noch ungelinkten Bitcode, wie -fgpu-rdc ihn hinterlässt. Öffnen Sie das gelinkte Programm.</translation>
    </message>
    <message>
        <source>The file holds no AMDGPU code object: it is for another architecture, or is truncated or corrupt.</source>
        <translation>Die Datei enthält kein AMDGPU-Codeobjekt: Sie ist für eine andere Architektur, abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>GPU number %1</source>
        <translation>GPU Nummer %1</translation>
    </message>
</context>
<context>
    <name>FigureText</name>
    <message>
        <source>Waves</source>
        <translation>Waves</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPRs</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPRs</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Waves per SIMD at launch. Between GPUs, the share of the slots counts.</source>
        <translation>Waves pro SIMD beim Start. Zwischen GPUs zählt der Anteil an den Slots.</translation>
    </message>
    <message>
        <source>Vector registers for each work-item. The R600 family counts GPRs of four channels.</source>
        <translation>Vektorregister pro Work-Item. Die R600-Familie zählt GPRs mit vier Kanälen.</translation>
    </message>
    <message>
        <source>Accumulation registers for each work-item</source>
        <translation>Akkumulationsregister pro Work-Item</translation>
    </message>
    <message>
        <source>Scalar registers for each wave, with VCC, XNACK and flat scratch</source>
        <translation>Skalarregister pro Wave, mit VCC, XNACK und Flat-Scratch</translation>
    </message>
    <message>
        <source>VGPRs and SGPRs that were spilled</source>
        <translation>Gespillte VGPRs und SGPRs</translation>
    </message>
    <message>
        <source>Bytes of private memory for each work-item</source>
        <translation>Privater Speicher pro Work-Item in Byte</translation>
    </message>
    <message>
        <source>Bytes of local memory for each work-group, without what the launch adds</source>
        <translation>Lokaler Speicher pro Work-Group in Byte, ohne den beim Start hinzukommenden</translation>
    </message>
    <message>
        <source>Instructions in the final ISA</source>
        <translation>Befehle in der fertigen ISA</translation>
    </message>
    <message>
        <source>Bytes of machine code</source>
        <translation>Maschinencode in Byte</translation>
    </message>
    <message>
        <source>%1 GPRs</source>
        <translation>%1 GPRs</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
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
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wait</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
</context>
<context>
    <name>ForkServer</name>
    <message>
        <source>Cannot start a job: %1.</source>
        <translation>Ein Job lässt sich nicht starten: %1.</translation>
    </message>
</context>
<context>
    <name>FrontEnd</name>
    <message>
        <source>&apos;%1&apos; has dynamic LDS, which is sized at launch. LLVM&apos;s figures leave it out: give its size (--dynamic-lds) for the launch occupancy.</source>
        <translation>„%1“ hat dynamisches LDS, dessen Größe erst beim Start feststeht. LLVMs Kennzahlen lassen es aus: Geben Sie für die Occupancy beim Start seine Größe an (--dynamic-lds).</translation>
    </message>
    <message>
        <source>Only MIR can start before a pass, so that setting is ignored.</source>
        <translation>Nur MIR kann vor einem Pass beginnen, daher wird diese Einstellung ignoriert.</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Address space</source>
        <translation>Adressraum</translation>
    </message>
    <message>
        <source>The kind of memory that a pointer points into. In IR, 1 is global, 3 is LDS, 4 is constant and 5 is private memory. 0 is flat, which can be any of them.</source>
        <translation>Die Speicherart, in die ein Zeiger zeigt. In der IR ist 1 globaler Speicher, 3 LDS, 4 konstanter und 5 privater Speicher. 0 ist flat und kann jede davon sein.</translation>
    </message>
    <message>
        <source>AGPR</source>
        <translation>AGPR</translation>
    </message>
    <message>
        <source>Accumulation register: a second kind of vector register on CDNA, for the sums of matrix instructions. The compiler also parks VGPRs there.</source>
        <translation>Akkumulationsregister: eine zweite Art von Vektorregister auf CDNA, für die Summen der Matrixbefehle. Der Compiler parkt dort auch VGPRs.</translation>
    </message>
    <message>
        <source>Register allocation</source>
        <translation>Registerzuteilung</translation>
    </message>
    <message>
        <source>The passes that give each virtual register a real one, and spill what does not fit.</source>
        <translation>Die Pässe, die jedem virtuellen Register ein echtes geben und spillen, was nicht hineinpasst.</translation>
    </message>
    <message>
        <source>Atomic</source>
        <translation>Atomic</translation>
    </message>
    <message>
        <source>A read, change and write of memory that no other access can come between. Where the GPU lacks one, the compiler builds it from a loop of compare-and-swap.</source>
        <translation>Lesen, Ändern und Schreiben von Speicher, ohne dass ein anderer Zugriff dazwischenkommen kann. Fehlt der GPU ein Atomic, baut der Compiler es aus einer Compare-and-Swap-Schleife.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barriere</translation>
    </message>
    <message>
        <source>A point that every wave of a work-group must reach before any goes on.</source>
        <translation>Ein Punkt, den jede Wave einer Work-Group erreichen muss, bevor eine weiterläuft.</translation>
    </message>
    <message>
        <source>Basic block</source>
        <translation>Basisblock</translation>
    </message>
    <message>
        <source>A run of instructions that is entered only at its top and left only at its end.</source>
        <translation>Eine Befehlsfolge, die nur am Anfang betreten und nur am Ende verlassen wird.</translation>
    </message>
    <message>
        <source>Register budget</source>
        <translation>Registerbudget</translation>
    </message>
    <message>
        <source>The most registers that the compiler lets a kernel have. It follows from the largest work-group and the waves per EU that the kernel asks for.</source>
        <translation>Die Höchstzahl an Registern, die der Compiler einem Kernel zugesteht. Sie folgt aus der größten Work-Group und den Waves pro EU, die der Kernel verlangt.</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>Bundle</translation>
    </message>
    <message>
        <source>Instructions that stay together as one. On a VLIW GPU they run at the same time, one in each slot.</source>
        <translation>Befehle, die als Einheit zusammenbleiben. Auf einer VLIW-GPU laufen sie gleichzeitig, einer pro Slot.</translation>
    </message>
    <message>
        <source>Cache policy</source>
        <translation>Cache-Policy</translation>
    </message>
    <message>
        <source>Bits on a memory instruction that say which caches it may use and whether its data is worth keeping: glc, slc and dlc, or sc0, sc1 and nt, or a scope and a temporal hint.</source>
        <translation>Bits an einem Speicherbefehl, die angeben, welche Caches er nutzen darf und ob es sich lohnt, seine Daten zu behalten: glc, slc und dlc, oder sc0, sc1 und nt, oder ein Scope und ein Temporal-Hinweis.</translation>
    </message>
    <message>
        <source>CDNA</source>
        <translation>CDNA</translation>
    </message>
    <message>
        <source>AMD&apos;s architecture for data centres, from the MI100 (gfx908) on. It continues GCN, with waves of 64 lanes, and adds matrix cores and AGPRs.</source>
        <translation>AMDs Architektur für Rechenzentren, ab der MI100 (gfx908). Sie setzt GCN mit Waves zu 64 Lanes fort und ergänzt Matrixkerne und AGPRs.</translation>
    </message>
    <message>
        <source>Clause</source>
        <translation>Clause</translation>
    </message>
    <message>
        <source>A run of instructions of one kind that are issued together, such as several loads. On the R600 family, all arithmetic and all fetches lie in clauses.</source>
        <translation>Eine Folge gleichartiger Befehle, die gemeinsam abgesetzt werden, etwa mehrere Loads. Bei der R600-Familie liegen alle Rechenbefehle und Fetches in Clauses.</translation>
    </message>
    <message>
        <source>Compute unit (CU)</source>
        <translation>Compute Unit (CU)</translation>
    </message>
    <message>
        <source>The GPU&apos;s building block: several SIMDs with their registers, scalar hardware, LDS and a first-level cache. A GPU has tens or hundreds of them.</source>
        <translation>Der Baustein der GPU: mehrere SIMDs mit ihren Registern, Skalarhardware, LDS und ein Cache der ersten Ebene. Eine GPU hat Dutzende bis Hunderte davon.</translation>
    </message>
    <message>
        <source>Dependence</source>
        <translation>Abhängigkeit</translation>
    </message>
    <message>
        <source>A reason why one instruction must stay after another: it reads its result, overwrites one of its registers, or may touch the same memory.</source>
        <translation>Ein Grund, warum ein Befehl hinter einem anderen bleiben muss: Er liest dessen Ergebnis, überschreibt eines seiner Register oder berührt womöglich denselben Speicher.</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Divergenz</translation>
    </message>
    <message>
        <source>A value is divergent if it may differ between the lanes of a wave. At a branch on such a value, the wave runs both sides in turn, each with some lanes switched off.</source>
        <translation>Ein Wert ist divergent, wenn er sich zwischen den Lanes einer Wave unterscheiden kann. Hängt eine Verzweigung von ihm ab, durchläuft die Wave beide Seiten nacheinander, jeweils mit einigen abgeschalteten Lanes.</translation>
    </message>
    <message>
        <source>Dual issue (VOPD)</source>
        <translation>Dual Issue (VOPD)</translation>
    </message>
    <message>
        <source>Two independent vector operations in one instruction, written v_dual_… :: v_dual_…. It exists from RDNA 3 on, in waves of 32 lanes.</source>
        <translation>Zwei unabhängige Vektoroperationen in einem Befehl, geschrieben v_dual_… :: v_dual_…. Das gibt es ab RDNA 3, in Waves zu 32 Lanes.</translation>
    </message>
    <message>
        <source>Dynamic LDS</source>
        <translation>Dynamisches LDS</translation>
    </message>
    <message>
        <source>LDS whose size is given at launch. The compiler cannot count it, so its estimate of occupancy leaves it out.</source>
        <translation>LDS, dessen Größe beim Start angegeben wird. Der Compiler kann es nicht zählen, daher fehlt es in seiner Schätzung der Occupancy.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>The layout of an instruction&apos;s bits, such as VOP2 or VOP3. The suffixes _e32 and _e64 tell a short form from a long one, which takes more kinds of operand.</source>
        <translation>Die Anordnung der Bits eines Befehls, etwa VOP2 oder VOP3. Die Suffixe _e32 und _e64 unterscheiden eine kurze Form von einer langen, die mehr Operandenarten erlaubt.</translation>
    </message>
    <message>
        <source>EXEC mask</source>
        <translation>EXEC-Maske</translation>
    </message>
    <message>
        <source>A scalar register with one bit for each lane. Vector instructions act only on the lanes whose bit is set.</source>
        <translation>Ein Skalarregister mit einem Bit pro Lane. Vektorbefehle wirken nur auf die Lanes, deren Bit gesetzt ist.</translation>
    </message>
    <message>
        <source>GCN</source>
        <translation>GCN</translation>
    </message>
    <message>
        <source>Graphics Core Next, AMD&apos;s architecture from 2012 on (gfx6 to gfx9). It replaced VLIW with a scalar unit and SIMDs that run waves of 64 lanes.</source>
        <translation>Graphics Core Next, AMDs Architektur ab 2012 (gfx6 bis gfx9). Sie ersetzte VLIW durch eine Skalareinheit und SIMDs, die Waves zu 64 Lanes ausführen.</translation>
    </message>
    <message>
        <source>GlobalISel</source>
        <translation>GlobalISel</translation>
    </message>
    <message>
        <source>LLVM&apos;s newer instruction selector. It works on a whole function in generic MIR: it legalizes, chooses register banks, and then selects.</source>
        <translation>LLVMs neuerer Befehlsselektor. Er bearbeitet eine ganze Funktion in generischer MIR: Er legalisiert, wählt Registerbänke und dann die Befehle.</translation>
    </message>
    <message>
        <source>GPR</source>
        <translation>GPR</translation>
    </message>
    <message>
        <source>On the R600 family, a register of 128 bits for each work-item, with the four channels X, Y, Z and W.</source>
        <translation>Bei der R600-Familie ein Register mit 128 Bit pro Work-Item und den vier Kanälen X, Y, Z und W.</translation>
    </message>
    <message>
        <source>Granule</source>
        <translation>Granularität</translation>
    </message>
    <message>
        <source>The step in which the hardware hands out registers or LDS. What a kernel uses is rounded up to it.</source>
        <translation>Die Schrittweite, in der die Hardware Register oder LDS vergibt. Der Bedarf eines Kernels wird darauf aufgerundet.</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Hazard</translation>
    </message>
    <message>
        <source>Two instructions that give a wrong result if they follow each other too closely, and that the hardware does not keep apart. The compiler puts s_nop or other work between them.</source>
        <translation>Zwei Befehle, die ein falsches Ergebnis liefern, wenn sie zu dicht aufeinander folgen, und die die Hardware nicht auseinanderhält. Der Compiler setzt s_nop oder andere Arbeit dazwischen.</translation>
    </message>
    <message>
        <source>Instruction class</source>
        <translation>Befehlsklasse</translation>
    </message>
    <message>
        <source>The unit that an instruction keeps busy, or its purpose: VALU, SALU, memory, LDS, matrix, branch, wait or spill. Counts by class are counts in the code, not cycles.</source>
        <translation>Die Einheit, die ein Befehl beschäftigt, oder sein Zweck: VALU, SALU, Speicher, LDS, Matrix, Sprung, Wait oder Spill. Zahlen je Klasse sind im Code gezählt und keine Takte.</translation>
    </message>
    <message>
        <source>Intrinsic</source>
        <translation>Intrinsic</translation>
    </message>
    <message>
        <source>A function in IR whose meaning the compiler knows, such as llvm.amdgcn.workitem.id.x. It becomes instructions or a register, not a call.</source>
        <translation>Eine Funktion in der IR, deren Bedeutung der Compiler kennt, etwa llvm.amdgcn.workitem.id.x. Aus ihr werden Befehle oder ein Register, kein Aufruf.</translation>
    </message>
    <message>
        <source>LLVM IR</source>
        <translation>LLVM-IR</translation>
    </message>
    <message>
        <source>The compiler&apos;s form of a program between the source and the machine. Its values are typed and assigned once, and it describes a single work-item.</source>
        <translation>Die Form eines Programms im Compiler zwischen Quelltext und Maschine. Ihre Werte sind typisiert und werden einmal zugewiesen, und sie beschreibt ein einzelnes Work-Item.</translation>
    </message>
    <message>
        <source>ISA</source>
        <translation>ISA</translation>
    </message>
    <message>
        <source>Instruction set architecture: the instructions that a GPU runs. Also a kernel&apos;s final assembly.</source>
        <translation>Instruction Set Architecture: die Befehle, die eine GPU ausführt. Auch der fertige Assemblercode eines Kernels.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>A function that the host launches on the GPU, once for each work-item of a grid.</source>
        <translation>Eine Funktion, die der Host auf der GPU startet, einmal für jedes Work-Item eines Grids.</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Lane</translation>
    </message>
    <message>
        <source>One work-item&apos;s place in a wave. A vector instruction does the same thing in every active lane.</source>
        <translation>Der Platz eines Work-Items in einer Wave. Ein Vektorbefehl tut in jeder aktiven Lane dasselbe.</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>The time from an instruction&apos;s issue to its result: a few cycles for arithmetic, and hundreds for memory. Other instructions or other waves can fill it.</source>
        <translation>Die Zeit vom Absetzen eines Befehls bis zu seinem Ergebnis: wenige Takte für Arithmetik, Hunderte für Speicher. Andere Befehle oder andere Waves können sie füllen.</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Local data share: fast memory on the compute unit, which the work-items of a group share. It is local memory in OpenCL, and shared memory in HIP.</source>
        <translation>Local Data Share: schneller Speicher auf der Compute Unit, den sich die Work-Items einer Gruppe teilen. In OpenCL heißt er Local Memory, in HIP Shared Memory.</translation>
    </message>
    <message>
        <source>Legalization</source>
        <translation>Legalisierung</translation>
    </message>
    <message>
        <source>Rewriting the operations and types that a GPU lacks into those that it has, by widening, splitting or expanding them.</source>
        <translation>Das Umschreiben der Operationen und Typen, die einer GPU fehlen, in solche, die sie hat, durch Erweitern, Zerlegen oder Expandieren.</translation>
    </message>
    <message>
        <source>Live range</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>The stretch of code from where a value is written to where it is last read. It holds a register all that time.</source>
        <translation>Der Codeabschnitt vom Schreiben eines Werts bis zu seinem letzten Lesen. So lange belegt er ein Register.</translation>
    </message>
    <message>
        <source>Matrix core</source>
        <translation>Matrixkern</translation>
    </message>
    <message>
        <source>A unit that multiplies small matrices, whose elements are spread over the lanes of a wave. Its instructions are MFMA on CDNA, and WMMA from RDNA 3 on.</source>
        <translation>Eine Einheit, die kleine Matrizen multipliziert, deren Elemente über die Lanes einer Wave verteilt sind. Ihre Befehle sind MFMA auf CDNA und WMMA ab RDNA 3.</translation>
    </message>
    <message>
        <source>MIR</source>
        <translation>MIR</translation>
    </message>
    <message>
        <source>Machine IR: LLVM&apos;s form of a function from instruction selection on. It starts with generic or real opcodes on virtual registers, and ends as the final instructions.</source>
        <translation>Machine IR: LLVMs Form einer Funktion ab der Befehlsauswahl. Sie beginnt mit generischen oder echten Opcodes auf virtuellen Registern und endet mit den fertigen Befehlen.</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Occupancy</translation>
    </message>
    <message>
        <source>How many waves a SIMD holds at once. Registers, LDS and the size of work-groups limit it. More waves hide more latency, but are not always faster.</source>
        <translation>Wie viele Waves ein SIMD zugleich hält. Register, LDS und die Größe der Work-Groups begrenzen sie. Mehr Waves verdecken mehr Latenz, sind aber nicht immer schneller.</translation>
    </message>
    <message>
        <source>Memory ordering</source>
        <translation>Speicher-Ordering</translation>
    </message>
    <message>
        <source>What an atomic promises about the accesses around it. Relaxed (monotonic) promises nothing, release publishes the earlier ones, and acquire makes later ones see what was published.</source>
        <translation>Was ein Atomic über die umliegenden Zugriffe zusichert. Relaxed (monotonic) sichert nichts zu, Release veröffentlicht die früheren, und Acquire lässt spätere das Veröffentlichte sehen.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>The IR instruction, and through it the source line, that an instruction was made from. Waits and spills have none.</source>
        <translation>Der IR-Befehl und über ihn die Quellzeile, aus denen ein Befehl entstanden ist. Waits und Spills haben keine.</translation>
    </message>
    <message>
        <source>Packed math</source>
        <translation>Gepackte Arithmetik</translation>
    </message>
    <message>
        <source>Instructions, named v_pk_…, that work on two values in each lane at once, mostly the 16-bit halves of a register.</source>
        <translation>Befehle namens v_pk_…, die in jeder Lane zwei Werte zugleich verarbeiten, meist die 16-Bit-Hälften eines Registers.</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Pareto-Front</translation>
    </message>
    <message>
        <source>The settings that no other setting beats in one figure without losing in another.</source>
        <translation>Die Einstellungen, die keine andere in einer Kennzahl übertrifft, ohne in einer anderen zu verlieren.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>One step of the compiler, which analyses or rewrites the code. The back end runs well over a hundred in a row.</source>
        <translation>Ein Schritt des Compilers, der den Code analysiert oder umschreibt. Das Backend führt weit über hundert nacheinander aus.</translation>
    </message>
    <message>
        <source>Phi</source>
        <translation>Phi</translation>
    </message>
    <message>
        <source>An instruction at the top of a block that picks a value by the block that control came from.</source>
        <translation>Ein Befehl am Anfang eines Blocks, der einen Wert danach wählt, aus welchem Block der Kontrollfluss kam.</translation>
    </message>
    <message>
        <source>Register pressure</source>
        <translation>Registerdruck</translation>
    </message>
    <message>
        <source>How many registers hold live values at an instruction. Its peak decides how many the kernel needs.</source>
        <translation>Wie viele Register bei einem Befehl lebende Werte halten. Die Spitze entscheidet, wie viele der Kernel braucht.</translation>
    </message>
    <message>
        <source>RDNA</source>
        <translation>RDNA</translation>
    </message>
    <message>
        <source>AMD&apos;s architecture for graphics from 2019 on (gfx10 and later). Its SIMDs are 32 lanes wide, and run waves of 32 or 64 lanes.</source>
        <translation>AMDs Grafikarchitektur ab 2019 (gfx10 und neuer). Ihre SIMDs sind 32 Lanes breit und führen Waves zu 32 oder 64 Lanes aus.</translation>
    </message>
    <message>
        <source>Register bank</source>
        <translation>Registerbank</translation>
    </message>
    <message>
        <source>In GlobalISel, the kind of register that a value will have: sgpr if it is uniform, vgpr if not, and vcc for a condition in each lane.</source>
        <translation>In GlobalISel die Registerart, die ein Wert bekommen wird: sgpr, wenn er uniform ist, sonst vgpr, und vcc für eine Bedingung pro Lane.</translation>
    </message>
    <message>
        <source>SALU</source>
        <translation>SALU</translation>
    </message>
    <message>
        <source>The scalar unit, and its instructions, named s_…. They run once for a whole wave, on SGPRs.</source>
        <translation>Die Skalareinheit und ihre Befehle namens s_…. Sie laufen einmal für eine ganze Wave, auf SGPRs.</translation>
    </message>
    <message>
        <source>SCC</source>
        <translation>SCC</translation>
    </message>
    <message>
        <source>Scalar condition code: one bit for a wave, which scalar comparisons and arithmetic set, and scalar branches test.</source>
        <translation>Scalar Condition Code: ein Bit pro Wave, das skalare Vergleiche und Rechenbefehle setzen und skalare Sprünge prüfen.</translation>
    </message>
    <message>
        <source>Scheduling</source>
        <translation>Scheduling</translation>
    </message>
    <message>
        <source>Choosing the order of instructions. Starting loads early hides latency but keeps more values live, so the scheduler weighs that against occupancy.</source>
        <translation>Die Wahl der Befehlsreihenfolge. Früh gestartete Loads verdecken Latenz, halten aber mehr Werte am Leben; der Scheduler wägt das gegen die Occupancy ab.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Scope</translation>
    </message>
    <message>
        <source>Who must see an atomic or a fence in order: the wave, the work-group, the whole GPU (agent or device), or the system. A wider scope goes past more caches.</source>
        <translation>Wer ein Atomic oder einen Fence geordnet sehen muss: die Wave, die Work-Group, die ganze GPU (Agent oder Device) oder das System. Ein weiterer Scope umgeht mehr Caches.</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>Each work-item&apos;s private memory, for spills, the stack, and arrays that cannot be kept in registers. It lies in the GPU&apos;s main memory.</source>
        <translation>Der private Speicher jedes Work-Items, für Spills, den Stack und Arrays, die sich nicht in Registern halten lassen. Er liegt im Hauptspeicher der GPU.</translation>
    </message>
    <message>
        <source>Instruction selection</source>
        <translation>Befehlsauswahl</translation>
    </message>
    <message>
        <source>Choosing the GPU&apos;s instructions for the operations of the IR. Several operations may become one instruction, and one may become many.</source>
        <translation>Die Wahl der GPU-Befehle für die Operationen der IR. Aus mehreren Operationen kann ein Befehl werden und aus einer viele.</translation>
    </message>
    <message>
        <source>SelectionDAG</source>
        <translation>SelectionDAG</translation>
    </message>
    <message>
        <source>LLVM&apos;s default instruction selector. It turns each basic block into a graph, which it simplifies, legalizes and matches against patterns.</source>
        <translation>LLVMs Standard-Befehlsselektor. Er macht aus jedem Basisblock einen Graphen, den er vereinfacht, legalisiert und mit Mustern abgleicht.</translation>
    </message>
    <message>
        <source>SGPR</source>
        <translation>SGPR</translation>
    </message>
    <message>
        <source>Scalar register: 32 bits that a whole wave shares. It holds uniform values, such as arguments, addresses and masks of lanes.</source>
        <translation>Skalarregister: 32 Bit, die sich eine ganze Wave teilt. Es hält uniforme Werte wie Argumente, Adressen und Lane-Masken.</translation>
    </message>
    <message>
        <source>SIMD</source>
        <translation>SIMD</translation>
    </message>
    <message>
        <source>One of a compute unit&apos;s vector processors. It holds several waves with their registers, and issues instructions from those that are ready.</source>
        <translation>Einer der Vektorprozessoren einer Compute Unit. Er hält mehrere Waves mit ihren Registern und setzt Befehle derjenigen ab, die bereit sind.</translation>
    </message>
    <message>
        <source>Spill</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Storing a value elsewhere for want of registers, to reload it later. VGPRs go to scratch or to AGPRs, and SGPRs to the lanes of a VGPR.</source>
        <translation>Das Auslagern eines Werts aus Registermangel, um ihn später wieder zu laden. VGPRs gehen in den Scratch oder in AGPRs, SGPRs in die Lanes eines VGPR.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>A point in the compiler at which the code is shown: IR, then legalized, selected, scheduled and allocated MIR, then the final ISA.</source>
        <translation>Ein Punkt im Compiler, an dem der Code gezeigt wird: IR, dann legalisierte, selektierte, geordnete und zugeteilte MIR, dann die fertige ISA.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The GPU to compile for, named by its instruction set, such as gfx942. A target ID adds modes, as in gfx90a:xnack+.</source>
        <translation>Die GPU, für die kompiliert wird, benannt nach ihrem Befehlssatz, etwa gfx942. Eine Target-ID ergänzt Modi, wie in gfx90a:xnack+.</translation>
    </message>
    <message>
        <source>True16</source>
        <translation>True16</translation>
    </message>
    <message>
        <source>From RDNA 3 on, instructions that name either half of a VGPR, as in v0.l and v0.h, so that one register holds two separate 16-bit values.</source>
        <translation>Ab RDNA 3 Befehle, die eine Hälfte eines VGPR adressieren, wie v0.l und v0.h, sodass ein Register zwei getrennte 16-Bit-Werte hält.</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Uniform</translation>
    </message>
    <message>
        <source>The same in every lane of a wave. A uniform value can live in an SGPR, and a branch on it needs no mask.</source>
        <translation>In jeder Lane einer Wave gleich. Ein uniformer Wert kann in einem SGPR liegen, und eine Verzweigung darauf braucht keine Maske.</translation>
    </message>
    <message>
        <source>User SGPRs</source>
        <translation>User-SGPRs</translation>
    </message>
    <message>
        <source>The SGPRs that are filled in before a kernel starts, for example with the address of its arguments.</source>
        <translation>Die SGPRs, die vor dem Start eines Kernels gefüllt werden, zum Beispiel mit der Adresse seiner Argumente.</translation>
    </message>
    <message>
        <source>VALU</source>
        <translation>VALU</translation>
    </message>
    <message>
        <source>The vector unit, and its instructions, named v_…. They run in every active lane.</source>
        <translation>Die Vektoreinheit und ihre Befehle namens v_…. Sie laufen in jeder aktiven Lane.</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>One way to compile the open file: a GPU, settings, and perhaps an earlier version of the text. The first is the baseline for the others.</source>
        <translation>Eine Art, die offene Datei zu kompilieren: eine GPU, Einstellungen und vielleicht eine frühere Version des Texts. Die erste ist die Basis für die anderen.</translation>
    </message>
    <message>
        <source>VCC</source>
        <translation>VCC</translation>
    </message>
    <message>
        <source>Vector condition code: a scalar register with one bit for each lane, which vector comparisons and carries write.</source>
        <translation>Vector Condition Code: ein Skalarregister mit einem Bit pro Lane, das Vektorvergleiche und Überträge schreiben.</translation>
    </message>
    <message>
        <source>VGPR</source>
        <translation>VGPR</translation>
    </message>
    <message>
        <source>Vector register: 32 bits for each lane of a wave. The waves of a SIMD share one file of them, so the more each needs, the fewer fit.</source>
        <translation>Vektorregister: 32 Bit für jede Lane einer Wave. Die Waves eines SIMD teilen sich einen Registersatz; je mehr jede braucht, desto weniger passen hinein.</translation>
    </message>
    <message>
        <source>Virtual register</source>
        <translation>Virtuelles Register</translation>
    </message>
    <message>
        <source>A value in MIR, such as %12, that has no real register yet. There can be any number of them.</source>
        <translation>Ein Wert in der MIR, etwa %12, der noch kein echtes Register hat. Es kann beliebig viele davon geben.</translation>
    </message>
    <message>
        <source>VLIW</source>
        <translation>VLIW</translation>
    </message>
    <message>
        <source>Very long instruction word: the design before GCN, in which the compiler packs up to five independent operations of one work-item into each bundle.</source>
        <translation>Very Long Instruction Word: der Aufbau vor GCN, bei dem der Compiler bis zu fünf unabhängige Operationen eines Work-Items in jedes Bundle packt.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wait</translation>
    </message>
    <message>
        <source>An instruction, such as s_waitcnt, that stops a wave until a counter of unfinished memory operations has fallen to a number. vmcnt counts vector memory, and lgkmcnt LDS and scalar memory.</source>
        <translation>Ein Befehl wie s_waitcnt, der eine Wave anhält, bis ein Zähler offener Speicheroperationen auf eine Zahl gefallen ist. vmcnt zählt Vektorspeicher, lgkmcnt LDS und Skalarspeicher.</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Wave</translation>
    </message>
    <message>
        <source>A wavefront: 32 or 64 work-items that run in step, with one program counter. CUDA calls it a warp.</source>
        <translation>Eine Wavefront: 32 oder 64 Work-Items, die mit einem Befehlszähler im Gleichschritt laufen. In CUDA heißt sie Warp.</translation>
    </message>
    <message>
        <source>Waves per EU</source>
        <translation>Waves pro EU</translation>
    </message>
    <message>
        <source>A kernel&apos;s request for a range of occupancy, in waves per SIMD. The compiler limits registers to reach the lower end, and spills if it must.</source>
        <translation>Der von einem Kernel gewünschte Occupancy-Bereich, in Waves pro SIMD. Der Compiler begrenzt die Register, um das untere Ende zu erreichen, und spillt notfalls.</translation>
    </message>
    <message>
        <source>Work-group processor (WGP)</source>
        <translation>Work-Group-Prozessor (WGP)</translation>
    </message>
    <message>
        <source>On RDNA, a pair of compute units that share their LDS. A work-group may spread over both, unless it is compiled for CU mode.</source>
        <translation>Auf RDNA ein Paar von Compute Units, die sich ihr LDS teilen. Eine Work-Group kann sich über beide verteilen, außer sie ist für den CU-Modus kompiliert.</translation>
    </message>
    <message>
        <source>Work-group</source>
        <translation>Work-Group</translation>
    </message>
    <message>
        <source>Work-items that run on one compute unit or WGP, share LDS, and can meet at barriers. HIP calls it a block.</source>
        <translation>Work-Items, die auf einer Compute Unit oder einem WGP laufen, sich LDS teilen und sich an Barrieren treffen können. In HIP heißt sie Block.</translation>
    </message>
    <message>
        <source>Work-item</source>
        <translation>Work-Item</translation>
    </message>
    <message>
        <source>One run of a kernel&apos;s code, with its own ids. HIP calls it a thread.</source>
        <translation>Ein Durchlauf des Kernel-Codes mit eigenen IDs. In HIP heißt es Thread.</translation>
    </message>
    <message>
        <source>XNACK</source>
        <translation>XNACK</translation>
    </message>
    <message>
        <source>A mode in which a memory access is repeated after a page fault. Code for it must keep the inputs of a clause intact, which can take more registers.</source>
        <translation>Ein Modus, in dem ein Speicherzugriff nach einem Seitenfehler wiederholt wird. Code dafür muss die Eingaben einer Clause unversehrt lassen, was mehr Register kosten kann.</translation>
    </message>
</context>
<context>
    <name>GraphBuilder</name>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Ends in a divergent branch</source>
        <translation>Endet mit einem divergenten Sprung</translation>
    </message>
    <message>
        <source>Divergent: masks lanes off, with no jump</source>
        <translation>Divergent: maskiert Lanes, ohne Sprung</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>Eintritt</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 weitere</translation>
    </message>
</context>
<context>
    <name>HolderRows</name>
    <message>
        <source>Values made on %1 hold %2, or %3% of those live here.</source>
        <translation>Werte aus %1 belegen %2, also %3 % der hier lebenden.</translation>
    </message>
    <message>
        <source>Values that have %1 hold %2, or %3% of those live here.</source>
        <translation>Werte der Gruppe „%1“ belegen %2, also %3 % der hier lebenden.</translation>
    </message>
    <message>
        <source>Made by %1</source>
        <translation>Erzeugt von %1</translation>
    </message>
    <message>
        <source>It has no line of its own, and takes that of the instruction that it serves.</source>
        <translation>Der Wert hat keine eigene Zeile und übernimmt die des Befehls, dem er dient.</translation>
    </message>
    <message>
        <source>Next read by %1</source>
        <translation>Als Nächstes gelesen von %1</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>here</source>
        <translation>hier</translation>
    </message>
    <message>
        <source>next instruction</source>
        <translation>nächster Befehl</translation>
    </message>
    <message>
        <source>in %L1 instructions</source>
        <translation>in %L1 Befehlen</translation>
    </message>
    <message>
        <source>next round</source>
        <translation>Folgerunde</translation>
    </message>
    <message>
        <source>above</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>Holders</name>
    <message>
        <source>no line</source>
        <translation>zeilenlos</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>On the R600 family, values share the four channels of a GPR, so no value holds a register of its own.</source>
        <translation>Bei der R600-Familie teilen sich Werte die vier Kanäle eines GPR, daher belegt kein Wert ein eigenes Register.</translation>
    </message>
</context>
<context>
    <name>HoverCard</name>
    <message>
        <source>loop depth %1</source>
        <translation>Schleifentiefe %1</translation>
    </message>
    <message>
        <source>Live here: %1</source>
        <translation>Hier lebend: %1</translation>
    </message>
</context>
<context>
    <name>Hunk</name>
    <message>
        <source>The solution&apos;s line “%1” must start with +, - or a space.</source>
        <translation>Die Zeile „%1“ der Lösung muss mit +, - oder einem Leerzeichen beginnen.</translation>
    </message>
    <message>
        <source>The solution does not fit: the lines from “%1” on must occur exactly once in the kernel.</source>
        <translation>Die Lösung passt nicht: Die Zeilen ab „%1“ müssen im Kernel genau einmal vorkommen.</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>This MIR has no generic instructions left to legalize.</source>
        <translation>Diese MIR hat keine generischen Befehle mehr zu legalisieren.</translation>
    </message>
    <message>
        <source>The function did not reach these passes.</source>
        <translation>Die Funktion hat diese Pässe nicht erreicht.</translation>
    </message>
</context>
<context>
    <name>InstructionCommand</name>
    <message>
        <source>No GPU takes &apos;%1&apos;. LLVM&apos;s assembler says: %2</source>
        <translation>Keine GPU akzeptiert „%1“. LLVMs Assembler meldet: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not start with a mnemonic, such as v_add_f32.</source>
        <translation>„%1“ beginnt nicht mit einem Mnemonic wie v_add_f32.</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>encodings</source>
        <translation>Kodierungen</translation>
    </message>
    <message>
        <source>spelled</source>
        <translation>Schreibweise</translation>
    </message>
    <message>
        <source>%1 does not have it.
</source>
        <translation>%1 hat ihn nicht.
</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>operand</source>
        <translation>Operand</translation>
    </message>
    <message>
        <source>%1 on %2: %3
bytes: %4
</source>
        <translation>%1 auf %2: %3
Bytes: %4
</translation>
    </message>
</context>
<context>
    <name>InstructionWords</name>
    <message>
        <source>The factors are %1×%3 and %3×%2.</source>
        <translation>Die Faktoren sind %1×%3 und %3×%2.</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>signed %1-bit integers</source>
        <translation>%1-Bit-Ganzzahlen mit Vorzeichen</translation>
    </message>
    <message>
        <source>unsigned %1-bit integers</source>
        <translation>%1-Bit-Ganzzahlen ohne Vorzeichen</translation>
    </message>
    <message>
        <source>signed or unsigned %1-bit integers</source>
        <translation>%1-Bit-Ganzzahlen mit oder ohne Vorzeichen</translation>
    </message>
    <message>
        <source>%1-bit brain floats</source>
        <translation>%1-Bit-Brain-Floats</translation>
    </message>
    <message>
        <source>%1-bit floats of reduced precision</source>
        <translation>%1-Bit-Floats mit verringerter Genauigkeit</translation>
    </message>
    <message>
        <source>%1-bit floats</source>
        <translation>%1-Bit-Floats</translation>
    </message>
    <message>
        <source>The data is %1.</source>
        <translation>Die Daten sind %1.</translation>
    </message>
    <message>
        <source>It takes %1 and gives %2.</source>
        <translation>Er nimmt %1 und liefert %2.</translation>
    </message>
    <message>
        <source>The wave does so once, on %1.</source>
        <translation>Die Wave tut das einmal, mit %1.</translation>
    </message>
    <message>
        <source>Each lane does so on %1.</source>
        <translation>Jede Lane tut das mit %1.</translation>
    </message>
    <message>
        <source>It works on %1.</source>
        <translation>Er arbeitet mit %1.</translation>
    </message>
</context>
<context>
    <name>InstructionsPane</name>
    <message>
        <source>Instruction reference</source>
        <translation>Befehlsreferenz</translation>
    </message>
    <message>
        <source>what each GPU&apos;s assembler takes, and in which encodings</source>
        <translation>was der Assembler jeder GPU akzeptiert, und in welchen Kodierungen</translation>
    </message>
    <message>
        <source>Mnemonic, words, or a whole line of assembly</source>
        <translation>Mnemonic, Wörter oder eine ganze Assemblerzeile</translation>
    </message>
    <message>
        <source>Encoding or kind</source>
        <translation>Kodierung oder Art</translation>
    </message>
    <message>
        <source>All encodings</source>
        <translation>Alle Kodierungen</translation>
    </message>
</context>
<context>
    <name>IrReader</name>
    <message>
        <source>This IR is for %1. The triple must be amdgcn&apos;s, as in amdgcn-amd-amdhsa, or r600&apos;s, or absent.</source>
        <translation>Diese IR ist für %1. Das Triple muss das von amdgcn (etwa amdgcn-amd-amdhsa) oder von r600 sein oder fehlen.</translation>
    </message>
    <message>
        <source>The bitcode is truncated, corrupt or from a newer LLVM: %1</source>
        <translation>Der Bitcode ist abgeschnitten, beschädigt oder von einem neueren LLVM: %1</translation>
    </message>
    <message>
        <source>The file&apos;s triple is %1, and is replaced by %2 for %3.</source>
        <translation>Das Triple der Datei ist %1 und wird für %3 durch %2 ersetzt.</translation>
    </message>
</context>
<context>
    <name>KernelCommand</name>
    <message>
        <source>The file has several kernels: choose one with -k.</source>
        <translation>Die Datei hat mehrere Kernel: Wählen Sie einen mit -k.</translation>
    </message>
    <message>
        <source>No pass &apos;%1&apos; ran. `gcnscope-cli passes` lists those that did.</source>
        <translation>Es lief kein Pass „%1“. `gcnscope-cli passes` listet die gelaufenen auf.</translation>
    </message>
</context>
<context>
    <name>Layout</name>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pässe</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
</context>
<context>
    <name>LegalityCommand</name>
    <message>
        <source>%1 %2 on %3
GlobalISel: %4
</source>
        <translation>%1 %2 auf %3
GlobalISel: %4
</translation>
    </message>
    <message>
        <source>SelectionDAG: %1
</source>
        <translation>SelectionDAG: %1
</translation>
    </message>
</context>
<context>
    <name>LegalityFacts</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>made of %1 by %2</source>
        <translation>von %2 aus %1 erzeugt</translation>
    </message>
    <message>
        <source>promoted from %1 by %2</source>
        <translation>von %2 aus %1 erweitert</translation>
    </message>
</context>
<context>
    <name>LegalityQueries</name>
    <message>
        <source>&apos;%1&apos; is not a generic opcode, such as G_ADD or G_FMA.</source>
        <translation>„%1“ ist kein generischer Opcode wie G_ADD oder G_FMA.</translation>
    </message>
    <message>
        <source>The number of types that %1 takes is %2, and not %3. The result&apos;s comes first, as in G_LOAD s32 p1.</source>
        <translation>Die Zahl der Typen von %1 ist %2, nicht %3. Der des Ergebnisses steht zuerst, wie in G_LOAD s32 p1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a type, such as s16, p1 or v2s16.</source>
        <translation>„%1“ ist kein Typ wie s16, p1 oder v2s16.</translation>
    </message>
</context>
<context>
    <name>LegalizationCommand</name>
    <message>
        <source>line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>became</source>
        <translation>wurde zu</translation>
    </message>
</context>
<context>
    <name>LessonReader</name>
    <message>
        <source>The lesson has no steps. Each starts with a heading such as “## Lanes”.</source>
        <translation>Die Lektion hat keine Schritte. Jeder beginnt mit einer Überschrift wie „## Lanes“.</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB, the limit for the files of a course.</source>
        <translation>%1 ist größer als 1 MiB, die Grenze für die Dateien eines Kurses.</translation>
    </message>
    <message>
        <source>This block is never closed.</source>
        <translation>Dieser Block wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The step opens no kernel. Give it a “step” block with “open: FILE”.</source>
        <translation>Der Schritt öffnet keinen Kernel. Geben Sie ihm einen „step“-Block mit „open: DATEI“.</translation>
    </message>
    <message>
        <source>The exercise needs a “diff” block under the heading “### Solution”.</source>
        <translation>Die Übung braucht einen „diff“-Block unter der Überschrift „### Solution“.</translation>
    </message>
    <message>
        <source>A kernel is opened by its name alone, without a folder.</source>
        <translation>Ein Kernel wird allein über seinen Namen geöffnet, ohne Ordner.</translation>
    </message>
    <message>
        <source>The lesson has no block called %1, and its folder has no such file.</source>
        <translation>Die Lektion hat keinen Block namens %1, und ihr Ordner enthält keine solche Datei.</translation>
    </message>
    <message>
        <source>The glossary has no term “%1”. These are: %2.</source>
        <translation>Das Glossar hat keinen Begriff „%1“. Es gibt: %2.</translation>
    </message>
</context>
<context>
    <name>LineQuery</name>
    <message>
        <source>%1 is no regular expression: %2.</source>
        <translation>%1 ist kein regulärer Ausdruck: %2.</translation>
    </message>
    <message>
        <source>%1 is not one of this step&apos;s GPUs.</source>
        <translation>%1 ist keine der GPUs dieses Schritts.</translation>
    </message>
    <message>
        <source>There is no class “%1”. These are: %2.</source>
        <translation>Es gibt keine Klasse „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>“%1” names no lines. Write an opcode such as v_add*, a /pattern/, or a class such as “class memory”.</source>
        <translation>„%1“ bezeichnet keine Zeilen. Schreiben Sie einen Opcode wie v_add*, ein /Muster/ oder eine Klasse wie „class memory“.</translation>
    </message>
    <message>
        <source>Lines of the source are found by a /pattern/ alone.</source>
        <translation>Zeilen des Quelltexts lassen sich nur mit einem /Muster/ finden.</translation>
    </message>
</context>
<context>
    <name>Lineage</name>
    <message>
        <source>A spill or its reload: the allocator had no register left for a value that is still needed.</source>
        <translation>Ein Spill oder sein Reload: Der Allokator hatte kein Register mehr für einen Wert, der noch gebraucht wird.</translation>
    </message>
</context>
<context>
    <name>ListingText</name>
    <message>
        <source>line</source>
        <translation>Zeile</translation>
    </message>
</context>
<context>
    <name>Measure</name>
    <message>
        <source>“%1” is no measure. Write a number, “count” and some lines, or one of: %2.</source>
        <translation>„%1“ ist keine Messgröße. Schreiben Sie eine Zahl, „count“ mit Zeilen oder eines von: %2.</translation>
    </message>
</context>
<context>
    <name>MemoryAccess</name>
    <message>
        <source>The ordering of &apos;%1&apos; cannot be &apos;%2&apos;. It can be: %3.</source>
        <translation>Das Ordering von „%1“ kann nicht „%2“ sein. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>A fence cannot be volatile or nontemporal.</source>
        <translation>Ein Fence kann weder volatile noch nontemporal sein.</translation>
    </message>
    <message>
        <source>LLVM has no memory model for the R600 family, to which %1 belongs.</source>
        <translation>LLVM hat kein Speichermodell für die R600-Familie, zu der %1 gehört.</translation>
    </message>
    <message>
        <source>%1 has no flat address space.</source>
        <translation>%1 hat keinen Flat-Adressraum.</translation>
    </message>
</context>
<context>
    <name>MemoryModelCommand</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
</context>
<context>
    <name>MemoryNotes</name>
    <message>
        <source>Waits until all of the wave&apos;s %1 are done.</source>
        <translation>Wartet, bis in der Wave alle %1 abgeschlossen sind.</translation>
    </message>
    <message>
        <source>Waits until all but %1 of the wave&apos;s %2 are done.</source>
        <translation>Wartet, bis in der Wave alle %2 bis auf %1 abgeschlossen sind.</translation>
    </message>
    <message>
        <source>vector memory loads, stores and atomics</source>
        <translation>Vektor-Loads, -Stores und -Atomics</translation>
    </message>
    <message>
        <source>vector memory loads and returning atomics</source>
        <translation>Vektor-Loads und Atomics mit Rückgabe</translation>
    </message>
    <message>
        <source>vector memory stores and non-returning atomics</source>
        <translation>Vektor-Stores und Atomics ohne Rückgabe</translation>
    </message>
    <message>
        <source>exports, and its stores&apos; reads of their VGPRs,</source>
        <translation>Exporte und VGPR-Lesezugriffe von Stores</translation>
    </message>
    <message>
        <source>exports and other delayed uses of VGPRs</source>
        <translation>Exporte und anderen verzögerten VGPR-Zugriffe</translation>
    </message>
    <message>
        <source>LDS, GDS and scalar memory accesses and messages</source>
        <translation>LDS-, GDS- und Skalarspeicherzugriffe und Nachrichten</translation>
    </message>
    <message>
        <source>LDS accesses</source>
        <translation>LDS-Zugriffe</translation>
    </message>
    <message>
        <source>scalar memory accesses and messages</source>
        <translation>Skalarspeicherzugriffe und Nachrichten</translation>
    </message>
    <message>
        <source>image samples and gathers</source>
        <translation>Image-Samples und -Gathers</translation>
    </message>
    <message>
        <source>ray intersections</source>
        <translation>Strahlschnitttests</translation>
    </message>
    <message>
        <source>address translations, which a page fault would replay,</source>
        <translation>Adressübersetzungen, die ein Seitenfehler wiederholen würde,</translation>
    </message>
    <message>
        <source>asynchronous LDS transfers</source>
        <translation>asynchronen LDS-Transfers</translation>
    </message>
    <message>
        <source>tensor transfers</source>
        <translation>Tensortransfers</translation>
    </message>
    <message>
        <source>Invalidates the CU&apos;s vector L1 cache, so that later loads see what other CUs wrote.</source>
        <translation>Invalidiert den Vektor-L1-Cache der CU, damit spätere Loads sehen, was andere CUs geschrieben haben.</translation>
    </message>
    <message>
        <source>Invalidates the CU&apos;s vector L0 cache. Even a work-group needs this when its waves run on both CUs of a WGP.</source>
        <translation>Invalidiert den Vektor-L0-Cache der CU. Das braucht schon eine Work-Group, wenn ihre Waves auf beiden CUs eines WGP laufen.</translation>
    </message>
    <message>
        <source>Invalidates the shader array&apos;s L1 cache, so that later loads see what other shader arrays wrote.</source>
        <translation>Invalidiert den L1-Cache des Shader-Arrays, damit spätere Loads sehen, was andere Shader-Arrays geschrieben haben.</translation>
    </message>
    <message>
        <source>Writes back dirty L2 lines for the agent&apos;s other L2 caches. It does nothing if the agent has only one.</source>
        <translation>Schreibt geänderte L2-Zeilen für die anderen L2-Caches des Agenten zurück. Hat der Agent nur einen, geschieht nichts.</translation>
    </message>
    <message>
        <source>Writes back dirty L2 lines, so that the CPU and other GPUs see them.</source>
        <translation>Schreibt geänderte L2-Zeilen zurück, damit die CPU und andere GPUs sie sehen.</translation>
    </message>
    <message>
        <source>Invalidates the L2 lines that the CPU or another GPU may have made stale.</source>
        <translation>Invalidiert die L2-Zeilen, die durch die CPU oder eine andere GPU veraltet sein können.</translation>
    </message>
    <message>
        <source>Invalidates the CU&apos;s vector L1 cache and, if the scope spans several L2 caches, the L2 lines of memory that is not local.</source>
        <translation>Invalidiert den Vektor-L1-Cache der CU und, wenn der Scope mehrere L2-Caches umfasst, die L2-Zeilen von nicht lokalem Speicher.</translation>
    </message>
    <message>
        <source>Invalidates the CU&apos;s vector L1 cache, for a work-group that is split among CUs.</source>
        <translation>Invalidiert den Vektor-L1-Cache der CU, für eine auf mehrere CUs verteilte Work-Group.</translation>
    </message>
    <message>
        <source>Invalidates every cache whose scope is narrower than the instruction&apos;s.</source>
        <translation>Invalidiert jeden Cache, dessen Scope enger ist als der des Befehls.</translation>
    </message>
    <message>
        <source>Writes back every cache whose scope is narrower than the instruction&apos;s, and completes when earlier writes have reached that scope.</source>
        <translation>Schreibt jeden Cache zurück, dessen Scope enger ist als der des Befehls, und endet, wenn frühere Schreibzugriffe diesen Scope erreicht haben.</translation>
    </message>
    <message>
        <source>Writes back and invalidates every cache whose scope is narrower than the instruction&apos;s.</source>
        <translation>Schreibt jeden Cache, dessen Scope enger ist als der des Befehls, zurück und invalidiert ihn.</translation>
    </message>
    <message>
        <source>Writes back the scalar cache, which is not coherent with the vector caches.</source>
        <translation>Schreibt den Skalarcache zurück, der mit den Vektorcaches nicht kohärent ist.</translation>
    </message>
    <message>
        <source>Invalidates the scalar cache, which is not coherent with the vector caches.</source>
        <translation>Invalidiert den Skalarcache, der mit den Vektorcaches nicht kohärent ist.</translation>
    </message>
    <message>
        <source>The atomic returns the value that it found. Here the bit says nothing about caches.</source>
        <translation>Das Atomic liefert den vorgefundenen Wert. Über Caches sagt das Bit hier nichts aus.</translation>
    </message>
    <message>
        <source>Streams through the L2 cache: the line is among the first to be evicted.</source>
        <translation>Streamt durch den L2-Cache: Die Zeile wird als eine der ersten verdrängt.</translation>
    </message>
    <message>
        <source>Misses in the shader array&apos;s L1 cache, so it sees what the whole agent wrote.</source>
        <translation>Erzwingt einen Miss im L1-Cache des Shader-Arrays und sieht so, was der ganze Agent geschrieben hat.</translation>
    </message>
    <message>
        <source>Takes no room in the last-level cache (MALL, or Infinity Cache).</source>
        <translation>Belegt keinen Platz im Last-Level-Cache (MALL oder Infinity Cache).</translation>
    </message>
    <message>
        <source>Asks for coherence with the whole system.</source>
        <translation>Verlangt Kohärenz mit dem ganzen System.</translation>
    </message>
    <message>
        <source>Nontemporal: the data is not expected to be used again, so caches evict it early.</source>
        <translation>Nontemporal: Die Daten werden voraussichtlich nicht wieder gebraucht, daher verdrängen Caches sie früh.</translation>
    </message>
    <message>
        <source>Non-volatile: the memory is not expected to change while the kernel runs.</source>
        <translation>Non-volatile: Der Speicher ändert sich voraussichtlich nicht, während der Kernel läuft.</translation>
    </message>
    <message>
        <source>Goes past the scalar cache.</source>
        <translation>Umgeht den Skalarcache.</translation>
    </message>
    <message>
        <source>Leaves no copy in the CU&apos;s vector cache, which writes through in any case.</source>
        <translation>Hinterlässt keine Kopie im Vektorcache der CU, der ohnehin durchschreibt.</translation>
    </message>
    <message>
        <source>Misses in the CU&apos;s vector L1 cache and reads L2, so it sees what the whole agent wrote.</source>
        <translation>Erzwingt einen Miss im Vektor-L1-Cache der CU, liest aus L2 und sieht so, was der ganze Agent geschrieben hat.</translation>
    </message>
    <message>
        <source>Misses in the CU&apos;s vector L0 cache, so it sees what the WGP&apos;s other CU wrote.</source>
        <translation>Erzwingt einen Miss im Vektor-L0-Cache der CU und sieht so, was die andere CU des WGP geschrieben hat.</translation>
    </message>
    <message>
        <source>Misses in the vector L0 and L1 caches and reads L2, so it sees what the whole agent wrote.</source>
        <translation>Erzwingt einen Miss in den Vektorcaches L0 und L1, liest aus L2 und sieht so, was der ganze Agent geschrieben hat.</translation>
    </message>
    <message>
        <source>System scope: atomic for the CPU and other GPUs too. Without the bit it is agent scope.</source>
        <translation>System-Scope: atomar auch für die CPU und andere GPUs. Ohne das Bit gilt der Agent-Scope.</translation>
    </message>
    <message>
        <source>With sc1, system scope: coherent with the CPU and other GPUs.</source>
        <translation>Mit sc1 System-Scope: kohärent mit der CPU und anderen GPUs.</translation>
    </message>
    <message>
        <source>With sc0, system scope. Alone it would be agent scope.</source>
        <translation>Mit sc0 System-Scope. Allein wäre es der Agent-Scope.</translation>
    </message>
    <message>
        <source>Work-group scope. It goes past the vector L1 cache only if the work-group is split among CUs (tgsplit).</source>
        <translation>Work-Group-Scope. Umgeht den Vektor-L1-Cache nur, wenn die Work-Group auf mehrere CUs verteilt ist (tgsplit).</translation>
    </message>
    <message>
        <source>Agent scope: coherent among all CUs of the GPU.</source>
        <translation>Agent-Scope: kohärent zwischen allen CUs der GPU.</translation>
    </message>
    <message>
        <source>WGP scope, the narrowest.</source>
        <translation>WGP-Scope, der engste.</translation>
    </message>
    <message>
        <source>Compute-unit scope, the narrowest.</source>
        <translation>Compute-Unit-Scope, der engste.</translation>
    </message>
    <message>
        <source>Shader-engine scope, which holds a cluster of work-groups.</source>
        <translation>Shader-Engine-Scope, der einen Cluster von Work-Groups umfasst.</translation>
    </message>
    <message>
        <source>Shader-engine scope, the narrowest that holds both CUs of a WGP.</source>
        <translation>Shader-Engine-Scope, der engste, der beide CUs eines WGP umfasst.</translation>
    </message>
    <message>
        <source>Device (agent) scope: the whole GPU.</source>
        <translation>Device-Scope (Agent): die ganze GPU.</translation>
    </message>
    <message>
        <source>System scope: the CPU and other GPUs too.</source>
        <translation>System-Scope: auch die CPU und andere GPUs.</translation>
    </message>
    <message>
        <source>%1 Caches of a narrower scope pass the access on.</source>
        <translation>%1 Caches mit engerem Scope reichen den Zugriff weiter.</translation>
    </message>
    <message>
        <source>regular</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>nontemporal (evicted early)</source>
        <translation>nontemporal (früh verdrängt)</translation>
    </message>
    <message>
        <source>high priority (kept longest)</source>
        <translation>hohe Priorität (am längsten behalten)</translation>
    </message>
    <message>
        <source>last use (dropped once read)</source>
        <translation>letzte Nutzung (nach dem Lesen verworfen)</translation>
    </message>
    <message>
        <source>write-back (kept dirty)</source>
        <translation>Write-back (bleibt geändert im Cache)</translation>
    </message>
    <message>
        <source>bypass (not cached)</source>
        <translation>Bypass (nicht gecacht)</translation>
    </message>
    <message>
        <source>The atomic returns the value that it found.</source>
        <translation>Das Atomic liefert den vorgefundenen Wert.</translation>
    </message>
    <message>
        <source>The atomic may be combined in a near cache and passed on later.</source>
        <translation>Das Atomic darf in einem nahen Cache zusammengefasst und später weitergereicht werden.</translation>
    </message>
    <message>
        <source>The temporal hint for the caches is: %1.</source>
        <translation>Der Temporal-Hinweis für die Caches lautet: %1.</translation>
    </message>
    <message>
        <source>The temporal hint is %1 for the near caches and %2 for the far.</source>
        <translation>Der Temporal-Hinweis lautet %1 für die nahen Caches und %2 für die fernen.</translation>
    </message>
</context>
<context>
    <name>MemoryPane</name>
    <message>
        <source>Memory model</source>
        <translation>Speichermodell</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>Ordering</source>
        <translation>Ordering</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Scope</translation>
    </message>
    <message>
        <source>Address space</source>
        <translation>Adressraum</translation>
    </message>
</context>
<context>
    <name>MirInput</name>
    <message>
        <source>The file has no machine code for &apos;%1&apos;.</source>
        <translation>Die Datei hat keinen Maschinencode für „%1“.</translation>
    </message>
    <message>
        <source>The file defines no kernel or function, so there is no code to show.</source>
        <translation>Die Datei definiert weder Kernel noch Funktionen, daher gibt es keinen Code anzuzeigen.</translation>
    </message>
    <message>
        <source>This MIR is for %1, and not for amdgcn.</source>
        <translation>Diese MIR ist für %1, nicht für amdgcn.</translation>
    </message>
    <message>
        <source>The MIR resumes before %1, as its contents suggest. MIR does not say where it stopped, and a pass that runs twice can change the code: --start-before chooses another.</source>
        <translation>Die MIR wird vor %1 fortgesetzt, wie ihr Inhalt nahelegt. MIR gibt nicht an, wo sie angehalten wurde, und ein zweimal laufender Pass kann den Code ändern: --start-before wählt einen anderen.</translation>
    </message>
</context>
<context>
    <name>ModuleChecks</name>
    <message>
        <source>The file has no kernel or device function. A template kernel exists only if it is launched or explicitly instantiated.</source>
        <translation>Die Datei hat weder Kernel noch Device-Funktionen. Ein Template-Kernel existiert nur, wenn er gestartet oder explizit instanziiert wird.</translation>
    </message>
    <message>
        <source>The file defines no kernel or function, so there is no code to show.</source>
        <translation>Die Datei definiert weder Kernel noch Funktionen, daher gibt es keinen Code anzuzeigen.</translation>
    </message>
    <message>
        <source>The file has full debug information, which can change the code. This is the code without it.</source>
        <translation>Die Datei hat vollständige Debug-Informationen, die den Code ändern können. Dies ist der Code ohne sie.</translation>
    </message>
    <message>
        <source>The IR is not valid: %1</source>
        <translation>Die IR ist ungültig: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; makes an indirect call, so its registers, scratch and occupancy are unknown until it is linked.</source>
        <translation>„%1“ enthält einen indirekten Aufruf; Register, Scratch und Occupancy sind daher bis zum Linken unbekannt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses images, and %2 has no image instructions.</source>
        <translation>„%1“ nutzt Images, und %2 hat keine Image-Befehle.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an intrinsic that this LLVM has for %2.</source>
        <translation>„%1“ ist kein Intrinsic, das dieses LLVM für %2 kennt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses images, and libclc has no image functions for %2.</source>
        <translation>„%1“ nutzt Images, und libclc hat keine Image-Funktionen für %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; calls &apos;%2&apos;, which is not defined, and %3 has no calls.</source>
        <translation>„%1“ ruft die nicht definierte Funktion „%2“ auf, und %3 kennt keine Aufrufe.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; calls &apos;%2&apos;, which is not defined, so its registers, scratch and occupancy are unknown.</source>
        <translation>„%1“ ruft die nicht definierte Funktion „%2“ auf; Register, Scratch und Occupancy sind daher unbekannt.</translation>
    </message>
</context>
<context>
    <name>NodeItem</name>
    <message>
        <source>%L1 more not shown</source>
        <translation>%L1 weitere ausgeblendet</translation>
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
        <translation>Schleife: %1</translation>
    </message>
    <message>
        <source>%L1 loops start here</source>
        <translation>Hier beginnen %L1 Schleifen</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (und %2 weitere)</translation>
    </message>
    <message>
        <source>Divergent: %1</source>
        <translation>Divergent: %1</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Uniform</translation>
    </message>
    <message>
        <source>%1 in the final code</source>
        <translation>%1 im fertigen Code</translation>
    </message>
    <message>
        <source>That includes the waits and no-ops that hold up its instructions.</source>
        <translation>Darin enthalten sind die Waits und No-Ops, die ihre Befehle aufhalten.</translation>
    </message>
    <message>
        <source>In the final code, with inner loops counted once.</source>
        <translation>Im fertigen Code; innere Schleifen zählen einmal.</translation>
    </message>
    <message>
        <source>Optimisation remarks</source>
        <translation>Optimierungshinweise</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>The same in every lane of a wave, so it may use the scalar unit.</source>
        <translation>In jeder Lane einer Wave gleich, kann also die Skalareinheit nutzen.</translation>
    </message>
    <message>
        <source>Divergent</source>
        <translation>Divergent</translation>
    </message>
</context>
<context>
    <name>Observer</name>
    <message>
        <source>The assembler would reject the inline assembly: %1</source>
        <translation>Der Assembler würde den Inline-Assembler ablehnen: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a dynamic stack, from an alloca of variable size or a callee that may be recursive, so its scratch size is only a lower bound.</source>
        <translation>„%1“ hat einen dynamischen Stack, durch ein alloca variabler Größe oder eine womöglich rekursive Funktion; die Scratch-Größe ist daher nur eine Untergrenze.</translation>
    </message>
</context>
<context>
    <name>OccupancyCommand</name>
    <message>
        <source>%1, wave%2: %3 of %4 waves per SIMD at launch; LLVM reports %5.
%6
</source>
        <translation>%1, wave%2: %3 von %4 Waves pro SIMD beim Start; LLVM meldet %5.
%6
</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>%1 hat keine %2.</translation>
    </message>
    <message>
        <source>A kernel on %1 has at most %2 %3.</source>
        <translation>Ein Kernel auf %1 hat höchstens %2 %3.</translation>
    </message>
</context>
<context>
    <name>OperationsPane</name>
    <message>
        <source>Types and operations</source>
        <translation>Typen und Operationen</translation>
    </message>
    <message>
        <source>how each operation is done, and in how many instructions if not in one</source>
        <translation>wie jede Operation umgesetzt wird und wie viele Befehle sie braucht, wenn nicht einen</translation>
    </message>
    <message>
        <source>What the cells show</source>
        <translation>Was die Zellen zeigen</translation>
    </message>
    <message>
        <source>Verdict and cost</source>
        <translation>Umsetzung und Kosten</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>GlobalISel&apos;s legality</source>
        <translation>Legalität in GlobalISel</translation>
    </message>
    <message>
        <source>SelectionDAG&apos;s legality</source>
        <translation>Legalität in SelectionDAG</translation>
    </message>
    <message>
        <source>Search, as in f16 or fma</source>
        <translation>Suchen, etwa f16 oder fma</translation>
    </message>
</context>
<context>
    <name>Packer</name>
    <message>
        <source>Cannot read this file for the workspace: %1.</source>
        <translation>Diese Datei lässt sich für den Workspace nicht lesen: %1.</translation>
    </message>
    <message>
        <source>A workspace is limited to %1 MiB and %L2 included files.</source>
        <translation>Ein Workspace ist auf %1 MiB und %L2 eingebundene Dateien begrenzt.</translation>
    </message>
</context>
<context>
    <name>PassGuide</name>
    <message>
        <source>Turns intrinsics such as memcpy into loops where the target has no instruction for them.</source>
        <translation>Macht aus Intrinsics wie memcpy Schleifen, wo das Ziel keinen Befehl dafür hat.</translation>
    </message>
    <message>
        <source>Expands very wide divisions, conversions and frem into plain IR.</source>
        <translation>Expandiert sehr breite Divisionen, Konvertierungen und frem zu einfacher IR.</translation>
    </message>
    <message>
        <source>Deletes functions that need features which this GPU lacks.</source>
        <translation>Löscht Funktionen, die Features brauchen, die dieser GPU fehlen.</translation>
    </message>
    <message>
        <source>Turns printf calls into stores to a buffer that the runtime prints.</source>
        <translation>Macht aus printf-Aufrufen Stores in einen Puffer, den die Runtime ausgibt.</translation>
    </message>
    <message>
        <source>Makes kernels that run the global constructors and destructors.</source>
        <translation>Erzeugt Kernel, die die globalen Konstruktoren und Destruktoren ausführen.</translation>
    </message>
    <message>
        <source>Merges loads of several samples of one multisampled pixel.</source>
        <translation>Fasst Loads mehrerer Samples eines Multisample-Pixels zusammen.</translation>
    </message>
    <message>
        <source>Removes cross-lane operations on values that are the same in every lane.</source>
        <translation>Entfernt Lane-übergreifende Operationen auf Werten, die in jeder Lane gleich sind.</translation>
    </message>
    <message>
        <source>Marks the functions that must be inlined.</source>
        <translation>Markiert die Funktionen, für die Inlining nötig ist.</translation>
    </message>
    <message>
        <source>Inlines the functions that are marked for it.</source>
        <translation>Setzt die dafür markierten Funktionen inline ein.</translation>
    </message>
    <message>
        <source>Exports the handles by which a kernel enqueues other kernels.</source>
        <translation>Exportiert die Handles, über die ein Kernel andere Kernel einreiht.</translation>
    </message>
    <message>
        <source>Gives named barriers their numbers.</source>
        <translation>Gibt benannten Barrieren ihre Nummern.</translation>
    </message>
    <message>
        <source>Moves LDS to global memory when the address sanitizer is on.</source>
        <translation>Verlegt LDS in den globalen Speicher, wenn der Address Sanitizer aktiv ist.</translation>
    </message>
    <message>
        <source>Lays out each kernel&apos;s LDS variables at fixed addresses.</source>
        <translation>Legt die LDS-Variablen jedes Kernels auf feste Adressen.</translation>
    </message>
    <message>
        <source>Combines the lanes&apos; atomics on one address into a single one for the wave.</source>
        <translation>Fasst die Atomics der Lanes auf eine Adresse zu einem einzigen pro Wave zusammen.</translation>
    </message>
    <message>
        <source>Turns atomics that the GPU lacks into compare-and-swap loops.</source>
        <translation>Macht aus Atomics, die der GPU fehlen, Compare-and-Swap-Schleifen.</translation>
    </message>
    <message>
        <source>Moves private arrays from scratch memory into registers or LDS.</source>
        <translation>Verlegt private Arrays aus dem Scratch-Speicher in Register oder ins LDS.</translation>
    </message>
    <message>
        <source>Splits constant offsets from addresses, so that they fit in the instruction.</source>
        <translation>Trennt konstante Offsets von Adressen, damit sie in den Befehl passen.</translation>
    </message>
    <message>
        <source>Computes an address or product from a similar earlier one.</source>
        <translation>Berechnet eine Adresse oder ein Produkt aus einem ähnlichen früheren Wert.</translation>
    </message>
    <message>
        <source>Removes computations and loads whose result is already known.</source>
        <translation>Entfernt Berechnungen und Loads, deren Ergebnis schon bekannt ist.</translation>
    </message>
    <message>
        <source>Regroups sums so that they share partial results.</source>
        <translation>Gruppiert Summen um, damit sie Teilergebnisse gemeinsam nutzen.</translation>
    </message>
    <message>
        <source>Removes simple repeated computations.</source>
        <translation>Entfernt einfache wiederholte Berechnungen.</translation>
    </message>
    <message>
        <source>Expands divisions and finds 24-bit multiplies, while it is still known what is uniform.</source>
        <translation>Expandiert Divisionen und findet 24-Bit-Multiplikationen, solange noch bekannt ist, was uniform ist.</translation>
    </message>
    <message>
        <source>Moves what does not change in a loop out of it.</source>
        <translation>Zieht aus einer Schleife heraus, was sich in ihr nicht ändert.</translation>
    </message>
    <message>
        <source>Moves freeze instructions out of loops, where they would hide induction variables.</source>
        <translation>Zieht freeze-Befehle aus Schleifen heraus, wo sie Induktionsvariablen verdecken würden.</translation>
    </message>
    <message>
        <source>Replaces a loop&apos;s index arithmetic with the cheapest induction variables.</source>
        <translation>Ersetzt die Indexarithmetik einer Schleife durch die billigsten Induktionsvariablen.</translation>
    </message>
    <message>
        <source>Merges chains of comparisons of adjacent memory.</source>
        <translation>Fasst Ketten von Vergleichen benachbarten Speichers zusammen.</translation>
    </message>
    <message>
        <source>Turns small memcmp calls into loads and comparisons.</source>
        <translation>Macht aus kleinen memcmp-Aufrufen Loads und Vergleiche.</translation>
    </message>
    <message>
        <source>Removes blocks that nothing branches to.</source>
        <translation>Entfernt Blöcke, zu denen nichts springt.</translation>
    </message>
    <message>
        <source>Shares expensive constants between their users.</source>
        <translation>Lässt die Nutzer teurer Konstanten diese gemeinsam verwenden.</translation>
    </message>
    <message>
        <source>Replaces vector intrinsics with calls to a vector library, if there is one.</source>
        <translation>Ersetzt Vektor-Intrinsics durch Aufrufe einer Vektorbibliothek, falls es eine gibt.</translation>
    </message>
    <message>
        <source>Inlines the common case of library calls such as sqrt.</source>
        <translation>Setzt den Normalfall von Bibliotheksaufrufen wie sqrt inline ein.</translation>
    </message>
    <message>
        <source>Adds profiling calls at a function&apos;s entry and exit, if they are asked for.</source>
        <translation>Fügt auf Wunsch Profiling-Aufrufe am Anfang und Ende einer Funktion ein.</translation>
    </message>
    <message>
        <source>Turns masked vector loads and stores into a branch for each element.</source>
        <translation>Macht aus maskierten Vektor-Loads und -Stores eine Verzweigung pro Element.</translation>
    </message>
    <message>
        <source>Turns vector reductions into shuffles and scalar operations.</source>
        <translation>Macht aus Vektorreduktionen Shuffles und skalare Operationen.</translation>
    </message>
    <message>
        <source>Marks the arguments that the hardware loads into SGPRs before the wave starts.</source>
        <translation>Markiert die Argumente, die die Hardware vor dem Start der Wave in SGPRs lädt.</translation>
    </message>
    <message>
        <source>Turns the kernel&apos;s arguments into loads from the argument segment.</source>
        <translation>Macht aus den Argumenten des Kernels Loads aus dem Argumentsegment.</translation>
    </message>
    <message>
        <source>Moves addresses and comparisons next to their users, since SelectionDAG sees one block at a time.</source>
        <translation>Rückt Adressen und Vergleiche zu ihren Nutzern, da SelectionDAG immer nur einen Block sieht.</translation>
    </message>
    <message>
        <source>Merges adjacent loads or stores into wider ones.</source>
        <translation>Fasst benachbarte Loads oder Stores zu breiteren zusammen.</translation>
    </message>
    <message>
        <source>Splits buffer pointers into a descriptor and an offset.</source>
        <translation>Zerlegt Pufferzeiger in Deskriptor und Offset.</translation>
    </message>
    <message>
        <source>Rewrites barriers for this GPU, and drops those of single-wave groups.</source>
        <translation>Schreibt Barrieren für diese GPU um und entfernt sie bei Gruppen aus einer Wave.</translation>
    </message>
    <message>
        <source>Turns each switch into a tree of branches.</source>
        <translation>Macht aus jedem switch einen Baum von Verzweigungen.</translation>
    </message>
    <message>
        <source>Turns calls that may throw into plain calls.</source>
        <translation>Macht aus Aufrufen, die Ausnahmen werfen können, einfache Aufrufe.</translation>
    </message>
    <message>
        <source>Merges nested conditions into one branch.</source>
        <translation>Fasst verschachtelte Bedingungen zu einer Verzweigung zusammen.</translation>
    </message>
    <message>
        <source>Moves instructions into the only branch that needs them.</source>
        <translation>Verschiebt Befehle in den einzigen Zweig, der sie braucht.</translation>
    </message>
    <message>
        <source>Widens small scalar loads, and packs small vectors that cross blocks.</source>
        <translation>Erweitert kleine skalare Loads und packt kleine Vektoren, die Blockgrenzen überschreiten.</translation>
    </message>
    <message>
        <source>Gives the function one exit, which lanes that part ways must all reach.</source>
        <translation>Gibt der Funktion einen einzigen Ausgang, den alle auseinanderlaufenden Lanes erreichen müssen.</translation>
    </message>
    <message>
        <source>Gives each loop a single entry.</source>
        <translation>Gibt jeder Schleife einen einzigen Eingang.</translation>
    </message>
    <message>
        <source>Gives each loop a single exit block.</source>
        <translation>Gibt jeder Schleife einen einzigen Ausgangsblock.</translation>
    </message>
    <message>
        <source>Reshapes divergent control flow into nested ifs and loops, which EXEC masks can express.</source>
        <translation>Formt divergenten Kontrollfluss zu verschachtelten ifs und Schleifen um, die sich mit EXEC-Masken ausdrücken lassen.</translation>
    </message>
    <message>
        <source>Marks uniform branches, and loads that may use the scalar unit.</source>
        <translation>Markiert uniforme Sprünge sowie Loads, die die Skalareinheit nutzen dürfen.</translation>
    </message>
    <message>
        <source>Puts markers at divergent ifs, elses and loops, which become EXEC-mask code.</source>
        <translation>Setzt an divergente ifs, elses und Schleifen Marken, aus denen EXEC-Masken-Code wird.</translation>
    </message>
    <message>
        <source>Keeps a uniform value uniform where it merges with an undefined one.</source>
        <translation>Hält einen uniformen Wert uniform, wo er mit einem undefinierten zusammenläuft.</translation>
    </message>
    <message>
        <source>Routes each value that leaves a loop through a PHI.</source>
        <translation>Leitet jeden Wert, der eine Schleife verlässt, durch ein PHI.</translation>
    </message>
    <message>
        <source>Estimates whether the function is bound by memory.</source>
        <translation>Schätzt, ob die Funktion speichergebunden ist.</translation>
    </message>
    <message>
        <source>Optimises Objective-C reference counting, of which GPU code has none.</source>
        <translation>Optimiert die Referenzzählung von Objective-C, die es in GPU-Code nicht gibt.</translation>
    </message>
    <message>
        <source>Prepares inline assembly that can branch.</source>
        <translation>Bereitet Inline-Assembler vor, der springen kann.</translation>
    </message>
    <message>
        <source>Moves exposed variables to a second stack, if that is asked for.</source>
        <translation>Verlegt gefährdete Variablen auf Wunsch auf einen zweiten Stack.</translation>
    </message>
    <message>
        <source>Adds stack canaries, if they are asked for.</source>
        <translation>Fügt auf Wunsch Stack-Canaries ein.</translation>
    </message>
    <message>
        <source>Turns IR into generic MIR, operation for operation.</source>
        <translation>Übersetzt IR Operation für Operation in generische MIR.</translation>
    </message>
    <message>
        <source>Simplifies generic MIR before it is legalized.</source>
        <translation>Vereinfacht generische MIR vor der Legalisierung.</translation>
    </message>
    <message>
        <source>Moves constants next to their users, to shorten their lives.</source>
        <translation>Rückt Konstanten zu ihren Nutzern, um ihre Lebensdauer zu verkürzen.</translation>
    </message>
    <message>
        <source>Rewrites each operation until the GPU has it in that type.</source>
        <translation>Schreibt jede Operation um, bis die GPU sie in diesem Typ hat.</translation>
    </message>
    <message>
        <source>Simplifies what legalization left, and forms FMAs and conversions.</source>
        <translation>Vereinfacht, was die Legalisierung hinterlassen hat, und bildet FMAs und Konvertierungen.</translation>
    </message>
    <message>
        <source>Turns divergent booleans that cross blocks into lane masks.</source>
        <translation>Macht aus divergenten Booleans, die Blockgrenzen überschreiten, Lane-Masken.</translation>
    </message>
    <message>
        <source>Puts each value in SGPRs, VGPRs or a lane mask, by whether it is uniform.</source>
        <translation>Legt jeden Wert in SGPRs, VGPRs oder eine Lane-Maske, je nachdem, ob er uniform ist.</translation>
    </message>
    <message>
        <source>Rewrites operations that their register bank cannot do.</source>
        <translation>Schreibt Operationen um, die ihre Registerbank nicht ausführen kann.</translation>
    </message>
    <message>
        <source>Forms clamps and medians, now that the register banks are known.</source>
        <translation>Bildet Clamps und Mediane, da die Registerbänke nun feststehen.</translation>
    </message>
    <message>
        <source>Chooses the GPU&apos;s instructions for the generic ones.</source>
        <translation>Wählt für die generischen Befehle die der GPU.</translation>
    </message>
    <message>
        <source>Builds each block&apos;s SelectionDAG, legalizes it, and chooses the GPU&apos;s instructions.</source>
        <translation>Baut den SelectionDAG jedes Blocks auf, legalisiert ihn und wählt die Befehle der GPU.</translation>
    </message>
    <message>
        <source>Moves scalar instructions to the vector unit where an operand is in a VGPR.</source>
        <translation>Verlegt skalare Befehle auf die Vektoreinheit, wenn ein Operand in einem VGPR liegt.</translation>
    </message>
    <message>
        <source>Turns booleans that cross blocks into lane masks.</source>
        <translation>Macht aus Booleans, die Blockgrenzen überschreiten, Lane-Masken.</translation>
    </message>
    <message>
        <source>Expands the pseudo-instructions that selection left, and fixes the stack registers.</source>
        <translation>Expandiert die Pseudobefehle aus der Befehlsauswahl und legt die Stack-Register fest.</translation>
    </message>
    <message>
        <source>Copies small blocks into their predecessors, to save branches.</source>
        <translation>Kopiert kleine Blöcke in ihre Vorgänger, um Sprünge zu sparen.</translation>
    </message>
    <message>
        <source>Removes PHIs that have one value or no use.</source>
        <translation>Entfernt PHIs mit nur einem Wert oder ohne Nutzer.</translation>
    </message>
    <message>
        <source>Lets stack variables whose lives do not overlap share memory.</source>
        <translation>Lässt Stack-Variablen, deren Lebensdauern sich nicht überlappen, Speicher teilen.</translation>
    </message>
    <message>
        <source>Places stack variables, and shares base registers between them.</source>
        <translation>Platziert Stack-Variablen und lässt sie Basisregister teilen.</translation>
    </message>
    <message>
        <source>Removes instructions whose results nothing reads.</source>
        <translation>Entfernt Befehle, deren Ergebnisse nichts liest.</translation>
    </message>
    <message>
        <source>Moves instructions that do not change in a loop out of it, if the pressure allows.</source>
        <translation>Zieht schleifeninvariante Befehle aus der Schleife heraus, wenn der Registerdruck es erlaubt.</translation>
    </message>
    <message>
        <source>Moves reloads that do not change in a loop out of it.</source>
        <translation>Zieht schleifeninvariante Reloads aus der Schleife heraus.</translation>
    </message>
    <message>
        <source>Removes instructions that repeat an earlier one.</source>
        <translation>Entfernt Befehle, die einen früheren wiederholen.</translation>
    </message>
    <message>
        <source>Removes needless copies and comparisons, and folds constants.</source>
        <translation>Entfernt unnötige Kopien und Vergleiche und faltet Konstanten.</translation>
    </message>
    <message>
        <source>Folds constants, copies and modifiers into the instructions that read them.</source>
        <translation>Faltet Konstanten, Kopien und Modifikatoren in die Befehle, die sie lesen.</translation>
    </message>
    <message>
        <source>Folds cross-lane moves into their readers as DPP operands.</source>
        <translation>Faltet Lane-übergreifende Moves als DPP-Operanden in ihre Leser.</translation>
    </message>
    <message>
        <source>Merges neighbouring memory instructions, and folds offsets into them.</source>
        <translation>Fasst benachbarte Speicherbefehle zusammen und faltet Offsets hinein.</translation>
    </message>
    <message>
        <source>Folds byte and word extracts into their readers as SDWA operands.</source>
        <translation>Faltet Byte- und Wortextraktionen als SDWA-Operanden in ihre Leser.</translation>
    </message>
    <message>
        <source>Switches to shorter encodings where the operands allow it.</source>
        <translation>Wechselt zu kürzeren Kodierungen, wo die Operanden es erlauben.</translation>
    </message>
    <message>
        <source>Tells each call which registers its callee really changes.</source>
        <translation>Teilt jedem Aufruf mit, welche Register die aufgerufene Funktion wirklich ändert.</translation>
    </message>
    <message>
        <source>Lets constants go to either VGPRs or AGPRs.</source>
        <translation>Erlaubt Konstanten sowohl in VGPRs als auch in AGPRs.</translation>
    </message>
    <message>
        <source>Finds the parts of wide registers that are never read or written.</source>
        <translation>Findet die Teile breiter Register, die nie gelesen oder geschrieben werden.</translation>
    </message>
    <message>
        <source>Defines undefined inputs that must not share a register with a result.</source>
        <translation>Definiert undefinierte Eingaben, die kein Register mit einem Ergebnis teilen dürfen.</translation>
    </message>
    <message>
        <source>Marks reads of undefined values, so that they need no register.</source>
        <translation>Markiert Lesezugriffe auf undefinierte Werte, damit sie kein Register brauchen.</translation>
    </message>
    <message>
        <source>Marks the last read of each value.</source>
        <translation>Markiert den letzten Lesezugriff auf jeden Wert.</translation>
    </message>
    <message>
        <source>Shortens VGPRs&apos; lives across divergent ifs and loops.</source>
        <translation>Verkürzt die Lebensdauer von VGPRs über divergente ifs und Schleifen hinweg.</translation>
    </message>
    <message>
        <source>Replaces PHIs with copies in the blocks before them.</source>
        <translation>Ersetzt PHIs durch Kopien in den Blöcken davor.</translation>
    </message>
    <message>
        <source>Turns divergent ifs and loops into code that saves, narrows and restores EXEC.</source>
        <translation>Macht aus divergenten ifs und Schleifen Code, der EXEC sichert, einschränkt und wiederherstellt.</translation>
    </message>
    <message>
        <source>Adds copies for instructions that overwrite one of their sources.</source>
        <translation>Fügt Kopien für Befehle ein, die eine ihrer Quellen überschreiben.</translation>
    </message>
    <message>
        <source>Removes copies by giving both sides one register.</source>
        <translation>Entfernt Kopien, indem beide Seiten dasselbe Register bekommen.</translation>
    </message>
    <message>
        <source>Splits wide registers whose parts have separate lives.</source>
        <translation>Zerlegt breite Register, deren Teile getrennte Lebensdauern haben.</translation>
    </message>
    <message>
        <source>Narrows registers of which only a part is used.</source>
        <translation>Verschmälert Register, von denen nur ein Teil genutzt wird.</translation>
    </message>
    <message>
        <source>Orders instructions to hide latency, within the registers that the occupancy allows.</source>
        <translation>Ordnet Befehle so, dass sie Latenz verdecken, im Rahmen der Register, die die Occupancy erlaubt.</translation>
    </message>
    <message>
        <source>Joins the halves of 64-bit constants, and hints at registers.</source>
        <translation>Verbindet die Hälften von 64-Bit-Konstanten und schlägt Register vor.</translation>
    </message>
    <message>
        <source>Switches helper lanes or the whole wave on for the instructions that need them.</source>
        <translation>Schaltet Hilfs-Lanes oder die ganze Wave für die Befehle ein, die sie brauchen.</translation>
    </message>
    <message>
        <source>Simplifies EXEC-mask code before allocation.</source>
        <translation>Vereinfacht EXEC-Masken-Code vor der Registerzuteilung.</translation>
    </message>
    <message>
        <source>Keeps the addresses of a run of loads alive, so that the run can be replayed.</source>
        <translation>Hält die Adressen einer Folge von Loads am Leben, damit sich die Folge wiederholen lässt.</translation>
    </message>
    <message>
        <source>Reserves SGPRs for long branches if the code is large.</source>
        <translation>Reserviert bei großem Code SGPRs für weite Sprünge.</translation>
    </message>
    <message>
        <source>Chooses registers, splitting and spilling where they run out. It runs for SGPRs, whole-wave registers and VGPRs.</source>
        <translation>Wählt Register, mit Splits und Spills, wo sie ausgehen. Läuft für SGPRs, Whole-Wave-Register und VGPRs.</translation>
    </message>
    <message>
        <source>Chooses registers block by block, and spills whatever crosses blocks.</source>
        <translation>Wählt Register Block für Block und spillt alles, was Blockgrenzen überschreitet.</translation>
    </message>
    <message>
        <source>Writes the chosen registers into the instructions.</source>
        <translation>Schreibt die gewählten Register in die Befehle.</translation>
    </message>
    <message>
        <source>Lets spills whose lives do not overlap share a slot.</source>
        <translation>Lässt Spills, deren Lebensdauern sich nicht überlappen, einen Slot teilen.</translation>
    </message>
    <message>
        <source>Puts spilled SGPRs into the lanes of a VGPR.</source>
        <translation>Legt gespillte SGPRs in die Lanes eines VGPR.</translation>
    </message>
    <message>
        <source>Sets VGPRs aside for values that all lanes hold.</source>
        <translation>Reserviert VGPRs für Werte, die alle Lanes halten.</translation>
    </message>
    <message>
        <source>Makes copies of whole-wave values run in all lanes.</source>
        <translation>Lässt Kopien von Whole-Wave-Werten in allen Lanes laufen.</translation>
    </message>
    <message>
        <source>Keeps whole-wave registers from the VGPR allocator.</source>
        <translation>Entzieht Whole-Wave-Register dem VGPR-Allokator.</translation>
    </message>
    <message>
        <source>Makes an image instruction&apos;s address registers consecutive, for a shorter encoding.</source>
        <translation>Legt die Adressregister eines Image-Befehls hintereinander, für eine kürzere Kodierung.</translation>
    </message>
    <message>
        <source>Lets matrix instructions work in AGPRs where that saves copies.</source>
        <translation>Lässt Matrixbefehle in AGPRs arbeiten, wo das Kopien spart.</translation>
    </message>
    <message>
        <source>Marks a spill&apos;s last reload, so that the cache can drop it.</source>
        <translation>Markiert den letzten Reload eines Spills, damit der Cache ihn verwerfen kann.</translation>
    </message>
    <message>
        <source>Removes copies by reading their source.</source>
        <translation>Entfernt Kopien, indem ihre Quelle gelesen wird.</translation>
    </message>
    <message>
        <source>Makes VGPR copies depend on EXEC.</source>
        <translation>Macht VGPR-Kopien von EXEC abhängig.</translation>
    </message>
    <message>
        <source>Merges EXEC-mask code into saveexec and v_cmpx instructions.</source>
        <translation>Fasst EXEC-Masken-Code zu saveexec- und v_cmpx-Befehlen zusammen.</translation>
    </message>
    <message>
        <source>Removes repeated debug values.</source>
        <translation>Entfernt wiederholte Debug-Werte.</translation>
    </message>
    <message>
        <source>Spills registers at garbage-collection points, of which GPU code has none.</source>
        <translation>Spillt Register an Garbage-Collection-Punkten, die es in GPU-Code nicht gibt.</translation>
    </message>
    <message>
        <source>Moves copies into the only branch that needs them.</source>
        <translation>Verschiebt Kopien in den einzigen Zweig, der sie braucht.</translation>
    </message>
    <message>
        <source>Moves the prologue and epilogue to the part of the function that needs them.</source>
        <translation>Verschiebt Prolog und Epilog in den Teil der Funktion, der sie braucht.</translation>
    </message>
    <message>
        <source>Lays out the stack, sets it up, and turns spills into scratch accesses.</source>
        <translation>Legt den Stack an, richtet ihn ein und macht aus Spills Scratch-Zugriffe.</translation>
    </message>
    <message>
        <source>Removes constants that are loaded into a register that already holds them.</source>
        <translation>Entfernt Konstanten, die in ein Register geladen werden, das sie schon enthält.</translation>
    </message>
    <message>
        <source>Merges blocks and their common ends, and removes needless branches.</source>
        <translation>Fasst Blöcke und ihre gemeinsamen Enden zusammen und entfernt unnötige Sprünge.</translation>
    </message>
    <message>
        <source>Turns copies and other pseudo-instructions into real ones.</source>
        <translation>Macht aus Kopien und anderen Pseudobefehlen echte Befehle.</translation>
    </message>
    <message>
        <source>Bundles runs of memory instructions, so that scheduling keeps them together.</source>
        <translation>Bündelt Folgen von Speicherbefehlen, damit das Scheduling sie zusammenhält.</translation>
    </message>
    <message>
        <source>Orders instructions again, now that the registers are fixed.</source>
        <translation>Ordnet die Befehle erneut, da die Register nun feststehen.</translation>
    </message>
    <message>
        <source>Orders blocks so that likely branches fall through.</source>
        <translation>Ordnet Blöcke so, dass wahrscheinliche Zweige ohne Sprung folgen.</translation>
    </message>
    <message>
        <source>Adds a tracing call at the entry, if that is asked for.</source>
        <translation>Fügt auf Wunsch einen Tracing-Aufruf am Eintritt ein.</translation>
    </message>
    <message>
        <source>Adds XRay tracing points, if they are asked for.</source>
        <translation>Fügt auf Wunsch XRay-Tracing-Punkte ein.</translation>
    </message>
    <message>
        <source>Pairs vector instructions for dual issue.</source>
        <translation>Paart Vektorbefehle für Dual Issue.</translation>
    </message>
    <message>
        <source>Adds the cache bits, waits and invalidations that atomics and fences require.</source>
        <translation>Fügt die Cache-Bits, Waits und Invalidierungen ein, die Atomics und Fences erfordern.</translation>
    </message>
    <message>
        <source>Adds a wait before the first use of each memory result.</source>
        <translation>Fügt vor der ersten Nutzung jedes Speicherergebnisses einen Wait ein.</translation>
    </message>
    <message>
        <source>Sets the rounding mode for the instructions that need another.</source>
        <translation>Setzt den Rundungsmodus für die Befehle, die einen anderen brauchen.</translation>
    </message>
    <message>
        <source>Groups runs of memory instructions under s_clause.</source>
        <translation>Gruppiert Folgen von Speicherbefehlen unter s_clause.</translation>
    </message>
    <message>
        <source>Expands returns and early exits.</source>
        <translation>Expandiert Rücksprünge und vorzeitige Ausstiege.</translation>
    </message>
    <message>
        <source>Removes branches round short masked regions, and other last small costs.</source>
        <translation>Entfernt Sprünge um kurze maskierte Regionen und andere letzte kleine Kosten.</translation>
    </message>
    <message>
        <source>Adds no-ops where the hardware does not wait for a result by itself.</source>
        <translation>Fügt No-Ops ein, wo die Hardware nicht von selbst auf ein Ergebnis wartet.</translation>
    </message>
    <message>
        <source>Adds waits where the vector and scalar units share an SGPR.</source>
        <translation>Fügt Waits ein, wo Vektor- und Skalareinheit dasselbe SGPR nutzen.</translation>
    </message>
    <message>
        <source>Switches register banks for VGPRs above v255.</source>
        <translation>Schaltet für VGPRs oberhalb von v255 die Registerbank um.</translation>
    </message>
    <message>
        <source>Tells the hardware which earlier results an instruction waits for, so that other waves can run.</source>
        <translation>Teilt der Hardware mit, auf welche früheren Ergebnisse ein Befehl wartet, damit andere Waves laufen können.</translation>
    </message>
    <message>
        <source>Raises a wave&apos;s priority until it has issued its loads.</source>
        <translation>Erhöht die Priorität einer Wave, bis sie ihre Loads abgesetzt hat.</translation>
    </message>
    <message>
        <source>Turns branches that cannot reach their target into long jumps.</source>
        <translation>Macht aus Sprüngen, die ihr Ziel nicht erreichen, weite Sprünge.</translation>
    </message>
    <message>
        <source>Records which registers the function changes, for its callers.</source>
        <translation>Hält für die Aufrufer fest, welche Register die Funktion ändert.</translation>
    </message>
    <message>
        <source>Removes reloads that only keep a variable visible to a debugger.</source>
        <translation>Entfernt Reloads, die nur eine Variable für einen Debugger sichtbar halten.</translation>
    </message>
    <message>
        <source>Tracks where variables are, for a debugger.</source>
        <translation>Verfolgt für einen Debugger, wo Variablen liegen.</translation>
    </message>
    <message>
        <source>Adds sanitizer metadata, if that is asked for.</source>
        <translation>Fügt auf Wunsch Sanitizer-Metadaten ein.</translation>
    </message>
    <message>
        <source>Adds loads of preloaded arguments, for firmware that does not preload them.</source>
        <translation>Fügt Loads vorgeladener Argumente ein, für Firmware, die sie nicht vorlädt.</translation>
    </message>
    <message>
        <source>Reports the stack&apos;s layout.</source>
        <translation>Meldet den Aufbau des Stacks.</translation>
    </message>
    <message>
        <source>Encodes the instructions, and writes the kernel&apos;s descriptor and metadata.</source>
        <translation>Kodiert die Befehle und schreibt Deskriptor und Metadaten des Kernels.</translation>
    </message>
    <message>
        <source>Builds a graph of each block, makes its operations legal and picks R600 instructions for them.</source>
        <translation>Baut einen Graphen jedes Blocks auf, legalisiert seine Operationen und wählt R600-Befehle dafür.</translation>
    </message>
    <message>
        <source>Reuses a four-channel register for another vector that shares channels with it.</source>
        <translation>Verwendet ein Vierkanalregister für einen anderen Vektor wieder, der Kanäle mit ihm teilt.</translation>
    </message>
    <message>
        <source>Scores the allocation, if a learned model asks for that.</source>
        <translation>Bewertet die Registerzuteilung, wenn ein gelerntes Modell das verlangt.</translation>
    </message>
    <message>
        <source>Groups ALU instructions into clauses, within the limits on their length and their constants.</source>
        <translation>Gruppiert ALU-Befehle zu Clauses, innerhalb der Grenzen für deren Länge und Konstanten.</translation>
    </message>
    <message>
        <source>Turns short branches into predicated instructions.</source>
        <translation>Macht aus kurzen Verzweigungen prädizierte Befehle.</translation>
    </message>
    <message>
        <source>Joins neighbouring ALU clauses.</source>
        <translation>Verbindet benachbarte ALU-Clauses.</translation>
    </message>
    <message>
        <source>Orders instructions once more, now that their registers are known.</source>
        <translation>Ordnet die Befehle noch einmal, da ihre Register nun bekannt sind.</translation>
    </message>
    <message>
        <source>Turns branches into the nested ifs and loops that the hardware runs.</source>
        <translation>Macht aus Sprüngen die verschachtelten ifs und Schleifen, die die Hardware ausführt.</translation>
    </message>
    <message>
        <source>Expands dot products and other vector operations into one instruction a channel.</source>
        <translation>Expandiert Skalarprodukte und andere Vektoroperationen zu einem Befehl pro Kanal.</translation>
    </message>
    <message>
        <source>Packs independent ALU instructions into the slots of a VLIW bundle.</source>
        <translation>Packt unabhängige ALU-Befehle in die Slots eines VLIW-Bundles.</translation>
    </message>
    <message>
        <source>Writes the control-flow program that starts the clauses, and sizes its stack.</source>
        <translation>Schreibt das Kontrollflussprogramm, das die Clauses startet, und bemisst seinen Stack.</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>legal</source>
        <translation>legal</translation>
    </message>
    <message>
        <source>widened to %1</source>
        <translation>auf %1 erweitert</translation>
    </message>
    <message>
        <source>narrowed to %1</source>
        <translation>auf %1 verschmälert</translation>
    </message>
    <message>
        <source>split into pieces of %1</source>
        <translation>in Teile vom Typ %1 zerlegt</translation>
    </message>
    <message>
        <source>padded to %1</source>
        <translation>auf %1 aufgefüllt</translation>
    </message>
    <message>
        <source>reinterpreted as %1</source>
        <translation>als %1 umgedeutet</translation>
    </message>
    <message>
        <source>lowered to simpler operations</source>
        <translation>in einfachere Operationen zerlegt</translation>
    </message>
    <message>
        <source>turned into a library call</source>
        <translation>zu einem Bibliotheksaufruf gemacht</translation>
    </message>
    <message>
        <source>handled by the target&apos;s own code</source>
        <translation>zielspezifisch umgesetzt</translation>
    </message>
    <message>
        <source>not supported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>operand type %1</source>
        <translation>Operandentyp %1</translation>
    </message>
    <message>
        <source>IR lowering</source>
        <translation>IR-Lowering</translation>
    </message>
    <message>
        <source>IR optimisation</source>
        <translation>IR-Optimierung</translation>
    </message>
    <message>
        <source>Control flow</source>
        <translation>Kontrollfluss</translation>
    </message>
    <message>
        <source>Instruction selection</source>
        <translation>Befehlsauswahl</translation>
    </message>
    <message>
        <source>Machine optimisation</source>
        <translation>Maschinenoptimierung</translation>
    </message>
    <message>
        <source>Leaving SSA and scheduling</source>
        <translation>SSA-Abbau und Scheduling</translation>
    </message>
    <message>
        <source>Register allocation</source>
        <translation>Registerzuteilung</translation>
    </message>
    <message>
        <source>After allocation</source>
        <translation>Nach der Zuteilung</translation>
    </message>
    <message>
        <source>Waits, hazards and emission</source>
        <translation>Waits, Hazards und Ausgabe</translation>
    </message>
    <message>
        <source>It waits for an ALU result that the hardware does not interlock.</source>
        <translation>Er wartet auf ein ALU-Ergebnis, für das die Hardware keinen Interlock hat.</translation>
    </message>
    <message>
        <source>It waits until earlier memory operations have finished.</source>
        <translation>Er wartet, bis frühere Speicheroperationen abgeschlossen sind.</translation>
    </message>
    <message>
        <source>It idles for the cycles that the hardware needs between two instructions and does not enforce.</source>
        <translation>Er überbrückt die Takte, die die Hardware zwischen zwei Befehlen braucht, aber nicht erzwingt.</translation>
    </message>
    <message>
        <source>It says which earlier results the next instructions need, so that other waves can run meanwhile.</source>
        <translation>Er gibt an, welche früheren Ergebnisse die nächsten Befehle brauchen, damit inzwischen andere Waves laufen können.</translation>
    </message>
    <message>
        <source>It keeps the following memory instructions together, without another wave&apos;s in between.</source>
        <translation>Er hält die folgenden Speicherbefehle zusammen, ohne die einer anderen Wave dazwischen.</translation>
    </message>
    <message>
        <source>It switches back on the lanes that sat out a divergent branch or left a loop early.</source>
        <translation>Er schaltet die Lanes wieder ein, die einen divergenten Zweig ausgesetzt oder eine Schleife früh verlassen haben.</translation>
    </message>
    <message>
        <source>It changes which lanes run, for a divergent branch or loop.</source>
        <translation>Er ändert für eine divergente Verzweigung oder Schleife, welche Lanes laufen.</translation>
    </message>
    <message>
        <source>It writes back or invalidates a cache, as the memory ordering requires.</source>
        <translation>Er schreibt einen Cache zurück oder invalidiert ihn, wie das Speicher-Ordering es verlangt.</translation>
    </message>
    <message>
        <source>It gives the wave&apos;s VGPRs back while its last stores are still on their way.</source>
        <translation>Er gibt die VGPRs der Wave frei, während ihre letzten Stores noch unterwegs sind.</translation>
    </message>
    <message>
        <source>It moves a value into the register in which a later instruction needs it.</source>
        <translation>Er bringt einen Wert in das Register, in dem ein späterer Befehl ihn braucht.</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>, dann </translation>
    </message>
    <message>
        <source>the operation is legal</source>
        <translation>die Operation ist legal</translation>
    </message>
    <message>
        <source>the operation is done in another type</source>
        <translation>die Operation erfolgt in einem anderen Typ</translation>
    </message>
    <message>
        <source>the operation is expanded into others</source>
        <translation>die Operation wird zu anderen expandiert</translation>
    </message>
    <message>
        <source>the operation is a library call</source>
        <translation>die Operation ist ein Bibliotheksaufruf</translation>
    </message>
    <message>
        <source>the target&apos;s own code lowers the operation</source>
        <translation>zielspezifischer Code setzt die Operation um</translation>
    </message>
    <message>
        <source>%1 is promoted to %2, where %3</source>
        <translation>%1 wird auf %2 erweitert, und %3</translation>
    </message>
    <message>
        <source>%1 is expanded into parts of %2, where %3</source>
        <translation>%1 wird zu Teilen vom Typ %2 expandiert, und %3</translation>
    </message>
    <message>
        <source>%1 is emulated in %2, where %3</source>
        <translation>%1 wird in %2 emuliert, und %3</translation>
    </message>
    <message>
        <source>%1 is split into pieces of %2, where %3</source>
        <translation>%1 wird in Teile vom Typ %2 zerlegt, und %3</translation>
    </message>
    <message>
        <source>%1 is padded to %2, where %3</source>
        <translation>%1 wird auf %2 aufgefüllt, und %3</translation>
    </message>
    <message>
        <source>%1 is a legal type, and %2</source>
        <translation>%1 ist ein legaler Typ, und %2</translation>
    </message>
</context>
<context>
    <name>PassesCommand</name>
    <message>
        <source>Saved as %1, it resumes with: %2</source>
        <translation>Als %1 gespeichert, lässt es sich fortsetzen mit: %2</translation>
    </message>
    <message>
        <source>; *** After %1 (%2) ***
</source>
        <translation>; *** Nach %1 (%2) ***
</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>peak VGPRs</source>
        <translation>VGPR-Spitze</translation>
    </message>
    <message>
        <source>what it does</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>
* changed the code.
</source>
        <translation>
* hat den Code geändert.
</translation>
    </message>
</context>
<context>
    <name>PressureCommand</name>
    <message>
        <source>Before instruction selection values have no registers yet, so there is no pressure.</source>
        <translation>Vor der Befehlsauswahl haben Werte noch keine Register, daher gibt es keinen Registerdruck.</translation>
    </message>
    <message>
        <source>There is no instruction %1: the listing has %2.</source>
        <translation>Es gibt keinen Befehl %1: Das Listing hat %2.</translation>
    </message>
    <message>
        <source>made on</source>
        <translation>erzeugt in</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>%1 VGPRs are live at instruction %2: %3</source>
        <translation>Bei Befehl %2 leben %1 VGPRs: %3</translation>
    </message>
    <message>
        <source>Peak: %1 VGPRs, at instruction %2: %3</source>
        <translation>Spitze: %1 VGPRs, bei Befehl %2: %3</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>transient</source>
        <translation>vorübergehend</translation>
    </message>
    <message>
        <source>value of</source>
        <translation>Wert aus</translation>
    </message>
    <message>
        <source>loop depth</source>
        <translation>Schleifentiefe</translation>
    </message>
    <message>
        <source>what</source>
        <translation>was</translation>
    </message>
    <message>
        <source>instruction</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>enthält</translation>
    </message>
    <message>
        <source>meaning</source>
        <translation>Bedeutung</translation>
    </message>
</context>
<context>
    <name>PressureFindings</name>
    <message>
        <source>The kernel wants %1 vector registers at once and may have %2: at least %3 must go to end its spills.</source>
        <translation>Der Kernel braucht %1 Vektorregister zugleich und darf %2 haben: Mindestens %3 müssen weg, damit die Spills enden.</translation>
    </message>
    <message>
        <source>%1 GPRs are allocated and the peak is %2, a gap of %3.</source>
        <translation>%1 GPRs sind zugeteilt, die Spitze liegt bei %2, die Lücke beträgt %3.</translation>
    </message>
    <message>
        <source>%1 VGPRs are allocated and the peak is %2, a gap of %3: wide values need runs of free registers, and later passes give none back.</source>
        <translation>%1 VGPRs sind zugeteilt, die Spitze liegt bei %2, die Lücke beträgt %3: Breite Werte brauchen zusammenhängende freie Register, und spätere Pässe geben keine zurück.</translation>
    </message>
    <message>
        <source>%1 VGPRs are allocated and the peak is %2, a gap of %3, which takes in what its callees use.</source>
        <translation>%1 VGPRs sind zugeteilt, die Spitze liegt bei %2; die Lücke von %3 enthält den Bedarf der aufgerufenen Funktionen.</translation>
    </message>
    <message>
        <source>The allocation of %1 leaves no gap.</source>
        <translation>Die Zuteilung von %1 lässt keine Lücke.</translation>
    </message>
    <message>
        <source>The GPU rounds the allocation up to %1.</source>
        <translation>Die GPU rundet die Zuteilung auf %1 auf.</translation>
    </message>
    <message>
        <source>The peak starts at %1, and no pass raises it.</source>
        <translation>Die Spitze beginnt bei %1, und kein Pass erhöht sie.</translation>
    </message>
    <message>
        <source>The peak starts at %1, and %2 raises it most, from %3 to %4.</source>
        <translation>Die Spitze beginnt bei %1; %2 erhöht sie am stärksten, von %3 auf %4.</translation>
    </message>
</context>
<context>
    <name>PressurePlot</name>
    <message>
        <source>listing line</source>
        <translation>Listing-Zeile</translation>
    </message>
    <message>
        <source>no launch</source>
        <translation>kein Start</translation>
    </message>
    <message>
        <source>above %1 (%2 with AGPRs): %3</source>
        <translation>über %1 (%2 mit AGPRs): %3</translation>
    </message>
    <message>
        <source>above %1: %2</source>
        <translation>über %1: %2</translation>
    </message>
    <message>
        <source>%1 allocated</source>
        <translation>%1 zugeteilt</translation>
    </message>
    <message>
        <source>peak: %1 at listing line %2</source>
        <translation>Spitze: %1 in Listing-Zeile %2</translation>
    </message>
    <message>
        <source>peak: %1</source>
        <translation>Spitze: %1</translation>
    </message>
</context>
<context>
    <name>Probe</name>
    <message>
        <source>Claims 64 VGPRs and 64 AGPRs. They cost twice as much occupancy where both come from one file.</source>
        <translation>Beansprucht 64 VGPRs und 64 AGPRs. Stammen beide aus einem Registersatz, kosten sie doppelt so viel Occupancy.</translation>
    </message>
    <message>
        <source>Stores one byte. Without an instruction for that, it takes a masked update of the whole word.</source>
        <translation>Speichert ein Byte. Ohne Befehl dafür muss das ganze Wort maskiert geändert werden.</translation>
    </message>
    <message>
        <source>All three sources are in SGPRs. Those that the constant bus cannot carry are first copied to VGPRs.</source>
        <translation>Alle drei Quellen liegen in SGPRs. Was der Constant Bus nicht fasst, wird zuerst in VGPRs kopiert.</translation>
    </message>
    <message>
        <source>Takes a ticket from a counter in the global data share, which is address space 2.</source>
        <translation>Zieht eine Nummer aus einem Zähler im Global Data Share, dem Adressraum 2.</translation>
    </message>
    <message>
        <source>Counts in the global data share, which is address space 2.</source>
        <translation>Zählt im Global Data Share, dem Adressraum 2.</translation>
    </message>
    <message>
        <source>Picks one of 16 VGPRs by an index that is known only at run time.</source>
        <translation>Wählt eines von 16 VGPRs über einen Index, der erst zur Laufzeit bekannt ist.</translation>
    </message>
    <message>
        <source>Passes values through 20,000 bytes of LDS, which limits how many work-groups share a compute unit.</source>
        <translation>Reicht Werte durch 20.000 Byte LDS, was begrenzt, wie viele Work-Groups sich eine Compute Unit teilen.</translation>
    </message>
    <message>
        <source>A 16-bit multiply and add with denormals flushed, which is the only mode that v_mad_f16 and v_mac_f16 can serve.</source>
        <translation>Eine 16-Bit-Multiplikation und -Addition mit genullten Denormals, dem einzigen Modus, den v_mad_f16 und v_mac_f16 beherrschen.</translation>
    </message>
    <message>
        <source>Image loads with 2, 3 and 4 addresses, all in one VGPR. With NSA an instruction lists that VGPR several times. Without it, the addresses are first copied into consecutive VGPRs.</source>
        <translation>Image-Loads mit 2, 3 und 4 Adressen, alle in einem VGPR. Mit NSA nennt ein Befehl dieses VGPR mehrmals. Ohne werden die Adressen zuerst in aufeinanderfolgende VGPRs kopiert.</translation>
    </message>
    <message>
        <source>Arguments marked inreg arrive in user SGPRs for as long as those last, where the GPU can preload them. The first argument then needs no s_load, but the last still does.</source>
        <translation>Mit inreg markierte Argumente kommen in User-SGPRs an, solange diese reichen und die GPU sie vorladen kann. Das erste Argument braucht dann kein s_load, das letzte aber weiterhin.</translation>
    </message>
    <message>
        <source>Claims the 50 SGPRs up to s49, and VCC and flat scratch. What the kernel counts beyond 50 is reserved.</source>
        <translation>Beansprucht die 50 SGPRs bis s49 sowie VCC und Flat-Scratch. Was der Kernel über 50 hinaus zählt, ist reserviert.</translation>
    </message>
    <message>
        <source>Widens a 16-bit sum with zeros. That is free only where the addition itself clears the upper half.</source>
        <translation>Erweitert eine 16-Bit-Summe mit Nullen. Das ist nur kostenlos, wo die Addition selbst die obere Hälfte löscht.</translation>
    </message>
    <message>
        <source>Widens the result of a 16-bit FMA with zeros. That is free only where the FMA itself clears the upper half.</source>
        <translation>Erweitert das Ergebnis eines 16-Bit-FMA mit Nullen. Das ist nur kostenlos, wo das FMA selbst die obere Hälfte löscht.</translation>
    </message>
    <message>
        <source>Claims the VGPRs up to v96. The allocation rounds up to a granule, and the file&apos;s size then sets the occupancy.</source>
        <translation>Beansprucht die VGPRs bis v96. Die Zuteilung wird auf die Granularität aufgerundet, und die Größe des Registersatzes bestimmt dann die Occupancy.</translation>
    </message>
    <message>
        <source>A comparison gives one bit for each lane, so its mask is one SGPR in wave32 and two in wave64.</source>
        <translation>Ein Vergleich liefert ein Bit pro Lane, seine Maske ist also ein SGPR in wave32 und zwei in wave64.</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Reading the file…</source>
        <translation>Datei wird gelesen…</translation>
    </message>
    <message>
        <source>Compiled %1 of %2…</source>
        <translation>%1 von %2 kompiliert…</translation>
    </message>
</context>
<context>
    <name>ReportFigures</name>
    <message>
        <source>barriers</source>
        <translation>Barrieren</translation>
    </message>
    <message>
        <source>group size</source>
        <translation>Gruppengröße</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>limited by %1</source>
        <translation>begrenzt durch %1</translation>
    </message>
    <message>
        <source>of at most %1</source>
        <translation>von höchstens %1</translation>
    </message>
    <message>
        <source>Register pressure</source>
        <translation>Registerdruck</translation>
    </message>
    <message>
        <source>The live registers of this code are not known.</source>
        <translation>Die lebenden Register dieses Codes sind nicht bekannt.</translation>
    </message>
    <message>
        <source>GPRs</source>
        <translation>GPRs</translation>
    </message>
    <message>
        <source>live registers · click to select</source>
        <translation>lebende Register · Klick wählt</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Occupancy</translation>
    </message>
    <message>
        <source>waves per SIMD</source>
        <translation>Waves pro SIMD</translation>
    </message>
    <message>
        <source>work-group of %1, assumed</source>
        <translation>Work-Group zu %1, angenommen</translation>
    </message>
    <message>
        <source>work-group of %1</source>
        <translation>Work-Group zu %1</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>not a kernel</source>
        <translation>kein Kernel</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>the listings are those of %1</source>
        <translation>die Listings sind die von %1</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>%1 was not compiled</source>
        <translation>%1 wurde nicht kompiliert</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>scratch, LDS and code are in bytes</source>
        <translation>Scratch, LDS und Code in Byte</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
</context>
<context>
    <name>ReportPage</name>
    <message>
        <source>%1 – gcnscope report</source>
        <translation>%1 – gcnscope-Bericht</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The language of this translation, as HTML&apos;s lang attribute takes it: en, de, zh-CN.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1 (fehlgeschlagen)</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Probleme: %1</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Hell oder dunkel</translation>
    </message>
    <message>
        <source>related: %1</source>
        <translation>zugehörig: %1</translation>
    </message>
    <message>
        <source>no origin</source>
        <translation>ohne Herkunft</translation>
    </message>
    <message>
        <source>as the back end receives it</source>
        <translation>wie das Backend sie erhält</translation>
    </message>
    <message>
        <source>final ISA, with live VGPRs</source>
        <translation>fertige ISA, mit lebenden VGPRs</translation>
    </message>
    <message>
        <source>from a GlobalISel run; the output is SelectionDAG&apos;s</source>
        <translation>aus einem GlobalISel-Lauf; die Ausgabe ist von SelectionDAG</translation>
    </message>
    <message>
        <source>after GlobalISel&apos;s legalizer</source>
        <translation>nach dem Legalizer von GlobalISel</translation>
    </message>
    <message>
        <source>LLVM IR</source>
        <translation>LLVM-IR</translation>
    </message>
    <message>
        <source>Scheduled output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Legalized MIR</source>
        <translation>Legalisierte MIR</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Original source</source>
        <translation>Originalquelltext</translation>
    </message>
    <message>
        <source>Included file</source>
        <translation>Eingebundene Datei</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>%1 is not available: %2</source>
        <translation>%1 ist nicht verfügbar: %2</translation>
    </message>
    <message>
        <source>The listings and the choice of a kernel need JavaScript.</source>
        <translation>Die Listings und die Kernel-Auswahl brauchen JavaScript.</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Compiler flags</source>
        <translation>Compiler-Flags</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>Toolchain</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Erstellt mit</translation>
    </message>
    <message>
        <source>gcnscope %1 with LLVM %2</source>
        <translation>gcnscope %1 mit LLVM %2</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Command for %1</source>
        <translation>Aufruf für %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>The text that was compiled is not that of a saved file. To repeat the compile, save it under the name in the command.</source>
        <translation>Der kompilierte Text ist nicht der einer gespeicherten Datei. Um das Kompilieren zu wiederholen, speichern Sie ihn unter dem Namen im Aufruf.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>ReportPlots</name>
    <message>
        <source>listing line</source>
        <translation>Listing-Zeile</translation>
    </message>
    <message>
        <source>1 wave</source>
        <translation>1 Wave</translation>
    </message>
    <message>
        <source>%1 waves</source>
        <translation>%1 Waves</translation>
    </message>
    <message>
        <source>no launch</source>
        <translation>kein Start</translation>
    </message>
    <message>
        <source>above %1: %2</source>
        <translation>über %1: %2</translation>
    </message>
    <message>
        <source>%1 allocated</source>
        <translation>%1 zugeteilt</translation>
    </message>
    <message>
        <source>peak: %1 at listing line %2</source>
        <translation>Spitze: %1 in Listing-Zeile %2</translation>
    </message>
    <message>
        <source>Live registers at each instruction</source>
        <translation>Lebende Register bei jedem Befehl</translation>
    </message>
    <message>
        <source>LDS: %1</source>
        <translation>LDS: %1</translation>
    </message>
    <message>
        <source>SGPRs: %1</source>
        <translation>SGPRs: %1</translation>
    </message>
    <message>
        <source>VGPRs: %1</source>
        <translation>VGPRs: %1</translation>
    </message>
    <message>
        <source>VGPRs and AGPRs: %1</source>
        <translation>VGPRs und AGPRs: %1</translation>
    </message>
    <message>
        <source>too much to launch</source>
        <translation>zu viel für einen Start</translation>
    </message>
    <message>
        <source>never a limit</source>
        <translation>begrenzt nie</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>Reproduce</name>
    <message>
        <source>Cannot save the reproducer: %1.</source>
        <translation>Der Reproducer lässt sich nicht speichern: %1.</translation>
    </message>
    <message>
        <source>Cannot make a folder for the reproducer here.</source>
        <translation>Hier lässt sich kein Ordner für den Reproducer anlegen.</translation>
    </message>
</context>
<context>
    <name>ResultMerger</name>
    <message>
        <source>There is no kernel or function named &apos;%1&apos;, or it has been inlined. The file has: %2</source>
        <translation>Es gibt weder Kernel noch Funktion namens „%1“, oder sie wurde inline eingesetzt. Die Datei enthält: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names several functions: %2</source>
        <translation>„%1“ bezeichnet mehrere Funktionen: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; calls &apos;%2&apos;, which cannot be compiled.</source>
        <translation>„%1“ ruft „%2“ auf, das sich nicht kompilieren lässt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no code of its own: it is inlined or never called.</source>
        <translation>„%1“ hat keinen eigenen Code: Die Funktion wird inline eingesetzt oder nie aufgerufen.</translation>
    </message>
    <message>
        <source>LLVM generated no code for &apos;%1&apos;.</source>
        <translation>LLVM hat für „%1“ keinen Code erzeugt.</translation>
    </message>
</context>
<context>
    <name>Retargeting</name>
    <message>
        <source>%1 in wave%2</source>
        <translation>%1 in wave%2</translation>
    </message>
    <message>
        <source>The file&apos;s &quot;target-cpu&quot; is %1, and is replaced by the chosen %2. The IR was not optimised for that GPU.</source>
        <translation>Die &quot;target-cpu&quot; der Datei ist %1 und wird durch das gewählte %2 ersetzt. Die IR wurde nicht für diese GPU optimiert.</translation>
    </message>
    <message>
        <source>These &quot;target-features&quot; do not fit %1, and are dropped: %2</source>
        <translation>Diese &quot;target-features&quot; passen nicht zu %1 und entfallen: %2</translation>
    </message>
</context>
<context>
    <name>SavedSnapshot</name>
    <message>
        <source>The pipeline has no pass &apos;%1&apos;.</source>
        <translation>Die Pipeline hat keinen Pass „%1“.</translation>
    </message>
</context>
<context>
    <name>SceneKeys</name>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>„%1“ ist keines von: %2.</translation>
    </message>
    <message>
        <source>“%1” is no number from %2 to %3.</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>A lesson may use only flags that are known to do nothing but shape the code, and not these: %1</source>
        <translation>Eine Lektion darf nur Flags verwenden, die bekanntermaßen allein den Code beeinflussen, also nicht diese: %1</translation>
    </message>
    <message>
        <source>A step can have up to %1 GPUs.</source>
        <translation>Ein Schritt kann bis zu %1 GPUs haben.</translation>
    </message>
    <message>
        <source>A step has no key “%1”. These are: %2.</source>
        <translation>Ein Schritt hat keinen Schlüssel „%1“. Es gibt: %2.</translation>
    </message>
</context>
<context>
    <name>ScheduleCommand</name>
    <message>
        <source>The pass &apos;%1&apos; did not run on this function.</source>
        <translation>Der Pass „%1“ lief nicht auf dieser Funktion.</translation>
    </message>
    <message>
        <source>was</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>VGPRs then</source>
        <translation>VGPRs vorher</translation>
    </message>
    <message>
        <source>instruction</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>region at</source>
        <translation>Region bei</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>model cycles (estimate)</source>
        <translation>Modelltakte (geschätzt)</translation>
    </message>
    <message>
        <source>critical path, by old place</source>
        <translation>kritischer Pfad, nach alter Position</translation>
    </message>
</context>
<context>
    <name>ShardRunner</name>
    <message>
        <source>The MIR resumes after this stage, or skips it.</source>
        <translation>Die MIR wird nach dieser Stufe fortgesetzt oder überspringt sie.</translation>
    </message>
    <message>
        <source>The pipeline did not reach this stage.</source>
        <translation>Die Pipeline hat diese Stufe nicht erreicht.</translation>
    </message>
</context>
<context>
    <name>SideText</name>
    <message>
        <source>default GPU</source>
        <translation>Standard-GPU</translation>
    </message>
    <message>
        <source>current</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>groups of %1</source>
        <translation>Gruppen zu %1</translation>
    </message>
    <message>
        <source>%1 bytes of dynamic LDS</source>
        <translation>%1 Byte dynamisches LDS</translation>
    </message>
    <message>
        <source>pinned %1</source>
        <translation>fixiert %1</translation>
    </message>
    <message>
        <source>This variant has no such function.</source>
        <translation>Diese Variante hat keine solche Funktion.</translation>
    </message>
    <message>
        <source>Nothing was compiled.</source>
        <translation>Es wurde nichts kompiliert.</translation>
    </message>
    <message>
        <source>This stage was not compiled.</source>
        <translation>Diese Stufe wurde nicht kompiliert.</translation>
    </message>
    <message>
        <source>%1 (last good result)</source>
        <translation>%1 (letztes gültiges Ergebnis)</translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message>
        <source>The input is larger than %1 MiB, the limit for its kind.</source>
        <translation>Die Eingabe ist größer als %1 MiB, die Grenze für ihre Art.</translation>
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
        <translation>LLVM-IR</translation>
    </message>
    <message>
        <source>LLVM bitcode</source>
        <translation>LLVM-Bitcode</translation>
    </message>
    <message>
        <source>MIR</source>
        <translation>MIR</translation>
    </message>
    <message>
        <source>assembly</source>
        <translation>Assembler</translation>
    </message>
    <message>
        <source>compiled code</source>
        <translation>kompilierter Code</translation>
    </message>
    <message>
        <source>Cannot read the file: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The file holds NUL bytes: it is binary and of no known kind, or UTF-16 without a byte order mark.</source>
        <translation>Die Datei enthält NUL-Bytes: Sie ist binär und von unbekannter Art oder UTF-16 ohne Byte Order Mark.</translation>
    </message>
</context>
<context>
    <name>Spills</name>
    <message>
        <source>reload from a VGPR lane</source>
        <translation>Reload aus einer VGPR-Lane</translation>
    </message>
    <message>
        <source>spill to a VGPR lane</source>
        <translation>Spill in eine VGPR-Lane</translation>
    </message>
    <message>
        <source>reload from AGPRs</source>
        <translation>Reload aus AGPRs</translation>
    </message>
    <message>
        <source>spill to AGPRs</source>
        <translation>Spill in AGPRs</translation>
    </message>
    <message>
        <source>reload from scratch</source>
        <translation>Reload aus Scratch</translation>
    </message>
    <message>
        <source>spill to scratch</source>
        <translation>Spill in Scratch</translation>
    </message>
    <message>
        <source>Compiled code does not say which of its instructions are spills.</source>
        <translation>Kompilierter Code verrät nicht, welche seiner Befehle Spills sind.</translation>
    </message>
    <message>
        <source>LLVM cannot spill on the R600 family.</source>
        <translation>Bei der R600-Familie kann LLVM nicht spillen.</translation>
    </message>
    <message>
        <source>VGPR lanes</source>
        <translation>VGPR-Lanes</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPRs</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>To %1: %2 and %3, none in a loop.</source>
        <translation>In %1: %2 und %3, keiner in einer Schleife.</translation>
    </message>
    <message>
        <source>To %1: %2 and %3, %4 of them in loops.</source>
        <translation>In %1: %2 und %3, davon %4 in Schleifen.</translation>
    </message>
    <message>
        <source>1 spill</source>
        <translation>1 Spill</translation>
    </message>
    <message>
        <source>%L1 spills</source>
        <translation>%L1 Spills</translation>
    </message>
    <message>
        <source>1 reload</source>
        <translation>1 Reload</translation>
    </message>
    <message>
        <source>%L1 reloads</source>
        <translation>%L1 Reloads</translation>
    </message>
    <message>
        <source>Every value stays in its own kind of register.</source>
        <translation>Jeder Wert bleibt in seiner eigenen Registerart.</translation>
    </message>
</context>
<context>
    <name>StallWording</name>
    <message>
        <source>ends nothing here</source>
        <translation>beendet hier nichts</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>%L1 in its shadow</source>
        <translation>%L1 im Schatten</translation>
    </message>
    <message>
        <source>awaited at once</source>
        <translation>sofort erwartet</translation>
    </message>
    <message>
        <source>awaited after %L1</source>
        <translation>erwartet nach %L1</translation>
    </message>
    <message>
        <source>protects %1</source>
        <translation>schützt %1</translation>
    </message>
    <message>
        <source>protects %1 from %2</source>
        <translation>schützt %1 vor %2</translation>
    </message>
    <message>
        <source>Line %1 waits for it on %2: %3</source>
        <translation>Zeile %1 wartet über %2 darauf: %3</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>Und %L1 weitere.</translation>
    </message>
    <message>
        <source>1 wait</source>
        <translation>1 Wait</translation>
    </message>
    <message>
        <source>%L1 waits</source>
        <translation>%L1 Waits</translation>
    </message>
    <message>
        <source>1 hazard</source>
        <translation>1 Hazard</translation>
    </message>
    <message>
        <source>%L1 hazards</source>
        <translation>%L1 Hazards</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (Zeile %2)</translation>
    </message>
    <message>
        <source>This wait is sure to end none of this function&apos;s operations. It may be for a caller&apos;s or a callee&apos;s, or belong to a fence. Operations that finish in any order need a count of zero.</source>
        <translation>Dieser Wait beendet keine Operation dieser Funktion mit Sicherheit. Er kann einem Aufrufer oder einer aufgerufenen Funktion gelten oder zu einem Fence gehören. Operationen, die in beliebiger Reihenfolge enden, brauchen den Zählerstand null.</translation>
    </message>
    <message>
        <source>%1 waits for %2: %3</source>
        <translation>%1 wartet auf %2: %3</translation>
    </message>
    <message>
        <source>%1 in between, round the loop.</source>
        <translation>%1 dazwischen, über den Schleifenrücksprung.</translation>
    </message>
    <message>
        <source>%1 in between.</source>
        <translation>%1 dazwischen.</translation>
    </message>
    <message>
        <source>That covers its %L1 cycles (model estimate).</source>
        <translation>Das deckt die %L1 Takte ab (Modellschätzung).</translation>
    </message>
    <message>
        <source>That covers %L1 of its %L2 cycles (model estimate).</source>
        <translation>Das deckt %L1 der %L2 Takte ab (Modellschätzung).</translation>
    </message>
    <message>
        <source>%1 holds back %2. No instruction near it shows a known hazard.</source>
        <translation>%1 hält %2 auf. Kein Befehl in der Nähe zeigt einen bekannten Hazard.</translation>
    </message>
    <message>
        <source>%1 holds back %2 for %3: %4</source>
        <translation>%1 hält %2 wegen %3 auf: %4</translation>
    </message>
    <message>
        <source>%1 holds back %2, by inference for %3: %4</source>
        <translation>%1 hält %2 auf, vermutlich wegen %3: %4</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>Independent work in its shadow: %1.</source>
        <translation>Unabhängige Arbeit in seinem Schatten: %1.</translation>
    </message>
    <message>
        <source>The model estimates that it takes %L1 cycles.</source>
        <translation>Das Modell schätzt seine Dauer auf %L1 Takte.</translation>
    </message>
    <message>
        <source>They pass before anything needs it.</source>
        <translation>Sie vergehen, bevor etwas das Ergebnis braucht.</translation>
    </message>
    <message>
        <source>The next matrix instruction, on line %1, ends the shadow.</source>
        <translation>Der nächste Matrixbefehl, in Zeile %1, beendet den Schatten.</translation>
    </message>
    <message>
        <source>%1 needs its result, which ends the shadow.</source>
        <translation>%1 braucht sein Ergebnis, was den Schatten beendet.</translation>
    </message>
    <message>
        <source>The count stops at the end of the block.</source>
        <translation>Die Zählung endet am Ende des Blocks.</translation>
    </message>
    <message>
        <source>a vector result is not ready yet.</source>
        <translation>Ein Vektorergebnis ist noch nicht fertig.</translation>
    </message>
    <message>
        <source>the result of the transcendental unit is not ready yet.</source>
        <translation>Das Ergebnis der Transzendenteneinheit ist noch nicht fertig.</translation>
    </message>
    <message>
        <source>a scalar result is not ready yet.</source>
        <translation>Ein skalares Ergebnis ist noch nicht fertig.</translation>
    </message>
    <message>
        <source>a scalar register that a vector instruction wrote is not ready yet.</source>
        <translation>Ein von einem Vektorbefehl geschriebenes Skalarregister ist noch nicht fertig.</translation>
    </message>
    <message>
        <source>the matrix unit has not written its result yet.</source>
        <translation>Die Matrixeinheit hat ihr Ergebnis noch nicht geschrieben.</translation>
    </message>
    <message>
        <source>a register may still be read that is about to be overwritten.</source>
        <translation>Ein Register, das gleich überschrieben wird, wird womöglich noch gelesen.</translation>
    </message>
    <message>
        <source>a change to a hardware register has not taken effect yet.</source>
        <translation>Die Änderung eines Hardwareregisters ist noch nicht wirksam.</translation>
    </message>
    <message>
        <source>after a page fault the two would be issued again together, with an address overwritten.</source>
        <translation>Nach einem Seitenfehler würden beide erneut gemeinsam abgesetzt, mit einer überschriebenen Adresse.</translation>
    </message>
    <message>
        <source>%1 and %L2 more</source>
        <translation>%1 und %L2 weitere</translation>
    </message>
</context>
<context>
    <name>StoredValue</name>
    <message>
        <source>The workspace is damaged: “%1” is missing or has a wrong value.</source>
        <translation>Der Workspace ist beschädigt: „%1“ fehlt oder hat einen falschen Wert.</translation>
    </message>
    <message>
        <source>The workspace is damaged or cut short: %1.</source>
        <translation>Der Workspace ist beschädigt oder abgeschnitten: %1.</translation>
    </message>
    <message>
        <source>This is not a gcnscope workspace.</source>
        <translation>Dies ist kein gcnscope-Workspace.</translation>
    </message>
    <message>
        <source>This workspace has format %1, and gcnscope %2 reads only up to format %3. Open it with a newer gcnscope.</source>
        <translation>Dieser Workspace hat Format %1, und gcnscope %2 liest nur bis Format %3. Öffnen Sie ihn mit einem neueren gcnscope.</translation>
    </message>
</context>
<context>
    <name>SweepCommand</name>
    <message>
        <source>With “%1”: %2</source>
        <translation>Mit „%1“: %2</translation>
    </message>
    <message>
        <source>Compiled %1 of %2 settings…</source>
        <translation>%1 von %2 Einstellungen kompiliert…</translation>
    </message>
    <message>
        <source>  setting</source>
        <translation>  Einstellung</translation>
    </message>
    <message>
        <source>waves</source>
        <translation>Waves</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPRs</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPRs</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>to paste</source>
        <translation>zum Einfügen</translation>
    </message>
    <message>
        <source>* Nothing beats it in waves per SIMD, spills and instructions together.</source>
        <translation>* Unübertroffen in Waves pro SIMD, Spills und Befehlen zusammen.</translation>
    </message>
</context>
<context>
    <name>TargetChoice</name>
    <message>
        <source>&apos;%1&apos; is not a target ID: after the GPU it takes :xnack+, :xnack-, :sramecc+ and :sramecc-.</source>
        <translation>„%1“ ist keine Target-ID: Nach der GPU sind :xnack+, :xnack-, :sramecc+ und :sramecc- erlaubt.</translation>
    </message>
    <message>
        <source>The settings ask for both wave%1 and wave%2.</source>
        <translation>Die Einstellungen verlangen sowohl wave%1 als auch wave%2.</translation>
    </message>
    <message>
        <source>LLVM %1 knows no feature &apos;%2&apos;.</source>
        <translation>LLVM %1 kennt kein Feature „%2“.</translation>
    </message>
    <message>
        <source>%1 lacks the feature &apos;%2&apos;.</source>
        <translation>%1 hat das Feature „%2“ nicht.</translation>
    </message>
    <message>
        <source>LLVM has neither waves per EU nor scheduler strategies for %1, which is of the R600 family.</source>
        <translation>Für %1 aus der R600-Familie hat LLVM weder Waves pro EU noch Scheduler-Strategien.</translation>
    </message>
    <message>
        <source>LLVM has no GlobalISel for %1, or for any GPU of the R600 family.</source>
        <translation>LLVM hat kein GlobalISel für %1 oder eine andere GPU der R600-Familie.</translation>
    </message>
    <message>
        <source>%1 takes only shaders in LLVM IR, and no kernels: LLVM cannot store to global memory before Evergreen.</source>
        <translation>%1 nimmt nur Shader in LLVM-IR, keine Kernel: Vor Evergreen kann LLVM nicht in den globalen Speicher schreiben.</translation>
    </message>
    <message>
        <source>LLVM %1 knows no GPU &apos;%2&apos;. `gcnscope-cli targets` lists those that it knows.</source>
        <translation>LLVM %1 kennt keine GPU „%2“. `gcnscope-cli targets` listet die bekannten auf.</translation>
    </message>
    <message>
        <source>%1 has no wave%2 mode: its wave size is %3.</source>
        <translation>%1 hat keinen wave%2-Modus: Die Wave-Größe ist %3.</translation>
    </message>
    <message>
        <source>%1 is of the R600 family, which takes only LLVM IR and OpenCL C.</source>
        <translation>%1 gehört zur R600-Familie, die nur LLVM-IR und OpenCL C nimmt.</translation>
    </message>
    <message>
        <source>This code is for %1 in wave%2 and cannot be moved to another GPU or mode, so the chosen one is ignored.</source>
        <translation>Dieser Code ist für %1 in wave%2 und lässt sich nicht auf eine andere GPU oder einen anderen Modus übertragen; die Auswahl wird daher ignoriert.</translation>
    </message>
    <message>
        <source>There is no scheduler strategy &apos;%1&apos;. LLVM has: %2</source>
        <translation>Es gibt keine Scheduler-Strategie „%1“. LLVM hat: %2</translation>
    </message>
    <message>
        <source>%1 cannot be given as an LLVM option. Use --isel, --target, --features or --start-before.</source>
        <translation>%1 lässt sich nicht als LLVM-Option angeben. Verwenden Sie --isel, --target, --features oder --start-before.</translation>
    </message>
    <message>
        <source>Waves per EU must be MIN or MIN,MAX, from 1 to %1 on %2, and not &apos;%3&apos;.</source>
        <translation>Waves pro EU muss MIN oder MIN,MAX sein, auf %2 von 1 bis %1, und nicht „%3“.</translation>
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
        <translation>Familie</translation>
    </message>
    <message>
        <source>wave sizes</source>
        <translation>Wave-Größen</translation>
    </message>
    <message>
        <source>also known as</source>
        <translation>auch bekannt als</translation>
    </message>
</context>
<context>
    <name>Toolchain</name>
    <message>
        <source>Device libraries from %1.</source>
        <translation>Device-Bibliotheken aus %1.</translation>
    </message>
    <message>
        <source>HIP %1 headers from %2/include, and device libraries from %3.</source>
        <translation>Header von HIP %1 aus %2/include und Device-Bibliotheken aus %3.</translation>
    </message>
    <message>
        <source>AMD&apos;s device libraries are not installed. Install the package rocm-device-libs, or set ROCM_PATH.</source>
        <translation>AMDs Device-Bibliotheken sind nicht installiert. Installieren Sie das Paket rocm-device-libs oder setzen Sie ROCM_PATH.</translation>
    </message>
    <message>
        <source>The ROCm path %1 has no device libraries (amdgcn/bitcode/ocml.bc). Correct or unset ROCM_PATH.</source>
        <translation>Der ROCm-Pfad %1 enthält keine Device-Bibliotheken (amdgcn/bitcode/ocml.bc). Korrigieren oder entfernen Sie ROCM_PATH.</translation>
    </message>
    <message>
        <source>HIP needs GCN or later, and %1 is of the R600 family.</source>
        <translation>HIP braucht GCN oder neuer, und %1 gehört zur R600-Familie.</translation>
    </message>
    <message>
        <source>OpenCL C for %1 needs libclc. Install the package libclc-22.</source>
        <translation>OpenCL C für %1 braucht libclc. Installieren Sie das Paket libclc-22.</translation>
    </message>
    <message>
        <source>There are no HIP headers in %1/include. Install the package libamdhip64-dev, or set ROCM_PATH to an installed ROCm.</source>
        <translation>In %1/include gibt es keine HIP-Header. Installieren Sie das Paket libamdhip64-dev oder setzen Sie ROCM_PATH auf ein installiertes ROCm.</translation>
    </message>
</context>
<context>
    <name>TraceCommand</name>
    <message>
        <source>line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>instruction</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>made by</source>
        <translation>erzeugt von</translation>
    </message>
    <message>
        <source>from or for</source>
        <translation>aus oder für</translation>
    </message>
    <message>
        <source>%1 (inferred)</source>
        <translation>%1 (abgeleitet)</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>wartet auf %1</translation>
    </message>
    <message>
        <source>protects #%1</source>
        <translation>schützt #%1</translation>
    </message>
    <message>
        <source>protects #%1 from %2</source>
        <translation>schützt #%1 vor %2</translation>
    </message>
    <message>
        <source>%1 in its shadow</source>
        <translation>%1 im Schatten</translation>
    </message>
</context>
<context>
    <name>UniformityText</name>
    <message>
        <source>differs between lanes by its nature</source>
        <translation>ist von Natur aus je Lane verschieden</translation>
    </message>
    <message>
        <source>reads an argument that arrives in VGPRs</source>
        <translation>liest ein Argument, das in VGPRs ankommt</translation>
    </message>
    <message>
        <source>depends on the way that each lane took at</source>
        <translation>hängt ab vom Weg jeder Lane bei</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>liest</translation>
    </message>
</context>
<context>
    <name>Unpacking</name>
    <message>
        <source>Cannot unpack the workspace into %1: %2.</source>
        <translation>Der Workspace lässt sich nicht nach %1 entpacken: %2.</translation>
    </message>
    <message>
        <source>The workspace is damaged: the path “%1” leads out of it.</source>
        <translation>Der Workspace ist beschädigt: Der Pfad „%1“ führt aus ihm heraus.</translation>
    </message>
</context>
<context>
    <name>Untrusted</name>
    <message>
        <source>These settings were left out, since only those that are known to do nothing but shape the code are taken from a file: %1</source>
        <translation>Diese Einstellungen wurden ausgelassen, da aus einer Datei nur solche übernommen werden, die bekanntermaßen allein den Code beeinflussen: %1</translation>
    </message>
</context>
<context>
    <name>Vocabulary</name>
    <message>
        <source>Adds two sources.</source>
        <translation>Addiert zwei Quellen.</translation>
    </message>
    <message>
        <source>Adds three sources.</source>
        <translation>Addiert drei Quellen.</translation>
    </message>
    <message>
        <source>Adds two sources and a carry.</source>
        <translation>Addiert zwei Quellen und einen Übertrag.</translation>
    </message>
    <message>
        <source>Subtracts the second source from the first.</source>
        <translation>Subtrahiert die zweite Quelle von der ersten.</translation>
    </message>
    <message>
        <source>Subtracts the first source from the second.</source>
        <translation>Subtrahiert die erste Quelle von der zweiten.</translation>
    </message>
    <message>
        <source>Subtracts the second source and a borrow from the first.</source>
        <translation>Subtrahiert die zweite Quelle und einen Übertrag von der ersten.</translation>
    </message>
    <message>
        <source>Subtracts the first source and a borrow from the second.</source>
        <translation>Subtrahiert die erste Quelle und einen Übertrag von der zweiten.</translation>
    </message>
    <message>
        <source>Multiplies two sources.</source>
        <translation>Multipliziert zwei Quellen.</translation>
    </message>
    <message>
        <source>Multiplies two sources by the rules of Direct3D&apos;s lighting.</source>
        <translation>Multipliziert zwei Quellen nach den Regeln der Direct3D-Beleuchtung.</translation>
    </message>
    <message>
        <source>Multiplies two sources and adds the third. With floats it rounds twice.</source>
        <translation>Multipliziert zwei Quellen und addiert die dritte. Bei Floats wird zweimal gerundet.</translation>
    </message>
    <message>
        <source>Multiplies two sources and adds that to the destination, rounding twice.</source>
        <translation>Multipliziert zwei Quellen und addiert das zum Ziel, mit zwei Rundungen.</translation>
    </message>
    <message>
        <source>Multiplies two sources and adds a literal constant.</source>
        <translation>Multipliziert zwei Quellen und addiert ein Literal.</translation>
    </message>
    <message>
        <source>Multiplies a source by a literal constant and adds the other.</source>
        <translation>Multipliziert eine Quelle mit einem Literal und addiert die andere.</translation>
    </message>
    <message>
        <source>Multiplies two sources and adds the third, rounding once.</source>
        <translation>Multipliziert zwei Quellen und addiert die dritte, mit einer Rundung.</translation>
    </message>
    <message>
        <source>Multiplies two sources and adds that to the destination, rounding once.</source>
        <translation>Multipliziert zwei Quellen und addiert das zum Ziel, mit einer Rundung.</translation>
    </message>
    <message>
        <source>Adds the dot product of two packed sources to an accumulator.</source>
        <translation>Addiert das Skalarprodukt zweier gepackter Quellen zu einem Akkumulator.</translation>
    </message>
    <message>
        <source>The whole wave multiplies two matrices and adds a third.</source>
        <translation>Die ganze Wave multipliziert zwei Matrizen und addiert eine dritte.</translation>
    </message>
    <message>
        <source>The whole wave multiplies a sparse matrix by a dense one and adds that to the destination.</source>
        <translation>Die ganze Wave multipliziert eine dünn besetzte Matrix mit einer dichten und addiert das zum Ziel.</translation>
    </message>
    <message>
        <source>Loads the scale factors for the matrix instruction that follows.</source>
        <translation>Lädt die Skalierungsfaktoren für den folgenden Matrixbefehl.</translation>
    </message>
    <message>
        <source>Takes the smaller of two sources.</source>
        <translation>Nimmt die kleinere von zwei Quellen.</translation>
    </message>
    <message>
        <source>Takes the larger of two sources.</source>
        <translation>Nimmt die größere von zwei Quellen.</translation>
    </message>
    <message>
        <source>Takes the smallest of three sources.</source>
        <translation>Nimmt die kleinste von drei Quellen.</translation>
    </message>
    <message>
        <source>Takes the largest of three sources.</source>
        <translation>Nimmt die größte von drei Quellen.</translation>
    </message>
    <message>
        <source>Takes the median of three sources, which clamps a value.</source>
        <translation>Nimmt den Median dreier Quellen, was einen Wert begrenzt.</translation>
    </message>
    <message>
        <source>Takes the smaller of two sources, then the larger of that and the third.</source>
        <translation>Nimmt das Minimum zweier Quellen, dann das Maximum daraus und der dritten.</translation>
    </message>
    <message>
        <source>Takes the larger of two sources, then the smaller of that and the third.</source>
        <translation>Nimmt das Maximum zweier Quellen, dann das Minimum daraus und der dritten.</translation>
    </message>
    <message>
        <source>Adds two sources and limits the sum by the third.</source>
        <translation>Addiert zwei Quellen und begrenzt die Summe durch die dritte.</translation>
    </message>
    <message>
        <source>Takes the absolute value.</source>
        <translation>Bildet den Betrag.</translation>
    </message>
    <message>
        <source>Takes the absolute difference of two sources.</source>
        <translation>Bildet den Betrag der Differenz zweier Quellen.</translation>
    </message>
    <message>
        <source>Sums the absolute differences between the parts of two sources, and adds the third.</source>
        <translation>Summiert die Beträge der Differenzen zwischen den Teilen zweier Quellen und addiert die dritte.</translation>
    </message>
    <message>
        <source>Averages two sources, byte by byte.</source>
        <translation>Mittelt zwei Quellen Byte für Byte.</translation>
    </message>
    <message>
        <source>Clamps two values to a narrower range and packs them.</source>
        <translation>Begrenzt zwei Werte auf einen engeren Bereich und packt sie.</translation>
    </message>
    <message>
        <source>Approximates the reciprocal.</source>
        <translation>Nähert den Kehrwert an.</translation>
    </message>
    <message>
        <source>Approximates the reciprocal of the square root.</source>
        <translation>Nähert den Kehrwert der Quadratwurzel an.</translation>
    </message>
    <message>
        <source>Approximates the square root.</source>
        <translation>Nähert die Quadratwurzel an.</translation>
    </message>
    <message>
        <source>Approximates 2 to the power of the source.</source>
        <translation>Nähert 2 hoch die Quelle an.</translation>
    </message>
    <message>
        <source>Approximates the logarithm to base 2.</source>
        <translation>Nähert den Logarithmus zur Basis 2 an.</translation>
    </message>
    <message>
        <source>Approximates the sine of an angle in whole turns.</source>
        <translation>Nähert den Sinus eines Winkels in ganzen Umdrehungen an.</translation>
    </message>
    <message>
        <source>Approximates the cosine of an angle in whole turns.</source>
        <translation>Nähert den Kosinus eines Winkels in ganzen Umdrehungen an.</translation>
    </message>
    <message>
        <source>Approximates the hyperbolic tangent.</source>
        <translation>Nähert den Tangens hyperbolicus an.</translation>
    </message>
    <message>
        <source>Looks up a piece of 2/π, to reduce a large angle.</source>
        <translation>Schlägt ein Stück von 2/π nach, um einen großen Winkel zu reduzieren.</translation>
    </message>
    <message>
        <source>Scales an operand so that a division&apos;s steps cannot overflow.</source>
        <translation>Skaliert einen Operanden, damit die Schritte einer Division nicht überlaufen.</translation>
    </message>
    <message>
        <source>Does a division&apos;s last multiply-add, and undoes its scaling.</source>
        <translation>Führt das letzte Multiply-Add einer Division aus und nimmt ihre Skalierung zurück.</translation>
    </message>
    <message>
        <source>Corrects a quotient for zeros, infinities and NaNs.</source>
        <translation>Korrigiert einen Quotienten bei Null, Unendlich und NaN.</translation>
    </message>
    <message>
        <source>Rounds down to a whole number.</source>
        <translation>Rundet auf eine ganze Zahl ab.</translation>
    </message>
    <message>
        <source>Rounds up to a whole number.</source>
        <translation>Rundet auf eine ganze Zahl auf.</translation>
    </message>
    <message>
        <source>Rounds toward zero to a whole number.</source>
        <translation>Rundet in Richtung null auf eine ganze Zahl.</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, with ties to even.</source>
        <translation>Rundet zur nächsten ganzen Zahl, bei Gleichstand zur geraden.</translation>
    </message>
    <message>
        <source>Takes the fractional part.</source>
        <translation>Nimmt den Nachkommateil.</translation>
    </message>
    <message>
        <source>Extracts the mantissa.</source>
        <translation>Extrahiert die Mantisse.</translation>
    </message>
    <message>
        <source>Extracts the exponent.</source>
        <translation>Extrahiert den Exponenten.</translation>
    </message>
    <message>
        <source>Multiplies by a power of 2.</source>
        <translation>Multipliziert mit einer Zweierpotenz.</translation>
    </message>
    <message>
        <source>Converts to another type.</source>
        <translation>Konvertiert in einen anderen Typ.</translation>
    </message>
    <message>
        <source>Converts to another type, with several values packed in one register.</source>
        <translation>Konvertiert in einen anderen Typ, mit mehreren Werten in einem Register.</translation>
    </message>
    <message>
        <source>Extends the sign.</source>
        <translation>Erweitert das Vorzeichen.</translation>
    </message>
    <message>
        <source>Packs two 16-bit halves into one register.</source>
        <translation>Packt zwei 16-Bit-Hälften in ein Register.</translation>
    </message>
    <message>
        <source>Computes one part of a cube map&apos;s face and coordinates.</source>
        <translation>Berechnet einen Teil von Seite und Koordinaten einer Cube-Map.</translation>
    </message>
    <message>
        <source>Takes the bitwise AND.</source>
        <translation>Bildet das bitweise UND.</translation>
    </message>
    <message>
        <source>Takes the bitwise OR.</source>
        <translation>Bildet das bitweise ODER.</translation>
    </message>
    <message>
        <source>Takes the bitwise exclusive OR.</source>
        <translation>Bildet das bitweise exklusive ODER.</translation>
    </message>
    <message>
        <source>Takes a bitwise AND, OR or exclusive OR, and inverts the result.</source>
        <translation>Bildet ein bitweises UND, ODER oder exklusives ODER und invertiert das Ergebnis.</translation>
    </message>
    <message>
        <source>Takes the bitwise AND with one source inverted.</source>
        <translation>Bildet das bitweise UND mit einer invertierten Quelle.</translation>
    </message>
    <message>
        <source>Takes the bitwise OR with one source inverted.</source>
        <translation>Bildet das bitweise ODER mit einer invertierten Quelle.</translation>
    </message>
    <message>
        <source>Inverts every bit.</source>
        <translation>Invertiert jedes Bit.</translation>
    </message>
    <message>
        <source>Takes the AND of two sources, then the OR with the third.</source>
        <translation>Bildet das UND zweier Quellen, dann das ODER mit der dritten.</translation>
    </message>
    <message>
        <source>Takes the exclusive OR of two sources and adds the third.</source>
        <translation>Bildet das exklusive ODER zweier Quellen und addiert die dritte.</translation>
    </message>
    <message>
        <source>Applies the bitwise function that a truth table gives.</source>
        <translation>Wendet die bitweise Funktion an, die eine Wahrheitstabelle vorgibt.</translation>
    </message>
    <message>
        <source>Shifts left.</source>
        <translation>Schiebt nach links.</translation>
    </message>
    <message>
        <source>Shifts right, filling with zeros.</source>
        <translation>Schiebt nach rechts und füllt mit Nullen auf.</translation>
    </message>
    <message>
        <source>Shifts right, keeping the sign.</source>
        <translation>Schiebt nach rechts und behält das Vorzeichen.</translation>
    </message>
    <message>
        <source>Shifts the second source left by the first.</source>
        <translation>Schiebt die zweite Quelle um die erste nach links.</translation>
    </message>
    <message>
        <source>Shifts the second source right by the first, filling with zeros.</source>
        <translation>Schiebt die zweite Quelle um die erste nach rechts und füllt mit Nullen auf.</translation>
    </message>
    <message>
        <source>Shifts the second source right by the first, keeping the sign.</source>
        <translation>Schiebt die zweite Quelle um die erste nach rechts und behält das Vorzeichen.</translation>
    </message>
    <message>
        <source>Shifts left, then adds.</source>
        <translation>Schiebt nach links und addiert dann.</translation>
    </message>
    <message>
        <source>Adds, then shifts left.</source>
        <translation>Addiert und schiebt dann nach links.</translation>
    </message>
    <message>
        <source>Shifts left, then takes the bitwise OR.</source>
        <translation>Schiebt nach links und bildet dann das bitweise ODER.</translation>
    </message>
    <message>
        <source>Joins two sources and takes 32 bits from an offset: a funnel shift.</source>
        <translation>Verkettet zwei Quellen und entnimmt ab einem Offset 32 Bit: ein Funnel-Shift.</translation>
    </message>
    <message>
        <source>Extracts a bit field.</source>
        <translation>Extrahiert ein Bitfeld.</translation>
    </message>
    <message>
        <source>Takes each bit from one of two sources, as a mask says.</source>
        <translation>Nimmt jedes Bit gemäß einer Maske aus einer von zwei Quellen.</translation>
    </message>
    <message>
        <source>Makes a mask from a width and an offset.</source>
        <translation>Bildet eine Maske aus Breite und Offset.</translation>
    </message>
    <message>
        <source>Reverses the bits.</source>
        <translation>Kehrt die Reihenfolge der Bits um.</translation>
    </message>
    <message>
        <source>Counts the bits that are set.</source>
        <translation>Zählt die gesetzten Bits.</translation>
    </message>
    <message>
        <source>Counts the bits that are clear.</source>
        <translation>Zählt die nicht gesetzten Bits.</translation>
    </message>
    <message>
        <source>Counts the leading zeros, or the leading sign bits.</source>
        <translation>Zählt die führenden Nullen oder die führenden Vorzeichenbits.</translation>
    </message>
    <message>
        <source>Finds the lowest bit that is set.</source>
        <translation>Findet das niedrigste gesetzte Bit.</translation>
    </message>
    <message>
        <source>Finds the lowest bit that is clear.</source>
        <translation>Findet das niedrigste nicht gesetzte Bit.</translation>
    </message>
    <message>
        <source>Clears or sets one bit.</source>
        <translation>Löscht oder setzt ein Bit.</translation>
    </message>
    <message>
        <source>Tests one bit and sets SCC.</source>
        <translation>Prüft ein Bit und setzt SCC.</translation>
    </message>
    <message>
        <source>Doubles every bit.</source>
        <translation>Verdoppelt jedes Bit.</translation>
    </message>
    <message>
        <source>Picks pieces of its sources as a selector says.</source>
        <translation>Wählt gemäß einem Selektor Teile seiner Quellen aus.</translation>
    </message>
    <message>
        <source>Takes one step of a pseudo-random generator.</source>
        <translation>Führt einen Schritt eines Pseudozufallsgenerators aus.</translation>
    </message>
    <message>
        <source>Counts the set bits of a mask below this lane, which numbers the lanes.</source>
        <translation>Zählt die gesetzten Bits einer Maske unterhalb dieser Lane, was die Lanes nummeriert.</translation>
    </message>
    <message>
        <source>Reduces or widens a lane mask by groups of four lanes.</source>
        <translation>Reduziert oder erweitert eine Lane-Maske in Gruppen zu vier Lanes.</translation>
    </message>
    <message>
        <source>Copies a value.</source>
        <translation>Kopiert einen Wert.</translation>
    </message>
    <message>
        <source>Copies a value if SCC is set.</source>
        <translation>Kopiert einen Wert, wenn SCC gesetzt ist.</translation>
    </message>
    <message>
        <source>Picks one of two sources by SCC.</source>
        <translation>Wählt anhand von SCC eine von zwei Quellen.</translation>
    </message>
    <message>
        <source>Picks one of two sources by this lane&apos;s bit of a mask.</source>
        <translation>Wählt anhand des Maskenbits dieser Lane eine von zwei Quellen.</translation>
    </message>
    <message>
        <source>Exchanges two registers.</source>
        <translation>Vertauscht zwei Register.</translation>
    </message>
    <message>
        <source>Copies between registers whose numbers M0 offsets.</source>
        <translation>Kopiert zwischen Registern, deren Nummern um M0 versetzt sind.</translation>
    </message>
    <message>
        <source>Copies an AGPR to a VGPR.</source>
        <translation>Kopiert ein AGPR in ein VGPR.</translation>
    </message>
    <message>
        <source>Copies a value to an AGPR.</source>
        <translation>Kopiert einen Wert in ein AGPR.</translation>
    </message>
    <message>
        <source>Copies one lane of a VGPR to an SGPR.</source>
        <translation>Kopiert eine Lane eines VGPR in ein SGPR.</translation>
    </message>
    <message>
        <source>Copies the first active lane of a VGPR to an SGPR.</source>
        <translation>Kopiert die erste aktive Lane eines VGPR in ein SGPR.</translation>
    </message>
    <message>
        <source>Copies a scalar into one lane of a VGPR.</source>
        <translation>Kopiert einen Skalar in eine Lane eines VGPR.</translation>
    </message>
    <message>
        <source>Moves values between lanes, without LDS.</source>
        <translation>Bewegt Werte zwischen Lanes, ohne LDS.</translation>
    </message>
    <message>
        <source>Moves values between lanes in a fixed pattern, through LDS&apos;s crossbar but not its memory.</source>
        <translation>Bewegt Werte nach festem Muster zwischen Lanes, über die Crossbar des LDS, aber ohne dessen Speicher.</translation>
    </message>
    <message>
        <source>Sends each lane&apos;s value to the lane that it names, through LDS&apos;s crossbar.</source>
        <translation>Sendet den Wert jeder Lane über die Crossbar des LDS an die Lane, die sie nennt.</translation>
    </message>
    <message>
        <source>Fetches each lane&apos;s value from the lane that it names, through LDS&apos;s crossbar.</source>
        <translation>Holt den Wert jeder Lane über die Crossbar des LDS von der Lane, die sie nennt.</translation>
    </message>
    <message>
        <source>Interpolates a vertex attribute across a triangle.</source>
        <translation>Interpoliert ein Vertex-Attribut über ein Dreieck.</translation>
    </message>
    <message>
        <source>Compares two sources.</source>
        <translation>Vergleicht zwei Quellen.</translation>
    </message>
    <message>
        <source>Compares two sources and switches off the lanes where that fails.</source>
        <translation>Vergleicht zwei Quellen und schaltet die Lanes ab, in denen der Vergleich fehlschlägt.</translation>
    </message>
    <message>
        <source>Compares two sources, and signals on any NaN.</source>
        <translation>Vergleicht zwei Quellen und signalisiert jedes NaN.</translation>
    </message>
    <message>
        <source>Compares two sources, signals on any NaN, and switches off the lanes where that fails.</source>
        <translation>Vergleicht zwei Quellen, signalisiert jedes NaN und schaltet die Lanes ab, in denen der Vergleich fehlschlägt.</translation>
    </message>
    <message>
        <source>Loads data.</source>
        <translation>Lädt Daten.</translation>
    </message>
    <message>
        <source>Loads from two addresses at once.</source>
        <translation>Lädt von zwei Adressen zugleich.</translation>
    </message>
    <message>
        <source>Stores data.</source>
        <translation>Speichert Daten.</translation>
    </message>
    <message>
        <source>Stores to two addresses at once.</source>
        <translation>Speichert an zwei Adressen zugleich.</translation>
    </message>
    <message>
        <source>Fetches ahead of use, without a result.</source>
        <translation>Lädt im Voraus, ohne Ergebnis.</translation>
    </message>
    <message>
        <source>Sets how far ahead instructions are fetched.</source>
        <translation>Legt fest, wie weit im Voraus Befehle geladen werden.</translation>
    </message>
    <message>
        <source>Reads an image through a sampler, which filters it.</source>
        <translation>Liest ein Image über einen Sampler, der es filtert.</translation>
    </message>
    <message>
        <source>Reads one channel of four neighbouring texels.</source>
        <translation>Liest einen Kanal von vier benachbarten Texeln.</translation>
    </message>
    <message>
        <source>Gives an image&apos;s size.</source>
        <translation>Liefert die Größe eines Images.</translation>
    </message>
    <message>
        <source>Gives the level of detail that a sample would use.</source>
        <translation>Liefert die Detailstufe, die ein Sample verwenden würde.</translation>
    </message>
    <message>
        <source>Does one step of a ray&apos;s walk through a bounding volume hierarchy.</source>
        <translation>Führt einen Schritt eines Strahls durch eine Bounding Volume Hierarchy aus.</translation>
    </message>
    <message>
        <source>Moves a counter by the number of active lanes.</source>
        <translation>Verändert einen Zähler um die Zahl der aktiven Lanes.</translation>
    </message>
    <message>
        <source>Synchronises waves across the whole GPU.</source>
        <translation>Synchronisiert Waves über die ganze GPU.</translation>
    </message>
    <message>
        <source>Updates a counter in GDS in the order in which the waves started.</source>
        <translation>Aktualisiert einen Zähler im GDS in der Startreihenfolge der Waves.</translation>
    </message>
    <message>
        <source>Invalidates a cache.</source>
        <translation>Invalidiert einen Cache.</translation>
    </message>
    <message>
        <source>Writes a cache back.</source>
        <translation>Schreibt einen Cache zurück.</translation>
    </message>
    <message>
        <source>Sends a shader&apos;s results to the graphics pipeline.</source>
        <translation>Sendet die Ergebnisse eines Shaders an die Grafikpipeline.</translation>
    </message>
    <message>
        <source>Jumps.</source>
        <translation>Springt.</translation>
    </message>
    <message>
        <source>Jumps if a condition holds.</source>
        <translation>Springt, wenn eine Bedingung erfüllt ist.</translation>
    </message>
    <message>
        <source>Calls a function and keeps the return address.</source>
        <translation>Ruft eine Funktion auf und sichert die Rücksprungadresse.</translation>
    </message>
    <message>
        <source>Jumps to a computed address, as a return does.</source>
        <translation>Springt an eine berechnete Adresse, etwa beim Rücksprung.</translation>
    </message>
    <message>
        <source>Gives the address of the next instruction.</source>
        <translation>Liefert die Adresse des nächsten Befehls.</translation>
    </message>
    <message>
        <source>Ends the wave.</source>
        <translation>Beendet die Wave.</translation>
    </message>
    <message>
        <source>Marks the end of the code, and is never run.</source>
        <translation>Markiert das Ende des Codes und wird nie ausgeführt.</translation>
    </message>
    <message>
        <source>Synchronises the waves of a work-group.</source>
        <translation>Synchronisiert die Waves einer Work-Group.</translation>
    </message>
    <message>
        <source>Waits until a counter of outstanding operations has fallen far enough.</source>
        <translation>Wartet, bis ein Zähler ausstehender Operationen weit genug gefallen ist.</translation>
    </message>
    <message>
        <source>Waits for earlier ALU results that the hardware does not track by itself.</source>
        <translation>Wartet auf frühere ALU-Ergebnisse, die die Hardware nicht selbst verfolgt.</translation>
    </message>
    <message>
        <source>Waits until the wave is idle, or for an event.</source>
        <translation>Wartet, bis die Wave untätig ist, oder auf ein Ereignis.</translation>
    </message>
    <message>
        <source>Does nothing. It lets cycles pass where the hardware has a hazard.</source>
        <translation>Tut nichts. Lässt Takte verstreichen, wo die Hardware einen Hazard hat.</translation>
    </message>
    <message>
        <source>Says how long ago the next instructions&apos; inputs were written, so that other waves can run meanwhile.</source>
        <translation>Gibt an, wie lange das Schreiben der Eingaben der nächsten Befehle zurückliegt, damit inzwischen andere Waves laufen können.</translation>
    </message>
    <message>
        <source>Keeps the next instructions together, with no other wave&apos;s in between.</source>
        <translation>Hält die nächsten Befehle zusammen, ohne die einer anderen Wave dazwischen.</translation>
    </message>
    <message>
        <source>Lets the wave sleep for a while.</source>
        <translation>Lässt die Wave eine Weile schlafen.</translation>
    </message>
    <message>
        <source>Wakes the work-group&apos;s sleeping waves.</source>
        <translation>Weckt die schlafenden Waves der Work-Group.</translation>
    </message>
    <message>
        <source>Sets the wave&apos;s priority.</source>
        <translation>Setzt die Priorität der Wave.</translation>
    </message>
    <message>
        <source>Sends a message to the hardware around the shader, as when freeing the VGPRs early.</source>
        <translation>Sendet eine Nachricht an die Hardware rund um den Shader, etwa zum vorzeitigen Freigeben der VGPRs.</translation>
    </message>
    <message>
        <source>Reads a hardware register.</source>
        <translation>Liest ein Hardwareregister.</translation>
    </message>
    <message>
        <source>Writes a hardware register.</source>
        <translation>Schreibt ein Hardwareregister.</translation>
    </message>
    <message>
        <source>Sets the floating-point mode.</source>
        <translation>Setzt den Gleitkommamodus.</translation>
    </message>
    <message>
        <source>Controls the mode in which M0 offsets the numbers of VGPRs.</source>
        <translation>Steuert den Modus, in dem die Nummern von VGPRs um M0 versetzt werden.</translation>
    </message>
    <message>
        <source>Chooses which 256 of the VGPRs the next instructions name.</source>
        <translation>Wählt, welche 256 der VGPRs die nächsten Befehle adressieren.</translation>
    </message>
    <message>
        <source>Changes how many VGPRs the wave has.</source>
        <translation>Ändert, wie viele VGPRs die Wave hat.</translation>
    </message>
    <message>
        <source>Reads a clock.</source>
        <translation>Liest eine Uhr.</translation>
    </message>
    <message>
        <source>Enters or leaves the trap handler.</source>
        <translation>Betritt oder verlässt den Trap-Handler.</translation>
    </message>
    <message>
        <source>Halts the wave, kills it, or has it skip vector instructions.</source>
        <translation>Hält die Wave an, beendet sie oder lässt sie Vektorbefehle überspringen.</translation>
    </message>
    <message>
        <source>Serves the profiler.</source>
        <translation>Dient dem Profiler.</translation>
    </message>
    <message>
        <source>Says which version of the ISA the code is for.</source>
        <translation>Gibt an, für welche Version der ISA der Code ist.</translation>
    </message>
    <message>
        <source>Clears the wave&apos;s floating-point exceptions.</source>
        <translation>Löscht die Gleitkommaausnahmen der Wave.</translation>
    </message>
    <message>
        <source>Flushes the vector ALU&apos;s pipeline.</source>
        <translation>Leert die Pipeline der Vektor-ALU.</translation>
    </message>
    <message>
        <source>Raises an illegal-instruction exception.</source>
        <translation>Löst eine Ausnahme wegen eines ungültigen Befehls aus.</translation>
    </message>
    <message>
        <source>Looks up which shader engines cover a part of the screen.</source>
        <translation>Schlägt nach, welche Shader-Engines einen Teil des Bildschirms abdecken.</translation>
    </message>
    <message>
        <source>Reads the wave&apos;s state in its work-group.</source>
        <translation>Liest den Zustand der Wave in ihrer Work-Group.</translation>
    </message>
    <message>
        <source>Atomically adds to a value in memory.</source>
        <translation>Addiert atomar zu einem Wert im Speicher.</translation>
    </message>
    <message>
        <source>Atomically subtracts, with a value in memory.</source>
        <translation>Subtrahiert atomar, mit einem Wert im Speicher.</translation>
    </message>
    <message>
        <source>Atomically counts a value in memory up or down, wrapping at a limit.</source>
        <translation>Zählt einen Wert im Speicher atomar hoch oder herunter, mit Umbruch an einer Grenze.</translation>
    </message>
    <message>
        <source>Atomically keeps the smaller value in memory.</source>
        <translation>Behält atomar den kleineren Wert im Speicher.</translation>
    </message>
    <message>
        <source>Atomically keeps the larger value in memory.</source>
        <translation>Behält atomar den größeren Wert im Speicher.</translation>
    </message>
    <message>
        <source>Atomically applies a bitwise operation to a value in memory.</source>
        <translation>Wendet atomar eine bitweise Operation auf einen Wert im Speicher an.</translation>
    </message>
    <message>
        <source>Atomically exchanges a value with the one in memory.</source>
        <translation>Tauscht einen Wert atomar gegen den im Speicher.</translation>
    </message>
    <message>
        <source>Atomically stores a value if memory holds the expected one.</source>
        <translation>Speichert atomar einen Wert, wenn der Speicher den erwarteten enthält.</translation>
    </message>
    <message>
        <source>Counts an arrival at a barrier that is kept in LDS.</source>
        <translation>Zählt eine Ankunft an einer Barriere, die im LDS liegt.</translation>
    </message>
    <message>
        <source>It is packed: it works on two values at once.</source>
        <translation>Er ist gepackt: Er verarbeitet zwei Werte zugleich.</translation>
    </message>
    <message>
        <source>It is one half of a VOPD pair, which issues two operations at once in wave32.</source>
        <translation>Er ist eine Hälfte eines VOPD-Paars, das in wave32 zwei Operationen zugleich absetzt.</translation>
    </message>
    <message>
        <source>It writes a carry out.</source>
        <translation>Er schreibt einen Übertrag.</translation>
    </message>
    <message>
        <source>It takes a carry in.</source>
        <translation>Er liest einen Übertrag.</translation>
    </message>
    <message>
        <source>It writes no carry.</source>
        <translation>Er schreibt keinen Übertrag.</translation>
    </message>
    <message>
        <source>It returns the value that it found.</source>
        <translation>Er liefert den vorgefundenen Wert.</translation>
    </message>
    <message>
        <source>It concerns the upper half.</source>
        <translation>Er betrifft die obere Hälfte.</translation>
    </message>
    <message>
        <source>It concerns the lower half.</source>
        <translation>Er betrifft die untere Hälfte.</translation>
    </message>
    <message>
        <source>The data takes 16 bits of a VGPR.</source>
        <translation>Die Daten belegen 16 Bit eines VGPR.</translation>
    </message>
    <message>
        <source>Each source may be a 16-bit or a 32-bit float.</source>
        <translation>Jede Quelle kann ein 16- oder ein 32-Bit-Float sein.</translation>
    </message>
    <message>
        <source>It keeps the behaviour of older GPUs or of Direct3D 9.</source>
        <translation>Er behält das Verhalten älterer GPUs oder von Direct3D 9 bei.</translation>
    </message>
    <message>
        <source>If just one source is NaN, the other is the result.</source>
        <translation>Ist nur eine Quelle NaN, ist die andere das Ergebnis.</translation>
    </message>
    <message>
        <source>The result is clamped.</source>
        <translation>Das Ergebnis wird begrenzt.</translation>
    </message>
    <message>
        <source>The result becomes EXEC, and the old EXEC is saved. This is how divergent branches start.</source>
        <translation>Das Ergebnis wird zu EXEC, und das alte EXEC wird gesichert. So beginnen divergente Verzweigungen.</translation>
    </message>
    <message>
        <source>The result also becomes EXEC.</source>
        <translation>Das Ergebnis wird auch zu EXEC.</translation>
    </message>
    <message>
        <source>It converts as the buffer&apos;s format says.</source>
        <translation>Er konvertiert gemäß dem Format des Puffers.</translation>
    </message>
    <message>
        <source>The lane&apos;s number is added to the address.</source>
        <translation>Die Nummer der Lane wird zur Adresse addiert.</translation>
    </message>
    <message>
        <source>The data passes between memory and LDS, and not through VGPRs.</source>
        <translation>Die Daten fließen zwischen Speicher und LDS, nicht durch VGPRs.</translation>
    </message>
    <message>
        <source>It runs asynchronously, with a counter of its own.</source>
        <translation>Er läuft asynchron, mit eigenem Zähler.</translation>
    </message>
    <message>
        <source>It transposes a matrix tile on the way.</source>
        <translation>Er transponiert dabei eine Matrixkachel.</translation>
    </message>
    <message>
        <source>Its offsets count in steps of 64 elements.</source>
        <translation>Seine Offsets zählen in Schritten von 64 Elementen.</translation>
    </message>
    <message>
        <source>It rounds stochastically.</source>
        <translation>Er rundet stochastisch.</translation>
    </message>
    <message>
        <source>It rounds toward zero.</source>
        <translation>Er rundet in Richtung null.</translation>
    </message>
    <message>
        <source>It also applies a scale factor.</source>
        <translation>Er wendet außerdem einen Skalierungsfaktor an.</translation>
    </message>
    <message>
        <source>It takes a mip level.</source>
        <translation>Er nimmt eine Mip-Stufe.</translation>
    </message>
    <message>
        <source>The level of detail is given, or is zero.</source>
        <translation>Die Detailstufe ist vorgegeben oder null.</translation>
    </message>
    <message>
        <source>The level of detail has a bias.</source>
        <translation>Die Detailstufe hat einen Bias.</translation>
    </message>
    <message>
        <source>It takes explicit derivatives.</source>
        <translation>Er nimmt explizite Ableitungen.</translation>
    </message>
    <message>
        <source>It compares with a reference value.</source>
        <translation>Er vergleicht mit einem Referenzwert.</translation>
    </message>
    <message>
        <source>It takes texel offsets.</source>
        <translation>Er nimmt Texel-Offsets.</translation>
    </message>
    <message>
        <source>The level of detail is clamped.</source>
        <translation>Die Detailstufe wird begrenzt.</translation>
    </message>
    <message>
        <source>The condition is SCC being 0 or 1, as its name ends.</source>
        <translation>Die Bedingung ist SCC gleich 0 oder 1, je nach Ende des Namens.</translation>
    </message>
    <message>
        <source>The condition is VCC being zero (z) or not (nz).</source>
        <translation>Die Bedingung ist VCC gleich null (z) oder nicht (nz).</translation>
    </message>
    <message>
        <source>The condition is no lane being active (z), or some (nz).</source>
        <translation>Die Bedingung ist, dass keine Lane aktiv ist (z) oder mindestens eine (nz).</translation>
    </message>
    <message>
        <source>It tests for equal.</source>
        <translation>Er prüft auf gleich.</translation>
    </message>
    <message>
        <source>It tests for not equal.</source>
        <translation>Er prüft auf ungleich.</translation>
    </message>
    <message>
        <source>It tests for less or greater.</source>
        <translation>Er prüft auf kleiner oder größer.</translation>
    </message>
    <message>
        <source>It tests for less.</source>
        <translation>Er prüft auf kleiner.</translation>
    </message>
    <message>
        <source>It tests for less or equal.</source>
        <translation>Er prüft auf kleiner oder gleich.</translation>
    </message>
    <message>
        <source>It tests for greater.</source>
        <translation>Er prüft auf größer.</translation>
    </message>
    <message>
        <source>It tests for greater or equal.</source>
        <translation>Er prüft auf größer oder gleich.</translation>
    </message>
    <message>
        <source>It tests for the opposite of the relation in its name, so a NaN gives true.</source>
        <translation>Er prüft auf das Gegenteil der Relation in seinem Namen, ein NaN ergibt also wahr.</translation>
    </message>
    <message>
        <source>It tests that neither is NaN.</source>
        <translation>Er prüft, ob keine Quelle NaN ist.</translation>
    </message>
    <message>
        <source>It tests that either is NaN.</source>
        <translation>Er prüft, ob eine der Quellen NaN ist.</translation>
    </message>
    <message>
        <source>The result is always false.</source>
        <translation>Das Ergebnis ist immer falsch.</translation>
    </message>
    <message>
        <source>The result is always true.</source>
        <translation>Das Ergebnis ist immer wahr.</translation>
    </message>
    <message>
        <source>It tests for the classes in a mask, such as NaN, infinity or denormal.</source>
        <translation>Er prüft auf die Klassen in einer Maske, etwa NaN, Unendlich oder Denormal.</translation>
    </message>
    <message>
        <source>It works on the work-group&apos;s local data share (LDS).</source>
        <translation>Er arbeitet auf dem Local Data Share (LDS) der Work-Group.</translation>
    </message>
    <message>
        <source>Each lane has a 64-bit address in global memory.</source>
        <translation>Jede Lane hat eine 64-Bit-Adresse im globalen Speicher.</translation>
    </message>
    <message>
        <source>Each lane has a flat address, which may be in global memory, LDS or scratch.</source>
        <translation>Jede Lane hat eine Flat-Adresse, die im globalen Speicher, im LDS oder im Scratch liegen kann.</translation>
    </message>
    <message>
        <source>It works on the lane&apos;s own scratch memory, which holds the stack and spills.</source>
        <translation>Er arbeitet auf dem eigenen Scratch-Speicher der Lane, der Stack und Spills enthält.</translation>
    </message>
    <message>
        <source>It reaches memory through a buffer descriptor in SGPRs.</source>
        <translation>Er erreicht den Speicher über einen Pufferdeskriptor in SGPRs.</translation>
    </message>
    <message>
        <source>It reaches an image through a descriptor in SGPRs.</source>
        <translation>Er erreicht ein Image über einen Deskriptor in SGPRs.</translation>
    </message>
    <message>
        <source>It goes through the scalar cache, once for the whole wave.</source>
        <translation>Er geht durch den Skalarcache, einmal für die ganze Wave.</translation>
    </message>
    <message>
        <source>Several work-groups of a cluster can share the one request.</source>
        <translation>Mehrere Work-Groups eines Clusters können sich die eine Anfrage teilen.</translation>
    </message>
    <message>
        <source>It moves a whole tile of a tensor, as descriptors in SGPRs say.</source>
        <translation>Er bewegt eine ganze Kachel eines Tensors, gemäß Deskriptoren in SGPRs.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>LLVM IR</source>
        <translation>LLVM-IR</translation>
    </message>
    <message>
        <source>Legalized MIR</source>
        <translation>Legalisierte MIR</translation>
    </message>
    <message>
        <source>Selected MIR</source>
        <translation>Selektierte MIR</translation>
    </message>
    <message>
        <source>Scheduled MIR</source>
        <translation>Geordnete MIR</translation>
    </message>
    <message>
        <source>Allocated MIR</source>
        <translation>Zugeteilte MIR</translation>
    </message>
    <message>
        <source>Scheduled output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>GPRs</source>
        <translation>GPRs</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>as the back end receives it</source>
        <translation>wie das Backend sie erhält</translation>
    </message>
    <message>
        <source>from a GlobalISel run; the output is SelectionDAG&apos;s</source>
        <translation>aus einem GlobalISel-Lauf; die Ausgabe ist von SelectionDAG</translation>
    </message>
    <message>
        <source>after GlobalISel&apos;s legalizer</source>
        <translation>nach dem Legalizer von GlobalISel</translation>
    </message>
    <message>
        <source>as %1 selected it</source>
        <translation>wie %1 sie ausgewählt hat</translation>
    </message>
    <message>
        <source>before allocation, with live %1</source>
        <translation>vor der Zuteilung, mit lebenden %1</translation>
    </message>
    <message>
        <source>after allocation, with live %1</source>
        <translation>nach der Zuteilung, mit lebenden %1</translation>
    </message>
    <message>
        <source>final ISA, with live %1</source>
        <translation>fertige ISA, mit lebenden %1</translation>
    </message>
    <message>
        <source>from a GlobalISel run</source>
        <translation>aus GlobalISel-Lauf</translation>
    </message>
    <message>
        <source>back end&apos;s input</source>
        <translation>Backend-Eingabe</translation>
    </message>
    <message>
        <source>final ISA</source>
        <translation>fertige ISA</translation>
    </message>
    <message>
        <source>with live registers</source>
        <translation>mit lebenden Registern</translation>
    </message>
    <message>
        <source>vector ALU</source>
        <translation>Vektor-ALU</translation>
    </message>
    <message>
        <source>scalar ALU</source>
        <translation>Skalar-ALU</translation>
    </message>
    <message>
        <source>vector memory</source>
        <translation>Vektorspeicher</translation>
    </message>
    <message>
        <source>scalar memory</source>
        <translation>Skalarspeicher</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>control flow</source>
        <translation>Kontrollfluss</translation>
    </message>
    <message>
        <source>wait or hint</source>
        <translation>Wait oder Hinweis</translation>
    </message>
    <message>
        <source>spill or reload</source>
        <translation>Spill oder Reload</translation>
    </message>
    <message>
        <source>1 GPR</source>
        <translation>1 GPR</translation>
    </message>
    <message>
        <source>%1 GPRs</source>
        <translation>%1 GPRs</translation>
    </message>
    <message>
        <source>1 VGPR</source>
        <translation>1 VGPR</translation>
    </message>
    <message>
        <source>%1 VGPRs</source>
        <translation>%1 VGPRs</translation>
    </message>
    <message>
        <source>1 AGPR</source>
        <translation>1 AGPR</translation>
    </message>
    <message>
        <source>%1 AGPRs</source>
        <translation>%1 AGPRs</translation>
    </message>
    <message>
        <source>1 SGPR</source>
        <translation>1 SGPR</translation>
    </message>
    <message>
        <source>%1 SGPRs</source>
        <translation>%1 SGPRs</translation>
    </message>
    <message>
        <source>1 wave</source>
        <translation>1 Wave</translation>
    </message>
    <message>
        <source>%1 waves</source>
        <translation>%1 Waves</translation>
    </message>
    <message>
        <source>1 instruction</source>
        <translation>1 Befehl</translation>
    </message>
    <message>
        <source>%L1 instructions</source>
        <translation>%L1 Befehle</translation>
    </message>
    <message>
        <source>No origin: compiled code has no source to lead back to.</source>
        <translation>Ohne Herkunft: Kompilierter Code führt zu keinem Quelltext zurück.</translation>
    </message>
    <message>
        <source>No origin: this line is no instruction.</source>
        <translation>Ohne Herkunft: Diese Zeile ist kein Befehl.</translation>
    </message>
    <message>
        <source>No origin: no IR instruction is known to have led to this one.</source>
        <translation>Ohne Herkunft: Es ist kein IR-Befehl bekannt, der zu diesem geführt hat.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>no source line</source>
        <translation>keine Quellzeile</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1 (in %2)</translation>
    </message>
    <message>
        <source>From %1, the function&apos;s signature</source>
        <translation>Aus %1, der Signatur der Funktion</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>From %1, through %2</source>
        <translation>Aus %1, über %2</translation>
    </message>
    <message>
        <source>Inferred from its use. %1</source>
        <translation>Aus der Verwendung abgeleitet. %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>WorkspaceFile</name>
    <message>
        <source>Cannot read the workspace: %1.</source>
        <translation>Der Workspace lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>Cannot save the workspace: %1.</source>
        <translation>Der Workspace lässt sich nicht speichern: %1.</translation>
    </message>
</context>
<context>
    <name>gcnscope::BitFieldView</name>
    <message>
        <source>Bit fields of the encoding</source>
        <translation>Bitfelder der Kodierung</translation>
    </message>
    <message>
        <source>no operand</source>
        <translation>kein Operand</translation>
    </message>
    <message>
        <source>Bit %1, %2: %3</source>
        <translation>Bit %1, %2: %3</translation>
    </message>
    <message>
        <source>Bits %1 to %2, %3: %4</source>
        <translation>Bits %1 bis %2, %3: %4</translation>
    </message>
</context>
<context>
    <name>gcnscope::BudgetPane</name>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>The registers, item by item</source>
        <translation>Die Register im Einzelnen</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Register limits</source>
        <translation>Registergrenzen</translation>
    </message>
    <message>
        <source>No budget to show</source>
        <translation>Kein Budget vorhanden</translation>
    </message>
    <message>
        <source>from the kernel descriptor; compiled code does not record its limits</source>
        <translation>aus dem Kernel-Deskriptor; kompilierter Code nennt seine Grenzen nicht</translation>
    </message>
    <message>
        <source>the most that LLVM allows, and what each register is for</source>
        <translation>was LLVM höchstens erlaubt und wozu jedes Register dient</translation>
    </message>
    <message>
        <source>All SGPRs</source>
        <translation>Alle SGPRs</translation>
    </message>
    <message>
        <source>LLVM&apos;s TotalNumSgprs</source>
        <translation>LLVMs TotalNumSgprs</translation>
    </message>
</context>
<context>
    <name>gcnscope::BundlesModel</name>
    <message>
        <source>The transcendental unit, which also takes a second instruction for any channel</source>
        <translation>Die Transzendenteneinheit, die auch einen zweiten Befehl für jeden Kanal annimmt</translation>
    </message>
    <message>
        <source>The unit that writes channel %1 of a GPR</source>
        <translation>Die Einheit, die Kanal %1 eines GPR schreibt</translation>
    </message>
</context>
<context>
    <name>gcnscope::BundlesPane</name>
    <message>
        <source>VLIW bundles</source>
        <translation>VLIW-Bundles</translation>
    </message>
    <message>
        <source>No VLIW bundles</source>
        <translation>Keine VLIW-Bundles</translation>
    </message>
    <message>
        <source>Only the R600 family, up to Northern Islands, has them.</source>
        <translation>Die gibt es nur in der R600-Familie, bis Northern Islands.</translation>
    </message>
    <message>
        <source>%L1 of %L2 slots used (%L3%)</source>
        <translation>%L1 von %L2 Slots belegt (%L3 %)</translation>
    </message>
</context>
<context>
    <name>gcnscope::CalculatorPane</name>
    <message>
        <source>Calculator</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>No occupancy</source>
        <translation>Keine Occupancy</translation>
    </message>
    <message>
        <source>Wave size</source>
        <translation>Wave-Größe</translation>
    </message>
    <message>
        <source>What a work-group stays on</source>
        <translation>Worauf eine Work-Group bleibt</translation>
    </message>
    <message>
        <source>A work-group stays on a WGP of four SIMDs, or in CU mode on one half of it</source>
        <translation>Eine Work-Group bleibt auf einem WGP aus vier SIMDs, im CU-Modus auf einer Hälfte davon</translation>
    </message>
    <message>
        <source>WGP mode</source>
        <translation>WGP-Modus</translation>
    </message>
    <message>
        <source>CU mode</source>
        <translation>CU-Modus</translation>
    </message>
    <message>
        <source>kernel&apos;s own</source>
        <translation>vom Kernel</translation>
    </message>
    <message>
        <source>Start again from the selected kernel&apos;s figures</source>
        <translation>Neu mit den Kennzahlen des gewählten Kernels beginnen</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>leeren</translation>
    </message>
    <message>
        <source>Start from a kernel that takes nothing</source>
        <translation>Mit einem Kernel beginnen, der nichts belegt</translation>
    </message>
    <message>
        <source>wave%1</source>
        <translation>wave%1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>your figures on %1</source>
        <translation>Ihre Werte auf %1</translation>
    </message>
    <message>
        <source>LLVM: %1</source>
        <translation>LLVM: %1</translation>
    </message>
</context>
<context>
    <name>gcnscope::Capabilities</name>
    <message>
        <source>Doubles</source>
        <translation>Doubles</translation>
    </message>
    <message>
        <source>Fused multiply-add</source>
        <translation>Fused Multiply-Add</translation>
    </message>
    <message>
        <source>64-bit integer addition</source>
        <translation>64-Bit-Ganzzahladdition</translation>
    </message>
    <message>
        <source>32-bit integer division</source>
        <translation>32-Bit-Ganzzahldivision</translation>
    </message>
    <message>
        <source>64-bit integer division</source>
        <translation>64-Bit-Ganzzahldivision</translation>
    </message>
    <message>
        <source>24-bit multiplication</source>
        <translation>24-Bit-Multiplikation</translation>
    </message>
    <message>
        <source>Byte stores</source>
        <translation>Byte-Stores</translation>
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
        <translation>Images</translation>
    </message>
    <message>
        <source>native</source>
        <translation>nativ</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>No source says.</source>
        <translation>Keine Quelle sagt etwas dazu.</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>Its assembler takes: %1</source>
        <translation>Sein Assembler akzeptiert: %1</translation>
    </message>
    <message>
        <source>It has no instruction for that.</source>
        <translation>Er hat dafür keinen Befehl.</translation>
    </message>
    <message>
        <source>LLVM does not offer it for this GPU.</source>
        <translation>LLVM bietet es für diese GPU nicht an.</translation>
    </message>
    <message>
        <source>LLVM uses the chip&apos;s own instruction.</source>
        <translation>LLVM nutzt den eigenen Befehl des Chips.</translation>
    </message>
    <message>
        <source>emulated</source>
        <translation>emuliert</translation>
    </message>
    <message>
        <source>LLVM builds it from other instructions.</source>
        <translation>LLVM baut es aus anderen Befehlen auf.</translation>
    </message>
    <message>
        <source>The chip</source>
        <translation>Der Chip</translation>
    </message>
    <message>
        <source>Whether the hardware has it.</source>
        <translation>Ob die Hardware es hat.</translation>
    </message>
    <message>
        <source>LLVM</source>
        <translation>LLVM</translation>
    </message>
    <message>
        <source>What LLVM makes of code that needs it.</source>
        <translation>Was LLVM aus Code macht, der es braucht.</translation>
    </message>
    <message>
        <source>The chip: %1. %2</source>
        <translation>Der Chip: %1. %2</translation>
    </message>
    <message>
        <source>LLVM: %1. %2</source>
        <translation>LLVM: %1. %2</translation>
    </message>
</context>
<context>
    <name>gcnscope::ChangesPane</name>
    <message>
        <source>What changed</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>Noch nichts zu vergleichen</translation>
    </message>
    <message>
        <source>Add a variant, or pin this version and edit the source.</source>
        <translation>Fügen Sie eine Variante hinzu, oder fixieren Sie diese Version und ändern Sie den Quelltext.</translation>
    </message>
    <message>
        <source>The variants are as long as each other, fill the same share of wave slots, and use the same kinds of instruction.</source>
        <translation>Die Varianten sind gleich lang, füllen denselben Anteil der Wave-Slots und nutzen dieselben Befehlsarten.</translation>
    </message>
</context>
<context>
    <name>gcnscope::CodePane</name>
    <message>
        <source>Go to line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>1 to %L1</source>
        <translation>1 bis %L1</translation>
    </message>
    <message>
        <source>No such line: 1 to %L1</source>
        <translation>Keine solche Zeile: 1 bis %L1</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>&amp;Previous Change</source>
        <translation>&amp;Vorige Änderung</translation>
    </message>
    <message>
        <source>Previous change (P)</source>
        <translation>Vorige Änderung (P)</translation>
    </message>
    <message>
        <source>&amp;Next Change</source>
        <translation>&amp;Nächste Änderung</translation>
    </message>
    <message>
        <source>Next change (N)</source>
        <translation>Nächste Änderung (N)</translation>
    </message>
</context>
<context>
    <name>gcnscope::CommandPalette</name>
    <message>
        <source>Find a command, pane, kernel, GPU or example</source>
        <translation>Befehl, Bereich, Kernel, GPU oder Beispiel suchen</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>Nichts hat diesen Namen.</translation>
    </message>
    <message>
        <source>not available now</source>
        <translation>derzeit nicht verfügbar</translation>
    </message>
</context>
<context>
    <name>gcnscope::CompileTask</name>
    <message>
        <source>With these flags the compiler produces no code.</source>
        <translation>Mit diesen Flags erzeugt der Compiler keinen Code.</translation>
    </message>
    <message>
        <source>The compile was stopped.</source>
        <translation>Das Kompilieren wurde gestoppt.</translation>
    </message>
</context>
<context>
    <name>gcnscope::CurvesPane</name>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Register pressure of the variants</source>
        <translation>Registerdruck der Varianten</translation>
    </message>
    <message>
        <source>%1 (GPRs)</source>
        <translation>%1 (GPRs)</translation>
    </message>
    <message>
        <source>No pressure to show</source>
        <translation>Kein Registerdruck vorhanden</translation>
    </message>
    <message>
        <source>The live registers of this code are not known.</source>
        <translation>Die lebenden Register dieses Codes sind nicht bekannt.</translation>
    </message>
    <message>
        <source>Choose the registers to count</source>
        <translation>Zu zählende Register wählen</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPRs</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPRs</translation>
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
        <translation>divergent</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>Chain</translation>
    </message>
    <message>
        <source>glue</source>
        <translation>Glue</translation>
    </message>
    <message>
        <source>The block whose DAG is shown</source>
        <translation>Der Block, dessen DAG angezeigt wird</translation>
    </message>
    <message>
        <source>as selected; LLVM gives no access to earlier phases</source>
        <translation>nach der Auswahl; frühere Phasen macht LLVM nicht zugänglich</translation>
    </message>
    <message>
        <source>as selected</source>
        <translation>nach der Auswahl</translation>
    </message>
    <message>
        <source>GlobalISel builds no DAG</source>
        <translation>GlobalISel baut keinen DAG auf</translation>
    </message>
    <message>
        <source>Choose SelectionDAG in the tool bar to see its graphs.</source>
        <translation>Wählen Sie in der Werkzeugleiste SelectionDAG, um dessen Graphen zu sehen.</translation>
    </message>
    <message>
        <source>There is no DAG</source>
        <translation>Es gibt keinen DAG</translation>
    </message>
    <message>
        <source>No block of this function came through instruction selection.</source>
        <translation>Kein Block dieser Funktion hat die Befehlsauswahl durchlaufen.</translation>
    </message>
</context>
<context>
    <name>gcnscope::DemandEditor</name>
    <message>
        <source>limits to %1</source>
        <translation>begrenzt auf %1</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPRs</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPRs</translation>
    </message>
    <message>
        <source>LDS bytes</source>
        <translation>LDS-Bytes</translation>
    </message>
    <message>
        <source>Dynamic LDS</source>
        <translation>Dynamisches LDS</translation>
    </message>
    <message>
        <source>Work-group</source>
        <translation>Work-Group</translation>
    </message>
    <message>
        <source>allows %1</source>
        <translation>erlaubt %1</translation>
    </message>
    <message>
        <source>The waves per SIMD, if nothing else limits them</source>
        <translation>Die Waves pro SIMD, wenn nichts anderes sie begrenzt</translation>
    </message>
</context>
<context>
    <name>gcnscope::DependencePane</name>
    <message>
        <source>Dependences</source>
        <translation>Abhängigkeiten</translation>
    </message>
    <message>
        <source>region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>critical only</source>
        <translation>nur kritische</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>kritisch</translation>
    </message>
    <message>
        <source>order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Edges carry their latency, and nodes their earliest cycle. Both are estimates.</source>
        <translation>Kanten tragen ihre Latenz, Knoten ihren frühesten Takt. Beides sind Schätzungen.</translation>
    </message>
    <message>
        <source>Show only the chain of dependences with the most latency</source>
        <translation>Nur die Abhängigkeitskette mit der größten Latenz anzeigen</translation>
    </message>
    <message>
        <source>The region whose graph is shown</source>
        <translation>Die Region, deren Graph angezeigt wird</translation>
    </message>
    <message>
        <source>critical path: %L1 cycles, as the scheduling model estimates</source>
        <translation>kritischer Pfad: %L1 Takte, geschätzt vom Scheduling-Modell</translation>
    </message>
    <message>
        <source>%L1 cycles (estimate)</source>
        <translation>%L1 Takte (geschätzt)</translation>
    </message>
    <message>
        <source>the selected instruction is in no region that has a graph</source>
        <translation>der gewählte Befehl liegt in keiner Region mit Graph</translation>
    </message>
    <message>
        <source>selection not in a graph</source>
        <translation>Auswahl in keinem Graphen</translation>
    </message>
    <message>
        <source>The scheduler did not run</source>
        <translation>Der Scheduler lief nicht</translation>
    </message>
    <message>
        <source>At -O0 nothing is scheduled, and MIR may resume after it.</source>
        <translation>Bei -O0 gibt es kein Scheduling, und MIR kann danach fortgesetzt werden.</translation>
    </message>
    <message>
        <source>There is no graph</source>
        <translation>Es gibt keinen Graphen</translation>
    </message>
    <message>
        <source>No region has more than one instruction, or LLVM keeps the graph to itself. It does so for a region with iglp_opt or sched_group_barrier, and under -misched.</source>
        <translation>Keine Region hat mehr als einen Befehl, oder LLVM gibt den Graphen nicht heraus. Das gilt für Regionen mit iglp_opt oder sched_group_barrier und unter -misched.</translation>
    </message>
    <message>
        <source>lines %1–%2</source>
        <translation>Zeilen %1–%2</translation>
    </message>
    <message>
        <source>loop depth %1</source>
        <translation>Schleifentiefe %1</translation>
    </message>
</context>
<context>
    <name>gcnscope::DetailPane</name>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Open kernel</source>
        <translation>Kernel öffnen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Open a small kernel that shows this, on this GPU (double-click or Enter on the cell)</source>
        <translation>Einen kleinen Kernel öffnen, der dies auf dieser GPU zeigt (Doppelklick oder Eingabetaste auf der Zelle)</translation>
    </message>
    <message>
        <source>No cell</source>
        <translation>Keine Zelle</translation>
    </message>
    <message>
        <source>Pick a cell in one of the architecture tables.</source>
        <translation>Wählen Sie eine Zelle in einer der Architekturtabellen.</translation>
    </message>
</context>
<context>
    <name>gcnscope::DiffPane</name>
    <message>
        <source>Pass diff</source>
        <translation>Pass-Diff</translation>
    </message>
    <message>
        <source>No passes to show</source>
        <translation>Keine Pässe vorhanden</translation>
    </message>
    <message>
        <source>No pass finished on this function.</source>
        <translation>Kein Pass wurde auf dieser Funktion abgeschlossen.</translation>
    </message>
    <message>
        <source>compact</source>
        <translation>kompakt</translation>
    </message>
    <message>
        <source>Hide metadata, implicit operands and comments</source>
        <translation>Metadaten, implizite Operanden und Kommentare ausblenden</translation>
    </message>
    <message>
        <source>&amp;Save the Code after This Pass…</source>
        <translation>&amp;Code nach diesem Pass speichern…</translation>
    </message>
    <message>
        <source>save…</source>
        <translation>speichern…</translation>
    </message>
    <message>
        <source>Save the code after this pass, with the llc command that resumes from it</source>
        <translation>Den Code nach diesem Pass speichern, mit dem llc-Aufruf, der dort fortsetzt</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>Aufruf kopieren</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Saved %1. Resume with: %2</source>
        <translation>%1 gespeichert. Fortsetzen mit: %2</translation>
    </message>
    <message>
        <source>before and after %1</source>
        <translation>vor und nach %1</translation>
    </message>
    <message>
        <source>IR to MIR, side by side by origin</source>
        <translation>IR zu MIR, nach Herkunft nebeneinander</translation>
    </message>
    <message>
        <source>%L1 changed</source>
        <translation>%L1 geändert</translation>
    </message>
    <message>
        <source>%L1 added</source>
        <translation>%L1 neu</translation>
    </message>
    <message>
        <source>%L1 removed</source>
        <translation>%L1 entfernt</translation>
    </message>
    <message>
        <source>%L1 moved</source>
        <translation>%L1 verschoben</translation>
    </message>
    <message>
        <source>no line changed, renumbering aside</source>
        <translation>keine Zeile geändert, nur neu nummeriert</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>keine Änderung</translation>
    </message>
    <message>
        <source>Save the Code after This Pass</source>
        <translation>Code nach diesem Pass speichern</translation>
    </message>
</context>
<context>
    <name>gcnscope::DiffView</name>
    <message>
        <source>Before, line %1: %2</source>
        <translation>Vorher, Zeile %1: %2</translation>
    </message>
    <message>
        <source>After, line %1: %2</source>
        <translation>Nachher, Zeile %1: %2</translation>
    </message>
    <message>
        <source>Moved from line %1 to line %2.</source>
        <translation>Von Zeile %1 nach Zeile %2 verschoben.</translation>
    </message>
</context>
<context>
    <name>gcnscope::Document</name>
    <message>
        <source>pasted</source>
        <translation>eingefügt</translation>
    </message>
    <message>
        <source>Cannot save the file: %1.</source>
        <translation>Die Datei lässt sich nicht speichern: %1.</translation>
    </message>
</context>
<context>
    <name>gcnscope::DotLayout</name>
    <message>
        <source>Graphs need Graphviz, whose program “dot” cannot be started: %1</source>
        <translation>Graphen brauchen Graphviz, dessen Programm „dot“ sich nicht starten lässt: %1</translation>
    </message>
    <message>
        <source>Graphviz&apos;s “dot” took more than %1 seconds.</source>
        <translation>„dot“ von Graphviz hat länger als %1 Sekunden gebraucht.</translation>
    </message>
    <message>
        <source>Graphviz&apos;s “dot” gave no layout.</source>
        <translation>„dot“ von Graphviz hat kein Layout geliefert.</translation>
    </message>
    <message>
        <source>Graphviz&apos;s “dot” failed: %1</source>
        <translation>„dot“ von Graphviz ist fehlgeschlagen: %1</translation>
    </message>
</context>
<context>
    <name>gcnscope::ExportCommands</name>
    <message>
        <source>Export Re&amp;port…</source>
        <translation>Bericht ex&amp;portieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export &amp;from Pane…</source>
        <translation>&amp;Aus Bereich exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>E&amp;xport Chart or Table</source>
        <translation>Diagramm oder Tabelle e&amp;xportieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export “%1” as %2…</source>
        <translation>„%1“ als %2 exportieren…</translation>
    </message>
    <message>
        <source>No chart or table is on screen</source>
        <translation>Weder Diagramm noch Tabelle ist sichtbar</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>„%1“ exportieren</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1-Dateien (*.%2)</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Exporting %1. %2</source>
        <translation>%1 wird exportiert. %2</translation>
    </message>
</context>
<context>
    <name>gcnscope::ExportJob</name>
    <message>
        <source>Cannot write the file: %1.</source>
        <translation>Die Datei lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>Cannot write here: the name must be that of a regular file.</source>
        <translation>Hier lässt sich nicht schreiben: Der Name muss der einer regulären Datei sein.</translation>
    </message>
    <message>
        <source>Writing, %1% done…</source>
        <translation>Wird geschrieben, %1 % fertig…</translation>
    </message>
    <message>
        <source>This file is an input of the compile. Choose another name.</source>
        <translation>Diese Datei ist eine Eingabe des Compilers. Wählen Sie einen anderen Namen.</translation>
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
        <translation>LLVM-IR und Bitcode</translation>
    </message>
    <message>
        <source>MIR</source>
        <translation>MIR</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Assembler</translation>
    </message>
    <message>
        <source>Code objects and libraries</source>
        <translation>Codeobjekte und Bibliotheken</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Workspaces</translation>
    </message>
    <message>
        <source>Kernels in any format</source>
        <translation>Kernel in allen Formaten</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Only files on this computer can be opened, and %1 is not one.</source>
        <translation>Nur Dateien auf diesem Rechner lassen sich öffnen, und %1 ist keine.</translation>
    </message>
    <message>
        <source>There is no text or file to open.</source>
        <translation>Es gibt weder Text noch Datei zum Öffnen.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Save over it?</source>
        <translation>%1 wurde auf dem Datenträger geändert. Überschreiben?</translation>
    </message>
    <message>
        <source>The changes that were made outside this window will be lost.</source>
        <translation>Die außerhalb dieses Fensters gemachten Änderungen gehen verloren.</translation>
    </message>
    <message>
        <source>Saving will change more of %1 than you edited.</source>
        <translation>Das Speichern ändert mehr an %1, als Sie bearbeitet haben.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 throughout, or it mixes kinds of line end. It would be written as UTF-8 with one kind, and bytes that could not be read would be lost.</source>
        <translation>Die Datei ist nicht durchgehend UTF-8 oder mischt Arten von Zeilenenden. Sie würde als UTF-8 mit einer Art geschrieben, und nicht lesbare Bytes gingen verloren.</translation>
    </message>
</context>
<context>
    <name>gcnscope::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Previous match (Shift+Enter)</source>
        <translation>Voriger Treffer (Umschalt+Eingabe)</translation>
    </message>
    <message>
        <source>Next match (Enter)</source>
        <translation>Nächster Treffer (Eingabe)</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>%1, wrapped</source>
        <translation>%1, von vorn</translation>
    </message>
</context>
<context>
    <name>gcnscope::FlowPane</name>
    <message>
        <source>Control flow</source>
        <translation>Kontrollfluss</translation>
    </message>
    <message>
        <source>code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>divergent</source>
        <translation>divergent</translation>
    </message>
    <message>
        <source>Show each block&apos;s instructions</source>
        <translation>Die Befehle jedes Blocks anzeigen</translation>
    </message>
    <message>
        <source>The stage whose blocks are shown</source>
        <translation>Die Stufe, deren Blöcke angezeigt werden</translation>
    </message>
    <message>
        <source>No blocks</source>
        <translation>Keine Blöcke</translation>
    </message>
    <message>
        <source>divergence is unknown for the R600 family</source>
        <translation>Divergenz ist bei der R600-Familie unbekannt</translation>
    </message>
    <message>
        <source>divergence unknown</source>
        <translation>Divergenz unbekannt</translation>
    </message>
    <message>
        <source>from a GlobalISel run</source>
        <translation>aus GlobalISel-Lauf</translation>
    </message>
</context>
<context>
    <name>gcnscope::FormDialog</name>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>ROCM_PATH, else the system&apos;s packages</source>
        <translation>ROCM_PATH, sonst die Pakete des Systems</translation>
    </message>
    <message>
        <source>ROCm Path</source>
        <translation>ROCm-Pfad</translation>
    </message>
    <message>
        <source>&amp;ROCm path</source>
        <translation>&amp;ROCm-Pfad</translation>
    </message>
    <message>
        <source>Limits of one job</source>
        <translation>Limits eines Jobs</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Zeit</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>M&amp;emory</source>
        <translation>S&amp;peicher</translation>
    </message>
</context>
<context>
    <name>gcnscope::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Search the glossary</source>
        <translation>Im Glossar suchen</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>No term matches.</source>
        <translation>Kein Begriff passt.</translation>
    </message>
    <message>
        <source>All other terms</source>
        <translation>Alle übrigen Begriffe</translation>
    </message>
</context>
<context>
    <name>gcnscope::GoalList</name>
    <message>
        <source>Goals of the exercise</source>
        <translation>Ziele der Übung</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>jetzt %1</translation>
    </message>
    <message>
        <source>Solved. The compiled code meets every goal.</source>
        <translation>Gelöst. Der kompilierte Code erfüllt alle Ziele.</translation>
    </message>
    <message>
        <source>Goals met: %1 of %2</source>
        <translation>Erfüllte Ziele: %1 von %2</translation>
    </message>
</context>
<context>
    <name>gcnscope::GpuButton</name>
    <message>
        <source>default</source>
        <translation>Standard</translation>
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
        <translation>Nach gfx-, Code- oder Produktname suchen</translation>
    </message>
    <message>
        <source>LLVM knows no GPU by that name.</source>
        <translation>LLVM kennt keine GPU dieses Namens.</translation>
    </message>
</context>
<context>
    <name>gcnscope::GraphPane</name>
    <message>
        <source>fit</source>
        <translation>alles</translation>
    </message>
    <message>
        <source>Show the whole drawing (0). Ctrl+wheel, + and - zoom.</source>
        <translation>Die ganze Zeichnung anzeigen (0). Strg+Mausrad, + und - zoomen.</translation>
    </message>
    <message>
        <source>the nearest %L1 of %L2</source>
        <translation>die nächsten %L1 von %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>The graph cannot be drawn</source>
        <translation>Der Graph lässt sich nicht zeichnen</translation>
    </message>
</context>
<context>
    <name>gcnscope::HoldersPane</name>
    <message>
        <source>Who holds the registers</source>
        <translation>Wer die Register belegt</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>No holders to show</source>
        <translation>Keine Belegung vorhanden</translation>
    </message>
    <message>
        <source>This stage has no instructions that were counted.</source>
        <translation>Diese Stufe hat keine gezählten Befehle.</translation>
    </message>
    <message>
        <source>The kernel did not get through the back end, so it has no occupancy.</source>
        <translation>Der Kernel hat das Backend nicht durchlaufen und hat daher keine Occupancy.</translation>
    </message>
    <message>
        <source>%1 live at the peak</source>
        <translation>%1 lebend an der Spitze</translation>
    </message>
    <message>
        <source>%1 at the peak</source>
        <translation>Spitze: %1</translation>
    </message>
    <message>
        <source>%1 live at listing line %2</source>
        <translation>%1 lebend in Listing-Zeile %2</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>%1 hier</translation>
    </message>
    <message>
        <source>Go to the instruction with the most live registers</source>
        <translation>Zum Befehl mit den meisten lebenden Registern gehen</translation>
    </message>
    <message>
        <source>The register file whose holders and live ranges are shown</source>
        <translation>Der Registersatz, dessen Belegung und Lebensdauern angezeigt werden</translation>
    </message>
    <message>
        <source>Made on</source>
        <translation>Erzeugt in</translation>
    </message>
    <message>
        <source>Next use</source>
        <translation>Nächste Nutzung</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
</context>
<context>
    <name>gcnscope::InputBar</name>
    <message>
        <source>Close (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
</context>
<context>
    <name>gcnscope::InstructionIndex</name>
    <message>
        <source>renamed</source>
        <translation>umbenannt</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>ausgewählt</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>eingegeben</translation>
    </message>
    <message>
        <source>The assembler for %1 refuses it: %2</source>
        <translation>Der Assembler für %1 lehnt ihn ab: %2</translation>
    </message>
    <message>
        <source>On %1 this is another name for %2.</source>
        <translation>Auf %1 ist dies ein anderer Name für %2.</translation>
    </message>
    <message>
        <source>No GPU takes it.</source>
        <translation>Keine GPU akzeptiert ihn.</translation>
    </message>
    <message>
        <source>Every GPU from GCN 1 on takes it.</source>
        <translation>Jede GPU ab GCN 1 akzeptiert ihn.</translation>
    </message>
    <message>
        <source>The GPUs that take it: %1.</source>
        <translation>Diese GPUs akzeptieren ihn: %1.</translation>
    </message>
    <message>
        <source>read and written</source>
        <translation>gelesen und geschrieben</translation>
    </message>
    <message>
        <source>written</source>
        <translation>geschrieben</translation>
    </message>
    <message>
        <source>read</source>
        <translation>gelesen</translation>
    </message>
    <message>
        <source>implicitly %1</source>
        <translation>implizit %1</translation>
    </message>
    <message>
        <source>special register</source>
        <translation>Spezialregister</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>%1 bits, %2, %3</source>
        <translation>%1 Bit, %2, %3</translation>
    </message>
</context>
<context>
    <name>gcnscope::JobRunner</name>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of this catalogue&apos;s language, such as de, in which the worker then writes its messages.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>The worker is version %1 and this program is version %2. Rebuild or reinstall both.</source>
        <translation>Der Worker hat Version %1, dieses Programm Version %2. Bauen oder installieren Sie beide neu.</translation>
    </message>
    <message>
        <source>%1 ends as soon as it starts.</source>
        <translation>%1 endet sofort nach dem Start.</translation>
    </message>
    <message>
        <source>The worker process was killed again and again.</source>
        <translation>Der Worker-Prozess wurde immer wieder beendet.</translation>
    </message>
</context>
<context>
    <name>gcnscope::KernelsModel</name>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>The kernels and device functions of the file</source>
        <translation>Die Kernel und Device-Funktionen der Datei</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Waves</translation>
    </message>
    <message>
        <source>Waves per SIMD at launch</source>
        <translation>Waves pro SIMD beim Start</translation>
    </message>
    <message>
        <source>GPRs</source>
        <translation>GPRs</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>Vector registers for each work-item</source>
        <translation>Vektorregister pro Work-Item</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPRs</translation>
    </message>
    <message>
        <source>Accumulation registers for each work-item</source>
        <translation>Akkumulationsregister pro Work-Item</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPRs</translation>
    </message>
    <message>
        <source>Scalar registers for each wave, with VCC, XNACK and flat scratch</source>
        <translation>Skalarregister pro Wave, mit VCC, XNACK und Flat-Scratch</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Local memory for each work-group, without what the launch adds</source>
        <translation>Lokaler Speicher pro Work-Group, ohne den beim Start hinzukommenden</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>VGPRs and SGPRs that were spilled</source>
        <translation>Gespillte VGPRs und SGPRs</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>Private memory for each work-item</source>
        <translation>Privater Speicher pro Work-Item</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Instructions in the final ISA</source>
        <translation>Befehle in der fertigen ISA</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>The size of the machine code</source>
        <translation>Die Größe des Maschinencodes</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>What keeps wave slots empty</source>
        <translation>Was Wave-Slots leer lässt</translation>
    </message>
    <message>
        <source>%1 (bytes)</source>
        <translation>%1 (Byte)</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>compiling…</source>
        <translation>läuft…</translation>
    </message>
    <message>
        <source>not a kernel</source>
        <translation>kein Kernel</translation>
    </message>
    <message>
        <source>barriers</source>
        <translation>Barrieren</translation>
    </message>
    <message>
        <source>group size</source>
        <translation>Gruppengröße</translation>
    </message>
</context>
<context>
    <name>gcnscope::KernelsPane</name>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Nach Name filtern</translation>
    </message>
    <message>
        <source>%L1 of %L2 on %3</source>
        <translation>%L1 von %L2 auf %3</translation>
    </message>
    <message>
        <source>%L1 on %2</source>
        <translation>%L1 auf %2</translation>
    </message>
</context>
<context>
    <name>gcnscope::LaunchEditor</name>
    <message>
        <source>the kernel&apos;s own</source>
        <translation>wie im Kernel</translation>
    </message>
    <message>
        <source>Work-items in a group</source>
        <translation>Work-Items pro Gruppe</translation>
    </message>
    <message>
        <source>Bytes of LDS added at launch</source>
        <translation>Beim Start hinzukommendes LDS in Byte</translation>
    </message>
</context>
<context>
    <name>gcnscope::Launcher</name>
    <message>
        <source>The last workspace cannot be opened. %1</source>
        <translation>Der letzte Workspace lässt sich nicht öffnen. %1</translation>
    </message>
    <message>
        <source>There is no pane called “%1”. These are: %2.</source>
        <translation>Es gibt keinen Bereich namens „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>The file has no kernel or function called “%1”.</source>
        <translation>Die Datei hat weder Kernel noch Funktion namens „%1“.</translation>
    </message>
    <message>
        <source>There is no line %1 to select: the last is %2.</source>
        <translation>Es gibt keine Zeile %1 zum Auswählen: Die letzte ist %2.</translation>
    </message>
    <message>
        <source>No pass called “%1” ran on %2.</source>
        <translation>Auf %2 lief kein Pass namens „%1“.</translation>
    </message>
    <message>
        <source>Cannot save the screenshot as %1: %2.</source>
        <translation>Der Screenshot lässt sich nicht als %1 speichern: %2.</translation>
    </message>
</context>
<context>
    <name>gcnscope::LearnCommands</name>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;Open a Folder of Lessons…</source>
        <translation>Lektionsordner ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Reload the Lessons</source>
        <translation>Lektionen neu la&amp;den</translation>
    </message>
    <message>
        <source>Open the &amp;Built-in Course</source>
        <translation>&amp;Eingebauten Kurs öffnen</translation>
    </message>
    <message>
        <source>&amp;Glossary…</source>
        <translation>&amp;Glossar…</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
    <message>
        <source>&amp;Terms of This Pane…</source>
        <translation>&amp;Begriffe dieses Bereichs…</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>The terms of this pane (F1)</source>
        <translation>Die Begriffe dieses Bereichs (F1)</translation>
    </message>
    <message>
        <source>Open a Folder of Lessons</source>
        <translation>Lektionsordner öffnen</translation>
    </message>
    <message>
        <source>Terms of the pane “%1”</source>
        <translation>Begriffe des Bereichs „%1“</translation>
    </message>
</context>
<context>
    <name>gcnscope::LegalizationCard</name>
    <message>
        <source>Became</source>
        <translation>Wurde zu</translation>
    </message>
    <message>
        <source>What the instruction became</source>
        <translation>Was aus dem Befehl wurde</translation>
    </message>
    <message>
        <source>Select an instruction to see what it became.</source>
        <translation>Wählen Sie einen Befehl, um zu sehen, was aus ihm wurde.</translation>
    </message>
    <message>
        <source>In the IR, it was %1.</source>
        <translation>In der IR war er %1.</translation>
    </message>
    <message>
        <source>%1 under GlobalISel: %2.</source>
        <translation>%1 unter GlobalISel: %2.</translation>
    </message>
    <message>
        <source>The legalizer combined it with its neighbours, and nothing is left of it.</source>
        <translation>Der Legalizer hat ihn mit seinen Nachbarn kombiniert, und nichts ist von ihm übrig.</translation>
    </message>
    <message>
        <source>Under SelectionDAG, %1.</source>
        <translation>Unter SelectionDAG gilt: %1.</translation>
    </message>
    <message>
        <source>Its bank is sgpr: one value for the whole wave.</source>
        <translation>Seine Bank ist sgpr: ein Wert für die ganze Wave.</translation>
    </message>
    <message>
        <source>Its bank is vcc: a mask with a bit for each lane.</source>
        <translation>Seine Bank ist vcc: eine Maske mit einem Bit pro Lane.</translation>
    </message>
    <message>
        <source>Its bank is %1: a value for each lane.</source>
        <translation>Seine Bank ist %1: ein Wert pro Lane.</translation>
    </message>
</context>
<context>
    <name>gcnscope::LegalizationModel</name>
    <message>
        <source>Generic instruction</source>
        <translation>Generischer Befehl</translation>
    </message>
    <message>
        <source>As GlobalISel&apos;s legalizer received it.</source>
        <translation>Wie der Legalizer von GlobalISel ihn erhalten hat.</translation>
    </message>
    <message>
        <source>Legalizer&apos;s action</source>
        <translation>Aktion des Legalizers</translation>
    </message>
    <message>
        <source>What LLVM&apos;s LegalizerInfo answers for it on this GPU.</source>
        <translation>Was LLVMs LegalizerInfo auf dieser GPU dafür antwortet.</translation>
    </message>
    <message>
        <source>Became</source>
        <translation>Wurde zu</translation>
    </message>
    <message>
        <source>What stands in its place after the legalizer.</source>
        <translation>Was nach dem Legalizer an seiner Stelle steht.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>The register bank that its result got: sgpr is uniform, vgpr has a value for each lane, and vcc a bit for each lane.</source>
        <translation>Die Registerbank seines Ergebnisses: sgpr ist uniform, vgpr hat einen Wert pro Lane und vcc ein Bit pro Lane.</translation>
    </message>
    <message>
        <source>Under SelectionDAG</source>
        <translation>Unter SelectionDAG</translation>
    </message>
    <message>
        <source>What TargetLowering does with the same operation, and the IR pass that had promoted it already.</source>
        <translation>Was TargetLowering mit derselben Operation macht, und der IR-Pass, der sie schon erweitert hatte.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>The IR pass that had promoted the operation already.</source>
        <translation>Der IR-Pass, der die Operation schon erweitert hatte.</translation>
    </message>
    <message>
        <source>combined away</source>
        <translation>wegkombiniert</translation>
    </message>
</context>
<context>
    <name>gcnscope::LegalizationPane</name>
    <message>
        <source>Legalization</source>
        <translation>Legalisierung</translation>
    </message>
    <message>
        <source>hide legal</source>
        <translation>ohne legale</translation>
    </message>
    <message>
        <source>Show only the instructions that are not simply legal</source>
        <translation>Nur die Befehle anzeigen, die nicht einfach legal sind</translation>
    </message>
    <message>
        <source>on %1, from a GlobalISel run; the output is SelectionDAG&apos;s</source>
        <translation>auf %1, aus einem GlobalISel-Lauf; die Ausgabe ist von SelectionDAG</translation>
    </message>
    <message>
        <source>from a GlobalISel run</source>
        <translation>aus GlobalISel-Lauf</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>%L1 of %L2 not simply legal</source>
        <translation>%L1 von %L2 nicht einfach legal</translation>
    </message>
    <message>
        <source>Every instruction is legal as it is</source>
        <translation>Jeder Befehl ist unverändert legal</translation>
    </message>
</context>
<context>
    <name>gcnscope::LessonPane</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Previous Step</source>
        <translation>&amp;Voriger Schritt</translation>
    </message>
    <message>
        <source>&amp;Next Step</source>
        <translation>&amp;Nächster Schritt</translation>
    </message>
    <message>
        <source>The course cannot be opened</source>
        <translation>Der Kurs lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>This lesson has a mistake</source>
        <translation>Diese Lektion enthält einen Fehler</translation>
    </message>
    <message>
        <source>Open its kernel</source>
        <translation>Kernel öffnen</translation>
    </message>
    <message>
        <source>Use the step&apos;s</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Neu beginnen</translation>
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
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1 (solved)</source>
        <translation>%1 (gelöst)</translation>
    </message>
    <message>
        <source>no such line now</source>
        <translation>derzeit keine solche Zeile</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show a hint</source>
        <translation>Tipp anzeigen</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Lösung anzeigen</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Put the solution in the editor</source>
        <translation>Lösung in den Editor übernehmen</translation>
    </message>
    <message>
        <source>The goals count only for the step&apos;s kernel and settings.</source>
        <translation>Die Ziele zählen nur mit dem Kernel und den Einstellungen des Schritts.</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Wird kompiliert…</translation>
    </message>
    <message>
        <source>The kernel does not compile.</source>
        <translation>Der Kernel lässt sich nicht kompilieren.</translation>
    </message>
    <message>
        <source>The step is about another file.</source>
        <translation>Der Schritt handelt von einer anderen Datei.</translation>
    </message>
    <message>
        <source>The settings have changed.</source>
        <translation>Die Einstellungen wurden geändert.</translation>
    </message>
    <message>
        <source>Your edits are kept.</source>
        <translation>Ihre Änderungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
</context>
<context>
    <name>gcnscope::LessonText</name>
    <message>
        <source>Show this in the code. Click again for the next one.</source>
        <translation>Dies im Code zeigen. Ein weiterer Klick führt zur nächsten Stelle.</translation>
    </message>
</context>
<context>
    <name>gcnscope::LineageModel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Pass or place</source>
        <translation>Pass oder Ort</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelltext</translation>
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
        <translation>vom Nutzer des Werts abgeleitet</translation>
    </message>
    <message>
        <source>the back end&apos;s input</source>
        <translation>die Eingabe des Backends</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>ersetzt</translation>
    </message>
    <message>
        <source>created</source>
        <translation>erzeugt</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>expandiert</translation>
    </message>
    <message>
        <source>rewritten</source>
        <translation>umgeschrieben</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>from line %L1 to %L2</source>
        <translation>von Zeile %L1 nach %L2</translation>
    </message>
    <message>
        <source>legal as it is</source>
        <translation>unverändert legal</translation>
    </message>
    <message>
        <source>left in its place</source>
        <translation>an seinem Platz belassen</translation>
    </message>
    <message>
        <source>generic</source>
        <translation>generisch</translation>
    </message>
    <message>
        <source>legalized</source>
        <translation>legalisiert</translation>
    </message>
    <message>
        <source>bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>ausgewählt</translation>
    </message>
    <message>
        <source>scheduled</source>
        <translation>geordnet</translation>
    </message>
    <message>
        <source>allocated</source>
        <translation>zugeteilt</translation>
    </message>
    <message>
        <source>encoded</source>
        <translation>kodiert</translation>
    </message>
</context>
<context>
    <name>gcnscope::LineagePane</name>
    <message>
        <source>Lineage</source>
        <translation>Werdegang</translation>
    </message>
    <message>
        <source>of the last of %L1 instructions from %2</source>
        <translation>des letzten von %L1 Befehlen aus %2</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>That line is from a GlobalISel run. This is what SelectionDAG made of its IR instruction.</source>
        <translation>Diese Zeile stammt aus einem GlobalISel-Lauf. Dies hat SelectionDAG aus ihrem IR-Befehl gemacht.</translation>
    </message>
    <message>
        <source>Its origin is inferred from the instruction that it serves.</source>
        <translation>Seine Herkunft ist von dem Befehl abgeleitet, dem er dient.</translation>
    </message>
    <message>
        <source>No IR instruction is known to have led to this one.</source>
        <translation>Es ist kein IR-Befehl bekannt, der zu diesem geführt hat.</translation>
    </message>
    <message>
        <source>Why is this instruction here?</source>
        <translation>Warum steht dieser Befehl hier?</translation>
    </message>
    <message>
        <source>Click one in any listing, or in the diff, to follow it through the passes.</source>
        <translation>Klicken Sie in einem Listing oder im Diff auf einen, um ihn durch die Pässe zu verfolgen.</translation>
    </message>
    <message>
        <source>Nothing to follow</source>
        <translation>Nichts zu verfolgen</translation>
    </message>
    <message>
        <source>No instruction of the output comes from %1.</source>
        <translation>Kein Befehl der Ausgabe stammt aus %1.</translation>
    </message>
    <message>
        <source>The selected line is no instruction of this pipeline.</source>
        <translation>Die gewählte Zeile ist kein Befehl dieser Pipeline.</translation>
    </message>
</context>
<context>
    <name>gcnscope::LinkedFilePane</name>
    <message>
        <source>No other file</source>
        <translation>Keine andere Datei</translation>
    </message>
    <message>
        <source>None of the code comes from another file that can be found.</source>
        <translation>Kein Teil des Codes stammt aus einer anderen auffindbaren Datei.</translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation>%1, schreibgeschützt</translation>
    </message>
    <message>
        <source>The file holds no text.</source>
        <translation>Die Datei enthält keinen Text.</translation>
    </message>
</context>
<context>
    <name>gcnscope::ListingView</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>gcnscope::MainWindow</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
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
        <translation>fehlt</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>compiling…</source>
        <translation>läuft…</translation>
    </message>
</context>
<context>
    <name>gcnscope::MatrixPane</name>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>GPUs: the variants</source>
        <translation>GPUs: die Varianten</translation>
    </message>
    <message>
        <source>GPUs: %1</source>
        <translation>GPUs: %1</translation>
    </message>
    <message>
        <source>the stronger the colour, the worse</source>
        <translation>je kräftiger die Farbe, desto schlechter</translation>
    </message>
    <message>
        <source>Kernels by GPUs</source>
        <translation>Kernel nach GPUs</translation>
    </message>
    <message>
        <source>Stop compiling for the matrix. Compiling again starts it anew.</source>
        <translation>Das Kompilieren für die Matrix stoppen. Erneutes Kompilieren beginnt von vorn.</translation>
    </message>
    <message>
        <source>Choose the figure to show</source>
        <translation>Anzuzeigende Kennzahl wählen</translation>
    </message>
    <message>
        <source>Choose the columns</source>
        <translation>Spalten wählen</translation>
    </message>
    <message>
        <source>The &amp;Variants</source>
        <translation>Die &amp;Varianten</translation>
    </message>
    <message>
        <source>&amp;All in the File</source>
        <translation>Alle in der &amp;Datei</translation>
    </message>
    <message>
        <source>One of Each &amp;Family</source>
        <translation>Eine aus jeder &amp;Familie</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>%1 of %2 compiled</source>
        <translation>%1 von %2 kompiliert</translation>
    </message>
    <message>
        <source>Compiling %1…</source>
        <translation>%1 wird kompiliert…</translation>
    </message>
    <message>
        <source>Nothing was compiled</source>
        <translation>Es wurde nichts kompiliert</translation>
    </message>
</context>
<context>
    <name>gcnscope::MemoryModel</name>
    <message>
        <source>Nothing is needed.</source>
        <translation>Es ist nichts nötig.</translation>
    </message>
    <message>
        <source>The access is not atomic, so it has no scope and orders nothing else.</source>
        <translation>Der Zugriff ist nicht atomar, hat also keinen Scope und ordnet nichts anderes.</translation>
    </message>
    <message>
        <source>As a release, it lets the wave&apos;s earlier accesses finish first.</source>
        <translation>Als Release lässt er zuerst die früheren Zugriffe der Wave enden.</translation>
    </message>
    <message>
        <source>As an acquire, it keeps later loads from reading stale data.</source>
        <translation>Als Acquire verhindert er, dass spätere Loads veraltete Daten lesen.</translation>
    </message>
    <message>
        <source>All threads see sequentially consistent operations in one order.</source>
        <translation>Alle Threads sehen sequenziell konsistente Operationen in derselben Reihenfolge.</translation>
    </message>
    <message>
        <source>The access is atomic, but orders no other access.</source>
        <translation>Der Zugriff ist atomar, ordnet aber keinen anderen Zugriff.</translation>
    </message>
    <message>
        <source>Its scope is one work-item, whose accesses are in order anyway.</source>
        <translation>Sein Scope ist ein Work-Item, dessen Zugriffe ohnehin geordnet sind.</translation>
    </message>
    <message>
        <source>Its scope is one wave, whose accesses are in order anyway.</source>
        <translation>Sein Scope ist eine Wave, deren Zugriffe ohnehin geordnet sind.</translation>
    </message>
    <message>
        <source>Its scope is the work-group.</source>
        <translation>Sein Scope ist die Work-Group.</translation>
    </message>
    <message>
        <source>Its scope is a cluster of work-groups, or the agent where there are none.</source>
        <translation>Sein Scope ist ein Cluster von Work-Groups oder, wo es keine gibt, der Agent.</translation>
    </message>
    <message>
        <source>Its scope is the agent: every wave on this GPU.</source>
        <translation>Sein Scope ist der Agent: jede Wave auf dieser GPU.</translation>
    </message>
    <message>
        <source>Its scope is the system, with the CPU and other GPUs.</source>
        <translation>Sein Scope ist das System, mit der CPU und anderen GPUs.</translation>
    </message>
    <message>
        <source>%1 It orders only its own address space.</source>
        <translation>%1 Er ordnet nur seinen eigenen Adressraum.</translation>
    </message>
    <message>
        <source>The operation</source>
        <translation>Die Operation</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Fence</translation>
    </message>
    <message>
        <source>A fence is only waits, write-backs and invalidations.</source>
        <translation>Ein Fence besteht nur aus Waits, Write-backs und Invalidierungen.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>What makes earlier accesses visible first.</source>
        <translation>Was frühere Zugriffe zuerst sichtbar macht.</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>The load, store or atomic itself.</source>
        <translation>Der Load, der Store oder das Atomic selbst.</translation>
    </message>
    <message>
        <source>Cache policy</source>
        <translation>Cache-Policy</translation>
    </message>
    <message>
        <source>The bits on the access that steer the caches.</source>
        <translation>Die Bits am Zugriff, die die Caches steuern.</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>What keeps later accesses from going ahead of it.</source>
        <translation>Was spätere Zugriffe daran hindert, ihn zu überholen.</translation>
    </message>
    <message>
        <source>At each scope</source>
        <translation>Je Scope</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>LDS has no cache and only the work-group sees it, so a wider scope adds nothing.</source>
        <translation>LDS hat keinen Cache, und nur die Work-Group sieht es; ein weiterer Scope ändert daher nichts.</translation>
    </message>
    <message>
        <source>Being volatile, it must be done before the next volatile access starts.</source>
        <translation>Da er volatile ist, muss er enden, bevor der nächste volatile-Zugriff beginnt.</translation>
    </message>
    <message>
        <source>LLVM takes no notice of volatile and nontemporal on an atomic.</source>
        <translation>Bei einem Atomic beachtet LLVM volatile und nontemporal nicht.</translation>
    </message>
    <message>
        <source>It needs no instruction.</source>
        <translation>Dafür ist kein Befehl nötig.</translation>
    </message>
    <message>
        <source>Compiled with a global load, a global store and an LDS store still on their way. LLVM leaves out a wait that has nothing to wait for.</source>
        <translation>Kompiliert, während ein globaler Load, ein globaler Store und ein LDS-Store noch unterwegs sind. LLVM lässt einen Wait weg, der auf nichts zu warten hat.</translation>
    </message>
</context>
<context>
    <name>gcnscope::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open from &amp;Clipboard</source>
        <translation>Aus &amp;Zwischenablage öffnen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zuletzt &amp;geöffnet</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Save &amp;Workspace</source>
        <translation>&amp;Workspace speichern</translation>
    </message>
    <message>
        <source>Ctrl+Alt+S</source>
        <translation>Ctrl+Alt+S</translation>
    </message>
    <message>
        <source>Save Wor&amp;kspace As…</source>
        <translation>Wor&amp;kspace speichern unter…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Copy Command &amp;Line</source>
        <translation>Kommando&amp;zeile kopieren</translation>
    </message>
    <message>
        <source>Copy clang and llc Co&amp;mmands</source>
        <translation>clang- und &amp;llc-Aufrufe kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>W&amp;eitersuchen</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>Rü&amp;ckwärts suchen</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>Ei&amp;nstellungen…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Command &amp;Palette…</source>
        <translation>Befehls&amp;palette…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>%1 Panes</source>
        <translation>Bereiche: %1</translation>
    </message>
    <message>
        <source>&amp;Maximise or Restore Pane</source>
        <translation>Bereich &amp;maximieren oder wiederherstellen</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Close Pane</source>
        <translation>Bereich &amp;schließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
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
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>%1 Layout</source>
        <translation>Layout „%1“</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vor</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>To &amp;Kernel…</source>
        <translation>&amp;Kernel…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>To &amp;Line…</source>
        <translation>Zei&amp;le…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>To Next &amp;Peak of VGPRs</source>
        <translation>Nächste VGPR-&amp;Spitze</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>To P&amp;roblems</source>
        <translation>&amp;Probleme</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>&amp;Next Pane</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Pre&amp;vious Pane</source>
        <translation>Voriger &amp;Bereich</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>Choose &amp;GPU…</source>
        <translation>&amp;GPU wählen…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Co&amp;mpiler Settings…</source>
        <translation>&amp;Compiler-Einstellungen…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Compile Again</source>
        <translation>Erneut &amp;kompilieren</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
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
        <translation>Über &amp;gcnscope</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← Zurück</translation>
    </message>
    <message>
        <source>Forward →</source>
        <translation>Vor →</translation>
    </message>
    <message>
        <source>About gcnscope</source>
        <translation>Über gcnscope</translation>
    </message>
    <message>
        <source>gcnscope %1 shows what AMD&apos;s GPU compiler does to a kernel, and why.

Its code generator is LLVM %2.

The German and Chinese interfaces are model-translated.</source>
        <translation>gcnscope %1 zeigt, was AMDs GPU-Compiler aus einem Kernel macht und warum.

Sein Codegenerator ist LLVM %2.

Die deutsche und die chinesische Oberfläche wurden von einem Sprachmodell übersetzt (model-translated).</translation>
    </message>
    <message>
        <source>Arran&amp;ge Pane</source>
        <translation>Bereich &amp;anordnen</translation>
    </message>
</context>
<context>
    <name>gcnscope::MixPane</name>
    <message>
        <source>Instruction mix</source>
        <translation>Befehlsmix</translation>
    </message>
    <message>
        <source>counted in the code, not as it runs</source>
        <translation>im Code gezählt, nicht zur Laufzeit</translation>
    </message>
    <message>
        <source>static counts</source>
        <translation>statisch gezählt</translation>
    </message>
</context>
<context>
    <name>gcnscope::NoteKeeper</name>
    <message>
        <source>notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>&amp;Cost by Line</source>
        <translation>&amp;Kosten pro Zeile</translation>
    </message>
    <message>
        <source>&amp;Divergence and Remarks</source>
        <translation>&amp;Divergenz und Hinweise</translation>
    </message>
    <message>
        <source>What the gutter says of each line</source>
        <translation>Was die Randspalte zu jeder Zeile sagt</translation>
    </message>
    <message>
        <source>Bars: instructions per line.</source>
        <translation>Balken: Befehle pro Zeile.</translation>
    </message>
    <message>
        <source>LLVM does not work out divergence for the R600 family.</source>
        <translation>Für die R600-Familie berechnet LLVM keine Divergenz.</translation>
    </message>
    <message>
        <source>D is divergent, U is uniform, and a dot is a remark.</source>
        <translation>D: divergent, U: uniform, Punkt: Hinweis.</translation>
    </message>
</context>
<context>
    <name>gcnscope::NoticeBar</name>
    <message>
        <source>Notices</source>
        <translation>Mitteilungen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>Meine Änderungen behalten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have unsaved edits. Reload it in their place?</source>
        <translation>%1 wurde auf dem Datenträger geändert, und Sie haben ungespeicherte Änderungen. Stattdessen neu laden?</translation>
    </message>
    <message>
        <source>%1 was deleted, or can no longer be read. Its text is still here.</source>
        <translation>%1 wurde gelöscht oder ist nicht mehr lesbar. Der Text ist noch hier.</translation>
    </message>
    <message>
        <source>%1 was deleted, or can no longer be read. This is what it last held.</source>
        <translation>%1 wurde gelöscht oder ist nicht mehr lesbar. Dies war der letzte Inhalt.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Unsaved text from %1 was recovered for %2.</source>
        <translation>Für %2 wurde ungespeicherter Text vom %1 gerettet.</translation>
    </message>
    <message>
        <source>Show a GPU That It Has</source>
        <translation>Enthaltene GPU anzeigen</translation>
    </message>
    <message>
        <source>Save Reproducer…</source>
        <translation>Reproducer speichern…</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>Aufruf kopieren</translation>
    </message>
    <message>
        <source>LLVM did not finish. Its input can be saved, to repeat the failure with: %1</source>
        <translation>LLVM wurde nicht fertig. Die Eingabe lässt sich speichern, um den Fehler zu wiederholen mit: %1</translation>
    </message>
    <message>
        <source>Saved in %1. To repeat the failure, run there: %2</source>
        <translation>In %1 gespeichert. Um den Fehler zu wiederholen, dort ausführen: %2</translation>
    </message>
    <message>
        <source>Save the Reproducer In</source>
        <translation>Reproducer speichern in</translation>
    </message>
</context>
<context>
    <name>gcnscope::OccupancyPane</name>
    <message>
        <source>Occupancy</source>
        <translation>Occupancy</translation>
    </message>
    <message>
        <source>Give Its Size…</source>
        <translation>Größe angeben…</translation>
    </message>
    <message>
        <source>launch</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Dynamic LDS may lower this.</source>
        <translation>Dynamisches LDS kann dies senken.</translation>
    </message>
    <message>
        <source>No occupancy</source>
        <translation>Keine Occupancy</translation>
    </message>
    <message>
        <source>The waves that a SIMD holds at once when this kernel is launched. Only whole
work-groups count, so this can be less than the estimate that LLVM reports.</source>
        <translation>Die Waves, die ein SIMD beim Start dieses Kernels zugleich hält. Nur ganze
Work-Groups zählen, daher kann der Wert unter LLVMs Schätzung liegen.</translation>
    </message>
    <message>
        <source>The launch changes the occupancy and never the code</source>
        <translation>Der Start ändert die Occupancy, nie den Code</translation>
    </message>
    <message>
        <source>work-group of %1, assumed</source>
        <translation>Work-Group zu %1, angenommen</translation>
    </message>
    <message>
        <source>work-group of %1</source>
        <translation>Work-Group zu %1</translation>
    </message>
    <message>
        <source>%1 · +%2</source>
        <translation>%1 · +%2</translation>
    </message>
    <message>
        <source>LLVM reports %1</source>
        <translation>LLVM meldet %1</translation>
    </message>
    <message>
        <source>LLVM: %1</source>
        <translation>LLVM: %1</translation>
    </message>
</context>
<context>
    <name>gcnscope::OperationCosts</name>
    <message>
        <source>expanded</source>
        <translation>expandiert</translation>
    </message>
    <message>
        <source>No instruction does this, so LLVM builds it from others.</source>
        <translation>Kein Befehl kann das, daher baut LLVM es aus anderen auf.</translation>
    </message>
    <message>
        <source>promoted</source>
        <translation>erweitert</translation>
    </message>
    <message>
        <source>No instruction does this at %1 bits, so it is done in a wider type.</source>
        <translation>Kein Befehl kann das mit %1 Bit, daher geschieht es in einem breiteren Typ.</translation>
    </message>
    <message>
        <source>packed</source>
        <translation>gepackt</translation>
    </message>
    <message>
        <source>One instruction works on two values at once.</source>
        <translation>Ein Befehl verarbeitet zwei Werte zugleich.</translation>
    </message>
    <message>
        <source>dual</source>
        <translation>dual</translation>
    </message>
    <message>
        <source>The two halves issue together, as one VOPD pair.</source>
        <translation>Die beiden Hälften werden gemeinsam abgesetzt, als ein VOPD-Paar.</translation>
    </message>
    <message>
        <source>True16</source>
        <translation>True16</translation>
    </message>
    <message>
        <source>The instruction names halves of VGPRs, so two 16-bit values share one.</source>
        <translation>Der Befehl adressiert VGPR-Hälften, daher teilen sich zwei 16-Bit-Werte ein Register.</translation>
    </message>
    <message>
        <source>native</source>
        <translation>nativ</translation>
    </message>
    <message>
        <source>One instruction does it.</source>
        <translation>Ein Befehl genügt.</translation>
    </message>
    <message>
        <source>split</source>
        <translation>zerlegt</translation>
    </message>
    <message>
        <source>The value is worked on in parts, one after the other.</source>
        <translation>Der Wert wird in Teilen verarbeitet, einer nach dem anderen.</translation>
    </message>
    <message>
        <source>It takes more than the one instruction at this width.</source>
        <translation>Bei dieser Breite ist mehr als der eine Befehl nötig.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>The legalizer&apos;s types do not tell bfloat from half.</source>
        <translation>Die Typen des Legalizers unterscheiden bfloat nicht von half.</translation>
    </message>
    <message>
        <source>GlobalISel: %1.</source>
        <translation>GlobalISel: %1.</translation>
    </message>
    <message>
        <source>SelectionDAG: %1.</source>
        <translation>SelectionDAG: %1.</translation>
    </message>
    <message>
        <source>Compiled by SelectionDAG with its sources in VGPRs. Waits and no-ops are left out, and a count of instructions is not a count of cycles.</source>
        <translation>Von SelectionDAG kompiliert, mit den Quellen in VGPRs. Waits und No-Ops sind weggelassen, und eine Zahl von Befehlen ist keine Zahl von Takten.</translation>
    </message>
</context>
<context>
    <name>gcnscope::OtherSelector</name>
    <message>
        <source>The compile was stopped.</source>
        <translation>Das Kompilieren wurde gestoppt.</translation>
    </message>
    <message>
        <source>The compile gave no code.</source>
        <translation>Das Kompilieren ergab keinen Code.</translation>
    </message>
</context>
<context>
    <name>gcnscope::Pane</name>
    <message>
        <source>Compiling %1…</source>
        <translation>%1 wird kompiliert…</translation>
    </message>
    <message>
        <source>Nothing was compiled</source>
        <translation>Es wurde nichts kompiliert</translation>
    </message>
    <message>
        <source>No code</source>
        <translation>Kein Code</translation>
    </message>
    <message>
        <source>The file defines no kernel and no function.</source>
        <translation>Die Datei definiert weder Kernel noch Funktionen.</translation>
    </message>
    <message>
        <source>%1 is not available</source>
        <translation>%1 ist nicht verfügbar</translation>
    </message>
    <message>
        <source>No passes to show</source>
        <translation>Keine Pässe vorhanden</translation>
    </message>
    <message>
        <source>No legalization to show</source>
        <translation>Keine Legalisierung vorhanden</translation>
    </message>
    <message>
        <source>Following %1 through the passes…</source>
        <translation>%1 wird durch die Pässe verfolgt…</translation>
    </message>
    <message>
        <source>%1 was not compiled</source>
        <translation>%1 wurde nicht kompiliert</translation>
    </message>
    <message>
        <source>last good result</source>
        <translation>letztes gültiges Ergebnis</translation>
    </message>
    <message>
        <source>updating…</source>
        <translation>wird erneuert…</translation>
    </message>
    <message>
        <source>Analysing %1…</source>
        <translation>%1 wird analysiert…</translation>
    </message>
</context>
<context>
    <name>gcnscope::PaneHeader</name>
    <message>
        <source>Close this pane</source>
        <translation>Diesen Bereich schließen</translation>
    </message>
</context>
<context>
    <name>gcnscope::PaneLayout</name>
    <message>
        <source>Original source</source>
        <translation>Originalquelltext</translation>
    </message>
    <message>
        <source>Included file</source>
        <translation>Eingebundene Datei</translation>
    </message>
</context>
<context>
    <name>gcnscope::PaneMoves</name>
    <message>
        <source>&amp;Wider</source>
        <translation>&amp;Breiter</translation>
    </message>
    <message>
        <source>Alt+Shift+Right</source>
        <translation>Alt+Shift+Right</translation>
    </message>
    <message>
        <source>&amp;Narrower</source>
        <translation>&amp;Schmaler</translation>
    </message>
    <message>
        <source>Alt+Shift+Left</source>
        <translation>Alt+Shift+Left</translation>
    </message>
    <message>
        <source>&amp;Taller</source>
        <translation>&amp;Höher</translation>
    </message>
    <message>
        <source>Alt+Shift+Down</source>
        <translation>Alt+Shift+Down</translation>
    </message>
    <message>
        <source>&amp;Shorter</source>
        <translation>&amp;Niedriger</translation>
    </message>
    <message>
        <source>Alt+Shift+Up</source>
        <translation>Alt+Shift+Up</translation>
    </message>
    <message>
        <source>Move to a New &amp;Column</source>
        <translation>In eine neue S&amp;palte verschieben</translation>
    </message>
    <message>
        <source>Move to a New &amp;Row</source>
        <translation>In eine neue &amp;Zeile verschieben</translation>
    </message>
    <message>
        <source>Stack on the &amp;Previous Pane</source>
        <translation>Auf den &amp;vorigen Bereich legen</translation>
    </message>
    <message>
        <source>&amp;Float or Dock</source>
        <translation>&amp;Lösen oder andocken</translation>
    </message>
</context>
<context>
    <name>gcnscope::PassCard</name>
    <message>
        <source>This pass has no description.</source>
        <translation>Dieser Pass hat keine Beschreibung.</translation>
    </message>
</context>
<context>
    <name>gcnscope::PeaksChart</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Peak after it: %1</source>
        <translation>Spitze danach: %1</translation>
    </message>
    <message>
        <source>Peak after it: %1 (%2)</source>
        <translation>Spitze danach: %1 (%2)</translation>
    </message>
    <message>
        <source>Until the coalescer has run, this counts copies that will never need a register.</source>
        <translation>Bis der Coalescer gelaufen ist, zählen hier Kopien mit, die nie ein Register brauchen werden.</translation>
    </message>
    <message>
        <source>%1 allocated</source>
        <translation>%1 zugeteilt</translation>
    </message>
    <message>
        <source>%1 live</source>
        <translation>%1 lebend</translation>
    </message>
</context>
<context>
    <name>gcnscope::PeaksPane</name>
    <message>
        <source>Pressure by pass</source>
        <translation>Druck je Pass</translation>
    </message>
    <message>
        <source>No pressure to show</source>
        <translation>Kein Registerdruck vorhanden</translation>
    </message>
    <message>
        <source>The function did not get through instruction selection.</source>
        <translation>Die Funktion hat die Befehlsauswahl nicht durchlaufen.</translation>
    </message>
    <message>
        <source>a peak of %1 after %2</source>
        <translation>Spitze von %1 nach %2</translation>
    </message>
    <message>
        <source>the peak of live registers after each pass that changed the code</source>
        <translation>die Spitze lebender Register nach jedem Pass, der den Code geändert hat</translation>
    </message>
</context>
<context>
    <name>gcnscope::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Another language takes effect when gcnscope next starts.</source>
        <translation>Eine andere Sprache gilt ab dem nächsten Start von gcnscope.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>S&amp;chrift</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>Toolchain</translation>
    </message>
    <message>
        <source>the one on the PATH</source>
        <translation>das aus dem PATH</translation>
    </message>
    <message>
        <source>&amp;Graphviz&apos;s dot</source>
        <translation>&amp;dot von Graphviz</translation>
    </message>
    <message>
        <source>Graphviz&apos;s dot</source>
        <translation>dot von Graphviz</translation>
    </message>
    <message>
        <source>The ROCm path names no folder.</source>
        <translation>Der ROCm-Pfad bezeichnet keinen Ordner.</translation>
    </message>
    <message>
        <source>No dot is found there, so graphs cannot be drawn.</source>
        <translation>Dort gibt es kein dot, daher lassen sich keine Graphen zeichnen.</translation>
    </message>
</context>
<context>
    <name>gcnscope::Presentation</name>
    <message>
        <source>Presentation &amp;Mode</source>
        <translation>&amp;Präsentationsmodus</translation>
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
        <translation>Hier lebend: %1</translation>
    </message>
    <message>
        <source>Live at listing line %1: %2
Click to select, wheel to zoom, drag to pan, double-click for all.</source>
        <translation>Lebend in Listing-Zeile %1: %2
Klick wählt, Mausrad zoomt, Ziehen verschiebt, Doppelklick zeigt alles.</translation>
    </message>
</context>
<context>
    <name>gcnscope::PressureCurves</name>
    <message>
        <source>%1: %2 at instruction %3 of %4</source>
        <translation>%1: %2 bei Befehl %3 von %4</translation>
    </message>
    <message>
        <source>first instruction</source>
        <translation>erster Befehl</translation>
    </message>
    <message>
        <source>last</source>
        <translation>letzter</translation>
    </message>
</context>
<context>
    <name>gcnscope::PressurePane</name>
    <message>
        <source>Register pressure</source>
        <translation>Registerdruck</translation>
    </message>
    <message>
        <source>The stage whose live registers are shown</source>
        <translation>Die Stufe, deren lebende Register angezeigt werden</translation>
    </message>
    <message>
        <source>No live registers to show</source>
        <translation>Keine lebenden Register vorhanden</translation>
    </message>
    <message>
        <source>This stage has no instructions that were counted.</source>
        <translation>Diese Stufe hat keine gezählten Befehle.</translation>
    </message>
    <message>
        <source>live virtual registers · click to select, wheel to zoom</source>
        <translation>lebende virtuelle Register · Klick wählt, Mausrad zoomt</translation>
    </message>
    <message>
        <source>live registers · click to select, wheel to zoom</source>
        <translation>lebende Register · Klick wählt, Mausrad zoomt</translation>
    </message>
    <message>
        <source>GPRs</source>
        <translation>GPRs</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPRs</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPRs</translation>
    </message>
</context>
<context>
    <name>gcnscope::ProblemsModel</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
</context>
<context>
    <name>gcnscope::ProblemsPane</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems so far</source>
        <translation>Bisher keine Probleme</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
</context>
<context>
    <name>gcnscope::RangeStrip</name>
    <message>
        <source>The live ranges are still being worked out.</source>
        <translation>Die Lebensdauern werden noch berechnet.</translation>
    </message>
</context>
<context>
    <name>gcnscope::RangesPane</name>
    <message>
        <source>Live ranges</source>
        <translation>Lebensdauern</translation>
    </message>
    <message>
        <source>Chart of the live ranges</source>
        <translation>Diagramm der Lebensdauern</translation>
    </message>
    <message>
        <source>The stage whose live ranges and holders are shown</source>
        <translation>Die Stufe, deren Lebensdauern und Belegung angezeigt werden</translation>
    </message>
    <message>
        <source>No live ranges to show</source>
        <translation>Keine Lebensdauern vorhanden</translation>
    </message>
    <message>
        <source>%1 · each bar runs from a write to the last read</source>
        <translation>%1 · jeder Balken reicht vom Schreiben bis zum letzten Lesen</translation>
    </message>
    <message>
        <source>%1 · a column for each register, and a bar for each value</source>
        <translation>%1 · eine Spalte pro Register, ein Balken pro Wert</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, aus %2</translation>
    </message>
</context>
<context>
    <name>gcnscope::Recovery</name>
    <message>
        <source>The folder cannot be written</source>
        <translation>Der Ordner ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>Unsaved text cannot be kept in %1 against a crash: %2.</source>
        <translation>Ungespeicherter Text lässt sich in %1 nicht gegen einen Absturz sichern: %2.</translation>
    </message>
</context>
<context>
    <name>gcnscope::RegisterTracker</name>
    <message>
        <source>loop depth %1</source>
        <translation>Schleifentiefe %1</translation>
    </message>
    <message>
        <source>no loop</source>
        <translation>keine Schleife</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPRs</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPRs</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
</context>
<context>
    <name>gcnscope::ReportJob</name>
    <message>
        <source>Compiled %1 of %2…</source>
        <translation>%1 von %2 kompiliert…</translation>
    </message>
</context>
<context>
    <name>gcnscope::ScheduleChart</name>
    <message>
        <source>Live VGPRs before and after the scheduler</source>
        <translation>Lebende VGPRs vor und nach dem Scheduler</translation>
    </message>
    <message>
        <source>Live VGPRs by instruction: dashed before the scheduler, solid after it. Click to select.</source>
        <translation>Lebende VGPRs je Befehl: gestrichelt vor dem Scheduler, durchgezogen danach. Klick wählt.</translation>
    </message>
</context>
<context>
    <name>gcnscope::SchedulePane</name>
    <message>
        <source>Schedule</source>
        <translation>Scheduling</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
    <message>
        <source>This scheduler did not run</source>
        <translation>Dieser Scheduler lief nicht</translation>
    </message>
    <message>
        <source>The pass %1 is not among those that ran on this function. At -O0 nothing is scheduled, and MIR may resume after it.</source>
        <translation>Der Pass %1 lief nicht auf dieser Funktion. Bei -O0 gibt es kein Scheduling, und MIR kann danach fortgesetzt werden.</translation>
    </message>
    <message>
        <source>%L1 of %L2 moved</source>
        <translation>%L1 von %L2 verschoben</translation>
    </message>
    <message>
        <source>before allocation</source>
        <translation>vor Zuteilung</translation>
    </message>
    <message>
        <source>after allocation</source>
        <translation>nach Zuteilung</translation>
    </message>
    <message>
        <source>LLVM schedules twice: before and after register allocation</source>
        <translation>LLVM ordnet zweimal: vor und nach der Registerzuteilung</translation>
    </message>
    <message>
        <source>The strategy of the scheduler before allocation. Choosing one compiles again.</source>
        <translation>Die Strategie des Schedulers vor der Zuteilung. Eine Auswahl kompiliert erneut.</translation>
    </message>
</context>
<context>
    <name>gcnscope::ScheduleView</name>
    <message>
        <source>Order before the scheduler</source>
        <translation>Reihenfolge vor dem Scheduler</translation>
    </message>
    <message>
        <source>Order after the scheduler</source>
        <translation>Reihenfolge nach dem Scheduler</translation>
    </message>
    <message>
        <source>Before: at most %1</source>
        <translation>Vorher: höchstens %1</translation>
    </message>
    <message>
        <source>After: at most %1</source>
        <translation>Nachher: höchstens %1</translation>
    </message>
    <message>
        <source>%1 here</source>
        <translation>%1 hier</translation>
    </message>
</context>
<context>
    <name>gcnscope::SelectorsModel</name>
    <message>
        <source>No origin: waits, spills and the like</source>
        <translation>Ohne Herkunft: Waits, Spills und Ähnliches</translation>
    </message>
    <message>
        <source>The function&apos;s arguments</source>
        <translation>Die Argumente der Funktion</translation>
    </message>
</context>
<context>
    <name>gcnscope::SelectorsPane</name>
    <message>
        <source>Selectors</source>
        <translation>Selektoren</translation>
    </message>
    <message>
        <source>hide alike</source>
        <translation>ohne gleiche</translation>
    </message>
    <message>
        <source>both final outputs by IR origin, tinted where their opcodes differ</source>
        <translation>beide fertigen Ausgaben nach IR-Herkunft, getönt bei verschiedenen Opcodes</translation>
    </message>
    <message>
        <source>by IR origin</source>
        <translation>nach IR-Herkunft</translation>
    </message>
    <message>
        <source>Hide the IR instructions that became the same opcodes on both sides</source>
        <translation>Die IR-Befehle ausblenden, aus denen auf beiden Seiten dieselben Opcodes wurden</translation>
    </message>
    <message>
        <source>Nothing to compare</source>
        <translation>Nichts zu vergleichen</translation>
    </message>
    <message>
        <source>Only source code and IR can go through both selectors.</source>
        <translation>Nur Quelltext und IR können beide Selektoren durchlaufen.</translation>
    </message>
    <message>
        <source>The R600 family has only SelectionDAG.</source>
        <translation>Die R600-Familie hat nur SelectionDAG.</translation>
    </message>
    <message>
        <source>No code: %1</source>
        <translation>Kein Code: %1</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Wird kompiliert…</translation>
    </message>
    <message>
        <source>VGPRs unknown</source>
        <translation>VGPRs unbekannt</translation>
    </message>
    <message>
        <source>SGPRs unknown</source>
        <translation>SGPRs unbekannt</translation>
    </message>
    <message>
        <source>%1 by LLVM</source>
        <translation>%1 laut LLVM</translation>
    </message>
    <message>
        <source>%L1 spilled</source>
        <translation>%L1 gespillt</translation>
    </message>
    <message>
        <source>%1 of scratch</source>
        <translation>%1 Scratch</translation>
    </message>
</context>
<context>
    <name>gcnscope::SettingsBar</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>The kernel or function to show</source>
        <translation>Der anzuzeigende Kernel oder die Funktion</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Work-items in a wave</source>
        <translation>Work-Items pro Wave</translation>
    </message>
    <message>
        <source>Instruction selector</source>
        <translation>Befehlsselektor</translation>
    </message>
    <message>
        <source>Optimisation level</source>
        <translation>Optimierungsstufe</translation>
    </message>
    <message>
        <source>Front-end flags, such as -I, -D and -cl-fast-relaxed-math</source>
        <translation>Frontend-Flags wie -I, -D und -cl-fast-relaxed-math</translation>
    </message>
    <message>
        <source>compiler flags</source>
        <translation>Compiler-Flags</translation>
    </message>
    <message>
        <source>ROCm, the compilation database, back-end options, where MIR resumes, and limits</source>
        <translation>ROCm, Kompilierdatenbank, Backend-Optionen, Fortsetzungspunkt von MIR und Limits</translation>
    </message>
    <message>
        <source>%1 (function)</source>
        <translation>%1 (Funktion)</translation>
    </message>
    <message>
        <source>no flags apply</source>
        <translation>keine Flags möglich</translation>
    </message>
    <message>
        <source>More (%1 set)…</source>
        <translation>Mehr (%1 gesetzt)…</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>GPU (%1 in the file)</source>
        <translation>GPU (%1 in der Datei)</translation>
    </message>
</context>
<context>
    <name>gcnscope::SettingsDialog</name>
    <message>
        <source>Compiler Settings</source>
        <translation>Compiler-Einstellungen</translation>
    </message>
    <message>
        <source>OpenCL C and HIP</source>
        <translation>OpenCL C und HIP</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>the nearest compile_commands.json; or “%1”</source>
        <translation>die nächste compile_commands.json; oder „%1“</translation>
    </message>
    <message>
        <source>Compilation Database</source>
        <translation>Kompilierdatenbank</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Compilation &amp;database</source>
        <translation>Kompilier&amp;datenbank</translation>
    </message>
    <message>
        <source>as in %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>Subtarget &amp;features</source>
        <translation>Subtarget-&amp;Features</translation>
    </message>
    <message>
        <source>&amp;Waves per EU</source>
        <translation>&amp;Waves pro EU</translation>
    </message>
    <message>
        <source>the kernel&apos;s own</source>
        <translation>wie im Kernel</translation>
    </message>
    <message>
        <source>Largest work-&amp;group</source>
        <translation>Größte Work-&amp;Group</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>&amp;Scheduler strategy</source>
        <translation>&amp;Scheduler-Strategie</translation>
    </message>
    <message>
        <source>&amp;LLVM options</source>
        <translation>&amp;LLVM-Optionen</translation>
    </message>
    <message>
        <source>the pass that its contents imply</source>
        <translation>der Pass, den der Inhalt nahelegt</translation>
    </message>
    <message>
        <source>%1, as its contents imply</source>
        <translation>%1, wie der Inhalt nahelegt</translation>
    </message>
    <message>
        <source>Resume &amp;MIR before</source>
        <translation>&amp;MIR fortsetzen vor</translation>
    </message>
</context>
<context>
    <name>gcnscope::ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation>Nächstes oder voriges Bedienelement</translation>
    </message>
    <message>
        <source>Press a button or open its menu</source>
        <translation>Schaltfläche drücken oder ihr Menü öffnen</translation>
    </message>
    <message>
        <source>Leave the editor, where Tab indents</source>
        <translation>Den Editor verlassen, in dem Tab einrückt</translation>
    </message>
    <message>
        <source>In a listing</source>
        <translation>In einem Listing</translation>
    </message>
    <message>
        <source>Move, and with Shift select</source>
        <translation>Bewegen, mit Umschalt auswählen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Step through the operands</source>
        <translation>Durch die Operanden gehen</translation>
    </message>
    <message>
        <source>Follow a branch</source>
        <translation>Einem Sprung folgen</translation>
    </message>
    <message>
        <source>Stop marking the register</source>
        <translation>Markierung des Registers aufheben</translation>
    </message>
    <message>
        <source>In a chart</source>
        <translation>In einem Diagramm</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Zoom the register pressure</source>
        <translation>Den Registerdruck zoomen</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>In a graph</source>
        <translation>In einem Graphen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
</context>
<context>
    <name>gcnscope::SideBySideModel</name>
    <message>
        <source>The same as in %1, apart from registers and spelling.</source>
        <translation>Wie in %1, bis auf Register und Schreibweise.</translation>
    </message>
    <message>
        <source>Another variant has it in another place.</source>
        <translation>Eine andere Variante hat ihn an anderer Stelle.</translation>
    </message>
    <message>
        <source>%1 has it in another place.</source>
        <translation>%1 hat ihn an anderer Stelle.</translation>
    </message>
    <message>
        <source>Another variant has other operands.</source>
        <translation>Eine andere Variante hat andere Operanden.</translation>
    </message>
    <message>
        <source>%1 has other operands.</source>
        <translation>%1 hat andere Operanden.</translation>
    </message>
    <message>
        <source>Another variant has another instruction here.</source>
        <translation>Eine andere Variante hat hier einen anderen Befehl.</translation>
    </message>
    <message>
        <source>%1 has another instruction here.</source>
        <translation>%1 hat hier einen anderen Befehl.</translation>
    </message>
    <message>
        <source>Another variant has nothing for it.</source>
        <translation>Eine andere Variante hat kein Gegenstück.</translation>
    </message>
    <message>
        <source>%1 has nothing for it.</source>
        <translation>%1 hat kein Gegenstück.</translation>
    </message>
</context>
<context>
    <name>gcnscope::SideBySidePane</name>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>%1, ignoring register numbers and respellings</source>
        <translation>%1, ohne Registernummern und Schreibweisen</translation>
    </message>
    <message>
        <source>rows that differ: %L1 of %L2</source>
        <translation>abweichende Zeilen: %L1 von %L2</translation>
    </message>
    <message>
        <source>grouped</source>
        <translation>gruppiert</translation>
    </message>
    <message>
        <source>Gather the instructions under what they came from, or else keep the order of the code</source>
        <translation>Die Befehle unter ihrer Herkunft sammeln, statt die Reihenfolge des Codes zu behalten</translation>
    </message>
    <message>
        <source>Choose the stage to compare</source>
        <translation>Zu vergleichende Stufe wählen</translation>
    </message>
</context>
<context>
    <name>gcnscope::SideBySideView</name>
    <message>
        <source>Compiling…</source>
        <translation>Wird kompiliert…</translation>
    </message>
</context>
<context>
    <name>gcnscope::SnapshotSaver</name>
    <message>
        <source>The compile ended before that pass.</source>
        <translation>Das Kompilieren endete vor diesem Pass.</translation>
    </message>
    <message>
        <source>Cannot make the snapshot: %1</source>
        <translation>Der Snapshot lässt sich nicht erstellen: %1</translation>
    </message>
    <message>
        <source>Cannot save %1: %2.</source>
        <translation>%1 lässt sich nicht speichern: %2.</translation>
    </message>
</context>
<context>
    <name>gcnscope::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>No text to show</source>
        <translation>Kein Text vorhanden</translation>
    </message>
    <message>
        <source>The file holds %1.</source>
        <translation>Inhalt der Datei: %1.</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, geändert</translation>
    </message>
    <message>
        <source>Resumes before %1, as its contents imply.</source>
        <translation>Wird vor %1 fortgesetzt, wie der Inhalt nahelegt.</translation>
    </message>
    <message>
        <source>Resumes before %1, as chosen.</source>
        <translation>Wird vor %1 fortgesetzt, wie gewählt.</translation>
    </message>
</context>
<context>
    <name>gcnscope::SpillsPane</name>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Reloads</source>
        <translation>Reloads</translation>
    </message>
    <message>
        <source>Loop depth</source>
        <translation>Schleifentiefe</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>No spills to show</source>
        <translation>Keine Spills anzuzeigen</translation>
    </message>
    <message>
        <source>No spills</source>
        <translation>Keine Spills</translation>
    </message>
    <message>
        <source>%1 of scratch for each work-item</source>
        <translation>%1 Scratch pro Work-Item</translation>
    </message>
    <message>
        <source>Its %1 of scratch hold private arrays or the stack of its calls.</source>
        <translation>Seine %1 Scratch enthalten private Arrays oder den Stack seiner Aufrufe.</translation>
    </message>
    <message>
        <source>spill</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>reload</source>
        <translation>Reload</translation>
    </message>
    <message>
        <source>%1
The value is made by %2</source>
        <translation>%1
Der Wert wird erzeugt von %2</translation>
    </message>
</context>
<context>
    <name>gcnscope::StagePane</name>
    <message>
        <source>compact</source>
        <translation>kompakt</translation>
    </message>
    <message>
        <source>Hide metadata, implicit operands and comments</source>
        <translation>Metadaten, implizite Operanden und Kommentare ausblenden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation>&amp;Gehe zu Zeile…</translation>
    </message>
    <message>
        <source>1 write</source>
        <translation>1-mal geschrieben</translation>
    </message>
    <message>
        <source>%L1 writes</source>
        <translation>%L1-mal geschrieben</translation>
    </message>
    <message>
        <source>1 read</source>
        <translation>1-mal gelesen</translation>
    </message>
    <message>
        <source>%L1 reads</source>
        <translation>%L1-mal gelesen</translation>
    </message>
</context>
<context>
    <name>gcnscope::StatusBar</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Show the Problems pane</source>
        <translation>Den Bereich „Probleme“ anzeigen</translation>
    </message>
    <message>
        <source>LLVM %1</source>
        <translation>LLVM %1</translation>
    </message>
    <message>
        <source>%1 of %2 GPRs</source>
        <translation>%1 von %2 GPRs</translation>
    </message>
    <message>
        <source>GPRs unknown</source>
        <translation>GPRs unbekannt</translation>
    </message>
    <message>
        <source>%L1 of %L2 waves</source>
        <translation>%L1 von %L2 Waves</translation>
    </message>
    <message>
        <source>%1 of %2 VGPRs</source>
        <translation>%1 von %2 VGPRs</translation>
    </message>
    <message>
        <source>VGPRs unknown</source>
        <translation>VGPRs unbekannt</translation>
    </message>
    <message>
        <source>AGPRs unknown</source>
        <translation>AGPRs unbekannt</translation>
    </message>
    <message>
        <source>%1 of %2 SGPRs</source>
        <translation>%1 von %2 SGPRs</translation>
    </message>
    <message>
        <source>SGPRs unknown</source>
        <translation>SGPRs unbekannt</translation>
    </message>
    <message>
        <source>no spills</source>
        <translation>keine Spills</translation>
    </message>
    <message>
        <source>⚠ %1 spilled</source>
        <translation>⚠ %1 gespillt</translation>
    </message>
    <message>
        <source>scratch unknown</source>
        <translation>Scratch unbekannt</translation>
    </message>
    <message>
        <source>at least %1 of scratch</source>
        <translation>mindestens %1 Scratch</translation>
    </message>
    <message>
        <source>%1 of scratch</source>
        <translation>%1 Scratch</translation>
    </message>
    <message>
        <source>no scratch</source>
        <translation>kein Scratch</translation>
    </message>
    <message>
        <source>%1 of LDS at launch</source>
        <translation>%1 LDS beim Start</translation>
    </message>
    <message>
        <source>at least %1 of LDS</source>
        <translation>mindestens %1 LDS</translation>
    </message>
    <message>
        <source>LDS sized at launch</source>
        <translation>LDS-Größe erst beim Start</translation>
    </message>
    <message>
        <source>%1 of LDS</source>
        <translation>%1 LDS</translation>
    </message>
    <message>
        <source>no LDS</source>
        <translation>kein LDS</translation>
    </message>
    <message>
        <source>No instruction of the output comes from %1</source>
        <translation>Kein Befehl der Ausgabe stammt aus %1</translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation>%1 ergab %2</translation>
    </message>
    <message>
        <source>Line %1 became %2</source>
        <translation>Zeile %1 ergab %2</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Wird kompiliert…</translation>
    </message>
    <message>
        <source>Compiled %1 of %2 functions…</source>
        <translation>%1 von %2 Funktionen kompiliert…</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 Fehler</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 Fehler</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 Warnung</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 Warnungen</translation>
    </message>
    <message>
        <source>1 note</source>
        <translation>1 Hinweis</translation>
    </message>
    <message>
        <source>%1 notes</source>
        <translation>%1 Hinweise</translation>
    </message>
    <message>
        <source>no problems</source>
        <translation>keine Probleme</translation>
    </message>
    <message>
        <source>%1 and 1 wait</source>
        <translation>%1 und 1 Wait</translation>
    </message>
    <message>
        <source>%1 and %L2 waits</source>
        <translation>%1 und %L2 Waits</translation>
    </message>
    <message>
        <source>no spills to memory</source>
        <translation>keine Spills in den Speicher</translation>
    </message>
</context>
<context>
    <name>gcnscope::StepCurve</name>
    <message>
        <source>%1 of LDS</source>
        <translation>%1 LDS</translation>
    </message>
    <message>
        <source>No LDS</source>
        <translation>Kein LDS</translation>
    </message>
    <message>
        <source>%1 VGPRs + AGPRs</source>
        <translation>%1 VGPRs + AGPRs</translation>
    </message>
    <message>
        <source>too much to launch</source>
        <translation>zu viel für einen Start</translation>
    </message>
    <message>
        <source>never a limit</source>
        <translation>begrenzt nie</translation>
    </message>
    <message>
        <source>%1 up to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Waves per SIMD, if nothing else limits them:</source>
        <translation>Waves pro SIMD, wenn nichts anderes sie begrenzt:</translation>
    </message>
    <message>
        <source>%1  ← this kernel</source>
        <translation>%1  ← dieser Kernel</translation>
    </message>
</context>
<context>
    <name>gcnscope::StopAction</name>
    <message>
        <source>stop</source>
        <translation>stopp</translation>
    </message>
</context>
<context>
    <name>gcnscope::SubtargetFacts</name>
    <message>
        <source>This follows from the GPU&apos;s generation and LLVM&apos;s features for it.</source>
        <translation>Das folgt aus der Generation der GPU und LLVMs Features für sie.</translation>
    </message>
    <message>
        <source>Found by compiling this kernel.</source>
        <translation>Durch Kompilieren dieses Kernels ermittelt.</translation>
    </message>
    <message>
        <source>Found by giving examples to LLVM&apos;s assembler.</source>
        <translation>Mit Beispielen für LLVMs Assembler ermittelt.</translation>
    </message>
    <message>
        <source>LLVM&apos;s features</source>
        <translation>LLVMs Features</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>The kernel: %1</source>
        <translation>Der Kernel: %1</translation>
    </message>
    <message>
        <source>%1 has this feature.</source>
        <translation>%1 hat dieses Feature.</translation>
    </message>
    <message>
        <source>%1 lacks this feature.</source>
        <translation>%1 hat dieses Feature nicht.</translation>
    </message>
    <message>
        <source>The name and the description are LLVM&apos;s.</source>
        <translation>Name und Beschreibung stammen von LLVM.</translation>
    </message>
</context>
<context>
    <name>gcnscope::Sweep</name>
    <message>
        <source>“%1” cuts the spills from %2 to %3, and costs no wave.</source>
        <translation>„%1“ senkt die Spills von %2 auf %3 und kostet keine Wave.</translation>
    </message>
    <message>
        <source>“%1” cuts the spills from %4 to %5, and takes the waves per SIMD from %2 to %3.</source>
        <translation>„%1“ senkt die Spills von %4 auf %5 und ändert die Waves pro SIMD von %2 auf %3.</translation>
    </message>
    <message>
        <source>“%1” raises the waves per SIMD from %2 to %3, and adds no spill.</source>
        <translation>„%1“ erhöht die Waves pro SIMD von %2 auf %3, ohne zusätzlichen Spill.</translation>
    </message>
    <message>
        <source>More waves cost spills here. At best, “%1” raises the waves per SIMD from %2 to %3 and the spills from %4 to %5.</source>
        <translation>Mehr Waves kosten hier Spills. Bestenfalls erhöht „%1“ die Waves pro SIMD von %2 auf %3 und die Spills von %4 auf %5.</translation>
    </message>
    <message>
        <source>None of these settings gives more waves or fewer spills.</source>
        <translation>Keine dieser Einstellungen bringt mehr Waves oder weniger Spills.</translation>
    </message>
    <message>
        <source>None of these settings gives more waves.</source>
        <translation>Keine dieser Einstellungen bringt mehr Waves.</translation>
    </message>
    <message>
        <source>More waves are not always faster: only a run on the GPU can tell.</source>
        <translation>Mehr Waves sind nicht immer schneller: Das zeigt nur ein Lauf auf der GPU.</translation>
    </message>
    <message>
        <source>Its register counts are unknown.</source>
        <translation>Die Registerzahlen sind unbekannt.</translation>
    </message>
</context>
<context>
    <name>gcnscope::SweepModel</name>
    <message>
        <source>%1 per SIMD, %2</source>
        <translation>%1 pro SIMD, %2</translation>
    </message>
    <message>
        <source>Spilled: %1 and %2</source>
        <translation>Gespillt: %1 und %2</translation>
    </message>
    <message>
        <source>Nothing beats it in waves, spills and instructions together.</source>
        <translation>Unübertroffen in Waves, Spills und Befehlen zusammen.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Waves</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>◆ marks those that nothing beats in waves, spills and instructions together.</source>
        <translation>◆ markiert, was in Waves, Spills und Befehlen zusammen unübertroffen ist.</translation>
    </message>
    <message>
        <source>Per SIMD, at launch</source>
        <translation>Pro SIMD, beim Start</translation>
    </message>
    <message>
        <source>Of VGPRs and SGPRs</source>
        <translation>Von VGPRs und SGPRs</translation>
    </message>
    <message>
        <source>In the code, however often they run</source>
        <translation>Im Code, egal wie oft sie laufen</translation>
    </message>
    <message>
        <source>With AGPRs, as they count towards the occupancy</source>
        <translation>Mit AGPRs, wie sie in die Occupancy eingehen</translation>
    </message>
    <message>
        <source>Bytes for each work-item</source>
        <translation>Byte pro Work-Item</translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>Unübertroffen</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
</context>
<context>
    <name>gcnscope::SweepPlot</name>
    <message>
        <source>Waves per SIMD against %1</source>
        <translation>Waves pro SIMD gegen %1</translation>
    </message>
    <message>
        <source>Also here: %1</source>
        <translation>Ebenfalls hier: %1</translation>
    </message>
    <message>
        <source>waves per SIMD</source>
        <translation>Waves pro SIMD</translation>
    </message>
</context>
<context>
    <name>gcnscope::TimelineDelegate</name>
    <message>
        <source>%1 unchanged</source>
        <translation>%1 unverändert</translation>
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
        <translation>Befehle</translation>
    </message>
    <message>
        <source>GPRs</source>
        <translation>GPRs</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>A dot marks the passes that acted on the selected instruction.</source>
        <translation>Ein Punkt markiert die Pässe, die auf den gewählten Befehl eingewirkt haben.</translation>
    </message>
    <message>
        <source>How many there are after the pass, and the change.</source>
        <translation>Die Anzahl nach dem Pass und die Änderung.</translation>
    </message>
    <message>
        <source>The most that are live at once after the pass, and the change. IR has none.</source>
        <translation>Die Höchstzahl zugleich lebender nach dem Pass und die Änderung. IR hat keine.</translation>
    </message>
    <message>
        <source>The pass&apos;s processor time on this function, with the analyses that it needed.</source>
        <translation>Die Prozessorzeit des Passes für diese Funktion, samt den nötigen Analysen.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>Argument</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Zeit (ms)</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>%1 of this phase&apos;s %2 passes changed nothing. Click to show or fold them.</source>
        <translation>%1 der %2 Pässe dieser Phase haben nichts geändert. Ein Klick blendet sie ein oder aus.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>gcnscope::TimelinePane</name>
    <message>
        <source>Passes</source>
        <translation>Pässe</translation>
    </message>
    <message>
        <source>show all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Show the passes that changed nothing too</source>
        <translation>Auch die Pässe anzeigen, die nichts geändert haben</translation>
    </message>
    <message>
        <source>No passes to show</source>
        <translation>Keine Pässe vorhanden</translation>
    </message>
    <message>
        <source>No pass finished on this function.</source>
        <translation>Kein Pass wurde auf dieser Funktion abgeschlossen.</translation>
    </message>
    <message>
        <source>%1 of %2 changed the code</source>
        <translation>%1 von %2 änderten den Code</translation>
    </message>
    <message>
        <source>%1 ran before the compile failed</source>
        <translation>%1 liefen, bevor das Kompilieren fehlschlug</translation>
    </message>
</context>
<context>
    <name>gcnscope::Topic</name>
    <message>
        <source>LLVM gave no code for it.</source>
        <translation>LLVM hat dafür keinen Code geliefert.</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>gcnscope::TopicPane</name>
    <message>
        <source>Differences only</source>
        <translation>Nur Unterschiede</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Hide the rows in which all the generations on show agree</source>
        <translation>Die Zeilen ausblenden, in denen alle angezeigten Generationen übereinstimmen</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>Show only the current column</source>
        <translation>Nur die aktuelle Spalte anzeigen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Stop (%1 to go)</source>
        <translation>Stopp (noch %1)</translation>
    </message>
    <message>
        <source>rows: %L1 of %L2</source>
        <translation>Zeilen: %L1 von %L2</translation>
    </message>
    <message>
        <source>rows: %L1</source>
        <translation>Zeilen: %L1</translation>
    </message>
    <message>
        <source>No generation is on show.</source>
        <translation>Es wird keine Generation angezeigt.</translation>
    </message>
    <message>
        <source>Asking LLVM…</source>
        <translation>LLVM wird befragt…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>No row matches the search.</source>
        <translation>Keine Zeile passt zur Suche.</translation>
    </message>
    <message>
        <source>These generations do not differ here.</source>
        <translation>Diese Generationen unterscheiden sich hier nicht.</translation>
    </message>
    <message>
        <source>These generations have none of these.</source>
        <translation>Diese Generationen haben nichts davon.</translation>
    </message>
</context>
<context>
    <name>gcnscope::UnitDiagram</name>
    <message>
        <source>Diagram of the compute unit</source>
        <translation>Schema der Compute Unit</translation>
    </message>
</context>
<context>
    <name>gcnscope::UnitPicture</name>
    <message>
        <source>Each wave shows the number of its work-group. The bars are the fullest SIMD&apos;s registers
and the unit&apos;s LDS, as allocated. The dashed part is what one more group would take.</source>
        <translation>Jede Wave zeigt die Nummer ihrer Work-Group. Die Balken sind die zugeteilten Register des vollsten
SIMD und das LDS der Einheit. Der gestrichelte Teil ist der Bedarf einer weiteren Gruppe.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPRs</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%L1 von %2</translation>
    </message>
    <message>
        <source>Work-groups on one WGP: %1</source>
        <translation>Work-Groups auf einem WGP: %1</translation>
    </message>
    <message>
        <source>Work-groups on one CU: %1</source>
        <translation>Work-Groups auf einer CU: %1</translation>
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
        <translation>läuft…</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>The tool bar changes the selected variant</source>
        <translation>Die Werkzeugleiste ändert die gewählte Variante</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Does not apply here</source>
        <translation>Trifft hier nicht zu</translation>
    </message>
    <message>
        <source>%1, against %2 for %3</source>
        <translation>%1, gegenüber %2 bei %3</translation>
    </message>
</context>
<context>
    <name>gcnscope::VariantsPane</name>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>the tool bar changes the selected one</source>
        <translation>die Werkzeugleiste ändert die gewählte</translation>
    </message>
    <message>
        <source>differences from %1; the tool bar changes the selected one</source>
        <translation>Unterschiede zu %1; die Werkzeugleiste ändert die gewählte</translation>
    </message>
    <message>
        <source>differences from %1</source>
        <translation>Unterschiede zu %1</translation>
    </message>
    <message>
        <source>&amp;Add a Variant</source>
        <translation>Variante &amp;hinzufügen</translation>
    </message>
    <message>
        <source>add</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Add a variant, up to four</source>
        <translation>Eine Variante hinzufügen, bis zu vier</translation>
    </message>
    <message>
        <source>&amp;Pin This Version</source>
        <translation>Diese Version &amp;fixieren</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>fixieren</translation>
    </message>
    <message>
        <source>Keep the source as it is now as the baseline, to see what your edits change</source>
        <translation>Den jetzigen Quelltext als Basis behalten, um zu sehen, was Ihre Änderungen bewirken</translation>
    </message>
    <message>
        <source>Make It the &amp;Baseline</source>
        <translation>Zur &amp;Basis machen</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Compare the others with the selected variant</source>
        <translation>Die anderen mit der gewählten Variante vergleichen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>entfernen</translation>
    </message>
    <message>
        <source>Remove the selected variant (Delete)</source>
        <translation>Die gewählte Variante entfernen (Entf)</translation>
    </message>
    <message>
        <source>A &amp;Copy, to Change in the Tool Bar</source>
        <translation>Eine &amp;Kopie, zum Ändern in der Werkzeugleiste</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>In wave%1</source>
        <translation>In wave%1</translation>
    </message>
</context>
<context>
    <name>gcnscope::WaitsPane</name>
    <message>
        <source>Waits</source>
        <translation>Waits</translation>
    </message>
    <message>
        <source>Waits and hazards</source>
        <translation>Waits und Hazards</translation>
    </message>
    <message>
        <source>vector</source>
        <translation>Vektor</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>Skalar</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>No waits on this GPU</source>
        <translation>Keine Waits auf dieser GPU</translation>
    </message>
    <message>
        <source>The R600 family runs its fetches in clauses of their own, and has no counters to wait on.</source>
        <translation>Die R600-Familie führt ihre Fetches in eigenen Clauses aus und hat keine Zähler, auf die sie warten müsste.</translation>
    </message>
    <message>
        <source>&amp;Previous Wait</source>
        <translation>&amp;Voriger Wait</translation>
    </message>
    <message>
        <source>Previous wait, no-op or delay (P)</source>
        <translation>Voriger Wait, No-Op oder Delay (P)</translation>
    </message>
    <message>
        <source>&amp;Next Wait</source>
        <translation>&amp;Nächster Wait</translation>
    </message>
    <message>
        <source>Next wait, no-op or delay (N)</source>
        <translation>Nächster Wait, No-Op oder Delay (N)</translation>
    </message>
    <message>
        <source>Explanation of the selected instruction</source>
        <translation>Erklärung des gewählten Befehls</translation>
    </message>
    <message>
        <source>Select a wait, a memory operation, a no-op or a matrix instruction. “Awaited after 12” counts the independent instructions before the wait. Dashed arrows go round a loop. Cycles are the estimates of LLVM&apos;s scheduling model, not measurements.</source>
        <translation>Wählen Sie einen Wait, eine Speicheroperation, ein No-Op oder einen Matrixbefehl. „Erwartet nach 12“ zählt die unabhängigen Befehle vor dem Wait. Gestrichelte Pfeile führen um eine Schleife. Takte sind Schätzungen von LLVMs Scheduling-Modell, keine Messungen.</translation>
    </message>
</context>
<context>
    <name>gcnscope::WaveSlots</name>
    <message>
        <source>waves per SIMD</source>
        <translation>Waves pro SIMD</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>gcnscope::WhatIfPane</name>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>again</source>
        <translation>erneut</translation>
    </message>
    <message>
        <source>Stop compiling, and keep the results so far</source>
        <translation>Das Kompilieren stoppen und die bisherigen Ergebnisse behalten</translation>
    </message>
    <message>
        <source>Try other settings again, starting from those that are applied</source>
        <translation>Erneut andere Einstellungen probieren, ausgehend von den angewendeten</translation>
    </message>
    <message>
        <source>Nothing to try</source>
        <translation>Nichts zu probieren</translation>
    </message>
    <message>
        <source>Compile %1 under %2 other settings: targets of waves, work-group and wave sizes, scheduler strategies and selectors.</source>
        <translation>%1 mit %2 anderen Einstellungen kompilieren: Wave-Vorgaben, Work-Group- und Wave-Größen, Scheduler-Strategien und Selektoren.</translation>
    </message>
    <message>
        <source>Try Other Settings</source>
        <translation>Andere Einstellungen probieren</translation>
    </message>
    <message>
        <source>Settings compiled</source>
        <translation>Kompilierte Einstellungen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>choose a row or a point to apply it</source>
        <translation>eine Zeile oder einen Punkt wählen, um sie anzuwenden</translation>
    </message>
    <message>
        <source>Compiled %1 of %2 settings…</source>
        <translation>%1 von %2 Einstellungen kompiliert…</translation>
    </message>
    <message>
        <source>On the kernel: %1</source>
        <translation>Am Kernel: %1</translation>
    </message>
    <message>
        <source>For the compiler: %1</source>
        <translation>Für den Compiler: %1</translation>
    </message>
</context>
<context>
    <name>gcnscope::WorkspaceCommands</name>
    <message>
        <source>%1 has changed on disk. Save over it?</source>
        <translation>%1 wurde auf dem Datenträger geändert. Überschreiben?</translation>
    </message>
    <message>
        <source>The changes that were made outside this window will be lost.</source>
        <translation>Die außerhalb dieses Fensters gemachten Änderungen gehen verloren.</translation>
    </message>
    <message>
        <source>Save Workspace As</source>
        <translation>Workspace speichern unter</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Workspaces</translation>
    </message>
    <message>
        <source>%1 exists already. Save over it?</source>
        <translation>%1 existiert bereits. Überschreiben?</translation>
    </message>
    <message>
        <source>The workspace also holds these files: %1</source>
        <translation>Der Workspace enthält auch diese Dateien: %1</translation>
    </message>
    <message>
        <source>A workspace that you opened takes in none of your files, so it lacks these until you give its source a file with Save As: %1</source>
        <translation>Ein geöffneter Workspace nimmt keine Ihrer Dateien auf. Diese fehlen ihm daher, bis Sie seinen Quelltext mit „Speichern unter“ in einer Datei ablegen: %1</translation>
    </message>
</context>
<context>
    <name>gcnscope::comparison::Batch</name>
    <message>
        <source>Variants done: %1 of %2. Functions compiled: %3…</source>
        <translation>Fertige Varianten: %1 von %2. Kompilierte Funktionen: %3…</translation>
    </message>
    <message>
        <source>The compile was stopped.</source>
        <translation>Das Kompilieren wurde gestoppt.</translation>
    </message>
</context>
</TS>
