import Type from 'typebox';
import { FREQUENCIES } from '../../core/deliveries/schedule.ts';
import { Closed, Id, Moment, OneOf, Text } from '../../http/schemas.ts';

const preferences = {
  frequency: OneOf(FREQUENCIES, 'At once, which is the default, or as a daily digest.'),
  language: OneOf(['en', 'zh'], 'By default, the request’s.'),
  hour: Type.Integer({ minimum: 0, maximum: 23, description: 'When a digest is sent. The default is 7.' }),
  timeZone: Type.String({ maxLength: 64, description: 'Of `hour`, such as `Asia/Shanghai`. The default is UTC.' }),
};

const optional = Type.Partial(Type.Object(preferences)).properties;
const email = Type.String({ format: 'email', maxLength: 254 });

export const NewSubscription = Closed(
  { email, ...optional },
  { examples: [{ email: 'duty@example.org', frequency: 'daily', timeZone: 'Europe/London' }] },
);
export const SubscriptionChanges = Closed(optional);
export const Subscription = Type.Object({ id: Id(), email, ...preferences, createdBy: Text(), createdAt: Moment() });
