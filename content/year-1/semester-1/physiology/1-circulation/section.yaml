name: Circulation
