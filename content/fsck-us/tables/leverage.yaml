# Each row runs from its Rating up to the next row's.
title: Leverage
note: "Our ruling: no dice below the first row, and the last row has no top."
rows:
  - {rating: 6, dice: 1}
  - {rating: 10, dice: 2}
  - {rating: 13, dice: 3}
  - {rating: 15, dice: 4}
  - {rating: 17, dice: 5}
  - {rating: 18, dice: 6}
