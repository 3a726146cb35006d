import { describeLosses } from '../formats/losses';
import { toHtml } from '../formats/markup';
import { ContentError } from '../problems';
import type { QuestionDraft } from '../questions/question';
import { createIdRegister, type ClaimId } from './ids';
import type { Content, Placed } from './model';
import { createPictureLibrary, pictureIdsIn, type PictureLibrary } from './pictures';
import type { ContentFile } from './scan';

/** What the steps of reading one content folder share. */
export interface Loader {
  content: Content;
  fileAt: (path: string) => ContentFile | undefined;
  library: PictureLibrary;
  claimId: ClaimId;
  questionFiles: Map<ContentFile, QuestionDraft[]>;
  /** Files that would be resources, but seem to hold keys. */
  withheld: Set<ContentFile>;
}

/** With no content yet. `ownerElsewhere` is for one that reads only a part of a folder. */
export function createLoader(
  fileAt: Loader['fileAt'],
  ownerElsewhere?: (id: string) => string | undefined,
): Loader {
  const library = createPictureLibrary(fileAt);
  const content: Content = {
    paths: new Map(),
    categories: new Map(),
    courses: new Map(),
    quizzes: new Map(),
    resources: new Map(),
    urls: new Map(),
    pages: new Map(),
    books: new Map(),
    assignments: new Map(),
    announcements: new Map(),
    events: new Map(),
    pictures: library.pictures,
    linkedFiles: library.linked,
    likelyPapers: new Set(),
    problems: [],
    notes: [],
  };
  const claimId = createIdRegister(content, ownerElsewhere);
  return { content, fileAt, library, claimId, questionFiles: new Map(), withheld: new Set() };
}

/** The HTML for Markdown in a settings file. Its pictures may be opened by whoever sees `place`. */
export function renderText(
  { content, library }: Loader,
  file: ContentFile | undefined,
  markdown: string | undefined,
  place: Placed | 'everyone',
): string {
  if (!file || !markdown) return '';
  let html = '';
  try {
    html = toHtml(markdown, 'markdown');
    const linked = library.link(file.path, html);
    for (const id of pictureIdsIn(linked)) {
      const picture = library.pictures.get(id);
      // Replaced, since a question file's reading may share it with the next load.
      if (picture) library.pictures.set(id, { ...picture, shownIn: [...picture.shownIn, place] });
    }
    const losses = describeLosses([linked]);
    for (const list of ['problems', 'notes'] as const) {
      content[list].push(
        ...losses[list].map((message) => ({ file: file.path, line: null, message })),
      );
    }
    return linked;
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    content.problems.push({ file: file.path, line: null, message: error.message });
    return html;
  }
}
