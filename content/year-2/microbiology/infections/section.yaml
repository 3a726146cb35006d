name: Common infections
