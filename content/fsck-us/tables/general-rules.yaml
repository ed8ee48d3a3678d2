title: General Rules
note: Invoke one and you draw a Penalty, which gives the GM tokens.
rows:
  - {rule: The world has gone weird.}
  - {rule: Agents are heroes.}
  - {rule: "The ASI cannot be killed off, though their interfaces can."}
