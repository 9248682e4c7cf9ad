import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { PASSWORD } from '../support/clients.ts';
import { createGame, createTheme } from '../support/rosco.ts';
import { check } from './checker.ts';
import { Cluster } from './cluster.ts';
import { Journal } from './journal.ts';
import { Screen } from './screen.ts';
import { keepPastStates, readStored } from './stored.ts';
import { waitFor } from './waiting.ts';

const HASTY_SERVER = ['--import', 'tsx', fileURLToPath(new URL('hasty-server.ts', import.meta.url))];

test('the checker catches a server that tells before it commits, and is then killed', async () => {
  const cluster = await Cluster.prepare('sqlite');
  onTestFinished(() => cluster.stop());
  await keepPastStates(cluster.location);
  await cluster.start(0, { program: HASTY_SERVER });
  const { host } = await cluster.node();
  const { code } = await createGame(host, (await createTheme(host, 'ABC')).id);
  const told = new Journal();
  const desk = new Screen(cluster, told, { code, role: 'admin', key: PASSWORD }, 0);
  onTestFinished(() => desk.close());

  // In the lobby no clock runs, so nothing but these commands can change the room.
  for (const commandId of ['first', 'second']) {
    const command = { type: 'adjust', player: 0, seconds: 5, commandId };
    const attempts = [{ knownVersion: desk.version, answer: await desk.ask(command) }];
    told.commands.push({ code, role: 'admin', commandId, command, attempts });
  }
  await cluster.kill(0);
  await cluster.start(0);
  await waitFor('the screen to come back', () => told.screens[0]?.frames.at(-1)?.isJoin);

  const findings = check(told, await readStored(cluster.location)).map((finding) => finding.replaceAll(code, 'ROOM'));
  expect(findings).toEqual([
    'lost: second in ROOM was acknowledged',
    'shown but not stored: admin in ROOM, version 3',
    'wrong cues: admin in ROOM, version 3',
    'went back: admin in ROOM, version 2 after 3',
  ]);
});
