import { isObject } from '../../text/json.ts';
import { itemFault, itemsOf } from '../json/json-items.ts';
import { type Complain, cellOf, checkMembers, shownValue } from '../json/members.ts';
import type { JsonContent } from '../json/parse-json.ts';
import type { Finding } from '../reading.ts';
import type { LimitDraft } from './draft.ts';
import { LIMIT_FIELDS } from './fields.ts';

export function draftJson(content: JsonContent): LimitDraft[] {
  const items = itemsOf(content, 'limits', ['analyte']);
  const source = { pointIsDecimal: 'certainly' } as const;
  return items.values.map((item, index) => {
    let fault: Finding | undefined;
    const complain: Complain = (code, pointer, message, value) => {
      fault ??= { code, ...items.placeOf(index, pointer), value: shownValue(value), message };
    };
    const wrongItem = itemFault(items, index);
    if (wrongItem) complain(wrongItem.code, '', wrongItem.message, item);
    const members = isObject(item) ? item : {};
    checkMembers(members, LIMIT_FIELDS, '', complain);
    const cells = Object.fromEntries(LIMIT_FIELDS.map((field) => [field, cellOf(members, field, '', complain)]));
    return { source, cells, fault, placeOf: (field) => items.placeOf(index, `/${field}`) };
  });
}
