import type { AURAS } from '../rules/auras/index.ts';

/** Every aura needs a name, and a sentence made from its own `params`. */
export type AuraTexts = {
  readonly [Aura in (typeof AURAS)[number] as Aura['id']]: {
    readonly name: string;
    readonly describe: (params: Aura['params']) => string;
  };
};
