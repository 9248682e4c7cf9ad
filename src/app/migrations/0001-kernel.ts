import { sql } from 'kysely';
import type { Migration } from '../../kernel/store/migrate.ts';

export const kernel: Migration = {
  name: '0001-kernel',
  async up(db, dialect) {
    // Spare room in its page lets PostgreSQL rewrite a state without touching the indexes.
    const oftenRewritten = dialect === 'postgres' ? sql`with (fillfactor = 50)` : sql``;
    const statements = [
      sql`create table settings (name text primary key, value text not null)`,
      sql`create table rooms (
        code text primary key,
        kind text not null,
        format integer not null,
        seed text not null,
        key_scope text not null,
        created_at bigint not null,
        setup text not null
      )`,
      sql`create index rooms_by_age on rooms (created_at)`,
      sql`create table room_states (
        code text primary key references rooms (code) on delete cascade,
        version integer not null,
        status text not null,
        due_at bigint,
        epoch integer not null,
        updated_at bigint not null,
        seats text not null,
        state text not null
      ) ${oftenRewritten}`,
      sql`create index room_states_by_due_time on room_states (due_at) where due_at is not null`,
      // No foreign key: it would cost every command a look-up. Deleting a room deletes its log.
      sql`create table room_log (
        code text not null,
        version integer not null,
        at bigint not null,
        role text,
        command_id text,
        events text not null,
        primary key (code, version)
      )`,
      sql`create table epochs (id integer primary key, last_beat_at bigint not null)`,
      sql`insert into epochs values (1, 0)`,
    ];
    for (const statement of statements) await statement.execute(db);
  },
};
