import type { PlanValue } from '../../plan.ts';
import { quote } from '../../wording.ts';
import { evaluate, mistakenCall, reportUnknownFunction } from '../functions/evaluate.ts';
import type { Scope } from '../scope.ts';
import { checkText, readBody } from '../shape.ts';
import { childOf, type Pair, toPlanValue } from '../value.ts';

export const OUTPUT_KEYS = { required: ['value'], optional: ['description'] };

export function resolveOutput(scope: Scope, declaration: Pair): PlanValue {
  const { reporter } = scope;
  const body = readBody(reporter, declaration, `The output ${quote(declaration.name)}`, OUTPUT_KEYS);
  checkText(reporter, body, 'description', 255);
  const written = childOf(body, 'value');
  if (!written) return null;
  const value = evaluate(written, { ...scope, section: 'outputs', uses: [] });
  const mistaken = mistakenCall(value);
  if (mistaken) reportUnknownFunction(reporter, mistaken, 'error');
  return toPlanValue(value);
}
