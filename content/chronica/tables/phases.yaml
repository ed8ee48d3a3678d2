title: The order of phases
note: Each phase is one of the kinds beside it. A graduate school must follow a school.
rows:
  - {phase: First, kinds: [Background]}
  - {phase: Second, kinds: [School, Career]}
  - {phase: Third, kinds: [Graduate school, Career]}
  - {phase: Fourth, kinds: [Career]}
  - {phase: Fifth, kinds: [Career]}
  - {phase: Sixth, kinds: [Career]}
