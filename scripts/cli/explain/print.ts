import colors from 'picocolors';
import { printable } from '../terminal.ts';
import type { Line } from './describe.ts';

const MAX_WIDTH = 100;
const MIN_TEXT_WIDTH = 20;

/** Wraps only for a terminal, so that `grep` sees whole sentences. */
export async function printLines(lines: readonly Line[]): Promise<void> {
  const wrap = process.stdout.isTTY ? (await import('wrap-ansi')).default : undefined;
  const width = Math.min(process.stdout.columns || MAX_WIDTH, MAX_WIDTH);
  const printed = lines.map(({ indent, label, text }) => {
    const line = [label && colors.bold(printable(label)), printable(text)].filter(Boolean).join('  ');
    const wrapped =
      wrap && !label ? wrap(line, Math.max(width - indent, MIN_TEXT_WIDTH), { hard: true }) : line;
    return wrapped.replace(/^(?=.)/gm, ' '.repeat(indent));
  });
  console.log(printed.join('\n'));
}
