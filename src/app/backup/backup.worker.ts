import { parentPort, workerData } from 'node:worker_threads';
import { Refusal } from '../../core/refusal.ts';
import { writeBackup } from './write-backup.ts';

// SQLite copies without yielding, which on the main thread would freeze every game for as long as it took.
try {
  await writeBackup(workerData.location, workerData.file);
  parentPort?.postMessage(null);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  parentPort?.postMessage({ code: error.code, status: error.status, text: error.text });
}
