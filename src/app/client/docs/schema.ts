/** The part of JSON Schema that the page shows. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  nullable?: boolean;
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  [keyword: string]: unknown;
}

export type Definitions = Readonly<Record<string, Schema>>;

const LIMITS = ['format', 'minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems', 'default'];

const referencedName = (reference: string) => reference.slice(reference.lastIndexOf('/') + 1);
const entriesOf = ({ additionalProperties: entries }: Schema) => (typeof entries === 'object' ? entries : undefined);

function bareType(schema: Schema): string {
  const alternatives = schema.anyOf ?? schema.oneOf;
  const entries = entriesOf(schema);
  if (schema.$ref) return referencedName(schema.$ref);
  if ('const' in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  if (alternatives) return [...new Set(alternatives.map(typeText))].join(' | ');
  if (schema.allOf) return [...new Set(schema.allOf.map(typeText))].join(' & ');
  if (schema.items)
    return typeText(schema.items)
      .replace(/.* [|&] .*/, '($&)')
      .concat('[]');
  if (entries && !schema.properties) return `Record<string, ${typeText(entries)}>`;
  return [schema.type ?? 'any'].flat().join(' | ');
}

/** A schema's type in TypeScript's notation, without the fields of its objects. */
export function typeText(schema: Schema): string {
  return bareType(schema) + (schema.nullable ? ' | null' : '');
}

/** Leaves out the bounds that zod gives to every integer. */
export function limitsText(schema: Schema): string {
  return LIMITS.filter((keyword) => keyword in schema && Math.abs(Number(schema[keyword])) !== Number.MAX_SAFE_INTEGER)
    .map((keyword) => `${keyword}: ${JSON.stringify(schema[keyword])}`)
    .join(', ');
}

/** The objects with fields that a value may be or hold, through lists, maps, unions and references. */
export function objectsIn(schema: Schema, definitions: Definitions, seen: readonly string[] = []): Schema[] {
  if (schema.$ref) {
    const target = definitions[referencedName(schema.$ref)];
    return target && !seen.includes(schema.$ref) ? objectsIn(target, definitions, [...seen, schema.$ref]) : [];
  }
  if (Object.keys(schema.properties ?? {}).length > 0) return [schema];
  const inner = schema.anyOf ?? schema.oneOf ?? schema.allOf ?? [schema.items ?? entriesOf(schema)];
  return inner.flatMap((part) => (part ? objectsIn(part, definitions, seen) : []));
}
