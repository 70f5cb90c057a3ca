import { checkModule } from '../../../check/hcl/check.ts';
import { planModule } from '../../../check/hcl/plan.ts';
import type { Engine } from '../engine.ts';
import { suggest, topicAt } from './suggest.ts';

export const hclEngine: Engine = {
  check: (file, catalogs) => checkModule([file], catalogs).findings,
  plan: (file, catalogs, inputs) => planModule([file], catalogs, inputs),
  suggest,
  topicAt,
};
