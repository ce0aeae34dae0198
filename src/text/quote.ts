import { tidyText } from './fold.ts';

const LONGEST_QUOTE = 60;

/** A user's text as a message shows it: on one line, and cut short between characters. */
export function quote(text: string): string {
  const characters = [...tidyText(text)];
  return `"${characters.slice(0, LONGEST_QUOTE).join('')}${characters.length > LONGEST_QUOTE ? '…' : ''}"`;
}
