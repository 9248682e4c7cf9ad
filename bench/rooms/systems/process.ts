import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { build } from 'esbuild';

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

/** A server in a process of its own, which prints `localhost:PORT`. `BENCH_NODE_FLAGS=--cpu-prof` profiles it. */
export async function startProcess(words: string[], env: Record<string, string> = {}) {
  const flags = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];
  const child = spawn(process.execPath, [...flags, ...words], {
    env: { PATH: process.env.PATH, NODE_ENV: 'production', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  running.add(child);
  const exited = once(child, 'exit');
  const port = await new Promise<number>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      const listening = String(chunk).match(/localhost:(\d+)/);
      if (listening) resolve(Number(listening[1]));
    });
    void exited.then(() => reject(new Error(`${words.join(' ')} did not start`)));
  });
  async function stop(): Promise<void> {
    child.kill();
    await exited;
    running.delete(child);
  }
  return { port, pids: [child.pid as number], stop };
}

/** A peer is bundled first, as Sobremesa is, so that no TypeScript loader weighs on it. */
export async function startPeer(name: string) {
  const outfile = join(import.meta.dirname, '../../dist', `${name}.js`);
  const entryPoints = [join(import.meta.dirname, '../peers', `${name}.ts`)];
  await build({ entryPoints, outfile, bundle: true, packages: 'external', format: 'esm', platform: 'node' });
  return startProcess([outfile]);
}

export async function get(port: number, path: string, headers = {}): Promise<string> {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { headers });
  if (!response.ok) throw new Error(`GET ${path}: ${response.status} ${await response.text()}`);
  return response.text();
}

export async function post<Reply>(port: number, path: string, body: unknown, headers = {}): Promise<Reply> {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`POST ${path}: ${response.status} ${await response.text()}`);
  return (await response.json()) as Reply;
}
