title: Limits on a character
note: Leaving the hobby out of the levels, and Empathy's training cost, are this project's ruling.
rows:
  - {name: Skill cap, value: 3, means: The most that one phase gives in one skill}
  - {name: Narrow skill cap, value: 4, means: "The same, for a phase marked narrow"}
  - {name: Fewest levels, value: 6, means: "The least that a phase should give, besides its hobby"}
  - {name: Most levels, value: 10, means: "The most that a phase should give, besides its hobby"}
  - {name: Training cost, value: 2, means: "Skill points to raise an attribute by 1, doubled for Empathy"}
  - {name: Top attribute, value: 10, means: The usual ceiling for an attribute}
