import { useCallback } from 'react';
import { chineseTier } from '../../messages/console/words.ts';
import { chineseValue } from '../../messages/food-groups.ts';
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

/** Words food groups and the tiers of numbers in the reader's language, and leaves users' own values as they are. */
export function useValueName(): (attribute: string, value: unknown) => string {
  const { program } = useSession();
  const isChinese = useLanguage() === 'zh';
  const enabled = isChinese && program !== undefined;
  const { data } = useGet('/v1/programs/{name}/dimensions', { path: { name: program ?? '' } }, { enabled });
  return useCallback(
    (attribute, value) => {
      if (!isChinese) return String(value);
      const text = chineseValue(attribute.replace(/^attributes\./, ''), String(value));
      const known = data ? [...data.attributes, ...data.tiered] : [];
      return isTier(text) && known.some(({ name, type }) => name === attribute && type === 'number')
        ? tierInChinese(text)
        : text;
    },
    [isChinese, data],
  );
}
