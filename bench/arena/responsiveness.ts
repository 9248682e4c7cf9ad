// How long a rosco verdict takes while `master` battles think: npm run build, then npx tsx bench/arena/responsiveness.ts
import { setTimeout as sleep } from 'node:timers/promises';
import { basicAttack, enrol, type Player } from '../../test/server/arena/players.ts';
import { createGame, createTheme } from '../../test/support/rosco.ts';
import { spawnServer } from '../../test/support/server.ts';

const BATTLES = 6;
const VERDICTS = 1000;
const WARM_UP_VERDICTS = 200;
const PAUSE_MS = 5;

const server = await spawnServer();

/** Each verdict is timed to its receipt, which comes once it is on disk, and then undone so that the game goes on. */
async function timeVerdicts(count: number): Promise<number[]> {
  const game = await createGame(server.host, theme.id);
  await game.send('start');
  const send = async (type: string, fields?: object): Promise<void> => {
    const { status, body } = await game.send(type, fields);
    if (status !== 200) throw new Error(`${type} was refused: ${JSON.stringify(body)}`);
  };
  const timesMs: number[] = [];
  while (timesMs.length < count) {
    const sentAt = performance.now();
    await send('judge', { result: 'correct' });
    timesMs.push(performance.now() - sentAt);
    await send('undo');
    await send('resume');
    await sleep(PAUSE_MS);
  }
  return timesMs.sort((one, other) => one - other);
}

/** Answers every move at once, so that `master` is always thinking. Returns how many moves it chose. */
async function keepMasterBusy(player: Player, signal: AbortSignal): Promise<number> {
  let masterMoves = 0;
  let battle = await player.start({ aiLevel: 'master' });
  while (!signal.aborted) {
    const isOver = battle.status === 'completed';
    battle = isOver
      ? await player.start({ aiLevel: 'master' })
      : (await player.act(battle.battleId, basicAttack(battle))).body;
    const { slots } = battle.state;
    masterMoves += battle.snapshots.filter(
      ({ actorIndex, logEntry }) => slots[actorIndex]?.side === 'defender' && logEntry.abilityId !== 'stun',
    ).length;
  }
  return masterMoves;
}

function summarise(sortedMs: number[]): Record<string, number> {
  const at = (share: number): number => Number(sortedMs[Math.ceil(share * sortedMs.length) - 1]?.toFixed(1));
  return { 'p50 ms': at(0.5), 'p99 ms': at(0.99), 'max ms': at(1) };
}

const theme = await createTheme(server.host, 'ABCDEFGHIJ');
try {
  await timeVerdicts(WARM_UP_VERDICTS);
  const alone = await timeVerdicts(VERDICTS);

  const players = await Promise.all(Array.from({ length: BATTLES }, () => enrol(server)));
  const stop = new AbortController();
  const startedAt = performance.now();
  const battles = Promise.all(players.map((player) => keepMasterBusy(player, stop.signal)));
  const beside = await timeVerdicts(VERDICTS);
  stop.abort();
  const masterMoves = (await battles).reduce((sum, moves) => sum + moves);

  console.table({ alone: summarise(alone), [`beside ${BATTLES} master battles`]: summarise(beside) });
  console.log(`master chose ${masterMoves} moves in ${((performance.now() - startedAt) / 1000).toFixed(1)} s`);
} finally {
  await server.stop();
}
