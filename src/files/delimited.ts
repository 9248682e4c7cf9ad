import { unguardFormula } from './formula-guard.ts';
import { splitRecords } from './split-records.ts';
import { createRowCollector, type Row } from './table.ts';

/** With what each adds to its score: the rarer a character is in prose, the surer it is as a separator. */
const SEPARATORS = new Map([
  ['\t', 0.6],
  [';', 0.25],
  ['|', 0.3],
  [',', 0],
]);
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*(?=\n)/i;
const SAMPLE_LENGTH = 16_000;

/** The rows of CSV, TSV or the like, from `decodeText`. Text with no separator gives one cell a line. */
export function readDelimited(text: string, separator: string | null = findSeparator(text)): Row[] {
  const rows: Row[] = [];
  const collect = createRowCollector();
  for (const { line, cells } of splitRecords(text.replace(SEPARATOR_LINE, ''), separator ?? '\0')) {
    collect(rows, line, cells.map(unguardFormula));
  }
  return rows;
}

/** The separator that Excel's `sep=` line names, or else the one that splits most rows alike. */
export function findSeparator(text: string): string | null {
  const declared = SEPARATOR_LINE.exec(text)?.[1];
  if (declared) return declared;

  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  let best: { separator: string | null; score: number } = { separator: null, score: 0 };
  for (const [separator, bonus] of SEPARATORS) {
    const fit = separatorFit(sample, separator);
    if (fit > 0 && fit + bonus > best.score) best = { separator, score: fit + bonus };
  }
  return best.separator;
}

/** From 0 to 2. Titles and notes lower every candidate's fit alike, so they don't change the choice. */
function separatorFit(sample: string, separator: string): number {
  const rows = [...splitRecords(sample, separator)].map(({ cells }) => cells).filter((cells) => cells.join('').trim());
  const split = rows.filter((cells) => cells.length > 1);
  if (split.length === 0 || split.length < rows.length / 3) return 0;

  const rowsByWidth = new Map<number, number>();
  for (const { length } of split) rowsByWidth.set(length, (rowsByWidth.get(length) ?? 0) + 1);
  const regular = Math.max(...rowsByWidth.values());
  // In prose a space follows punctuation, and the wrong separator leaves the quotes of fields behind.
  const likeProse = split.filter((cells) => cells.slice(1).every((cell) => cell.startsWith(' '))).length;
  const misquoted = split.filter((cells) => cells.some((cell) => /[,;\t|]"[^\s,;|]|\S"[,;\t|]\S/.test(cell))).length;
  return (split.length + regular - 0.5 * likeProse - 0.5 * misquoted) / rows.length;
}
