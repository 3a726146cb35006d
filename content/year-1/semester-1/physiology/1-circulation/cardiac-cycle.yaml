id: cardiac-cycle
name: The cardiac cycle
intro: Seven model-written questions on the ECG, heart sounds and cardiac output.
ignoreCase: true
