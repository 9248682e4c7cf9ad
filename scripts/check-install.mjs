// Installs the package in empty folders, from its tarball and from a git URL, and uses it as a stranger would.
// The git install takes the last commit. Where better-sqlite3 must be compiled, this takes several minutes.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const PASSWORD = 'install-check';
const project = resolve(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'sobremesa-install-'));

const CONSUMER = `
import { type BattleState, createBattle, type Therian } from 'sobremesa/arena';
import { addItem, customItem, emptyInventory, type Inventory, loadOf, randomId } from 'sobremesa/inventory';

const team = (side: string): Therian[] => [1, 2, 3].map((place) => ({
  therianId: side + place, name: null, archetype: 'forestal', auraId: 'for_capa_musgo', equippedAbilities: [],
  vitality: 50, agility: 50, instinct: 50, charisma: 50,
}));
const battle = createBattle({ attacker: team('a'), defender: team('d'), seed: 1 });
while (battle.sideToMove()) battle.act(battle.askAi());
const state: BattleState = battle.state();

const inventory: Inventory = emptyInventory(randomId());
addItem(inventory, customItem(randomId(), 'Tiza', { cantidad: 3, peso_unitario_lb: 0.1 }), randomId);
// @ts-expect-error This fails to compile if the types have come out as any.
const wrong: string = loadOf(inventory, {}).weightLb;
console.log(state.status, wrong);
`;

function run(cwd, command, ...words) {
  return execFileSync(command, words, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

function checkLibraries(folder) {
  writeFileSync(join(folder, 'consumer.mts'), CONSUMER);
  const tsc = join(project, 'node_modules/typescript/bin/tsc');
  run(folder, process.execPath, tsc, '--strict', '--module', 'nodenext', '--target', 'es2022', 'consumer.mts');
  assert.equal(run(folder, process.execPath, 'consumer.mjs'), 'completed 0.3');
}

async function checkGames(url) {
  async function call(method, path, bearer, body) {
    const headers = { authorization: `Bearer ${bearer}`, 'content-type': 'application/json' };
    const response = await fetch(`${url}/api${path}`, { method, headers, body: JSON.stringify(body ?? {}) });
    assert.ok(response.ok, `${method} ${path} gave ${response.status}`);
    return response.json();
  }
  for (const page of ['/admin', '/pvp', '/inventario']) {
    const [, script] = (await (await fetch(url + page)).text()).match(/src="(.+?\.js)"/);
    assert.ok((await fetch(url + script)).ok);
  }
  const { code } = await call('POST', '/games', PASSWORD, { themeId: 1, playerNames: ['Ana', 'Beto'] });
  await call('POST', `/games/${code}/start`, PASSWORD);

  const { key } = await call('POST', '/profiles', PASSWORD, { name: 'Ana' });
  const { therians } = await (
    await fetch(`${url}/api/therians`, { headers: { authorization: `Bearer ${key}` } })
  ).json();
  await call('POST', '/pvp/start', key, { attackerTeamIds: therians.slice(0, 3).map(({ therianId }) => therianId) });
  await call('POST', '/inventory/parties', key, { name: 'La mesa' });
  // A backup runs on a worker thread, whose file must have been packed too.
  assert.ok((await fetch(`${url}/api/backup`, { headers: { authorization: `Bearer ${PASSWORD}` } })).ok);
}

async function checkServer(folder) {
  const flags = ['--port', '0', '--host', '127.0.0.1', '--admin-password', PASSWORD, '--log-level', 'warn'];
  const options = { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] };
  const server = spawn(join(folder, 'node_modules/.bin/sobremesa'), ['serve', ...flags], options);
  const exited = once(server, 'exit');
  try {
    for await (const line of createInterface({ input: server.stdout })) {
      const port = line.match(/localhost:(\d+)/)?.[1];
      if (port) return await checkGames(`http://127.0.0.1:${port}`);
    }
    assert.fail('The server did not start');
  } finally {
    server.kill();
    await exited;
  }
}

async function checkInstall(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"private": true}');
  run(folder, 'npm', 'install', source);
  checkLibraries(folder);
  await checkServer(folder);
  console.log(`${name}: the three games and both libraries work`);
}

try {
  run(project, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  await checkInstall('tarball', join(scratch, readdirSync(scratch)[0]));
  await checkInstall('git', `git+${pathToFileURL(project)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
