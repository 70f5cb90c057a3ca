import type { Finding, SecretSpan } from './finding.ts';

/** Stands in a plan for a value that only deployment can know. */
export const KNOWN_AFTER_DEPLOYMENT = '(known after deployment)';
export const MASKED = '******';

export type PlanValue = string | number | boolean | null | PlanValue[] | { [key: string]: PlanValue };

export interface PlanStep {
  name: string;
  type: string;
  properties: Record<string, PlanValue>;
  dependsOn: string[];
  /** It is created only if this holds, which the plan could not decide. */
  condition?: string;
}

/** A blueprint input or a Terraform variable, as a form would ask for it. */
export interface PlanInput {
  name: string;
  type?: string;
  description?: string;
  default?: PlanValue;
  choices?: PlanValue[];
  required: boolean;
  sensitive: boolean;
}

export interface Plan {
  inputs: PlanInput[];
  /** In creation order. */
  steps: PlanStep[];
  outputs: Record<string, PlanValue>;
  /** Elements that are not created, because their condition is false. */
  skipped?: string[];
  findings: Finding[];
  secrets?: SecretSpan[];
}

/** Values as they were typed. The planner converts each to its input's type. */
export type InputValues = ReadonlyMap<string, string>;
