title: Key numbers
rows:
  - {name: Starting Rating, value: 3, means: "Every Rating, before the chart"}
  - {name: Chart rolls, value: 5, means: Rolls of 2d6 on the chart}
  - {name: Knacks, value: 10, means: "Styles to pick, before the chart adds any"}
  - {name: Cool, value: 6, means: "Dice, before the chart (our ruling)"}
  - {name: Power, value: 8, means: Added to 2d6 for a new Knack's power}
  - {name: Further style, value: 3, means: Power for each further style of a Knack}
  - {name: Boost, value: 3, means: Power that the chart or a type adds to one Knack}
  - {name: Knackpacks, value: 2, means: Packs that a Quick agent takes}
  - {name: Power per token die, value: 3, means: Utility power for each Ability Token die}
  - {name: Peril, value: 3, means: Hazard tokens that the GM discards for a Peril}
