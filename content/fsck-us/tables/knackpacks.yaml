# `pitch` is our own line, for the card. Leave `knowledge` out to get what the Knacks give.
title: Knackpacks
note: >-
  Each pack is as its author printed it, with spellings mended.
rows:
  - name: Front Line Operative
    knacks: [Shoot/Pistol, Quick/Stunts, Melee/Baton, Operate/Groundcraft, Tactics/Military]
    ratings: {DEX: 4, REF: 2, AGI: 2, WIL: 2, INT: 1}
    knowledge: [Firearms, Pistols, Athletics, Baton, Gymnastics, Driving, Vehicles, Strategy, Discipline]
    pitch: First through the door, and drives the getaway.
  - name: R&D Labrat
    knacks: [Scientist/Chemist, Scientist/Biologist, Analysis/Data, Talk/Corp, Jabber/Net]
    ratings: {INT: 4, PER: 4, FAV: 2, CHA: 4}
    knowledge: [Study, Chemistry, Biology, Reasoning, Numbers, Discussion, Corp, JabberTalk, Darknet]
    pitch: Knows what the lab was really making.
  - name: Inquisitive Scientist
    knacks: [Scientist/Geologist, Scientist/Botany, Savvy/Corp, Analysis/Evidence, Research/Academic]
    ratings: {INT: 7, PER: 6, CHA: 2}
    knowledge: [Study, Geology, Botany, Wisdom, Corp, Reasoning, Observation, Academia, Libraries]
    pitch: Takes samples while everyone else runs.
  - name: Street Thug
    knacks: [Brawl/Fists, Brawl/Edged, Strong/Fast, Savvy/Street, Medicine/First_Aid]
    ratings: {STR: 4, CON: 2, AGI: 4, INT: 2, WIL: 3}
    knowledge: [Athletics, FirstAid, EdgedWeapons, Running, Wisdom, Street, Medicine, Triage]
    pitch: Hits first, and patches you up after.
  - name: Concerned Netizen
    knacks: [Savvy/Net, Jabber/Net, Talk/Bargain, Research/Jabber, Work/Corp]
    ratings: {INT: 1, FAV: 4, CHA: 4, WIL: 4}
    knowledge: [Wisdom, Net, JabberTalk, Darknet, Discussion, Haggle, Netsearch, Management, Composure]
    pitch: Has read the whole thread, and has questions.
  - name: Aberrant Hacker
    knacks: [Hacking/Local, Hacking/Net, Ciphers/Digital, Jabber/AI, Supply/Commercial]
    ratings: {INT: 4, PER: 2, FAV: 3, CHA: 2}
    knowledge: [Programming, Logic, Exploits, Networking, Cryptography, DataMining, JabberTalk, ASI, "Contacts:Commercial", Assets]
    pitch: Gets into systems, and chats with what lives there.
  - name: Influential Professor
    knacks: [Historian/Occult, Savvy/Culture, Ciphers/Lingual, Research/Academic, Supply/Commercial]
    ratings: {INT: 6, CHA: 3, PER: 2}
    knowledge: [History, Occult, Wisdom, Culture, Cryptography, Linguistics, Academia, Libraries, "Contacts:Commercial", Assets]
    pitch: Can read the inscription, and knows who pays for it.
  - name: Career Agent
    knacks: [Interview/Inspire, Shoot/Pistol, Talk/Corp, Forensic/Psychology, Supply/Agency]
    ratings: {PER: 1, CHA: 4, FAV: 2, DEX: 2, REF: 1, WIL: 3}
    knowledge: [Firearms, Pistols, Logic, Intuition, Discussion, Corp, Psychology, "Contacts:Agency", Assets]
    pitch: Badge, sidearm, and a form for everything.
  - name: Gifted Grifter
    knacks: [Charm/Flattery, Charm/Flirting, Prowl/Hide, Con/Impersonate, Savvy/Corp]
    ratings: {CHA: 6, PER: 1, FAV: 2, DEX: 1, AGI: 1, INT: 2}
    knowledge: [Persuasion, Expression, Seduction, Stealth, Crime, Deception, Perform, Wisdom, Corp]
    pitch: Is whoever you were hoping to meet.
  - name: ASI Acolyte
    knacks: [Insight/Motivation, Savvy/Net, Jabber/AI, Hacking/AI, Analysis/Data]
    ratings: {FAV: 8, PER: 2, INT: 2}
    knowledge: [Intuition, Wisdom, Net, JabberTalk, ASI, Programming, Logic, AI, Reasoning, Numbers]
    pitch: Listens to the machines, and believes them.
  - name: Undercover Agent
    knacks: [Con/Impersonate, Insight/Honesty, Savvy/Corp, Work/Retail, Work/Corp]
    ratings: {CHA: 4, PER: 4, INT: 3, WIL: 5}
    knowledge: [Deception, Perform, Intuition, Wisdom, Corp, Sales, Drinking, Management, Composure]
    pitch: Has worked here for years, as far as you know.
  - name: Darknet Fixer
    knacks: [Jabber/Net, Savvy/Net, Savvy/Corp, Forensic/Accounting, Work/Security]
    ratings: {CHA: 3, INT: 6, FAV: 1, PER: 2}
    knowledge: [JabberTalk, Darknet, Wisdom, Corp, Net, Accounting, Observation, SecureSystems]
    pitch: Knows who sells it, and where the money went.
  - name: Failed Athlete
    knacks: [Strong/Fast, Strong/Vigor, Quick/Stunts, Melee/Aikido, Work/Labor]
    ratings: {STR: 6, CON: 6, AGI: 3, DEX: 2, REF: 1}
    knowledge: [Athletics, Running, Training, Gymnastics, Aikido, Fortitude, Sports]
    pitch: Lost the medal, and kept the muscle.
  - name: Accomplished Burglar
    knacks: [Prowl/Hide, Quick/Hand-Eye, Shoot/Light, Hacking/Security, Mechanic/Power]
    ratings: {DEX: 5, AGI: 2, REF: 2, INT: 2, PER: 2}
    knowledge: [Stealth, Crime, Gunnery, LightMG, Programming, Logic, SecureSystems, Reactors, Electrical]
    pitch: Cuts the power, and was never there.
  - name: Cracked Detective
    knacks: [Shoot/Pistol, Prowl/Ambush, Insight/Motivation, Interview/Interrogate, Talk/Police]
    ratings: {DEX: 3, REF: 2, PER: 3, INT: 2, WIL: 1, CHA: 2}
    knowledge: [Firearms, Pistols, Stealth, Tactics, Intuition, Logic, Psychology, Discussion, Police]
    pitch: Asks one more question, from the shadows.
  - name: Mountaineer
    knacks: [Shoot/Rifle, Strong/Vigor, Prowl/Hide, Tactics/Guerrilla, Medicine/General]
    ratings: {DEX: 3, REF: 1, STR: 2, CON: 2, AGI: 1, WIL: 4, FAV: 1, INT: 1}
    knowledge: [Firearms, Rifles, Athletics, Training, Stealth, Hunting, Strategy, Survival, Medicine, Drugs]
    pitch: Lives off the grid, and shoots straight.
