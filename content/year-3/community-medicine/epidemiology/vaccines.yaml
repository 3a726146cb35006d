id: vaccines
name: Vaccines
intro: Five model-written questions, from a file in the Aiken format.
