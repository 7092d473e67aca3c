"""The words of a list that are not cards, in English, Russian, French, Spanish, German, Italian and Portuguese."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from calculators.cards.lists.model import ARENA, COMMANDER, COMPANION, DECK, EXTRA, LEADER, OTHER, SIDEBOARD
from calculators.engine.caches import cached_property

LONGEST_HEADING = 80
_CARDS = "cards?|карты?|карта|cartes|cartas|karten|carte"
_PARTS = {
    DECK: "deck( ?list| cards| principal)?|main( ?deck| ?board)?|md|(основная )?колода|основа|меи?н(-? ?дека?|борд)?|"
    "(mazo|baraja)( principal)?|hauptdeck|mazzo|baralho",
    SIDEBOARD: "side( ?board| ?deck)?|sb|саид(борд|-? ?дека?)?|резерв|запасные карты|дополнительная колода|запас|"
    "reserve|reserva|banquillo|nebendeck|(deck|mazo) (lateral|side)",
    COMPANION: "companions?|компаньон|спутник|compagnon|companero|gefahrte|compagno|companheiro",
    COMMANDER: "commanders?|command zone|oathbreaker|signature spell|командиры?|коммандер|генерал|commandants?|"
    "comandantes?|kommandeure?",
    LEADER: "leaders?|hero|legend|base|лидер|герои|lider|anfuhrer",
    EXTRA: "extra(-? ?deck)?|(deck|mazo) extra|экстра(-? ?дека?|-? ?колода)?|(digi-?)?eggs?( deck)?",
    ARENA: "arena cards",
    OTHER: "maybe( ?board)?|considering|acquire(board)?|tokens?( & extras)?|stickers?|attractions?|contraptions|"
    "planes|schemes|(planar|scheme) deck|don(!!)?|battlefields|runes|rune pool|фишки|токены|jetons|fichas|spielsteine",
}
_PART = re.compile("|".join(f"(?P<{part}>(?:{words})(?: (?:{_CARDS}))?)" for part, words in _PARTS.items()))
_POKEMON = "pokemons?|trainers?|покемоны?|тренеры?|dresseurs?|entrenador(es)?|allenatore|treinador(es)?"
_KIND = (
    f"{_POKEMON}|energy|energies?|energias?|энерги[яи]|items?|supporters?|stadiums?|tools?|"
    "creatures?|lands?|spells?|instants?|sorcery|sorceries|sorc|artifacts?|enchantments?|planeswalkers?|battles?|"
    "others?|monsters?|traps?|characters?|events?|stages?|actions?|songs?|locations?|"
    "существ[оа]?|земл[ия]|земель|заклинани[яие]|мгновенные|волшебств[оа]|артефакт(ы|а|ов)?|чары?|"
    "пле?и?нсволкеры?|мироходцы|монстр(ы|а|ов)?|ловушки|ловушек|магия|прочее|другое|"
    "terrains?|sorts?|ephemeres?|rituels?|artefacts?|enchantements?|arpenteurs?|monstres?|magies?|pieges?|"
    "criaturas?|tierras?|hechizos?|instantaneos?|conjuros?|artefactos?|encantamientos?|monstruos?|magicas?|trampas?|"
    "kreatur(en)?|lander|zauber(spruche)?|spontanzauber|hexerei(en)?|artefakte?|verzauberung(en)?|fallen?"
)
_QUALIFIER = "other|basic|non-?basic|другие|прочие|autres|otros|andere"
_GROUP = re.compile(rf"(({_QUALIFIER}) )?({_KIND})(( | ?[/&,+] ?| (and|и|et|y|und) )({_KIND}))*(-?karten| ({_CARDS}))?")
_COUNT_BEFORE = re.compile(r"([0-9]{1,4}) (.+?)(?: \([0-9]+\))?")
_COUNT_AFTER = re.compile(rf"(.+?)(?: ?[:(\[–—-] ?| )\(?x?([0-9]{{1,4}})(?: (?:{_CARDS}))?(?:, [0-9]+ \w+)?[)\]]?")
_WITH_A_SUMMARY = re.compile(r"(sideboard|maybeboard|саидборд)\W+[0-9]+\b\D+[0-9]")  # of a count and a price
_TOTAL_WORDS = (
    f"(nombre )?total( de)?( ({_CARDS}))?|({_CARDS}) (total(es|i)?|insgesamt|gesamt)|всего( карт)?|итого( карт)?|"
    "gesamt(karten|zahl)?|insgesamt|totale( carte)?"
)
_ABOUT = re.compile(
    r"(deck ?)?(name|title|format|author|creator|player|event|date|class|description|link|url|source|"
    r"название|имя|формат|автор|игрок|класс|описание|nom|auteur|nombre|formato|autor) ?[:=]|"
    r"layout (main|sideboard):|\[/deck\]$|\[url=|https?://\S+$|[-=_*~—]{3,}$|sep=.$"
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_MARKS = "#!/*[]~=_:.—–- "


@dataclass(frozen=True)
class Heading:
    label: str  # folded, and without marks or count
    stated: int | None = None  # of cards

    @cached_property
    def part(self) -> str | None:
        return part_named(self.label)

    @cached_property
    def is_known(self) -> bool:
        """It names a part of the list, or a kind of card."""
        return bool(self.part or _GROUP.fullmatch(self.label))

    @property
    def is_of_pokemon(self) -> bool:
        return bool(re.fullmatch(rf"({_POKEMON})( cards)?", self.label))

    @cached_property
    def is_total(self) -> bool:
        return self.stated is not None and bool(re.fullmatch(_TOTAL_WORDS, self.label))

    @cached_property
    def is_cards(self) -> bool:
        """As in "60 cards"."""
        return bool(re.fullmatch(_CARDS, self.label))


def folded(text: str) -> str:
    """In lower case and without accents, so that й is и."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", text.lower()))


def part_named(label: str) -> str | None:
    named = _PART.fullmatch(label)
    return named.lastgroup if named else None


def as_heading(text: str) -> Heading:
    """What the line would say if it were a heading."""
    return _heading(text if len(text) <= LONGEST_HEADING else "")


@lru_cache(maxsize=4096)  # every reader asks about every line
def _heading(text: str) -> Heading:
    words = folded(text).strip(_MARKS)
    if summed := _WITH_A_SUMMARY.match(words):
        return Heading(summed[1])
    if before := _COUNT_BEFORE.fullmatch(words):
        return Heading(before[2].strip(_MARKS), int(before[1]))
    if after := _COUNT_AFTER.fullmatch(words):
        is_ordinal = words == f"{after[1]}-{after[2]}"  # as in //deck-1
        return Heading(after[1].strip(_MARKS), None if is_ordinal else int(after[2]))
    return Heading(words)


def is_about_the_deck(text: str) -> bool:
    return bool(_ABOUT.match(folded(text[:LONGEST_HEADING])))
