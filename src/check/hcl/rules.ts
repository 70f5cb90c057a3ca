import type { RuleList } from '../rules.ts';

/** The rules that only Terraform modules have. */
export const HCL_RULES = {
  'block-labels': 'A block has too few or too many labels.',
  'block-or-argument': 'A block is written as an argument, or an argument as a block.',
  'invalid-name': 'The name is not an identifier, or is reserved.',
  'type-expression': "A variable's type is not valid.",
  'invalid-reference': 'The reference is not whole, or is not available in this place.',
  'invalid-access': 'The value cannot be indexed or read in this way.',
  'meta-argument': 'count, for_each, depends_on or another argument of the language is misused.',
  'module-source': 'A local module is missing, calls itself, or is given a version.',
  'rfs-size': 'The template or package is larger than RFS allows, or has too many files.',
  'rfs-package': 'The package is unreadable, or has a file, path or encoding that RFS refuses.',
  'rfs-feature': 'RFS does not allow provisioners, backends or the cloud block.',
  'rfs-function': 'RFS forbids or discourages the function.',
  'rfs-resource': 'RFS forbids the resource type.',
  'rfs-module': 'A module is remote, or the modules are too many or too deep for RFS.',
  'rfs-count': 'count or for_each makes more instances than RFS allows.',
  'rfs-extension': 'The extension file is misplaced, or does not fit its format or the variables.',
} as const satisfies RuleList;
