title: Difficulties
note: Roll only when there is a real challenge.
rows:
  - name: Routine
    dice: 5
    means: A real test, but one that a trained person usually passes.
  - name: Difficult
    dice: 10
    means: Within reach, though serious snags put it well past routine.
  - name: Hard
    dice: 15
    means: So much can go wrong that it takes both training and talent.
  - name: Formidable
    dice: 20
    means: Most people would not dare to try.
  - name: Nigh Impossible
    dice: 25
    means: The best there is would think twice.
