import { quote } from '../../../text/quote.ts';
import { isTestMark } from '../targets.ts';
import { MAX_ROWS } from '../training/fitting.ts';
import type { ReferenceSplit } from '../training/references.ts';
import type { Annotations, Report } from '../types.ts';

const FEW_JUDGED = 30;
const MANY_OUTLIERS = 0.1;
/** Below this, a calibration is of no use even for rough screening. */
const MIN_RPD = 1.5;

const JUDGED_ON = {
  'test-rows': 'The figures come from the rows marked test, which took no part in any choice.',
  'outer-folds':
    'No row with a target is marked test. The figures come from repeating the whole training without each fold in turn; the model then learnt from all rows.',
  'held-out-rows':
    'No row with a target is marked test. The figures come from repeating the whole training without the judged rows; the model then learnt from all rows.',
};

/** What a reader must know to weigh the figures. */
export function notesOn(
  report: Omit<Report, 'notes'>,
  references: ReferenceSplit,
  split: Annotations['split'],
): string[] {
  const { rows, metrics } = report;
  const { goal, classes } = references;
  const unlearnt = goal.kind === 'class' ? classes.slice(goal.classes.length) : [];
  const oddMark = split?.find((mark) => mark && !isTestMark(mark) && !/^(train(ing)?|)$/i.test(mark.trim()));
  const unseen = report.task.kind === 'grades' ? unseenGrades(report.task.indicators, references) : [];
  const notes = [
    JUDGED_ON[report.judgedOn],
    rows.blank > 0 && `Rows with a blank target were left out: ${rows.blank}.`,
    oddMark && `Only the split "test" is held out. Rows marked ${quote(oddMark)} were trained on.`,
    rows.judged < FEW_JUDGED && `Few rows were judged (${rows.judged}), so the figures are rough.`,
    unlearnt.length > 0 && `Only test rows have ${unlearnt.map(quote).join(', ')}, so the model never answers that.`,
    unseen.length > 0 && `No training row has ${unseen.join(', ')}.`,
    rows.outliers > MANY_OUTLIERS * rows.judged &&
      `${rows.outliers} of the ${rows.judged} judged spectra are unlike the training spectra. Train on spectra like them too.`,
    (metrics.rpd ?? MIN_RPD) < MIN_RPD && `An RPD below ${MIN_RPD} is too weak for screening.`,
    rows.trained > MAX_ROWS.search &&
      `Settings were chosen on about ${MAX_ROWS.search} of the rows. Bands are selected on at most ${MAX_ROWS.bands}, and a kernel model learns from at most ${MAX_ROWS.kernel}.`,
  ];
  return notes.filter((note): note is string => Boolean(note));
}

function unseenGrades(indicators: { column: string; cuts: number[] }[], { labels, train }: ReferenceSplit): string[] {
  const names = indicators.flatMap(({ column, cuts }) =>
    [...cuts, 0].map((_, grade) => `grade ${grade} of ${quote(column)}`),
  );
  return names.filter((_, label) => train.every((row) => labels.values[row * labels.columns + label] === 0));
}
