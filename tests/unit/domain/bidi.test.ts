import { expect, test } from 'vitest';
import {
  isMainlyArabic,
  isolateLatin,
  isolateLatinText,
  isolateWhole,
} from '../../../src/domain/bidi';

const shown = (text) =>
  text.replaceAll('\u2066', '«').replaceAll('\u2067', '‹').replaceAll('\u2069', '»');
const marked = (html) => shown(isolateLatin(html));

test.each([
  ['a term that ends in a sign', 'مضخة Na+/K+ تعمل', 'مضخة «Na+/K+» تعمل'],
  ['a dose that starts with its number', 'الجرعة 5 mg/kg.', 'الجرعة «5 mg/kg».'],
  ['a negative value', 'الجهد -70 mV فقط', 'الجهد «-70 mV» فقط'],
  ['a term with superscripts', 'أيون Ca<sup>2+</sup> مهم', 'أيون «Ca<sup>2+</sup>» مهم'],
  ['a gloss in the sentence’s brackets', 'عظم الفخذ (femur) طويل', 'عظم الفخذ («femur») طويل'],
  ['a term with brackets of its own', 'يرتفع Lp(a) هنا', 'يرتفع «Lp(a)» هنا'],
  ['an entity, kept whole', 'قيمة pH &lt; 7 منخفضة', 'قيمة «pH &lt; 7» منخفضة'],
  [
    'a dose whose unit is in a span',
    'الجرعة 5 <span>mg/kg</span>',
    'الجرعة «5 <span>mg/kg</span>»',
  ],
  [
    'a term that starts in a span',
    'مضخة <span class="x">Na</span><sup>+</sup>/K',
    'مضخة «<span class="x">Na</span><sup>+</sup>/K»',
  ],
  ['a term, without the space after it', 'أيون Na+&nbsp;مهم', 'أيون «Na+»&nbsp;مهم'],
  [
    'a term, without punctuation in spans',
    '<span>أيون</span>: Na+.<span> مهم</span>',
    '<span>أيون</span>: «Na+».<span> مهم</span>',
  ],
  [
    'nothing in a span’s own tag',
    'أيون <span title="ion أيون ion">مهم</span>',
    'أيون <span title="ion أيون ion">مهم</span>',
  ],
  ['nothing in a bare number', 'عمره 45 سنة', 'عمره 45 سنة'],
  [
    'nothing in TeX or a tag',
    'احسب \\(x^2\\) هنا <img alt="heart">',
    'احسب \\(x^2\\) هنا <img alt="heart">',
  ],
  [
    'nothing in an English paragraph',
    '<p>The femur is الفخذ</p><p>عظم long</p>',
    '<p>The femur is الفخذ</p><p>عظم «long»</p>',
  ],
])('Arabic text isolates %s', (_, html, expected) => {
  expect(marked(html)).toBe(expected);
});

test.each([
  ['Insulin يخفض سكر الدم', true],
  ['ما هو left anterior descending artery', true],
  ['<p>The longest bone is عظم الفخذ</p>', false],
  ['', false],
])('"%s" reads from the right: %s', (html, expected) => {
  expect(isMainlyArabic(html)).toBe(expected);
});

test.each([
  ['مضخة Na+/K+', 'مضخة «Na+/K+»', '‹مضخة «Na+/K+»»'],
  ['قيمة pH < 7 منخفضة', 'قيمة «pH < 7» منخفضة', '‹قيمة «pH < 7» منخفضة»'],
  ['Na+/K+', 'Na+/K+', '«Na+/K+»'],
])('the plain text "%s" keeps its order, alone and inside a sentence', (text, alone, inside) => {
  expect(shown(isolateLatinText(text))).toBe(alone);
  expect(shown(isolateWhole(text))).toBe(inside);
});
