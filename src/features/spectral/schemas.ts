import Type from 'typebox';
import { paging } from '../../http/lists.ts';
import { Closed, Id, Moment, Nullable, ProgramName, Text } from '../../http/schemas.ts';

export const ById = Type.Object({ id: Id() });
export const Name = Type.String({ minLength: 1, maxLength: 200, description: 'What to call it in lists.' });
export const Seed = Type.Integer({ minimum: 0, maximum: 2 ** 31 - 1, description: 'For the random draws.' });

/** `program` says whose a new dataset or model is. A key that is limited to one program may omit it. */
export const newEntryQuery = { name: Type.Optional(Name), program: Type.Optional(ProgramName) };
export const EntriesQuery = Closed({ ...paging, program: Type.Optional(ProgramName) });

/** The members that datasets and models share. */
export const entry = {
  id: Id(),
  name: Nullable(Text()),
  program: Nullable(Text('Null if it belongs to none.')),
  createdBy: Text(),
  createdAt: Moment(),
};
