import type { Answer } from '../../../api/types.ts';
import { changed, useAddress } from '../../../components/address.ts';

export const SUPPLIERS = '/v1/programs/{name}/suppliers';
export const SUPPLIER = '/v1/programs/{name}/suppliers/{supplier}';
export const FUNNEL = '/v1/programs/{name}/funnel';

export type SupplierInFull = Answer<typeof SUPPLIER>;

/** Which attribute names the suppliers, and the period. */
export interface Question {
  attribute: string;
  from?: string;
  to?: string;
}

/** Links to a supplier's page, or with null back to the list, for the same question. */
export function useSupplierLink(): (supplier: string | null) => string {
  const [params] = useAddress();
  return (supplier) => `?${changed(params, { supplier, alertCursor: null, caseCursor: null })}`;
}
