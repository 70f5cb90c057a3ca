import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { corpusPath, hasShared } from '../../support/corpus.ts';
import { importPaths } from './support.ts';

describe.skipIf(!hasShared)("Huawei Cloud's provider", () => {
  let huawei: Awaited<ReturnType<typeof importPaths>>;
  beforeAll(async () => {
    huawei = await importPaths(corpusPath('huaweicloud'));
  }, 120_000);

  it('has every type, and places nearly every bullet', () => {
    const count = (kind) => huawei.catalog.entries.filter((entry) => entry.kind === kind).length;
    expect([count('element'), count('data-source')]).toEqual([1956, 2524]);
    const { counts, skipped } = huawei.report;
    expect(counts['field bullets placed']).toBeGreaterThan(71_371 * 0.995);
    expect(skipped.filter(({ line }) => line)).toHaveLength(
      counts['field bullets'] - counts['field bullets placed'],
    );
  });

  it('merges schema and page', () => {
    const field = (path) => huawei.field('huaweicloud_vpc_subnet', path);
    expect(huawei.entry('huaweicloud_vpc_subnet').service).toBe('VPC');
    expect(field('vpc_id')).toMatchObject({
      required: true,
      replacesOnChange: true,
      references: 'huaweicloud_vpc',
    });
    expect(field('dhcp_enable').default).toBe(true);
    expect(field('timeouts.delete').default).toBe('20m');
    expect(huawei.field('huaweicloud_rds_instance', 'subnet_id').references).toBe('huaweicloud_vpc_subnet');
    expect(huawei.field('huaweicloud_iec_server', 'vpc_id').references).not.toBe('huaweicloud_vpc');
    expect(huawei.catalog.info.licence).toBe('MPL-2.0');
  });

  it('has as many HCL samples on each page as OpenTofu judged', () => {
    const judged = new Map();
    for (const line of readFileSync(corpusPath('huaweicloud-verdicts/doc-samples.jsonl'), 'utf8')
      .trim()
      .split('\n')) {
      const { doc } = JSON.parse(line);
      judged.set(doc, (judged.get(doc) ?? 0) + 1);
    }
    const differing = [...judged].filter(([doc, count]) => {
      const [, folder, stem] = /(.+)\/(.+)\.md/.exec(doc);
      const entry = huawei.entry(`huaweicloud_${stem}`, folder === 'resources' ? 'element' : 'data-source');
      return entry && entry.samples.filter(({ language }) => language === 'hcl').length !== count;
    });
    expect(judged.size).toBeGreaterThan(4000);
    expect(differing).toEqual([]);
  });
});

describe.skipIf(!hasShared)("Helm's provider", () => {
  it('has its nested attributes described, and its guides', async () => {
    const { field, catalog, report } = await importPaths(corpusPath('helm'));
    expect(field('helm_release', 'postrender').block).toBe(false);
    expect(field('helm_release', 'postrender.binary_path').description.en).toMatch(/binary/);
    expect(field('helm', 'kubernetes.exec.command', 'provider').description.en).toMatch(/execute/i);
    expect(field('helm_release', 'wait').default).toBe(true);
    expect(catalog.guides).toHaveLength(2);
    expect(report.skipped.map(({ path }) => path)).toEqual(['set_string']);
  });
});
