import { chineseTier } from '../../messages/console/words.ts';
import { useGet } from '../api/queries.ts';
import { useSession } from '../session/session.ts';
import { useLanguage } from './language.ts';

const TIER = /^(?:any number|over (\S+)|up to (\S+)|over (\S+) up to (\S+))$/;

/** Whether a value is worded as the service words a tier of numbers. */
export const isTier = (value: string) => TIER.test(value);

function tierInChinese(value: string): string {
  const [, over, upTo, from = over, to = upTo] = TIER.exec(value)!;
  return chineseTier(from, to);
}

/** Words the tiers of numeric attributes in the reader's language, and leaves users' own values as they are. */
export function useValueName(): (attribute: string, value: unknown) => string {
  const { program } = useSession();
  const enabled = useLanguage() === 'zh' && program !== undefined;
  const { data } = useGet('/v1/programs/{name}/dimensions', { path: { name: program ?? '' } }, { enabled });
  const known = enabled && data ? [...data.attributes, ...data.tiered] : [];
  return (attribute, value) => {
    const text = String(value);
    return isTier(text) && known.some(({ name, type }) => name === attribute && type === 'number')
      ? tierInChinese(text)
      : text;
  };
}
