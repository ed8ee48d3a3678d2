title: Hobbies
note: This project's own starter list, not the author's. A player's hobby may be any skill.
hidden: true
rows:
  - Acrobatics
  - Animals
  - Boating
  - Brawling
  - Carousing
  - Climbing
  - Cooking
  - Driving
  - Electronics
  - Farming
  - First Aid
  - Gambling
  - History
  - Languages
  - Lockpicking
  - Mechanics
  - Occult Lore
  - Performance
  - Photography
  - Running
  - Scrounging
  - Survival
