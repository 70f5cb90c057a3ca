const COLOURS = ['#3556d4', '#0b7285', '#7a3fc4', '#b4471b', '#1f7a45', '#b02a6b', '#56617a', '#8a6200'];

/** A few letters, on a colour that depends on the name alone. White text is legible on each. */
export function serviceBadge(service: string): { letters: string; colour: string } {
  const capitals = service.match(/\(([A-Z]{2,4})\)/)?.[1] ?? service.replace(/[^A-Z]/g, '');
  const hash = [...service].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) % 9973, 0);
  return {
    letters: (capitals.length > 1 ? capitals : service.toUpperCase()).slice(0, 3),
    colour: COLOURS[hash % COLOURS.length] as string,
  };
}
