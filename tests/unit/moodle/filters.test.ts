import { expect, test } from 'vitest';
import { sanitise } from '../../../server/html/sanitise';
import { htmlToText } from '../../../server/html/text';
import { readQuestions } from '../../../server/platforms/moodle/questions/read-question';
import { drawQuestion, slotOf } from '../../support/moodle/draw-question';
import { nerve } from '../../support/moodle/questions';

const url = 'https://moodle.example/lms';
const file = `${url}/webservice/pluginfile.php/9/question/answer/4/1/7`;

function choiceOf(html) {
  const slot = { ...slotOf({ ...nerve, choices: [html, 'Other'], right: [html] }), steps: [{}] };
  const shown = { marks: true, correctness: true, rightanswer: true };
  const setting = { siteUrl: url, attemptId: '1', isOpen: false };
  const [{ question }] = readQuestions([drawQuestion(slot, { url, shown })], setting);
  const choice = question.choices.find(({ displayLabel }) => displayLabel !== 'Other');
  return { ...choice, isKey: question.review.correctChoices.includes(choice._id) };
}

/** What Moodle's filters make of a choice, how it reads, and the id that version 0.1.0 gave it. */
const CHOICES = [
  [
    `Haploid <img class="icon emoticon" alt="No" src="${url}/theme/image.php/boost/core/1/s/no">`,
    'Haploid (n)',
    '42960ca2dd4026654e9b39eb',
  ],
  [
    `f<img class="icon emoticon" alt="Yes" src="${url}/theme/image.php?theme=boost&amp;image=s%2Fyes">`,
    'f(y)',
    'ca4d65f0a1ca8a5f672f7a13',
  ],
  [
    `<a href="${url}/mod/glossary/showentry.php?eid=1" title="Glossary: Ulna" class="glossary autolink concept">Ulna</a>`,
    'Ulna',
    '125e373f5cba7a5d1db16c1d',
  ],
  [
    `The <a class="autolink" title="Heart" href="${url}/mod/page/view.php?id=3">heart</a>`,
    'The heart',
    '9f96bf3cdd6970753abce0a8',
  ],
  [
    `<a title="TeX" href="${url}/filter/tex/displaytex.php?texexp=x"><img class="texrender" alt="x^2" src="${url}/filter/tex/pix.php/1.png"></a>`,
    '\\(x^2\\)',
    'b70c38e5339da9f525f3000a',
  ],
  [
    '<style>.k { display: none }</style>Ulna<span class="k"> (key)</span>',
    'Ulna',
    'aff89b2a012a9bb69e742e11',
  ],
  [
    '<math><mfrac><mn>1</mn><mn>4</mn></mfrac></math>',
    '\\(\\frac{1}{4}\\)',
    '9348eec047ce61b90a4b9530',
  ],
  ['A <svg><style>text { fill: red }</style><text>1</text></svg>', 'A', '32795e0f942e4523436d81b1'],
  [
    `A <audio><source src="${file}/a.mp3"><a href="${file}/a.mp3">a.mp3</a></audio>`,
    'A',
    '651069909e0c655218d517b4',
  ],
  [
    `A <img src="${url}/webservice/pluginfile.php?file=/9/question/answer/4/1/7/a.png">`,
    'A',
    '7c7f4dc8e71dfd137639aa58',
  ],
];

test.each(CHOICES)('%s reads %s, holds no link, and keeps its id', (html, text, id) => {
  const { displayLabel, _id, isKey } = choiceOf(html);
  expect(htmlToText(sanitise(displayLabel))).toBe(text);
  expect(sanitise(displayLabel)).not.toContain('<a');
  expect({ _id, isKey }).toEqual({ _id: id, isKey: true });
});
