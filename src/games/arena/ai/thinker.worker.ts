import { parentPort } from 'node:worker_threads';
import { restoreBattle } from '../rules/save.ts';
import { ScriptedStream } from '../rules/scripted-stream.ts';
import { chooseMove } from './levels.ts';
import type { Question } from './thinker.ts';

parentPort?.on('message', ({ setup, saved, seed }: Question) => {
  // The battle's stream never comes here: the search brings its own.
  const battle = restoreBattle(setup, saved, new ScriptedStream([]));
  parentPort?.postMessage(chooseMove(battle, 'master', seed));
});
