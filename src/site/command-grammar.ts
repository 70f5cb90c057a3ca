import type { LanguageRegistration } from 'shiki/core';

/**
 * A reference's shell samples are commands to type. Shiki's own grammar takes their `$` prompt for the command
 * and `<id>` for two redirections, and is slow to load.
 */
export const commandGrammar: LanguageRegistration = {
  name: 'command',
  scopeName: 'source.command',
  repository: {
    variable: { name: 'constant.other', match: String.raw`\$(?:\w+|\{\w+\})|<[\w.-]+>` },
    escape: { match: String.raw`\\.` },
  },
  patterns: [
    { name: 'comment', match: String.raw`(?<!\S)#.*` },
    { include: '#escape' },
    // An indented line goes on with the command before it.
    {
      match: String.raw`(?:^(?:\$ +)?|(?:[|;&]|\$\() *)([a-zA-Z_./][\w./-]*+)(?![=:])`,
      captures: { 1: { name: 'entity.name.command' } },
    },
    { name: 'string', begin: "'", end: "'" },
    { name: 'string', begin: '"', end: '"', patterns: [{ include: '#escape' }, { include: '#variable' }] },
    { include: '#variable' },
  ],
};
