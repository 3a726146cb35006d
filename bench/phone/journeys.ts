import type { Phone, Step } from './phone';

export interface Site {
  username: string;
  password: string;
  category: string;
  course: string;
  quiz: string;
}

export type Journey = Record<'login' | 'course' | 'start' | 'continue' | 'reopen', Step>;

/** Where things are on one product's pages. The walk itself is the same for both. */
export interface Pages {
  login: string;
  category: string;
  quiz: string;
  signIn: string;
  courseLink: string;
  courseContent: string;
  startButton: string;
  question: string;
}

export function roundsPages(root: string, site: Site): Pages {
  return {
    login: `${root}/login`,
    category: `${root}/categories/${encodeURIComponent(site.category)}`,
    quiz: `${root}/quizzes/${encodeURIComponent(site.quiz)}`,
    signIn: 'button[type=submit]',
    courseLink: `a[href="/courses/${encodeURIComponent(site.course)}"]`,
    courseContent: 'main section li',
    startButton: 'button:text-matches("Start New Attempt|Continue Last Attempt")',
    question: 'main article',
  };
}

export function moodlePages(root: string, site: Site): Pages {
  return {
    login: `${root}/login/index.php`,
    category: `${root}/course/index.php?categoryid=${site.category}`,
    quiz: `${root}/mod/quiz/view.php?q=${site.quiz}`,
    signIn: '#loginbtn',
    courseLink: `.coursename a[href$="course/view.php?id=${site.course}"]`,
    courseContent: '.course-content .activity',
    startButton: '.quizstartbuttondiv [type=submit]',
    question: '.que .qtext',
  };
}

/** Signs in, opens the course, starts the quiz and comes back to it. It leaves the attempt open. */
export async function walk(phone: Phone, pages: Pages, site: Site): Promise<Journey> {
  const { page } = phone;
  const login = await phone.visit(pages.login, pages.signIn);
  await page.fill('[name=username]', site.username);
  await page.fill('[name=password]', site.password);
  await page.click(pages.signIn);
  await page.waitForURL((address) => !address.pathname.includes('/login'));

  // Each page is opened afresh, so only what the device has stored can help, never the page's memory.
  await page.goto(pages.category);
  await phone.tap(pages.courseLink, pages.courseContent);
  await page.goto(pages.category);
  const course = await phone.tap(pages.courseLink, pages.courseContent);

  await page.goto(pages.quiz);
  const start = await phone.tap(pages.startButton, pages.question);
  await page.goto(pages.quiz);
  const resumed = await phone.tap(pages.startButton, pages.question);

  const attempt = page.url();
  await page.goto('about:blank');
  const reopen = await phone.visit(attempt, pages.question);
  return { login, course, start, continue: resumed, reopen };
}
