title: Schools
note: This project's own starter list, not the author's. The most typical skills come first.
rows:
  - {name: University, skills: [Research, History, Languages, Psychology, Biology, Carousing]}
  - {name: Polytechnic, skills: [Electronics, Engineering, Physics, Hacking, Chemistry, Research]}
  - {name: Trade School, skills: [Mechanics, Electronics, Heavy Work, Driving, Hazmat, Engineering]}
  - {name: Nursing School, skills: [First Aid, Medicine, Biology, Psychology, Chemistry]}
  - {name: Police Academy, skills: [Law, Pistols, Investigation, Driving, Running, Melee]}
  - {name: Military Academy, skills: [Tactics, Leadership, Rifles, Running, Piloting, History]}
  - {name: Art School, skills: [Photography, Performance, Observation, Forgery, Disguise, Carousing]}
  - {name: Seminary, skills: [Persuasion, Languages, Occult Lore, History, Psychology, Warding]}
  - {name: Business School, skills: [Business, Bargaining, Persuasion, Bureaucracy, Law, Deception]}
