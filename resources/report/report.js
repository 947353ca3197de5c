// Chooses the kernel and links the panes. The address holds the place, as in #kernel=2&select=isa:40.

const byId = id => document.getElementById(id);

function unpack(id) {
    const bytes = Uint8Array.from(atob(byId(id).textContent), letter => letter.charCodeAt(0));
    return new Response(new Blob([ bytes ]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
}

const shared = await unpack('shared');
const grammars = new Map(Object.entries(shared.grammars).map(([ name, xml ]) => [name, readGrammar(xml)]));
const panes = new Map([...document.querySelectorAll('.code') ].map(
    box => [box.id, new Listing(box, row => pick(box.id, row))]));
let kernel = {index : -1, origins : [], stages : {}};
let wantedKernel = -1;

const fileIndex = () => Number(byId('file')?.value ?? -1);
const show = (name, data) => panes.get(name)?.show(data, grammars.get(data.grammar));

function showFile(index) {
    byId('file').value = index;
    show('other', shared.others[index]);
}

/**
 * The rows that relate to one, by the rules of core/analysis/Links.h: those of each stage and of the source,
 * and in `others` those of the other files, by file.
 */
function relatedTo(name, row) {
    const stage = kernel.stages[name];
    const [origin, id] = [ stage?.origins[row] ?? -1, stage?.ids[row] ?? 0 ];
    const isOnLine = ([ line, file, otherLine ] = []) =>
        name === 'source' ? line === row + 1 : file === fileIndex() && otherLine === row + 1;

    const rows = {source : new Set(name === 'source' ? [ row ] : [])};
    const others = new Map(name === 'other' ? [ [ fileIndex(), new Set([ row ]) ] ] : []);
    for (const [line, file, otherLine] of kernel.origins.filter((each, at) => stage ? at === origin : isOnLine(each))) {
        if (line > 0)
            rows.source.add(line - 1);
        if (file in shared.others)
            others.set(file, (others.get(file) ?? new Set()).add(otherLine - 1));
    }
    for (const [key, {origins = [], ids}] of Object.entries(kernel.stages)) {
        const isRelated = at => !stage ? isOnLine(kernel.origins[origins[at]])
                                       : (key === name && at === row) || (origin >= 0 && origins[at] === origin)
                                             || (id !== 0 && ids[at] === id);
        rows[key] = [...origins.keys() ].filter(isRelated);
    }
    return {rows, others, isOrphan : stage && origin < 0};
}

/** Without a name it clears the marks. */
function mark(name, row) {
    const {rows, others, isOrphan} = name ? relatedTo(name, row) : {rows : {}, others : new Map()};
    if (others.size > 0 && !others.has(fileIndex()))
        showFile(others.keys().next().value);
    rows.other = others.get(fileIndex());
    for (const [key, pane] of panes) {
        const isOwn = key === name;
        pane.mark([...rows[key] ?? [] ].sort((a, b) => a - b), isOwn ? row : undefined, isOwn && isOrphan);
        pane.reveal();
    }
    const bands = (rows.isa ?? []).map(at => `M${at} 0h1v-9999h-1z`).join('');
    document.querySelector(`[data-kernel="${kernel.index}"] .marks`)?.setAttribute('d', bands);

    const place = [ kernel.index >= 0 && `kernel=${kernel.index}`, name && name !== 'other' && `select=${name}:${row + 1}` ];
    history.replaceState(null, '', '#' + place.filter(Boolean).join('&'));
}

async function showKernel(index) {
    wantedKernel = index;
    const data = await unpack(`kernel${index}`);
    if (wantedKernel !== index)
        return;
    kernel = {index, ...data};
    byId('kernel').selectedIndex = index;
    for (const part of document.querySelectorAll('[data-kernel]'))
        part.hidden = Number(part.dataset.kernel) !== index;
    document.querySelectorAll('.kernels tbody tr').forEach((row, at) => row.classList.toggle('current', at === index));
    for (const [name, stage] of Object.entries(kernel.stages))
        show(name, stage);
}

/** Shows a kernel from its signature on. */
async function turnTo(index) {
    await showKernel(index);
    const [line, file, otherLine] = kernel.origins[0] ?? [];
    if (file in shared.others)
        showFile(file);
    for (const [name, first] of [[ 'source', line ], [ 'other', otherLine ]]) {
        if (panes.has(name) && first > 0)
            panes.get(name).box.scrollTop = (first - 2) * panes.get(name).rowHeight;
    }
    mark();
}

/** A line that only another kernel has code for chooses that kernel too. */
async function pick(name, row) {
    const key = {source : `${row + 1}`, other : `${fileIndex()}:${row + 1}`}[name];
    const owner = shared.linesByKernel.findIndex(lines => lines.includes(key));
    if (owner >= 0 && !shared.linesByKernel[kernel.index].includes(key))
        await showKernel(owner);
    mark(name, row);
}

async function followAddress() {
    const place = new URLSearchParams(location.hash.slice(1));
    const index = [ place.get('kernel'), byId('kernel')?.selectedIndex ].find(each => each in shared.linesByKernel);
    if (index !== undefined && Number(index) !== kernel.index)
        await turnTo(Number(index));
    const [name, line] = place.get('select')?.split(':') ?? [];
    if (panes.has(name) && line - 1 in panes.get(name).lines)
        await pick(name, line - 1);
    if (place.has('kernel') || place.has('select'))
        scrollTo(0, 0);
}

byId('kernel')?.addEventListener('change', event => turnTo(event.target.selectedIndex));
byId('file')?.addEventListener('change', () => showFile(fileIndex()));
byId('theme').addEventListener('click', () => {
    const {style} = document.documentElement;
    const isDark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    style.colorScheme = isDark ? 'light' : 'dark';
});
addEventListener('keydown', event => event.key === 'Escape' && mark());
addEventListener('hashchange', followAddress);
addEventListener('click', event => {
    const area = event.target.closest('.plot')?.firstChild.getBoundingClientRect();
    const share = area ? (event.clientX - area.left) / area.width : -1;
    if (share >= 0 && share < 1)
        pick('isa', Math.floor(share * kernel.stages.isa.origins.length));
});

show('source', shared.source);
if (byId('file'))
    showFile(fileIndex());
await followAddress();
document.body.classList.add('ready');
