type: url
name: The brachial plexus on Wikipedia
link: https://en.wikipedia.org/wiki/Brachial_plexus
