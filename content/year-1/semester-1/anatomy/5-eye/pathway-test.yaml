id: visual-pathway
name: The visual pathway, in sequence
intro: Four model-written questions, one to a page. You can't go back to a page that you have left.
navigation: sequential
