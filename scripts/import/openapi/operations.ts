import type { Entry, Relationship } from '../../../src/catalog/model/entry.ts';
import { withoutUndefined } from '../../../src/catalog/without-undefined.ts';
import { unlessEmpty } from '../definitions/limits.ts';
import {
  at,
  isMapping,
  itemsOf,
  membersOf,
  type Place,
  problemAt,
  textAt,
  textOf,
} from '../definitions/place.ts';
import { paragraphs, splitSentence } from '../definitions/prose.ts';
import { webAddresses } from './info.ts';
import { readRequest, readResponse } from './messages.ts';
import { parameterFields } from './parameters.ts';
import type { References } from './references.ts';
import { codeSamplesOf } from './samples.ts';
import { type Api, coverageOf, startReading } from './schema/reading.ts';
import { WORDS } from './words.ts';

const METHODS = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query']);

export interface Operation {
  method: string;
  path: string;
  isWebhook: boolean;
  place: Place;
  pathItem: Place;
}

const withoutExtensions = (place: Place): [string, Place][] =>
  membersOf(place).filter(([key]) => !key.startsWith('x-'));

export function listOperations(root: Place, references: References): Operation[] {
  return ['paths', 'webhooks', 'x-webhooks'].flatMap((section) => {
    const paths = references.follow(at(root, section));
    if (!paths?.value) return [];
    if (!isMapping(paths.value)) references.skip(paths, 'Expected a mapping of paths.');
    return withoutExtensions(paths).flatMap(([path, reference]) =>
      operationsAt(reference, references).map((found) => ({
        ...found,
        path,
        isWebhook: section !== 'paths',
      })),
    );
  });
}

function operationsAt(reference: Place, references: References): Omit<Operation, 'path' | 'isWebhook'>[] {
  const pathItem = references.follow(reference);
  if (!pathItem) return [];
  return [...new Map([...membersOf(pathItem), ...membersOf(reference)])].flatMap(([method, member]) => {
    const place = METHODS.has(method.toLowerCase()) && references.follow(member);
    if (!place) return [];
    if (isMapping(place.value)) return { method: method.toUpperCase(), place, pathItem };
    references.skip(place, 'Expected an operation, which is a mapping.');
    return [];
  });
}

/** An operation without an id is named by its method and path, and so is told apart from one with the same id. */
export function operationEntries(operations: Operation[], api: Api): Entry[] {
  const entries = new Map<string, Entry>();
  for (const operation of operations) {
    const route = `${operation.method} ${operation.path}`;
    const wanted = textAt(operation.place, 'operationId') ?? route;
    let name = wanted;
    for (let copy = 1; entries.has(name); copy++)
      name = `${wanted} (${copy === 1 && wanted !== route ? route : copy + 1})`;
    if (name !== wanted) {
      const message = `Another operation is named "${wanted}", so this one is "${name}".`;
      api.references.report.disagreements.push(problemAt(operation.place, message));
    }
    entries.set(name, operationEntry(name, operation, api));
  }
  return [...entries.values()];
}

function relationships(kind: string, structures: (string | undefined)[]): Relationship[] {
  return [...new Set(structures)].flatMap((target) => (target === undefined ? [] : { kind, target }));
}

function operationEntry(
  name: string,
  { method, path, isWebhook, place, pathItem }: Operation,
  api: Api,
): Entry {
  const reading = startReading(api);
  const { language } = api;
  const parameters = parameterFields([pathItem, place], reading);
  const request = readRequest(at(place, 'requestBody'), reading);
  const responses = withoutExtensions(at(place, 'responses')).map(([status, response]) =>
    readResponse(status, response, reading),
  );
  const successes = responses.filter(({ response }) => response.status.startsWith('2'));
  if (at(place, 'callbacks').value)
    api.references.skip(at(place, 'callbacks'), 'Callbacks are not imported.');

  const prose = (key: string): string | undefined => textAt(place, key) ?? textAt(pathItem, key);
  const [summary, description] = prose('summary')
    ? [prose('summary'), prose('description')]
    : splitSentence(prose('description'));
  const [tag] = itemsOf(at(place, 'tags'));
  return withoutUndefined({
    name,
    kind: 'operation',
    service: (tag && textOf(tag)?.trim()) || undefined,
    summary: paragraphs(language, summary),
    description: paragraphs(
      language,
      isWebhook && WORDS[language].webhook,
      description !== summary && description,
      ...request.remarks,
    ),
    deprecated: at(place, 'deprecated').value === true ? {} : undefined,
    http: { method, path },
    coverage: coverageOf(reading),
    fields: [...parameters, ...request.fields],
    responses: unlessEmpty(responses.map(({ response }) => response)),
    relationships: unlessEmpty([
      ...relationships('Accepts', [request.structure]),
      ...relationships(
        'Returns',
        successes.map(({ structure }) => structure),
      ),
    ]),
    samples: unlessEmpty([
      ...codeSamplesOf(place, api),
      ...request.samples,
      ...responses.flatMap(({ samples }) => samples),
    ]),
    sources: webAddresses(at(place, 'externalDocs')),
  });
}
