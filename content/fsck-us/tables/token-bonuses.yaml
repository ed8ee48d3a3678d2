title: Spending Ability Tokens
rows:
  - {tokens: 1, bonus: 3}
  - {tokens: 2, bonus: 5}
  - {tokens: 3, bonus: 6}
