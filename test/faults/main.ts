import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError, Option } from 'commander';
import { check } from './checker.ts';
import type { DatabaseName } from './cluster.ts';
import { tmpfsDisk } from './disk.ts';
import { countRun, runSuite } from './suite.ts';

const DATABASES: DatabaseName[] = ['sqlite', 'postgres'];
const FINDINGS_SHOWN = 20;

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

async function storm(flags: { seed: number; kills: number; database?: DatabaseName; tmpfs?: true }): Promise<void> {
  const { seed, kills } = flags;
  for (const database of flags.database ? [flags.database] : DATABASES) {
    console.log(`${database}, seed ${seed}, ${kills} kills`);
    const run = await runSuite({ database, seed, kills, disk: flags.tmpfs && tmpfsDisk() });
    const findings = check(run.told, run.stored);
    console.table({ ...countRun(run), brokenPromises: findings.length });
    for (const finding of findings.slice(0, FINDINGS_SHOWN)) console.log(finding);
    if (findings.length > 0) process.exitCode = 1;
  }
}

const program = new Command('npm run faults --');
program
  .command('storm', { isDefault: true })
  .description('play all three games through kills and other faults, then check what was stored')
  .option('--seed <number>', 'chooses the faults and the moves', wholeNumber, randomInt(1_000_000))
  .option('--kills <count>', 'for each database', wholeNumber, 110)
  .addOption(new Option('--database <name>', 'both unless given').choices(DATABASES))
  .option('--tmpfs', "keep SQLite's file on a small tmpfs, and fill that for real; needs root")
  .action(storm);

await program.parseAsync().catch((error) => {
  console.error(error);
  process.exit(1);
});
