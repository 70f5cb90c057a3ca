export interface Sentence {
  text: string;
  /** The items of a list that follows it directly, without their own sublists. */
  items: string[];
  /** Its own words, and for a list item those that lead into the list. A condition in either binds it. */
  setting: string[];
}

/** Longer text is no statement of a limit, and patterns stay quick on what is left. */
const MAX_SENTENCE_LENGTH = 2000;
const MAX_WRAPPED_LINES = 20;
const BULLET = /^(\s*)(?:[-+*]\s+|[•●]\s*|\d+\.\s+)(.*)$/;
/** An item such as "**x**: …" speaks of one value or one case. */
const LABELLED_ITEM = /^[*`"]|^[^:：]{0,40}[:：]/;
/** Generated descriptions append "Default value: …" and "Possible values: …" with no full stop. */
const SENTENCE_BREAK =
  /(?<=[.;])(?<!\be\.g\.)\s+(?=[A-Z\p{Script=Han}]|\*\*N(?:ote|OTE))| (?=(?:Default value|Possible values): ["[])|(?<=[。；])|<br\s*\/?>(?=.)/u;
const CONDITION =
  /(?<![\w*`"-])(?:if|when|while|unless|otherwise|in case|depend(?:s|ing)|for example|e\.g|such as)\b|^(?:for|in|on|with) |^(?:->|~>|!>)|当(?!前).*时|如果|若|例如|对于|场景下/i;
const OMITTED =
  /^if (?:it is |this parameter is )?(?:omitted|not (?:specified|set)|left (?:blank|empty)),? /i;

/** A list that has a constant on each line, and no markers. */
const CONSTANT_LINES = /: ?(?:\n *[A-Z][A-Z\d_]+(?=\n|$))+$/;

interface Paragraph {
  text: string;
  items: string[];
  /** The indentation of its list. */
  indent?: number;
}

/** An item's text often wraps with no indentation. Ending the list there would cut its values short. */
function listGoesOn(lines: readonly string[], index: number): boolean {
  const stop = lines
    .slice(index, index + MAX_WRAPPED_LINES)
    .find((line) => BULLET.test(line) || /^\s*$|[:：]\s*$/.test(line));
  return BULLET.test(stop ?? '');
}

/** False when the line starts a new paragraph. */
function continueParagraph(paragraph: Paragraph, lines: readonly string[], index: number): boolean {
  const line = lines[index] ?? '';
  const [, indent = '', item] = BULLET.exec(line) ?? [];
  if (item !== undefined) {
    paragraph.indent ??= indent.length;
    if (indent.length <= paragraph.indent) paragraph.items.push(item);
    return true;
  }
  if (lines[index - 1]?.trim() === '') return false;
  if (line.search(/\S/) <= (paragraph.indent ?? -1) && !listGoesOn(lines, index)) return false;
  if (paragraph.indent === undefined) paragraph.text += ` ${line.trim()}`;
  else paragraph.items.push(`${paragraph.items.pop()} ${line.trim()}`);
  return true;
}

export function splitSentences(markdown: string): Sentence[] {
  const blocks: Paragraph[] = [{ text: '', items: [] }];
  const lines = markdown.replace(CONSTANT_LINES, (list) => list.replace(/\n */g, '\n- ')).split('\n');
  for (const [index, line] of lines.entries()) {
    if (line.trim() && !continueParagraph(blocks.at(-1) as Paragraph, lines, index))
      blocks.push({ text: line.trim(), items: [] });
  }
  const sentences: Sentence[] = [];
  for (const { text, items } of blocks) {
    for (const own of textsOf(text)) sentences.push({ text: own, items: [], setting: [own] });
    const lead = sentences.at(-1) as Sentence;
    lead.items = items;
    for (const item of items) {
      if (LABELLED_ITEM.test(item)) continue;
      for (const own of textsOf(item)) sentences.push({ text: own, items: [], setting: [own, lead.text] });
    }
  }
  return sentences;
}

function textsOf(paragraph: string): string[] {
  return paragraph
    .split(SENTENCE_BREAK)
    .map((part) => (part.length > MAX_SENTENCE_LENGTH ? '' : part.trim().replace(OMITTED, '')));
}

/** What the sentences say, unless they disagree or tie it to a condition or an example. */
export function onlyStatement<T>(
  sentences: Sentence[],
  read: (sentence: Sentence) => T | undefined,
): T | undefined {
  let statement: T | undefined;
  for (const sentence of sentences) {
    const found = read(sentence);
    if (found === undefined) continue;
    if (sentence.setting.some((words) => CONDITION.test(words))) return undefined;
    if (statement !== undefined && JSON.stringify(found) !== JSON.stringify(statement)) return undefined;
    statement = found;
  }
  return statement;
}
