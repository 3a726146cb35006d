import { PASSWORD } from '../support/browser/built-rounds';
import { expect, test } from '../support/browser/fixtures';
import { createGate, startChatService } from '../support/explainer/chat-service';

const NAME = '<svg onload=ran()>';
const HTML = [
  '<script>ran()</script>',
  '<img src="data:image/png;base64,AAAA" onerror="ran()">',
  '<svg onload="ran()"></svg>',
  '<a href="javascript:ran()">bad link</a>',
  '<iframe srcdoc="<script>parent.ran()</script>"></iframe>',
  '<style>body \\{ display: none \\}</style>',
  '<p style="background: url(/elsewhere.png)">styled</p>',
  '<svg width="9" height="9"><script>ran()</script><rect width="9" height="9" onclick="ran()" fill="url(/elsewhere.png)"/></svg>',
  '<svg><image href="/elsewhere.png"/><foreignObject><img src="data:," onerror="ran()"></foreignObject></svg>',
  '<math href="javascript:ran()"><mtext>&lt;img src=/elsewhere.png onerror=ran()&gt;</mtext></math>',
  '<video src="/elsewhere.png" poster="/elsewhere.png" autoplay onerror="ran()"></video>',
  '<object data="/elsewhere.png"></object><embed src="javascript:ran()">',
  '<font color="red;background:url(/elsewhere.png)">red</font>',
  '<ol style="list-style: url(/elsewhere.png)"><li>item</li></ol>',
  '<details open ontoggle="ran()"><summary>more</summary></details>',
  '<span data-course-file="/elsewhere.png" data-note="audio">forged</span>',
].join('');
const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="ran()"><script>ran()</script></svg>';

test.describe('with the content security policy out of the way', () => {
  test.use({ bypassCSP: true });

  test('hostile HTML stays inert wherever it comes from', async ({ page, rounds, student }) => {
    const ai = await startChatService();
    const gate = createGate();
    ai.replyNext({
      pieces: ['**Done.** ', gate, `${HTML} ![picture](/elsewhere.png) [link](javascript:ran())`],
    });
    const files = {
      'c/course.yaml': `id: c\nname: "${NAME}"\nsummary: '${HTML}'`,
      [`c/${NAME}.txt`]: 'notes',
      'c/quiz.gift': `[html]Stem ${HTML}<img src="figure.svg" alt="figure">{=[html]right ${NAME.replaceAll('=', '\\=')} ~wrong}`,
      'c/figure.svg': SVG,
    };
    await rounds.startWith(files, { AI_BASE_URL: ai.url, AI_MODEL: 'stand-in' });
    const traces = [];
    await page.exposeFunction('ran', () => traces.push('script'));
    page.on(
      'request',
      (request) => request.url().endsWith('/elsewhere.png') && traces.push(request.url()),
    );

    await student.arrive(
      await rounds.signIn('amira', PASSWORD, [NAME, 'b', 'c', 'd']),
      '/courses/c',
    );
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME);
    await expect(page.getByRole('img', { name: `${NAME} b c d` })).toBeVisible();
    await expect(student.button(`Download ${NAME}`)).toBeVisible();
    await student.link('quiz').click();
    await student.button('Start New Attempt').click();
    await expect(page.getByAltText('figure')).toHaveAttribute('src', /^data:image\/svg/);
    await student.question(1).getByText('bad link').click();
    await student.submit();
    await student.button('Ask ChatGPT').click();
    // An explanation shows as it is written.
    await expect(student.question(1).getByRole('strong')).toHaveText('Done.');
    gate.open();
    await expect(student.question(1)).toContainText('Done. <script>ran()</script>');

    await expect(
      page
        .locator('main')
        .locator('script, iframe, style, object, embed, audio, video, [href^=javascript]'),
    ).toHaveCount(0);
    expect(traces).toEqual([]);
    await ai.close();
  });
});
