title: Creatures
note: >-
  This project's own starter list, not the author's. The first skill and the gear make the pool
  that matches the difficulty.
hidden: true
rows:
  - name: Wire Rat
    difficulty: Routine
    skills: [Stealth, Climbing, Brawling]
    gear: Cable-thin body
    attributes: {STR: 1, CON: 2, INT: 1, EDU: 0, CHA: 0}
    hook: Nests in the walls and repeats your phone calls.
  - name: Sleepwalker
    difficulty: Routine
    skills: [Brawling, Heavy Work, Tracking]
    gear: Feels no pain
    attributes: {AGL: 2, INT: 1, EDU: 0, CHA: 1}
    hook: Somebody's neighbour, in slippers, steered from afar.
  - name: Grief Moth
    difficulty: Routine
    skills: [Dreamwalking, Stealth, Foreboding]
    gear: Numbing dust
    attributes: {STR: 1, CON: 1, INT: 1, EDU: 0, CHA: 1}
    hook: Settles on mourners and keeps the wound fresh.
  - name: Peeper
    difficulty: Routine
    skills: [Observation, Stealth, Climbing]
    gear: Too many eyes
    attributes: {STR: 1, CON: 2, EDU: 0, CHA: 0}
    hook: A wet bead in the ceiling. Something else sees through it.
  - name: Drain Hound
    difficulty: Difficult
    skills: [Tracking, Brawling, Running]
    gear: Scent for fear
    attributes: {AGL: 6, INT: 3, EDU: 0, CHA: 1}
    hook: Pours up through the grating, then grows its legs.
  - name: Echo
    difficulty: Difficult
    skills: [Deception, Stealth, Mind Touch]
    gear: Stolen voices
    attributes: {STR: 1, CON: 2, EDU: 1}
    hook: Calls from the next room in a voice that you miss.
  - name: Rust Swarm
    difficulty: Difficult
    skills: [Heavy Work, Climbing, Stealth]
    gear: Acid jaws
    attributes: {CON: 7, INT: 1, EDU: 0, CHA: 0}
    hook: Eats a car in an hour, and has noticed the iron in blood.
  - name: Drowned One
    difficulty: Difficult
    skills: [Brawling, Stealth, Tracking]
    gear: Cold grip
    attributes: {CON: 7, INT: 2, EDU: 1, CHA: 1}
    hook: Knocks on the hull three times, politely.
  - name: Skinwearer
    difficulty: Hard
    skills: [Disguise, Deception, Melee]
    gear: A fresh face
    attributes: {CON: 6, EMP: 2}
    hook: Gets everything right except the blinking.
  - name: Stilt Walker
    difficulty: Hard
    skills: [Melee, Running, Observation]
    gear: Spear-long limbs
    attributes: {AGL: 7, INT: 3, EDU: 0, CHA: 1}
    hook: Stands among the lamp posts until you count them.
  - name: Static Ghost
    difficulty: Hard
    skills: [Hacking, Electronics, Intimidation]
    gear: Lives in the wires
    attributes: {STR: 0, CON: 2, EMP: 3}
    hook: Is one screen nearer each time you look up.
  - name: Dream Leech
    difficulty: Hard
    skills: [Dreamwalking, Mind Touch, Stealth]
    gear: Your own memories
    attributes: {STR: 2, CON: 3, EDU: 1}
    hook: The whole street has the same nightmare, and is thinner.
  - name: Corner Stalker
    difficulty: Formidable
    skills: [Stealth, Melee, Tracking]
    gear: Folded space
    attributes: {EDU: 0, CHA: 1, EMP: 3}
    hook: Steps out of any right angle. Sleep somewhere round.
  - name: Harvester
    difficulty: Formidable
    skills: [Brawling, Heavy Work, Medicine]
    gear: Hooked arms
    attributes: {STR: 10, CON: 9, AGL: 3, CHA: 0}
    hook: Works down the street by house number, and skips none.
  - name: Pale Auditor
    difficulty: Formidable
    skills: [Intimidation, Law, Mind Touch]
    gear: The true ledger
    attributes: {INT: 8, STR: 3}
    hook: Holds a contract that your grandmother signed.
  - name: Hive Mother
    difficulty: Formidable
    skills: [Mind Touch, Leadership, Biology]
    gear: A hundred hosts
    attributes: {CON: 9, AGL: 1}
    hook: Everyone in the tower block smiles at the same moment.
  - name: Old Landlord
    difficulty: Nigh Impossible
    skills: [Bargaining, Mind Touch, Law]
    gear: Deed to the world
    attributes: {INT: 10, CON: 8}
    hook: Was here first, and has come about the arrears.
  - name: City Eater
    difficulty: Nigh Impossible
    skills: [Heavy Work, Brawling, Tracking]
    gear: A mile of mouths
    attributes: {STR: 10, CON: 10, AGL: 1, INT: 3, EDU: 0, CHA: 0}
    hook: The maps lose a street each night, and nobody minds.
  - name: Hollow Choir
    difficulty: Nigh Impossible
    skills: [Mind Touch, Performance, Dreamwalking]
    gear: The last hymn
    attributes: {STR: 0, EMP: 10, EDU: 2}
    hook: You have been humming it since this morning.
  - name: Hour Thief
    difficulty: Nigh Impossible
    skills: [Foreboding, Stealth, Melee]
    gear: Stolen tomorrows
    attributes: {INT: 9, EDU: 3, CHA: 2}
    hook: Has already had this fight with you, several times.
