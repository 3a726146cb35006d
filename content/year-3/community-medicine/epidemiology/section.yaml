name: Epidemiology
