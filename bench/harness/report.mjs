const ABSENT = '–';

const shown = (format) => (value) => (Number.isFinite(value) ? format(value) : ABSENT);

export const whole = shown((value) => Math.round(value).toLocaleString('en'));
export const inSeconds = shown((seconds) => seconds.toFixed(2));
export const inMilliseconds = shown((seconds) => (seconds < 0.1 ? (1000 * seconds).toFixed(1) : whole(1000 * seconds)));
export const inMegabytes = shown((bytes) => (bytes < 1e8 ? (bytes / 1e6).toFixed(1) : whole(bytes / 1e6)));
export const asError = shown((value) => value.toFixed(4));
export const times = shown((ratio) => `${ratio.toFixed(2)}×`);

export function paragraph(...sentences) {
  console.log(`${sentences.join(' ')}\n`);
}

export function table(headings, rows) {
  const lines = [headings, headings.map(() => '---'), ...rows];
  paragraph(lines.map((cells) => `| ${cells.map((cell) => cell ?? ABSENT).join(' | ')} |`).join('\n'));
}
