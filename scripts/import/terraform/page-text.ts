import { checkMarkdownNesting } from '../../files/data-limits.ts';
import { decodeText } from '../../files/read-text.ts';
import type { ImportRun } from './build-entries.ts';
import type { PageFile } from './layout.ts';

/** What is remembered of a page. The disk keeps no `text`. */
export interface PageContent {
  titledName: string | undefined;
  text?: string;
}

/** The type that a page's title names. */
function titledName(text: string): string | undefined {
  const title = /^#{1,2}\s+(?:[\w\s]{1,30}:\s*)?`?([a-z][a-z\d-]*\\?_[\w\\-]+)/m.exec(text)?.[1];
  return title?.replaceAll('\\', '');
}

export interface PageText extends PageFile {
  titledName: string | undefined;
  /** A page that an earlier build knew is read only now. */
  text(): string;
}

export function readPage(page: PageFile, { memory, ahead }: ImportRun): PageText {
  const { file, kind, stem, root } = page;
  const content = memory.read(file, (bytes): PageContent => {
    const text = decodeText(bytes, file);
    checkMarkdownNesting(text, file);
    if (kind !== 'guide') ahead.add(file, text);
    return { titledName: titledName(text), text };
  });
  const text = (): string => {
    content.text ??= decodeText(memory.readAgain(file), file);
    return content.text;
  };
  return { file, kind, stem, root, titledName: content.titledName, text };
}
