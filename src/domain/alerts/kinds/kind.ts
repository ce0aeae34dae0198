import type { Message } from '../../../messages/index.ts';
import type { Dataset } from '../../columnar/dataset.ts';
import type { SampleTable } from '../../columnar/sample-table.ts';
import type { LimitHistory } from '../../limit-history/history.ts';
import type { Change } from '../../risk/scheme.ts';
import type { JudgedSample, Rules } from '../../samples/rules.ts';
import type { AlertCandidate, Report, Trend } from '../candidate.ts';
import type { AlertSettings } from '../settings.ts';
import type { KnownAlert, State } from '../states.ts';
import type { Watch } from '../trends/watch.ts';

/** What a scan gives each kind. */
export interface Scan {
  dataset: Dataset;
  rules: Rules;
  settings: AlertSettings;
  /** The experts' corrections in force. */
  corrections: readonly Change[];
  limits: LimitHistory;
  watchOf(trend: Trend): Watch;
}

export interface Detection {
  /** `memory` is a cache for the next scan, which is given it back. It is stored only if it is not the same object. */
  find(scan: Scan, memory?: unknown): { candidates: AlertCandidate[]; memory?: unknown };
  /** The ids of the samples that say something that the stored alert did not. */
  newEvidence(candidate: AlertCandidate, alert: KnownAlert): string[];
  /** The states that new evidence opens an alert from. */
  opensFrom: State[];
  /** Whether a sample is still what made it evidence. If not, an alert that is no longer found was `revised`. */
  isEvidence(table: SampleTable, row: number, alert: KnownAlert): boolean;
  /** Adds what only the samples' text can say. It is called only for an alert that is about to be stored. */
  complete?(candidate: AlertCandidate, read: (id: string) => Promise<JudgedSample>, scan: Scan): Promise<Report>;
}

export interface AlertKind {
  /** What changed, where and since when. */
  message(report: Report, evidence: string[]): Message;
  /** A kind without it is raised from outside a scan, and scans leave its alerts alone. */
  detection?: Detection;
}
