import { createHash } from 'node:crypto';
import Value from 'typebox/value';
import { Problem } from '../../../platform/problem.ts';
import { isObject, parseJson } from '../../../reading/json/parse-json.ts';
import { VERSION } from '../../../version.ts';
import { FORMAT } from '../catalogue.ts';
import { refusing } from '../refusals.ts';
import { predictInTime } from './predictor.ts';
import type { Trained } from './repository.ts';
import { EXPORT_KIND, ModelExport } from './schemas.ts';

function checksumOf({ report, model }: Trained): string {
  return createHash('sha256')
    .update(JSON.stringify([report, model]))
    .digest('hex');
}

export function writeExport(name: string | null, trained: Trained): Uint8Array {
  const file = { kind: EXPORT_KIND, format: FORMAT, release: VERSION, name, sha256: checksumOf(trained), ...trained };
  return new TextEncoder().encode(JSON.stringify(file));
}

function invalidModel(detail: string): Problem {
  return new Problem(422, 'invalid-model', detail);
}

/** Whether the model gives a whole answer for the mean of its own training spectra. */
function predicts({ model, report: { task, axis, meanSpectrum } }: Trained): boolean {
  try {
    const [answer] = predictInTime(model, [{ id: 'mean', x: axis, y: meanSpectrum }]);
    if (task.kind === 'class') return typeof answer!.class === 'string';
    return Number.isFinite(task.kind === 'number' ? answer!.value : answer!.grade);
  } catch {
    return false;
  }
}

export function readExport(bytes: Uint8Array): Trained & { name: string | null } {
  const text = new TextDecoder().decode(bytes);
  const content = /^\s*\{/.test(text) ? refusing(() => parseJson(text, false)) : undefined;
  const file = content?.format === 'json' ? content.document : undefined;
  if (!isObject(file) || file.kind !== EXPORT_KIND) throw invalidModel('The file is not the export of a model.');
  if (file.format !== FORMAT) throw invalidModel(`This release reads exports of format ${FORMAT}. Upgrade Tierwatch.`);
  const [fault] = Value.Errors(ModelExport, file);
  if (fault) throw invalidModel(`The export is damaged: "${fault.instancePath.slice(1)}" ${fault.message}.`);
  const { report, model, name } = file as unknown as ReturnType<typeof readExport>;
  if (file.sha256 !== checksumOf({ report, model })) throw invalidModel('The file has changed since it was exported.');
  if (!predicts({ report, model })) throw invalidModel('The export is damaged: its model gives no prediction.');
  return { report, model, name };
}
