import type { Sample } from '../../../src/catalog/model/sample.ts';
import { withoutUndefined } from '../../../src/catalog/without-undefined.ts';
import { at, itemsOf, membersOf, type Place, textAt } from '../definitions/place.ts';
import { code, paragraphs } from '../definitions/prose.ts';
import type { Api } from './schema/reading.ts';

export const isJson = (mediaType: string): boolean => /[/+]json\b|^\*\/\*/i.test(mediaType);

function sampleOf(value: unknown, mediaType: string): Pick<Sample, 'language' | 'code'> {
  if (typeof value !== 'string' || (isJson(mediaType) && !/^\s*[[{]/.test(value))) {
    return { language: 'json', code: JSON.stringify(value, null, 2) };
  }
  return {
    language: isJson(mediaType) ? 'json' : /[/+]xml\b/i.test(mediaType) ? 'xml' : 'text',
    code: value,
  };
}

/** The examples of a media type, which are named, or of a schema, which are listed. */
export function examplesOf(holder: Place, title: string, api: Api, mediaType = 'application/json'): Sample[] {
  const examples = at(holder, 'examples');
  const found: { value: unknown; name?: string; description?: string }[] = [
    at(holder, 'example'),
    ...itemsOf(examples),
    ...membersOf(examples).flatMap(([name, reference]) => {
      const example = api.references.follow(reference);
      if (!example) return [];
      const { value } = at(example, 'value');
      return {
        value,
        name: textAt(example, 'summary') ?? code(name),
        description: textAt(example, 'description'),
      };
    }),
  ].filter(({ value }) => value !== undefined && value !== null);
  return found.map(({ value, name, description }) => {
    const sample = sampleOf(value, mediaType);
    // One example can be referred to many times. A hundred characters weigh about as much as a field.
    api.shapes.expansion.add(sample.code.length / 100, holder);
    return withoutUndefined({
      title: paragraphs(api.language, name && found.length > 1 ? `${title}: ${name}` : title),
      description: paragraphs(api.language, description),
      ...sample,
      imported: true,
    });
  });
}

/** `x-codeSamples` is the common extension for calls written in a programming language. */
export function codeSamplesOf(operation: Place, { language }: Api): Sample[] {
  return [...itemsOf(at(operation, 'x-codeSamples')), ...itemsOf(at(operation, 'x-code-samples'))].flatMap(
    (sample) => {
      const [lang = 'text', source] = [textAt(sample, 'lang'), textAt(sample, 'source')];
      if (source === undefined) return [];
      const title = paragraphs(language, textAt(sample, 'label') ?? lang);
      return {
        title,
        language: /^curl$/i.test(lang) ? 'sh' : lang.toLowerCase(),
        code: source,
        imported: true,
      };
    },
  );
}
