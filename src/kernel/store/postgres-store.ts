import { CompiledQuery } from 'kysely';
import pg from 'pg';
import { CHANNEL, PostgresLine } from './postgres-line.ts';
import { PostgresPool, TIMEOUT_MS } from './postgres-pool.ts';
import type { LoadedRoom, RoomWrite, Store } from './store.ts';
import type { Database } from './tables.ts';

const DEADLOCK = '40P01';

const LOAD = `
  select r.code, r.format,
    case when known.version = 0 then to_json(r) end as fixed,
    case when s.version > known.version then to_json(s) end as current,
    case when s.version > known.version then (
      select coalesce(json_agg(json_build_object(
        'role', l.role, 'command_id', l.command_id, 'events', case when known.version > 0 then l.events end
      ) order by l.version), '[]')
      from room_log l where l.code = r.code and l.version > known.version
    ) else '[]' end as log
  from unnest($1::text[], $2::integer[]) as known (code, version)
  join rooms r on r.code = known.code
  join room_states s on s.code = known.code`;

const COMMIT = `
  with written as (
    update room_states s
    set version = w.version, state = w.state, seats = w.seats, status = w.status,
      due_at = w.due_at, epoch = w.epoch, updated_at = w.updated_at
    from json_to_recordset($1) as w (code text, base integer, version integer, state text, seats text,
      status text, due_at bigint, epoch integer, updated_at bigint)
    where s.code = any($4) and s.code = w.code and s.version = w.base
    returning s.code
  ), logged as (
    insert into room_log
    select * from json_populate_recordset(null::room_log, $2) where code in (select code from written)
  )
  select array(select unnest($4::text[]) except select code from written) as skipped,
    (select count(pg_notify('${CHANNEL}', notice)) from unnest($3::text[]) as notice) as notices`;

export async function openPostgresStore(connectionString: string): Promise<Store> {
  // Our bigints are times and counts, far below 2^53; node-postgres would return them as text.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const config = { connectionString, types, connectionTimeoutMillis: TIMEOUT_MS, keepAlive: true };

  const connections = new PostgresPool(config);
  const { pool, db } = connections;
  const line = new PostgresLine({ ...config, query_timeout: TIMEOUT_MS }, () => connections.dropAll());
  await line.open();
  // A commit can land long after its connection was lost, and then only its notice says so.
  pool.on('remove', () => line.disownNotices());

  async function query<Row extends pg.QueryResultRow>(text: string, values: unknown[]): Promise<Row[]> {
    const config = { text, values, query_timeout: TIMEOUT_MS };
    return (await pool.query<Row>(config)).rows;
  }

  async function commit(writes: readonly RoomWrite[], within?: Database): Promise<string[]> {
    // One order on every node makes deadlocks rare.
    const ordered = writes.toSorted((one, other) => (one.row.code < other.row.code ? -1 : 1));
    const codes = ordered.map(({ row }) => row.code);
    const values = [
      JSON.stringify(ordered.map(({ row, baseVersion }) => ({ ...row, base: baseVersion }))),
      JSON.stringify(ordered.flatMap(({ log }) => log)),
      line.notices(codes),
      codes,
    ];
    try {
      const rows = within
        ? (await within.executeQuery<{ skipped: string[] }>(CompiledQuery.raw(COMMIT, values))).rows
        : await query<{ skipped: string[] }>(COMMIT, values);
      return rows.flatMap(({ skipped }) => skipped);
    } catch (error) {
      if (error instanceof pg.DatabaseError && error.code === DEADLOCK) return codes;
      throw error;
    }
  }

  return {
    dialect: 'postgres',
    db,
    isShared: true,
    now: () => line.now(),
    load: (known) => query<LoadedRoom>(LOAD, [[...known.keys()], [...known.values()]]),
    commit,
    async announce(code) {
      await query('select pg_notify($1, $2)', [CHANNEL, ...line.notices([code])]);
    },
    listen(listener) {
      connections.limitIdleTransactions();
      return line.listen(listener);
    },
    async close() {
      await line.close();
      await db.destroy();
      if (!pool.ending) await pool.end();
    },
  };
}
