import { inEnglish, isMessage, type Message, recognised, say } from '../../../messages/index.ts';
import { isTestMark } from '../targets.ts';
import { MAX_ROWS } from '../training/fitting.ts';
import type { ReferenceSplit } from '../training/references.ts';
import type { Annotations, Report } from '../types.ts';
import { describeRecipe } from './choices.ts';

const FEW_JUDGED = 30;
const MANY_OUTLIERS = 0.1;
/** Below this, a calibration is of no use even for rough screening. */
const MIN_RPD = 1.5;
/** A model that finds less of a class than this is wrong about it more often than right. */
const MIN_SENSITIVITY = 0.5;
const LISTED_CLASSES = 5;

type Figures = Pick<Report, 'task' | 'rows' | 'metrics' | 'classes'>;

/** What anyone who uses the model must be told. A high accuracy can hide a rare class that is never found. */
export function weaknessesOf({ task, metrics, classes = [] }: Figures): Message[] {
  const missed = classes
    .filter(({ sensitivity }) => (sensitivity ?? 1) < MIN_SENSITIVITY)
    .sort((a, b) => a.sensitivity! - b.sensitivity!)
    .slice(0, LISTED_CLASSES)
    .map(({ label, count, sensitivity }) =>
      say(task.kind === 'grades' ? 'grade-missed' : 'class-missed', {
        label,
        count,
        found: Math.round(sensitivity! * count),
      }),
    );
  return (metrics.rpd ?? MIN_RPD) < MIN_RPD ? [say('weak-rpd', { least: MIN_RPD })] : missed;
}

/** The notes that follow from a report's own figures. */
export function notesOnFigures(report: Figures): Message[] {
  const { task, rows } = report;
  return [
    rows.blank > 0 && say('blank-targets', { count: rows.blank }),
    rows.judged < FEW_JUDGED && say('few-judged', { count: rows.judged }),
    rows.outliers > MANY_OUTLIERS * rows.judged && say('many-outliers', { count: rows.outliers, judged: rows.judged }),
    ...weaknessesOf(report),
    task.kind !== 'authenticity' && rows.trained > MAX_ROWS.search && say('rows-capped', MAX_ROWS),
  ].filter((note) => note !== false);
}

/** What a reader must know to weigh the figures. The first note says where they come from. */
export function notesOn(
  report: Omit<Report, 'notes'>,
  references: ReferenceSplit,
  split: Annotations['split'],
): Message[] {
  const { goal, classes } = references;
  const unlearnt = goal.kind === 'class' ? classes.slice(goal.classes.length) : [];
  const mark = split?.find((mark) => mark && !isTestMark(mark) && !/^(train(ing)?|)$/i.test(mark.trim()));
  const unseen = report.task.kind === 'grades' ? unseenGrades(report.task.indicators, references) : [];
  return [
    say(`judged-on-${report.judgedOn}`),
    !!mark && say('odd-split', { mark }),
    unlearnt.length > 0 && say('test-only-classes', { classes: unlearnt }),
    unseen.length > 0 && say('unseen-grades', { grades: unseen }),
    ...notesOnFigures(report),
  ].filter((note) => note !== false);
}

/** Exports and release 0.2.0 hold a report's sentences in English. They are coded again from `coded`, or the figures. */
export function withCodes({ coded, ...report }: Report & { coded?: { notes?: unknown } }): Report {
  const likely = [...notesOnFigures(report), ...[coded?.notes].flat().filter(isMessage)];
  const notes = report.notes.map((note) => recognised(note, likely));
  const said = notes.map(inEnglish);
  return {
    ...report,
    notes: [...notes, ...weaknessesOf(report).filter((weakness) => !said.includes(inEnglish(weakness)))],
    candidates: report.candidates.map((one) => ({ ...one, name: recognised(one.name, [describeRecipe(one.recipe)]) })),
  };
}

function unseenGrades(indicators: { column: string; cuts: number[] }[], { labels, train }: ReferenceSplit): Message[] {
  const names = indicators.flatMap(({ column, cuts }) =>
    [...cuts, 0].map((_, grade) => say('grade-of', { grade, column })),
  );
  return names.filter((_, label) => train.every((row) => labels.values[row * labels.columns + label] === 0));
}
