// npm run bench [-- NAME [ARGUMENTS]]: installs the peers, builds, and runs one benchmark. See docs/performance.md.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const folder = import.meta.dirname;
const [name = 'rooms', ...rest] = process.argv.slice(2);

/** `rooms` is rooms/main.ts, `arena/speed` is arena/speed.mjs, and `rosco-import` is rosco-import.ts. */
const script = [`${name}/main.ts`, `${name}.ts`, `${name}.mjs`].map((path) => join(folder, path)).find(existsSync);
if (!script) {
  const found = readdirSync(folder).filter((entry) => !/^(\.|node_modules|dist|package|run\.)/.test(entry));
  console.error(`There is no benchmark called ${name}. Look in: ${found.join(', ')}`);
  process.exit(1);
}

function run(command, words, cwd = join(folder, '..')) {
  const { status } = spawnSync(command, words, { cwd, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

run('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error'], folder);
run(process.execPath, ['scripts/build.mjs']);
run(process.execPath, [...(script.endsWith('.ts') ? ['--import', 'tsx'] : []), script, ...rest]);
