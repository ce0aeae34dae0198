import { tooLarge } from '../../../formats/tables/bounds.ts';
import { FileError } from '../../../formats/tables/file-error.ts';
import { say } from '../../../messages/index.ts';
import { checkAxis, unitIn } from '../axis.ts';
import { MAX_BANDS } from '../limits.ts';
import { damaged } from '../reading.ts';

export type CubeHeader = ReturnType<typeof readHeader>;

export function isEnviHeader(bytes: Uint8Array): boolean {
  const opening = String.fromCharCode(...bytes.subarray(0, 64)).replaceAll('\0', '');
  return /^\W*ENVI[ \t]*[\r\n]/.test(opening);
}

export function readHeader(lines: string[]) {
  const fields = readFields(lines);
  const whole = (name: string, least: number, otherwise?: number) => {
    const text = fields.get(name);
    if (!text && otherwise !== undefined) return otherwise;
    if (!text) throw damaged(say('envi-field-missing', { name }));
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw damaged(say('envi-field-invalid', { name, text, least }));
  };
  const size = { samples: whole('samples', 1), lines: whole('lines', 1), bands: whole('bands', 1) };
  if (size.bands > MAX_BANDS) throw tooLarge('The cube', MAX_BANDS, 'bands');
  if (/spectral library/i.test(fields.get('file type') ?? '')) {
    throw new FileError('unsupported-media-type', say('envi-library'));
  }
  const interleave = fields.get('interleave')?.toLowerCase() ?? (size.bands === 1 ? 'bsq' : '');
  if (!['bil', 'bip', 'bsq'].includes(interleave)) throw damaged(say('envi-interleave', { interleave }));
  const units = fields.get('wavelength units');
  const listed = (name: string) => readBandList(name, fields.get(name), size.bands);
  const flags = listed('bbl');
  const good = [...Array(size.bands).keys()].filter((band) => flags?.[band] !== 0);
  if (good.length === 0) throw damaged(say('envi-no-good-band'));
  return {
    ...size,
    /** The bands that the bad band list leaves. */
    good,
    gains: listed('data gain values'),
    offsets: listed('data offset values'),
    interleave,
    dataType: whole('data type', 1),
    offset: whole('header offset', 0, 0),
    littleEndian: whole('byte order', 0, 0) === 0,
    wavelengths: readWavelengths(fields.get('wavelength'), size.bands),
    unit: units ? unitIn(units) : undefined,
    ignored: Number(fields.get('data ignore value') || Number.NaN),
    scale: Number(fields.get('reflectance scale factor')) || 1,
  };
}

/** `name = value`, where a value in braces may take many lines. */
function readFields(lines: string[]): Map<string, string> {
  const fields = new Map<string, string>();
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at]!.trim();
    const equals = line.indexOf('=');
    if (line.startsWith(';') || equals < 0) continue;
    const name = line.slice(0, equals).trim().toLowerCase().replace(/\s+/g, ' ');
    const parts = [line.slice(equals + 1).trim()];
    if (parts[0] === '' && lines[at + 1]?.trim().startsWith('{')) parts[0] = lines[++at]!.trim();
    while (parts[0]!.startsWith('{') && !parts.at(-1)!.includes('}')) {
      if (++at === lines.length) throw damaged(say('envi-header-cut-short', { name }));
      parts.push(lines[at]!);
    }
    fields.set(name, parts.join(' ').replace(/[{}]/g, '').trim());
  }
  return fields;
}

const numbersIn = (text: string) => Float64Array.from(text.split(/[\s,]+/, MAX_BANDS + 2).filter(Boolean), Number);

function readBandList(name: string, text: string | undefined, bands: number): Float64Array | undefined {
  if (!text) return undefined;
  const values = numbersIn(text);
  if (values.length === bands && values.every(Number.isFinite)) return values;
  throw damaged(say('envi-band-list', { name, bands }));
}

function readWavelengths(text: string | undefined, bands: number): Float64Array | undefined {
  if (!text) return undefined;
  const wavelengths = numbersIn(text);
  if (wavelengths.length !== bands) {
    throw new FileError('bad-axis', say('envi-wavelengths', { wavelengths: wavelengths.length, bands }));
  }
  checkAxis(wavelengths);
  return wavelengths;
}
