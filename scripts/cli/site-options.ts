import { type Command, InvalidArgumentError } from 'commander';
import type { PublishOptions } from '../publish/publish.ts';
import { fromOption } from './options.ts';
import { addReportOptions, type ReportOptions } from './report-options.ts';

export interface SiteOptions extends Omit<PublishOptions, 'base'>, ReportOptions {
  base?: string;
  from?: string;
  since?: string;
}

function matching(pattern: RegExp, expected: string): (value: string) => string {
  return (value) => {
    if (!pattern.test(value)) throw new InvalidArgumentError(`Expected ${expected}.`);
    return value;
  };
}

function parseBase(value: string): string {
  const segments = value.split('/').filter(Boolean);
  if (segments.some((segment) => /^\.\.?$|[\\?#:]/.test(segment)))
    throw new InvalidArgumentError('Expected a path such as /docs/.');
  return new URL(['', ...segments, ''].join('/'), 'http://localhost').pathname;
}

function parseAddress(value: string): string {
  const url = URL.parse(value);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError('Expected an address such as https://example.com/docs/.');
  return url.origin + url.pathname.replace(/\/?$/, '/');
}

/** What `build` and `serve` both take. */
export function addSiteOptions(command: Command): Command {
  return addReportOptions(command)
    .argument('[SOURCE...]', 'catalogs or references to publish (default: ./content, else builtin)')
    .option('--out <DIR>', 'where to write site/ and package/', 'dist')
    .option('--base <PATH>', "the site's path on its host (default: that of --url, else /)", parseBase)
    .addOption(fromOption())
    .option('--since <OLD>', 'add a page of the changes since this source, and mark the fields')
    .option('--title <TEXT>', "the site's title", 'Stackdex')
    .option(
      '--logo <FILE>',
      "the site's logo",
      matching(/\.(?:svg|png|jpe?g|webp|gif|avif|ico)$/i, 'an image file'),
    )
    .option(
      '--accent <COLOUR>',
      "the site's accent colour",
      matching(/^#(?:[\da-f]{3}){1,2}$/i, 'a colour such as #c7000b'),
    )
    .option('--url <ADDRESS>', "the site's public address, for the sitemap and canonical links", parseAddress)
    .option(
      '--package-name <NAME>',
      "the package's name",
      matching(/^(?:@[a-z\d][\w.-]*\/)?[a-z\d][a-z\d_.-]*$/, 'an npm package name'),
      'stackdex-catalog',
    )
    .option(
      '--package-version <VERSION>',
      "the package's version",
      matching(/^\d+\.\d+\.\d+(?:[-+][\w.+-]+)?$/, 'a version such as 1.2.0'),
      '0.1.0',
    );
}

export function publishOptionsOf(options: SiteOptions): PublishOptions {
  const url = options.url === undefined ? undefined : new URL(options.url);
  const base = options.base ?? url?.pathname ?? '/';
  return { ...options, base, url: url && (url.pathname === '/' ? url.origin + base : url.href) };
}
