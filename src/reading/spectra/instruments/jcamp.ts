import { FileError } from '../../../formats/tables/file-error.ts';
import { say } from '../../../messages/index.ts';
import { checkCurves, evenAxis, unitIn } from '../axis.ts';
import { MAX_BANDS } from '../limits.ts';
import { type Curve, damaged, type Reading } from '../reading.ts';
import { type DataLine, ordinates, plainValues } from './jcamp-values.ts';

/** Real files take a character or more for each point. Repeat counts could make millions of a few. */
const MAX_POINTS_PER_CHARACTER = 20;

type Block = Map<string, { value: string; lines: DataLine[] }>;

export function isJcamp(text: string): boolean {
  const opening = text.slice(0, 5000);
  return (
    /^[ \t]*##[ \t]*TITLE[ \t]*=/im.test(opening) && /^[ \t]*##[ \t]*(?:JCAMP|DATA.?TYPE|XY|.UNITS)/im.test(opening)
  );
}

export function readJcamp(lines: string[], { allowance }: Reading): Curve[] {
  let room = lines.reduce((sum, line) => sum + MAX_POINTS_PER_CHARACTER * line.length, MAX_BANDS);
  const reserve = (points: number) => {
    if (!Number.isInteger(points) || points < 1) throw damaged(say('jcamp-bad-count', { points }));
    allowance.reserve(1, points);
    room -= points;
    if (room < 0) throw damaged(say('jcamp-count-too-large'));
  };
  const curves = readBlocks(lines).flatMap((block) => {
    const points = block.has('XYDATA') || block.has('XYPOINTS') ? readPoints(block, reserve) : undefined;
    const unit = block.get('XUNITS')?.value;
    return points ? { ...points, unit: unit ? (unitIn(unit) ?? unit.toLowerCase()) : undefined } : [];
  });
  if (curves.length > 0) return checkCurves(curves);
  throw new FileError('no-spectra', say('jcamp-without-data'));
}

/** A block runs from TITLE to END, and may hold other blocks. */
function readBlocks(lines: string[]): Block[] {
  const blocks: Block[] = [];
  const open: Block[] = [];
  let continued: DataLine[] = [];
  lines.forEach((line, index) => {
    const text = line.split('$$', 1)[0]!.trim();
    if (!text.startsWith('##')) {
      if (text) continued.push({ text, row: index + 1 });
      return;
    }
    const [name] = text.split('=', 1) as [string];
    const label = name.replace(/[#\s/_-]/g, '').toUpperCase();
    if (label === 'TITLE') open.push(new Map());
    continued = [];
    open.at(-1)?.set(label, { value: text.slice(name.length + 1).trim(), lines: continued });
    if (label === 'END' && open.length > 0) blocks.push(open.pop()!);
  });
  if (open.length > 0) throw damaged(say('jcamp-cut-short'));
  return blocks;
}

function readPoints(block: Block, reserve: (points: number) => void): Curve {
  const number = (label: string, otherwise?: number) => {
    const text = block.get(label)?.value;
    const value = text ? Number(text.replace(',', '.')) : otherwise;
    if (Number.isFinite(value)) return value!;
    throw damaged(text ? say('jcamp-label-not-numeric', { label, text }) : say('jcamp-label-missing', { label }));
  };
  const { value: form, lines } = block.get('XYDATA') ?? block.get('XYPOINTS')!;
  const yFactor = number('YFACTOR', 1);
  if (form.includes('++')) {
    const points = number('NPOINTS');
    reserve(points);
    const y = ordinates(lines, points).map((value) => value * yFactor);
    return { x: evenAxis(number('FIRSTX'), number('LASTX'), points), y };
  }
  const pairs = plainValues(lines);
  const points = number('NPOINTS', Math.ceil(pairs.length / 2));
  if (pairs.length !== 2 * points) throw damaged(say('jcamp-pairs', { numbers: pairs.length, pairs: points }));
  reserve(points);
  const xFactor = number('XFACTOR', 1);
  // A curve that was traced from a chart repeats the point where two strokes meet.
  const repeats = (at: number) => pairs[2 * at] === pairs[2 * at - 2] && pairs[2 * at + 1] === pairs[2 * at - 1];
  const kept = [...Array(points).keys()].filter((at) => !repeats(at));
  return {
    x: Float64Array.from(kept, (at) => pairs[2 * at]! * xFactor),
    y: Float64Array.from(kept, (at) => pairs[2 * at + 1]! * yFactor),
  };
}
