import { getSystemErrorMap } from 'node:util';
import { DivergenceError, InputError } from '../engine/errors.ts';

export const DIVERGED = 1;
export const UNUSABLE = 2;

/** One sentence for the user, about a file or an address. */
export class Failure extends Error {
  readonly status: number;

  constructor(subject: string, cause: unknown) {
    super(`${subject}: ${reasonFor(cause)}`);
    this.status = cause instanceof DivergenceError ? DIVERGED : UNUSABLE;
  }

  /** The process ends with the highest status among its failures. */
  report(): void {
    console.error(this.message);
    process.exitCode = Math.max(Number(process.exitCode ?? 0), this.status);
  }
}

/** Runs `work`, and names `subject` in any failure that the user can mend. */
export async function about<T>(subject: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new Failure(subject, error);
  }
}

/** Anything that is neither bad input nor the system's refusal is a fault of ours, and is thrown. */
export function reasonFor(error: unknown): string {
  if (error instanceof InputError) return error.message;
  const { errno = 0 } = error as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1];
  if (reason === undefined) throw error;
  return `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
}
