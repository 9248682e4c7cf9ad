import type { Database } from '../../../../kernel/store/tables.ts';
import { refuseTheme } from '../../messages/theme-refusals.ts';
import { isPlayable, lettersByTheme } from './letters.ts';
import type { ThemeSummary } from './schemas.ts';
import { withThemeTables } from './tables.ts';

export type Theme = Pick<ThemeSummary, 'id' | 'name' | 'practice' | 'revision'>;

function selectThemes(db: Database) {
  return withThemeTables(db).selectFrom('rosco_themes').select(['id', 'name', 'practice', 'revision']);
}

/** Throws 404. */
export async function findTheme(db: Database, id: number): Promise<Theme> {
  const isId = Number.isInteger(id) && Math.abs(id) < 2 ** 31;
  const theme = isId ? await selectThemes(db).where('id', '=', id).executeTakeFirst() : undefined;
  if (!theme) throw refuseTheme.NOT_FOUND();
  return { ...theme, practice: theme.practice === 1 };
}

export async function listThemes(db: Database): Promise<ThemeSummary[]> {
  const themes = await selectThemes(db).orderBy('id').execute();
  const lettersOf = await lettersByTheme(db);
  return themes.map((theme) => {
    const letters = lettersOf(theme.id);
    return {
      ...theme,
      practice: theme.practice === 1,
      definitions: letters.reduce((sum, { total }) => sum + total, 0),
      playableLetters: letters.filter(isPlayable).length,
    };
  });
}

export async function createTheme(db: Database, name: string): Promise<Pick<Theme, 'id' | 'name'>> {
  const created = await withThemeTables(db)
    .insertInto('rosco_themes')
    .values({ name, created_at: Date.now() })
    .onConflict((conflict) => conflict.column('name').doNothing())
    .returning(['id', 'name'])
    .executeTakeFirst();
  if (!created) throw refuseTheme.THEME_NAME_TAKEN(name);
  return created;
}

export async function updateTheme(
  db: Database,
  id: number,
  changes: { name?: string; practice?: boolean },
): Promise<void> {
  const theme = await findTheme(db, id);
  const { name = theme.name, practice = theme.practice } = changes;
  const namesake = await selectThemes(db).where('name', '=', name).where('id', '<>', id).executeTakeFirst();
  if (namesake) throw refuseTheme.THEME_NAME_TAKEN(name);
  await withThemeTables(db)
    .updateTable('rosco_themes')
    .set({ name, practice: Number(practice) })
    .where('id', '=', id)
    .execute();
}

/** Games keep their own copy of their clues, so none is affected. */
export async function deleteTheme(db: Database, id: number): Promise<void> {
  await findTheme(db, id);
  await withThemeTables(db).deleteFrom('rosco_themes').where('id', '=', id).execute();
}
