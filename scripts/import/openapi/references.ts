import { resolve } from 'node:path';
import { percentDecoded } from '../../../src/catalog/urls.ts';
import { MAX_DEPTH } from '../definitions/expansion.ts';
import { localFile } from '../definitions/local-file.ts';
import { at, openRoot, type Place, problemAt } from '../definitions/place.ts';
import type { ImportReport } from '../importer.ts';
import { MAX_FILE_BYTES } from './recognize.ts';

export function addressOf(place: Place): string | undefined {
  const { value } = at(place, '$ref');
  return typeof value === 'string' ? value : undefined;
}

/** Opens the files of one source, and follows `$ref` among them. */
export class References {
  readonly #roots = new Map<string, Place>();
  readonly #targets = new Map<string, Place | undefined>();
  readonly #folder: string;
  readonly report: ImportReport;

  constructor(folder: string, report: ImportReport) {
    this.#folder = folder;
    this.report = report;
  }

  open(file: string): Place {
    const root = this.#roots.get(resolve(file)) ?? openRoot(file, this.report, MAX_FILE_BYTES);
    this.#roots.set(resolve(file), root);
    return root;
  }

  /** Where one `$ref` leads. One that leads nowhere is reported once. */
  target(place: Place, address: string): Place | undefined {
    const key = `${place.document.file}\n${address}`;
    if (!this.#targets.has(key)) {
      const found = this.#find(place, address);
      if (typeof found === 'string') this.skip(at(place, '$ref'), `"${address}" was not followed: ${found}.`);
      this.#targets.set(key, typeof found === 'string' ? undefined : found);
    }
    return this.#targets.get(key);
  }

  /** The end of a chain of `$ref`s. The address of a broken one is added to `missing`. */
  follow(start: Place, missing?: Set<string>): Place | undefined {
    let place = start;
    for (let steps = 0; steps <= MAX_DEPTH; steps++) {
      const address = addressOf(place);
      if (address === undefined) return place;
      const target = this.target(place, address);
      if (!target) {
        missing?.add(address);
        return undefined;
      }
      place = target;
    }
    this.skip(start, `This $ref leads in a circle, or through more than the limit of ${MAX_DEPTH} others.`);
    missing?.add(addressOf(start) ?? '');
    return undefined;
  }

  skip(place: Place, message: string): void {
    this.report.skipped.push(problemAt(place, message));
  }

  #find(from: Place, address: string): Place | string {
    const [path = '', pointer = ''] = address.split('#');
    const found = path ? localFile(percentDecoded(path), from.document.file, [this.#folder]) : from.document;
    if ('refusal' in found) return found.refusal;
    if (pointer && !pointer.startsWith('/')) return 'only JSON pointers are supported after "#"';
    let place = this.open(found.file);
    if (path) this.report.read.push(found.file);
    for (const token of pointer === '/' ? [] : pointer.split('/').slice(1)) {
      place = at(place, percentDecoded(token).replaceAll('~1', '/').replaceAll('~0', '~'));
    }
    return place.value === undefined ? 'there is nothing at that path' : place;
  }
}
