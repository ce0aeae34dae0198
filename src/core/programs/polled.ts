import type { FastifyRequest } from 'fastify';
import type { Services } from '../services.ts';
import type { Program } from './repository.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** As it was when the caller's key was read. */
    programOnArrival: Program | undefined;
  }
}

const programNameOf = ({ params }: FastifyRequest) => (params as { name?: string }).name;

/** Finds the caller, and keeps the program that came with the key, so that an unchanged poll needs no other read. */
export async function callerOf({ identify }: Services, request: FastifyRequest, key: string) {
  const found = await identify(key, request.method === 'GET' ? programNameOf(request) : undefined);
  request.programOnArrival = found?.program;
  return found?.caller;
}

export function polledProgram({ currentProgram }: Services, request: FastifyRequest): Program | Promise<Program> {
  return request.programOnArrival ?? currentProgram(programNameOf(request)!);
}
