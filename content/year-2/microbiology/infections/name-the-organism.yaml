id: name-the-organism
name: Name the organism
intro: Seven model-written questions.
ignoreCase: true
