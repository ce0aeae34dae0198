import { textOf } from '../../formats/tables/table.ts';
import { memoise } from '../../text/memo.ts';
import { saysNothing } from '../clean-text.ts';
import { type ResultDraft, type ResultOrigin, sharedByResults } from '../draft.ts';
import { findField } from '../header/header-names.ts';
import { concentrationIn } from '../header/header-unit.ts';
import { kindOf, type Sheet } from '../header/sheet.ts';
import { unpackBuiltIn, unpackByTemplate } from '../packed/unpack.ts';
import { placeIn } from './place.ts';

type PackedReader = (row: number, shared: ResultDraft) => ResultDraft[] | 'nothing-detected';

/** One reader for each column whose cells pack results. `shared` is what the row's other columns say. */
export function createPackedReaders(sheet: Sheet): PackedReader[] {
  return sheet.columns
    .filter((column) => kindOf(column) === 'results')
    .map(({ meaning, header, index, packs, unit: headerUnit }) => {
      const template = typeof meaning === 'object' && 'template' in meaning ? meaning : undefined;
      const unpack = memoise(
        template
          ? unpackByTemplate(template)
          : unpackBuiltIn(packs?.map((field) => (field === 'failed_analyte' ? 'analyte' : field))),
      );
      const unit = template?.unit ?? headerUnit ?? concentrationIn(header);
      const listedAsFailing = (packs?.[0] ?? findField(header)?.name) === 'failed_analyte';
      const origin: ResultOrigin = { placeOf: ({ row }) => placeIn(sheet, row, header) };

      return (row, shared) => {
        const text = textOf(sheet.table.rows.cell(row, index));
        const isRepeat = sheet.table.mergedRows?.get(index)?.has(row);
        if (isRepeat || saysNothing(text) || /^(?:无|無|none)$/i.test(text)) return [];
        const unpacked = unpack(text.replaceAll('\r', ''));
        if (unpacked === 'nothing-detected') return unpacked;
        if (!unpacked) return [{ origin, row, analyte: text, listedAsFailing, isUnsplit: true }];
        return unpacked.map((parts) => ({
          ...sharedByResults(shared),
          origin,
          unit: unit ?? shared.unit,
          limit: shared.limit,
          listedAsFailing,
          ...parts,
        }));
      };
    });
}
