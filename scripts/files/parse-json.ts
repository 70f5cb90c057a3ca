import { type ParseError, parse } from 'jsonc-parser';
import { InputError } from './problem.ts';

/** The engine's own message does not always say where. */
function faultOffset(text: string): number | undefined {
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: true });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return errors[0]?.offset;
}

export function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const offset = faultOffset(text);
    const line = offset === undefined ? undefined : text.slice(0, offset).split('\n').length;
    throw new InputError(
      { file, line, message: `This is not valid JSON: ${(cause as Error).message}` },
      { cause },
    );
  }
}
