id: thorax
name: Heart and lungs
intro: Six model-written questions, two of them in Arabic.
