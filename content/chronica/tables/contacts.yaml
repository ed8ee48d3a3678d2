title: Contacts
note: This project's own starter list, not the author's. Each phase gives one contact.
rows:
  - phase: Urban
    contacts: [a tower-block caretaker, a noodle-stall gossip, a night-bus driver]
  - phase: Rural
    contacts: [the last vet in the county, a cousin with a dry barn, a grain-depot clerk]
  - phase: Gang
    contacts: [a crew boss gone grey, a tattooist who hears it all, a brother in prison]
  - phase: Company Enclave
    contacts: [a gatehouse guard, a director's bored heir, the family's old driver]
  - phase: Road Convoy
    contacts: [the convoy's matriarch, a fuel-stop owner, a voice on the night radio]
  - phase: Flood Zone
    contacts: [a rooftop ferry pilot, a pump-station keeper, a diver who saw lights]
  - phase: Refugee Camp
    contacts: [a tired aid worker, the camp's interpreter, a tracer of the missing]
  - phase: Cult Compound
    contacts: [a fellow runaway, a sister who still believes, a deprogrammer]
  - phase: Army Base
    contacts: [a retired drill sergeant, the base chaplain, a colonel's widow]
  - phase: University
    contacts: [a night librarian, a roommate now in politics, a disgraced lecturer]
  - phase: Polytechnic
    contacts: [a lab technician with keys, a power-grid planner, a garage inventor]
  - phase: Trade School
    contacts: [a lift repairer, a scrapyard owner, a one-handed welding tutor]
  - phase: Nursing School
    contacts: [a night-ward sister, a hospital pharmacist, a morgue porter]
  - phase: Police Academy
    contacts: [a range instructor, a classmate in dispatch, a cadet who quit]
  - phase: Military Academy
    contacts: [a classmate on the staff, a cashiered major, an army mapmaker]
  - phase: Art School
    contacts: [a gallery owner, a painter of bad dreams, a basement printer]
  - phase: Seminary
    contacts: [a doubting bishop, a keeper of sealed books, a soup-kitchen nun]
  - phase: Business School
    contacts: [an insurance assessor, a bankrupt prodigy, a company recruiter]
  - phase: Medical School
    contacts: [a city coroner, a struck-off surgeon, a tracker of outbreaks]
  - phase: Law School
    contacts: [a judge's clerk, a public defender, a land-registry archivist]
  - phase: Physics Doctorate
    contacts: [a supervisor in hiding, a reactor operator, a radio astronomer]
  - phase: Folklore Doctorate
    contacts: [a village storyteller, a museum curator, a rare-book dealer]
  - phase: Psychic Institute
    contacts: [test subject number nine, a guilty researcher, a sleep-ward orderly]
  - phase: Staff College
    contacts: [a military attaché, a signals analyst, a general's aide]
  - phase: Bounty Hunter
    contacts: [a bail broker, a fugitive let go, a motel night clerk]
  - phase: Burglar
    contacts: [a careful fence, an alarm installer, a getaway driver]
  - phase: Cell Organiser
    contacts: [a safe-house keeper, a mole in the ministry, a nameless paymaster]
  - phase: Con Artist
    contacts: [a mark who never caught on, a passport forger, a hotel concierge]
  - phase: Courier
    contacts: [a sleepless dispatcher, a mailroom supervisor, a guide to the tunnels]
  - phase: Detective
    contacts: [a nervous informant, a forensics technician, a cold-case clerk]
  - phase: Dock Worker
    contacts: [a union steward, a crane operator, a harbour pilot]
  - phase: Doctor
    contacts: [a grateful crime boss, a blood-bank manager, a free-clinic nurse]
  - phase: Entertainer
    contacts: [a nightclub owner, a fan in high places, a stage-door bouncer]
  - phase: Executive
    contacts: [a secretary who knows all, a frightened auditor, a rival on the board]
  - phase: Exorcist
    contacts: [a child who was saved, a bell founder, an asylum warden]
  - phase: Fixer
    contacts: [a back-room gunsmith, a pawnbroker, a ration inspector on the take]
  - phase: Hacker
    contacts: [a data broker, a telephone engineer, a handle that never sleeps]
  - phase: Hazmat Cleaner
    contacts: [an incinerator operator, a quarantine officer, a buyer of odd samples]
  - phase: Homesteader
    contacts: [a well driller, a seed trader, a neighbour who keeps watch]
  - phase: Journalist
    contacts: [a pirate-radio editor, a company whistleblower, an obituary writer]
  - phase: Lawyer
    contacts: [an honest judge, a client who owes a life, a prison governor]
  - phase: Mechanic
    contacts: [a parts dealer, a street racer, a police motor-pool chief]
  - phase: Medium
    contacts: [a rich and grieving client, a professional sceptic, an undertaker]
  - phase: Paramedic
    contacts: [a triage nurse, a fire captain, a patient who died twice]
  - phase: Pilot
    contacts: [an air-traffic controller, an airstrip owner, a storm forecaster]
  - phase: Police Officer
    contacts: [a desk sergeant, an old patrol partner, an evidence-room keeper]
  - phase: Prize Fighter
    contacts: [a bookmaker, a ringside doctor, a champion turned bodyguard]
  - phase: Professor
    contacts: [a brilliant dropout, a dean with a secret, a translator of dead scripts]
  - phase: Salvager
    contacts: [a dead-zone guide, a collector of relics, a wrecking-crew boss]
  - phase: Scientist
    contacts: [a grants officer, a colleague who came back, an instrument maker]
  - phase: Smuggler
    contacts: [a customs officer, a lighthouse keeper, a barge captain]
  - phase: Soldier
    contacts: [a quartermaster, the squad's other survivor, a mercenary recruiter]
