/** Model-written sample text, there to show layout. It is not teaching material. */

export const longName =
  'Integrated Cardiovascular, Respiratory and Renal Physiology with Clinical Correlations for Second-Year Students (Repeat Examination)';

export const arabicName = 'علم وظائف الأعضاء: القلب والدورة الدموية';

export const arabicHtml =
  '<p>تنقل مضخة Na<sup>+</sup>/K<sup>+</sup> ثلاثة أيونات صوديوم إلى خارج الخلية في كل دورة.</p>';

export const longHtml = `<p>A 64-year-old retired teacher comes to the emergency department with
  crushing central chest pain that began 50 minutes ago as he climbed the stairs. It spreads to his
  jaw, and he has vomited twice. He has had type 2 diabetes for twelve years and smokes twenty
  cigarettes a day.</p><p>He is pale and sweating. His pulse is 48 a minute and his blood pressure
  88/56 mmHg. His neck veins are distended, but his lungs are clear. The ECG shows ST elevation in
  leads II, III and aVF.</p>`;

export const tableHtml = `<table><thead><tr><th>Test</th><th>Admission</th><th>2 hours</th>
  <th>6 hours</th><th>12 hours</th><th>Reference</th></tr></thead><tbody>
  <tr><td>pH</td><td>7.21</td><td>7.26</td><td>7.33</td><td>7.38</td><td>7.35–7.45</td></tr>
  <tr><td>PaCO<sub>2</sub> (mmHg)</td><td>26</td><td>28</td><td>33</td><td>37</td><td>35–45</td></tr>
  <tr><td>Bicarbonate (mmol/L)</td><td>10</td><td>12</td><td>17</td><td>21</td><td>22–26</td></tr>
  </tbody></table>`;

export const texHtml = String.raw`<p>Given that \(\mathrm{p}K_a = 6.1\) and</p>
  <p>$$\mathrm{pH} = \mathrm{p}K_a + \log\frac{[\mathrm{HCO_3^-}]}{0.03 \times P_{\mathrm{CO_2}}}$$</p>`;

export const explanationMarkdown = `## Why the sinoatrial node

It sets the pace because it **depolarises fastest**, and so fires before any other tissue can.

1. The *funny current* starts a slow drift upwards.
2. Calcium channels open at threshold.
3. Potassium leaves, and the cycle begins again.

> If it fails, the atrioventricular node takes over at 40 to 60 beats a minute.`;

export const arabicMarkdown = `تبدأ **العقدة الجيبية الأذينية** (SA node) كل نبضة، لأنها:

- أسرع الأنسجة في إزالة الاستقطاب
- تسبق العقدة الأذينية البطينية (AV node)`;
