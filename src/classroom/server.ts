import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Logger } from 'pino';
import { listen } from '../listen.ts';
import { type Classroom, createRoutes } from './routes.tsx';

export interface Page {
  url: string;
  stop(): Promise<void>;
}

/** On loopback only: the page has no accounts, so whoever can reach it is the teacher. */
export async function serveClassroom(classroom: Classroom, port: number, log: Logger): Promise<Page> {
  const server = createServer(
    getRequestListener(createRoutes(classroom, log).fetch, { overrideGlobalObjects: false }),
  );
  const listener = await listen(server, port, '127.0.0.1');
  return { url: `http://127.0.0.1:${listener.port}`, stop: listener.stop };
}
