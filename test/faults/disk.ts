import { execFileSync } from 'node:child_process';
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeTemporaryFolder, type SpawnedServer } from '../support/server.ts';

const TMPFS_SIZE = '256m';
const FILLER_CHUNK_BYTES = 4 * 1024 * 1024;

/** A data folder that can run out of space. */
export interface Disk {
  folder: string;
  fill(server: SpawnedServer): void;
  /** `server` is the one that it was filled for, if that still runs. */
  free(server?: SpawnedServer): void;
  remove(): void;
}

/** Needs no privileges: under a file-size limit of 0, the system fails every write of that process to any file. */
export function limitedDisk(): Disk {
  const folder = makeTemporaryFolder();
  const limit = (server: SpawnedServer, bytes: string) =>
    execFileSync('prlimit', [`--pid=${server.pid()}`, `--fsize=${bytes}:`]);
  return {
    folder,
    fill: (server) => void limit(server, '0'),
    free: (server) => void (server && limit(server, 'unlimited')),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

/** A small file system of its own, filled to a real ENOSPC. Mounting it needs root. */
export function tmpfsDisk(): Disk {
  const folder = makeTemporaryFolder();
  const filler = join(folder, 'filler');
  execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${TMPFS_SIZE}`, 'tmpfs', folder]);
  return {
    folder,
    fill() {
      const chunk = Buffer.alloc(FILLER_CHUNK_BYTES);
      try {
        for (;;) appendFileSync(filler, chunk);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(filler),
    remove() {
      execFileSync('umount', [folder]);
      rmSync(folder, { recursive: true });
    },
  };
}
