export type DecimalMark = '.' | ',';

const LONGEST_NUMBER = 40;
const FRACTIONS: Readonly<Record<string, string>> = { '½': ' 1/2', '¼': ' 1/4', '¾': ' 3/4' };

/** "1.250" and "1,250" are a thousand and more in one country, and one and a quarter in another. */
export function isAmbiguous(text: string): boolean {
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(text.trim());
}

/**
 * A number, or one written as people do: "1,5", "1.234,5", "1 000", "1/4", "1½".
 * An ambiguous one has decimals when its mark is `decimalMark`; with `none` it is a count of whole things.
 */
export function parseNumber(value: unknown, decimalMark: DecimalMark | 'any' | 'none' = 'any'): number | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? value : undefined;
  if (typeof value !== 'string' || value.length > LONGEST_NUMBER) return undefined;
  const text = value
    .replace(/[½¼¾]/, (sign) => FRACTIONS[sign] ?? sign)
    .replace('−', '-')
    .trim();
  const fraction = /^(?:(\d+)\s+)?(\d+)\/([1-9]\d*)$/.exec(text);
  if (fraction) return Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]);

  const hasThousands = !isAmbiguous(text) || (decimalMark !== 'any' && !text.includes(decimalMark));
  const grouped = hasThousands && /^([+-]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(text);
  if (grouped) return Number(`${grouped[1]?.replace(/[^\d-]/g, '')}.${grouped[3] ?? 0}`);
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?$/i.test(text) ? Number(text.replace(',', '.')) : undefined;
}
