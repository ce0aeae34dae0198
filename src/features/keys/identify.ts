import type { Program } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import type { Caller } from '../../http/access.ts';
import type { Database } from '../../platform/database.ts';
import type { PreparedReads } from '../../platform/prepared-reads.ts';
import { hashOf, usableKeys } from './service.ts';

const ADMIN: Caller = { keyId: null, name: 'admin', role: 'admin', programs: null };

type Row = Program & Omit<Caller, 'name'> & { holder: string; expiresAt: Date | null };

/** Every request makes this read, and it fetches the program too, which a poll needs next. */
export function createIdentifier(db: Database, reads: PreparedReads, adminKey?: string): Services['identify'] {
  const adminHash = adminKey && hashOf(adminKey);
  const read = reads.prepare((keyHash: string, programName: string) =>
    usableKeys(db)
      .leftJoin('programs', (join) => join.on('programs.name', '=', programName))
      .selectAll('programs')
      .select(['keys.id as keyId', 'keys.name as holder', 'keys.role', 'keys.programs', 'keys.expiresAt'])
      .where('keys.hash', '=', keyHash)
      .$castTo<Row>(),
  );

  return async (key, programName = '') => {
    const keyHash = hashOf(key);
    if (keyHash === adminHash) return { caller: { ...ADMIN } };
    const row = await read(keyHash, programName);
    if (!row) return undefined;
    const { keyId, holder, role, programs, expiresAt, ...program } = row;
    if (expiresAt && expiresAt.getTime() <= Date.now()) return undefined;
    return { caller: { keyId, name: holder, role, programs }, ...(program.name === programName && { program }) };
  };
}
