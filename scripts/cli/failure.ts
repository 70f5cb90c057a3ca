import { InputError } from '../files/problem.ts';
import { printable } from './terminal.ts';

function isSystemError(error: unknown): error is Error {
  return error instanceof Error && 'syscall' in error;
}

/** Only a fault of the product's own comes with a stack trace. */
export function reportFailure(error: unknown): void {
  if (error instanceof InputError || isSystemError(error)) console.error(printable(error.message));
  else console.error('Stackdex failed. The fault is its own:', error);
}
