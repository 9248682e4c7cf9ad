// Times the built `sobremesa inventory convert`, start-up included. Run: npx tsx bench/inventory-convert.ts
import { spawnSync } from 'node:child_process';
import { COMPENDIUM, emptyInventory, itemFromEntry, randomId, writeInventory } from '../src/games/inventory/index.ts';

const SIZES = [5_000, 20_000, 40_000];
const RUNS = 3;

function filesOf(size: number): Record<string, string> {
  const entries = Array.from({ length: size }, (_, index) => COMPENDIUM[index % COMPENDIUM.length] ?? []).flat();
  const objetos = entries.map((entry) => itemFromEntry(entry, randomId()));
  const items = entries.map(({ name, weightLb }) => ({ type: 'loot', name: name.en, system: { weight: weightLb } }));
  return {
    'inventario.json': writeInventory({ ...emptyInventory(randomId()), objetos }).text,
    Foundry: JSON.stringify({ system: {}, items }),
    CSV: `Nombre;Cantidad;Peso (lb)\n${entries.map(({ name, weightLb }) => `${name.es};2;${weightLb}`).join('\n')}`,
  };
}

function convertMs(input: string): number {
  const startedAt = performance.now();
  const command = ['dist/cli.js', 'inventory', 'convert', '-'];
  const { status, stderr } = spawnSync(process.execPath, command, { input, maxBuffer: Infinity });
  if (status !== 0) throw new Error(String(stderr));
  return Math.round(performance.now() - startedAt);
}

function medianMs(input: string): number | undefined {
  return Array.from({ length: RUNS }, () => convertMs(input)).sort((left, right) => left - right)[RUNS >> 1];
}

console.table(
  SIZES.map((items) => ({
    items,
    ...Object.fromEntries(Object.entries(filesOf(items)).map(([format, input]) => [`${format} ms`, medianMs(input)])),
  })),
);
