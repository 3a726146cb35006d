id: eyeball
name: The eyeball
intro: Five model-written questions. Label a diagram, mark it, drag words, fill in gaps and put things in order.
