import { type Catalogue, type Locale, type Localised, localise, type Message } from './messages.ts';

export type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 413 | 415 | 429 | 500 | 503;

/** What a refusal looks like on the wire. Some add fields, such as `battleId` or `rows`. */
export interface RefusalBody {
  error: string;
  message: string;
  [detail: string]: unknown;
}

/** A "no" with a stable code and a sentence for the player. Rules return it; routes and readers throw it. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly status: RefusalStatus,
    readonly text: Localised,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(text.en);
    this.name = 'Refusal';
  }

  /** The same refusal with more fields in its body. */
  with(details: Record<string, unknown>): Refusal {
    return new Refusal(this.code, this.status, this.text, { ...this.details, ...details });
  }

  body(locale: Locale): RefusalBody {
    return { error: this.code, message: this.text[locale], ...this.details };
  }
}

type Refusers<M> = {
  readonly [Code in keyof M]: M[Code] extends (...values: infer Values) => string
    ? (...values: Values) => Refusal
    : () => Refusal;
};

/** Turns a catalogue keyed by error code into one function per code: `refuse.NOT_YOUR_TURN()`. */
export function defineRefusals<M extends Record<string, Message>>(
  catalogue: Catalogue<M>,
  statuses: Record<keyof M, RefusalStatus>,
): Refusers<M> {
  const refusers = Object.entries(statuses).map(([code, status]) => [
    code,
    (...values: never[]) => {
      const text = localise(catalogue, (messages) => {
        const message = messages[code] ?? code;
        return typeof message === 'string' ? message : message(...values);
      });
      return new Refusal(code, status, text);
    },
  ]);
  return Object.fromEntries(refusers);
}
