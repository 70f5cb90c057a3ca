import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { pagefindThread } from '../../scripts/publish/search/pagefind-thread.ts';
import { temporaryFolder } from '../support/folders.ts';

test('a thread takes the next job after one has failed', async () => {
  const thread = pagefindThread();
  onTestFinished(() => thread.close());
  const records = [{ url: 'a.html', content: 'Some words.', language: 'en' }];
  const folder = temporaryFolder({ file: '' });
  const outputPath = join(folder, 'index');
  await expect(thread.run([{ records: [{}], outputPath }])).rejects.toThrow();
  // Pagefind's process dies of a folder that it cannot make.
  await expect(thread.run([{ records, outputPath: join(folder, 'file/index') }])).rejects.toThrow('stopped');
  await thread.run([{ records, outputPath }]);
  expect(readdirSync(outputPath)).toContain('pagefind-entry.json');
});
