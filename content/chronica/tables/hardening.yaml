title: Hardening tracks
note: >-
  The five tracks are the author's, and the other columns are this project's own. The GM decides
  where a player's tracks start; a generated character has a level for each phase in these careers.
rows:
  - name: Violence
    against: Giving, taking or seeing harm
    careers: [Soldier, Police Officer, Prize Fighter, Bounty Hunter, Paramedic]
  - name: Isolation
    against: Being alone or cut off
    careers: [Homesteader, Hacker, Salvager, Pilot]
  - name: Helpless
    against: Having no way to act
    careers: [Doctor, Journalist, Detective]
  - name: Unnatural
    against: What should not exist
    careers: [Exorcist, Medium, Hazmat Cleaner, Scientist]
  - name: Self
    against: Betraying who you are
    careers: [Con Artist, Executive, Cell Organiser, Lawyer]
