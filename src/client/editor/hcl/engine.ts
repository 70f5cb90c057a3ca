import { checkModule } from '../../../check/hcl/check.ts';
import type { HclParser } from '../../../check/hcl/parser.ts';
import { planModule } from '../../../check/hcl/plan.ts';
import type { Engine } from '../engine.ts';
import { suggest, topicAt } from './suggest.ts';

export function hclEngine(parser: HclParser): Engine {
  return {
    parser,
    check: (file, catalogs) => checkModule([file], catalogs, parser).findings,
    plan: (file, catalogs, inputs) => planModule([file], catalogs, parser, inputs),
    suggest,
    topicAt,
  };
}
