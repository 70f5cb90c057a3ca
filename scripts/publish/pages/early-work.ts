import type { Entry } from '../../../src/catalog/model/entry.ts';
import type { Field } from '../../../src/catalog/model/field.ts';
import type { Sample } from '../../../src/catalog/model/sample.ts';
import type { Text } from '../../../src/catalog/model/text.ts';
import { isPlainProse } from '../../../src/site/markdown/plain-prose.ts';

/** The parts of pages that need no catalog, so that a renderer can do them while the rest is still being read. */
export interface EarlyWork {
  markdown: string[];
  samples: Pick<Sample, 'language' | 'code'>[];
}

export function earlyWorkOf(entries: readonly Entry[]): EarlyWork {
  const work: EarlyWork = { markdown: [], samples: [] };
  const addText = (text: Text | undefined): void => {
    if (text?.en && !isPlainProse(text.en)) work.markdown.push(text.en);
  };
  const addField = ({ description, fields }: Field): void => {
    addText(description);
    fields?.forEach(addField);
  };
  for (const { summary, description, fields, outputs, notes = [], samples = [] } of entries) {
    [summary, description, ...notes.map(({ body }) => body)].forEach(addText);
    fields?.forEach(addField);
    outputs?.forEach(addField);
    for (const { language, code } of samples) work.samples.push({ language, code });
  }
  return work;
}
