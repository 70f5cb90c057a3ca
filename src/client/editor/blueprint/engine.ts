import { checkBlueprint } from '../../../check/blueprint/check.ts';
import { planBlueprint } from '../../../check/blueprint/plan.ts';
import type { Engine } from '../engine.ts';
import { suggest, topicAt } from './suggest.ts';

export const blueprintEngine: Engine = {
  check: (file, catalogs) => checkBlueprint(file, catalogs).findings,
  plan: planBlueprint,
  suggest,
  topicAt,
};
