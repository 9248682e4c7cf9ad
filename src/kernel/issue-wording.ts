import * as z from 'zod';
import { defineMessages, type Locale } from '../core/messages.ts';

const messages = defineMessages({
  es: {
    missing: 'falta',
    empty: 'no puede estar vacío',
    invalid: 'no es un valor admitido',
    types: {
      string: 'un texto',
      number: 'un número',
      int: 'un número entero',
      array: 'una lista',
      tuple: 'una lista',
      object: 'un objeto',
      boolean: 'true o false',
    },
    units: { string: 'caracteres', array: 'elementos' },
    mustBe: (what: string) => `debe ser ${what}`,
    oneOf: (values: string) => `debe ser uno de estos: ${values}`,
    atLeast: (amount: string) => `el mínimo es ${amount}`,
    atMost: (amount: string) => `el máximo es ${amount}`,
  },
  en: {
    missing: 'is missing',
    empty: 'cannot be empty',
    invalid: 'is not an accepted value',
    types: {
      string: 'text',
      number: 'a number',
      int: 'a whole number',
      array: 'a list',
      tuple: 'a list',
      object: 'an object',
      boolean: 'true or false',
    },
    units: { string: 'characters', array: 'items' },
    mustBe: (what: string) => `must be ${what}`,
    oneOf: (values: string) => `must be one of ${values}`,
    atLeast: (amount: string) => `the minimum is ${amount}`,
    atMost: (amount: string) => `the maximum is ${amount}`,
  },
});

const zodWording = { es: z.locales.es().localeError, en: z.locales.en().localeError };

function plainWording(issue: z.core.$ZodRawIssue, t: (typeof messages)['es']): string | undefined {
  if (issue.input === undefined) return t.missing;
  const lookUp = (names: Record<string, string>, key: string): string | undefined => names[key];
  switch (issue.code) {
    case 'invalid_type': {
      const type = lookUp(t.types, issue.expected);
      return type && t.mustBe(type);
    }
    case 'invalid_value':
      return t.oneOf(issue.values.map(String).join(', '));
    case 'invalid_union':
      return t.invalid;
    case 'too_small':
    case 'too_big': {
      const unit = lookUp(t.units, issue.origin);
      const isNumber = issue.origin === 'number' || issue.origin === 'int';
      if (!(unit || isNumber) || issue.inclusive === false) return undefined;
      const amount = (limit: number | bigint): string => (unit ? `${limit} ${unit}` : String(limit));
      if (issue.code === 'too_big') return t.atMost(amount(issue.maximum));
      return unit && issue.minimum === 1 ? t.empty : t.atLeast(amount(issue.minimum));
    }
    default:
      return undefined;
  }
}

/** The common faults in words that a player can read. Zod words the rest. */
export function issueWording(locale: Locale): z.core.$ZodErrorMap {
  return (issue) => plainWording(issue, messages[locale]) ?? zodWording[locale](issue);
}
