import { Ajv, type ErrorObject } from 'ajv';
import formats from 'ajv-formats';
import type { FastifyInstance } from 'fastify';
import { checkJsonSize } from '../formats/json-size.ts';
import type { FileError } from '../formats/tables/file-error.ts';
import { type Message, say, together } from '../messages/index.ts';
import { Problem } from '../platform/problem.ts';
import { describeFault } from './faults.ts';

/** These bodies are parsed on the event loop. */
const JSON_LIMITS = { depth: 20, objects: 100_000, values: 500_000 };

/** A union fails once for each of its forms. The deepest error is about the form that was meant. */
function mostTelling(errors: ErrorObject[]): ErrorObject {
  const depth = Math.max(...errors.map(({ instancePath }) => instancePath.length));
  const deepest = errors.filter(({ instancePath }) => instancePath.length === depth);
  return (
    deepest.find(({ keyword, data }) => keyword === 'enum' && typeof data === 'string') ??
    deepest.findLast(({ keyword }) => keyword !== 'if')!
  );
}

/** Ajv makes a number of the text "Infinity", and then holds it to no maximum. */
function infinityIn(data: unknown): ErrorObject | undefined {
  const name = Object.entries(data ?? {}).find(([, value]) => value === Infinity || value === -Infinity)?.[0];
  return name === undefined ? undefined : { keyword: 'finite', schemaPath: '', params: {}, instancePath: `/${name}` };
}

export function invalidRequest(errors: { pointer: string; message: Message; nearest?: string[] }[]): Problem {
  return new Problem(422, 'invalid-request', together(...errors.map(({ message }) => message)), { errors });
}

/** For one fault, at the member that `pointer` names. */
export const invalidAt = (pointer: string, message: Message) => invalidRequest([{ pointer, message }]);

/** PostgreSQL stores neither NUL nor half of a surrogate pair. */
function assertStorable(value: unknown): void {
  if (typeof value === 'string' && /[\0\p{Surrogate}]/u.test(value)) {
    throw new Problem(400, 'bad-request', say('unstorable-text'));
  }
  if (typeof value !== 'object' || value === null) return;
  for (const [name, member] of Object.entries(value)) {
    assertStorable(name);
    assertStorable(member);
  }
}

export function validateRequests(app: FastifyInstance): void {
  const ajv = (coerceTypes: boolean | 'array') =>
    formats
      .default(new Ajv({ coerceTypes, useDefaults: true, allowUnionTypes: true, verbose: true }))
      // The usual pattern also takes a `urn:uuid:` prefix, which PostgreSQL refuses.
      .addFormat('uuid', /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i);
  // A URL holds only text. A body has types, and there `null` must not pass for `false`.
  const [forBodies, forUrls] = [ajv(false), ajv('array')];

  app.setValidatorCompiler(({ schema, httpPart }) => {
    const validate = (httpPart === 'body' ? forBodies : forUrls).compile(schema);
    return (data) => {
      const fault = validate(data) ? infinityIn(data) : mostTelling(validate.errors!);
      if (!fault) return true;
      const message = describeFault(fault, httpPart!);
      return { error: Object.assign(invalidAt(fault.instancePath, message), { statusCode: 422 }) };
    };
  });

  app.addHook('preValidation', (request, _reply, done) => {
    if (request.routeOptions.schema?.body) request.body ??= {};
    for (const part of [request.params, request.query, request.body]) assertStorable(part);
    done();
  });

  // Many clients send this type with no body at all.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body: string, done) => {
    try {
      checkJsonSize(body, JSON_LIMITS);
    } catch (error) {
      return done(new Problem(413, 'too-large', (error as FileError).sentence));
    }
    return body === '' ? done(null, undefined) : parseJson(request, body, done);
  });
}
