import { BLUEPRINT_RULES } from './blueprint/rules.ts';
import { type RuleList, SHARED_RULES } from './rules.ts';

export const ALL_RULES: RuleList = { ...SHARED_RULES, ...BLUEPRINT_RULES };
