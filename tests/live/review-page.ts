import { parse } from 'node-html-parser';
import { parse as parseDocument, serialize } from 'parse5';

const MAX_REDIRECTS = 10;

/** Words without their spacing, which a page and the API lay out differently. */
export const squeezed = (html) => parse(html).text.replace(/\s/g, '').replaceAll('\u2011', '-');

/** Signs in on Moodle's login form, and gives a way to open its pages without the adapter's code. */
export async function signInOnPages({ url, username, password }) {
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
  return (path, form?) => visit(`${url}/${path}&lang=en`, form);
}

export async function readReviewPage(site, attemptId) {
  const open = await signInOnPages(site);
  const page = await open(`mod/quiz/review.php?attempt=${attemptId}&showall=1`);

  const rows = page.querySelectorAll('.quizreviewsummary tr');
  const gradeRow = rows.find((row) => row.querySelector('th')?.text.trim() === 'Grade');
  return {
    grade: numberIn(gradeRow?.querySelector('td').text ?? '', /^\s*(-?[\d.]+) out of/),
    questions: page.querySelectorAll('.que').map(readQuestion),
  };
}

function readQuestion(question) {
  const body = question.querySelector('.formulation');
  const popUps = body.querySelectorAll('.feedbacktrigger').map(({ rawAttrs }) => rawAttrs);
  const outcomes = body.querySelectorAll('.outcome').map(({ text }) => text);
  const partMarks = body.innerHTML.matchAll(/Mark (-?[\d.]+) out of/g);
  const icons = body.querySelectorAll(
    '.control .icon, .subquestion .icon, .drop + .icon, .sortablelist .icon',
  );
  const certainty = body.querySelector('.certaintychoices')?.remove().querySelector('[checked]');
  return {
    answer: answerIn(body),
    certainty: certainty ? Number(certainty.getAttribute('value')) : undefined,
    mark: numberIn(question.querySelector('.grade')?.text ?? '', /^(?:CBM m|M)ark (-?[\d.]+)/),
    state: question.querySelector('.state').text,
    /** The tick or cross beside each row, gap and item, in words. */
    ticks: icons.map((icon) => icon.getAttribute('title')),
    partMarks: [...partMarks].map(([, earned]) => Number(earned)),
    hasKey:
      question.querySelector('.rightanswer, .wrongparts') !== null ||
      [...popUps, ...outcomes].some((said) => said.includes('The correct answer')),
    generalFeedback: squeezed(question.querySelector('.generalfeedback')?.innerHTML ?? ''),
  };
}

function numberIn(text, pattern) {
  const found = pattern.exec(text);
  return found ? Number(found[1]) : null;
}

function answerIn(body) {
  const held = body.querySelectorAll(
    'input[checked], input[type=text], option[selected], input.placeinput, .sortablelist > li, .qtype_essay_response',
  );
  return [...held.map((one) => wordsIn(one, body)), ...markersIn(body)]
    .map(squeezed)
    .filter(Boolean);
}

function wordsIn(element, body) {
  const value = element.getAttribute('value') ?? '';
  if (element.tagName === 'OPTION') {
    const isPrompt = value === '' || (value === '0' && body.closest('.multianswer') === null);
    return isPrompt ? '' : element.innerHTML;
  }
  if (element.tagName !== 'INPUT') return element.innerHTML;
  if (element.getAttribute('type') === 'text') return value;
  if (element.classList.contains('placeinput')) {
    const [group] = /group\d+/.exec(element.classNames);
    const item = body.querySelector(`.draghome.${group}.choice${value}`);
    return item?.getAttribute('alt') ?? item?.innerHTML ?? '';
  }
  const label =
    body.querySelector(`label[for="${element.id}"]`) ??
    element.parentNode.querySelector('[data-region=answer-label]');
  label.querySelector('.answernumber')?.remove();
  return label.innerHTML;
}

function markersIn(body) {
  return body.querySelectorAll('input.choices').flatMap((input) => {
    const [choice] = /choice\d+/.exec(input.classNames);
    const name = body.querySelector(`.marker.${choice} .markertext`).innerHTML;
    return input.getAttribute('value') ? `${name} ${input.getAttribute('value')}` : [];
  });
}
