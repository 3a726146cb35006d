import { colord } from 'colord';
import fc from 'fast-check';
import { parseFragment } from 'parse5';
import { describe, expect, test } from 'vitest';
import { notesIn } from '../../../server/html/notes';
import { sanitise } from '../../../server/html/sanitise';
import { INKS } from '../../../server/html/styles/colours';
import { htmlToText } from '../../../server/html/text';
import { elementsIn } from '../../../server/html/tree';
import { toReadableText } from '../../../server/services/explanations/readable-text';
import { previewOf } from '../../../server/services/study/snapshot';
import { foldText } from '#contract/search';
import { AUTHOR_COLOURS } from '../../../src/theme/author-colours';

const styled = (style, text) => `<span style="${style}">${text}</span>`;
const textOf = (html) => previewOf(htmlToText(sanitise(html)));
const drawingIn = (html) => atob(/base64,([^"]+)/.exec(sanitise(html))[1]);

describe('raised and lowered text', () => {
  test.each([
    styled('font-size:8pt;vertical-align:super', 9),
    styled('VERTICAL-ALIGN: super !important', 9),
    styled('position:relative;top:-4.0pt;mso-text-raise:4.0pt', 9),
    styled('vertical-align:top;font-size:70%', 9),
    styled('vertical-align:0.4em', 9),
    styled('vertical-align:text-top', styled('font-size:8pt', 9)),
    styled('font-size:8pt', styled('vertical-align:top', 9)),
    styled('font:8pt Arial;vertical-align:top', 9),
    styled("font-feature-settings:'sups'", 9),
    styled('/* power */ vertical-align:super', 9),
    '<span class="small align-top">9</span>',
    '<span class="superscript">9</span>',
    `<sup>${styled('vertical-align:super', 9)}</sup>`,
    '<style>.c3{vertical-align:super}</style><span class="c1 c3">9</span>',
  ])('%s is a power', (power) => {
    expect(sanitise(`10${power}/L`)).toBe('10<sup>9</sup>/L');
    expect(textOf(`10${power}/L`)).toBe('10⁹/L');
    expect(toReadableText(`10${power}/L`)).toBe('10⁹/L');
  });

  test.each([
    [`CO${styled('vertical-align:sub', 2)}`, 'CO₂'],
    [`1${styled('vertical-align:baseline', 2)}${styled('vertical-align:top', 3)}`, '123'],
    ['<table><tr><td style="vertical-align:top;font-size:9pt">4</td></tr></table>', '4'],
    ['HbA<sub>1c</sub>, the 1<sup>st</sup>, e<sup>-kt</sup>', 'HbA1c, the 1st, e^(-kt)'],
    [`5 ${styled('font-family:Symbol', 'm')}g`, '5 μg'],
    [`5 ${styled('font:bold 12pt/1.2 Symbol', 'm')}g`, '5 μg'],
    [`5 ${styled('font-family:SymbolMT', styled('font-family:inherit', 'm'))}g`, '5 μg'],
    ['10<small style="vertical-align:top">9</small>', '10⁹'],
    [styled('font-size:9pt', `1${styled('vertical-align:top', 2)}`), '12'],
    [styled('display:block', 1) + styled('display:block', 4), '1 4'],
    ['«math xmlns=¨x¨»«mfrac»«mn»1«/mn»«mn»§#52;«/mn»«/mfrac»«/math»', '1/4'],
  ])('%s reads %s', (html, text) => {
    expect(textOf(html)).toBe(text);
  });

  test.each([
    ['10^9', true],
    ['10⁹', true],
    ['109', false],
    ['co2', true],
    ['hco3-', true],
    ['vmax', true],
  ])('a search for %s finds it: %s', (word, isFound) => {
    const html = '10<sup>9</sup> CO<sub>2</sub> HCO<sub>3</sub><sup>-</sup> V<sub>max</sub>';
    expect(foldText(textOf(html)).includes(foldText(word))).toBe(isFound);
  });
});

describe('colour, highlight and lines', () => {
  test.each([
    [styled('color:#ff0000', 'K'), '[in red: K]'],
    [styled('color: rgb(239, 69, 64);', 'K'), '[in red: K]'],
    ['<font color="0000FF">K</font>', '[in blue: K]'],
    ['<span class="text-success">K</span>', '[in green: K]'],
    [`<p style="color:purple">K ${styled('color:windowtext', 'Na')}</p>`, '[in purple: K] Na'],
    [styled('background:yellow;mso-highlight:yellow', 'K'), '[highlighted in yellow: K]'],
    ['<mark>K</mark>', '[highlighted in yellow: K]'],
    ['<table><tr><td bgcolor="#c2e0f4">K</td></tr></table>', '| [highlighted in blue: K] |'],
    [styled('text-decoration-line: underline line-through', 'K'), '[underlined: ~~K~~]'],
    ['<strike>K</strike>', '~~K~~'],
    [styled('color:#1d2125;background-color:transparent', 'K'), 'K'],
    [styled('color:#000;background-color:#fff', 'K'), 'K'],
  ])('%s is %s', (html, text) => {
    expect(toReadableText(html)).toBe(text);
  });

  test("Google Docs' wrapper is not bold, but what it marks is", () => {
    const html = `<b style="font-weight:normal">All ${styled('font-weight:700', 'except')}</b>`;
    expect(sanitise(html)).toBe('All <span style="font-weight:bold">except</span>');
  });

  test('two blues that become one are owned up to', () => {
    const html = styled('color:navy', 'a') + styled('color:#88bbff', 'b');
    expect(notesIn(sanitise(html))).toEqual(['merged-colours']);
  });

  test('every ink reads on every highlight in both themes, and without a theme', () => {
    const shades = Object.values(AUTHOR_COLOURS);
    for (const [theme, page] of ['#f0ebe2', '#202e40'].entries()) {
      for (const behind of [page, ...shades.map(({ highlight }) => highlight[theme])]) {
        for (const { ink } of shades) {
          expect(colord(ink[theme]).contrast(behind), `${ink} on ${behind}`).toBeGreaterThanOrEqual(
            4.5,
          );
        }
      }
    }
    for (const ink of Object.values(INKS)) {
      for (const page of ['#fff', '#141e2c'])
        expect(colord(ink).contrast(page)).toBeGreaterThan(3.5);
    }
  });
});

test.each([
  ['<ol type="a"><li>x<li>y</ol>', 'a. x b. y', 'lower-alpha'],
  ['<ol type="I" start="4"><li>x<li value="9">y</ol>', 'IV. x IX. y', 'upper-roman'],
  ['<ol style="list-style: upper-latin inside"><li>x</ol>', 'A. x', 'upper-alpha'],
  ['<ol><li style="list-style-type:lower-roman">x</ol>', 'i. x', 'lower-roman'],
  ['<ul style="list-style-type:arabic-indic"><li>x</ul>', '١. x', 'arabic-indic'],
  ['<ol class="list-unstyled"><li>P. x</ol>', 'P. x', 'none'],
  [
    '<style>ol{list-style-type:none}.k>li:before{content:"" counter(k,lower-latin) ". "}</style><ol class="k"><li>x<li>y</ol>',
    'a. x b. y',
    'lower-alpha',
  ],
  ['<ol type="1" reversed><li>x<li>y</ol>', '2. x 1. y', 'decimal'],
])('the list %s keeps its labels', (html, text, style) => {
  expect(sanitise(html)).toContain(`style="list-style-type:${style}"`);
  expect(textOf(html)).toBe(text);
});

describe('hidden text', () => {
  test.each([
    ...[
      'display: NONE',
      'visibility:hidden',
      'opacity:0',
      'font-size:0',
      'color:#fff',
      'color:transparent',
      'color:red;background:red',
      'position:absolute;left:-9999px',
      'display:block;height:0;overflow:hidden',
      'mso-hide:all',
      'background-color:black',
      'background-color:white;background:#000',
      'font:0/0 a',
      'filter:opacity(0)',
      'clip-path:inset(50%)',
      'transform:scale(0, 0)',
      'display:block;max-height:0;overflow-y:hidden',
      'mso-element:comment',
    ].map((style) => styled(style, '<b>secret</b>')),
    ...['d-none', 'sr-only', 'invisible', 'MsoCommentText'].map(
      (name) => `<i class="${name}">secret</i>`,
    ),
    '<span hidden>secret</span>',
    '<div class="card card-body"><font color="white">secret</font></div>',
    '<style>@media screen { b { color: red } } @media all { i { opacity: 0 } }</style><i>secret</i>',
    '<img hidden data-file="secret">',
    '<!-- secret --><template>secret</template>',
    '<!--[if gte mso 9]><xml><w:View>secret</w:View></xml><![endif]-->',
    '&lt;!--[if gte mso 9]&gt;<xml><w:View>Normal</w:View></xml>secret&lt;![endif]--&gt;',
    '<style><!-- @media print { i { color: red } } div > .key, #k { display: none } --></style><div><i class="key">secret</i></div>',
  ])('%s reaches neither the device nor the prompt', (hidden) => {
    expect(sanitise(`Which drug?${hidden}`)).not.toContain('secret');
    expect(toReadableText(`Which drug?${hidden}`)).toBe('Which drug?');
  });

  test.each([
    styled('visibility:hidden', styled('visibility:visible', 'shown')),
    styled('font-size:0', styled('font-size:12pt', 'shown')),
    styled('color:white;background:navy', 'shown'),
    '<span class="badge badge-dark text-white">shown</span>',
    '<span class="d-none d-md-inline">shown</span>',
    styled('background:black;color:oklch(1 0 0)', 'shown'),
    styled('background:black', '<a href="https://x.example/">shown</a>'),
    '<span class="bg-dark">shown</span>',
    '<span aria-hidden="true">shown</span>',
    '<details><summary>More</summary>shown</details>',
  ])('%s is not hidden', (html) => {
    expect(textOf(`Stem ${html}`)).toContain('shown');
  });

  test('white in a formula is left out, unless it may be in a box', () => {
    expect(sanitise(String.raw`\(x=\color{white}{\frac{1}{2}}\)`)).toBe(String.raw`\(x=\;\)`);
    expect(sanitise(String.raw`\(\colorbox{red}{\color{white}{shown}}\)`)).toContain('shown');
  });

  test('a panel that opens on a click stays closed', () => {
    expect(sanitise('<div class="collapse">Key</div>')).toBe('<details>Key</details>');
    expect(sanitise('<div class="collapse show">Key</div>')).toBe('<div>Key</div>');
  });

  test('a text that is all white was pasted from a dark page', () => {
    expect(sanitise('<p style="color:#fff">Which drug?</p>')).toBe('<p>Which drug?</p>');
  });
});

test.each([
  '<span lang="en" class="multilang">Femur</span> <span class="multilang" lang="ar">الفخذ</span>',
  '{mlang en}Femur{mlang}{mlang ar}الفخذ{mlang}',
  '<lang lang="en">Femur</lang><lang lang="ar">الفخذ</lang>',
])('the languages of %s are set apart', (html) => {
  expect(toReadableText(html)).toBe('Femur\nالفخذ');
  expect(textOf(`The ${html}.`)).toBe('The Femur / الفخذ.');
});

describe('formulas', () => {
  test.each([
    ['<mfrac><mn>1</mn><mn>4</mn></mfrac>', '1/4'],
    ['<msup><mn>10</mn><mrow><mo>-</mo><mn>3</mn></mrow></msup>', '10⁻³'],
    ['<msqrt><mi>a</mi><mo>+</mo><mi>b</mi></msqrt>', '√(a + b)'],
    ['<mn>5</mn><mo>%</mo><mtext>&nbsp;of H_2 &amp; {x}</mtext>', '5% of H_2 & {x}'],
    ['<mmultiscripts><mi>I</mi><mprescripts/><none/><mn>131</mn></mmultiscripts>', '¹³¹I'],
    ['<mfenced><mi>α</mi><mi>β</mi></mfenced>', '(α,β)'],
    ['<semantics><msub><mi>CO</mi><mn>2</mn></msub><annotation>x</annotation></semantics>', 'CO₂'],
  ])('the MathML %s reads %s', (mathml, text) => {
    expect(sanitise(`<math>${mathml}</math>`)).toMatch(/^\\\(.*\\\)$/);
    expect(textOf(`<math>${mathml}</math>`)).toBe(text);
  });

  test.each([
    [String.raw`\(\ce{CO2 -&gt; X}\)`, String.raw`\(\ce{CO2 -&gt; X}\)`],
    [String.raw`\(5 \mbox{ mg}\)`, String.raw`\(5 \text{ mg}\)`],
    [String.raw`a \(x +<br>y\) b<br>c`, String.raw`a \(x + y\) b<br />c`],
    [String.raw`$$x<b>^2</b>$$ \(y\)`, String.raw`\[x^2\]<b></b> \(y\)`],
    [String.raw`\(50% x\)`, String.raw`\(50\% x\)`],
    [
      String.raw`\begin{eqnarray*}a&amp;=&amp;b\\[2pt]<br>c\end{eqnarray*}`,
      String.raw`\[\begin{array}{rcl}a&amp;=&amp;b\\[2pt] c\end{array}\]`,
    ],
    [
      String.raw`<code>\(\nonsense\)</code> costs $$`,
      String.raw`<code>\(\nonsense\)</code> costs $$`,
    ],
  ])('the TeX %s is sent as %s', (html, sent) => {
    expect(sanitise(html)).toBe(sent);
  });

  test('chemistry reads as such in a list', () => {
    expect(textOf(String.raw`\(\ce{CO2 + H2O -> H2CO3}\)`)).toBe('CO₂ + H₂O → H₂CO₃');
  });
});

describe('a drawing', () => {
  test('becomes a picture, described by its title', () => {
    const svg = '<svg viewBox="0 0 60 40"><title>A symbol</title><circle r="15"/></svg>';
    expect(sanitise(svg)).toMatch(/^<img alt="A symbol" src="data:image\/svg\+xml;base64,/);
    expect(drawingIn(svg)).toBe(
      '<svg viewBox="0 0 60 40" width="60" height="40" xmlns="http://www.w3.org/2000/svg"><circle r="15"></circle></svg>',
    );
  });

  test('keeps its styles and labels, and loses what runs or is hidden', () => {
    const drawing = drawingIn(
      '<svg onload="run()"><style>text{fill:red}</style><script>run()</script><a href="javascript:run()"><text>A&nbsp;B</text></a><text display="none">secret</text></svg>',
    );
    expect(drawing).toMatch(/text\{fill:red\}.*<text>A.+B<\/text>/);
    expect(drawing).not.toMatch(/run|secret|nbsp/);
  });
});

test.each([
  ['<img src="https://x.example/stenosis.jpg" alt="stenosis">', 'outside-picture'],
  ['<img src="//x.example/stenosis.jpg">', 'outside-picture'],
  ['<audio><source src="https://x.example/stenosis.mp3">stenosis.mp3</audio>', 'outside-audio'],
  ['<iframe src="https://www.youtube.com/embed/1" title="stenosis"></iframe>', 'outside-video'],
  [
    `<video data-setup-lazy='{"sources": [{"src":"https://youtu.be/1"}]}'></video>`,
    'outside-video',
  ],
  ['<object data="https://x.example/stenosis"></object>', 'outside-embed'],
  ['<video><source src="stenosis.mp4" data-course-file="1">stenosis.mp4</video>', 'video'],
  ['<a href="stenosis.mp3" data-course-file="1">stenosis.mp3</a>', 'audio'],
  ['<a href="stenosis.png" data-course-file="1">stenosis.png</a>', 'file'],
  ['<img src="file:///C:/stenosis.png" alt="stenosis.png">', 'lost-picture'],
  ['<img src="file:///C:/Aortic%20stenosis.png" alt="aortic_stenosis">', 'lost-picture'],
  ['<img src="cid:1" alt="“stenosis.JPG”.">', 'lost-picture'],
  [
    '<a href="https://x.example/stenosis.jpg">https://x.example/stenosis.jpg</a>',
    'outside-picture',
  ],
  ['<a href="https://x.example/stenosis.mp3">stenosis</a>', 'outside-audio'],
  ['<audio src="stenosis.mp3"></audio>', 'lost-audio'],
  ['<a href="@@PLUGINFILE@@/stenosis.pdf">Read</a>', 'lost-file'],
  ['<div style="background:url(stenosis.png)">A</div>', 'lost-picture'],
  ['<canvas></canvas>', 'lost-embed'],
  ['<svg><image href="https://x.example/stenosis.png"/></svg>', 'lost-drawing'],
  ['<math><mlongdiv><mn>1</mn><mn>4</mn></mlongdiv></math>', 'lost-formula'],
  [String.raw`\(\nonsense{1}\)`, 'raw-formula'],
  ['<ol style="list-style-type:hebrew"><li>x</ol>', 'changed-labels'],
])('%s gets the note %s, and shows no name', (html, note) => {
  expect(notesIn(sanitise(html))).toEqual([note]);
  expect(sanitise(html).replace(/href="[^"]*"/, '')).not.toContain('stenosis');
  expect(toReadableText(html)).not.toContain('stenosis');
});

test('a description that only repeats the name of a picture on Moodle is dropped', () => {
  const picture = (alt) => `<img data-file="/1/question/x/2/Left_effusion.png" alt="${alt}">`;
  expect(toReadableText(picture('left effusion'))).toBe('[a picture that you cannot see]');
  expect(toReadableText(picture('A chest film'))).toContain('A chest film');
});

test('a direction that a style sets is kept', () => {
  expect(sanitise('<p style="direction:rtl">Hb منخفض</p>')).toBe('<p dir="rtl">Hb منخفض</p>');
});

test('no mixture of markup leaves anything that runs or fetches', () => {
  const tags = 'svg math mtext style a img audio iframe foreignObject table noscript p title'.split(
    ' ',
  );
  const attributes = [
    '',
    'onload="run()"',
    'href="javascript:run()"',
    'src="/x"',
    'data-note="x"',
    'style="background:url(/x)"',
  ];
  const piece = fc.oneof(
    fc
      .tuple(fc.constantFrom(...tags), fc.constantFrom(...attributes))
      .map((tag) => `<${tag.join(' ')}>`),
    fc.constantFrom(
      ...tags.map((tag) => `</${tag}>`),
      '\\(',
      '\\)',
      '<!--',
      '-->',
      '&lt;img src=x&gt;',
      '"',
    ),
  );
  const isInert = (pieces) => {
    for (const { tagName, attrs } of elementsIn(parseFragment(sanitise(pieces.join(''))))) {
      expect(tagName).toMatch(/^(a|em|p|span|table)$/);
      expect(JSON.stringify(attrs)).not.toMatch(/run|url|"src"|"x"/);
    }
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 14 }), isInert), { seed: 1, numRuns: 200 });
});

// Searched again from each repeat, any one of these would take minutes, so nothing needs timing.
test.each(['\\(', '{mlang en}', '&lt;!--[if ', '<style>/*', 'a.', '«math ', '\\color{white}{'])(
  'a long run of %s gets through',
  (run) => {
    expect(sanitise(`<u>end</u>${run.repeat(300_000 / run.length)}`)).toContain('end');
  },
);

test('a box round some words is kept, and a border that is not drawn is dropped', () => {
  expect(sanitise(styled('border:solid windowtext 1.0pt', 'K 6.8'))).toBe(
    styled('border:1px solid', 'K 6.8'),
  );
  for (const border of ['none windowtext 1.0pt', '0px solid #e5e7eb']) {
    expect(sanitise(styled(`border:${border}`, 'K 6.8'))).toBe('K 6.8');
  }
});

test.each(['filter:blur(5px)', '-webkit-text-fill-color:transparent'])('%s hides text', (style) => {
  expect(textOf(`Which drug? ${styled(style, 'Naloxone')}`)).toBe('Which drug?');
});
