import type { ErrorObject } from 'ajv';
import { type Message, say, together } from '../messages/index.ts';
import { members } from '../messages/service/members.ts';
import { nearestNames } from '../text/nearest.ts';
import { PROGRAM_NAME } from './schemas.ts';

const BOUNDS = {
  minimum: 'at-least',
  maximum: 'at-most',
  exclusiveMinimum: 'above',
  exclusiveMaximum: 'below',
  minLength: 'too-short',
  maxLength: 'too-long',
  minItems: 'too-few-items',
  maxItems: 'too-many-items',
  minProperties: 'too-few-members',
  maxProperties: 'too-many-members',
} as const;

/** What the console's users call the last member of a pointer that has such a name. */
function memberName(pointer: string): Message {
  const code = pointer
    .split('/')
    .map((name) => `the-${name}`)
    .findLast((one) => one in members);
  return say((code ?? 'the-value') as keyof typeof members);
}

/** Words an error of Ajv's from its keyword. `part` is the body, the querystring, the params or the headers. */
export function describeFault({ keyword, instancePath, params, parentSchema }: ErrorObject, part: string): Message {
  const name = memberName(instancePath);
  const subject = instancePath ? say('member', { path: instancePath.slice(1), name }) : say('request-part', { part });
  const { description = '', properties = {} } = parentSchema ?? {};
  const help = description && ` ${description}`;
  if (keyword in BOUNDS)
    return say(`value-${BOUNDS[keyword as keyof typeof BOUNDS]}`, { subject, limit: params.limit });
  switch (keyword) {
    case 'type':
    case 'format':
      return say(`value-wrong-${keyword}`, { subject, wanted: String(params[keyword]) });
    case 'finite':
      return say('value-infinite', { subject });
    case 'enum':
      return say('value-not-a-choice', {
        subject,
        choices: params.allowedValues.filter((one: unknown) => one !== null),
      });
    case 'anyOf':
      return say('value-in-no-form', { subject, help });
    case 'required': {
      const member = params.missingProperty;
      return say('member-missing', { subject, member, name: memberName(member) });
    }
    case 'additionalProperties': {
      const member = params.additionalProperty;
      const [nearest] = nearestNames(member, Object.keys(properties));
      return together(say('member-unknown', { subject, member }), nearest && say('nearest-member', { nearest }));
    }
    case 'pattern':
      if (params.pattern === '\\S') return say('value-blank', { subject });
      if (params.pattern === PROGRAM_NAME) return say('bad-program-name', { subject });
  }
  return say('value-invalid', { subject, help });
}
