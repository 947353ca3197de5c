// Colours code by the window's syntax definitions. It knows the kinds of rule that those use.

/** Gives the contexts of a definition by name, and the first of them. */
function readGrammar(xml) {
    const root = new DOMParser().parseFromString(xml, 'text/xml');
    const find = (kind, name) => root.querySelector(`${kind}[name="${name}"]`);
    const styleOf = node => find('itemData', node.getAttribute('attribute'))?.getAttribute('defStyleNum');
    const literal = text => text.replace(/\W/g, '\\$&');

    const rulesOf = context => [...context.children].flatMap(rule => {
        const get = name => rule.getAttribute(name);
        if (rule.tagName === 'IncludeRules')
            return rulesOf(find('context', get('context')));
        const pattern = {
            DetectSpaces : () => '\\s+',
            DetectIdentifier : () => '[\\p{L}_][\\p{L}\\p{N}_]*',
            Detect2Chars : () => literal(get('char') + get('char1')),
            StringDetect : () => literal(get('String')),
            RegExpr : () => get('String'),
        }[rule.tagName]();
        const place = get('column') === '0' ? '^' : get('firstNonSpace') ? '(?<=^\\s*)' : '';
        const flags = rule.tagName === 'DetectIdentifier' ? 'yu' : 'y';
        return {regex : new RegExp(`${place}(?:${pattern})`, flags), style : styleOf(rule), next : get('context')};
    });

    const contexts = new Map([...root.querySelectorAll('context') ].map(node => [node.getAttribute('name'), {
        rules : rulesOf(node),
        style : styleOf(node),
        endsWithLine : node.getAttribute('lineEndContext') === '#pop'
    }]));
    const spansLines = [...contexts.values() ].some(
        ({rules}) => rules.some(({next}) => contexts.get(next)?.endsWithLine === false));
    return {contexts, start : contexts.values().next().value, spansLines};
}

/** Cuts a line into pieces of one style. `stack` holds the open contexts, and is left as the line leaves it. */
function tokenize(grammar, line, stack) {
    const pieces = [];
    for (let at = 0; at < line.length;) {
        const context = stack.at(-1);
        const rule = context.rules.find(({regex}) => (regex.lastIndex = at, regex.test(line)));
        const end = Math.max(rule?.regex.lastIndex ?? 0, at + 1);
        const style = rule?.style ?? context.style;
        if (pieces.at(-1)?.style !== style)
            pieces.push({style, text : ''});
        pieces.at(-1).text += line.slice(at, end);
        if (rule?.next === '#pop')
            stack.pop();
        else if (grammar.contexts.has(rule?.next))
            stack.push(grammar.contexts.get(rule.next));
        at = end;
    }
    while (stack.at(-1).endsWithLine)
        stack.pop();
    return pieces;
}

/** Gives a function from a row to its pieces. It reads the rows above only if they can matter. */
function highlighter(grammar, lines) {
    const stacks = [ [ grammar.start ] ];
    return row => {
        while (grammar.spansLines && stacks.length <= row) {
            const stack = [...stacks.at(-1) ];
            tokenize(grammar, lines[stacks.length - 1], stack);
            stacks.push(stack);
        }
        return tokenize(grammar, lines[row], [...stacks[grammar.spansLines ? row : 0] ]);
    };
}
