export const LOCALES = ['es', 'en'] as const;
export type Locale = (typeof LOCALES)[number];

/** A text, or a function that builds one. */
export type Message = string | ((...values: never[]) => string);

/** Texts by key. They may nest, to group the names of a string union. */
export interface Messages {
  readonly [key: string]: Message | Messages;
}

export type Catalogue<M> = Readonly<Record<Locale, M>>;

/** One sentence in every language, for when the reader's is not known yet. */
export type Localised = Catalogue<string>;

type SameKeys<M> = {
  readonly [K in keyof M]: M[K] extends string ? string : M[K] extends Message ? M[K] : SameKeys<M[K]>;
};

/** Spanish sets the keys and arguments; the type checker holds English to them. */
export function defineMessages<M extends Messages>(catalogue: {
  es: M;
  en: NoInfer<SameKeys<M>>;
}): Catalogue<SameKeys<M>> {
  return catalogue as unknown as Catalogue<SameKeys<M>>;
}

/** Says one thing in every language: `localise(warnings, (t) => t.emptyRow(7))`. */
export function localise<M>(catalogue: Catalogue<M>, say: (messages: M) => string): Localised {
  return { es: say(catalogue.es), en: say(catalogue.en) };
}

/** The first language that we speak among those preferred (`en-GB`, `es;q=0.8`), or else Spanish. */
export function pickLocale(preferred: readonly string[]): Locale {
  for (const tag of preferred) {
    const language = tag.trim().slice(0, 2).toLowerCase();
    const locale = LOCALES.find((known) => known === language);
    if (locale) return locale;
  }
  return 'es';
}
