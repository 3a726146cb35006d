import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { sampleCategory, sampleCourse } from '../catalogue';
import { pageMeta, storiesAt } from '../stage/page-story';
import { notFound, outage, pending } from '../stage/replies';
import { see, seeFailure, seeLoading } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Category', tags: ['!autodocs'] };

const story = storiesAt(paths.category(sampleCategory._id));

export const Loaded = story({}, () => see(sampleCourse.name));

export const Loading = story(
  { replies: { getCategory: pending, listCategories: pending, listCourses: pending } },
  seeLoading,
);

export const Empty = story({ replies: { listCategories: () => [], listCourses: () => [] } }, () =>
  see(messages.catalogue.noCourses),
);

export const Failed = story({ replies: { getCategory: outage } }, seeFailure);

export const Missing = story({ replies: { getCategory: notFound } }, () =>
  see(messages.catalogue.missingCategory),
);
