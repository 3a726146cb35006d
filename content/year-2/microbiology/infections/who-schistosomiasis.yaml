type: url
name: WHO fact sheet on schistosomiasis
link: https://www.who.int/news-room/fact-sheets/detail/schistosomiasis
