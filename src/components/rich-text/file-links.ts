import { FILE_ATTRIBUTE } from '#contract/constants';
import { courseTextWords } from '../../messages/course-text';
import type { GetFileAddress } from './course-files';

/** Makes the links to a course's own files download them through Rounds. */
export function offerFiles(root: HTMLElement, fileAddress: GetFileAddress): void {
  for (const link of root.querySelectorAll<HTMLAnchorElement>(`a[${FILE_ATTRIBUTE}]`)) {
    const failure = Object.assign(document.createElement('span'), { role: 'alert', dir: 'auto' });
    failure.dataset.linkFailure = '';
    // The platform's own address would ask for a second sign-in.
    link.href = '#';
    link.removeAttribute('target');
    link.onclick = (event) => {
      event.preventDefault();
      if (link.ariaBusy !== 'true') void download(link, failure, fileAddress);
    };
  }
}

async function download(link: HTMLElement, failure: HTMLElement, fileAddress: GetFileAddress) {
  link.ariaBusy = 'true';
  failure.remove();
  try {
    const { address } = await fileAddress(link.getAttribute(FILE_ATTRIBUTE) ?? '', true);
    // The browser's own download shows progress, and never holds the whole file in memory.
    Object.assign(document.createElement('a'), { href: address, download: '' }).click();
  } catch {
    failure.textContent = courseTextWords().fileFailed;
    link.after(' ', failure);
  } finally {
    link.ariaBusy = 'false';
  }
}
