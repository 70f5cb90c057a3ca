import { createRequire } from 'node:module';

/** Checks files as a strict NodeNext project does, with the declarations of its dependencies and no others. */
export function typeErrors(files: string[]): string[] {
  if (files.length === 0) return [];
  const ts: typeof import('typescript') = createRequire(import.meta.url)('typescript');
  const program = ts.createProgram(files, {
    strict: true,
    noEmit: true,
    skipLibCheck: false,
    skipDefaultLibCheck: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    moduleResolution: ts.ModuleResolutionKind.NodeNext,
  });
  return ts
    .getPreEmitDiagnostics(program)
    .map(
      ({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
    );
}
