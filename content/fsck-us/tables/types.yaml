# A boost adds power to one Knack, and `knowledge` counts the extra ones to pick.
title: Quick types
rows:
  - name: Talented
    ratings: {STR: 3, REF: 3, AGI: 3, CON: 5, DEX: 5, CHA: 5, PER: 5, WIL: 3, INT: 3, FAV: 3}
    knacks: 11
    cool: 7
    pitch: Good at a lot, and cool under fire.
  - name: Smart
    ratings: {STR: 3, REF: 5, AGI: 3, CON: 3, DEX: 3, CHA: 3, PER: 5, WIL: 3, INT: 7, FAV: 3}
    knacks: 11
    cool: 4
    boosts: 1
    knowledge: 1
    pitch: Worked it out ten minutes ago.
  - name: Tough
    ratings: {STR: 5, REF: 5, AGI: 5, CON: 7, DEX: 3, CHA: 3, PER: 3, WIL: 3, INT: 3, FAV: 3}
    knacks: 10
    cool: 6
    boosts: 2
    pitch: Still standing when the dust settles.
  - name: Smooth
    ratings: {STR: 3, REF: 3, AGI: 3, CON: 3, DEX: 3, CHA: 7, PER: 5, WIL: 3, INT: 3, FAV: 7}
    knacks: 10
    cool: 4
    pitch: Liked by everyone, fate included.
