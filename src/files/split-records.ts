// Typed files have stray quotes. Papa Parse makes one cell of `"Hola" en inglés;hello` and all the rows after it,
// and csv-parse, even with `relax_quotes`, refuses the whole file for one quote left open.
import { refuseFile } from './refusals.ts';
import type { Row } from './table.ts';

interface Field {
  text: string;
  /** The position of the separator or line end that follows. */
  end: number;
}

/** Quotes inside a quoted field that were not doubled: `"Dijo "sí", y se fue"`, or the same with backslashes. */
const UNDOUBLED_QUOTES = /"((?:[^"\n]*[ \\]"[^"\n]*"){1,8}[^"\n]*)"/y;
/** Excel's widest sheet, which it can save with a separator for every column. */
const MAX_FIELDS = 16_384;

/**
 * Splits delimited text as RFC 4180 does, except that a quote which opens no well-formed field is plain text.
 */
export function* splitRecords(text: string, separator: string): Generator<Row> {
  let line = 1;
  let at = 0;
  while (at < text.length) {
    for (; text[at] === '\n'; at++) line++;
    const row: Row = { line, cells: [] };
    do {
      const field = quotedField(text, at, separator) ?? plainField(text, at, separator);
      if (row.cells.push(field.text) > MAX_FIELDS) throw refuseFile.TOO_MANY_COLUMNS();
      if (field.text.includes('\n')) line += field.text.split('\n').length - 1;
      at = field.end + 1;
    } while (text[at - 1] === separator);
    line++;
    yield row;
  }
}

function plainField(text: string, start: number, separator: string): Field {
  let end = start;
  while (!endsField(text, end, separator)) end++;
  return { text: text.slice(start, end), end };
}

function quotedField(text: string, start: number, separator: string): Field | null {
  const open = skipSpaces(text, start);
  if (text[open] !== '"') return null;

  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  const end = skipSpaces(text, close + 1);
  if (close >= 0 && endsField(text, end, separator)) {
    return { text: text.slice(open + 1, close).replaceAll('""', '"'), end };
  }

  UNDOUBLED_QUOTES.lastIndex = open;
  const inner = UNDOUBLED_QUOTES.exec(text)?.[1];
  const innerEnd = skipSpaces(text, UNDOUBLED_QUOTES.lastIndex);
  if (inner === undefined || !endsField(text, innerEnd, separator)) return null;
  return { text: inner.replaceAll('\\"', '"'), end: innerEnd };
}

function endsField(text: string, at: number, separator: string): boolean {
  return at >= text.length || text[at] === separator || text[at] === '\n';
}

function skipSpaces(text: string, start: number): number {
  let at = start;
  while (text[at] === ' ') at++;
  return at;
}
