import { parentPort } from 'node:worker_threads';
import { type Experiment, playShare } from './experiment.ts';

parentPort?.once('message', ([experiment, batchesTaken]: [Experiment, BigInt64Array]) => {
  parentPort?.postMessage(playShare(experiment, batchesTaken));
});
parentPort?.postMessage('ready');
