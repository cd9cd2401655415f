"""Telling a second copy from a second pupil. docs/marking.md gives the rules."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ...course import plan_for
from ...lessons.handin import VERSION_1_PUPIL
from ...lessons.journal import Journal, union
from ...lessons.work import Record, Work
from ...support.words import listed, quoted

_VERSION_1_TRIES = 20
"""Past this many, version 1 forgot a try from the middle."""


@dataclass(eq=False)
class _Paper:
    """One pupil's work on one lesson, and the fullest of the files that it came from.

    owner: the pupil's id or, since version 1 has none, the file.
    """

    file: str
    owner: str
    work: Work

    @property
    def has_id(self) -> bool:
        return self.owner == self.work.journal.pupil


class Roll:
    """Files sorted out by pupil. Works that belong in one row are given one name."""

    def __init__(self, journals: Mapping[str, Journal]) -> None:
        self.works: list[Work] = []
        """In order of name and lesson."""
        self.repeats: list[tuple[str, str]] = []
        """Each file that adds nothing, with the reason."""
        self.notes: list[str] = []
        owned: dict[str, dict[str, Journal]] = defaultdict(dict)
        for file, journal in journals.items():
            has_id = not journal.pupil.startswith(VERSION_1_PUPIL)
            owned[journal.pupil if has_id else f"/{file}"][file] = journal
        namesakes: dict[str, list[_Paper]] = defaultdict(list)
        for owner, files in owned.items():
            papers = list(self._papers(owner, files))
            name = self._name(files) or min((paper.file for paper in papers), default="")
            for paper in papers:
                paper.work.name = name
                namesakes[name.casefold()].append(paper)
        for _, papers in sorted(namesakes.items()):
            self._enter(self._without_repeats(papers))

    def _papers(self, owner: str, files: Mapping[str, Journal]) -> Iterator[_Paper]:
        """Merge all that one pupil has handed in, lesson by lesson."""
        for lesson in {journal.lesson for journal in files.values()} - {0}:
            copies = [file for file in files if files[file].lesson == lesson]
            copies.sort(key=lambda file: (_age(files[file]), len(file)))
            whole, used = Journal(lesson, files[copies[0]].pupil), list[str]()
            for file in copies:
                before = whole.events
                whole.merge(files[file].events)
                if used and whole.events == before:
                    self._repeat(file, listed(used))
                else:
                    used.append(file)
            if len(used) > 1:
                self.notes.append(f"{listed(used)} are one pupil's, and were marked together.")
            yield _Paper(used[0], owner, Work(plan_for(lesson), journal=whole))

    def _name(self, files: Mapping[str, Journal]) -> str:
        """The last name that the pupil gave, in any lesson."""
        events = union(*(journal.events for journal in files.values()))
        names = [event.text for event in events if event.kind == "name" and event.text]
        borne = {one.name.casefold(): one.name for one in files.values() if one.name}
        if len(borne) > 1:
            self.notes.append(
                f"{listed(borne.values())} are one pupil, whose row is under {names[-1]}: "
                f"see {listed(files)}."
            )
        return names[-1] if names else ""

    def _without_repeats(self, papers: list[_Paper]) -> list[_Paper]:
        """Of the papers under one name, keep those that hold something that no other does."""
        kept: list[_Paper] = []
        repeats: list[tuple[_Paper, _Paper]] = []
        for paper in sorted(papers, key=lambda one: (_fullest_first(one.work), len(one.file))):
            if later := next((other for other in kept if _contains(other, paper)), None):
                repeats.append((later, paper))
                self._repeat(paper.file, later.file)
            else:
                kept.append(paper)
        for later, paper in repeats:  # Only now, as it changes the tries that were compared.
            self._carry_solutions(paper, later)
        return sorted(kept, key=lambda paper: (paper.work.plan.number, paper.file))

    def _carry_solutions(self, earlier: _Paper, later: _Paper) -> None:
        for event in earlier.work.journal.standing:
            if event.kind == "solution" and not later.work.records[event.key].saw_solution:
                later.work.journal.merge([event])
                self.notes.append(
                    f"{earlier.file} shows that the solution to {quoted(event.key)} was opened, "
                    f"which counts for {later.file} too."
                )

    def _repeat(self, file: str, later: str) -> None:
        self.repeats.append((file, f"It is a duplicate: all its answers are also in {later}."))

    def _enter(self, papers: list[_Paper]) -> None:
        """Namesakes share a row, except those who both handed in one lesson."""
        name, sizes = papers[0].work.name, Counter(paper.work.plan.number for paper in papers)
        rows: dict[str, str] = {}
        for lesson in (lesson for lesson, size in sizes.items() if size > 1):
            rivals = [paper for paper in papers if paper.work.plan.number == lesson]
            rows = {paper.owner: f"{name} ({paper.file})" for paper in rivals} | rows
            self.notes.append(
                f"{listed(paper.file for paper in rivals)} have one name. "
                "They may be from different pupils, so each has its own row."
            )
        for paper in papers:
            work = paper.work.handed_in()
            work.name = rows.get(paper.owner, name)
            if strays := sorted(set(work.records) - {one.key for one in work.plan.questions}):
                self.notes.append(
                    f"{paper.file} answers {quoted(strays)}, which the lesson no longer asks."
                )
            self.works.append(work)


def _age(journal: Journal) -> tuple[int, int]:
    return -max((event.time for event in journal.events), default=0), -len(journal.events)


def _fullest_first(work: Work) -> tuple[int, ...]:
    """An order in which a paper comes before any that it contains."""
    records, events = work.records.values(), work.journal.standing
    steps = sum(one.hints + one.saw_solution for one in records)
    # Of two version 1 files that are full of tries, the later has all the right ones.
    right = sum("right" in work.records[one.key].outcome(one) for one in work.plan.questions)
    return -sum(len(one.tries) for one in records), -right, -steps, -len(events)


def _contains(later: _Paper, earlier: _Paper) -> bool:
    if later.work.plan.number != earlier.work.plan.number:
        return False
    if later.has_id or earlier.has_id:  # Only if one was loaded into the other.
        ids = {event.id for event in earlier.work.journal.standing if event.kind != "name"}
        return bool(ids) and ids <= {event.id for event in later.work.journal.standing}
    return all(
        _continues(later.work.records[question.key], earlier.work.records[question.key])
        for question in later.work.plan.questions
    )


def _continues(later: Record, earlier: Record) -> bool:
    """Could version 1 have made `later` from `earlier`, by adding tries and forgetting some?"""
    is_whole = len(later.tries) < _VERSION_1_TRIES
    kept = len(earlier.tries) if is_whole else _VERSION_1_TRIES // 2
    return later.tries[:kept][: len(earlier.tries)] == earlier.tries[:kept]
