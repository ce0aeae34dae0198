import type { Message } from '../../messages/index.ts';

export interface SpectralFile {
  bytes: Uint8Array;
  filename?: string;
  mediaType?: string;
  /** The multipart field that it came in. `white` and `dark` mark a cube's references. */
  field?: string;
}

/** A rectangle of pixels: `x` counts samples and `y` lines, both from 0. */
export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface ReadOptions {
  /** Of every text file. Without it, each one's is detected. */
  charset?: string;
  /** The part of each cube that is read. Without it, all of it. */
  region?: Region;
  /** A spectrum for each pixel of the region, in place of their mean. */
  pixels?: boolean;
  /** Every block of an OPUS file, the result first, in place of the result alone. */
  allBlocks?: boolean;
}

/** Points are in the file's order, and finite; `x` only rises or only falls. Spectra may share one `x`. */
export interface Spectrum {
  id: string;
  x: Float64Array;
  y: Float64Array;
  /** Of `x`, where the file tells: `nm`, `cm-1`, `µm`, or the file's own word. */
  unit?: string;
  /** The sample that it is a scan of, where a column or an OPUS file's name tells. */
  sample?: string;
}

export interface SpectraRead {
  spectra: Spectrum[];
  /**
   * What the tables say of each spectrum, in the order of `spectra`; a blank is null. `split` and `group` go by those
   * names whatever their case, targets by their headers. Numbers have a decimal point, whatever the file had.
   */
  columns: Map<string, (string | null)[]>;
  warnings: Message[];
}
