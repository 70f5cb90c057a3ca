import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../files/problem.ts';
import { Expansion, MAX_DEPTH, refuseDepth } from '../definitions/expansion.ts';
import { at, isMapping, membersOf, type Place, problemAt, textAt } from '../definitions/place.ts';
import type { ImportReport, Source } from '../importer.ts';
import { CATEGORY_NAMES, type Category, normativeNames } from './categories.ts';
import type { DefinitionsFile } from './files.ts';

export interface ToscaType {
  /** The name of its entry: its own, unless a different type has that too. */
  name: string;
  category: Category;
  place: Place;
}

export interface Lineage {
  /** From the furthest ancestor that was found to the type itself. */
  types: ToscaType[];
  /** The first one's `derived_from`, if it has one: a primitive type, or a type that is missing. */
  beyond?: Place;
}

type TypesByKey = Map<string, ToscaType>;

const keyOf = (category: Category, name: string): string => `${category} ${name}`;

const withoutDescription = ({ value }: Place): object => ({ ...(value as object), description: undefined });

/** Every type of every source, found by the names that a file may use for it. */
export class Library {
  readonly expansion = new Expansion();
  readonly #files = new Map<
    unknown,
    { file: DefinitionsFile; types: TypesByKey; found: Map<string, ToscaType | undefined> }
  >();
  readonly #bySource = new Map<Source, TypesByKey>();
  readonly #entries = new Map<Source, Map<string, ToscaType>>();
  readonly #report: ImportReport;

  constructor(files: DefinitionsFile[], report: ImportReport) {
    this.#report = report;
    for (const file of files) {
      const types: TypesByKey = new Map();
      const ofSource = this.#bySource.get(file.source) ?? new Map();
      this.#files.set(file.root.document, { file, types, found: new Map() });
      this.#bySource.set(file.source, ofSource);
      for (const category of CATEGORY_NAMES) {
        for (const [name, place] of this.#mappingsIn(at(file.root, `${category}_types`))) {
          const type = this.#add({ name, category, place }, file.source);
          types.set(keyOf(category, name), type);
          if (!ofSource.has(keyOf(category, name))) ofSource.set(keyOf(category, name), type);
        }
      }
    }
  }

  typesOf(source: Source): ToscaType[] {
    return [...(this.#entries.get(source)?.values() ?? [])];
  }

  definesTypes({ root }: DefinitionsFile): boolean {
    return Boolean(this.#files.get(root.document)?.types.size);
  }

  /** Looks in the file that holds the name, then in its imports, its source and the other sources. */
  find(category: Category, reference: Place): ToscaType | undefined {
    const here = this.#files.get(reference.document);
    if (!here || typeof reference.value !== 'string') return undefined;
    const name = reference.value.trim();
    const key = keyOf(category, name);
    if (!here.found.has(key)) {
      const tables = [this.#bySource.get(here.file.source), ...this.#bySource.values()];
      const anywhere = [name, ...normativeNames(category, name)].flatMap((candidate) =>
        tables.flatMap((types) => types?.get(keyOf(category, candidate)) ?? []),
      );
      here.found.set(key, this.#imported(here.file, category, name) ?? anywhere[0]);
    }
    return here.found.get(key);
  }

  lineage(type: ToscaType): Lineage {
    const types = [type];
    for (let child = type; ; ) {
      const reference = at(child.place, 'derived_from');
      const parent = this.find(child.category, reference);
      if (!parent)
        return {
          types: types.reverse(),
          beyond: textAt(child.place, 'derived_from') ? reference : undefined,
        };
      if (types.includes(parent)) {
        const circle = [...types, parent].map(({ name }) => name).join(' → ');
        throw new InputError(problemAt(reference, `Types derive from each other in a circle: ${circle}.`));
      }
      if (types.push(parent) > MAX_DEPTH) refuseDepth(reference);
      child = parent;
    }
  }

  #imported(start: DefinitionsFile, category: Category, wanted: string): ToscaType | undefined {
    const queue = new Map([[start, wanted]]);
    for (const [file, name] of queue) {
      const type = this.#files.get(file.root.document)?.types.get(keyOf(category, name));
      if (type) return type;
      for (const { file: imported, prefix } of file.imports) {
        if (queue.has(imported)) continue;
        if (prefix === undefined) queue.set(imported, name);
        else if (name.startsWith(`${prefix}:`) || name.startsWith(`${prefix}.`))
          queue.set(imported, name.slice(prefix.length + 1));
      }
    }
    return undefined;
  }

  #mappingsIn(section: Place): [string, Place][] {
    const isUsable = (place: Place): boolean => {
      if (place.value === undefined || place.value === null || isMapping(place.value)) return true;
      this.#report.skipped.push(problemAt(place, 'Expected a mapping.'));
      return false;
    };
    return isUsable(section) ? membersOf(section).filter(([name, place]) => name && isUsable(place)) : [];
  }

  /** A repeated definition is one type. A different one with the same name gets an entry of its own. */
  #add(type: ToscaType, source: Source): ToscaType {
    const entries = this.#entries.get(source) ?? new Map<string, ToscaType>();
    this.#entries.set(source, entries);
    const kind = type.category === 'node' ? 'element' : 'structure';
    const wanted = type.name;
    for (let copy = 1; ; copy++) {
      const other = entries.get(`${kind} ${type.name}`);
      if (!other) break;
      const isRival = other.category === type.category;
      if (isRival && isDeepStrictEqual(withoutDescription(other.place), withoutDescription(type.place)))
        return other;
      type.name = `${wanted} (${copy > 1 ? copy + 1 : isRival ? basename(type.place.document.file) : type.category})`;
      if (!isRival || copy > 1) continue;
      const message = `${other.place.document.file} defines "${wanted}" differently. Both are kept.`;
      this.#report.disagreements.push(problemAt(type.place, message));
    }
    entries.set(`${kind} ${type.name}`, type);
    return type;
  }
}
