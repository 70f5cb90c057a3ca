import { nearMatches } from '../../catalog/near-match.ts';
import { type FieldPlace, fieldPlace, type Place } from '../fields/place.ts';
import type { Span } from '../reporter.ts';
import { isSecretName } from '../secret-names.ts';
import { flagOf, INPUT_KEYS } from './sections/inputs.ts';
import type { Outline } from './sections/outline.ts';
import { childOf, childrenOf, onlyPair, textOf, typeOf, type Value } from './value.ts';

const SECRET_TYPES = ['password', 'secret'];

/** A misspelt password is still a password, so a near match among the sensitive fields counts. */
function fieldInside(place: Place, name: string): FieldPlace | undefined {
  const fields = place.fields ?? [];
  const field =
    fields.find((field) => field.name === name) ??
    fields.find((field) => field.sensitive && nearMatches(name, [field.name]).length > 0);
  return field && fieldPlace(place, field);
}

/** Catches passwords where the catalog has no say, as in a Kubernetes manifest. */
function isNamedAsSecret(key: string, value: Value, around: Value): boolean {
  // An environment variable is a name and a value. A volume's "secret" only names one.
  const name = key === 'value' ? (textOf(childOf(around, 'name')) ?? key) : key;
  return isSecretName(name) && typeOf(value) !== 'boolean' && !childOf(value, 'secretName');
}

function isDeclaredSecret(name: string, body: Value): boolean {
  const type = textOf(childOf(body, 'type')) ?? '';
  if (SECRET_TYPES.includes(type) || nearMatches(type, SECRET_TYPES).length > 0) return true;
  const isSwitch = type === 'boolean' || flagOf(body, 'default') !== undefined;
  return flagOf(body, 'invisible') === true || (isSecretName(name) && !isSwitch);
}

/** The parts of an input's declaration that may hold its value. An unknown key may be a misspelt `default`. */
function holdersOfValue(body: Value): Value[] {
  if (body.kind !== 'map') return [body];
  return [...body.pairs.values()].flatMap(({ name, value }) => {
    if (name === 'constraints') return ['equal', 'valid_values'].flatMap((key) => childOf(value, key) ?? []);
    return name === 'default' || !INPUT_KEYS.includes(name) ? value : [];
  });
}

/** Finds the passwords of a blueprint before anything is reported, and marks their values as secret. */
export class Secrets {
  readonly spans: Span[] = [];
  /** Inputs that are declared secret, or that feed a secret property. */
  readonly inputs = new Set<string>();
  /** The mappings that feed a secret property, each with the second-level keys that do. */
  readonly #columns = new Map<string | undefined, Set<string | undefined>>();
  readonly #outline: Outline;

  constructor(outline: Outline) {
    this.#outline = outline;
  }

  findInProperties(value: Value | undefined, place: Place | undefined): void {
    if (!value) return;
    if (value.kind !== 'map') {
      for (const item of childrenOf(value)) this.findInProperties(item, place);
      return;
    }
    for (const { name, value: child } of value.pairs.values()) {
      const inner = place && fieldInside(place, name);
      if (inner?.sensitive || (inner?.field.name !== name && isNamedAsSecret(name, child, value)))
        this.#mark(child);
      else
        this.findInProperties(child, inner ?? (name === 'cond_if' || name === 'select' ? place : undefined));
    }
  }

  /** This and `findInInputs` come after `findInProperties`, which shows what feeds a secret. */
  findInMappings(): void {
    for (const { name, value } of this.#outline.mappings.values()) {
      for (const row of childrenOf(value)) {
        for (const leaf of row.kind === 'map' ? row.pairs.values() : []) {
          if (this.#columns.get(name)?.has(leaf.name) || isSecretName(leaf.name)) this.#mark(leaf.value);
        }
      }
    }
  }

  findInInputs(): void {
    for (const { name, value } of this.#outline.inputs.values()) {
      if (isDeclaredSecret(name, value)) this.inputs.add(name);
      if (this.inputs.has(name)) for (const holder of holdersOfValue(value)) this.#mark(holder);
    }
  }

  /** `isWhole` is false inside `concat` and the like, where an input may be no more than a user's name. */
  #mark(value: Value, isWhole = true): void {
    const call = onlyPair(value);
    const parts = call ? childrenOf(call.value) : [];
    if (call?.name === 'get_input') {
      const name = textOf(parts[0] ?? call.value);
      if (isWhole && name !== undefined) this.inputs.add(name);
    } else if (call?.name === 'cond_if') for (const branch of parts.slice(1)) this.#mark(branch, isWhole);
    else if (call?.name === 'get_in_map') {
      const [mapping, , key] = parts.map(textOf);
      this.#columns.set(mapping, (this.#columns.get(mapping) ?? new Set()).add(key));
    } else if (value.kind === 'scalar') {
      value.secret = true;
      this.spans.push(value);
    } else if (call?.name !== 'get_attribute' && call?.name !== 'get_reference') {
      const staysWhole = isWhole && call?.name !== 'concat' && call?.name !== 'replace';
      for (const child of childrenOf(value)) this.#mark(child, staysWhole);
    }
  }
}
