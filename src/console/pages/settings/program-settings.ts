import { useState } from 'react';
import { answerOf, api } from '../../api/client.ts';
import { useDimensions } from '../../api/dimensions.ts';
import { useProgram } from '../../session/session.ts';
import type { VerdictChanges } from './rejudged.tsx';

type Aliases = Record<string, string>;

interface AttributeSettings {
  type?: 'number' | 'category';
  role?: 'food' | 'origin' | 'producer' | 'sampledIn' | 'lot' | 'reporter';
  observer?: boolean;
  aliases?: Aliases;
}

export interface Settings {
  autoTrain: boolean;
  requireApproval?: boolean;
  attributes?: Record<string, AttributeSettings>;
  analyteAliases?: Aliases;
  units?: Aliases;
  foods?: Record<string, { group?: string; state?: string }>;
}

export type Attribute = ReturnType<typeof useAttributes>[number];

/** `save` merges a patch into the settings, and `changed` is what the last one did to the verdicts. */
export function useSaving() {
  const name = useProgram();
  const [changed, setChanged] = useState<VerdictChanges>();
  async function save(patch: object, reason?: string) {
    const params = { path: { name }, query: { reason } };
    setChanged((await answerOf(api.PUT('/v1/programs/{name}', { params, body: patch }))).changed);
  }
  return { save, changed };
}

/** The attributes that have settings, or values in the data. */
export function useAttributes(settings: Settings) {
  const { attributes = [], tiered = [] } = useDimensions().data ?? {};
  const dimensions = [...attributes, ...tiered];
  const configured = new Map(Object.entries(settings.attributes ?? {}));
  const inData = dimensions.map(({ name }) => name);
  // A patch must spell a name as the settings do, whatever its case in the data.
  const names = new Map([...inData, ...configured.keys()].map((name) => [name.toLowerCase(), name]));
  return [...names].map(([folded, name]) => ({
    name,
    found: dimensions.find((one) => one.name.toLowerCase() === folded),
    ...configured.get(name),
  }));
}
