name: Handouts
description: One page each, to keep beside you during the quizzes.
