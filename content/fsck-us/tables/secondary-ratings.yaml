title: Secondary Ratings
rows:
  - {name: Mental Prowess, ratings: [INT, PER]}
  - {name: Physical Prowess, ratings: [AGI, DEX]}
  - {name: Social Prowess, ratings: [CHA, FAV]}
  - {name: Toughness, ratings: [CON, STR]}
  - {name: Health, ratings: [CON, FAV]}
  - {name: Speed, ratings: [REF, AGI, DEX], divide: 2}
  - {name: Influence, ratings: [CHA, PER]}
  - {name: Cunning, ratings: [INT, FAV]}
