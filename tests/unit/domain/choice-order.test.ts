import { expect, test } from 'vitest';
import { choiceLabel } from '#contract/choice-labels';
import { dependsOnOrder } from '#contract/choice-order';

const cases = (text) => text.split(/\s*[|\n]\s*/).filter(Boolean);
const withChoice = (html) => dependsOnOrder(['Radius', 'Ulna', 'Fibula', html]);

test.each(
  cases(`
    A and B | a & c | A &amp; B | A+B | A/B | A, B, and C | (a) and (c) | a) and b) | A-C | A to C
    Both 1 and 2 | 1 and 2 | 1,2,3 | 1 &amp; 3 only | 2 only | Only 2 | Neither 1 nor 2 | 1 is correct
    I and II | i, ii and iii | II only | I only | Both (i) and (ii) | Ⅰ and Ⅱ
    All except C | All but 3 | All of the above except B | A but not B | Not A | Same as B | Same as 2
    A and B are both bones of the forearm | Both A and B, since they meet at the wrist
    A combination of A and C | Forearm bones (A and B) | B plus radiotherapy | Surgery followed by B
    As in option B, with fluids | Options 1 and 3 | Choice (b) | Statements I and III are true
    The first two | The first and third | First and second options | The last two answers | 1st and 2nd
    All of the above | None of the above. | All the above are correct | All above | Two of the above
    Both of the preceding | The previous answer | None of the options listed | All of the following
    Neither of these | All of them | Both | Neither | All are correct | The latter | None of the below
    <p><b>A</b>&nbsp;and&nbsp;<b>B</b></p> | <span>BOTH a AND b</span> | Ａ and Ｂ
    أ و ب صحيحتان | أ وب | أوب | ا و ج | (أ) و (ج) | أ، ب، ج | أ + ب | ب أو ج | أ و ب معاً | أ فقط
    كل من أ و ب | الإجابتان أ و ب صحيحتان | جميع الإجابات ما عدا ج | الكل باستثناء ب | ١ و ٢ | 1و2
    الأولى والثانية | الخيار الأول والثالث | الإجابة الثانية فقط | A و B | كلاهما | أ و هـ
    كل ما سبق | لا شيء مما سبق | جميع ما ذُكر | كل ماسبق | جميع الإجابات صحيحة | المذكور أعلاه
    الخياران السابقان | كلها خاطئة | الاثنان معاً | كليهما | الكل صحيح | جميعهم | غير ذلك
    جميع ما تم ذكره | كل ما هو مذكور | كل اللي فات
    None of the mentioned | All the mentioned | All of the obove | All exept C | AOTA | AB | ACD
  `),
)('%s keeps the order', (html) => expect(withChoice(html)).toBe(true));

test.each(
  cases(`
    Vitamins A and D | Hepatitis B, C and D | Vitamin A only | Types 1 and 2 | Factors II and VII
    C5 and C6 | B12 | E. coli | C. difficile | D-dimer | B cells | A drug and a diet | Type I
    2 | A | III | 7.4 | 1/2 | 1:2 | 1,500 | 2% | -1 | 1 to 2 weeks | 2 or 3 days | 9 and 10 | 1 in 4
    A score of 3 | Less than 2 | 1,25-dihydroxyvitamin D | 4 × 10<sup>9</sup>/L | 2 mg/kg
    The first and second ribs | First trimester | Second | One kidney only | I do not know
    Above the clavicle | Below the knee | Both kidneys | All cranial nerves | The following morning
    A previous stroke | An immune response | Only a few cells | A response to injury | Primary response
    فيتامين أ و د | التهاب الكبد ب | الضلع الأول والثاني | الكبد والطحال | ٢ إلى ٣ أيام | كل الأعصاب | وجه
  `),
)('%s is shuffled', (html) => expect(withChoice(html)).toBe(false));

test.each([
  ['Option B is a flexor.', true],
  ['The correct answer is C.', true],
  ['<p>It is medial. A is wrong, as it is lateral.</p>', true],
  ['الإجابة الصحيحة هي (ب)', true],
  ['The answer is a bone of the forearm.', false],
  ['Vitamin A is the first choice.', false],
  ['Which is the drug of choice a week later?', false],
  ['The answer is C. difficile.', false],
])('whether the stem or feedback %j keeps the order: %s', (html, keeps) => {
  expect(dependsOnOrder(['Radius', 'Ulna'], [html])).toBe(keeps);
});

test.each([
  [undefined, 'a d n 27'],
  ['ABCD', 'A D N 27'],
  ['123', '1 4 14 27'],
  ['iii', 'i iv xiv 27'],
  ['IIII', 'I IV XIV 27'],
  ['abjad', 'أ د ن 27'],
  ['none', '   '],
])('choices numbered %s are labelled %j', (numbering, labels) => {
  expect([0, 3, 13, 26].map((index) => choiceLabel(index, numbering)).join(' ')).toBe(labels);
});
