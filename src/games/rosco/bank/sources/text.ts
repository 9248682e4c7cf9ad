import { findSeparator, readDelimited } from '../../../../files/delimited.ts';
import type { Row } from '../../../../files/table.ts';
import { looksLikeWord, sampleOf, shareOf } from '../cells.ts';
import { parseCue } from '../cues.ts';
import type { Source } from '../records.ts';
import { fromAlternatingLines } from './alternating-lines.ts';
import { findBankHeader } from './header.ts';
import { fromLabelledLines } from './labelled-lines.ts';
import { fromSplitLines, type Line, readLines } from './lines.ts';
import { fromTables } from './tables.ts';

/** Below this share of lines that read as questions, the text is prose and not a list. */
const LEAST_FIT = 0.5;
const MOST_TITLE_ROWS = 3;

/** Text is a table if it has a header. Otherwise it is read in the way that makes most of its lines questions. */
export function fromText(text: string): Source {
  const separator = findSeparator(text);
  const rows = separator === null ? [] : readDelimited(text, separator);
  const table = () => fromTables([{ name: null, rows }]);
  if (findBankHeader(rows)) return table();

  const lines = readLines(text);
  const labelled = fromLabelledLines(lines);
  if (labelled) return labelled;

  const readings = [
    { fit: tableFit(rows) * trustIn(separator, lines), read: table },
    fromSplitLines(lines),
    fromAlternatingLines(lines),
  ];
  const best = readings.reduce((a, b) => (b.fit > a.fit ? b : a));
  return best.fit >= LEAST_FIT ? best.read() : { records: [], warnings: [] };
}

/** The share of the rows that have a word in the same place, and something beside it. */
function tableFit(rows: readonly Row[]): number {
  const all = sampleOf(rows)
    .map(({ cells }) => cells.filter((cell) => cell !== '' && !parseCue(cell)))
    .filter((cells) => cells.length > 0);
  const body = all.slice(
    Math.min(
      MOST_TITLE_ROWS,
      all.findIndex((cells) => cells.length > 1),
    ),
  );
  // "A. abeja, insecto…" and "1. abeja, insecto…" are lists, whose markers a table would keep.
  const isWord = (cell = '') => looksLikeWord(cell) && !/^(\d+[.)]|\p{L}[.)]|[-*•]) /u.test(cell);
  return Math.max(...[0, 1, 2, -1].map((at) => shareOf(body, (cells) => cells.length > 1 && isWord(cells.at(at)))));
}

/** A program puts no space after its separator, and a tab is never an accident. */
function trustIn(separator: string | null, lines: readonly Line[]): number {
  if (separator === '\t') return 1.5;
  const isTight = ({ text }: Line) =>
    text
      .split(separator ?? '')
      .slice(1)
      .some((cell) => !cell.startsWith(' '));
  if (shareOf(sampleOf(lines), isTight) > 0.5) return 1.2;
  if (separator !== ',') return 1;
  return lines.length > 1 ? 0.8 : 0;
}
