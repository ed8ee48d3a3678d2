title: Attributes
note: >-
  The author names only Empathy; the rest are those of the setting, by this project's ruling.
  *Cost* is points a level. Going below *Lowest* is legal, but may mean a severe disability.
rows:
  - {name: Strength, short: STR, cost: 1, lowest: 1}
  - {name: Constitution, short: CON, cost: 1, lowest: 1}
  - {name: Agility, short: AGL, cost: 1, lowest: 1}
  - {name: Intelligence, short: INT, cost: 1, lowest: 1}
  - {name: Education, short: EDU, cost: 1, lowest: 1}
  - {name: Charisma, short: CHA, cost: 1, lowest: 1}
  - {name: Empathy, short: EMP, cost: 2, lowest: 0}
