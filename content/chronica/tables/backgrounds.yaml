title: Backgrounds
note: This project's own starter list, not the author's. The most typical skills come first.
rows:
  - {name: Urban, skills: [Streetwise, Bargaining, Observation, Running, Hacking, Persuasion]}
  - {name: Rural, skills: [Farming, Animals, Rifles, Mechanics, Driving, Tracking]}
  - {name: Gang, skills: [Streetwise, Brawling, Intimidation, Melee, Stealth, Pistols]}
  - {name: Company Enclave, skills: [Persuasion, Bureaucracy, Business, Languages, Deception, Research]}
  - {name: Road Convoy, skills: [Driving, Mechanics, Survival, Scrounging, Bargaining, Performance]}
  - {name: Flood Zone, skills: [Boating, Scrounging, Climbing, Survival, Heavy Work, Hazmat]}
  - {name: Refugee Camp, skills: [Survival, Languages, First Aid, Bargaining, Stealth, Bureaucracy]}
  - {name: Cult Compound, skills: [Occult Lore, Foreboding, Deception, Farming, Warding, Stealth]}
  - {name: Army Base, skills: [Running, Rifles, First Aid, Brawling, Tactics, Electronics]}
