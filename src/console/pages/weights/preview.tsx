import { messages } from '../../../messages/console/weights.ts';
import type { Answer } from '../../api/types.ts';
import { CorrectionList } from '../../components/correction-list.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Movement } from '../../components/movement.tsx';
import { Note } from '../../components/note.tsx';
import { useText } from '../../language/text.ts';

type Previewed = Answer<'/v1/programs/{name}/corrections', 'post'>;

const CAUSES = ['newData', 'otherCorrections', 'correction'] as const;

/** What the next generation would change. The causes are shown apart if the correction is not the only one. */
export function Preview({ preview }: { preview: Previewed }) {
  const { t, format } = useText(messages);
  const { causes, generation } = preview;
  const moving = CAUSES.filter((cause) => cause === 'correction' || causes[cause].movers.length > 0);
  return (
    <>
      <Movement movement={preview} />
      {moving.length > 1 && (
        <DataTable
          label={t.cause}
          rows={moving}
          columns={[
            { header: t.cause, cell: (cause) => t.causes[cause] },
            { header: t.changeLevel, numeric: true, cell: (cause) => format.count(causes[cause].levelChanges) },
          ]}
        />
      )}
      <CorrectionList title={t.alsoBegin} corrections={causes.otherCorrections.added} />
      <CorrectionList title={t.alsoEnd} corrections={causes.otherCorrections.removed} />
      <Note>{`${t.previewNote(generation)} ${moving.length > 1 ? t.causesNote : t.onlyCause}`}</Note>
    </>
  );
}
