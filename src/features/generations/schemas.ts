import Type, { type Static } from 'typebox';
import { CorrectionBody } from '../../core/correction-schemas.ts';
import { ForecastReport } from '../../core/generations/forecast-report.ts';
import { Metrics, Params, Preset, report } from '../../core/generations/schemas.ts';
import {
  Closed,
  Count,
  Flag,
  InProgram,
  Moment,
  Nullable,
  Ordinal,
  Reason,
  Sentence,
  Text,
} from '../../http/schemas.ts';

export const TrainingRequest = Closed(
  {
    preset: Type.Optional(Preset),
    tune: Type.Optional(Flag('Search the settings one at a time, on a validation split.')),
    params: Type.Optional(Params),
    reason: Type.Optional(Reason),
  },
  { examples: [{}, { preset: 'paper' }, { tune: true, params: { trees: 300 } }] },
);
export type TrainingRequest = Static<typeof TrainingRequest>;

/** A job trains as asked, or with the active generation's settings. */
export type TrainingInput = TrainingRequest & { inherit?: true };

const standing = { generation: Count(), active: Flag(), createdBy: Text(), createdAt: Moment() };
export const GenerationBody = Type.Object({ ...standing, ...report, forecast: Nullable(ForecastReport) });
export const ListedGeneration = Type.Object({
  ...standing,
  previous: report.previous,
  reason: Sentence(),
  preset: Preset,
  samples: Count(),
  metrics: Metrics,
  removed: Flag('Whether only its report is kept.'),
});
export const Activation = Type.Object({
  generation: Count(),
  previous: Nullable(Count('The generation that was active.')),
  pinned: Flag(),
  setAside: Type.Array(CorrectionBody, { description: 'Those in force that it lacks, as they stood before.' }),
  restored: Type.Array(CorrectionBody, {
    description: 'Those of its own that had been set aside, as they stood before.',
  }),
});
export const GenerationParams = InProgram({ generation: Ordinal() });
