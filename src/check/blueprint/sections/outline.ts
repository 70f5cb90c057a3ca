import { AOS_PREFIX } from '../../../catalog/lookup.ts';
import type { Reporter, Span } from '../../reporter.ts';
import { reportUnknownName } from '../../unknown-name.ts';
import { quote, quoteChoices } from '../../wording.ts';
import { FILE_START } from '../read/read-blueprint.ts';
import { ELEMENTS_KEY, VERSION_KEY } from '../read/recognise.ts';
import {
  checkName,
  checkText,
  type Naming,
  optionalMap,
  optionalScalar,
  readBody,
  reportMissingKey,
} from '../shape.ts';
import { childOf, type MapValue, type Pair } from '../value.ts';

export const MAPPING_NAMING: Naming = { capitals: true, maxLength: 64 };

export const SECTIONS = {
  inputs: { capitals: false, maxLength: 20, maxCount: 60 },
  mappings: { ...MAPPING_NAMING, maxCount: 10 },
  conditions: { capitals: true, maxLength: 64 },
  node_templates: { capitals: false, maxLength: 48 },
  policies: { capitals: false, maxLength: 48 },
  outputs: { capitals: false, maxLength: 20 },
} satisfies Record<string, Naming & { maxCount?: number }>;

export type Section = keyof typeof SECTIONS;

export const PREFIXES = new Map([
  ['huaweicloud_tosca_version_1_0', AOS_PREFIX],
  ['cloud_tosca_version_1_0', 'Cloud.'],
]);
export const UNDOCUMENTED_VERSION = 'fusionstage_tosca_version_2_1';

export interface Outline extends Record<Section, ReadonlyMap<string, Pair>> {
  /** Of types and pseudo-parameters. Undefined when the version is missing or wrong. */
  prefix: string | undefined;
}

function readSection(reporter: Reporter, root: MapValue, section: Section): ReadonlyMap<string, Pair> {
  const rules: Naming & { maxCount?: number } = SECTIONS[section];
  const pair = root.pairs.get(section);
  const pairs = optionalMap(reporter, pair?.value, quote(section))?.pairs ?? new Map<string, Pair>();
  for (const declaration of pairs.values()) checkName(reporter, declaration, rules);
  if (pair && pairs.size > (rules.maxCount ?? Number.POSITIVE_INFINITY)) {
    const expected = `at most ${rules.maxCount}`;
    const message = `A blueprint can have ${expected} ${section}, and this one has ${pairs.size}.`;
    reporter.error('item-count', pair.key, message, { found: String(pairs.size), expected });
  }
  return pairs;
}

function readPrefix(reporter: Reporter, root: MapValue): string | undefined {
  const version = optionalScalar(reporter, childOf(root, VERSION_KEY), 'The version');
  if (!version || PREFIXES.has(version.text)) return version && PREFIXES.get(version.text);
  const expected = quoteChoices([...PREFIXES.keys()]);
  reportUnknownName(reporter, {
    rule: 'blueprint-version',
    name: version.text,
    span: version,
    candidates: PREFIXES.keys(),
    message: `The version must be ${expected}, but is ${quote(version.text)}.`,
    expected,
  });
  return undefined;
}

/** Undefined for a version whose grammar is not published. */
export function readOutline(reporter: Reporter, root: MapValue): Outline | undefined {
  const version = childOf(root, VERSION_KEY);
  if (version?.kind === 'scalar' && version.text === UNDOCUMENTED_VERSION) {
    reporter.warning(
      'blueprint-version',
      version,
      'The grammar of this version is not published, so the file is not checked.',
    );
    return undefined;
  }
  const start: Span = root.pairs.values().next().value?.key ?? FILE_START;
  const optional = ['description', 'metadata', ...Object.keys(SECTIONS)];
  readBody(reporter, { key: start, value: root }, 'The blueprint', { required: [VERSION_KEY], optional });
  checkText(reporter, root, 'description', 1024);
  const sections = Object.keys(SECTIONS).map((name) => [name, readSection(reporter, root, name as Section)]);
  const outline = { prefix: readPrefix(reporter, root), ...Object.fromEntries(sections) } as Outline;

  const elements = root.pairs.get(ELEMENTS_KEY);
  if (!elements) reportMissingKey(reporter, start, 'The blueprint', ELEMENTS_KEY);
  else if (outline.node_templates.size === 0 && ['map', 'null'].includes(elements.value.kind)) {
    reporter.warning(
      'undocumented-form',
      elements.key,
      'The blueprint has no elements, which AOS may refuse.',
    );
  }
  return outline;
}

/** `written` is a type or pseudo-parameter, and `bare` the same without its prefix. */
export function checkPrefix(
  reporter: Reporter,
  { prefix }: Outline,
  written: string,
  bare: string,
  span: Span,
): void {
  if (prefix === undefined || written === prefix + bare) return;
  const expected = prefix + bare;
  const from = span.from + reporter.file.text.slice(span.from, span.to).indexOf(written);
  const edits = [{ from, to: from + written.length, insert: expected }];
  reporter.warning('type-prefix', span, `In a blueprint of this version, write ${quote(expected)}.`, {
    found: written,
    expected,
    fix: from < span.from ? undefined : { title: `Change to ${quote(expected)}`, edits },
  });
}
