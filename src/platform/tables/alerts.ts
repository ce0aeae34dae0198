import type { Generated } from 'kysely';
import type { Json, OptionalJson } from './json.ts';

export interface AlertTables {
  alertScans: { programId: number; revision: Generated<number>; memory: OptionalJson };
  alerts: {
    id: string;
    programId: number;
    format: number;
    kind: 'result' | 'failures' | 'levels';
    state: 'open' | 'acknowledged' | 'closed' | 'historic';
    retraction: 'withdrawn' | 'revised' | 'recalculated' | null;
    raisedOn: string;
    lastOn: string;
    report: Json;
    samples: Json;
    evidence: Json;
    series: Json;
    digest: string;
    announced: boolean;
    handledBy: string | null;
    handledAt: Date | null;
    reason: string | null;
    createdAt: Generated<Date>;
  };
}
