import { BLUEPRINT_RULES } from './blueprint/rules.ts';
import { HCL_RULES } from './hcl/rules.ts';
import { type RuleList, SHARED_RULES } from './rules.ts';

export const ALL_RULES: RuleList = { ...HCL_RULES, ...BLUEPRINT_RULES, ...SHARED_RULES };
