id: upper-limb
name: Upper limb
intro: Ten model-written questions on the nerves, muscles and bones of the upper limb. Take it as often as you like.
ignoreCase: true
