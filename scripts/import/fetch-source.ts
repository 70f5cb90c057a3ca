import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { safeFileName } from '../../src/catalog/file-names.ts';
import { InputError } from '../files/problem.ts';
import { decodeText, MEGABYTE } from '../files/read-text.ts';
import type { TemporaryFolder } from './temporary-folder.ts';

const MAX_INPUT_BYTES = 256 * MEGABYTE;
const GIT_ADDRESS = /^(?:(?:git\+)?(?:https?|ssh|git|file):\/\/|\w[\w.-]*@\w[\w.-]*:)/i;

export function isGitAddress(location: string): boolean {
  return GIT_ADDRESS.test(location);
}

/** An address may hold a password or token, which no message or report should. */
export function withoutCredentials(text: string): string {
  return text.replace(/(?<=:\/\/)[^/\s]*@/g, '');
}

/** Clones one commit. `#name` after the address picks a branch or tag. Returns the clone's folder. */
export async function cloneRepository(location: string, parent: TemporaryFolder): Promise<string> {
  const [address = '', branch] = location.replace(/^git\+/i, '').split('#');
  const name = /([^/:]+?)(?:\.git)?\/*$/.exec(address.replace(/\/\.git\/*$/, ''))?.[1] ?? 'repository';
  const folder = join(parent.path, safeFileName(name));
  const options = ['--depth=1', '--quiet', '--no-tags', ...(branch ? [`--branch=${branch}`] : [])];
  try {
    // With links checked out as plain files, a repository cannot point at the files of this machine.
    await promisify(execFile)(
      'git',
      ['clone', '--config=core.symlinks=false', ...options, '--', address, folder],
      {
        env: { ...process.env, GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file', GIT_TERMINAL_PROMPT: '0' },
        signal: parent.removed,
      },
    );
  } catch (cause) {
    const { code, stderr = '' } = cause as { code?: string; stderr?: string };
    const message =
      code === 'ENOENT'
        ? 'This address needs git, which is not installed.'
        : `git could not clone it: ${withoutCredentials(stderr.trim())}`;
    const hint = 'An address must be a git repository. Save a single page or file first, and name that.';
    throw new InputError({ file: withoutCredentials(location), message, hint }, { cause });
  }
  return folder;
}

export const STANDARD_INPUT = 'standard input';

/** Importers go by a file's ending, so it is chosen from how the text starts. */
function endingFor(text: string): string {
  if (/^\s*\{/.test(text)) return 'json';
  if (/^\s*<(?:!doctype|html|\?xml)/i.test(text)) return 'html';
  return /^["']?(?:openapi|swagger|tosca_definitions_version)["']?:/m.test(text) &&
    !/^(?:blueprint样例|Blueprint Example)/im.test(text)
    ? 'yaml'
    : 'md';
}

/** Returns the file that now holds it. */
export async function saveStandardInput(parent: TemporaryFolder): Promise<string> {
  const refuse = (message: string): InputError => new InputError({ file: STANDARD_INPUT, message });
  if (process.stdin.isTTY) throw refuse('"-" reads a source from a pipe, and there is none.');
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > MAX_INPUT_BYTES)
      throw refuse(`It is larger than the limit of ${MAX_INPUT_BYTES / MEGABYTE} MB.`);
    chunks.push(chunk);
  }
  const text = decodeText(Buffer.concat(chunks), STANDARD_INPUT);
  if (!/\S/.test(text)) throw refuse('It is empty.');
  const file = join(parent.path, `stdin.${endingFor(text)}`);
  writeFileSync(file, text);
  return file;
}
