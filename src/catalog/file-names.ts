import fnv1a from '@sindresorhus/fnv1a';

const MAX_LENGTH = 120;
const MAX_LENGTH_BEYOND_ASCII = 60;
const PLAIN = new RegExp(`^\\w[\\w.-]{0,${MAX_LENGTH - 2}}\\w$`);
const RESERVED = /^(?:con|prn|aux|nul|com\d|lpt\d|index)(?:\.|$)/i;

function withHash(stem: string, name: string): string {
  return `${stem}~${fnv1a(name, { size: 32 }).toString(36)}`;
}

/** One path segment that is valid on every disk and cannot leave its folder. A changed name gains a hash. */
export function safeFileName(name: string): string {
  if (PLAIN.test(name) && !RESERVED.test(name)) return name;
  const cleaned = name.replace(/[^\p{Script=Han}\w.-]+/gu, '-').replace(/^[.-]+|[.-]+$/g, '');
  const stem = [...cleaned]
    .slice(0, /^[ -~]*$/.test(cleaned) ? MAX_LENGTH : MAX_LENGTH_BEYOND_ASCII)
    .join('');
  if (RESERVED.test(stem)) return withHash(`_${stem}`, name);
  return stem === name && stem !== '' ? stem : withHash(stem || '_', name);
}

const clashesByList = new WeakMap<readonly string[], Set<string>>();

function caseClashes(names: readonly string[]): Set<string> {
  let clashes = clashesByList.get(names);
  if (!clashes) {
    clashes = new Set();
    const seen = new Set<string>();
    for (const name of names) {
      const lowerCase = name.toLowerCase();
      (seen.has(lowerCase) ? clashes : seen).add(lowerCase);
    }
    clashesByList.set(names, clashes);
  }
  return clashes;
}

/** As `safeFileName`, and distinct from its siblings on a disk that ignores letter case. */
export function fileNameAmong(siblings: readonly string[], name: string): string {
  const fileName = safeFileName(name);
  return fileName === name && caseClashes(siblings).has(name.toLowerCase()) ? withHash(name, name) : fileName;
}
