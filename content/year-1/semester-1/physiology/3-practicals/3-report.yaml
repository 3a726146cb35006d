type: assignment
id: pressure-report
name: 'Lab report: posture and blood pressure'
due: today+3 23:59 +02:00
closes: today+6 23:59 +02:00
text: |
  Measure your partner's pressure and pulse lying down, and after one and three minutes of standing. In **two pages** at most:

  - give the readings in a table;
  - explain the changes by the baroreceptor reflex;
  - name two sources of error.

  Hand it to your demonstrator, and tick it here when you have.
