import { isSecretName } from '../../secret-names.ts';
import { SECRET, setOf, Unknown, type Value } from './value.ts';

/** Under a password's name, a smaller number is a setting such as a length. */
const LEAST_SECRET_NUMBER = 1000;

const maskedCollections = new WeakMap<object, Value>();

function mayBeSecret(value: Value): boolean {
  if (Array.isArray(value) || value instanceof Set) return [...value].some(mayBeSecret);
  return typeof value === 'string' || (typeof value === 'number' && value >= LEAST_SECRET_NUMBER);
}

/** Hides a value that is marked sensitive or is named like a secret, and any such value inside it. */
export function masked(name: string, value: Value, sensitive = false): Value {
  if (value === null) return value;
  if (sensitive || (isSecretName(name) && mayBeSecret(value))) return SECRET;
  if (typeof value !== 'object' || value instanceof Unknown) return value;
  const result = maskedCollections.get(value) ?? maskInside(value);
  maskedCollections.set(value, result);
  return result;
}

function maskInside(collection: Value[] | Set<Value> | Map<string, Value>): Value {
  if (collection instanceof Map) {
    // An environment variable is often written as { name = "DB_PASSWORD", value = "…" }.
    const label = collection.get('name');
    const nameOf = (key: string): string => (key === 'value' && typeof label === 'string' ? label : key);
    return new Map([...collection].map(([key, item]) => [key, masked(nameOf(key), item)]));
  }
  const items = [...collection].map((item) => masked('', item));
  return collection instanceof Set ? setOf(items) : items;
}
