import type { Sample } from '../../catalog/model/sample.ts';
import type { CatalogView } from '../../catalog/view.ts';
import type { Finding, SampleVerdict, TemplateFile } from '../finding.ts';
import { hasErrors } from '../reporter.ts';
import { checkBlueprint } from './check.ts';
import { readBlueprint } from './read/read-blueprint.ts';
import { mayBeBlueprint } from './read/recognise.ts';
import { childrenOf } from './value.ts';

type Code = Pick<Sample, 'language' | 'code'>;

const ELLIPSIS_LINE = /^[ \t]*(?:- )?(?:\.{3,}|…+),?[ \t]*\r?$/gm;
const ELLIPSIS_VALUE = /: (?:\.{3,}|…+)[ \t]*\r?$/;
/** What leaving lines out can cause. */
const OMISSION_RULES = [
  'syntax',
  'missing-key',
  'missing-field',
  'unknown-reference',
  'item-count',
  'missing-requirement',
];

function fileOf({ language, code }: Code): TemplateFile {
  return { path: `sample.${language.toLowerCase()}`, text: code };
}

/** The sections of the samples, and the names declared in them. */
function namesIn(samples: readonly Code[]): Set<string> {
  const maps = samples.flatMap((sample) => {
    const { tree } = readBlueprint(fileOf(sample));
    return tree ? [tree, ...childrenOf(tree)] : [];
  });
  return new Set(maps.flatMap((map) => (map.kind === 'map' ? [...map.pairs.keys()] : [])));
}

function checkSample(
  sample: Code,
  catalogs: readonly CatalogView[],
  namesOnPage: () => Set<string>,
): SampleVerdict {
  if (!mayBeBlueprint(fileOf(sample))) return { status: 'unchecked', findings: [] };
  // A last line of "..." is YAML's own end marker.
  const code = sample.code.replace(/\n\.{3}\s*$/, '\n');
  const withoutEllipses = code.replace(ELLIPSIS_LINE, '');
  const { kind, findings, unchecked } = checkBlueprint(
    fileOf({ ...sample, code: withoutEllipses }),
    catalogs,
  );
  if (kind !== 'blueprint') return { status: 'unchecked', findings: [] };

  const lines = code.split('\n');
  const hasEllipsis = withoutEllipses !== code || lines.some((line) => ELLIPSIS_VALUE.test(line));
  const isExcused = ({ rule, line, found, expected }: Finding): boolean => {
    if (hasEllipsis) return OMISSION_RULES.includes(rule) || ELLIPSIS_VALUE.test(lines[line - 1] ?? '');
    const name = rule === 'unknown-reference' ? found : rule === 'missing-key' ? expected : undefined;
    return name !== undefined && namesOnPage().has(name);
  };
  const remaining = findings.filter((finding) => !isExcused(finding));
  if (hasErrors(remaining)) return { status: 'broken', findings: remaining };
  if (hasEllipsis || remaining.length < findings.length) return { status: 'excerpt', findings: remaining };
  return { status: unchecked > 0 ? 'unchecked' : 'valid', findings };
}

/** Takes the YAML and JSON samples of one page. */
export function checkBlueprintSamples(
  samples: readonly Code[],
  catalogs: readonly CatalogView[],
): SampleVerdict[] {
  return samples.map((sample) => {
    let names: Set<string> | undefined;
    return checkSample(sample, catalogs, () => {
      names ??= namesIn(samples.filter((other) => other !== sample));
      return names;
    });
  });
}
