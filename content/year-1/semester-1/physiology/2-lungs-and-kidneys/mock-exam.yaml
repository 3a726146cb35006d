id: mock-exam
name: Timed mock exam
intro: Six model-written questions in ten minutes, with three attempts. When time runs out, your saved answers are graded.
grade: 30
timeLimitMinutes: 10
attemptLimit: 3
shuffleQuestions: true
