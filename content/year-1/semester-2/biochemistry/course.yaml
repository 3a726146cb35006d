id: biochemistry
name: Biochemistry
summary: Fuel metabolism, enzymes and vitamins.
