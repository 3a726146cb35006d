/** Model-written questions for the stand-in. `@@FILES@@` is where a question's pictures are. */

export const nerve = {
  id: 101,
  type: 'multichoice',
  text: '<p>Which nerve supplies the diaphragm?</p>',
  choices: ['Phrenic', 'Vagus', 'Accessory'],
  right: ['Phrenic'],
  feedback: '<p>It arises from C3 to C5.</p>',
};
export const valve = {
  id: 102,
  type: 'truefalse',
  text: '<p>The mitral valve has three cusps.</p>',
  right: false,
};
export const bone = {
  id: 103,
  type: 'shortanswer',
  text: '<p>Name the bone of the upper arm.</p>',
  right: 'Humerus',
};
export const carpals = {
  id: 104,
  type: 'multichoice',
  several: true,
  mark: 2,
  text: '<p>Which are carpal bones?</p>',
  choices: ['Lunate', 'Talus', 'Hamate', 'Cuboid'],
  right: ['Lunate', 'Hamate'],
};
export const pressure = {
  id: 105,
  type: 'numerical',
  text: '<p>Given \\(PP = SP - DP\\), find the pulse pressure at 120/80.</p>',
  right: '40',
};
export const vitamins = {
  id: 106,
  type: 'match',
  mark: 2,
  text: '<p>Match each deficiency to its vitamin.</p>',
  pairs: { Scurvy: 'C', Rickets: 'D' },
  choices: ['C', 'D', 'K'],
};
export const bile = {
  id: 107,
  type: 'gapselect',
  text: '<p>Bile is made in the [[liver]] and kept in the [[gallbladder]].</p>',
  choices: ['liver', 'gallbladder', 'spleen'],
};
export const reflex = {
  id: 108,
  type: 'essay',
  text: '<p>Describe the knee jerk.</p>',
  settings: { responseformat: 'editor', attachments: '0', responsetemplate: '' },
};
export const vignette = {
  id: 109,
  type: 'description',
  mark: 0,
  text: '<p>Look at this film.</p><p><img src="@@FILES@@/chest%20film.png" alt="A chest film"></p>',
};
export const cloze = { id: 110, type: 'multianswer', text: '<p>A hand has [[5]] metacarpals.</p>' };

export const SHORT = [nerve, valve, bone];
export const MIXED = [vignette, ...SHORT, carpals, pressure, vitamins, bile, reflex, cloze];

export const valves = {
  id: 111,
  type: 'multianswer',
  mark: 4,
  text: '<p>The [[aorta]] leaves the [[side]] ventricle, which opens on the [[side]]</p><p>Tick the semilunar valves. [[valves]]</p>',
  parts: [
    { feedback: 'It is the largest artery.' },
    { control: 'menu', choices: ['left', 'right'], right: ['left'] },
    {
      control: 'radios',
      choices: ['left', 'right'],
      right: ['right'],
      feedback: 'It <b>arches</b>.',
    },
    {
      control: 'checkboxes',
      choices: ['aortic', 'mitral', 'pulmonary'],
      right: ['aortic', 'pulmonary'],
    },
  ],
};
export const output = {
  id: 112,
  type: 'numerical',
  text: '<p>Seventy beats of 70 mL make _____ of blood.</p>',
  right: '4.9',
  units: { L: 1, mL: 1000 },
};
/** A gap holds the index of its word. */
export const sides = {
  id: 113,
  type: 'ddwtos',
  mark: 3,
  text: '<p>The mitral valve is on the [[0]], the aortic on the [[0]], and the apex points [[3]].</p>',
  choices: [
    { label: 'left', group: 1, isReusable: true },
    { label: 'right', group: 1 },
    { label: 'left', group: 2 },
    { label: 'down-and-out to the left', group: 2 },
  ],
};
export const chambers = {
  id: 114,
  type: 'ddimageortext',
  mark: 2,
  text: '<p>Label the chamber, and colour its blood.</p>',
  choices: [
    { label: 'Atrium', group: 1 },
    { label: 'Ventricle', group: 1 },
    { label: 'Red', group: 2, picture: 31 },
    { label: 'Blue', group: 2, picture: 32 },
  ],
  zones: [
    { label: 'Atrium zone', xy: [100, 75], right: 0 },
    { label: '', xy: [140, 260], right: 3 },
  ],
};
export const landmarks = {
  id: 115,
  type: 'ddmarker',
  mark: 3,
  text: '<p>Mark both inlet valves and the apex.</p>',
  showsMissed: true,
  choices: [{ label: 'Valve' }, { label: 'Apex', uses: 1 }],
  zones: [
    { shape: 'circle', coords: '50,50;10', right: 0 },
    { shape: 'rectangle', coords: '100,40;20,20', right: 0 },
    { shape: 'polygon', coords: '90,100;120,100;105,130', right: 1 },
  ],
};
export const beat = {
  id: 116,
  type: 'ordering',
  mark: 3,
  text: '<p>Put the path of a heartbeat in order.</p>',
  choices: ['SA node', 'AV node', 'Bundle of <b>His</b>'],
};

export const dose = {
  id: 117,
  type: 'numerical',
  moodleType: 'calculated',
  choices: [12, 18],
  draw: ([kg]) => ({
    text: `<p>Give 15 mg/kg to a child of ${kg} kg.</p>`,
    right: String(kg * 15),
  }),
};
/** What is right for one ventricle is offered, and wrong, for the other. */
export const stroke = {
  id: 118,
  type: 'multichoice',
  moodleType: 'calculatedmulti',
  choices: [110, 120],
  draw: ([full]) => ({
    text: `<p>Find the stroke volume from ${full} mL to 50 mL.</p>`,
    order: ['60 mL', '70 mL'],
    right: [`${full - 50} mL`],
  }),
};
export const bones = {
  id: 119,
  type: 'match',
  moodleType: 'randomsamatch',
  text: '<p>Match each place to its bone.</p>',
  choices: [
    ['Arm', 'Humerus'],
    ['Thigh', 'Femur'],
    ['Knee', 'Patella'],
  ],
  draw: ([first, second]) => ({
    pairs: Object.fromEntries([first, second]),
    order: [second[1], first[1]],
  }),
};
export const gut = {
  id: 120,
  type: 'ordering',
  text: '<p>Put these parts of the gut in order.</p>',
  choices: ['Stomach', 'Ileum', 'Colon'],
  draw: ([, ...order]) => ({ order, choices: gut.choices.filter((one) => order.includes(one)) }),
};

export const IN_PARTS = [valves, output, sides, chambers, landmarks, beat];
export const VARYING = [dose, stroke, bones, gut];
