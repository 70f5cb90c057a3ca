// RFS's documentation does not say what it does with a fault inside an extension file, so those only warn.

import type { Finding, TemplateFile } from '../../finding.ts';
import { Reporter } from '../../reporter.ts';
import { reportUnknownName } from '../../unknown-name.ts';
import { quote } from '../../wording.ts';
import { variablesOf } from '../blocks/variables.ts';
import { folderOf, joinFolder } from '../module/file-paths.ts';
import { own } from '../module/layouts.ts';
import type { Module } from '../module/module.ts';
import { parseHcl } from '../syntax/parse.ts';
import { type Expression, stringOf } from '../syntax/tree.ts';

type Shape =
  'any' | 'text' | 'variable' | 'prompt' | [Shape] | { keys: Record<string, Shape> } | { each: Shape };

const RULE = 'rfs-extension';

const PROMPTS = [
  'ecs:flavors',
  'ecs:availabilityZones',
  'evs:types',
  'vpc:myVpcs',
  'vpc:mySubnets',
  'vpc:mySecurityGroups',
].map((name) => `hwc:${name}`);

const byLanguage = (shape: Shape): Shape => ({ keys: { zh_cn: shape, en_us: shape } });

const LOCALIZATION: Shape = { keys: { variable_name: 'text', description: 'text', type: 'text' } };

const EXTENSION: Shape = {
  keys: {
    i18n: byLanguage([{ keys: { variable_name: 'variable', localization: LOCALIZATION } }]),
    variables: [
      {
        keys: {
          name: 'variable',
          prompt: 'prompt',
          query: { each: 'any' },
          valueI18: { each: byLanguage('text') },
          labelCustom: 'any',
        },
      },
    ],
  },
};

export function checkExtensions(
  files: readonly TemplateFile[],
  root: string,
  module: Module | undefined,
): Finding[] {
  let placed = 0;
  return files.flatMap((file) => {
    const reporter = new Reporter(file);
    const start = { from: 0, to: 0 };
    if (folderOf(file.path) !== joinFolder(root, '.extension')) {
      reporter.warning(
        RULE,
        start,
        'RFS looks for an extension file only in the folder .extension at the root of the package.',
      );
      return reporter.findings();
    }
    if (++placed > 1) reporter.error(RULE, start, 'RFS supports one extension file, and this is another.');
    const { body, problems } = parseHcl(file.text, file.path);
    for (const problem of problems)
      reporter.error(problem.limit ? 'limit' : 'syntax', problem, problem.message);
    if (problems.length > 0) return reporter.findings();
    const items = body.attributes.map(({ name, value }) => ({
      key: { ...name, kind: 'literal' as const, value: name.text },
      value,
    }));
    const variables = module && !module.broken ? [...variablesOf(module).keys()] : undefined;
    checkShape({ kind: 'object', from: body.from, to: body.to, items }, EXTENSION, reporter, variables);
    return reporter.findings();
  });
}

function checkShape(
  value: Expression,
  shape: Shape,
  reporter: Reporter,
  variables: string[] | undefined,
): void {
  const expect = (noun: string): void =>
    reporter.warning(RULE, value, `This should be ${noun}.`, { expected: noun });
  if (shape === 'any') return;
  if (typeof shape === 'string') {
    const choices = { text: undefined, variable: variables, prompt: PROMPTS }[shape];
    if (stringOf(value) === undefined) expect('a string');
    else if (choices)
      checkChoice(
        value,
        choices,
        shape === 'prompt' ? 'a documented prompt' : 'a variable of the template',
        reporter,
      );
  } else if (Array.isArray(shape)) {
    if (value.kind !== 'tuple') expect('a list');
    else for (const item of value.items) checkShape(item, shape[0], reporter, variables);
  } else if (value.kind !== 'object') expect('an object');
  else
    for (const item of value.items)
      checkShape(item.value, shapeAt(item.key, shape, reporter), reporter, variables);
}

function shapeAt(
  key: Expression,
  shape: { keys: Record<string, Shape> } | { each: Shape },
  reporter: Reporter,
): Shape {
  if ('each' in shape) return shape.each;
  checkChoice(key, Object.keys(shape.keys), 'a documented key here', reporter);
  return own(shape.keys, stringOf(key) ?? '') ?? 'any';
}

function checkChoice(span: Expression, candidates: string[], noun: string, reporter: Reporter): void {
  const name = stringOf(span) ?? '';
  if (candidates.includes(name)) return;
  reportUnknownName(reporter, {
    rule: RULE,
    severity: 'warning',
    name,
    span,
    candidates,
    message: `${quote(name)} is not ${noun}.`,
  });
}
