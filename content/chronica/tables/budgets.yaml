title: Points to spend
note: >-
  Passions belong to the optional psychology rules. One die for a point is this project's ruling.
rows:
  - {name: Attributes, points: 36, buys: "Attribute levels, with Empathy at double cost"}
  - {name: Skills, points: 45, buys: "Skill levels, hobbies and training, phase by phase"}
  - {name: Gear, points: 15, buys: "One die of gear each, or one level of another skill"}
  - {name: Passions, points: 20, buys: One die of a Passion each}
