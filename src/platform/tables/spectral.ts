import type { Generated } from 'kysely';
import type { Json } from './json.ts';

interface Stored {
  number: Generated<number>;
  format: number;
  createdBy: string;
  createdAt: Generated<Date>;
}

interface Described extends Stored {
  id: string;
  programId: number | null;
  name: string | null;
  summary: Json;
}

export interface SpectralTables {
  spectralDatasets: Described;
  spectralModels: Described;
  spectralParts: { owner: string; content: string; part: number; bytes: Uint8Array; createdAt: Generated<Date> };
  screenings: Stored & {
    id: Generated<string>;
    programId: number;
    upload: string;
    sampleId: string;
    model: string;
    spectrumHash: string;
    suspect: boolean;
    finding: Json;
  };
}
