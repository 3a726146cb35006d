import { parse } from 'node-html-parser';
import { parse as parseDocument, serialize } from 'parse5';

const MAX_REDIRECTS = 10;

/** Words without their spacing, which a page and the API lay out differently. */
export const squeezed = (html) => parse(html).text.replace(/\s/g, '');

/** Signs in on Moodle's login form, and reads its review page without any of the adapter's code. */
export async function readReviewPage({ url, username, password }, attemptId) {
  const cookies = new Map();

  async function visit(address, form, hops = 0) {
    if (!address.startsWith(`${url}/`) || hops > MAX_REDIRECTS) {
      throw new Error("Moodle's login form leads away from the site, or in a circle.");
    }
    const response = await fetch(address, {
      ...(form && { method: 'POST', body: new URLSearchParams(form) }),
      headers: { cookie: [...cookies.values()].join('; ') },
      redirect: 'manual',
    });
    for (const cookie of response.headers.getSetCookie()) {
      cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    }
    const html = await response.text();
    const next = response.headers.get('location');
    if (next) return visit(new URL(next, address).href, undefined, hops + 1);
    return parse(serialize(parseDocument(html)));
  }

  const login = `${url}/login/index.php`;
  const logintoken = (await visit(login)).querySelector('[name=logintoken]').getAttribute('value');
  await visit(login, { username, password, logintoken });
  const page = await visit(`${url}/mod/quiz/review.php?attempt=${attemptId}&showall=1&lang=en`);

  const rows = page.querySelectorAll('.quizreviewsummary tr');
  const gradeRow = rows.find((row) => row.querySelector('th')?.text.trim() === 'Grade');
  return {
    grade: numberIn(gradeRow.querySelector('td').text, /^\s*(-?[\d.]+) out of/),
    questions: page.querySelectorAll('.que').map((question) => ({
      answer: answerIn(question.querySelector('.formulation')),
      mark: numberIn(question.querySelector('.grade')?.text ?? '', /^Mark (-?[\d.]+) out of/),
      state: question.querySelector('.state').text,
    })),
  };
}

function numberIn(text, pattern) {
  const found = pattern.exec(text);
  return found ? Number(found[1]) : null;
}

function answerIn(body) {
  const ticked = body.querySelectorAll('input[checked]').map(({ parentNode: row }) => {
    row.querySelector('.answernumber')?.remove();
    return row.querySelector('[data-region=answer-label], label').innerHTML;
  });
  const typed = body
    .querySelectorAll('input[type=text]')
    .map((box) => box.getAttribute('value') ?? '');
  const picked = body
    .querySelectorAll('option[selected]')
    .filter((option) => Number(option.getAttribute('value')) > 0);
  const shown = [...picked, ...body.querySelectorAll('.qtype_essay_response')];
  return [...ticked, ...typed, ...shown.map(({ innerHTML }) => innerHTML)]
    .map(squeezed)
    .filter(Boolean);
}
