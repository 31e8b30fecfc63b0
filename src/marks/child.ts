// The process that reads one job for reader.ts.

import { Refusal } from '../refusal.ts';
import { type Job, summaryOf } from './job.ts';
import type { Outcome } from './reader.ts';

function outcomeOf(job: Job): Outcome {
  try {
    return { summary: summaryOf(job) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    // Only where it happened: the message could quote a mark.
    return { fault: (error as Error).stack?.replace(/^[\s\S]*?\n {4}at /, 'at ') ?? '' };
  }
}

process.once('message', (job: Job) => process.send?.(outcomeOf(job)));
