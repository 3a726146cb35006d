type: forum
name: Questions for the demonstrators
