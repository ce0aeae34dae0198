import { FileError } from '../../formats/tables/file-error.ts';
import { type Message, say } from '../../messages/index.ts';
import { isObject } from '../../text/json.ts';
import { parseJson } from '../json/parse-json.ts';
import { checkAxis, unitIn } from './axis.ts';
import type { SpectraRead, Spectrum } from './index.ts';
import { Allowance } from './limits.ts';

const decoder = new TextDecoder();

export function isJson(bytes: Uint8Array): boolean {
  return /^\s*(?:\{\s*["}]|\[\s*[{\]])/.test(decoder.decode(bytes.subarray(0, 200)));
}

function fault(pointer: string, message: Message): FileError {
  return new FileError('invalid-json', message, { pointer });
}

function spectrumOf(item: unknown, index: number, allowance: Allowance): Spectrum {
  const pointer = `/spectra/${index}`;
  if (!isObject(item)) throw fault(pointer, say('json-not-spectrum', { number: index + 1 }));
  const id = typeof item.id === 'string' || typeof item.id === 'number' ? String(item.id) : String(index + 1);
  const [x, y] = (['x', 'y'] as const).map((name) => {
    const values = item[name];
    if (!Array.isArray(values) || values.length === 0)
      throw fault(`${pointer}/${name}`, say('json-not-list', { name, id }));
    const bad = values.findIndex((value) => !Number.isFinite(value));
    if (bad >= 0) throw fault(`${pointer}/${name}/${bad}`, say('json-not-number', { point: bad + 1, name, id }));
    return Float64Array.from(values);
  }) as [Float64Array, Float64Array];
  if (x.length !== y.length) throw fault(pointer, say('json-lengths-differ', { id, x: x.length, y: y.length }));
  allowance.reserve(1, x.length);
  checkAxis(x, (point) => ({ pointer: `${pointer}/x/${point}` }));
  const { unit, sample } = item;
  return {
    id,
    x,
    y,
    ...(typeof unit === 'string' && { unit: unitIn(unit) ?? unit }),
    ...(typeof sample === 'string' && { sample }),
  };
}

/** `{spectra: [{id, x, y}]}`, as `/read` answers. The bare list, one spectrum, or one on each line will do too. */
export function readJsonSpectra(bytes: Uint8Array): SpectraRead {
  const content = parseJson(decoder.decode(bytes), false);
  const whole =
    content.format === 'json' ? content.document : content.lines.map((line) => ('value' in line ? line.value : null));
  const items = isObject(whole) ? (whole.spectra ?? ('y' in whole && [whole])) : whole;
  if (!Array.isArray(items) || items.length === 0) throw fault('/spectra', say('json-without-spectra'));
  const allowance = new Allowance();
  return { spectra: items.map((item, index) => spectrumOf(item, index, allowance)), columns: new Map(), warnings: [] };
}
