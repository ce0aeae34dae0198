import type { Program } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import type { Caller } from '../../http/access.ts';
import type { Database, DatabaseServer } from '../../platform/database.ts';
import { shareReads } from '../../platform/shared-reads.ts';
import { hashOf, usableKeys } from './service.ts';

const [KEY_HASH, PROGRAM_NAME] = ['the hash', 'the name'];
const ADMIN: Caller = { keyId: null, name: 'admin', role: 'admin', programs: null };

type Row = Program & Omit<Caller, 'name'> & { holder: string; expiresAt: Date | null };

/** Every request makes this read, so it is built once, and it fetches the program too, which a poll needs next. */
export function createIdentifier(db: Database, server: DatabaseServer, adminKey?: string): Services['identify'] {
  const adminHash = adminKey && hashOf(adminKey);
  const query = usableKeys(db)
    .leftJoin('programs', (join) => join.on('programs.name', '=', PROGRAM_NAME))
    .selectAll('programs')
    .select(['keys.id as keyId', 'keys.name as holder', 'keys.role', 'keys.programs', 'keys.expiresAt'])
    .where('keys.hash', '=', KEY_HASH)
    .compile();
  const read = shareReads(server, async (asked) => {
    // A name with a zero in it, which PostgreSQL would refuse, is cut short here, and so matches no program below.
    const [keyHash, name] = asked.split('\0');
    const parameters = query.parameters.map((own) => (own === KEY_HASH ? keyHash : own === PROGRAM_NAME ? name : own));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows[0];
  });

  return async (key, programName = '') => {
    const keyHash = hashOf(key);
    if (keyHash === adminHash) return { caller: { ...ADMIN } };
    const row = await read(`${keyHash}\0${programName}`);
    if (!row) return undefined;
    const { keyId, holder, role, programs, expiresAt, ...program } = row;
    if (expiresAt && expiresAt.getTime() <= Date.now()) return undefined;
    return { caller: { keyId, name: holder, role, programs }, ...(program.name === programName && { program }) };
  };
}
