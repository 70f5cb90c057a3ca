import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ALL_RULES } from '../../../src/check/all-rules.ts';
import type { Finding } from '../../../src/check/finding.ts';
import { explainCommand } from './text.ts';

function uriOf(path: string): string {
  return isAbsolute(path) ? pathToFileURL(path).href : path.split(sep).map(encodeURIComponent).join('/');
}

/** A SARIF 2.1.0 log. It quotes no source, so it holds no password. */
export function sarifLog(
  findings: readonly Finding[],
  sources: readonly string[],
  succeeded: boolean,
): unknown {
  const ids = [...new Set(findings.map(({ rule }) => rule))].sort();
  const results = findings.map(
    ({ file, line, column, endLine, endColumn, severity, rule, message, reference }) => ({
      ruleId: rule,
      ruleIndex: ids.indexOf(rule),
      level: severity,
      message: { text: reference ? `${message} See: ${explainCommand(reference, sources)}` : message },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: uriOf(file) },
            region: { startLine: line, startColumn: column, endLine, endColumn },
          },
        },
      ],
    }),
  );
  const rules = ids.map((id) => ({ id, shortDescription: { text: ALL_RULES[id] ?? id } }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Stackdex', rules } },
        invocations: [{ executionSuccessful: succeeded }],
        columnKind: 'utf16CodeUnits',
        results,
      },
    ],
  };
}
