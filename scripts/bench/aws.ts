import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { condaPrograms, emptyFolder } from './bench-folder.ts';

const MODULE = `terraform {
  required_providers {
    aws = { source = "registry.terraform.io/hashicorp/aws" }
  }
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "app" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.1.0/24"
}
`;

export interface AwsModule {
  tofu: string;
  /** A small module, initialised. */
  folder: string;
  schema: string;
}

/** Everything comes from conda-forge, so OpenTofu contacts no registry. */
export function prepareAwsModule(): AwsModule {
  const programs = condaPrograms('opentofu', 'terraform-provider-aws');
  const plugins = join(dirname(programs), 'plugins');
  const [tofu, folder, schema] = [
    join(programs, 'tofu'),
    emptyFolder('aws-module', { 'main.tf': MODULE }),
    join(emptyFolder('aws'), 'schema.json'),
  ];
  execFileSync(tofu, ['init', `-plugin-dir=${plugins}`], { cwd: folder });
  writeFileSync(
    schema,
    execFileSync(tofu, ['providers', 'schema', '-json'], { cwd: folder, maxBuffer: 2 ** 28 }),
  );
  return { tofu, folder, schema };
}
