// Saves this release's data, for every later one to open: npm run build && npx tsx test/releases/save-release.ts
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import manifest from '../../package.json' with { type: 'json' };
import { basicAttack, enrol, playOut } from '../server/arena/players.ts';
import { createGame, createTheme } from '../support/rosco.ts';
import { answer, createClass } from '../support/rosco-class.ts';
import { PASSWORD, spawnServer } from '../support/server.ts';

const folder = join(import.meta.dirname, manifest.version);
// It fails if the folder exists: a released one is never written again.
mkdirSync(folder);
const save = (name: string, content: string | Buffer) => writeFileSync(join(folder, name), content);
const server = await spawnServer({ env: { PUBLIC_BASE_URL: 'http://mesa.test' } });
const { host } = server;

await host.delete('/themes/1');
const { id: themeId } = await createTheme(host, 'ABÑ');
const { code: game } = await createGame(host, themeId);
const seatKey = (await server.join(game, 'player1')).frames[0].joined.key;
await host.post(`/games/${game}/start`);
for (const result of ['correct', 'wrong']) await host.post(`/games/${game}/judge`, { result, commandId: result });

const lesson = await createClass(server, themeId);
const pupil = await lesson.seat('Ñoño');
await lesson.send('start');
await pupil.ask({ type: 'go' });
await answer(pupil);
await answer(pupil, 'ni idea');
await lesson.send('end');

const ana = await enrol(server);
const finished = (await playOut(await ana.start(), ana)).battleId;
const active = await ana.start();
await ana.act(active.battleId, basicAttack(active));

const party = `/inventory/parties/${(await ana.post('/inventory/parties', { name: 'La Compañía' })).body.code}`;
const { characterId } = (await ana.post(`${party}/characters`, { name: 'Lía', strength: 10 })).body;
const holder = `${party}/holders/${characterId}`;
await ana.post(`${holder}/items`, { compendio_ref: 'flechas', cantidad: 19 });

async function record(client, paths: string[]) {
  const replies = await Promise.all(paths.map((path) => client.get(path)));
  if (replies.some(({ status }) => status !== 200)) throw new Error(`Not all of these could be read: ${paths}`);
  return Object.fromEntries(paths.map((path, index) => [path, replies[index].body]));
}
const hostPaths = ['/themes', `/themes/${themeId}/definitions`, '/games', `${lesson.path}/report`];
const playerPaths = [
  '/therians',
  `/pvp/${finished}`,
  `/pvp/${active.battleId}`,
  '/pvp/ladder',
  holder,
  `${party}/ledger`,
];
const facts = {
  password: PASSWORD,
  profileKey: ana.key,
  seatKey,
  game,
  gameState: (await host.get(`/games/${game}`)).body.state,
  activeBattle: active.battleId,
  hostReplies: await record(host, hostPaths),
  playerReplies: await record(ana, playerPaths),
};
save('facts.json.gz', gzipSync(JSON.stringify(facts)));
save('replay.json.gz', gzipSync((await ana.get(`/pvp/${finished}/replay`)).bytes));
save('backup.db.gz', gzipSync((await host.get('/backup')).bytes));
for (const format of ['csv', 'xlsx', 'json']) {
  save(`bank.${format}`, (await host.get(`/themes/${themeId}/export?format=${format}`)).bytes);
}
save('inventario.json', (await ana.get(`${holder}/export`)).bytes);
save('inventario.csv', (await ana.get(`${holder}/export?format=csv`)).bytes);

await server.kill('SIGTERM');
save('rosco.db.gz', gzipSync(readFileSync(join(server.dataDir, 'rosco.db'))));
await server.stop();
