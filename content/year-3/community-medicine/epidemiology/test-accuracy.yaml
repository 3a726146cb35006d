id: test-accuracy
name: Accuracy of a test
intro: A model-written question with missing words to select, from a Moodle XML file.
