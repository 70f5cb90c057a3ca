import { parseType } from '../../../../src/catalog/field-type.ts';
import type { Field } from '../../../../src/catalog/model/field.ts';
import { readProse, readUntypedProse } from '../../prose/read-prose.ts';
import type { Flags } from '../page/flags.ts';

const FORCES_NEW =
  /(?<!\bnot )\b(?:changing|modifying|updating) (?:this|it|the value)(?: \w+)? (?:will )?(?:forces?|creates?|results? in|triggers?|causes?) (?:the creation of )?a new\b(?![^.]{0,200}\b(?:if|when|unless)\b)/i;
const DEPRECATED =
  /^\(?\**deprecated\b|(?:^|[.>] )this (?:parameter|field|argument|attribute|property) (?:is|has been) deprecated/i;
const DURATION = /\bdefaults?\b[^\d.]{0,20}(\d+) ?(h|m|s)(?:ours?|in(?:ute)?s?|ec(?:ond)?s?)?(?![\w ]*\d)\b/i;

/** What the words about a settable field add to the schema. None of it can make a template an error. */
export function addProseFacts(field: Field, text: string, path: string): void {
  if (text.includes('a new') && FORCES_NEW.test(text.replace(/\s{2,}|[^\S ]/g, ' ')))
    field.replacesOnChange = true;
  if (text.includes('eprecated') && DEPRECATED.test(text)) field.deprecated ??= {};
  if (path.startsWith('timeouts.')) {
    const [, amount, unit] = DURATION.exec(text) ?? [];
    if (amount) field.default = `${amount}${unit?.toLowerCase()}`;
    return;
  }
  const facts = (field.type ?? field.fields) ? readProse(text, field.type) : readUntypedProse(text);
  // A default would excuse a missing argument that Terraform demands.
  if (facts.default !== undefined && !field.required) field.default = facts.default;
  if (facts.advisory) field.advisory = facts.advisory;
}

export function addFlagFacts(field: Field, flags: Flags): void {
  if (flags.replacesOnChange) field.replacesOnChange = true;
  if (flags.immutable) field.immutable = true;
  if (flags.deprecated) field.deprecated ??= {};
}

/** Why an argument's flags cannot be right, given the schema. */
export function contradictions(field: Field, flags: Flags, settable: boolean): string[] {
  const found: string[] = [];
  const said = flags.required ? 'required' : 'optional';
  if (flags.required !== undefined && !settable) {
    found.push(`The page calls it ${said}, but the schema has it as read-only.`);
  } else if (flags.required !== undefined && flags.required === (field.required === false)) {
    if (field.required !== undefined) {
      found.push(
        `The page calls it ${said}, but the schema has it as ${field.required ? 'required' : 'optional'}.`,
      );
    }
  }
  if (flags.type && !typesAgree(flags.type, field.type)) {
    found.push(
      `The page gives its type as ${flags.type.replace('(any)', '')}, but the schema has ${field.type}.`,
    );
  }
  return found;
}

/** Pages say "List" for sets and for blocks of every kind. */
function typesAgree(documented: string, actual: string | undefined): boolean {
  if (documented === actual || actual === 'any') return true;
  const outline = (type: string | undefined): string => {
    const { collections, item } = parseType(type);
    return item === 'object' || collections[0] === 'set' ? 'list' : (collections[0] ?? item);
  };
  return outline(documented) === outline(actual) || (documented.startsWith('map') && actual === 'object');
}
