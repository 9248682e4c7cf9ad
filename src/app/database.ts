import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { migrate } from '../kernel/store/migrate.ts';
import { openSqliteStore } from '../kernel/store/sqlite-store.ts';
import type { Store } from '../kernel/store/store.ts';
import { migrations } from './migrations/index.ts';
import { type Settings, sqlitePath } from './settings.ts';

type Location = Pick<Settings, 'dataDir' | 'databaseUrl'>;

/** Opens the installation's database, and brings its tables up to date. */
export async function openDatabase(location: Location): Promise<Store> {
  const store = await connect(location);
  try {
    await migrate(store, migrations, async () => {
      if (store.dialect === 'sqlite') keepCopy(location);
    });
  } catch (error) {
    await store.close();
    throw error;
  }
  return store;
}

async function connect(location: Location): Promise<Store> {
  if (location.databaseUrl) {
    const { openPostgresStore } = await import('../kernel/store/postgres-store.ts');
    return openPostgresStore(location.databaseUrl);
  }
  mkdirSync(location.dataDir, { recursive: true });
  return openSqliteStore(sqlitePath(location));
}

/** A file copy would miss what is still in the `-wal` file. */
function keepCopy(location: Location): void {
  const folder = resolve(location.dataDir, 'backups');
  mkdirSync(folder, { recursive: true });
  const source = new Sqlite(sqlitePath(location), { readonly: true });
  try {
    const stamp = new Date().toISOString().replace(/[:.]/g, '-');
    source.prepare('vacuum into ?').run(resolve(folder, `before-migration-${stamp}.db`));
  } finally {
    source.close();
  }
}
