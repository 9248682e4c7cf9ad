import type { Database } from './tables.ts';

export async function readSetting(db: Database, name: string): Promise<string | null> {
  const row = await db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst();
  return row?.value ?? null;
}

export async function writeSetting(db: Database, name: string, value: string): Promise<void> {
  await db
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

/** Stores the value unless the setting exists. Of several nodes that race, exactly one is told true. */
export async function claimSetting(db: Database, name: string, value: string): Promise<boolean> {
  const claimed = await db
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.doNothing())
    .returning('name')
    .executeTakeFirst();
  return claimed !== undefined;
}

/** The stored value, which is `fallback` from now on if there was none. */
export async function ensureSetting(db: Database, name: string, fallback: string): Promise<string> {
  const stored = await readSetting(db, name);
  if (stored !== null) return stored;
  await claimSetting(db, name, fallback);
  return (await readSetting(db, name)) ?? fallback;
}
