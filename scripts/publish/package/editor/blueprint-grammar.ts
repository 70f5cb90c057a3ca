import { PREFIXES, UNDOCUMENTED_VERSION } from '../../../../src/check/blueprint/sections/outline.ts';
import { definition, type JsonSchema, suggesting } from './json-schema.ts';

const described = (description: string, schema = suggesting()): JsonSchema => ({ description, ...schema });

function mapOf(description: string, member: JsonSchema): JsonSchema {
  return described(description, { type: ['object', 'null'], additionalProperties: member });
}

const input: JsonSchema = {
  type: ['object', 'null'],
  properties: {
    type: described(
      'The type of its value.',
      suggesting(['string', 'integer', 'float', 'boolean', 'password', 'enum', 'secret', 'ip']),
    ),
    default: described('Used when the caller gives no value.'),
    description: described('Shown in the form that creates a stack.'),
    label: described('Groups inputs in that form.'),
    invisible: described('Masks the value.', suggesting([true, false])),
    constraints: described('Limits that the value must pass.', {
      properties: {
        equal: described('The only value allowed.'),
        valid_values: described('A list of the values allowed.'),
        invalid_values: described('A list of values that are refused.'),
        in_range: described('The lowest and the highest value, as a list.'),
        greater_than: described('A lower bound, itself refused.'),
        greater_or_equal: described('The lowest value.'),
        less_than: described('An upper bound, itself refused.'),
        less_or_equal: described('The highest value.'),
        min_length: described('The fewest characters.'),
        max_length: described('The most characters.'),
        regex: described('A pattern that the value must match.'),
      },
    }),
  },
};

const requirement: JsonSchema = {
  type: 'object',
  additionalProperties: {
    properties: {
      node: described('The name of the element that this one needs.'),
      relationship: described('Such as HuaweiCloud.Relationships.DependsOn.'),
    },
  },
};

const output: JsonSchema = {
  type: 'object',
  required: ['value'],
  properties: {
    value: described('A literal or a function.', { ...suggesting(), allOf: [definition('functions')] }),
    description: described('What the value means.'),
  },
};

export interface TypeNames {
  elements: JsonSchema;
  policies: JsonSchema;
}

/** The language around the properties. AOS does not say that it refuses other keys, so none is refused here. */
export function blueprintGrammar(types: TypeNames): JsonSchema {
  const properties = described('The properties that its type defines.', { properties: {} });
  const element: JsonSchema = {
    type: 'object',
    required: ['type'],
    properties: {
      type: types.elements,
      properties,
      requirements: described('The elements to create first.', {
        type: ['array', 'null'],
        items: requirement,
      }),
      condition: described('It is created only if the condition of this name holds.'),
    },
    allOf: [definition('byType')],
  };
  const policy: JsonSchema = {
    type: 'object',
    required: ['type', 'targets'],
    properties: {
      type: types.policies,
      properties,
      targets: described('The names of the elements that it acts on.'),
    },
    allOf: [definition('byType')],
  };
  return {
    type: 'object',
    required: ['tosca_definitions_version', 'node_templates'],
    properties: {
      tosca_definitions_version: described('The version of the blueprint language.', {
        enum: [...PREFIXES.keys(), UNDOCUMENTED_VERSION],
      }),
      description: described('What the blueprint deploys.'),
      inputs: mapOf('Values that the caller gives, read with get_input.', input),
      mappings: mapOf('Two-level tables, read with get_in_map.', {}),
      conditions: mapOf(
        'Named conditions, which decide whether an element is created.',
        definition('conditionFunctions'),
      ),
      node_templates: mapOf('The elements to create, by name.', element),
      policies: mapOf('Policies that act on elements, by name.', policy),
      outputs: mapOf('Values to show after deployment, by name.', output),
    },
  };
}
