import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { clientsOf, PASSWORD } from './clients.ts';

export { PASSWORD };

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
/** A busy test machine stalls for seconds, and that must not pause a game under test. */
export const PATIENT_OUTAGE_MS = 120_000;

export function makeTemporaryFolder(): string {
  return mkdtempSync(join(tmpdir(), 'sobremesa-'));
}

interface SpawnOptions {
  /** Null starts a server whose password is still to be chosen. */
  password?: string | null;
  /** A temporary folder, removed by `stop`, unless given. */
  dataDir?: string;
  port?: number;
  env?: Record<string, string>;
  /** What Node runs, in place of the built `serve`. */
  program?: string[];
}

/** The built server in a process of its own, for browsers and for tests that kill it. */
export async function spawnServer(options: SpawnOptions = {}) {
  const { password = PASSWORD, dataDir, port = 0, env = {}, program = [CLI, 'serve'] } = options;
  const folder = dataDir ?? makeTemporaryFolder();
  let child: ChildProcess;
  let output = '';

  function launch(onPort: number): Promise<number> {
    output = '';
    child = spawn(process.execPath, program, {
      env: {
        PATH: process.env.PATH,
        HOST: '127.0.0.1',
        PORT: String(onPort),
        DATA_DIR: folder,
        ADMIN_PASSWORD: password ?? '',
        OUTAGE_MS: String(PATIENT_OUTAGE_MS),
        ...env,
      },
    });
    return new Promise((resolve, reject) => {
      const read = (chunk: Buffer) => {
        output += chunk;
        const listening = output.match(/http:\/\/localhost:(\d+)\//);
        if (listening) resolve(Number(listening[1]));
      };
      child.stdout?.on('data', read);
      child.stderr?.on('data', read);
      child.once('close', (status) => reject(new Error(`The server exited with ${status}: ${output}`)));
    });
  }

  /** Gives the exit status, or null if the signal ended it. */
  async function end(signal: NodeJS.Signals): Promise<number | null> {
    if (child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, 'exit');
    }
    return child.exitCode;
  }

  const boundPort = await launch(port);
  return {
    ...clientsOf(`http://127.0.0.1:${boundPort}`, password),
    port: boundPort,
    dataDir: folder,
    pid: () => child.pid,
    /** All that it has printed since it last started. */
    output: () => output,
    kill: (signal: NodeJS.Signals = 'SIGKILL') => end(signal),
    /** Kills it if it still runs, and starts it again on the same port and data. */
    async restart() {
      await end('SIGKILL');
      await launch(boundPort);
    },
    async stop() {
      await end('SIGKILL');
      if (!dataDir) rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type SpawnedServer = Awaited<ReturnType<typeof spawnServer>>;
