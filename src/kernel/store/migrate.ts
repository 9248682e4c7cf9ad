import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';
import { refuse } from '../messages.ts';
import type { DialectName, Store } from './store.ts';

/** A migration describes the tables as they were, so it must not lean on today's types. */
// biome-ignore lint/suspicious/noExplicitAny: Kysely's own type for a schema that is not known
export type UntypedDatabase = Kysely<any>;

/**
 * Never edit one that has been released. Columns are `text`, `integer`, `bigint` or `double precision`, which both
 * databases return alike and a backup can carry from one to the other.
 */
export interface Migration {
  name: string;
  up(db: UntypedDatabase, dialect: DialectName): Promise<void>;
}

/** Makes an `integer` column a primary key that numbers itself and never reuses a number. */
export function serialKey(dialect: DialectName): (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder {
  return (column) =>
    dialect === 'sqlite' ? column.primaryKey().autoIncrement() : column.primaryKey().generatedByDefaultAsIdentity();
}

/** Any number would do, as long as every node takes the same one. */
const MIGRATION_LOCK = 7_627_363;

/**
 * Applies the pending migrations, all or none, while other nodes wait. `beforeChanging` runs first if there are any
 * and the database holds something to lose; it must read through a connection of its own.
 */
export async function migrate(
  store: Pick<Store, 'db' | 'dialect'>,
  migrations: readonly Migration[],
  beforeChanging: () => Promise<void> = async () => {},
): Promise<void> {
  const db: UntypedDatabase = store.db;
  await db.transaction().execute(async (transaction) => {
    if (store.dialect === 'postgres') await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);

    const applied = await appliedMigrations(transaction, store.dialect);
    if (applied.some((name) => !migrations.some((migration) => migration.name === name))) throw refuse.DATA_TOO_NEW();
    const pending = migrations.filter(({ name }) => !applied.includes(name));
    if (pending.length === 0) return;

    // A SQLite file with tables but no migrations comes from the earlier El Rosco server.
    const isForeignFile = store.dialect === 'sqlite' && (await transaction.introspection.getTables()).length > 0;
    if (applied.length > 0 || isForeignFile) await beforeChanging();

    await sql`create table if not exists migrations (name text primary key)`.execute(transaction);
    for (const { name, up } of pending) {
      await up(transaction, store.dialect);
      await transaction.insertInto('migrations').values({ name }).execute();
    }
  });
}

export async function appliedMigrations(db: UntypedDatabase, dialect: DialectName): Promise<string[]> {
  const lookUp =
    dialect === 'sqlite'
      ? sql`select 1 from sqlite_master where name = 'migrations'`
      : sql`select 1 from pg_tables where schemaname = current_schema() and tablename = 'migrations'`;
  if ((await lookUp.execute(db)).rows.length === 0) return [];
  const rows = await db.selectFrom('migrations').select('name').execute();
  return rows.map(({ name }) => name);
}
