import type { Json } from './json.ts';

export interface ForecastTables {
  forecasts: {
    programId: number;
    number: number;
    format: number;
    basis: string;
    report: Json;
    design: Json;
    model: Json;
    onnx: Uint8Array;
  };
  forecastHistories: { programId: number; forecast: number; part: number; bytes: Uint8Array };
  generationForecasts: { programId: number; generation: number; forecast: number };
}
