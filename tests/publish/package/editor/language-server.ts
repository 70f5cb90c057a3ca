import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-jsonrpc/node';
import { projectRoot } from '../../../support/cli.ts';

// Both stores are on the internet.
const SETTINGS = { schemaStore: { enable: false }, kubernetesCRDStore: { enable: false, url: '' } };
const CURSOR = '‸';

/** The real yaml-language-server, spoken to as an editor does. Documents lie in `folder`, and `‸` marks the cursor. */
export async function startLanguageServer(folder: string) {
  const command = join(projectRoot, 'node_modules/yaml-language-server/bin/yaml-language-server');
  const child = spawn(process.execPath, [command, '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createMessageConnection(child.stdout, child.stdin);
  const waiting = new Map();
  connection.onRequest('workspace/configuration', ({ items }) =>
    items.map(({ section }) => (section === 'yaml' ? SETTINGS : {})),
  );
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) =>
    waiting.get(uri)?.(diagnostics),
  );
  connection.listen();
  const capabilities = { workspace: { configuration: true } };
  await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: pathToFileURL(folder).href,
    capabilities,
  });
  await connection.sendNotification('initialized', {});

  async function open(marked: string) {
    const uri = pathToFileURL(join(folder, `document-${waiting.size}.yaml`)).href;
    const published = new Promise((resolve) => waiting.set(uri, resolve));
    const text = marked.replace(CURSOR, '');
    await connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId: 'yaml', version: 1, text },
    });
    const lines = marked.split(CURSOR)[0].split('\n');
    const position = { line: lines.length - 1, character: lines.at(-1).length };
    return { diagnostics: await published, at: { textDocument: { uri }, position } };
  }

  return {
    async complaints(text: string) {
      const { diagnostics } = await open(text);
      return diagnostics.map(
        ({ range, message }) => `${text.split('\n')[range.start.line].trim()} → ${message}`,
      );
    },
    async completions(marked: string) {
      const { items } = await connection.sendRequest('textDocument/completion', (await open(marked)).at);
      return new Map(items.map(({ label, insertText }) => [label, insertText]));
    },
    async hover(marked: string) {
      return (await connection.sendRequest('textDocument/hover', (await open(marked)).at))?.contents.value;
    },
    stop() {
      connection.dispose();
      child.kill();
    },
  };
}
