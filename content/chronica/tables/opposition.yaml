title: Opposition
note: >-
  This project's own starter list, not the author's. The first skill and the gear make the pool
  that matches the difficulty.
hidden: true
rows:
  - name: Night Guard
    difficulty: Routine
    skills: [Observation, Melee, Running]
    gear: Heavy torch
    hook: Paid too little to ask what hums in the basement.
  - name: Street Tough
    difficulty: Routine
    skills: [Brawling, Intimidation, Streetwise]
    gear: Bike chain
    hook: Needs to look hard in front of the others.
  - name: Permit Clerk
    difficulty: Routine
    skills: [Bureaucracy, Law, Observation]
    gear: Rubber stamp
    hook: Has a form for this, and has run out of it.
  - name: Cult Recruiter
    difficulty: Routine
    skills: [Persuasion, Deception, Occult Lore]
    gear: Free soup
    hook: Remembers your name, your birthday and your grief.
  - name: Debt Collector
    difficulty: Difficult
    skills: [Intimidation, Brawling, Tracking]
    gear: Your file
    hook: Takes payment in cash, teeth or names.
  - name: Riot Trooper
    difficulty: Difficult
    skills: [Melee, Pistols, Tactics]
    gear: Shield and baton
    hook: Has not lifted that visor in eleven days.
  - name: Road Raider
    difficulty: Difficult
    skills: [Driving, Rifles, Mechanics]
    gear: Spiked pickup
    hook: Wants your fuel, and is running from something worse.
  - name: Paid Informer
    difficulty: Difficult
    skills: [Deception, Observation, Stealth]
    gear: Hidden wire
    hook: Was at your last meeting, and brought the biscuits.
  - name: Company Agent
    difficulty: Hard
    skills: [Investigation, Pistols, Deception]
    gear: Camera network
    hook: Knows what you bought on Tuesday, and why.
  - name: Gang Boss
    difficulty: Hard
    skills: [Intimidation, Streetwise, Melee]
    gear: Loyal crew
    hook: Rents the lower floors to tenants who never come up.
  - name: Mercenary
    difficulty: Hard
    skills: [Rifles, Tactics, Survival]
    gear: Assault rifle
    hook: Has been told that you are not really people.
  - name: Cult Preacher
    difficulty: Hard
    skills: [Persuasion, Occult Lore, Mind Touch]
    gear: Rapt followers
    hook: Promised the flock a visitor, and has a date at last.
  - name: Contract Killer
    difficulty: Formidable
    skills: [Pistols, Stealth, Disguise]
    gear: Silenced pistol
    hook: Sends flowers to the family the day before.
  - name: Black-Site Doctor
    difficulty: Formidable
    skills: [Medicine, Psychology, Chemistry]
    gear: Tray of needles
    hook: Is sure that the next graft will take.
  - name: Rogue Psychic
    difficulty: Formidable
    skills: [Mind Touch, Foreboding, Deception]
    gear: Skull implant
    hook: Answers questions just before you think of them.
  - name: Spymaster
    difficulty: Formidable
    skills: [Deception, Tactics, Investigation]
    gear: Files on everyone
    hook: Founded two of the resistance cells in this city.
  - name: The Chair
    difficulty: Nigh Impossible
    skills: [Bargaining, Business, Intimidation]
    gear: Bottomless funds
    hook: Sold the district years ago. Delivery is on Friday.
  - name: Gate Architect
    difficulty: Nigh Impossible
    skills: [Physics, Occult Lore, Engineering]
    gear: Rift engine
    hook: Has seen the other side, and thinks it an improvement.
  - name: Perfect Soldier
    difficulty: Nigh Impossible
    skills: [Rifles, Brawling, Tactics]
    gear: Grafted weapon
    hook: Has been killed four times, and learnt from each.
  - name: Living Prophet
    difficulty: Nigh Impossible
    skills: [Leadership, Foreboding, Mind Touch]
    gear: A million faithful
    hook: Has never yet been wrong about a death.
