import { sql } from 'kysely';
import { type Migration, serialKey } from '../../kernel/store/migrate.ts';

export const arena: Migration = {
  name: '0005-arena',
  async up(db, dialect) {
    await sql`create table arena_players (
      profile_id text primary key references profiles (id) on delete cascade,
      defence_ids text not null,
      defence_strength integer not null,
      tracks integer not null,
      mu double precision not null,
      sigma double precision not null,
      rating integer,
      wins integer not null,
      losses integer not null
    )`.execute(db);

    await db.schema
      .createTable('arena_therians')
      .addColumn('id', 'integer', serialKey(dialect))
      .addColumn('profile_id', 'text', (column) => column.notNull().references('profiles.id').onDelete('cascade'))
      .addColumn('therian_id', 'text', (column) => column.notNull().unique())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('abilities', 'text', (column) => column.notNull())
      .addColumn('traits', 'text', (column) => column.notNull())
      .execute();

    await db.schema
      .createTable('arena_entries')
      .addColumn('id', 'integer', serialKey(dialect))
      .addColumn('code', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
      .addColumn('profile_id', 'text', (column) => column.notNull().references('profiles.id').onDelete('cascade'))
      .addColumn('finished_at', 'bigint')
      .addColumn('rated_rival_id', 'text')
      .addColumn('summary', 'text')
      .execute();

    const indexes = [
      sql`create index arena_players_by_defence on arena_players (defence_strength)`,
      sql`create index arena_players_by_rating on arena_players (rating, profile_id) where rating is not null`,
      sql`create index arena_therians_by_profile on arena_therians (profile_id, id)`,
      sql`create index arena_entries_by_room on arena_entries (code)`,
      sql`create index arena_entries_by_profile on arena_entries (profile_id, id)`,
      sql`create index arena_entries_by_rival on arena_entries (profile_id, rated_rival_id, finished_at)
        where rated_rival_id is not null`,
      sql`create unique index arena_one_active_battle on arena_entries (profile_id) where finished_at is null`,
    ];
    for (const index of indexes) await index.execute(db);
  },
};
