import { PICTURE_ATTRIBUTE } from '#contract/constants';
import type { OfflineItem } from '#contract/week';
import { Failure, toFailure } from '../../domain/failure';
import { textsOf } from '../../domain/study/offline-queue';
import type { ItemToSave } from '../../machines/saved-course.machine';
import type { CourseStore } from '../../storage/saved-courses';
import { fileKey } from '../../storage/saved-files';
import { savedQuizKey } from '../../storage/saved-study';
import type { Tools } from '../tools';
import { forgetAll, toRecords, type Copy, type CourseTools } from './copies';

/** Every part but the last has this size, so two tabs that save at once write the same parts. */
const PART_BYTES = 512 * 1024;

/** A picture that is missing on the platform too is left out. */
async function fetchPictures(
  { api, deviceCache }: Tools,
  texts: string[],
  signal: AbortSignal,
  reusesKept = false,
) {
  const { body } = new DOMParser().parseFromString(texts.join(''), 'text/html');
  const images = [...body.querySelectorAll(`img[${PICTURE_ATTRIBUTE}]`)];
  const copies: Copy[] = [];
  for (const ref of new Set(images.map((image) => image.getAttribute(PICTURE_ATTRIBUTE) ?? ''))) {
    try {
      const { queryKey } = api.pictureQuery(ref);
      const kept = reusesKept ? await deviceCache.read(queryKey) : undefined;
      copies.push([queryKey, kept?.data ?? (await api.fetchPicture(ref, signal))]);
    } catch (error) {
      if (!toFailure(error).isWithdrawn) throw error;
    }
  }
  return copies;
}

async function fetchPage(tools: Tools, { item, pages }: ItemToSave, signal: AbortSignal) {
  const page = pages.find(({ _id }) => _id === item._id);
  if (!page) throw new Failure(404, { code: 'not_found' });
  const copy: Copy = [tools.api.pageQuery(item._id).queryKey, page];
  return [copy, ...(await fetchPictures(tools, [page.displayContent], signal))];
}

async function fetchBook(tools: Tools, { item }: ItemToSave, signal: AbortSignal) {
  const { http, bookQuery, chapterQuery } = tools.api;
  const book = await http.get('/books/:id', { params: { id: item._id }, signal });
  const copies: Copy[] = [[bookQuery(item._id).queryKey, book]];
  const texts = [book.displayIntro];
  for (const { _id } of book.chapters) {
    const chapter = await http.get('/chapters/:id', { params: { id: _id }, signal });
    copies.push([chapterQuery(_id).queryKey, chapter]);
    texts.push(chapter.displayContent);
  }
  return [...copies, ...(await fetchPictures(tools, texts, signal))];
}

/** Fetched again for each new note, so the pictures that the device has are used again. */
async function fetchQuiz(tools: Tools, { item }: ItemToSave, signal: AbortSignal) {
  const questions = await tools.api.http.get('/study/saved/quizzes/:id', {
    params: { id: item._id },
    signal,
  });
  const copy: Copy = [savedQuizKey(item._id), questions];
  return [copy, ...(await fetchPictures(tools, [textsOf(questions)], signal, true))];
}

const fetchers = { page: fetchPage, book: fetchBook, quiz: fetchQuiz };

/** Stores what it is given part by part. Its own `signal` also aborts when a write fails. */
function partWriter(store: CourseStore, item: OfflineItem, cancelled: AbortSignal) {
  const stopped = new AbortController();
  // Safari before 17.4 has no `AbortSignal.any`.
  cancelled.addEventListener('abort', () => stopped.abort());
  let writes = Promise.resolve();
  let held = new Blob();

  function write(index: number, blob: Blob): void {
    writes = writes.then(() => store.putPart(item, index, blob));
    writes.catch(() => stopped.abort());
  }

  const writer = {
    signal: stopped.signal,
    /** The size of the file so far. */
    size: 0,
    add(chunk: Uint8Array<ArrayBuffer>) {
      writer.size += chunk.length;
      held = new Blob([held, chunk]);
      for (; held.size >= PART_BYTES; held = held.slice(PART_BYTES)) {
        write((writer.size - held.size) / PART_BYTES, held.slice(0, PART_BYTES));
      }
    },
    end: () => write((writer.size - held.size) / PART_BYTES, held),
    written: () => writes,
  };
  return writer;
}

async function saveResource(tools: CourseTools, job: ItemToSave, signal: AbortSignal) {
  const { store } = tools;
  const { item, onProgress } = job;
  const { address, file } = await tools.api.downloadAddress({ resource: item._id }, signal);
  const whole = (await store.resumeFile(item)).filter(({ blob }) => blob.size === PART_BYTES);
  // A range that starts at the file's very end would be refused.
  const from = PART_BYTES * (whole.length - (whole.length * PART_BYTES === file.size ? 1 : 0));
  const writer = partWriter(store, item, signal);
  try {
    await tools.api.http.streamFrom(
      address,
      {
        signal: writer.signal,
        headers: from > 0 ? { range: `bytes=${from}-` } : {},
        // A platform that takes no range sends the file from its start.
        onReply: ({ status }) => (writer.size = status === 206 ? from : 0),
      },
      (chunk) => {
        writer.add(chunk);
        onProgress(writer.size);
      },
    );
    writer.end();
  } finally {
    await writer.written();
  }
  const name = tools.deviceCache.keyOf(fileKey(item._id));
  await store.finish(item, writer.size, [{ name, file, version: item.version }]);
}

export async function saveItem(tools: CourseTools, job: ItemToSave, signal: AbortSignal) {
  if (job.item.type === 'resource') return saveResource(tools, job, signal);
  const copies = await fetchers[job.item.type](tools, job, signal);
  const { size } = new Blob([JSON.stringify(copies)]);
  forgetAll(tools, await tools.store.finish(job.item, size, toRecords(tools, copies)));
  // Its pictures are not new, and the day's queue needs them after the course has been removed.
  if (job.item.type === 'quiz') return;
  // The cache is read first, and may hold an older copy.
  for (const [queryKey] of copies) tools.deviceCache.forget(queryKey);
}
