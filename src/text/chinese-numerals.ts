const DIGITS = '〇一二三四五六七八九';
const PLACES = new Map([
  ['十', 10],
  ['百', 100],
]);

function numeralValue(numeral: string): string {
  const characters = [...numeral.replace(/[零○]/g, '〇').replace(/[两兩]/g, '二')];
  // Years are spelled digit by digit: 二〇二四.
  if (!/[十百]/.test(numeral)) return characters.map((character) => DIGITS.indexOf(character)).join('');
  let total = 0;
  let digit = 0;
  for (const character of characters) {
    const place = PLACES.get(character);
    total += place ? (digit || 1) * place : 0;
    digit = place ? 0 : DIGITS.indexOf(character);
  }
  return String(total + digit);
}

/** Writes Chinese numerals in digits: 十八个月 becomes 18个月. */
export function withArabicNumerals(text: string): string {
  return text.replace(/[〇零○一二两兩三四五六七八九十百]+/g, numeralValue);
}
