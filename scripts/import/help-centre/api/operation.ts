import type { Entry } from '../../../../src/catalog/model/entry.ts';
import type { Sample } from '../../../../src/catalog/model/sample.ts';
import { withoutUndefined } from '../../../../src/catalog/without-undefined.ts';
import { isNone, REQUEST_LINE, type Section } from '../labels.ts';
import { type PageReading, type PageSection, proseOf } from '../reading.ts';
import { type Operation, requestFields, responsesOf } from './messages.ts';

const RETIRED_TITLE = /[(（]\s*(?:Discarded|Deprecated|已?废弃|即将下线)\s*[)）]/i;
const EXAMPLE_LABEL = /(?:^|\n)(?:- )?([^\n]{0,40}(?:示例|样例|example)[^\n]{0,20})$/i;
const NOTE_HEADING = /约束|Constraints/i;

const blocksOf = (sections: readonly PageSection[], wanted: Section): PageSection['blocks'] =>
  sections.flatMap(({ section, blocks }) => (section === wanted ? blocks : []));

export function requestLineOf(sections: readonly PageSection[]): Entry['http'] {
  const text = proseOf(blocksOf(sections, 'uri'))
    .normalize('NFKC')
    .replace(/^[- ]+/gm, '');
  const [, method, target] = REQUEST_LINE.exec(text) ?? [];
  return method && target ? { method, path: target.replace(/\{?\?.*/, '') } : undefined;
}

function samplesOf(sections: readonly PageSection[], reading: PageReading): Sample[] {
  return sections.flatMap(({ section, heading, blocks }) => {
    if (section !== 'example' && section !== 'request' && section !== 'response') return [];
    const hasCode = blocks.some(({ type }) => type === 'code');
    return blocks.flatMap(({ type, text }, index) => {
      // A text copy does not mark its code.
      const code =
        type === 'code' ? text : !hasCode && section === 'example' && /^ *[{[].*[}\]]/ms.exec(text)?.[0];
      if (!code) return [];
      const label = EXAMPLE_LABEL.exec(blocks[index - 1]?.text ?? '')?.[1];
      const language = /^\s*[{[]/.test(code) ? 'json' : 'text';
      return { title: reading.text(label ?? heading), language, code: `${code}\n`, imported: true };
    });
  });
}

export function operationEntry(operation: Operation, title: string, http: Entry['http']): Entry {
  const { name, sections, reading } = operation;
  const fields = requestFields(operation);
  const responses = responsesOf(operation);
  const samples = samplesOf(sections, reading);
  const notes = sections.flatMap(({ section, heading, blocks }) => {
    const prose = proseOf(blocks);
    const body = section === 'note' && NOTE_HEADING.test(heading) && !isNone(prose) && reading.text(prose);
    return body ? { title: { [reading.language]: heading }, body } : [];
  });
  const isRequestWhole =
    sections.some(({ section, isWhole }) => (section === 'request' && isWhole) || section === 'response') &&
    blocksOf(sections, 'request').every((block) => block.type !== 'table' || block.isWhole);
  return withoutUndefined({
    name,
    kind: 'operation',
    ...reading.introduction(proseOf(blocksOf(sections, 'function')) || title),
    deprecated: RETIRED_TITLE.test(title) ? {} : undefined,
    http,
    coverage: isRequestWhole ? undefined : { fields: 'partial' },
    fields,
    responses: responses.length > 0 ? responses : undefined,
    samples: samples.length > 0 ? samples : undefined,
    notes: notes.length > 0 ? notes : undefined,
    sources: reading.sources,
  });
}
