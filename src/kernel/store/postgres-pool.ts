import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  PostgresDialect,
  PostgresDriver,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import type { Database } from './tables.ts';

/** A database that does not answer in this time is treated as away, and so is a node within a transaction. */
export const TIMEOUT_MS = 5000;
const LIMIT_IDLING = CompiledQuery.raw(`set local idle_in_transaction_session_timeout = ${TIMEOUT_MS}`);

/** Connections on which neither end waits for ever when the other vanishes without a word. */
export class PostgresPool {
  readonly pool: pg.Pool;
  readonly db: Database;
  private readonly clients = new Set<pg.PoolClient>();
  private isIdlingLimited = false;

  constructor(config: pg.PoolConfig) {
    const pool = new pg.Pool(config);
    // A lost connection fails its query, which is where it is handled. Unheard, these events would end the process.
    pool.on('error', () => {});
    pool.on('connect', (client) => this.clients.add(client.on('error', () => {})));
    pool.on('remove', (client) => this.clients.delete(client));

    const isIdlingLimited = (): boolean => this.isIdlingLimited;
    class CarefulDriver extends PostgresDriver {
      override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
        await super.beginTransaction(connection, settings);
        if (isIdlingLimited()) await connection.executeQuery(LIMIT_IDLING);
      }
    }
    class CarefulDialect extends PostgresDialect {
      override createDriver(): Driver {
        return new CarefulDriver({ pool });
      }
    }
    this.pool = pool;
    this.db = new Kysely({ dialect: new CarefulDialect({ pool }) });
  }

  /** For a node that serves: if it loses power, its locks go. Migrations and backups may take their time. */
  limitIdleTransactions(): void {
    this.isIdlingLimited = true;
  }

  /** Fails every query that is waiting for an answer. */
  dropAll(): void {
    for (const client of this.clients) client.connection.stream.destroy();
  }
}
