title: Ratings
note: An average human has 4, and none has less than 1.
rows:
  - {name: STR, stands_for: Strength, covers: Muscle, label: Weak}
  - {name: REF, stands_for: Reflexes, covers: How fast you react, label: Weak}
  - {name: AGI, stands_for: Agility, covers: Moving your whole body}
  - {name: CON, stands_for: Constitution, covers: What you can endure}
  - {name: DEX, stands_for: Dexterity, covers: Precise work with your hands}
  - {name: CHA, stands_for: Charisma, covers: Dealing with people}
  - {name: PER, stands_for: Perception, covers: What your senses pick up}
  - {name: WIL, stands_for: Willpower, covers: Holding your mind together}
  - {name: INT, stands_for: Intellect, covers: Thinking things through, label: Strong}
  - {name: FAV, stands_for: Favor, covers: "Luck, or a friend on high", label: Strong}
