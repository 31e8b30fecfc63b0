import type { Backend } from './backend.ts';
import { openSqlite } from './sqlite/open.ts';

export async function openBackend(url: string): Promise<Backend> {
  return openSqlite(url.replace(/^sqlite:(\/\/)?/, ''));
}
