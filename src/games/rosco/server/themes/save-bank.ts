import { sql } from 'kysely';
import type { Locale } from '../../../../core/messages.ts';
import { Refusal } from '../../../../core/refusal.ts';
import type { Database } from '../../../../kernel/store/tables.ts';
import type { BankDefinition } from '../../bank/shapes.ts';
import { definitionFaultMessages } from '../../messages/definition-faults.ts';
import { refuseTheme, themeRefusalMessages } from '../../messages/theme-refusals.ts';
import { faultOf } from '../../rules/definition-fault.ts';
import type { StoredDefinition } from '../../theme-contract.ts';
import { listDefinitions } from './definitions.ts';
import { withThemeTables } from './tables.ts';

const ROWS_PER_STATEMENT = 500;
const FAULTS_SPELT_OUT = 10;

type Incoming = BankDefinition & { id?: number | null | undefined };

/**
 * Replaces a theme's list, inside the caller's transaction, and gives its new revision.
 * With `basedOn`, it refuses to save over a later revision.
 */
export async function saveBank(
  transaction: Database,
  themeId: number,
  definitions: readonly Incoming[],
  basedOn?: number,
): Promise<number> {
  checkRows(definitions);
  const tables = withThemeTables(transaction);
  const theme = await tables
    .updateTable('rosco_themes')
    .set({ revision: sql`revision + 1` })
    .where('id', '=', themeId)
    .returning('revision')
    .executeTakeFirst();
  if (!theme) throw refuseTheme.NOT_FOUND();
  if (basedOn !== undefined && basedOn !== theme.revision - 1) {
    throw refuseTheme.STALE_BANK().with({ revision: theme.revision - 1 });
  }

  const { added, changed, removedIds } = compare(await listDefinitions(transaction, themeId), definitions);
  const toRow = ({ letter, word, definition, hint_type, alt, active }: BankDefinition) => ({
    theme_id: themeId,
    letter,
    word,
    definition,
    hint_type,
    alt: JSON.stringify(alt),
    active: Number(active),
  });
  for (const ids of inChunks(removedIds)) await tables.deleteFrom('rosco_definitions').where('id', 'in', ids).execute();
  for (const rows of inChunks(changed)) {
    await tables
      .insertInto('rosco_definitions')
      .values(rows.map((row) => ({ ...toRow(row), id: row.id })))
      .onConflict((conflict) => conflict.column('id').doUpdateSet(EDITED_COLUMNS))
      .execute();
  }
  for (const rows of inChunks(added)) await tables.insertInto('rosco_definitions').values(rows.map(toRow)).execute();
  return theme.revision;
}

const EDITED_COLUMNS = Object.fromEntries(
  ['letter', 'word', 'definition', 'hint_type', 'alt', 'active'].map((name) => [name, sql.ref(`excluded.${name}`)]),
);

function checkRows(definitions: readonly BankDefinition[]): void {
  const faulty = definitions.flatMap((definition, index) => {
    const fault = faultOf(definition);
    return fault ? [{ row: index + 1, letter: definition.letter, word: definition.word, fault }] : [];
  });
  if (faulty.length === 0) return;
  const explain = (locale: Locale): string => {
    const texts = definitionFaultMessages[locale];
    const named = faulty.slice(0, FAULTS_SPELT_OUT);
    const rows = named.map(({ row, letter, word, fault }) => texts.inRow(row, texts[fault](word, letter)));
    return themeRefusalMessages[locale].INVALID_DEFINITIONS(rows.join(' '), faulty.length - named.length);
  };
  throw new Refusal('INVALID_DEFINITIONS', 400, { es: explain('es'), en: explain('en') }, { rows: faulty });
}

/** A row survives by its id or, coming from a file without ids, by being the same question. */
function compare(stored: readonly StoredDefinition[], incoming: readonly Incoming[]) {
  const unclaimed = new Map(stored.map((row) => [row.id, row]));
  const claim = (id: number | null | undefined): StoredDefinition | undefined => {
    const row = unclaimed.get(id ?? 0);
    unclaimed.delete(id ?? 0);
    return row;
  };
  const byId = incoming.map(({ id }) => claim(id));
  const idsByQuestion = new Map<string, number[]>();
  for (const row of [...unclaimed.values()].reverse()) {
    const ids = idsByQuestion.get(questionOf(row)) ?? [];
    ids.push(row.id);
    idsByQuestion.set(questionOf(row), ids);
  }

  const added: BankDefinition[] = [];
  const changed: (BankDefinition & { id: number })[] = [];
  incoming.forEach((row, index) => {
    const before = byId[index] ?? claim(idsByQuestion.get(questionOf(row))?.pop());
    if (!before) added.push(row);
    else if (contentOf(before) !== contentOf(row)) changed.push({ ...row, id: before.id });
  });
  return { added, changed, removedIds: [...unclaimed.keys()] };
}

function questionOf({ letter, word, definition }: BankDefinition): string {
  return `${letter}\0${word}\0${definition}`;
}

function contentOf(row: BankDefinition): string {
  return [questionOf(row), row.hint_type, row.active, ...row.alt].join('\0');
}

function* inChunks<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let first = 0; first < items.length; first += ROWS_PER_STATEMENT) {
    yield items.slice(first, first + ROWS_PER_STATEMENT);
  }
}
