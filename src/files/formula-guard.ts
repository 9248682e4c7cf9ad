// A cell that already begins with apostrophes gets one more, so that taking one off always undoes the guard.
const LOOKS_LIKE_FORMULA = /^'*\s*[=+\-@]/;

/** Keeps a spreadsheet from running a CSV cell as a formula. */
export function guardFormula(text: string): string {
  return LOOKS_LIKE_FORMULA.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && LOOKS_LIKE_FORMULA.test(text) ? text.slice(1) : text;
}
