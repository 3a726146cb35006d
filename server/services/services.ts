import { API_LEVEL } from '#contract/constants';
import type { Explainer } from '../explainer/explainer';
import type { Messenger } from '../messengers/messenger';
import type { CoursePlatform } from '../platforms/platform';
import { createTokens } from '../security/tokens';
import { createVault } from '../security/vault';
import { createLocks } from '../store/locks';
import type { Store } from '../store/store';
import { createAccountService } from './account/account';
import { createDeviceService } from './account/devices';
import { createOwnPasswordService } from './account/own-password';
import { createProfileService } from './account/profile';
import { createAnnouncementService } from './admin/announcements';
import { createClassListWorker } from './admin/class-list-worker';
import { createClassListService } from './admin/class-lists';
import { createContentService } from './admin/content';
import { createJoinService } from './admin/join-links';
import { createPeopleService } from './admin/people';
import { createStatusService } from './admin/status';
import { createAttemptService } from './attempts/attempts';
import { createCatalogueService } from './catalogue';
import { createConfigService, type Site } from './config';
import { createDisclosure } from './disclosure/disclosure';
import { createEssayFileService } from './essay-files';
import { createExplanationService } from './explanations/explanations';
import { createFileService } from './files';
import { createGradingService } from './grading/grading';
import { createReportService } from './grading/reports';
import { createHealthService } from './health';
import { createNoticeService } from './notices';
import { createMockService } from './mocks/mocks';
import { createPictureService } from './pictures';
import { createReactionService } from './reactions';
import { createReminderSettings } from './reminders/settings';
import { createWorker } from './reminders/worker';
import { createSessionService } from './sessions';
import { createSetupService } from './setup';
import { createStudyService } from './study/study';
import { createTelegramService } from './telegram/telegram';
import { createWeekService } from './week/week';

/** All that the server is made from. Only the command line and tests choose these. */
export interface Parts {
  store: Store;
  secret: string;
  site: Site;
  platform: CoursePlatform;
  messenger?: Messenger;
  explainer?: Explainer;
  /** How many new explanations each student may cause in a day. */
  dailyExplanations?: number;
}

export type Services = ReturnType<typeof createServices>;

export function createServices(parts: Parts, logError: (error: unknown) => void) {
  const { store, secret, site, platform, messenger, explainer, dailyExplanations } = parts;
  const locks = createLocks(store);
  const tokens = createTokens(secret);
  const vault = createVault(secret);
  const sessions = createSessionService({ store, platform, tokens, vault });
  const peopleParts = { store, locks, vault, platform, sessions };
  const admitting = createClassListWorker(peopleParts, logError);
  const notices = createNoticeService(store, platform);
  const attempts = createAttemptService({ store, locks, platform, logError });
  const disclosure = createDisclosure({ store, platform, attempts });
  const study = createStudyService({ store, platform, attempts }, locks, disclosure);
  const telegram = createTelegramService({ store, secret, platform, messenger });
  const explanations = createExplanationService({
    store,
    locks,
    disclosure,
    explainer,
    dailyLimit: dailyExplanations,
  });
  const reports = createReportService({ store, platform, attempts }, notices);
  const week = createWeekService(store, platform, logError);
  const reminding =
    messenger &&
    createWorker(
      {
        store,
        platform,
        messenger,
        logError,
        findCaller: sessions.findCaller,
        listNews: (caller) => week.listNews(caller),
        listNotices: (caller) => notices.listUnread(caller),
        async countDue({ account, ...caller }, timeZone) {
          const newest = { ...caller, account: { ...account, apiLevel: API_LEVEL } };
          return (await study.queue.due(newest, timeZone)).total;
        },
      },
      locks,
    );
  return {
    platform,
    sessions,
    attempts,
    telegram,
    explanations,
    config: createConfigService({ site, platform, messenger }),
    health: createHealthService(store),
    setup: createSetupService({ store, platform, sessions, messenger }),
    profile: createProfileService(store, sessions),
    devices: createDeviceService(store),
    ownPassword: createOwnPasswordService(peopleParts, telegram.redeemResetCode),
    catalogue: createCatalogueService(platform),
    files: createFileService(platform, tokens),
    pictures: createPictureService(platform),
    essayFiles: createEssayFileService(platform, attempts),
    reactions: createReactionService(store),
    reports,
    grading: createGradingService({ store, locks, platform, notices, reports }),
    study,
    mocks: createMockService({ store, locks, disclosure, study, logError }),
    week,
    notices,
    announcements: createAnnouncementService(store, locks, platform),
    content: createContentService(platform, locks),
    people: createPeopleService(peopleParts),
    classLists: createClassListService(peopleParts, admitting.wake),
    joining: createJoinService(peopleParts),
    status: createStatusService(messenger, explainer),
    reminders: createReminderSettings(store, telegram.requireChat),
    reminding,
    account: createAccountService(store, platform, study.bank),

    /** Begins the work that goes on outside requests. */
    start(warn: (message: string) => void): void {
      telegram.start(warn);
      admitting.wake();
      if (!site.maintenance) reminding?.start();
    },
    async stop(): Promise<void> {
      await Promise.all([
        reminding?.stop(),
        admitting.stop(),
        telegram.stop(),
        explanations.stop(),
      ]);
    },
  };
}
