id: drugs-and-antidotes
name: Drugs and antidotes
intro: Seven model-written questions.
ignoreCase: true
