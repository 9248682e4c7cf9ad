import type { TestProject } from 'vitest/node';
import { startPostgres } from './postgres.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    postgresUrl: string;
  }
}

/** One PostgreSQL for the whole run. Tests that crash a database start their own, with fsync on. */
export default async function setUp(project: TestProject) {
  const postgres = await startPostgres(['fsync=off']);
  project.provide('postgresUrl', postgres.url);
  return () => postgres.destroy();
}
