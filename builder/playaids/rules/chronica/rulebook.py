"""The game's tables, and the look-ups that the rules make in them."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from playaids.rules.findings import RuleError, unknown
from playaids.rules.names import Index
from playaids.rules.people import People

BACKGROUND, SCHOOL, GRADUATE_SCHOOL, CAREER = "background", "school", "graduate school", "career"
TABLE_OF_KIND = {
    BACKGROUND: "backgrounds",
    SCHOOL: "schools",
    GRADUATE_SCHOOL: "graduate_schools",
    CAREER: "careers",
}
KINDS = Index(
    [(kind, kind) for kind in TABLE_OF_KIND]
    + [("graduate", GRADUATE_SCHOOL), ("grad school", GRADUATE_SCHOOL)]
)

ATTRIBUTES, SKILLS, GEAR, PASSIONS = BUDGETS = ("Attributes", "Skills", "Gear", "Passions")

SKILL_CAP, NARROW_CAP, FEWEST_LEVELS, MOST_LEVELS, TRAINING, TOP_ATTRIBUTE = LIMITS = (
    "Skill cap",
    "Narrow skill cap",
    "Fewest levels",
    "Most levels",
    "Training cost",
    "Top attribute",
)


@dataclass(frozen=True)
class Difficulty:
    name: str
    dice: int
    means: str = ""


@dataclass(frozen=True)
class Budget:
    name: str
    points: int
    buys: str = ""


@dataclass(frozen=True)
class Limit:
    name: str
    value: int
    means: str = ""


@dataclass(frozen=True)
class Attribute:
    name: str
    short: str = ""
    cost: int = 1
    lowest: int = 1


@dataclass(frozen=True)
class Skill:
    name: str
    attribute: str
    covers: str = ""


@dataclass(frozen=True)
class Step:
    """A place in the order of phases, and the kinds of phase that may fill it."""

    phase: str
    kinds: tuple[str, ...]


@dataclass(frozen=True)
class Path:
    """A background, school or career. Its most typical skills come first."""

    name: str
    skills: tuple[str, ...]
    after: tuple[str, ...] = ()
    """A generated character takes it only after one of these."""
    narrow: bool = False


@dataclass(frozen=True)
class Gear:
    name: str
    skill: str


@dataclass(frozen=True)
class Contacts:
    phase: str
    contacts: tuple[str, ...]


@dataclass(frozen=True)
class Passion:
    name: str
    suits: tuple[str, ...] = ()
    """The phases that it grows from. With none, it suits anyone."""


@dataclass(frozen=True)
class Track:
    name: str
    against: str = ""
    careers: tuple[str, ...] = ()
    """Those that leave a generated character with a level of this Hardening."""


@dataclass(frozen=True)
class Foe:
    """A kind of quick opposition. Its first skill and its gear make the pool that it is met for."""

    name: str
    difficulty: str
    skills: tuple[str, ...]
    gear: str = ""
    hook: str = ""
    attributes: dict[str, int] = field(default_factory=dict)
    """Any that should stand out. The rest are rolled."""


@dataclass(frozen=True)
class Rulebook(People):
    difficulties: tuple[Difficulty, ...]
    budgets: tuple[Budget, ...]
    limits: tuple[Limit, ...]
    attributes: tuple[Attribute, ...]
    skills: tuple[Skill, ...]
    hobbies: tuple[str, ...]
    phases: tuple[Step, ...]
    backgrounds: tuple[Path, ...]
    schools: tuple[Path, ...]
    graduate_schools: tuple[Path, ...]
    careers: tuple[Path, ...]
    gear: tuple[Gear, ...]
    contacts: tuple[Contacts, ...]
    passions: tuple[Passion, ...]
    hardening: tuple[Track, ...]
    opposition: tuple[Foe, ...]
    creatures: tuple[Foe, ...]

    def budget(self, name: str) -> int:
        return self.find.budget[name].points

    def limit(self, name: str) -> int:
        return self.find.limit[name].value

    def skill_cap(self, narrow: bool) -> int:
        return self.limit(NARROW_CAP if narrow else SKILL_CAP)

    def cost(self, attribute: str) -> int:
        """Points a level. A misspelt attribute costs as its nearest, and so upsets no budget."""
        row = self.find.attribute.get(attribute) or self.find.attribute.nearest(attribute)
        return row.cost if row else 1

    def training_cost(self, attribute: str) -> int:
        """Ruling 9: Empathy costs double here too."""
        return self.limit(TRAINING) * self.cost(attribute)

    def difficulty(self, name: str) -> Difficulty:
        """A difficulty by its name, the first word of its name, or its dice."""
        row = self.find.difficulty.get(name)
        if row is None:
            raise RuleError(unknown("difficulty", name, (d.name for d in self.difficulties)))
        return row

    @cached_property
    def find(self) -> "Lookups":
        return Lookups(self)


class Lookups:
    """A rulebook's rows by name. They can be built from any tables, however faulty."""

    def __init__(self, book: Rulebook) -> None:
        self.budget = Index((row.name, row) for row in book.budgets)
        self.limit = Index((row.name, row) for row in book.limits)
        self.skill = Index((row.name, row) for row in book.skills)
        self.gear = Index((row.name, row) for row in book.gear)
        self.track = Index((row.name, row) for row in book.hardening)
        self.attribute = Index(
            [(row.name, row) for row in book.attributes]
            + [(row.short, row) for row in book.attributes if row.short]
        )
        self.difficulty = Index(
            [(row.name, row) for row in book.difficulties]
            + [(row.name.partition(" ")[0], row) for row in book.difficulties]
            + [(str(row.dice), row) for row in book.difficulties]
        )
        self.attribute_of = {
            skill.name: row.name
            for skill in book.skills
            if (row := self.attribute.get(skill.attribute))
        }
        self.hobbies = self.skills(book.hobbies)
        self.kinds = [[KINDS.get(kind) or kind for kind in step.kinds] for step in book.phases]
        typed = {kind: getattr(book, table) for kind, table in TABLE_OF_KIND.items()}
        spelling = Index((path.name, path.name) for rows in typed.values() for path in rows)
        self.paths = {
            kind: [self._respelt(path, spelling) for path in rows] for kind, rows in typed.items()
        }
        paths = [(kind, path) for kind, rows in self.paths.items() for path in rows]
        self.path = Index((path.name, path) for _, path in paths)
        self.kind = Index((path.name, kind) for kind, path in paths)
        self.skill_of = Index((row.name, row.skill) for row in book.gear)
        self.gear_for = Index((row.skill, row.name) for row in book.gear)
        self.contacts = Index((row.phase, who) for row in book.contacts for who in row.contacts)
        self.passions = Index(
            (phase, row.name) for row in book.passions for phase in row.suits or ("",)
        )
        self.hardens = Index((name, row.name) for row in book.hardening for name in row.careers)

    def skills(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """Those of the names that are skills, once each, as the skill list spells them."""
        return tuple(dict.fromkeys(row.name for row in map(self.skill.get, names) if row))

    def _respelt(self, path: Path, spelling: Index[str]) -> Path:
        after = tuple(filter(None, map(spelling.get, path.after)))
        return replace(path, skills=self.skills(path.skills), after=after)
