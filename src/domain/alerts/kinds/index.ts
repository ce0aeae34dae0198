import type { Kind } from '../candidate.ts';
import { driftKind } from './drift.ts';
import type { AlertKind } from './kind.ts';
import { limitKind } from './limit.ts';
import { resultKind } from './result.ts';
import { trendKind } from './trend.ts';

export const ALERT_KINDS: Record<Kind, AlertKind> = {
  result: resultKind,
  failures: trendKind('failures'),
  levels: trendKind('levels'),
  limit: limitKind,
  drift: driftKind,
};
