title: Modes
note: The examples under *When* are ours.
rows:
  - {mode: Action, when: Fights and chases, you may use: Action Knacks and Prowess}
  - {mode: Investigation, when: Finding and reading clues, you may use: Investigation Knacks and Prowess}
  - {mode: Utility, when: Any other time, you may use: "Utility Knacks, which can earn Ability Tokens"}
