// The help centre's wording in Chinese and English, as sources of regular expressions.

const AOS_SECTIONS = {
  description: '模型说明|Element Description',
  properties: '模型属性|Element Properties',
  structure: '字段说明|Property Descriptione?',
  relationships: '关联关系|Relationships Between Elements',
  outputs: '输出|Return Values?',
  sample: 'blueprint ?样例|Blueprint Examples?',
};

const API_SECTIONS = {
  function: '功能介绍|功能描述|Function',
  uri: 'URI|URL',
  request: '请求(?:消息|参数)?|Request(?: Message| Parameters?)?s?',
  response: '响应(?:消息|参数)?|Response(?: Message| Parameters?)?s?',
  example: '(?:请求|响应)(?:示例|样例)|Example (?:Request|Response)s?|(?:Request|Response) Examples?',
  status: '状态码|返回值|Status Codes?|Returned Values?',
  note: '接口约束|约束与?限制|错误码|调试|调用方法|授权信息|SDK代码示例|Constraints|Error Codes?|Debugging|Calling Method|Authorization Information|SDK Sample Code',
};

const COLUMNS = {
  name: '属性|参数名?称?|名称|字段|Property|Parameter|Name|Attribute|Field',
  required: '是否必[选填须]|必[选填]|Required|Mandatory',
  type: '参数类型|类型|(?:Parameter )?Type',
  description: '描述|参数说明|说明|Descri(?:pti|pit)one?',
  status: '状态码|返回值|Status Code|Returned Value',
};

export type Section = keyof typeof AOS_SECTIONS | keyof typeof API_SECTIONS;
export type Column = keyof typeof COLUMNS;

/** Finds the key whose wording is the whole text, in any letter case. */
export function labelReader<Key extends string>(
  labels: Record<Key, string>,
): (text: string) => Key | undefined {
  const patterns = Object.entries<string>(labels).map(
    ([key, words]) => [key as Key, new RegExp(`^(?:${words}):?$`, 'i')] as const,
  );
  return (text) => {
    const label = text.length > 60 ? '' : text.normalize('NFKC').replace(/\s+/g, ' ').trim();
    return patterns.find(([, pattern]) => pattern.test(label))?.[0];
  };
}

const readSection = labelReader<Section>({ ...AOS_SECTIONS, ...API_SECTIONS });
/** A heading may be numbered, and may end in the mark of a link to itself. */
export const sectionOf = (heading: string): Section | undefined =>
  readSection(heading.replace(/^\d[\d.]* |[¶#]$/g, ''));
export const columnOf = labelReader<Column>(COLUMNS);
export const isAosSection = (section: Section | undefined): boolean =>
  section !== undefined && section in AOS_SECTIONS;

export const AOS_SECTION = Object.values(AOS_SECTIONS).join('|');
/** What lies between two cells in a text copy of a table. */
export const GAP = String.raw`[\s|]+`;
export const TABLE_HEADER = `(?:(?:${COLUMNS.name})(?:${GAP}(?:${COLUMNS.required}|${COLUMNS.type})){1,2}|${COLUMNS.status})${GAP}(?:${COLUMNS.description})`;
export const COLUMN_WORD = `^(?:${COLUMNS.status}|${COLUMNS.name})|${COLUMNS.type}|${COLUMNS.required}|${COLUMNS.description}`;

export const ENTRY_NAME = String.raw`[A-Z][A-Za-z0-9]{0,60}(?:\.[A-Za-z][A-Za-z0-9]{0,60}){1,8}`;
export const TYPE_LABEL = String.raw`(?:参数类型|(?<![\w-])Type)\s*[:：]`;
export const REQUEST_LINE = /^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\s+(?:https?:\/\/[^/\s]+)?(\/\S*)/m;
export const RETIRED = /即将下线|已下线|已废弃|\boffline\b|\bdeprecated\b|\bdiscontinued\b/i;
/** The first words after a page's own content. */
export const FOOTER =
  /(?:^|\s)(?:父主题|Parent topic|上一篇|下一篇|Previous topic|Next topic)\s*[:：]|^(?:意见反馈|相关文档|文档内容是否对您有帮助.?|Feedback|Was this page helpful.?)$/im;

export function isNone(text: string): boolean {
  return /^(?:无|不涉及|None|N\/A)?[.。]?$/i.test(text.normalize('NFKC').trim());
}

export function readFlag(text: string | undefined): boolean | undefined {
  const word = text?.normalize('NFKC').trim() ?? '';
  if (/^(?:是|必[选填]|yes|true|mandatory|required)$/i.test(word)) return true;
  return /^(?:否|可选|no|false|optional)$/i.test(word) ? false : undefined;
}

/** A cut-off text, up to the end of its last whole sentence or line. */
export function wholeSentences(text: string): string {
  return /^.*(?:。|\.(?= )|\n)/s.exec(text)?.[0].trim() ?? '';
}
