import type { Generated } from 'kysely';
import type { AlertTables } from './tables/alerts.ts';
import type { ForecastTables } from './tables/forecasts.ts';
import type { Json, OptionalJson } from './tables/json.ts';
import type { SpectralTables } from './tables/spectral.ts';
import type { WebhookTables } from './tables/webhooks.ts';

export type JobState = 'queued' | 'running' | 'done' | 'failed' | 'cancelled';

/** The tables of `migrations/`, with their names in camel case. */
export interface Tables extends AlertTables, ForecastTables, SpectralTables, WebhookTables {
  installation: { id: string };
  keys: {
    id: Generated<string>;
    name: string;
    role: 'viewer' | 'inspector' | 'expert' | 'admin';
    programs: string[] | null;
    hash: string;
    createdAt: Generated<Date>;
    expiresAt: Date | null;
    revokedAt: Date | null;
  };
  programs: {
    id: Generated<number>;
    name: string;
    version: Generated<number>;
    dataVersion: Generated<number>;
    rulesVersion: Generated<number>;
    attemptedVersion: Generated<number>;
    generation: number | null;
    pinnedVersion: number | null;
    createdAt: Generated<Date>;
  };
  settings: { programId: number; version: number; settings: Json };
  limitTables: { programId: number; version: number; limits: Json };
  batches: {
    number: Generated<number>;
    id: Generated<string>;
    programId: number;
    publishedVersion: number | null;
    withdrawnVersion: number | null;
    mode: 'merge' | 'replace';
    contentHash: string;
    filename: string | null;
    samples: number;
    results: number;
    added: Generated<number>;
    revised: Generated<number>;
    attributeTypes: Json;
    createdBy: string;
    createdAt: Generated<Date>;
    touchedAt: Generated<Date>;
    withdrawnAt: Date | null;
  };
  sampleEntries: { batch: number; position: number; programId: number; sampleId: string; entry: string };
  idempotencyKeys: { programId: number; key: string; contentHash: string; answer: Json };
  heldFiles: {
    id: string;
    part: number;
    programId: number;
    mediaType: string;
    bytes: Uint8Array;
    createdAt: Generated<Date>;
  };
  corrections: {
    id: Generated<string>;
    programId: number;
    version: number;
    endedVersion: number | null;
    endedAs: 'revoked' | 'expired' | null;
    changes: Json;
    reason: string;
    author: string;
    keyId: string | null;
    createdAt: Generated<Date>;
    expiresAt: Date | null;
    endedAt: Date | null;
  };
  generations: {
    programId: number;
    number: number;
    format: number;
    version: number;
    report: Json;
    importance: Json;
    scheme: Json;
    model: Json;
    onnx: Uint8Array;
    createdBy: string;
    createdAt: Generated<Date>;
  };
  jobs: {
    id: Generated<string>;
    number: Generated<number>;
    programId: number | null;
    kind: string;
    automatic: Generated<boolean>;
    state: Generated<JobState>;
    input: Json;
    progress: Generated<number>;
    result: OptionalJson;
    error: OptionalJson;
    attempts: Generated<number>;
    requestId: string | null;
    createdBy: string;
    createdAt: Generated<Date>;
    runAfter: Generated<Date>;
    startedAt: Date | null;
    heartbeatAt: Date | null;
    finishedAt: Date | null;
  };
  audit: {
    number: Generated<number>;
    programId: number | null;
    at: Generated<Date>;
    actor: string;
    keyId: string | null;
    action: string;
    subject: string;
    reason: string | null;
    details: Json;
  };
}
