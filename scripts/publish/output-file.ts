import { dataPath } from '../../src/catalog/urls.ts';

/** A file to publish. Its path has forward slashes, and is relative to the site or the package. */
export interface OutputFile {
  path: string;
  content: string | Uint8Array;
}

/** A file that is only made when its `inputs`, which stand for all that goes into it, are new. */
export interface DerivedFile {
  path: string;
  inputs: string;
  make(): OutputFile['content'];
}

export function made(file: OutputFile | DerivedFile): OutputFile {
  return 'make' in file ? { path: file.path, content: file.make() } : file;
}

/** A value for the browser's `loadData`. `JSON.parse` is faster than a literal, and keeps `__proto__` a plain key. */
export function dataScript(path: string, value: unknown): OutputFile {
  const json = JSON.stringify(value).replace(/[\\']/g, '\\$&');
  return {
    path: dataPath(path),
    content: `(globalThis.stackdexData??={})[${JSON.stringify(path)}]=JSON.parse('${json}');\n`,
  };
}

export function derivedDataScript(path: string, inputs: string, value: () => unknown): DerivedFile {
  return { path: dataPath(path), inputs, make: () => dataScript(path, value()).content };
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}
