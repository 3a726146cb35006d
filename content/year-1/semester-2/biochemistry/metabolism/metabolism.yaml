id: metabolism
name: Enzymes and pathways
intro: Seven model-written questions.
ignoreCase: true
