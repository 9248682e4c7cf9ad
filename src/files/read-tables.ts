import { decodeText } from './decode.ts';
import { readDelimited } from './delimited.ts';
import { isZip } from './signature.ts';
import type { Table } from './table.ts';
import { readXlsx } from './xlsx/read.ts';

/** Every sheet of an xlsx, with its numbers unrounded, or the one table of a CSV or TSV file. */
export function readTables(bytes: Uint8Array): Table[] {
  return isZip(bytes) ? readXlsx(bytes, 'stored') : [{ name: null, rows: readDelimited(decodeText(bytes)) }];
}
