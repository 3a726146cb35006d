name: Welcome
