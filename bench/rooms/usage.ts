import { readFileSync } from 'node:fs';

const MS_PER_TICK = 10;

/** A process that has just ended reads as nothing. */
function read(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

function family(pid: number): number[] {
  const children = read(`${pid}/task/${pid}/children`).split(' ').filter(Boolean).map(Number);
  return [pid, ...children.flatMap(family)];
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** User and system time of these processes and their children, living or ended, over all threads. Linux only. */
export function cpuMs(pids: number[]): number {
  const ticksOf = (pid: number) => read(`${pid}/stat`).split(') ')[1]?.split(' ').slice(11, 15).map(Number) ?? [];
  return sum(pids.flatMap(family).flatMap(ticksOf)) * MS_PER_TICK;
}

/** Resident memory. What PostgreSQL's children share is counted once, by its proportional size. */
export function memoryMb(pids: number[]): number {
  const kilobytesOf = (pid: number, field: string) =>
    Number(read(`${pid}/smaps_rollup`).match(new RegExp(`^${field}: +(\\d+)`, 'm'))?.[1] ?? 0);
  const ofFamily = (members: number[]) => members.map((pid) => kilobytesOf(pid, members.length > 1 ? 'Pss' : 'Rss'));
  return sum(pids.map(family).flatMap(ofFamily)) / 1024;
}
