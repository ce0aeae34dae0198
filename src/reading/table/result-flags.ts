/** The sign that a laboratory's flag stands for: U is undetected at the value given, and J an estimated detection. */
export function signOfFlag(flag: string): '<' | '=' | undefined {
  if (/^(?:UJ?|ND)$/i.test(flag)) return '<';
  return /^J[+-]?$/i.test(flag) ? '=' : undefined;
}
