import { textFromBytes } from '../../catalog/decode-text.ts';
import { say } from '../editor/messages.ts';
import {
  detectSyntax,
  MAX_TEMPLATE_MEGABYTES,
  MAX_TEMPLATE_SIZE,
  syntaxNamed,
  type Template,
} from '../editor/template.ts';

/** The template, or a message that says why the file cannot be opened. */
export async function readTemplateFile(file: File): Promise<Template | string> {
  if (file.size > MAX_TEMPLATE_SIZE) return say.tooLarge(MAX_TEMPLATE_MEGABYTES);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return say.unreadable(file.name);
  try {
    const text = textFromBytes(new Uint8Array(buffer));
    return { text, syntax: detectSyntax(text) ?? syntaxNamed(file.name.split('.').at(-1) ?? '') ?? 'yaml' };
  } catch {
    return say.notText(file.name);
  }
}
