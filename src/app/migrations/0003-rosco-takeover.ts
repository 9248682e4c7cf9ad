import { sql } from 'kysely';
import type { UntypedDatabase } from '../../kernel/store/migrate.ts';

/** The earlier server wrote dates as text in UTC; a number is read as seconds or milliseconds. */
const millisOf = (column: string) =>
  sql.raw(`coalesce(
    case when typeof(${column}) = 'text' then cast(unixepoch(${column}, 'subsec') * 1000 as integer)
      when ${column} > 1e11 then cast(${column} as integer) else cast(${column} * 1000 as integer) end, 0)`);

/** SQLite's upper() leaves ñ alone. */
const LETTER = sql.raw(`replace(replace(upper(trim(letter)), 'ñ', 'Ñ'), 'N' || char(771), 'Ñ')`);

/** Moves the tables of the earlier El Rosco server into ours. A copy of its whole file has been kept by now. */
export async function takeOverEarlierServer(db: UntypedDatabase): Promise<void> {
  const tables = (await db.introspection.getTables()).map(({ name }) => name);
  if (!tables.includes('themes') || !tables.includes('definitions')) return;

  const statements = [
    sql`insert into rosco_themes (id, name, created_at) select id, name, ${millisOf('created_at')} from themes`,
    sql`insert into rosco_definitions (id, theme_id, letter, word, definition, hint_type, alt, active, uses)
      select id, theme_id, ${LETTER}, coalesce(word, ''), coalesce(definition, ''),
        case hint_type when 'C' then 'C' else 'E' end,
        case when coalesce(trim(alt), '') in ('', 'null') then '[]'
          when not json_valid(alt) then json_array(alt)
          else (select json_group_array(cast(value as text)) from json_each(alt) where value is not null) end,
        coalesce(active, 1) <> 0, coalesce(uses, 0)
      from definitions where theme_id in (select id from themes)`,
    sql`insert into rosco_disabled_letters (theme_id, letter)
      select distinct theme_id, ${LETTER} from definitions where enabled = 0 and theme_id in (select id from themes)`,
    // Its owner has had Familiar already, and may have changed or deleted it.
    sql`insert into settings (name, value) select 'rosco_familiar_loaded', '1' where exists (select 1 from themes)`,
  ];
  for (const statement of statements) await statement.execute(db);

  if (tables.includes('games')) await takeOverGames(db);
  for (const table of ['games', 'definitions', 'themes']) await db.schema.dropTable(table).ifExists().execute();
}

async function takeOverGames(db: UntypedDatabase): Promise<void> {
  const { rows } = await sql<{ code: string; theme: string; config: string; created_at: number }>`
    select code, coalesce(themes.name, '') as theme, coalesce(config, '{}') as config,
      ${millisOf('games.created_at')} as created_at
    from games left join themes on themes.id = games.theme_id`.execute(db);
  for (const game of rows) {
    const players = JSON.stringify(playerNamesIn(game.config));
    await db
      .insertInto('rosco_legacy_games')
      .values({ ...game, players })
      .execute();
  }
}

function playerNamesIn(config: string): string[] {
  try {
    const { playerNames, players } = JSON.parse(config);
    return (playerNames ?? players).map((player: { name?: string }) => String(player.name ?? player));
  } catch {
    return [];
  }
}
