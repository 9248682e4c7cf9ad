import { randomBytes } from 'node:crypto';
import pg from 'pg';
import type { Millis } from '../../core/game.ts';
import type { ChangeListener } from './store.ts';

export const CHANNEL = 'sobremesa_rooms';
const CHECK_EVERY_MS = 500;
/** A notice holds at most 7,999 bytes. */
const CODES_PER_NOTICE = 200;

/** The standing connection on which a node hears of other nodes' writes and reads the database's clock. */
export class PostgresLine {
  listener: ChangeListener | undefined;
  private readonly nodeId = randomBytes(6).toString('hex');
  private client: pg.Client | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;
  private clockOffsetMs = 0;

  constructor(private readonly config: pg.ClientConfig) {}

  /** Fails if the database cannot be reached now. Later losses are repaired in the background. */
  async open(): Promise<void> {
    try {
      await this.check();
    } catch (error) {
      await this.hangUp();
      throw error;
    }
    this.keepChecking();
  }

  now(): Millis {
    return Math.round(performance.now() + this.clockOffsetMs);
  }

  /** The payloads that tell other nodes of these rooms. */
  notices(codes: readonly string[]): string[] {
    const payloads: string[] = [];
    for (let first = 0; first < codes.length; first += CODES_PER_NOTICE) {
      payloads.push(`${this.nodeId} ${codes.slice(first, first + CODES_PER_NOTICE).join(' ')}`);
    }
    return payloads;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await this.hangUp();
  }

  private keepChecking(): void {
    if (this.isClosed) return;
    this.timer = setTimeout(() => {
      this.check()
        .catch(() => this.hangUp())
        .finally(() => this.keepChecking());
    }, CHECK_EVERY_MS);
  }

  private async check(): Promise<void> {
    const client = this.client ?? (await this.connect());
    const askedAt = performance.now();
    const { rows } = await client.query<{ now: number }>(
      'select (extract(epoch from clock_timestamp()) * 1000)::float8 as now',
    );
    const databaseNow = Number(rows[0]?.now);
    // The reading lies between asking and hearing back. Moving only as far as that requires keeps the clock steady.
    const lowest = databaseNow - performance.now();
    const highest = databaseNow - askedAt;
    this.clockOffsetMs = Math.min(Math.max(this.clockOffsetMs, lowest), highest);
  }

  private async connect(): Promise<pg.Client> {
    const client = new pg.Client(this.config);
    this.client = client;
    // The next check finds the broken connection and replaces it.
    client.on('error', () => {});
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...codes] = payload.split(' ');
      if (sender !== this.nodeId) for (const code of codes) this.listener?.changed(code);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
    this.listener?.missed();
    return client;
  }

  private async hangUp(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    await client?.end().catch(() => {});
  }
}
