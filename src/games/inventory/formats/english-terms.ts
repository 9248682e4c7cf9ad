// The English words of other programs, as the format spells them.
import { plainWords } from '../compendium/search.ts';

const DAMAGE_TYPES = new Map(
  Object.entries({
    slashing: 'cortante',
    piercing: 'perforante',
    bludgeoning: 'contundente',
    acid: 'ácido',
    cold: 'frío',
    fire: 'fuego',
    force: 'fuerza',
    lightning: 'relámpago',
    necrotic: 'necrótico',
    poison: 'veneno',
    psychic: 'psíquico',
    radiant: 'radiante',
    thunder: 'trueno',
  }),
);

/** Each with its English name's first word, and Foundry's code. */
const TRAITS: readonly (readonly [spanish: string, ...others: string[]])[] = [
  ['munición', 'ammunition', 'amm'],
  ['sutil', 'finesse', 'fin'],
  ['pesada', 'heavy', 'hvy'],
  ['ligera', 'light', 'lgt'],
  ['recarga', 'loading', 'lod'],
  ['gran alcance', 'reach', 'rch'],
  ['especial', 'special', 'spc'],
  ['arrojadiza', 'thrown', 'thr'],
  ['a dos manos', 'two', 'twohanded'],
  ['versátil', 'versatile', 'ver'],
];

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

export function damageType(name: string): string | undefined {
  return DAMAGE_TYPES.get(name.toLowerCase()) ?? (name.toLowerCase() || undefined);
}

/** The traits that the format knows, among those named. */
export function weaponTraits(names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const [word = ''] = plainWords(name);
    return TRAITS.find(([spanish, ...others]) => others.includes(word) || plainWords(spanish)[0] === word)?.[0] ?? [];
  });
}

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
