type: forum
name: Physiology questions on Biology Stack Exchange
link: https://biology.stackexchange.com/questions/tagged/physiology
