import { beforeAll, describe, expect, test } from 'vitest';
import { check } from './checker.ts';
import { roomsOf } from './stored.ts';
import { type Run, runSuite } from './suite.ts';

const SHORT_FORM = { seed: 7, kills: 2 };
/** The run waits for play and not for time, so on a busy machine it only takes longer. */
const TIMEOUT_MS = 400_000;

let runs: Record<'sqlite' | 'postgres', Run>;
beforeAll(async () => {
  const run = (database: keyof typeof runs) => runSuite({ database, ...SHORT_FORM });
  const [sqlite, postgres] = await Promise.all([run('sqlite'), run('postgres')]);
  runs = { sqlite, postgres };
}, TIMEOUT_MS);

test.each(['sqlite', 'postgres'] as const)('on %s, what the clients were told is what is stored', (database) => {
  expect(check(runs[database].told, runs[database].stored)).toEqual([]);
});

describe('the checker notices', () => {
  const firstRoom = ({ stored }: Run, kind: string) => roomsOf(stored, kind).find(({ log }) => log.length > 1);
  /** An acknowledged command whose receipt names a version. */
  function acknowledged({ told, stored }: Run) {
    const sent = told.commands.find(({ attempts }) => attempts.some(({ answer }) => answer.version));
    const { log } = stored.rooms.get(sent.code);
    return { attempts: sent.attempts, log, entry: log.find(({ commandId }) => commandId === sent.commandId) };
  }
  const refusal = { kind: 'refused', error: 'STALE_PROMPT' };

  const forgeries: Record<string, (run: Run) => unknown> = {
    'applied twice': (run) => acknowledged(run).log.push(acknowledged(run).entry),
    'wrong receipt': (run) => acknowledged(run).attempts.push({ answer: { kind: 'stored', version: 0 } }),
    'refused but applied': (run) => acknowledged(run).attempts.push({ knownVersion: 10 ** 9, answer: refusal }),
    'broken log': (run) => firstRoom(run, 'rosco').log.shift(),
    'left behind': ({ told }) => told.screens[0].frames.splice(0),
    'unexpected answer': ({ told }) => told.complaints.push('/games answered 500'),
    'wheel differs from log': (run) => {
      const { wheel } = firstRoom(run, 'rosco').state.players[0];
      wheel.marks = (wheel.marks.startsWith('+') ? 'x' : '+') + wheel.marks.slice(1);
    },
    'wrong roster': (run) => firstRoom(run, 'rosco-class').state.pupils.pop(),
    'moves differ from log': (run) => firstRoom(run, 'rosco-class').state.pupils[0][3]++,
    'turns differ from log': (run) => firstRoom(run, 'arena').state.turnCount++,
    'two battles at once': (run) => {
      const battle = firstRoom(run, 'arena');
      battle.state.phase = 'active';
      run.stored.rooms.set('SECOND', battle);
    },
    'wrong rewards': ({ stored: { therians } }) => {
      for (const [owner, count] of therians) therians.set(owner, count + 1);
    },
    'not conserved': (run) => firstRoom(run, 'inventory').state.stash.objetos.push({ nombre: 'Gema', cantidad: 1 }),
  };

  test.each(Object.keys(forgeries))('%s', (name) => {
    const run = structuredClone(runs.sqlite);
    // The frames take most of the checking, and have a test of their own.
    run.told.screens.splice(1);

    forgeries[name](run);

    expect(check(run.told, run.stored).map((finding) => finding.split(':')[0])).toContain(name);
  });
});
