import { FILE_LIMITS } from '../../../files/limits.ts';
import { refuseFile } from '../../../files/refusals.ts';
import { refuseImport } from '../messages/import.ts';
import { BANK_LIMITS } from './limits.ts';
import { holdsText, roleOf, statedRole, stemOf } from './names.ts';
import { asList, type Place, type SourceRecord, type Value } from './records.ts';

export interface GridRow {
  place: Place;
  /** By column. A hole means that the record has no such field, which is not the same as an empty one. */
  cells: (Value | undefined)[];
}

/** Records of any shape, lined up under one set of columns. */
export interface Grid {
  names: string[];
  rows: GridRow[];
}

/** Names that differ in case or accents share a column, and numbered ones ("Opción 1", "Opción 2") make a list. */
export function toGrid(records: readonly SourceRecord[]): Grid {
  const names: string[] = [];
  const columnsByStem = new Map<string, number>();
  const columnsByName = new Map<string, number>();

  function columnOf(name: string): number {
    const stem = stemOf(name);
    const column = columnsByStem.get(stem) ?? names.push(name) - 1;
    if (names.length > FILE_LIMITS.columns) throw refuseFile.TOO_MANY_COLUMNS();
    columnsByStem.set(stem, column);
    columnsByName.set(name, column);
    return column;
  }

  const rows = records.map(({ place, fields }) => {
    const cells: GridRow['cells'] = [];
    for (const [name, value] of fields) {
      const column = columnsByName.get(name) ?? columnOf(name);
      const earlier = cells[column];
      cells[column] = earlier === undefined ? value : asList(earlier).concat(value);
    }
    return { place, cells };
  });
  const grid = { names, rows };
  joinSynonyms(grid);
  return grid;
}

/** One sheet's "Respuesta" is another's "Palabra": columns with one role that no row uses together are one. */
function joinSynonyms({ names, rows }: Grid): void {
  const roles = names.map(statedRole);
  for (const [column, role] of roles.entries()) {
    const first = roles.indexOf(role);
    if (first === column || !(holdsText(role) || role === 'letter' || role === 'hint_type')) continue;
    if (rows.some(({ cells }) => cells[first] !== undefined && cells[column] !== undefined)) continue;
    for (const { cells } of rows) cells[first] ??= cells[column];
  }
}

/** A row with several definitions is several questions, and its other lists run in parallel with them. */
export function unzipRows(
  { names, rows }: Grid,
  definitionColumn: number | null,
  wordColumn: number | null,
): GridRow[] {
  const unzipped: GridRow[] = [];
  const altColumns = names.map((name) => roleOf(name) === 'alt');
  for (const row of rows) {
    const definitions = asList(row.cells[definitionColumn ?? -1]);
    if (unzipped.length + Math.max(1, definitions.length) > BANK_LIMITS.definitions) {
      throw refuseImport.TOO_MANY_QUESTIONS(BANK_LIMITS.definitions);
    }
    if (definitions.length <= 1) {
      unzipped.push(row);
      continue;
    }
    const count = Math.max(definitions.length, asList(row.cells[wordColumn ?? -1]).length);
    if (count > BANK_LIMITS.definitions) throw refuseImport.TOO_MANY_QUESTIONS(BANK_LIMITS.definitions);
    const hasOneWord = !Array.isArray(row.cells[wordColumn ?? -1]);
    for (let index = 0; index < count; index++) {
      const cells = row.cells.map((cell, column) =>
        Array.isArray(cell) && !(hasOneWord && altColumns[column]) ? (cell[index] ?? '') : cell,
      );
      unzipped.push({ place: row.place, cells });
    }
  }
  return unzipped;
}
