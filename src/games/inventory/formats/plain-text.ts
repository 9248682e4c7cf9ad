const ENTITIES = new Map(
  Object.entries({
    nbsp: ' ',
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
    ndash: '–',
    mdash: '—',
    hellip: '…',
    times: '×',
    minus: '−',
    iexcl: '¡',
    iquest: '¿',
  }),
);
const ACCENTS = new Map(Object.entries({ acute: '\u0301', grave: '\u0300', tilde: '\u0303', uml: '\u0308' }));

function decodeEntity(entity: string, name: string): string {
  const code = name.startsWith('#') ? Number(`0${name.slice(1)}`) : Number.NaN;
  if (code >= 32 && code <= 0x10ffff) return String.fromCodePoint(code);
  const accent = ACCENTS.get(name.slice(1));
  return ENTITIES.get(name) ?? (accent ? `${name[0]}${accent}`.normalize() : entity);
}

/** A description without its HTML, Foundry's `@UUID[…]{links}` and D&D Beyond's `[spell]tags[/spell]`. */
export function plainText(html: string): string {
  return html
    .replace(/<(br|\/p|\/li|\/tr|\/div|\/h\d)\b[^<>]*>/gi, '\n')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .replace(/(?:@|&amp;|&)[A-Z]\w{1,20}\[[^[\]]*\](?:\{([^{}]*)\})?/g, '$1')
    .replace(/\[\[(?:\/\w{1,12} )?([^[\]]*)\]\]/g, '$1')
    .replace(/\[(\w{1,20})\]([^[\]]*)\[\/\1\]/g, '$2')
    .replace(/&(#?\w{1,8});/g, decodeEntity)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
}
