import { FIELD_MARK } from './files.ts';

const WORDS_BEFORE = 7;
const WORDS_SHOWN = 32;

export interface Excerpt {
  /** 0 for the entry's own text, else the field's place on its page, from 1. */
  place: number;
  pieces: { text: string; isMatch: boolean }[];
}

interface Passage {
  place: number;
  start: number;
  end: number;
  matches: number[];
}

function passagesOf(words: readonly string[], matching: ReadonlySet<number>): Passage[] {
  let passage: Passage = { place: 0, start: 0, end: 0, matches: [] };
  const passages = [passage];
  words.forEach((word, location) => {
    const marks = word.split(FIELD_MARK).length - 1;
    if (marks > 0) {
      passage = { place: passage.place + marks, start: location + 1, end: 0, matches: [] };
      passages.push(passage);
    } else if (matching.has(location)) passage.matches.push(location);
    passage.end = location + 1;
  });
  return passages;
}

/** Counts different matching words. One that is rare on the page tells more, so it counts for more. */
function varietyMeasure(
  words: readonly string[],
  locations: readonly number[],
): (places: readonly number[]) => number {
  const stems = new Map(
    locations.map((place) => [place, words[place]?.toLowerCase().replace(/s?\W?\s?$/, '')]),
  );
  const uses = new Map<string | undefined, number>();
  for (const stem of stems.values()) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  return (places) =>
    [...new Set(places.map((place) => stems.get(place)))].reduce(
      (sum, stem) => sum + 1 + 1 / (uses.get(stem) as number),
      0,
    );
}

/** Of the parts of a page's full text, the first that has the most different matching words. */
export function excerptOf(content: string, locations: readonly number[]): Excerpt {
  const words = content.includes('\u200b') ? content.split('\u200b') : (content.match(/\S+\s*/g) ?? []);
  const matching = new Set(locations);
  const variety = varietyMeasure(words, locations);
  const { place, start, end, matches } = passagesOf(words, matching).reduce((best, passage) =>
    variety(passage.matches) > variety(best.matches) ? passage : best,
  );

  // In a long passage, such as a guide, the window goes where the matches meet.
  const nearby = (at: number): number =>
    variety(
      matches.slice(at, at + WORDS_SHOWN).filter((match) => match < (matches[at] as number) + WORDS_BEFORE),
    );
  const densest = matches.reduce((best, _, at) => (nearby(at) > nearby(best) ? at : best), 0);
  const from = Math.max(start, (matches[densest] ?? start) - WORDS_BEFORE);
  const pieces = words
    .slice(from, Math.min(end, from + WORDS_SHOWN))
    .map((text, offset) => ({ text, isMatch: matching.has(from + offset) }));
  return { place, pieces: from > start ? [{ text: '… ', isMatch: false }, ...pieces] : pieces };
}
