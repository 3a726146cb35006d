id: screening
name: Screening and study design
intro: A model-written quiz with the other kinds of question. It has numbers, several answers, matching, a missing word and an essay.
