import { createHash } from 'node:crypto';
import Value from 'typebox/value';
import type { Report, Trained } from '../../../domain/spectral/index.ts';
import { withCodes } from '../../../domain/spectral/report/notes.ts';
import { ENGLISH, type Message, say, wordAll } from '../../../messages/index.ts';
import { Problem } from '../../../platform/problem.ts';
import { parseJson } from '../../../reading/json/parse-json.ts';
import { isObject } from '../../../text/json.ts';
import { VERSION } from '../../../version.ts';
import { FORMAT } from '../catalogue.ts';
import { withProblems } from '../refusals.ts';
import { predictInTime } from './predictor.ts';
import { EXPORT_KIND, ModelExport } from './schemas.ts';

function checksumOf({ report, model }: Trained): string {
  return createHash('sha256')
    .update(JSON.stringify([report, model]))
    .digest('hex');
}

export function writeExport(name: string | null, { report, model }: Trained): Uint8Array {
  // As the API gives it, since format 1 holds sentences as English text.
  const trained = { report: wordAll(withCodes(report), ENGLISH) as Report, model };
  const file = { kind: EXPORT_KIND, format: FORMAT, release: VERSION, name, sha256: checksumOf(trained), ...trained };
  return new TextEncoder().encode(JSON.stringify(file));
}

function invalidModel(detail: Message): Problem {
  return new Problem(422, 'invalid-model', detail);
}

/** Whether the model gives a whole answer for the mean of its own training spectra. */
function predicts({ model, report: { task, axis, meanSpectrum } }: Trained): boolean {
  try {
    const [answer] = predictInTime(model, [{ id: 'mean', x: axis, y: meanSpectrum }]);
    if (task.kind === 'authenticity') return Number.isFinite(answer!.distance.t2 + answer!.distance.q);
    if (task.kind === 'class') return typeof answer!.class === 'string';
    return Number.isFinite(task.kind === 'number' ? answer!.value : answer!.grade);
  } catch {
    return false;
  }
}

export function readExport(bytes: Uint8Array): Trained & { name: string | null } {
  const text = new TextDecoder().decode(bytes);
  const content = /^\s*\{/.test(text) ? withProblems(() => parseJson(text, false)) : undefined;
  const file = content?.format === 'json' ? content.document : undefined;
  if (!isObject(file) || file.kind !== EXPORT_KIND) throw invalidModel(say('not-an-export'));
  if (file.format !== FORMAT) throw invalidModel(say('export-format', { format: FORMAT }));
  const [fault] = Value.Errors(ModelExport, file);
  if (fault) throw invalidModel(say('export-damaged', { path: fault.instancePath.slice(1), fault: fault.message }));
  const { report, model, name } = file as unknown as ReturnType<typeof readExport>;
  if (file.sha256 !== checksumOf({ report, model })) throw invalidModel(say('export-altered'));
  if (!predicts({ report, model })) throw invalidModel(say('export-unusable'));
  return { report, model, name };
}
