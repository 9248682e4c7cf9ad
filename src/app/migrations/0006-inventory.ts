import { sql } from 'kysely';
import type { Migration } from '../../kernel/store/migrate.ts';

export const inventory: Migration = {
  name: '0006-inventory',
  async up(db) {
    const statements = [
      // Only what a list of parties shows: the room is the truth.
      sql`create table inventory_parties (
        code text primary key references rooms (code) on delete cascade,
        master_id text not null,
        command_id text,
        created_at bigint not null,
        listing text not null,
        unique (master_id, command_id)
      )`,
      sql`create table inventory_members (
        code text not null references rooms (code) on delete cascade,
        profile_id text not null references profiles (id) on delete cascade,
        primary key (code, profile_id)
      )`,
      sql`create index inventory_members_by_profile on inventory_members (profile_id)`,
    ];
    for (const statement of statements) await statement.execute(db);
  },
};
