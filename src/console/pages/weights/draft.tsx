import { useSessionStorage } from '@mantine/hooks';
import { createContext, type ReactNode, use } from 'react';
import { useSession } from '../../session/session.ts';

/** An analyte without a tier stands for its severity. */
export type Subject = { attribute: string; value: string } | { analyte: string; tier?: number };

export interface Edit {
  subject: Subject;
  number: number;
  /** The number that the expert saw. */
  expected: number;
}

export const idOf = (subject: Subject) =>
  JSON.stringify('attribute' in subject ? [subject.attribute, subject.value] : [subject.analyte, subject.tier]);

export function changeOf({ subject, number, expected }: Edit) {
  const isSeverity = 'analyte' in subject && subject.tier === undefined;
  return { ...subject, ...(isSeverity ? { severity: number } : { weight: number }), expected };
}

/** Edits that are not yet a correction. They survive navigation and a reload. */
function useStoredDraft() {
  const { caller, program } = useSession();
  const [edits, setEdits] = useSessionStorage<Edit[]>({
    key: `tierwatch.draft.${JSON.stringify([caller.name, program])}`,
    defaultValue: [],
    getInitialValueInEffect: false,
  });
  const isOf = (subject: Subject) => (edit: Edit) => idOf(edit.subject) === idOf(subject);
  return {
    edits,
    find: (subject: Subject) => edits.find(isOf(subject)),
    set(edit: Edit) {
      const place = edits.findIndex(isOf(edit.subject));
      setEdits(place < 0 ? [...edits, edit] : edits.with(place, edit));
    },
    drop: (subject: Subject) => setEdits(edits.filter((edit) => !isOf(subject)(edit))),
    clear: () => setEdits([]),
  };
}

const DraftContext = createContext<ReturnType<typeof useStoredDraft> | null>(null);

export function DraftProvider({ children }: { children: ReactNode }) {
  return <DraftContext value={useStoredDraft()}>{children}</DraftContext>;
}

export const useDraft = () => use(DraftContext)!;
