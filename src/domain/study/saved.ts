import { STUDY_PAGE_SIZE } from '#contract/constants';
import type { Section } from '#contract/catalogue';
import type { SavedEntry, SavedIndex } from '#contract/saved-study';
import type { OutlineCourse, QuestionStatus, ScopeCount, StudyScope } from '#contract/scope';
import { matchesSearch, searchableText } from '#contract/search';
import type { QuestionPage, StudyFilter, StudyQuestion } from '#contract/study';

/* The server's lists, counts and draws, over the questions of the courses that a device has saved. */

export interface StoredIndex extends SavedIndex {
  course: string;
  courseName: string;
  /** By the device's clock. */
  askedAt: number;
  /** The course's sections, each with the ids of its quizzes. */
  sections: { _id: string; name: string; quizzes: string[] }[];
}

export interface SavedQuestion extends SavedEntry {
  studied: StudyQuestion;
  /** Those that hold any of its quizzes. */
  sections: string[];
}

/** A subsection's quizzes belong to the section around it. */
export function quizzesBySection(sections: Section[]): StoredIndex['sections'] {
  return sections
    .filter(({ parent }) => parent === null)
    .map(({ _id, displayName }) => ({
      _id,
      name: displayName,
      quizzes: sections
        .filter((one) => one._id === _id || one.parent === _id)
        .flatMap(({ modules }) => modules.filter(({ type }) => type === 'quiz'))
        .map(({ activity }) => activity),
    }));
}

const hasStatus: Record<QuestionStatus, (question: SavedQuestion) => boolean> = {
  wrong: ({ outcome }) => outcome === 'wrong',
  flagged: ({ isFlagged }) => isFlagged,
  noted: ({ studied }) => studied.note !== '',
  unpractised: ({ isPractised }) => !isPractised,
};

function select(all: SavedQuestion[], scope: StudyScope): SavedQuestion[] {
  const { courses = [], sections = [], quizzes = [], only = [], attempt, search = '' } = scope;
  const matches = matchesSearch(search);
  const isCovered = (one: SavedQuestion) =>
    courses.length + sections.length + quizzes.length === 0 ||
    courses.includes(one.studied.course) ||
    one.sections.some((id) => sections.includes(id)) ||
    one.quizzes.some((id) => quizzes.includes(id));
  return all
    .filter(isCovered)
    .filter((one) => only.length === 0 || only.some((status) => hasStatus[status](one)))
    .filter(({ studied }) => attempt === undefined || studied.attempt === attempt)
    .filter(({ studied }) => matches(studied.searchText ?? '', searchableText(studied.note)));
}

export const practisableIn = (all: SavedQuestion[], scope: StudyScope) =>
  select(all, scope).filter(({ isPractisable }) => isPractisable);

export function countOf(all: SavedQuestion[], scope: StudyScope): ScopeCount {
  const covered = practisableIn(all, { ...scope, only: [] });
  const having = (status: QuestionStatus) => covered.filter(hasStatus[status]).length;
  return {
    total: select(covered, { only: scope.only }).length,
    byStatus: {
      wrong: having('wrong'),
      flagged: having('flagged'),
      noted: having('noted'),
      unpractised: having('unpractised'),
    },
  };
}

export function pageOf(all: SavedQuestion[], filter: StudyFilter, page: number): QuestionPage {
  const { course, quiz, only, attempt, search } = filter;
  const found = select(all, { only: only && [only], attempt, search }).filter(
    ({ studied }) =>
      studied.course === (course ?? studied.course) && studied.quiz === (quiz ?? studied.quiz),
  );
  const rows = found.slice(page * STUDY_PAGE_SIZE, (page + 1) * STUDY_PAGE_SIZE);
  return {
    total: found.length,
    rows: rows.map(({ _id, outcome, isFlagged, studied }) => ({
      _id,
      quiz: studied.quiz,
      quizName: studied.quizName,
      course: studied.course,
      courseName: studied.courseName,
      text: studied.preview ?? '',
      intro: studied.introPreview,
      outcome,
      isFlagged,
      hasNote: studied.note !== '',
    })),
  };
}

/** Only the quizzes that have questions on the device. */
export function outlineOf(all: SavedQuestion[], indexes: StoredIndex[]): OutlineCourse[] {
  return indexes.flatMap(({ course, courseName, quizzes, sections }) => {
    const held = quizzes
      .map(({ _id, name }) => ({
        _id,
        name,
        questions: practisableIn(all, { quizzes: [_id] }).length,
        isAttempted: true,
      }))
      .filter(({ questions }) => questions > 0);
    if (held.length === 0) return [];
    const listed = sections.map((section) => ({
      ...section,
      quizzes: section.quizzes.flatMap((id) => held.filter(({ _id }) => _id === id)),
    }));
    const others = held.filter(({ _id }) => !sections.some((one) => one.quizzes.includes(_id)));
    return {
      _id: course,
      name: courseName,
      sections: [...listed, { _id: null, name: '', quizzes: others }].filter(
        (one) => one.quizzes.length > 0,
      ),
    };
  });
}
