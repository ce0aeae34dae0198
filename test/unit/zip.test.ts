import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { zipEntries } from '../../src/formats/zip.ts';
import { unpackFiles } from '../../src/reading/spectra/unpack-files.ts';

const contentsOf = (zip) => Object.fromEntries(zipEntries(zip).map(({ name, read }) => [name, String(read())]));

test.each([0, 6])('an archive packed at level %d reads back', (level) => {
  const files = { 'empty.csv': '', '光谱/a.csv': '1,2\n'.repeat(50_000) };
  const parts = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
  expect(contentsOf(zipSync(parts, { level }))).toEqual(files);
});

test('a digit that has changed is noticed', () => {
  const zip = Buffer.from(zipSync({ 'a.csv': Buffer.from('lead,0.1') }, { level: 0 }));
  zip.write('9', zip.indexOf('0.1'));
  expect(() => contentsOf(zip)).toThrow(/CRC/);
});

test.each([
  ['unpacks to more than it says', 24, 10],
  ['has lost its packed bytes', 20, 0],
])('an entry that %s is refused', (_, field, value) => {
  const zip = Buffer.from(zipSync({ 'a.csv': Buffer.from('1,2\n'.repeat(1000)) }));
  zip.writeUInt32LE(value, zip.lastIndexOf('PK\x01\x02') + field);
  expect(() => contentsOf(zip)).toThrow();
});

test('an archive of spectra that holds one name twice is refused by that name', () => {
  const zip = Buffer.from(zipSync({ 'a.csv': Buffer.from('1,2'), 'b.csv': Buffer.from('3,4') }));
  const bytes = Buffer.from(zip.toString('latin1').replaceAll('b.csv', 'a.csv'), 'latin1');
  expect(() => unpackFiles([{ bytes }], [])).toThrow('holds "a.csv" twice');
});

test('an entry whose own header lacks the CRC is checked by the directory’s', () => {
  const zip = Buffer.from(zipSync({ 'a.csv': Buffer.from('lead,0.1') }, { level: 0 }));
  zip.writeUInt32LE(0, 14);
  expect(contentsOf(zip)).toEqual({ 'a.csv': 'lead,0.1' });
  zip.write('9', zip.indexOf('0.1'));
  expect(() => contentsOf(zip)).toThrow(/CRC/);
});

test('ZIP64 is read', () => {
  // From Python's zipfile, with ZIP64_LIMIT = 0.
  const zip =
    'UEsDBC0AAAAIAAdnIl6bbA4r//////////8BABQAYQEAEAADAAAAAAAAAAUAAAAAAAAAM9QxAgBQSwMELQAAAAgAB2ciXsAd6cH//////////wEAFABiAQAQAAMAAAAAAAAABQAAAAAAAAAz1jEBAFBLAQItAy0AAAAIAAdnIl6bbA4r//////////8BABQAAAAAAAAAAACAAQAAAABhAQAQAAMAAAAAAAAABQAAAAAAAABQSwECLQMtAAAACAAHZyJewB3pwf//////////AQAcAAAAAAAAAAAAgAH/////YgEAGAADAAAAAAAAAAUAAAAAAAAAOAAAAAAAAABQSwYGLAAAAAAAAAAtAC0AAAAAAAAAAAACAAAAAAAAAAIAAAAAAAAAjgAAAAAAAABwAAAAAAAAAFBLBgcAAAAA/gAAAAAAAAABAAAAUEsFBgAAAAACAAIAjgAAAHAAAAAAAA==';
  expect(contentsOf(Buffer.from(zip, 'base64'))).toEqual({ a: '1,2', b: '3,4' });
});
