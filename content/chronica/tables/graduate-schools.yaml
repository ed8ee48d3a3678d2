title: Graduate schools
note: >-
  This project's own starter list, not the author's. A narrow phase has the higher skill cap.
  *After* guides generated characters only: yours may come from any school.
rows:
  - name: Medical School
    skills: [Medicine, Biology, First Aid, Chemistry]
    after: [University, Nursing School]
    narrow: yes
  - name: Law School
    skills: [Law, Persuasion, Research, Bureaucracy]
    after: [University, Business School, Police Academy]
    narrow: yes
  - name: Physics Doctorate
    skills: [Physics, Research, Electronics, Engineering]
    after: [Polytechnic, University]
    narrow: yes
  - name: Folklore Doctorate
    skills: [History, Occult Lore, Research, Languages, Psychology]
    after: [University, Seminary, Art School]
  - name: Psychic Institute
    skills: [Mind Touch, Psychology, Dreamwalking, Foreboding, Research]
    after: [University, Seminary, Nursing School]
  - name: Staff College
    skills: [Leadership, Tactics, Bureaucracy, Languages, Deception]
    after: [Military Academy, Police Academy]
