import type { Field } from '../../../catalog/model/field.ts';
import { viewOf } from '../../../catalog/view.ts';
import { FORMAT_VERSION } from '../../../catalog/vocabulary.ts';

const anyValue = (name: string): Field => ({ name, type: 'any' });

/** The provider that is part of Terraform itself. It has no pages, so findings do not link to it. */
export const BUILT_IN_PROVIDER = viewOf({
  info: {
    formatVersion: FORMAT_VERSION,
    id: 'terraform',
    title: {},
    dialect: 'terraform',
    languages: ['en'],
  },
  entries: [
    {
      name: 'terraform_data',
      kind: 'element',
      fields: [anyValue('input'), anyValue('triggers_replace')],
      outputs: [{ name: 'id', type: 'string' }, anyValue('output')],
    },
    {
      name: 'terraform_remote_state',
      kind: 'data-source',
      fields: [
        { name: 'backend', type: 'string', required: true },
        { name: 'workspace', type: 'string' },
        anyValue('config'),
        anyValue('defaults'),
      ],
      outputs: [anyValue('outputs')],
    },
  ],
});
