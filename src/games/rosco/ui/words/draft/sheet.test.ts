import { expect, test } from 'vitest';
import { filterRows } from '../filter.ts';
import { importEdit } from './import-edit.ts';
import { blankRow, faultOfRow, isKept } from './rows.ts';
import { dropRowsAlreadySaved, replay } from './sheet.ts';
import { summarise } from './summary.ts';

const question = (word, definition = 'Pista') => ({
  letter: word[0],
  word,
  definition,
  hint_type: 'E',
  alt: [],
  active: true,
});
const stored = (id, word, more = {}) => ({ ...question(word), id, key: String(id), uses: 7, removed: false, ...more });
const bankOf = (...rows) => ({ revision: 1, rows: new Map(rows.map((row) => [row.key, row])), disabled: new Set([]) });
const change = (before, changes) => ({ type: 'change', before, changes }) as const;
const kept = (sheet) => [...sheet.rows.values()].filter(isKept);

const bee = stored(1, 'Abeja');
const whale = stored(2, 'Ballena');

test('changes to different fields of one row are joined without a contest', () => {
  const sheet = replay(bankOf({ ...bee, alt: ['Obrera'] }), [change(bee, { definition: 'Mía' })]);

  expect(kept(sheet)).toMatchObject([{ definition: 'Mía', alt: ['Obrera'] }]);
  expect([...sheet.contestedKeys]).toEqual([]);
});

test('a draft whose save was never confirmed adds nothing twice', () => {
  const edits = [change(blankRow('C'), question('Cebra')), change(blankRow('D'), question('Delfín'))];
  const sheet = replay(bankOf(bee, stored(3, 'Cebra')), edits);

  dropRowsAlreadySaved(sheet);

  expect(kept(sheet).map(({ word }) => word)).toEqual(['Abeja', 'Cebra', 'Delfín']);
  expect(summarise(sheet).changes).toBe(1);
});

test('adding an import skips the questions that are there already', () => {
  const saved = bankOf(bee, whale);
  const edit = importEdit(replay(saved, []), [question('Abeja'), question('Abeja', 'Otra pista')], 'add');

  expect(kept(replay(saved, [edit]))).toMatchObject([bee, whale, { definition: 'Otra pista', uses: 0 }]);
});

test('replacing keeps the use counts of survivors, and spares a row that the host never saw', () => {
  const edit = importEdit(replay(bankOf(bee, whale), []), [question('Abeja'), question('Cebra')], 'replace');

  const sheet = replay(bankOf(bee, whale, stored(3, 'Foca')), [edit]);

  expect(kept(sheet).map(({ word, uses }) => `${word} ${uses}`)).toEqual(['Foca 7', 'Abeja 7', 'Cebra 0']);
  expect(summarise(sheet).changes).toBe(2);
});

test('empty boxes and changes typed back count for nothing', () => {
  const edits = [
    change(blankRow('K'), { hint_type: 'C' }),
    change(bee, { word: 'Abej' }),
    change({ ...bee, word: 'Abej' }, { word: 'Abeja' }),
  ];

  expect(summarise(replay(bankOf(bee), edits))).toMatchObject({ total: 1, changes: 0, faults: 0 });
});

test('a row at fault or inactive does not help its letter into the wheel', () => {
  const rows = [bee, stored(3, 'Oso', { letter: 'A' }), stored(4, 'Atún', { active: false })];

  expect(summarise(replay(bankOf(...rows), [])).letters.A).toMatchObject({ total: 3, active: 1, faults: 1 });
});

test('21 alternatives are caught before the server refuses them', () => {
  expect(faultOfRow({ ...bee, alt: Array(20).fill('a') })).toBeNull();
  expect(faultOfRow({ ...bee, alt: Array(21).fill('a') })).toBe('tooManyAlternatives');
});

test('a search ignores accents but not Ñ, and puts words before definitions', () => {
  const sheet = replay(bankOf(stored(1, 'Agua', { definition: 'Un río.' }), stored(2, 'Río'), stored(3, 'Año')), []);
  const found = (search) => filterRows(sheet, { subset: 'letter', letter: 'B', search }).map(({ word }) => word);

  expect(found('RIO')).toEqual(['Río', 'Agua']);
  expect(found('ano')).toEqual([]);
});
