import { basename } from 'node:path';
import { stringify } from 'yaml';
import * as z from 'zod';
import { safeFileName } from '../../../src/catalog/file-names.ts';
import type { Guide } from '../../../src/catalog/model/catalog.ts';
import { LANGUAGES, type Language } from '../../../src/catalog/vocabulary.ts';
import { collectProblems } from '../../files/collect-problems.ts';
import { parseData } from '../../files/data-file.ts';
import { InputError, type Problem } from '../../files/problem.ts';
import { readText } from '../../files/read-text.ts';
import { checkData } from '../../files/yaml-file.ts';
import type { OutputFile } from '../../publish/output-file.ts';

const FILE_NAME = new RegExp(`^(\\d+)-(.+)\\.(${LANGUAGES.join('|')})\\.[mM][dD]$`);
const PARTS = /^(?:(---[ \t]*\n.*?\n)---[ \t]*\n)?\s*(?:#(?:[ \t]+([^\n]*))?(?:\n|$))?(.*)$/s;
const frontMatterSchema = z.strictObject({ name: z.string().optional(), imported: z.boolean().optional() });

interface GuideFile extends z.infer<typeof frontMatterSchema> {
  file: string;
  order: number;
  name: string;
  language: Language;
  title: string;
  body: string;
}

function readGuideFile(file: string): GuideFile {
  const [, order, name, language] = FILE_NAME.exec(basename(file)) ?? [];
  if (!name) {
    const hint = `Name it like 01-start.en.md. Languages: ${LANGUAGES.join(', ')}.`;
    throw new InputError({ file, message: "A guide's file name needs its order and its language.", hint });
  }
  const [, frontMatter, title, body = ''] = PARTS.exec(readText(file).replace(/\r\n?/g, '\n')) ?? [];
  if (title === undefined)
    throw new InputError({ file, line: 1, message: 'A guide starts with "# Its title".' });
  const settings = frontMatter ? checkData(parseData(frontMatter, file), frontMatterSchema) : {};
  return {
    ...settings,
    file,
    order: Number(order),
    name: settings.name ?? name,
    language: language as Language,
    title: title.trim(),
    body: body.trim(),
  };
}

export function readGuides(files: readonly string[], problems: Problem[]): Guide[] {
  const guides = new Map<string, Guide>();
  const read = files.flatMap((file) => collectProblems(problems, () => readGuideFile(file)) ?? []);
  for (const { file, name, language, title, body, imported } of read.sort((a, b) => a.order - b.order)) {
    const guide = guides.get(name) ?? { name, title: {}, body: {} };
    if (language in guide.body) problems.push({ file, message: `Another file holds the guide "${name}".` });
    guide.title[language] = title;
    guide.body[language] = body;
    if (imported) guide.imported = true;
    guides.set(name, guide);
  }
  return [...guides.values()];
}

export function guideFiles(guides: readonly Guide[]): OutputFile[] {
  const digits = Math.max(2, String(guides.length).length);
  return guides.flatMap(({ name, title, body, imported }, index) => {
    const stem = safeFileName(name);
    const settings = { name: stem === name ? undefined : name, imported };
    const frontMatter = imported || stem !== name ? `---\n${stringify(settings)}---\n\n` : '';
    return LANGUAGES.filter((language) => language in title || language in body).map((language) => ({
      path: `guides/${String(index + 1).padStart(digits, '0')}-${stem}.${language}.md`,
      content: `${frontMatter}# ${title[language] ?? name}\n\n${body[language] ?? ''}\n`,
    }));
  });
}
