import { COLOURS } from '../charts/colours.ts';

interface BarProps {
  /** Where it starts and ends, as shares of its track. */
  from?: number;
  to: number;
  /** A line across the track, such as a limit or zero. */
  mark?: number;
  colour?: string;
  /** For a bar beneath its figure. */
  thin?: boolean;
}

const percent = (share: number) => `${100 * Math.min(1, Math.max(0, share))}%`;

/** A decorative bar for a number that is also shown as text. */
export function Bar({ from = 0, to, mark, colour = COLOURS.main, thin }: BarProps) {
  return (
    <div className="bar" data-thin={thin} aria-hidden>
      <div style={{ left: percent(Math.min(from, to)), right: percent(1 - Math.max(from, to)), background: colour }} />
      {mark !== undefined && <span style={{ left: percent(mark) }} />}
    </div>
  );
}
