import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findPackageRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder;
  if (dirname(folder) === folder) throw new Error('Sobremesa cannot find its own package.json');
  return findPackageRoot(dirname(folder));
}

const packageRoot = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

/** The path of a file in this package, whether the code runs from `src/` or from the bundle. */
export function packageFile(...segments: string[]): string {
  return join(packageRoot, ...segments);
}
