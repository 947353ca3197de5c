// A pane of code. It reports the row that the reader picks, and marks what it is told to.

const rowsPerChunk = 64;
const maxLineLength = 2000;

function element(name, className, ...children) {
    const node = document.createElement(name);
    node.className = className;
    node.append(...children);
    return node;
}

/** Chunks of rows are plain text, which the browser can search, until they come near the view. */
class Listing {
    constructor(box, onPick) {
        this.box = box;
        this.count = box.parentNode.querySelector('output');
        this.observer = new IntersectionObserver(entries => {
            for (const {target} of entries.filter(entry => entry.isIntersecting))
                this.fill(target);
        }, {root : box, rootMargin : '800px'});

        box.addEventListener('click', event => {
            const row = event.target.closest('[data-row]');
            // A drag selects text to copy.
            if (row && getSelection().isCollapsed)
                onPick(Number(row.dataset.row));
        });
        box.addEventListener('keydown', event => {
            const page = Math.floor(box.clientHeight / this.rowHeight) - 1;
            const steps = {ArrowUp : -1, ArrowDown : 1, PageUp : -page, PageDown : page, Home : -1e9, End : 1e9};
            if (!(event.key in steps) || event.altKey || this.lines.length === 0)
                return;
            event.preventDefault();
            const current = this.picked ?? this.rows[0] ?? Math.ceil(box.scrollTop / this.rowHeight) - 1;
            onPick(Math.max(0, Math.min(current + steps[event.key], this.lines.length - 1)));
        });
    }

    get rowHeight() { return parseFloat(getComputedStyle(this.box).lineHeight); }

    show(data, grammar) {
        this.data = data;
        this.lines = (data.text?.split('\n') ?? [])
                         .map(line => line.length > maxLineLength ? line.slice(0, maxLineLength) + '…' : line);
        this.piecesOf = grammar && highlighter(grammar, this.lines);
        this.peak = (data.vgprs ?? []).reduce((most, count) => Math.max(most, count), 0);
        this.inferred = new Set(data.inferred);
        this.observer.disconnect();

        const widthOf = line => line.length + 3 * (line.match(/[^ -~]/g)?.length ?? 0);
        this.box.style.setProperty('--columns', this.lines.reduce((most, line) => Math.max(most, widthOf(line)), 0));
        this.box.style.setProperty('--digits', String(this.lines.length).length);
        this.box.classList.toggle('metered', this.peak > 0);
        this.box.replaceChildren(data.absence ? element('p', 'remark', data.absence) : '');
        for (let first = 0; first < this.lines.length; first += rowsPerChunk) {
            const lines = this.lines.slice(first, first + rowsPerChunk);
            const chunk = element('div', 'chunk plain', lines.join('\n'));
            chunk.dataset.first = first;
            chunk.style.height = `${lines.length}lh`;
            this.observer.observe(this.box.appendChild(chunk));
        }
        this.box.scrollTo(0, 0);
        this.mark([]);
    }

    fill(chunk) {
        if (!chunk.classList.replace('plain', 'filled'))
            return;
        const first = Number(chunk.dataset.first);
        chunk.replaceChildren(...this.lines.slice(first, first + rowsPerChunk).map((_, at) => this.makeRow(first + at)));
    }

    makeRow(row) {
        const pieces = this.piecesOf(row).map(({style, text}) => element('span', style, text));
        const node = element('div', this.inferred.has(row) ? 'inferred' : '', ...pieces);
        Object.assign(node.dataset, {row, line : row + 1});
        node.id = `${this.box.id}-${row + 1}`;
        node.role = 'option';
        const live = this.data.vgprs?.[row] ?? null;
        if (this.peak > 0 && live !== null) {
            node.dataset.live = live;
            node.style.setProperty('--share', live / this.peak);
            node.classList.toggle('peak', live === this.peak);
        }
        this.style(node);
        return node;
    }

    style(node) {
        const row = Number(node.dataset.row);
        node.classList.toggle('related', this.marked.has(row));
        node.ariaSelected = row === this.picked;
    }

    /** `rows` ascend, and hold the picked one if there is one. */
    mark(rows, picked, isOrphan) {
        Object.assign(this, {rows, picked, marked : new Set(rows)});
        this.box.querySelectorAll('[data-row]').forEach(node => this.style(node));
        this.box.setAttribute('aria-activedescendant', picked === undefined ? '' : `${this.box.id}-${picked + 1}`);
        const {orphan, related} = this.count.dataset;
        this.count.value = isOrphan ? orphan : rows.some(row => row !== picked) ? related.replace('%1', rows.length) : '';
    }

    /** Scrolls to the picked row, or else to the first related one unless some are in view. */
    reveal() {
        const {box, rowHeight} = this;
        const wanted = this.picked === undefined ? this.rows : [ this.picked ];
        const isInView = row => row * rowHeight >= box.scrollTop - 1
                                && (row + 1) * rowHeight <= box.scrollTop + box.clientHeight + 1;
        if (wanted.length === 0 || wanted[0] >= this.lines.length || wanted.some(isInView))
            return;
        const isNext = isInView(this.picked - 1) || isInView(this.picked + 1);
        const room = !isNext ? box.clientHeight / 3 : isInView(this.picked + 1) ? 0 : box.clientHeight - rowHeight;
        box.scrollTop = wanted[0] * rowHeight - room;
        this.fill(box.children[Math.floor(wanted[0] / rowsPerChunk)]);
    }
}
