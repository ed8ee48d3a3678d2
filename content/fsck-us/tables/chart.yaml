# A boost adds power to one Knack. A choice is one more Knowledge or one more Cool die.
title: The 2d6 chart
rows:
  - {total: 2, ratings: {STR: 2}, boosts: 1}
  - {total: 3, ratings: {REF: 2}, boosts: 1}
  - {total: 4, ratings: {AGI: 2}}
  - {total: 5, ratings: {CON: 2}}
  - {total: 6, ratings: {DEX: 2}}
  - {total: 7, knacks: 1, choices: 1}
  - {total: 8, ratings: {CHA: 2}}
  - {total: 9, ratings: {PER: 2}}
  - {total: 10, ratings: {WIL: 2}}
  - {total: 11, ratings: {INT: 2}, cool: -1}
  - {total: 12, ratings: {FAV: 2}, cool: -1}
