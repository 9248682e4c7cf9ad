import { sql } from 'kysely';
import { type Migration, serialKey } from '../../kernel/store/migrate.ts';

export const roscoGames: Migration = {
  name: '0004-rosco-games',
  async up(db, dialect) {
    await db.schema
      .createTable('rosco_games')
      .addColumn('id', 'integer', serialKey(dialect))
      .addColumn('code', 'text', (column) => column.notNull().unique().references('rooms.code').onDelete('cascade'))
      .addColumn('theme', 'text', (column) => column.notNull())
      .addColumn('players', 'text', (column) => column.notNull())
      .addColumn('created_at', 'bigint', (column) => column.notNull())
      .execute();
    const statements = [
      sql`create table rosco_practices (
        code text primary key references rooms (code) on delete cascade,
        profile_id text not null references profiles (id) on delete cascade,
        created_at bigint not null
      )`,
      sql`create index rosco_practices_by_profile on rosco_practices (profile_id, created_at)`,
      sql`create table rosco_bests (
        profile_id text not null references profiles (id) on delete cascade,
        theme_id integer not null references rosco_themes (id) on delete cascade,
        correct integer not null,
        wrong integer not null,
        remaining_ms integer not null,
        primary key (profile_id, theme_id)
      )`,
      sql`create index rosco_bests_by_theme on rosco_bests (theme_id)`,
    ];
    for (const statement of statements) await statement.execute(db);
  },
};
