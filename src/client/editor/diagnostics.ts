import type { Diagnostic } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import type { Finding } from '../../check/finding.ts';
import type { Span } from '../../check/reporter.ts';

export function spanOf(doc: Text, finding: Finding): Span {
  const offset = (number: number, column: number): number => {
    const line = doc.line(Math.min(number, doc.lines));
    return Math.min(line.from + column - 1, line.to);
  };
  return { from: offset(finding.line, finding.column), to: offset(finding.endLine, finding.endColumn) };
}

export function diagnosticOf(doc: Text, finding: Finding, applyFix: (finding: Finding) => void): Diagnostic {
  const { severity, message, fix } = finding;
  const actions = fix && [{ name: fix.title, apply: () => applyFix(finding) }];
  return { ...spanOf(doc, finding), severity, message, actions };
}
