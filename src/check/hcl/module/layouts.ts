// The blocks of the Terraform language itself, with what Terraform or OpenTofu accepts in each.
import { ANY, BOOL, STRING, type Type } from '../values/type.ts';

/** A type means an ordinary expression. `special` ones are read by the code for their block. */
export type ArgumentKind = Type | 'addresses' | 'special' | readonly string[];

export interface Layout {
  labels?: readonly string[];
  arguments?: Readonly<Record<string, ArgumentKind>>;
  required?: readonly string[];
  blocks?: Readonly<Record<string, Layout>>;
  /** What else it holds is not the language's to define. */
  open?: boolean;
  /** Its parent can hold only one. */
  single?: boolean;
  /** `self` is the resource around it. */
  self?: boolean;
}

const CONDITION: Layout = {
  arguments: { condition: BOOL, error_message: STRING },
  required: ['condition', 'error_message'],
};

const CONNECTION: Layout = { open: true, single: true, self: true };

const PROVISIONER: Layout = {
  labels: ['type'],
  arguments: { when: ['create', 'destroy'], on_failure: ['continue', 'fail'] },
  blocks: { connection: CONNECTION },
  open: true,
  self: true,
};

const UNREAD: Layout = { open: true };
const REPEATED = { count: 'special', for_each: 'special', depends_on: 'addresses' } as const;

const LIFECYCLE = {
  arguments: { enabled: BOOL },
  blocks: { precondition: CONDITION, postcondition: { ...CONDITION, self: true } },
  single: true,
} satisfies Layout;

const DATA = {
  labels: ['type', 'name'],
  arguments: { ...REPEATED, provider: 'special' },
  blocks: { lifecycle: LIFECYCLE },
  open: true,
} satisfies Layout;

const RESOURCE: Layout = {
  ...DATA,
  blocks: {
    connection: CONNECTION,
    provisioner: PROVISIONER,
    lifecycle: {
      arguments: {
        ...LIFECYCLE.arguments,
        create_before_destroy: BOOL,
        prevent_destroy: BOOL,
        destroy: BOOL,
        ignore_changes: 'special',
        replace_triggered_by: 'addresses',
      },
      blocks: { ...LIFECYCLE.blocks, action_trigger: UNREAD },
      single: true,
    },
  },
};

const DESCRIBED = {
  description: STRING,
  sensitive: BOOL,
  ephemeral: BOOL,
  deprecated: STRING,
  type: 'special',
} as const;

export const DYNAMIC: Layout = {
  labels: ['type'],
  arguments: { for_each: 'special', iterator: 'special', labels: 'special' },
  required: ['for_each'],
  blocks: { content: { open: true, single: true } },
};

export const FILE = {
  blocks: {
    resource: RESOURCE,
    data: DATA,
    ephemeral: DATA,
    action: { labels: DATA.labels, open: true },
    locals: { open: true },
    variable: {
      labels: ['name'],
      arguments: { ...DESCRIBED, default: 'special', nullable: BOOL, const: BOOL },
      blocks: { validation: CONDITION },
    },
    output: {
      labels: ['name'],
      arguments: { ...DESCRIBED, value: 'special', depends_on: 'addresses' },
      required: ['value'],
      blocks: { precondition: CONDITION },
    },
    module: {
      labels: ['name'],
      arguments: { ...REPEATED, source: STRING, version: STRING, providers: 'special' },
      required: ['source'],
      blocks: { lifecycle: { arguments: LIFECYCLE.arguments, single: true } },
      open: true,
    },
    provider: {
      labels: ['name'],
      arguments: { alias: STRING, version: STRING, for_each: 'special' },
      open: true,
    },
    terraform: {
      arguments: { required_version: STRING, experiments: 'special', language: 'special' },
      blocks: {
        required_providers: UNREAD,
        backend: { labels: ['type'], open: true, single: true },
        cloud: UNREAD,
        encryption: UNREAD,
        provider_meta: { labels: ['provider'], open: true },
        state_store: { labels: ['type'], open: true },
      },
    },
    check: { labels: ['name'], blocks: { data: DATA, assert: CONDITION } },
    moved: { arguments: { from: 'special', to: 'special' }, required: ['from', 'to'] },
    import: {
      arguments: { to: 'special', id: STRING, identity: ANY, for_each: 'special', provider: 'special' },
      required: ['to'],
    },
    removed: {
      arguments: { from: 'special' },
      required: ['from'],
      blocks: {
        lifecycle: { arguments: { destroy: BOOL }, single: true },
        connection: CONNECTION,
        provisioner: PROVISIONER,
      },
    },
  },
} satisfies Layout;

/** A name from a template may be `constructor` or `__proto__`. */
export function own<Item>(table: Readonly<Record<string, Item>> | undefined, name: string): Item | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}
