import { idAt, type SampleTable, UNJUDGED } from '../../domain/columnar/sample-table.ts';
import { matchIds } from '../../domain/spectral/sample-ids.ts';

function* idsOf(table: SampleTable): Generator<string> {
  for (let row = 0; row < table.count; row++) yield idAt(table, row);
}

/** The program's sample that each written id stands for. It may read every id, so call it in a thread. */
export const matchSamples = (table: SampleTable, written: Iterable<string>) => matchIds(written, () => idsOf(table));

/** Whether the laboratory has reported a result or a verdict. */
export const isAnalysed = ({ samples }: SampleTable, row: number) =>
  samples.resultCount[row]! > 0 || samples.verdict[row] !== UNJUDGED;
