import { expect, test } from 'vitest';
import { nearMatches } from '../../src/catalog/near-match.ts';

test.each([
  ['nmae', ['name']],
  ['vpc_id', ['vpcId']],
  ['gatewy', ['gateway']],
  ['size', []],
])('%s may have meant %j', (name, meant) => {
  expect(nearMatches(name, ['name', 'vpcId', 'gateway', 'cidr'])).toEqual(meant);
});
