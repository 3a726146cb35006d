id: lower-limb
name: Hip and knee
intro: Model-written questions.
