import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wholeLiteral } from '../../../scripts/import/prose/literals.ts';
import { readPrintedLimits } from '../../../scripts/import/prose/printed-limits.ts';
import { readProse } from '../../../scripts/import/prose/read-prose.ts';
import { readTypeName } from '../../../scripts/import/prose/type-names.ts';
import { constraintsSchema } from '../../../src/catalog/model/constraints.ts';

describe('readProse', () => {
  test.each(['Minimum: 100 GiB.', 'Valid values are `a`, `b`,<br>\n`c`.'])('finds no limit in %j', (text) => {
    expect(readProse(text, 'string')).toEqual({});
  });

  test.each([
    ['Defaults to **fast**.', 'string', 'fast'],
    ['If omitted, the default value is `1,000`.', 'number', 1000],
    ['Default is 10 minutes.', 'integer', 10],
    ['Whether to wait, default\nis false.', 'boolean', false],
    ['The gear Default value: "LOW" Possible values: ["LOW", "HIGH"]', 'string', 'LOW'],
    ['Defaults to `false`. **Note:** it only counts if `lid` is set.', 'boolean', false],
    ['Defaults to never. Possible values: ["WASH_NEVER", "WASH_DAILY"]', 'string', undefined],
    ['协议，默认为TCP。', 'string', 'TCP'],
    ['策略，默认Keep。', 'string', 'Keep'],
    ['缺省值为false', 'boolean', false],
  ])('finds the default in %j', (text, type, value) => {
    expect(readProse(text, type).default).toBe(value);
  });

  test.each([
    ['Valid values are **a**,\n**b** and **c**. Defaults to **a**.', ['a', 'b', 'c']],
    [
      'The valid values are as follows:\n+ **a**: First,\n  and long.\n  + **x**: Inside.\n+ **b**',
      ['a', 'b'],
    ],
    ['Supports"TCP", "HTTP"', ['TCP', 'HTTP']],
    ['Valid values are **on(default)** and **off**.', ['on', 'off']],
    ['Valid values are:\n+ **a**: First, and\nWrapped.\n+ **b**: Second.\nIt is kept.', ['a', 'b']],
    ['Possible values:\nLOW\nVERY_HIGH', ['LOW', 'VERY_HIGH']],
    ['Ask if unsure Possible values: ["ONLY"]', ['ONLY']],
    ['Each value may be one of: `a`, `b`.', ['a', 'b']],
    ['Supports a, b', ['a', 'b']],
    ['The value can only be `one`.', ['one']],
    ['可取NONE,APP,IAM', ['NONE', 'APP', 'IAM']],
    ['可取HTTP 或HTTPS', ['HTTP', 'HTTPS']],
    ['只支持“a”或“b”', ['a', 'b']],
    ['当前仅可填写“app”', ['app']],
    ['仅支持取值为"x"', ['x']],
    ['值包含"a", "b"这几种', ['a', 'b']],
    ['可选{IAM | APP}', ['IAM', 'APP']],
    ['可取[small large]', ['small', 'large']],
    ['可取"ro, rw"', ['ro', 'rw']],
  ])('finds the values in %j', (text, values) => {
    expect(readProse(text, 'string').advisory).toEqual({ values });
  });

  test.each([
    ['The valid value ranges from `1` to `65,535`.', 'number', { min: 1, max: 65535 }],
    ['可取 [-1, 2147483647]', 'integer', { min: -1, max: 2147483647 }],
    ['可选 0-100', 'integer', { min: 0, max: 100 }],
    ['范围3~300秒', 'integer', { min: 3, max: 300 }],
    ['有效范围为1到60', 'integer', { min: 1, max: 60 }],
    ['{[1,300]}', 'integer', { min: 1, max: 300 }],
    ['从1到500', 'integer', { min: 1, max: 500 }],
    ['40GB~4000GB', 'integer', { min: 40, max: 4000 }],
    ['请填1-1000的整形数字', 'integer', { min: 1, max: 1000 }],
    ['不超过99的正整数', 'integer', { max: 99 }],
    ['大于3小于25', 'integer', { exclusiveMin: 3, exclusiveMax: 25 }],
    ['长度为3 - 64位', 'string', { minLength: 3, maxLength: 64 }],
    ['长度[4, 128]', 'string', { minLength: 4, maxLength: 128 }],
    ['The name.\n- Contains a maximum of 36 characters.', 'string', { maxLength: 36 }],
  ])('finds the bounds in %j', (text, type, advisory) => {
    expect(readProse(text, type).advisory).toEqual(advisory);
  });

  test.each([
    ['If omitted, the default project is used.', 'string'],
    ['Defaults to **a** when `mode` is **x**.', 'string'],
    ['Defaults to the region of the provider.', 'string'],
    ['The default value is empty.', 'string'],
    ['不填则使用默认VPC。', 'string'],
    ['Valid values are **a**, **b**, etc.', 'string'],
    ['The value can be **all** or the ID of a project.', 'string'],
    ['For MySQL, the valid values are **a** and **b**.', 'string'],
    ['Valid values are:\n+ **a**\n+ Any other name', 'string'],
    ['支持数字、字母、中文', 'string'],
    ['The value ranges from 1 to 100, or -1.', 'number'],
    ['The value ranges from `0` to `2^63-1`.', 'number'],
    ['The value ranges from 1 to 10. The value ranges from 2 to 20.', 'number'],
    ['The tags, in JSON format.\n+ A name can contain up to 32 characters.', 'string'],
    ['Each key has 1 to 36 characters.', 'list(string)'],
    ['It must contain at least 3 character types.', 'string'],
  ])('finds nothing in %j', (text, type) => {
    expect(readProse(text, type)).toEqual({});
  });

  test('gives only limits that the model accepts', () => {
    const words =
      'length|range|from|to|-|1|2.5|99999999999999999999|characters|Valid values are|**a**|,|.|\n+ |长度|[|]|位'.split(
        '|',
      );
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...words), { maxLength: 9 }),
        fc.constantFrom('string', 'integer'),
        (parts, type) => {
          constraintsSchema.optional().parse(readProse(parts.join(' '), type).advisory);
        },
      ),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('literals', () => {
  test('reads Python', () => {
    expect(wholeLiteral("{u'a': [True, None, u''], u 'b': -1.5}")).toEqual({ a: [true, null, ''], b: -1.5 });
    expect(wholeLiteral("{u'a': [1,")).toBeUndefined();
  });

  test('reads limits, and only warns of disabled or damaged ones', () => {
    expect(readPrintedLimits(String.raw`唯一：{"regex":"^\d+$","min_length":1}`)).toEqual({
      constraints: { pattern: String.raw`^\d+$`, minLength: 1 },
      advisory: {},
      rest: '唯一：',
    });
    expect(readPrintedLimits(String.raw`{u'regex': u'[\\u4e00-\\u9fa5]'}`).constraints.pattern).toBe(
      String.raw`[\u4e00-\u9fa5]`,
    );
    expect(readPrintedLimits("｛u'list_max_length'：12｝").constraints).toEqual({ maxItems: 12 });
    expect(readPrintedLimits("{u'disable': True, u'valid_values': [u'5.6']}").advisory).toEqual({
      values: ['5.6'],
    });
    expect(readPrintedLimits("{u'regex': u'(^$) | (^[a ] [b]$)'}").advisory).toEqual({
      pattern: '(^$)|(^[a ][b]$)',
    });
    expect(readPrintedLimits('{"^[a-z]+$"}').advisory).toEqual({ pattern: '^[a-z]+$' });
    expect(readPrintedLimits("{u'regex': u'(a'}")).toMatchObject({
      constraints: {},
      rest: "{u'regex': u'(a'}",
    });
  });
});

test.each([
  ['string数组', 'list(string)'],
  ['ip array', 'list(string)'],
  ['Array of integers', 'list(integer)'],
  ['Array<Map<String,String>>', 'list(map(string))'],
  ['dict', 'map(any)'],
  ['String or Binary', undefined],
])('the type %s', (wording, type) => {
  expect(readTypeName(wording).type).toBe(type);
});
