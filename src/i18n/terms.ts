// The words for what a catalog holds, on pages, in search results and in the terminal.
import type { Dialect, EntryKind, Language } from '../catalog/vocabulary.ts';

type SingularAndPlural = [string, string];

const en = {
  kinds: {
    element: ['Element', 'Elements'] as SingularAndPlural,
    terraform: ['Resource', 'Resources'] as SingularAndPlural,
    tosca: ['Node type', 'Node types'] as SingularAndPlural,
    'data-source': ['Data source', 'Data sources'] as SingularAndPlural,
    ephemeral: ['Ephemeral resource', 'Ephemeral resources'] as SingularAndPlural,
    provider: ['Provider', 'Providers'] as SingularAndPlural,
    function: ['Function', 'Functions'] as SingularAndPlural,
    operation: ['Operation', 'Operations'] as SingularAndPlural,
    structure: ['Structure', 'Structures'] as SingularAndPlural,
  },
  marks: {
    required: 'required',
    requiredUnknown: 'not known if required',
    typeUnknown: 'type unknown',
    block: 'block',
    computed: 'computed if unset',
    readOnly: 'read-only',
    replacesOnChange: 'replaces on change',
    immutable: 'cannot change',
    sensitive: 'sensitive',
    inferred: 'inferred',
    deprecated: 'deprecated',
    partial: 'partial',
  },
  places: { path: 'in path', query: 'in query', header: 'in header', cookie: 'in cookie', body: 'in body' },
  facts: {
    default: 'Default',
    allowed: 'Allowed',
    documented: 'Documented values',
    limits: 'Limits',
    advised: 'Documented limits',
    pattern: 'Pattern',
    advisedPattern: 'Expected pattern',
    rule: 'Rule',
    madeBy: 'Made by',
    reference: 'Reference',
  },
  relationshipKinds: new Map([
    ['DependsOn', 'depends on'],
    ['ContainedIn', 'contained in'],
    ['ConnectsTo', 'connects to'],
    ['Contains', 'contains'],
    ['HostedOn', 'hosted on'],
    ['DerivedFrom', 'derived from'],
    ['Capability', 'capability'],
    ['Requires', 'requires'],
    ['ValidTarget', 'valid target'],
    ['ValidSource', 'valid source'],
    ['Accepts', 'accepts'],
    ['Returns', 'returns'],
  ]),
};

const same = (word: string): SingularAndPlural => [word, word];

const zh: typeof en = {
  kinds: {
    element: same('元素'),
    terraform: same('资源'),
    tosca: same('节点类型'),
    'data-source': same('数据源'),
    ephemeral: same('临时资源'),
    provider: same('提供商配置'),
    function: same('函数'),
    operation: same('接口'),
    structure: same('数据结构'),
  },
  marks: {
    required: '必填',
    requiredUnknown: '是否必填未知',
    typeUnknown: '类型未知',
    block: '块',
    computed: '不填则自动生成',
    readOnly: '只读',
    replacesOnChange: '修改后重建',
    immutable: '不可修改',
    sensitive: '敏感',
    inferred: '推断',
    deprecated: '已弃用',
    partial: '不完整',
  },
  places: { path: '路径参数', query: '查询参数', header: '消息头', cookie: 'Cookie 参数', body: '消息体' },
  facts: {
    default: '默认值',
    allowed: '可选值',
    documented: '文档所列取值',
    limits: '限制',
    advised: '文档所述限制',
    pattern: '正则',
    advisedPattern: '建议的正则',
    rule: '规则',
    madeBy: '创建自',
    reference: '引用方式',
  },
  relationshipKinds: new Map([
    ['DependsOn', '依赖'],
    ['ContainedIn', '被包含于'],
    ['ConnectsTo', '连接'],
    ['Contains', '包含'],
    ['HostedOn', '运行于'],
    ['DerivedFrom', '派生自'],
    ['Capability', '能力'],
    ['Requires', '需要'],
    ['ValidTarget', '可用的目标'],
    ['ValidSource', '可用的来源'],
    ['Accepts', '接受'],
    ['Returns', '返回'],
  ]),
};

export const terms: Record<Language, typeof en> = { en, zh };

/** The kind in the dialect's own words: Terraform's elements are resources. */
export function kindWords(kind: EntryKind, dialect: Dialect, language: Language): SingularAndPlural {
  const hasOwnWord = kind === 'element' && (dialect === 'terraform' || dialect === 'tosca');
  return terms[language].kinds[hasOwnWord ? dialect : kind];
}
