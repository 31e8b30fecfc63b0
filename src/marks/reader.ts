import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { Refusal } from '../refusal.ts';
import type { Job } from './job.ts';
import type { Summary } from './summary.ts';

export type Outcome = { summary: Summary } | { refusal: string } | { fault: string };

/** All that Discord lets anybody type. This much is read in a few milliseconds. */
const SHORT = 6000;
const AT_ONCE = 2;
const MOST_WAITING = 40;
const MOST_MS = 30_000;

const EXTENSION = extname(import.meta.url);
const CHILD = new URL(`./child${EXTENSION}`, import.meta.url);
const NODE_FLAGS = ['--max-old-space-size=768', ...(EXTENSION === '.ts' ? ['--import', 'tsx'] : [])];

const waiting: (() => void)[] = [];
let running = 0;

/**
 * Summarises marks without holding up anybody's move. A file or a long text is read in a process of its own,
 * which also bounds its time and memory. `prepare` is called once there is room, so that few files are in memory.
 */
export async function readMarks(size: number | undefined, prepare: () => Promise<Job>): Promise<Summary> {
  if (size !== undefined && size <= SHORT) return (await import('./job.ts')).summaryOf(await prepare());
  if (waiting.length >= MOST_WAITING)
    throw new Refusal('I am reading a lot of files just now. Try again in a minute.');
  if (running < AT_ONCE) running += 1;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await inChild(await prepare());
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running -= 1;
  }
}

function inChild(job: Job): Promise<Summary> {
  const child = fork(CHILD, {
    execArgv: NODE_FLAGS,
    serialization: 'advanced',
    stdio: 'ignore',
    timeout: MOST_MS,
  });
  return new Promise<Summary>((resolve, reject) => {
    child.on('message', (outcome: Outcome) => {
      if ('summary' in outcome) resolve(outcome.summary);
      else
        reject(
          'refusal' in outcome
            ? new Refusal(outcome.refusal)
            : new Error(`The marks reader failed ${outcome.fault}`),
        );
    });
    child.on('error', reject);
    child.on('exit', (code, signal) => {
      const tooMuch = new Refusal(
        'That file takes too long to read. Save just the names and the marks, as CSV.',
      );
      reject(signal ? tooMuch : new Error(`The marks reader ended with status ${code}`));
    });
    child.send(job);
  }).finally(() => child.kill());
}
