/** Something wrong with what the user gave. */
export interface Problem {
  file?: string;
  line?: number;
  /** The field path inside the file. */
  path?: string;
  message: string;
  hint?: string;
}

export function describeProblem({ file, line, path, message, hint }: Problem): string {
  const place = [file, line].filter((part) => part !== undefined).join(':');
  return [place, path, message].filter(Boolean).join(': ') + (hint ? `\n  ${hint}` : '');
}

/** Wrong usage or unreadable input. The command prints every problem, with no stack trace, and exits with 2. */
export class InputError extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: Problem | readonly Problem[], options?: ErrorOptions) {
    const all = [problems].flat();
    super(all.map(describeProblem).join('\n'), options);
    this.name = 'InputError';
    this.problems = all;
  }
}
