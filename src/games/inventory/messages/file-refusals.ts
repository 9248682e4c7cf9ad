import { defineMessages, type Localised } from '../../../core/messages.ts';
import { defineRefusals } from '../../../core/refusal.ts';

/** What can be wrong with one value. `INVALID_FILE` says where it stands. */
export const faults = defineMessages({
  es: {
    missing: 'falta este campo',
    negative: (found: string) => `no puede ser negativo, y es ${found}`,
    tooLarge: (found: string, limit: number) => `no puede pasar de ${limit}, y es ${found}`,
    notAllowed: (found: string) => `no admite el valor ${found}`,
    wrongType: (type: string, found: string) => `debe ser ${type}, y es ${found}`,
    repeated: (id: string, first: string) => `el id ${id} está repetido: ya lo tiene ${first}`,
    cycle: 'hay un ciclo de contenedores: está dentro de sí mismo o de su propio contenido',
    types: {
      number: 'un número',
      int: 'un número entero',
      string: 'un texto',
      boolean: 'true o false',
      array: 'una lista',
      object: 'un objeto JSON',
    },
  },
  en: {
    missing: 'this field is missing',
    negative: (found) => `can't be negative, and is ${found}`,
    tooLarge: (found, limit) => `can't be above ${limit}, and is ${found}`,
    notAllowed: (found) => `does not allow the value ${found}`,
    wrongType: (type, found) => `must be ${type}, and is ${found}`,
    repeated: (id, first) => `the id ${id} is repeated: ${first} already has it`,
    cycle: 'there is a container cycle: it is inside itself or its own contents',
    types: {
      number: 'a number',
      int: 'a whole number',
      string: 'text',
      boolean: 'true or false',
      array: 'a list',
      object: 'a JSON object',
    },
  },
});

export const refuseFile = defineRefusals(
  defineMessages({
    es: {
      INVALID_FILE: (path: string, name: string, fault: Localised) => `${path}${name && ` («${name}»)`}: ${fault.es}.`,
      NOT_JSON: (line: number | null, reason: string) =>
        `El JSON está mal escrito o incompleto${line ? ` en la línea ${line}` : ''} (${reason}).`,
      FILE_EMPTY: () => 'El archivo está vacío.',
      UNKNOWN_FORMAT: () =>
        'No se reconoce el archivo: no tiene «objetos» como un inventario.json, ni es un personaje de Foundry VTT (dnd5e), D&D Beyond o Roll20, ni una hoja de cálculo.',
      FILE_TOO_LARGE: (limitMb: number) => `El archivo es demasiado grande: el límite es ${limitMb} MB.`,
      NESTED_TOO_DEEP: (limit: number) => `El JSON está demasiado anidado: el límite es ${limit} niveles.`,
      TOO_MANY_ITEMS: (count: number, limit: number) => `El archivo tiene ${count} objetos y el límite es ${limit}.`,
      BAD_STRENGTH: (found: string, limit: number) =>
        `La Fuerza (strength) debe ser un número entero entre 1 y ${limit}, y es «${found}».`,
    },
    en: {
      INVALID_FILE: (path, name, fault) => `${path}${name && ` (“${name}”)`}: ${fault.en}.`,
      NOT_JSON: (line, reason) => `The JSON is malformed or cut short${line ? ` at line ${line}` : ''} (${reason}).`,
      FILE_EMPTY: () => 'The file is empty.',
      UNKNOWN_FORMAT: () =>
        'The file is not recognised: it has no “objetos” as an inventario.json does, and is neither a character from Foundry VTT (dnd5e), D&D Beyond or Roll20 nor a spreadsheet.',
      FILE_TOO_LARGE: (limitMb) => `The file is too large: the limit is ${limitMb} MB.`,
      NESTED_TOO_DEEP: (limit) => `The JSON is nested too deep: the limit is ${limit} levels.`,
      TOO_MANY_ITEMS: (count, limit) => `The file has ${count} items and the limit is ${limit}.`,
      BAD_STRENGTH: (found, limit) => `Strength must be a whole number from 1 to ${limit}, and is “${found}”.`,
    },
  }),
  {
    INVALID_FILE: 400,
    NOT_JSON: 400,
    FILE_EMPTY: 400,
    UNKNOWN_FORMAT: 400,
    FILE_TOO_LARGE: 413,
    NESTED_TOO_DEEP: 413,
    TOO_MANY_ITEMS: 413,
    BAD_STRENGTH: 400,
  },
);
