title: Knacks
note: >-
  Each style gives its points to spend among the Ratings beside it, and all of its Knowledge.
  You name a style that starts with ?. Our ruling: that name is also the Knowledge.
filters: [group, ratings, knowledge]
rows:
  - name: Brawl/Fists
    group: Action
    points: 4
    ratings: [STR, CON]
    knowledge: [Athletics, FirstAid]
  - name: Brawl/Blunt
    group: Action
    points: 3
    ratings: [STR, AGI]
    knowledge: [Athletics, BluntWeapons]
  - name: Brawl/Wrestle
    group: Action
    points: 4
    ratings: [STR, CON]
    knowledge: [Athletics, Wrestling]
  - name: Brawl/Edged
    group: Action
    points: 3
    ratings: [STR, AGI]
    knowledge: [Athletics, EdgedWeapons]
  - name: "Melee/?Martial Art"
    group: Action
    points: 3
    ratings: [AGI, CON]
    knowledge: [Athletics, "?Martial Art"]
    examples: [Aikido, Judo, Karate, Capoeira, Silat, Savate]
  - name: "Melee/?Weapon"
    group: Action
    points: 3
    ratings: [AGI, REF]
    knowledge: [Athletics, "?Weapon"]
    examples: [Baton, Knife, Staff, Machete, Sword, Chain]
  - name: Shoot/Pistol
    group: Action
    points: 3
    ratings: [DEX, REF]
    knowledge: [Firearms, Pistols]
  - name: Shoot/Rifle
    group: Action
    points: 3
    ratings: [DEX, REF]
    knowledge: [Firearms, Rifles]
  - name: Shoot/Light
    group: Action
    points: 4
    ratings: [DEX, REF]
    knowledge: [Gunnery, LightMG]
  - name: Shoot/Heavy
    group: Action
    points: 4
    ratings: [DEX, REF]
    knowledge: [Gunnery, HeavyMG]
  - name: Strong/Fast
    group: Action
    points: 4
    ratings: [STR, AGI]
    knowledge: [Athletics, Running]
  - name: Strong/Vigor
    group: Action
    points: 4
    ratings: [STR, CON]
    knowledge: [Athletics, Training]
  - name: Quick/Stunts
    group: Action
    points: 3
    ratings: [DEX, REF]
    knowledge: [Athletics, Gymnastics]
  - name: Quick/Hand-Eye
    group: Action
    points: 2
    ratings: [DEX, AGI]
    knowledge: [Athletics, Tricks]
  - name: Prowl/Ambush
    group: Action
    points: 2
    ratings: [DEX, REF]
    knowledge: [Stealth, Tactics]
  - name: Prowl/Hide
    group: Action
    points: 2
    ratings: [DEX, AGI]
    knowledge: [Stealth, Hunting or Crime]
  - name: Insight/Honesty
    group: Investigation
    points: 4
    ratings: [PER, INT]
    knowledge: [Intuition]
  - name: Insight/Motivation
    group: Investigation
    points: 3
    ratings: [PER, FAV]
    knowledge: [Intuition]
  - name: Charm/Flattery
    group: Investigation
    points: 4
    ratings: [CHA, PER]
    knowledge: [Persuasion, Expression]
  - name: Charm/Flirting
    group: Investigation
    points: 3
    ratings: [CHA, PER, FAV]
    knowledge: [Persuasion, Seduction]
  - name: Talk/Police
    group: Investigation
    points: 3
    ratings: [CHA, INT]
    knowledge: [Discussion, Police]
  - name: Talk/Bargain
    group: Investigation
    points: 3
    ratings: [CHA, WIL]
    knowledge: [Discussion, Haggle]
  - name: Talk/Corp
    group: Investigation
    points: 3
    ratings: [CHA, FAV]
    knowledge: [Discussion, Corp]
  - name: Talk/Street
    group: Investigation
    points: 3
    ratings: [CHA, WIL]
    knowledge: [Discussion, Street]
  - name: Savvy/Street
    group: Investigation
    points: 3
    ratings: [INT, WIL]
    knowledge: [Wisdom, Street]
  - name: Savvy/Corp
    group: Investigation
    points: 3
    ratings: [INT, CHA]
    knowledge: [Wisdom, Corp]
  - name: Savvy/Culture
    group: Investigation
    points: 3
    ratings: [INT, PER]
    knowledge: [Wisdom, Culture]
  - name: Savvy/Net
    group: Investigation
    points: 3
    ratings: [INT, FAV]
    knowledge: [Wisdom, Net]
  - name: Con/Impersonate
    group: Investigation
    points: 3
    ratings: [CHA, PER]
    knowledge: [Deception, Perform]
  - name: Con/Gamble
    group: Investigation
    points: 3
    ratings: [CHA, FAV]
    knowledge: [Deception, Gambling]
  - name: Interview/Inspire
    group: Investigation
    points: 2
    ratings: [PER, CHA]
    knowledge: [Logic, Intuition]
  - name: Interview/Interrogate
    group: Investigation
    points: 2
    ratings: [INT, WIL]
    knowledge: [Logic, Psychology]
  - name: Scientist/Botany
    group: Investigation
    points: 4
    ratings: [INT, PER]
    knowledge: [Study, Botany]
  - name: Scientist/Chemist
    group: Investigation
    points: 3
    ratings: [INT, PER]
    knowledge: [Study, Chemistry]
  - name: Scientist/Geologist
    group: Investigation
    points: 4
    ratings: [INT, PER]
    knowledge: [Study, Geology]
  - name: Scientist/Biologist
    group: Investigation
    points: 3
    ratings: [INT, PER]
    knowledge: [Study, Biology]
  - name: Engineer/Computer
    group: Investigation
    points: 2
    ratings: [INT, PER]
    knowledge: [Design, Computers]
  - name: Engineer/Structural
    group: Investigation
    points: 3
    ratings: [INT, PER, FAV]
    knowledge: [Design, Architecture]
  - name: Engineer/Power
    group: Investigation
    points: 2
    ratings: [INT, PER]
    knowledge: [Design, Electrical]
  - name: Engineer/Mechanical
    group: Investigation
    points: 3
    ratings: [INT, PER, FAV]
    knowledge: [Design, Mechanical]
  - name: Historian/Archaeology
    group: Investigation
    points: 3
    ratings: [INT, CHA]
    knowledge: [History, Archaeology]
  - name: Historian/Occult
    group: Investigation
    points: 2
    ratings: [INT, CHA]
    knowledge: [History, Occult]
  - name: Historian/Ancient
    group: Investigation
    points: 3
    ratings: [INT, CHA]
    knowledge: [History, Myth]
  - name: Historian/Modern
    group: Investigation
    points: 3
    ratings: [INT, CHA]
    knowledge: [History, Society]
  - name: Forensic/Accounting
    group: Investigation
    points: 2
    ratings: [INT]
    knowledge: [Accounting]
  - name: Forensic/Psychology
    group: Investigation
    points: 3
    ratings: [WIL]
    knowledge: [Psychology]
  - name: Analysis/Data
    group: Investigation
    points: 2
    ratings: [INT, PER, FAV]
    knowledge: [Reasoning, Numbers]
  - name: Analysis/Evidence
    group: Investigation
    points: 2
    ratings: [PER]
    knowledge: [Reasoning, Observation]
  - name: Hacking/Local
    group: Investigation
    points: 2
    ratings: [PER]
    knowledge: [Programming, Logic, Exploits]
  - name: Hacking/Net
    group: Investigation
    points: 3
    ratings: [INT, PER, FAV]
    knowledge: [Programming, Logic, Networking]
  - name: Hacking/AI
    group: Investigation
    points: 2
    ratings: [INT, FAV]
    knowledge: [Programming, Logic, AI]
  - name: Hacking/Security
    group: Investigation
    points: 2
    ratings: [INT]
    knowledge: [Programming, Logic, SecureSystems]
  - name: Ciphers/Lingual
    group: Investigation
    points: 2
    ratings: [INT]
    knowledge: [Cryptography, Linguistics]
  - name: Ciphers/Digital
    group: Investigation
    points: 2
    ratings: [INT]
    knowledge: [Cryptography, DataMining]
  - name: Jabber/AI
    group: Investigation
    points: 2
    ratings: [FAV]
    knowledge: [JabberTalk, ASI]
  - name: Jabber/Net
    group: Investigation
    points: 2
    ratings: [CHA]
    knowledge: [JabberTalk, Darknet]
  - name: Operate/Aircraft
    group: Utility
    points: 4
    ratings: [REF, DEX]
    knowledge: [Piloting, Aircraft]
  - name: Operate/Boatcraft
    group: Utility
    points: 3
    ratings: [AGI, DEX]
    knowledge: [Piloting, Boats]
  - name: Operate/Groundcraft
    group: Utility
    points: 2
    ratings: [DEX]
    knowledge: [Driving, Vehicles]
  - name: Operate/Spacecraft
    group: Utility
    points: 4
    ratings: [REF, DEX]
    knowledge: [Piloting, Spacecraft]
  - name: Tactics/Military
    group: Utility
    points: 3
    ratings: [WIL, INT]
    knowledge: [Strategy, Discipline]
  - name: Tactics/Guerrilla
    group: Utility
    points: 3
    ratings: [WIL, FAV]
    knowledge: [Strategy, Survival]
  - name: Medicine/First_Aid
    group: Utility
    points: 2
    ratings: [INT]
    knowledge: [Medicine, Triage]
  - name: Medicine/General
    group: Utility
    points: 3
    ratings: [INT, WIL]
    knowledge: [Medicine, Drugs]
  - name: Mechanic/Heavy
    group: Utility
    points: 3
    ratings: [STR, WIL]
    knowledge: [Motors, Vehicles]
  - name: Mechanic/Power
    group: Utility
    points: 3
    ratings: [DEX, PER]
    knowledge: [Reactors, Electrical]
  - name: Research/Academic
    group: Utility
    points: 2
    ratings: [INT]
    knowledge: [Academia, Libraries]
  - name: Research/Jabber
    group: Utility
    points: 2
    ratings: [FAV]
    knowledge: [JabberTalk, Netsearch]
  - name: Supply/Commercial
    group: Utility
    points: 2
    ratings: [CHA]
    knowledge: ["Contacts:Commercial", Assets]
  - name: Supply/Agency
    group: Utility
    points: 2
    ratings: [CHA]
    knowledge: ["Contacts:Agency", Assets]
  - name: Work/Labor
    group: Utility
    points: 4
    ratings: [STR, CON, AGI]
    knowledge: [Fortitude, Sports]
  - name: Work/Corp
    group: Utility
    points: 3
    ratings: [WIL, CHA]
    knowledge: [Management, Composure]
  - name: Work/Retail
    group: Utility
    points: 3
    ratings: [WIL]
    knowledge: [Sales, Drinking]
  - name: Work/Security
    group: Utility
    points: 2
    ratings: [PER]
    knowledge: [Observation, SecureSystems]
