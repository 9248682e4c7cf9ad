import { sql } from 'kysely';
import type { Database } from './tables.ts';

/** Other nodes add rows too, so a count is trusted only this long. */
const COUNT_LASTS_MS = 10_000;

/** A limit on a table's rows that does not count them for every insert. */
export class Capacity {
  private rows = 0;
  private countedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly table: string,
    readonly limit: number,
  ) {}

  /** Makes room for one more row, or returns false. */
  async take(db: Database): Promise<boolean> {
    // At the limit it counts again, so that deleting something makes room at once.
    if (this.rows >= this.limit || performance.now() - this.countedAt > COUNT_LASTS_MS) {
      const { rows } = await sql<{ count: number }>`select count(*) as count from ${sql.id(this.table)}`.execute(db);
      this.rows = rows[0]?.count ?? 0;
      this.countedAt = performance.now();
    }
    if (this.rows >= this.limit) return false;
    this.rows += 1;
    return true;
  }
}
