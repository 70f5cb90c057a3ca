import yoctoSpinner from 'yocto-spinner';
import { printable } from './terminal.ts';

/** Shows each step of long work on standard error: in place on a terminal, and a line a step in a log. */
export async function withProgress<T>(work: (onProgress: (step: string) => void) => Promise<T>): Promise<T> {
  const spinner = process.stderr.isTTY ? yoctoSpinner({ handleSignals: false }) : undefined;
  let lastStep: string | undefined;
  try {
    return await work((text) => {
      if (spinner) {
        spinner.text = printable(text);
        spinner.start();
      }
      // A count that goes up is the same step.
      const step = text.replace(/[\d,]+/g, '');
      if (!spinner && step !== lastStep) console.error(printable(text));
      lastStep = step;
    });
  } finally {
    spinner?.stop();
  }
}
