import type { Page } from '@playwright/test';
import type { Phone, Step } from './phone';

export interface Site {
  username: string;
  password: string;
  category: string;
  course: string;
  quiz: string;
  shortQuiz: string;
}

export const SHORT_QUIZ_LENGTH = 20;

type StepName = 'login' | 'course' | 'start' | 'continue' | 'due' | 'reopen' | 'sit';
export type Journey = Record<StepName, Step>;

/** Where things are on one product's pages. The walk itself is the same for both. */
export interface Pages {
  login: string;
  category: string;
  home: string;
  quiz: (id: string) => string;
  signIn: string;
  courseLink: string;
  courseContent: string;
  startButton: string;
  question: string;
  dueItem: string;
  result: string;
  isInstallable: boolean;
  /** Picks a choice in each question of the short quiz, and submits. */
  answerAll: (page: Page) => Promise<void>;
}

export function roundsPages(root: string, site: Site): Pages {
  return {
    login: `${root}/login`,
    category: `${root}/categories/${encodeURIComponent(site.category)}`,
    home: `${root}/home`,
    quiz: (id) => `${root}/quizzes/${encodeURIComponent(id)}`,
    signIn: 'button[type=submit]',
    courseLink: `a[href="/courses/${encodeURIComponent(site.course)}"]`,
    courseContent: 'main section li',
    startButton: 'button:text-matches("Start New Attempt|Continue Last Attempt")',
    question: 'main article',
    dueItem: 'main li time',
    result: 'main section[aria-label=Result]',
    isInstallable: true,
    async answerAll(page) {
      for (let number = 1; number <= SHORT_QUIZ_LENGTH; number++) {
        await page.tap(`#question-${number} label`);
      }
      await page.tap('main button:text-is("Submit"):visible');
      await page.tap('[role=dialog] button:text-is("Submit")');
    },
  };
}

export function moodlePages(root: string, site: Site): Pages {
  return {
    login: `${root}/login/index.php`,
    category: `${root}/course/index.php?categoryid=${site.category}`,
    home: `${root}/my/`,
    quiz: (id) => `${root}/mod/quiz/view.php?q=${id}`,
    signIn: '#loginbtn',
    courseLink: `.coursename a[href$="course/view.php?id=${site.course}"]`,
    courseContent: '.course-content .activity',
    startButton: '.quizstartbuttondiv [type=submit]',
    question: '.que .qtext',
    dueItem: '[data-region=event-list-item]',
    result: '.quizreviewsummary',
    isInstallable: false,
    async answerAll(page) {
      for (let number = 1; number <= SHORT_QUIZ_LENGTH; number++) {
        await page.tap(`.que:has(.qno:text-is("${number}")) .answer [type=radio]`);
        await page.tap('#mod_quiz-next-nav');
      }
      await page.tap('#frm-finishattempt button');
      // It asks first only if its scripts have arrived.
      const confirm = page.locator('.modal [data-action=save]');
      await confirm.or(page.locator('.quizreviewsummary')).waitFor();
      if (await confirm.isVisible()) await confirm.tap();
    },
  };
}

async function signIn({ page }: Phone, pages: Pages, site: Site): Promise<void> {
  await page.fill('[name=username]:visible', site.username);
  await page.fill('[name=password]:visible', site.password);
  await page.click(pages.signIn);
  await page.waitForURL((address) => !address.pathname.includes('/login'));
}

/** Signs in, opens the course, sits the short quiz, then starts the long one and comes back to it. */
export async function walk(phone: Phone, pages: Pages, site: Site) {
  const { page } = phone;
  const login = await phone.visit(pages.login, pages.signIn);
  await signIn(phone, pages, site);

  // Each page is opened afresh, so only what the device has stored can help, never the page's memory.
  await page.goto(pages.category);
  await phone.tap(pages.courseLink, pages.courseContent);
  await page.goto(pages.category);
  const course = await phone.tap(pages.courseLink, pages.courseContent);

  await page.goto(pages.quiz(site.quiz));
  const start = await phone.tap(pages.startButton, pages.question);
  await page.goto(pages.quiz(site.quiz));
  const resumed = await phone.tap(pages.startButton, pages.question);

  await page.goto(pages.quiz(site.shortQuiz));
  await page.click(pages.startButton);
  await page.waitForSelector(pages.question);
  const sit = await phone.measure(pages.result, () => pages.answerAll(page));
  return { login, course, start, continue: resumed, sit };
}

/** Comes back to the first screen and to the open attempt, each of which the phone has shown before. */
export async function comeBack(phone: Phone, pages: Pages, site: Site) {
  const { page } = phone;
  await page.goto(pages.login);
  await signIn(phone, pages, site);
  if (pages.isInstallable) await page.evaluate('navigator.serviceWorker.ready.then(() => true)');

  async function again(address: string, selector: string): Promise<Step> {
    await page.goto(address);
    await page.waitForSelector(selector);
    await phone.rest();
    await phone.discard();
    return phone.visit(address, selector);
  }
  const due = await again(pages.home, pages.dueItem);
  await page.goto(pages.quiz(site.quiz));
  await page.click(pages.startButton);
  await page.waitForSelector(pages.question);
  return { due, reopen: await again(page.url(), pages.question) };
}
