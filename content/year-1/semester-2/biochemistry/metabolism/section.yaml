name: Metabolism and vitamins
