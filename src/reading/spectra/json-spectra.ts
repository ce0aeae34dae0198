import { FileError } from '../../formats/tables/file-error.ts';
import { quote } from '../../text/quote.ts';
import { isObject, parseJson } from '../json/parse-json.ts';
import { checkAxis } from './axis.ts';
import type { SpectraRead, Spectrum } from './index.ts';
import { Allowance } from './limits.ts';

const decoder = new TextDecoder();

export function isJson(bytes: Uint8Array): boolean {
  return /^\s*(?:\{\s*["}]|\[\s*[{\]])/.test(decoder.decode(bytes.subarray(0, 200)));
}

function fault(pointer: string, message: string): FileError {
  return new FileError('invalid-json', message, { pointer });
}

function spectrumOf(item: unknown, index: number, allowance: Allowance): Spectrum {
  const pointer = `/spectra/${index}`;
  if (!isObject(item)) throw fault(pointer, `Spectrum ${index + 1} must be {id, x, y}.`);
  const id = typeof item.id === 'string' || typeof item.id === 'number' ? String(item.id) : String(index + 1);
  const [x, y] = (['x', 'y'] as const).map((name) => {
    const values = item[name];
    const subject = `"${name}" of the spectrum ${quote(id)}`;
    if (!Array.isArray(values) || values.length === 0)
      throw fault(`${pointer}/${name}`, `${subject} must be a list of numbers.`);
    const bad = values.findIndex((value) => !Number.isFinite(value));
    if (bad >= 0) throw fault(`${pointer}/${name}/${bad}`, `Point ${bad + 1} in ${subject} is not a number.`);
    return Float64Array.from(values);
  }) as [Float64Array, Float64Array];
  if (x.length !== y.length) {
    throw fault(pointer, `The spectrum ${quote(id)} has ${x.length} points in "x" and ${y.length} in "y".`);
  }
  allowance.reserve(1, x.length);
  checkAxis(x, (point) => ({ pointer: `${pointer}/x/${point}` }));
  return { id, x, y, ...(typeof item.unit === 'string' && { unit: item.unit }) };
}

/** `{spectra: [{id, x, y}]}`, as `/read` answers. The bare list, one spectrum, or one on each line will do too. */
export function readJsonSpectra(bytes: Uint8Array): SpectraRead {
  const content = parseJson(decoder.decode(bytes), false);
  const whole =
    content.format === 'json' ? content.document : content.lines.map((line) => ('value' in line ? line.value : null));
  const items = isObject(whole) ? (whole.spectra ?? ('y' in whole && [whole])) : whole;
  if (!Array.isArray(items) || items.length === 0) {
    throw fault('/spectra', 'The JSON holds no spectra. Send {"spectra": [{"id": "a", "x": […], "y": […]}]}.');
  }
  const allowance = new Allowance();
  return { spectra: items.map((item, index) => spectrumOf(item, index, allowance)), columns: new Map(), warnings: [] };
}
