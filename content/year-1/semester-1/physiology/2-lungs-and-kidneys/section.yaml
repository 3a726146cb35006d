name: Lungs and kidneys
summary: Gas transport, filtration and acid–base balance.
