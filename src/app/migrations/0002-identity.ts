import { sql } from 'kysely';
import type { Migration } from '../../kernel/store/migrate.ts';

export const identity: Migration = {
  name: '0002-identity',
  async up(db) {
    const statements = [
      sql`create table host_sessions (token_hash text primary key, created_at bigint not null)`,
      sql`create table profiles (id text primary key, name text not null, created_at bigint not null)`,
      sql`create index profiles_by_age on profiles (created_at)`,
      sql`create table profile_keys (
        key_hash text primary key,
        profile_id text not null references profiles (id) on delete cascade,
        created_at bigint not null
      )`,
      sql`create index profile_keys_by_profile on profile_keys (profile_id)`,
    ];
    for (const statement of statements) await statement.execute(db);
  },
};
