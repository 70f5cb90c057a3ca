// A link carries a template in its fragment, which a browser sends to no server. docs/playground.md has the format.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { zlibSync } from 'fflate';
import { isSyntax, MAX_TEMPLATE_SIZE, type Syntax, type Template } from '../editor/template.ts';

const PREFIX = '#template:';
const VERSION = '1';
/** A decompressor expands all that it is handed, up to a thousandfold, before the size can be looked at. */
const SLICE_BYTES = 1024;

export function shareFragment({ syntax, text }: Template): string {
  return `${PREFIX}${VERSION}:${syntax}:${toBase64url(zlibSync(new TextEncoder().encode(text), { level: 9 }))}`;
}

export function isShareFragment(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

export function linkedSyntax(fragment: string): Syntax | undefined {
  const [, version, syntax] = fragment.split(':', 3);
  return isShareFragment(fragment) && version === VERSION && isSyntax(syntax) ? syntax : undefined;
}

/** Undefined past the limit. Unlike fflate, the platform's decompressor verifies the checksum. */
async function inflate(bytes: Uint8Array): Promise<string | undefined> {
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= bytes.length) return controller.close();
      controller.enqueue(bytes.slice(offset, offset + SLICE_BYTES));
      offset += SLICE_BYTES;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    text += decoder.decode(chunk.value, { stream: true });
    if (text.length > MAX_TEMPLATE_SIZE) return reader.cancel().then(() => undefined);
  }
  return text + decoder.decode();
}

export async function readShareFragment(fragment: string): Promise<Template | 'damaged' | 'too-large'> {
  const syntax = linkedSyntax(fragment);
  const data = fragment.split(':')[3];
  if (!syntax || !data) return 'damaged';
  try {
    const text = await inflate(fromBase64url(data));
    return text === undefined ? 'too-large' : { syntax, text };
  } catch {
    return 'damaged';
  }
}
