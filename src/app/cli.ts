#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '../core/refusal.ts';
import { arenaCommand } from '../games/arena/cli.ts';
import { inventoryCommand } from '../games/inventory/cli.ts';
import { roscoCommand } from '../games/rosco/cli.ts';
import { terminalLocale } from '../kernel/terminal.ts';
import { serveCommand } from './serve-command.ts';

const program = new Command('sobremesa').description(manifest.description).version(manifest.version);
program.addCommand(arenaCommand());
program.addCommand(inventoryCommand());
program.addCommand(roscoCommand());
program.addCommand(serveCommand());

// `sobremesa … | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.text[terminalLocale()]);
  process.exitCode = 1;
}
