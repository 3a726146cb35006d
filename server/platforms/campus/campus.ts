import type { ScryptCost } from '../../security/passwords';
import type { Store } from '../../store/store';
import type { CoursePlatform } from '../platform';
import { createAccess } from './access';
import { createAccounts } from './accounts';
import { createAttempts } from './attempts/attempts';
import { createCatalogue } from './catalogue';
import { reportOn } from './content/check-report';
import type { Content } from './content/model';
import { createEditing } from './editing/editing';
import type { CampusFolder } from './folder/folder';
import { createGrading } from './grading/grading';
import { createOwnRecords } from './own-records';
import { createPictures, keepPictures } from './pictures';
import { createResources } from './resources';
import { createRoster } from './roster';
import { createWeek } from './week/week';

export interface CampusOptions {
  store: Store;
  content: Content;
  /** Where `content` was read from, if it may be changed. */
  folder?: CampusFolder;
  /** Why a change to that folder is not being served, or nothing. */
  heldBack?: () => string | null;
  passwordCost?: ScryptCost;
}

/** The platform whose courses are a folder, and whose accounts and attempts are in our store. */
export async function createCampus(options: CampusOptions): Promise<CoursePlatform> {
  const { store, content, folder, passwordCost } = options;
  await keepPictures(store, content);
  const access = createAccess(store);
  const { openKept, openAny } = createPictures(store, content, access);
  const parts = {
    ...createCatalogue(content, access),
    ...createResources(content, access, openKept),
    openPicture: openKept,
    ...createAttempts(store, content, access),
  };
  const grading = createGrading({ store, content, folder, attempts: parts, openPicture: openAny });
  const editing = folder && createEditing(content, folder);
  return {
    kind: 'campus',
    folder,
    editing: editing && (() => editing),
    grading: () => grading,
    signIn: createAccounts(store, passwordCost).signIn,
    isInMaintenance: () => Promise.resolve(false),
    roster: createRoster(store, passwordCost),
    listAllCourses: () => [...content.courses.values()].map(({ id, name }) => ({ _id: id, name })),
    examine: async () => ({
      kind: 'campus',
      courses: content.courses.size,
      ...reportOn(content),
      isWritable: (await folder?.isWritable()) ?? false,
      heldBack: options.heldBack?.() ?? null,
    }),
    ...parts,
    ...createWeek(store, content, access, parts),
    ...createOwnRecords(store),
  };
}
