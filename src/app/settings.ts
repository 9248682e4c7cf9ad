import { resolve } from 'node:path';

export interface Settings {
  port: number;
  /** The address to bind. All of them when absent. */
  host?: string | undefined;
  dataDir: string;
  publicBaseUrl?: string | undefined;
  adminPassword?: string | undefined;
  /** PostgreSQL when present, otherwise SQLite in `dataDir`. */
  databaseUrl?: string | undefined;
  trustedProxies?: number | undefined;
  logLevel?: string | undefined;
  /** How long the server may stall before running games are paused. */
  outageMs?: number | undefined;
}

export function sqlitePath({ dataDir }: Pick<Settings, 'dataDir'>): string {
  return resolve(dataDir, 'rosco.db');
}
