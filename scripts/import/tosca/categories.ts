/** Each kind of type: the prefix of its normative names, and the group that lists it. */
export const CATEGORIES = {
  node: { prefix: 'tosca.nodes.', title: { en: 'Node types', zh: '节点类型' } },
  data: { prefix: 'tosca.datatypes.', title: { en: 'Data types', zh: '数据类型' } },
  capability: { prefix: 'tosca.capabilities.', title: { en: 'Capability types', zh: '能力类型' } },
  relationship: { prefix: 'tosca.relationships.', title: { en: 'Relationship types', zh: '关系类型' } },
  policy: { prefix: 'tosca.policies.', title: { en: 'Policy types', zh: '策略类型' } },
  group: { prefix: 'tosca.groups.', title: { en: 'Group types', zh: '组类型' } },
  interface: { prefix: 'tosca.interfaces.', title: { en: 'Interface types', zh: '接口类型' } },
  artifact: { prefix: 'tosca.artifacts.', title: { en: 'Artifact types', zh: '制品类型' } },
} as const;

export type Category = keyof typeof CATEGORIES;
export const CATEGORY_NAMES = Object.keys(CATEGORIES) as Category[];

/** The parts of a normative name that its short name leaves out, as `PortDef` does with `network.`. */
const GROUPS = ['', 'network.', 'Storage.', 'node.lifecycle.', 'relationship.', 'Implementation.'];

/**
 * The full names that `Compute` or `tosca:Compute` can stand for.
 * It also leads from 1.0's `tosca.nodes.BlockStorage` to the later `tosca.nodes.Storage.BlockStorage`.
 */
export function normativeNames(category: Category, name: string): string[] {
  const { prefix } = CATEGORIES[category];
  const unqualified = name.replace(/^tosca:/, '');
  const short = unqualified.startsWith(prefix) ? unqualified.slice(prefix.length) : unqualified;
  return GROUPS.map((group) => prefix + group + short);
}
