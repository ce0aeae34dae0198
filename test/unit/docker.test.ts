// Static checks, which need no Docker engine.
import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';

const inRoot = (name) => new URL(`../../${name}`, import.meta.url);
const read = (name) => readFileSync(inRoot(name), 'utf8');
const stages = read('Dockerfile')
  .split(/^FROM /m)
  .slice(1);
const { services } = parse(read('docker-compose.yml'), { merge: true });

it('the image is built apart, runs without root and checks its readiness', () => {
  expect(stages).toHaveLength(2);
  expect(stages[1]).not.toContain('npm ');
  expect(stages[1].match(/^USER .*/gm)).toEqual(['USER node']);
  expect(stages[1]).toMatch(/^HEALTHCHECK [\s\S]*\/readyz/m);
});

it('all that the Dockerfile copies is in its context', () => {
  const context = read('.dockerignore').split('\n');
  const copied = stages
    .join('')
    .match(/^COPY (?!--from).*/gm)
    .flatMap((line) => line.split(' ').slice(1, -1));
  expect(copied.filter((name) => !existsSync(inRoot(name)) || !context.includes(`!${name}`))).toEqual([]);
});

it('the compose file has no default secret, publishes only on loopback and keeps Redis from evicting', () => {
  const settings = Object.values(services).flatMap(({ environment = {} }) => Object.entries(environment));
  const secrets = settings.filter(([name]) => /PASSWORD|KEY/.test(name));
  expect(secrets).toHaveLength(5);
  for (const [, value] of secrets) expect(value).toMatch(/^\$\{\w+:\?[^}]+\}$/);
  expect(new URL(services.api.environment.DATABASE_URL).password).toBe('');
  expect(Object.values(services).flatMap(({ ports = [] }) => ports)).toEqual(['127.0.0.1:8080:8080']);
  expect(services.redis.command.join(' ')).toContain('--maxmemory-policy noeviction');
});

it('the compose file passes every setting on, and gives PostgreSQL its shared memory', () => {
  expect([services.api.env_file, services.worker.env_file]).toEqual(['.env', '.env']);
  expect(services.postgres.shm_size).toBe('256mb');
});
