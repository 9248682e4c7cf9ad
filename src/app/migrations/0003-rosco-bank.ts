import { sql } from 'kysely';
import { type Migration, serialKey } from '../../kernel/store/migrate.ts';
import { takeOverEarlierServer } from './0003-rosco-takeover.ts';

export const roscoBank: Migration = {
  name: '0003-rosco-bank',
  async up(db, dialect) {
    await db.schema
      .createTable('rosco_themes')
      .addColumn('id', 'integer', serialKey(dialect))
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('practice', 'integer', (column) => column.notNull().defaultTo(0))
      .addColumn('revision', 'integer', (column) => column.notNull().defaultTo(1))
      .addColumn('created_at', 'bigint', (column) => column.notNull())
      .addColumn('deleted_at', 'bigint')
      .execute();
    await sql`create unique index rosco_themes_by_name on rosco_themes (name) where deleted_at is null`.execute(db);
    await db.schema
      .createTable('rosco_definitions')
      .addColumn('id', 'integer', serialKey(dialect))
      .addColumn('theme_id', 'integer', (column) => column.notNull().references('rosco_themes.id').onDelete('cascade'))
      .addColumn('letter', 'text', (column) => column.notNull())
      .addColumn('word', 'text', (column) => column.notNull())
      .addColumn('definition', 'text', (column) => column.notNull())
      .addColumn('hint_type', 'text', (column) => column.notNull())
      .addColumn('alt', 'text', (column) => column.notNull())
      .addColumn('active', 'integer', (column) => column.notNull())
      .addColumn('uses', 'integer', (column) => column.notNull().defaultTo(0))
      .execute();
    await sql`create index rosco_definitions_by_letter on rosco_definitions (theme_id, letter, active)`.execute(db);
    await sql`create table rosco_disabled_letters (
      theme_id integer not null references rosco_themes (id) on delete cascade,
      letter text not null,
      primary key (theme_id, letter)
    )`.execute(db);
    await sql`create table rosco_legacy_games (
      code text primary key,
      theme text not null,
      players text not null,
      config text not null,
      created_at bigint not null
    )`.execute(db);
    await sql`create index rosco_legacy_games_by_age on rosco_legacy_games (created_at)`.execute(db);

    if (dialect === 'sqlite') await takeOverEarlierServer(db);
  },
};
