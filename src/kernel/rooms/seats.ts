import { createHmac, timingSafeEqual } from 'node:crypto';

export interface Seat {
  /** Raised when the host frees the seat, which voids its key. */
  generation: number;
  /** A digest of the secret of the device that took it, or null while it is free. */
  holder: string | null;
}

/** By role. A seat that was never taken or freed has no entry. */
export type Seats = Readonly<Record<string, Seat>>;

const UNTOUCHED: Seat = { generation: 0, holder: null };

export function seatOf(seats: Seats, role: string): Seat {
  return (Object.hasOwn(seats, role) && seats[role]) || UNTOUCHED;
}

export function takenRoles(seats: Seats): string[] {
  return Object.keys(seats).filter((role) => seatOf(seats, role).holder !== null);
}

export function looksLikeSeatKey(key: string): boolean {
  return /^s_[\w-]{22}$/.test(key);
}

/** Seat keys are derived and never stored, so that the host can be shown a seat's QR again. */
export class SeatKeys {
  constructor(private readonly secret: string) {}

  keyFor(scope: string, role: string, seat: Seat): string {
    return `s_${this.digest(`key ${scope} ${seat.generation} ${role}`)}`;
  }

  opens(key: string, scope: string, role: string, seat: Seat): boolean {
    return looksLikeSeatKey(key) && timingSafeEqual(Buffer.from(key), Buffer.from(this.keyFor(scope, role, seat)));
  }

  holderFor(device: string): string {
    return this.digest(`device ${device}`);
  }

  private digest(text: string): string {
    return createHmac('sha256', this.secret).update(text).digest('base64url').slice(0, 22);
  }
}
