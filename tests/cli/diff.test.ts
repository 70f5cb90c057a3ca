import { describe, expect, it } from 'vitest';
import { stackdex } from '../support/cli.ts';
import { temporaryFolder } from '../support/folders.ts';

const providerSchema = (attributes) =>
  JSON.stringify({
    format_version: '1.0',
    provider_schemas: {
      'example.com/acme/acme': { resource_schemas: { acme_disk: { block: { attributes } } } },
    },
  });
const optional = { type: 'string', optional: true };

describe('stackdex diff', () => {
  const cwd = temporaryFolder({
    'old.json': providerSchema({ size: optional }),
    'new.json': providerSchema({ size: { type: 'string', required: true }, '<b>`\u001b[2J': optional }),
  });
  const diff = (...args) => stackdex(['diff', ...args], { cwd });

  it('prints a line a change, with no control character', () => {
    expect(diff('old.json', 'new.json')).toMatchObject({
      status: 0,
      stdout: `acme
  compatible  element acme_disk: field <b>\`\\u001b[2J: added (string)
  breaking    element acme_disk: field size: now required

2 changes, 1 breaking.
`,
    });
  });

  it('prints JSON', () => {
    expect(JSON.parse(diff('old.json', 'new.json', '--format', 'json').stdout).changes[1]).toEqual({
      catalog: 'acme',
      kind: 'element',
      entry: 'acme_disk',
      section: 'field',
      field: 'size',
      what: 'required',
      before: false,
      after: true,
      breaking: true,
    });
  });

  it('prints Markdown in which names stay text', () => {
    const { stdout } = diff('old.json', 'new.json', '--format', 'markdown');
    expect(stdout).toContain('### Breaking\n\n- element `acme_disk`: field `size`: now required');
    expect(stdout).toContain('field `` <b>`\\u001b[2J ``: added');
  });

  it('fails on a breaking change only when asked to', () => {
    expect(diff('old.json', 'new.json', '--fail-on-breaking').status).toBe(1);
    expect(diff('builtin', 'builtin', '--fail-on-breaking')).toMatchObject({
      status: 0,
      stdout: 'No changes.\n',
    });
  });

  it('exits with 2 for a source that is not there', () => {
    expect(diff('old.json', 'missing')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('missing'),
    });
  });
});
