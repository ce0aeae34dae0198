// Written from migrations/ by `npm run table-types`. Do not edit it by hand.
import type { ColumnType, Generated } from 'kysely';

/** Written as JSON text, and read back parsed. */
type Json<Written = string> = ColumnType<unknown, Written, Written>;

export interface Tables {
  alertScans: { programId: number; revision: Generated<number>; memory: Json<string | null | undefined> };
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
  blobs: {
    owner: string;
    name: string;
    part: number;
    bytes: Uint8Array;
    mediaType: string | null;
    expiresAt: Date | null;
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
  deliveries: {
    number: Generated<number>;
    id: Generated<string>;
    webhookId: string;
    type: string;
    payload: string;
    state: Generated<'pending' | 'delivered' | 'failed'>;
    attempts: Json<string | undefined>;
    createdAt: Generated<Date>;
    nextAttemptAt: Generated<Date | null>;
  };
  forecasts: {
    programId: number;
    number: number;
    format: number;
    basis: string;
    report: Json;
    design: Json;
    model: Json;
    onnx: Uint8Array;
    id: Generated<string>;
  };
  generationForecasts: { programId: number; generation: number; forecast: number };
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
  idempotencyKeys: { programId: number; key: string; contentHash: string; answer: Json; createdAt: Generated<Date> };
  installation: { id: Generated<string> };
  jobs: {
    id: Generated<string>;
    number: Generated<number>;
    programId: number | null;
    kind: string;
    automatic: Generated<boolean>;
    state: Generated<'queued' | 'running' | 'done' | 'failed' | 'cancelled'>;
    input: Json;
    progress: Generated<number>;
    result: Json<string | null | undefined>;
    error: Json<string | null | undefined>;
    attempts: Generated<number>;
    createdBy: string;
    createdAt: Generated<Date>;
    runAfter: Generated<Date>;
    startedAt: Date | null;
    heartbeatAt: Date | null;
    finishedAt: Date | null;
    requestId: string | null;
    excusedAttempts: Generated<number>;
    lane: string;
  };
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
  limitTables: { programId: number; version: number; limits: Json };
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
  rejudgings: { programId: number; version: number };
  sampleEntries: { batch: number; position: number; programId: number; sampleId: string; entry: string };
  screenings: {
    id: Generated<string>;
    number: Generated<number>;
    programId: number;
    upload: string;
    sampleId: string;
    model: string;
    spectrumHash: string;
    suspect: boolean;
    format: number;
    finding: Json;
    createdBy: string;
    createdAt: Generated<Date>;
  };
  settings: { programId: number; version: number; settings: Json };
  spectralDatasets: {
    id: string;
    number: Generated<number>;
    programId: number | null;
    format: number;
    name: string | null;
    summary: Json;
    createdBy: string;
    createdAt: Generated<Date>;
  };
  spectralModels: {
    id: string;
    number: Generated<number>;
    programId: number | null;
    format: number;
    name: string | null;
    summary: Json;
    createdBy: string;
    createdAt: Generated<Date>;
  };
  webhooks: {
    id: Generated<string>;
    url: string;
    description: string | null;
    secret: string;
    programs: string[] | null;
    enabled: Generated<boolean>;
    createdBy: string;
    createdAt: Generated<Date>;
  };
}
