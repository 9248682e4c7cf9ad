const LONGEST_FORMULA = 200;
const REFERENCE = /@([\w.]+)/g;
const INNERMOST_CALL = /(min|max|)\(([^()]*)\)/;
const SUM = /^[+-]?\d+(\.\d+)?([+-]{1,2}\d+(\.\d+)?)*$/;

function add(terms: string): number {
  if (!SUM.test(terms)) return Number.NaN;
  const signed = terms.replaceAll('--', '+').match(/-?\d[\d.]*/g) ?? [];
  return signed.reduce((total, term) => total + Number(term), 0);
}

function call(_whole: string, name: string, inside: string): string {
  return String(name === 'min' || name === 'max' ? Math[name](...inside.split(',').map(add)) : add(inside));
}

/** Sums, `min` and `max`, as in `min(@abilities.str.max, @abilities.str.value + 2)`. Dice and the rest give nothing. */
export function evaluate(formula: string, lookUp: (key: string) => number | undefined): number | undefined {
  if (formula.length > LONGEST_FORMULA) return undefined;
  let text = formula.replace(REFERENCE, (_whole, key: string) => `(${lookUp(key)})`).replace(/\s/g, '');
  // A number just before a bracket would run into the bracket's result.
  if (/[\d)](\(|min|max)|\)\d/.test(text)) return undefined;
  while (INNERMOST_CALL.test(text)) text = text.replace(INNERMOST_CALL, call);
  const result = add(text);
  return Number.isNaN(result) ? undefined : result;
}
