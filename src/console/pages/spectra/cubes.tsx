import { TextInput, type TextInputProps } from '@mantine/core';
import { messages } from '../../../messages/console/spectra.ts';
import { useMessages } from '../../language/language.ts';

export const hasCube = (files: File[]) => files.some(({ name }) => /\.(hdr|zip)$/i.test(name));

export const isPartOfCube = ({ name }: File) =>
  /\.(hdr|raw|img|dat|bil|bip|bsq|bin|cube|envi|float)$|^[^.]*$/i.test(name);

export function spectraForm(files: File[], region: string): FormData {
  const form = new FormData();
  for (const file of files) form.append('file', file);
  if (hasCube(files) && region.trim()) form.append('region', region.trim());
  return form;
}

export function RegionField(props: TextInputProps) {
  const t = useMessages(messages);
  return <TextInput label={t.region} description={t.regionHint} placeholder="0,0,20,10" maxLength={200} {...props} />;
}
