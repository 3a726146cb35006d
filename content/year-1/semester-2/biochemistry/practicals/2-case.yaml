type: assignment
id: glycogen-case
name: 'Case study: a child with low blood sugar'
opens: today+4 08:00 +02:00
due: today+12 23:59 +02:00
text: A baby of six months has a large liver, and low glucose with high lactate after short fasts. In one page, name the likely enzyme and explain each finding.
