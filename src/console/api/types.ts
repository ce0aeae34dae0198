import type { Paths } from './paths.generated.ts';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';
type Operation<Path extends keyof Paths, Verb extends Method> = Paths[Path][Verb & keyof Paths[Path]];
type Json<Message> = Message extends { content: { 'application/json': infer Body } } ? Body : never;

export type ReadablePath = { [Path in keyof Paths]: 'get' extends keyof Paths[Path] ? Path : never }[keyof Paths];

/** What a route answers, such as `Answer<'/v1/programs/{name}/samples'>['items'][number]`. */
export type Answer<Path extends keyof Paths, Verb extends Method = 'get', Status extends number = 200 | 201> =
  Operation<Path, Verb> extends { responses: infer Responses } ? Json<Responses[Status & keyof Responses]> : never;

export type Body<Path extends keyof Paths, Verb extends Method = 'post'> =
  Operation<Path, Verb> extends { requestBody: infer Request } ? Json<Request> : never;

export type Params<Path extends keyof Paths, Verb extends Method = 'get'> =
  Operation<Path, Verb> extends { parameters: infer Parameters } ? Parameters : never;

export type Sample = Answer<'/v1/programs/{name}/samples'>['items'][number];
export type Level = NonNullable<Sample['level']>;
export type Verdict = Sample['verdict'];
export type Summary = Answer<'/v1/programs/{name}/summary'>;
export type Job = Answer<'/v1/jobs/{job}'>;
