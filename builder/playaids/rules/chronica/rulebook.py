"""The game's tables, and the look-ups that the rules make in them."""

from dataclasses import dataclass
from functools import cached_property

from playaids.rules.findings import RuleError, unknown
from playaids.rules.people import People

BACKGROUND, SCHOOL, GRADUATE_SCHOOL, CAREER = "background", "school", "graduate school", "career"

ATTRIBUTES, SKILLS, GEAR, PASSIONS = BUDGETS = ("Attributes", "Skills", "Gear", "Passions")

SKILL_CAP, NARROW_CAP, FEWEST_LEVELS, MOST_LEVELS, TRAINING, TOP_ATTRIBUTE, CRISIS = LIMITS = (
    "Skill cap",
    "Narrow skill cap",
    "Fewest levels",
    "Most levels",
    "Training cost",
    "Top attribute",
    "Top Hardening",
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
    covers: str = ""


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
