id: orbit-practice
name: The orbit, with instant feedback
intro: Four model-written questions. Check each answer to see at once whether it is right.
feedback: immediate
ignoreCase: true
