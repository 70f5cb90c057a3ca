import type { Language } from '../catalog/vocabulary.ts';

/** Apart from the rest, because every page's script carries these. */
export const offerMessages: Record<Language, { offer: string; failed: string }> = {
  en: { offer: 'Make available offline', failed: 'The site cannot be reached. Try again' },
  zh: { offer: '保存以供离线使用', failed: '无法连接到站点，点此重试' },
};

const en = {
  unfinished: 'The offline copy is not finished.',
  saving: 'Saving for offline use…',
  updating: 'Updating the offline copy…',
  progress: (stored: string, total: string): string => `${stored} of ${total}`,
  whole: (files: number, size: string): string =>
    `Available offline: ${files.toLocaleString('en')} files, ${size}.`,
  partial: (stored: number, total: number): string =>
    `Only ${stored.toLocaleString('en')} of ${total.toLocaleString('en')} files are stored.`,
  oldCopyKept: 'The new version could not be stored whole, so the earlier copy is still in use.',
  unreachable: 'The site cannot be reached.',
  noRoom: 'The browser has no more room.',
  refused: 'The browser refused to store the site.',
  updated: 'A newer version of this site is ready.',
  reload: 'Reload',
  dismiss: 'Later',
  resume: 'Resume',
  check: 'Check the copy',
  remove: 'Remove offline copy',
};

type OfflineMessages = typeof en;

const zh: OfflineMessages = {
  unfinished: '离线副本尚未完成。',
  saving: '正在保存以供离线使用…',
  updating: '正在更新离线副本…',
  progress: (stored, total) => `${stored} / ${total}`,
  whole: (files, size) => `已可离线使用：${files} 个文件，${size}。`,
  partial: (stored, total) => `共 ${total} 个文件，只保存了 ${stored} 个。`,
  oldCopyKept: '新版本未能完整保存，仍在使用之前的副本。',
  unreachable: '无法连接到站点。',
  noRoom: '浏览器的存储空间不足。',
  refused: '浏览器拒绝保存本站点。',
  updated: '本站点的新版本已就绪。',
  reload: '重新加载',
  dismiss: '稍后',
  resume: '继续',
  check: '检查副本',
  remove: '删除离线副本',
};

export const offlineMessages: Record<Language, OfflineMessages> = { en, zh };
