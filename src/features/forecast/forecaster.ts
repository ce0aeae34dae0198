import { inPieces } from '../../core/batches/entries.ts';
import { cacheActiveModel } from '../../core/generations/model-cache.ts';
import { activeScheme } from '../../core/generations/repository.ts';
import { type Program, readRules } from '../../core/programs/repository.ts';
import { buildDataset } from '../../domain/columnar/dataset.ts';
import { buildTable } from '../../domain/columnar/sample-table.ts';
import { createInputBuilder } from '../../domain/forecast/input-builder.ts';
import { probabilitiesOf } from '../../domain/forecast/model.ts';
import type { SampleEntry } from '../../domain/records.ts';
import { spreadIndices } from '../../numeric/matrices.ts';
import type { Database } from '../../platform/database.ts';
import { openOnnxSession } from '../../platform/onnx-runtime.ts';
import { unpackHistory } from './history-file.ts';
import { findForecast, noForecast, readHistory } from './repository.ts';
import type { SampleForecast } from './schemas.ts';

export interface Detail {
  explain?: boolean;
  features?: boolean;
}

export const openForecaster = cacheActiveModel(async (db, program, generation) => {
  const stored = await findForecast(db, program.id, generation, ['id', 'design', 'model', 'onnx']);
  if (!stored) throw noForecast(generation, 409);
  const { design, model } = stored;
  const rules = await readRules(db, program);
  const scheme = (await activeScheme(db, program, rules))!;
  const history = unpackHistory(await readHistory(db, stored.id));
  return {
    rules,
    scheme,
    attributes: scheme.attributes,
    samples: history.knownDay.length,
    model,
    buildInput: createInputBuilder({ design, history, model }, scheme, rules),
    session: await openOnnxSession(stored.onnx),
  };
});

/** Only what is known of a sample before it is tested. */
function beforeTesting({ id, sampledOn, producedOn, shelfLife, strategy, attributes }: SampleEntry): SampleEntry {
  return { id, sampledOn, producedOn, shelfLife, strategy, attributes, results: [] };
}

/** Forecasts `entries`, in order, with the active generation's ONNX file. Call it in a worker thread. */
export async function forecastSamples(
  db: Database,
  program: Program,
  entries: SampleEntry[],
  { explain, features }: Detail = {},
): Promise<{ generation: number; forecasts: SampleForecast[] }> {
  const { generation, rules, attributes, model, buildInput, session } = await openForecaster(db, program);
  const dateAt = (position: number) => entries[position]!.sampledOn;
  const byDate = spreadIndices(entries.length).sort(
    (a, b) => Number(dateAt(a) > dateAt(b)) - Number(dateAt(a) < dateAt(b)),
  );
  const forecasts = new Array<SampleForecast>(entries.length);
  for (const positions of inPieces(byDate)) {
    const samples = positions.map((position) => rules.judgeAlone(beforeTesting(entries[position]!)));
    const { input, inputAt, analytes, reasonsAt } = buildInput(
      buildDataset(buildTable(samples, rules), attributes, rules),
    );
    const probabilities = session ? await session.run(input) : probabilitiesOf(model, input);
    for (const [row, position] of positions.entries()) {
      forecasts[position] = {
        id: entries[position]!.id,
        probability: probabilities[row]!,
        analytes: analytes[row]!,
        reasons: explain ? reasonsAt(row) : undefined,
        features: features ? [...inputAt(row)] : undefined,
      };
    }
  }
  return { generation, forecasts };
}
