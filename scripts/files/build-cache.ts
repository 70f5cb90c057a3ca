import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentHash } from './content-hash.ts';
import { installationPath } from './installation.ts';

/** Changes whenever the product is compiled or installed anew. */
const product = String(statSync(installationPath('lib/cli.js')).ctimeMs);

/** A value kept between builds. It comes back only to the same product, with the same inputs. */
export class BuildCache<Value> {
  readonly #file: string;
  readonly #key: string;

  constructor(folder: string, name: string, inputs: unknown) {
    this.#file = join(folder, `${name}.json`);
    this.#key = contentHash(
      product + JSON.stringify(inputs, (_, value) => (value instanceof Map ? [...value] : value)),
    );
  }

  read(): Value | undefined {
    try {
      const { key, value } = JSON.parse(readFileSync(this.#file, 'utf8'));
      return key === this.#key ? value : undefined;
    } catch {
      // A missing or damaged cache only means more work.
      return undefined;
    }
  }

  write(value: Value): void {
    // Two builds may save at once.
    const draft = `${this.#file}.${process.pid}`;
    writeFileSync(draft, JSON.stringify({ key: this.#key, value }));
    renameSync(draft, this.#file);
  }
}
