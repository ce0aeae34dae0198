// The plain text of a 1.4×10⁴ typed with a raised 4 is 1.4×104. These put real superscript characters in its place.

const PLAIN = '0123456789+-−';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻';

function raise(text: string): string {
  return text.replace(/&[^;&]*;|[\d+\-−]/g, (match) => (match.length === 1 ? RAISED[PLAIN.indexOf(match)]! : match));
}

export function raiseXlsxSuperscripts(xml: string): string {
  const raisedRun =
    /(vertAlign val=["']superscript["'][^<>]*>(?:\s*<[^<>]*>){0,20}?\s*<(?:\w+:)?t(?: [^<>]*)?>)([^<]*)/g;
  return xml.replace(raisedRun, (_, opening: string, text: string) => opening + raise(text));
}

export function raiseOdsSuperscripts(xml: string): string {
  const raisedStyle =
    /<style:style [^<>]*?style:name="([^"]+)"[^<>]*>\s*<style:text-properties [^<>]*?text-position="(?:super|[1-9])/g;
  const styles = new Set(Array.from(xml.matchAll(raisedStyle), (match) => match[1]));
  if (styles.size === 0) return xml;
  return xml.replace(
    /(<text:span text:style-name="([^"<>]+)">)([^<]*)/g,
    (span, opening: string, style: string, text: string) => (styles.has(style) ? opening + raise(text) : span),
  );
}
