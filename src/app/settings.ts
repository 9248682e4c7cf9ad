import { resolve } from 'node:path';

/** Where an installation keeps its data. */
export interface Location {
  dataDir: string;
  /** PostgreSQL when present, otherwise SQLite in `dataDir`. */
  databaseUrl?: string | undefined;
}

/** What strangers may use up. */
export interface Limits {
  maxRooms: number;
  maxProfiles: number;
  maxSockets: number;
  /** Profiles, games and enrolments that one address may create in an hour. */
  maxCreationsPerHour: number;
}

export const DEFAULT_LIMITS: Limits = {
  maxRooms: 250_000,
  maxProfiles: 50_000,
  maxSockets: 20_000,
  maxCreationsPerHour: 5000,
};

export interface Settings extends Location, Partial<Limits> {
  port: number;
  /** The address to bind. All of them when absent. */
  host?: string | undefined;
  publicBaseUrl?: string | undefined;
  adminPassword?: string | undefined;
  trustedProxies?: number | undefined;
  logLevel?: string | undefined;
  /** How long the server may stall before running games are paused. */
  outageMs?: number | undefined;
}

export function sqlitePath({ dataDir }: Location): string {
  return resolve(dataDir, 'rosco.db');
}

/** A place for the copy that is kept before a change, such as `before-restore`. */
export function keptCopyPath({ dataDir }: Location, reason: string): string {
  return resolve(dataDir, 'backups', `${reason}-${new Date().toISOString().replace(/[:.]/g, '-')}.db`);
}

/** The location for people to read: never with the database's password. */
export function describeLocation(location: Location): string {
  if (!location.databaseUrl) return sqlitePath(location);
  const [, host = '', database = ''] = location.databaseUrl.match(/^\w+:\/\/(?:[^?]*@)?([^/?]*)(\/[^?]*)?/) ?? [];
  return `postgres://${host}${database}`;
}
