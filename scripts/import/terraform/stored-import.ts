// What one build's import leaves on the disk for the next, so that an edited page costs only its own entry.
import { BuildCache } from '../../files/build-cache.ts';
import { contentHash } from '../../files/content-hash.ts';
import type { PageFile } from './layout.ts';
import type { ImportMemory, ReadFile } from './memory.ts';
import type { BuiltEntry } from './merge/build-entry.ts';
import type { PageContent } from './page-text.ts';
import type { Definition, SchemaProvider } from './schema/schema-file.ts';

/** An entry this large has mostly repeated shapes, and is quicker to build than to store. */
const MAX_FIELDS_STORED = 2000;

interface SchemaSource {
  file: string;
  /** The same from one build to the next, which a temporary file's path is not. */
  label: string;
  digest: string;
  parse(): SchemaProvider[];
}

/** The first item of a schema's cache. The JSON of each definition follows, in the same order. */
type Outline = (Omit<SchemaProvider, 'definitions'> & { definitions: Pick<Definition, 'kind' | 'name'>[] })[];

const definitionsOf = (providers: readonly SchemaProvider[]): Definition[] =>
  providers.flatMap(({ definitions }) => definitions);

function saveSchema(cache: BuildCache<unknown>, providers: readonly SchemaProvider[]): void {
  const outline: Outline = providers.map((provider) => ({
    ...provider,
    definitions: provider.definitions.map(({ kind, name }) => ({ kind, name })),
  }));
  const pieces = definitionsOf(providers).map(({ json }) => json());
  cache.refresh(pieces.length, () => [outline, ...pieces]);
}

function schemaFrom(
  outline: Outline,
  itemAt: (position: number) => unknown,
  { file, parse }: SchemaSource,
): SchemaProvider[] {
  let parsed: Definition[] | undefined;
  const fromFile = (position: number): unknown => {
    parsed ??= definitionsOf(parse());
    return parsed[position]?.json();
  };
  let count = 0;
  return outline.map((provider) => ({
    ...provider,
    definitions: provider.definitions.map(({ kind, name }) => {
      const position = count++;
      return { kind, name, file, json: () => itemAt(position + 1) ?? fromFile(position) };
    }),
  }));
}

export class StoredImport {
  readonly #folder: string;
  readonly #savers: (() => void)[] = [];

  constructor(cacheFolder: string) {
    this.#folder = cacheFolder;
  }

  /** A schema that is known is not parsed. Only the definitions that are asked for are loaded. */
  readSchema(source: SchemaSource): SchemaProvider[] {
    const cache = new BuildCache(this.#folder, `schema-${contentHash(source.label)}`, source.digest);
    const itemAt = cache.readLazily();
    const outline = itemAt(0) as Outline | undefined;
    if (outline) return schemaFrom(outline, itemAt, source);
    const providers = source.parse();
    this.#savers.push(() => saveSchema(cache, providers));
    return providers;
  }

  /** Fills the memory, if it is empty, with what tells that a page of these sources is unchanged. */
  restorePages({ files }: ImportMemory, sources: readonly string[], pages: readonly PageFile[]): void {
    const name = `pages-of-${contentHash(sources.join(' '))}`;
    const cache = new BuildCache<[string, ReadFile]>(this.#folder, name, sources);
    if (files.isNew) files.restore(cache.read());
    this.#savers.push(() => {
      const paths = pages.map(({ file }) => file);
      cache.refresh(files.countNew(paths), () =>
        paths.map((file) => {
          const { stamp, digest, value } = files.current.get(file) as ReadFile;
          return [file, { stamp, digest, value: { ...(value as PageContent), text: undefined } }];
        }),
      );
    });
  }

  /** Fills the memory, if it is empty, with the entries of these providers. */
  restoreEntries({ built }: ImportMemory, providers: readonly string[]): void {
    const name = `terraform-${contentHash(providers.join(' '))}`;
    const cache = new BuildCache<[string, BuiltEntry]>(this.#folder, name, providers);
    if (built.isNew) built.restore(cache.read());
    this.#savers.push(() => {
      const worthStoring = [...built.current].filter(([, { fieldCount }]) => fieldCount <= MAX_FIELDS_STORED);
      cache.refresh(built.countNew(worthStoring.map(([key]) => key)), () => worthStoring);
    });
  }

  /** Call it after the import. */
  save(): void {
    for (const save of this.#savers) save();
  }
}
