title: Careers
note: >-
  This project's own starter list, not the author's. The most typical skills come first, and a
  narrow phase has the higher skill cap. *After* guides generated characters only.
rows:
  - name: Bounty Hunter
    skills: [Tracking, Pistols, Intimidation, Streetwise, Brawling, Driving]
  - name: Burglar
    skills: [Lockpicking, Stealth, Climbing, Electronics, Acrobatics, Observation]
  - name: Cell Organiser
    skills: [Leadership, Deception, Tactics, Occult Lore, Forgery, Stealth]
  - name: Con Artist
    skills: [Deception, Disguise, Persuasion, Forgery, Gambling, Psychology]
  - name: Courier
    skills: [Running, Driving, Streetwise, Acrobatics, Stealth, Observation]
  - name: Detective
    skills: [Investigation, Observation, Psychology, Pistols, Streetwise, Law]
    after: [Police Officer, Bounty Hunter, Police Academy]
  - name: Dock Worker
    skills: [Heavy Work, Brawling, Boating, Carousing, Climbing, Leadership]
  - name: Doctor
    skills: [Medicine, First Aid, Biology, Chemistry, Psychology]
    after: [Medical School]
  - name: Entertainer
    skills: [Performance, Carousing, Persuasion, Disguise, Acrobatics, Streetwise]
  - name: Executive
    skills: [Business, Bargaining, Leadership, Deception, Bureaucracy, Law]
    after: [Business School, Law School, Company Enclave]
  - name: Exorcist
    skills: [Warding, Occult Lore, Intimidation, Foreboding, Languages, Psychology]
    after: [Seminary, Cult Compound, Medium]
  - name: Fixer
    skills: [Bargaining, Streetwise, Persuasion, Scrounging, Forgery, Bureaucracy]
  - name: Hacker
    skills: [Hacking, Electronics, Research, Deception]
    narrow: yes
  - name: Hazmat Cleaner
    skills: [Hazmat, Chemistry, Heavy Work, Biology, Demolitions, Observation]
  - name: Homesteader
    skills: [Farming, Rifles, Animals, Survival, Cooking, Mechanics]
  - name: Journalist
    skills: [Investigation, Photography, Persuasion, Research, Streetwise, Deception]
  - name: Lawyer
    skills: [Law, Persuasion, Bureaucracy, Bargaining, Research, Intimidation]
    after: [Law School]
  - name: Mechanic
    skills: [Mechanics, Scrounging, Electronics, Driving, Engineering, Heavy Work]
  - name: Medium
    skills: [Foreboding, Mind Touch, Dreamwalking, Performance, Occult Lore, Psychology]
  - name: Paramedic
    skills: [First Aid, Driving, Medicine, Streetwise, Heavy Work, Hazmat]
  - name: Pilot
    skills: [Piloting, Mechanics, Observation, Electronics]
    after: [Military Academy, Trade School, Soldier, Smuggler]
    narrow: yes
  - name: Police Officer
    skills: [Pistols, Intimidation, Law, Driving, Melee, Observation]
    after: [Police Academy, Soldier]
  - name: Prize Fighter
    skills: [Brawling, Melee, Intimidation, Running]
    narrow: yes
  - name: Professor
    skills: [Research, History, Languages, Occult Lore, Persuasion, Bureaucracy]
    after: [Folklore Doctorate]
  - name: Salvager
    skills: [Scrounging, Climbing, Demolitions, Survival, Hazmat, Boating]
  - name: Scientist
    skills: [Physics, Research, Chemistry, Electronics, Biology, Engineering]
    after: [Physics Doctorate]
  - name: Smuggler
    skills: [Boating, Deception, Driving, Bargaining, Stealth, Piloting]
  - name: Soldier
    skills: [Rifles, Tactics, Survival, Demolitions, First Aid, Melee]
