import type { Command } from 'commander';

export interface ReportOptions {
  report?: string;
  strict?: boolean;
}

export function addReportOptions(command: Command): Command {
  return command
    .option('--report <FILE>', 'also write the whole report as JSON')
    .option('--strict', 'exit with 1 when content was skipped, sources disagree or a sample is broken');
}
