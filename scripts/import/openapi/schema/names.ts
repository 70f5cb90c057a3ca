import { parse } from 'node:path';
import { at, membersOf, type Place } from '../../definitions/place.ts';
import { addressOf, type References } from '../references.ts';
import type { NamedSchema, Schema } from './shape.ts';

const NAMES_IN_A_UNION = 3;

/** Decides which schemas become structures, and gives each a name of its own. */
export class SchemaNames {
  /** In the order of first use. It grows while structures are being read. */
  readonly used = new Map<NamedSchema, string>();
  readonly #copies = new Map<string, number>();
  readonly #byValue = new Map<unknown, NamedSchema>();
  readonly #unions = new Map<string, NamedSchema>();

  declare(root: Place, references: References): void {
    const components = membersOf(at(at(root, 'components'), 'schemas')).filter(([name]) => name);
    for (const [name, place] of components) {
      if (addressOf(place) === undefined) this.nameOf(this.#add(name, place));
    }
    // A component that only points to another file lends its name to the schema there.
    for (const [name, place] of components) {
      if (addressOf(place) === undefined) continue;
      const target = references.follow(place);
      this.nameOf(this.#add(name, target && !this.declared(target) ? target : place));
    }
  }

  declared(place: Place): NamedSchema | undefined {
    return this.#byValue.get(place.value);
  }

  /** For an object that a `$ref` points to, outside `components.schemas`. */
  referenced(place: Place): NamedSchema {
    return (
      this.declared(place) ?? this.#add(String(place.key ?? '') || parse(place.document.file).name, place)
    );
  }

  /** A choice between structures is stored once. Written out in place, it could multiply at every level. */
  union(choices: NamedSchema[]): NamedSchema {
    const members = [...new Set(choices.flatMap((choice) => choice.members ?? choice))];
    const names = members.map((member) => this.nameOf(member));
    const key = JSON.stringify(names.toSorted());
    const shown = names.length > NAMES_IN_A_UNION ? [names[0], `${names.length - 1}-others`] : names;
    const schema: Schema = { join: 'any', parts: members.map((member) => member.schema) };
    const union = this.#unions.get(key) ?? { wantedName: shown.join('-or-'), schema, members };
    this.#unions.set(key, union);
    return union;
  }

  nameOf(named: NamedSchema): string {
    let name = this.used.get(named);
    if (name !== undefined) return name;
    let copy = this.#copies.get(named.wantedName) ?? 0;
    do name = ++copy === 1 ? named.wantedName : `${named.wantedName}-${copy}`;
    while (this.#copies.has(name));
    this.#copies.set(name, 1).set(named.wantedName, copy);
    this.used.set(named, name);
    return name;
  }

  #add(wantedName: string, place: Place): NamedSchema {
    const named = { wantedName, schema: place };
    // YAML aliases can make two components one object. The first name then stands for it.
    if (!this.declared(place) && typeof place.value === 'object') this.#byValue.set(place.value, named);
    return named;
  }
}
