import type { Change, Difference } from '../catalog/diff/change.ts';
import type { Language } from '../catalog/vocabulary.ts';
import { describeConstraints } from './constraints.ts';

const en = {
  added: 'added',
  removed: 'removed',
  type: 'type',
  http: 'request',
  default: 'default',
  constraints: 'limits',
  advisory: 'advisory limits',
  required: 'required',
  deprecated: 'deprecated',
  readOnly: 'read-only',
  computed: 'computed',
  replacesOnChange: 'replaced on change',
  immutable: 'immutable',
  sensitive: 'sensitive',
  block: 'a block',
  optional: 'optional',
  none: 'none',
  unknown: 'unknown',
  morePaths: 'also at further paths',
  now: (state: string): string => `now ${state}`,
  noLonger: (state: string): string => `no longer ${state}`,
};

const zh: typeof en = {
  added: '新增',
  removed: '已删除',
  type: '类型',
  http: '请求',
  default: '默认值',
  constraints: '约束',
  advisory: '建议性约束',
  required: '必填',
  deprecated: '弃用',
  readOnly: '只读',
  computed: '由服务填写',
  replacesOnChange: '修改后重建',
  immutable: '不可修改',
  sensitive: '敏感',
  block: '嵌套块',
  optional: '可选',
  none: '无',
  unknown: '未知',
  morePaths: '其他路径上也有',
  now: (state) => `改为${state}`,
  noLonger: (state) => `取消${state}`,
};

function describeDifference(difference: Difference, language: Language): string {
  const words = { en, zh }[language];
  const subject = words[difference.what];
  const fromTo = <T>({ before, after }: { before?: T; after?: T }, show: (value?: T) => string): string =>
    `${subject}: ${show(before)} → ${show(after)}`;
  switch (difference.what) {
    case 'added': {
      const { type, required, in: place } = difference.after ?? {};
      const facts = [type, place, required && words.required].filter(Boolean);
      return facts.length > 0 ? `${subject} (${facts.join(', ')})` : subject;
    }
    case 'removed':
      return subject;
    case 'type':
    case 'http':
      return fromTo(difference, (text) => text ?? words.unknown);
    case 'default':
      return fromTo<unknown>(difference, (value) => JSON.stringify(value) ?? words.none);
    case 'constraints':
    case 'advisory':
      return fromTo(difference, (limits) => describeConstraints(limits, language).join('; ') || words.none);
    case 'required':
      if (difference.after === undefined)
        return `${difference.before ? subject : words.optional} → ${words.unknown}`;
      return words.now(difference.after ? subject : words.optional);
    default:
      return difference.after ? words.now(subject) : words.noLonger(subject);
  }
}

/** What changed, as a short phrase of plain text. */
export function describeChange(change: Change, language: Language): string {
  const phrase = describeDifference(change, language);
  return change.morePaths ? `${phrase} (${{ en, zh }[language].morePaths})` : phrase;
}
