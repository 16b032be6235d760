"""The committed word lists and daily schedules, read as plain text and checked against networkx."""

import hashlib
from collections import defaultdict
from datetime import date
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from statistics import mean
from string import ascii_lowercase
from typing import NamedTuple

import networkx as nx
import pytest

from weaver_widget import WordGraph

WORDLISTS = Path(__file__).resolve().parents[2] / "wordlists"
ALPHABETS = {"da": ascii_lowercase + "æøå", "en": ascii_lowercase}
TIERS = ("words", "common", "ends")
LENGTHS = (3, 4, 5, 6)
FIRST_DAY = date(2026, 1, 1)

FIXED_DAYS = (date(2027, 1, 31) - FIRST_DAY).days + 1

# The starts and targets of those days in version 1.0.0. People have played them, so these never change.
FIXED_SHA256 = {
    ("da", 4): "ab70985fa27f9ef0866d0522d423c7cd98f46e494a2294acec747afba89c54b2",
    ("da", 5): "5a9d7941f52968cca65233ff19242bc6f16a8942f3660cd2167026c2f9cacf50",
    ("en", 4): "f7bcd8a1bba3dc33355027daa73eeca630fa4c0775d1e80acc1d689e8e0e3d74",
    ("en", 5): "4d7070e572e892d8b8e9a9454a9858cec060210871cf5d2678d2de30620c26c0",
}
# The whole files. A changed checksum means that a date has a new puzzle or a new optimum.
SCHEDULE_SHA256 = {
    ("da", 4): "b813f99f82a96c35d3291488df92f9691eb8d0020ea02d10da3c153f0653fdc1",
    ("da", 5): "4243522282c654b98bfbf267e03fd18e5a34c2cb816612f7380e30711f141371",
    ("en", 4): "c0cef5da34671c556a2939ada9c5021399219a7f75eaaea54431702303cf55a3",
    ("en", 5): "988ba0f447e26eacfeeb5f9746c84f31635d0fa8144f88efba6086a378c40911",
}

every_language = pytest.mark.parametrize("language", ALPHABETS)
every_length = pytest.mark.parametrize("length", LENGTHS)
every_schedule = pytest.mark.parametrize(("language", "length"), SCHEDULE_SHA256)


class Daily(NamedTuple):
    start: str
    target: str
    optimum: int


@cache
def listed(language: str, tier: str, length: int) -> frozenset[str]:
    return frozenset((WORDLISTS / language / f"{tier}-{length}.txt").read_text(encoding="utf-8").split())


def all_lengths(language: str, tier: str) -> set[str]:
    return {word for length in LENGTHS for word in listed(language, tier, length)}


def decision(language: str, name: str) -> set[str]:
    lines = (WORDLISTS / "decisions" / language / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


@cache
def graph(language: str, tier: str, length: int) -> "nx.Graph[str]":
    result: nx.Graph[str] = nx.Graph()
    alike = defaultdict(list)
    for word in listed(language, tier, length):
        result.add_node(word)
        for i in range(length):
            alike[word[:i], word[i + 1 :]].append(word)
    for words in alike.values():
        result.add_edges_from(combinations(words, 2))
    return result


@cache
def schedule(language: str, length: int) -> list[Daily]:
    lines = (WORDLISTS / language / f"daily-{length}.txt").read_text(encoding="utf-8").splitlines()
    return [Daily(start, target, int(optimum)) for start, target, optimum in map(str.split, lines)]


def moves(words: "nx.Graph[str]", start: str, target: str) -> int | None:
    try:
        return len(nx.bidirectional_shortest_path(words, start, target)) - 1
    except (nx.NodeNotFound, nx.NetworkXNoPath):
        return None


def optimal_ladders(start: str, target: str) -> list[list[str]]:
    return list(nx.all_shortest_paths(graph("da", "words", len(start)), start, target))


def detour(puzzle: Daily) -> int:
    return puzzle.optimum - sum(a != b for a, b in zip(puzzle.start, puzzle.target, strict=True))


@every_language
@every_length
@pytest.mark.parametrize("tier", TIERS)
def test_a_list_is_sorted_lines_of_its_own_letters(language: str, tier: str, length: int) -> None:
    words = sorted(listed(language, tier, length))
    content = (WORDLISTS / language / f"{tier}-{length}.txt").read_bytes()
    assert content == "".join(f"{word}\n" for word in words).encode()
    assert {len(word) for word in words} == {length}
    assert set("".join(words)) <= set(ALPHABETS[language])


@every_language
@every_length
def test_each_tier_lies_within_the_one_before(language: str, length: int) -> None:
    words, common, ends = (listed(language, tier, length) for tier in TIERS)
    assert ends < common < words


@every_language
@pytest.mark.parametrize("tier", TIERS)
def test_the_lists_were_rebuilt_after_the_last_decision(language: str, tier: str) -> None:
    words = all_lengths(language, tier)
    assert decision(language, f"{tier}-add") - words == set()
    assert decision(language, f"{tier}-drop") & words == set()


def entries(language: str, kind: str, length: int) -> list[list[str]]:
    lines = (WORDLISTS / language / f"{kind}-{length}.txt").read_text(encoding="utf-8").splitlines()
    return [line.split(" ", 1) for line in lines]


@pytest.mark.parametrize("length", [4, 5])
def test_every_common_danish_word_has_one_short_gloss_and_a_base_form(length: int) -> None:
    common, glosses = listed("da", "common", length), entries("da", "glosses", length)
    assert [word for word, _ in glosses] == sorted(common)
    assert [gloss for _, gloss in glosses if not 0 < len(gloss.strip()) <= 50] == []
    assert common - dict(entries("da", "bases", length)).keys() == set()


@every_language
@every_length
def test_only_accepted_words_have_base_forms(language: str, length: int) -> None:
    assert dict(entries(language, "bases", length)).keys() <= listed(language, "words", length)


@every_language
def test_offensive_words_are_refused_and_mild_ones_are_uncommon(language: str) -> None:
    words, mild = all_lengths(language, "words"), decision(language, "mild")
    assert decision(language, "offensive") & words == set()
    assert mild - words == set()
    assert mild & all_lengths(language, "common") == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("huse huset husene løber løb større størst bøger", id="inflections"),
        pytest.param("synes fås ses slås købes gives", id="passives"),
        pytest.param("hans hendes deres vores jeres dens dem jer", id="pronouns"),
        pytest.param("mens gods laks ellers", id="other words in -s"),
        pytest.param("sten lykke bjørn", id="names that are words"),
        pytest.param("blog date apps ninja tofu emoji selfie", id="loanwords"),
        pytest.param("mega iland sankt aioli gyros acne khaki elvte", id="words that the rule misses"),
        pytest.param("døjt enrum vater nyord baglås", id="words that the table lacks"),
        pytest.param("bytes tanks snacks aftnes", id="loan plurals and passives in -s"),
        pytest.param("vape must piver hefte bavle", id="words that shorten a fixed date"),
        pytest.param("inbox reset squat nuser leven googl", id="newer words and rarer forms"),
        pytest.param("fore fare føre", id="æøå are letters"),
    ],
)
def test_danish_accepts(words: str) -> None:
    assert set(words.split()) - all_lengths("da", "words") == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("vynd sygd synt føst fert fese suld gund", id="the tutorials' non-words"),
        pytest.param("sals gals guls mands husets årets", id="genitives"),
        pytest.param("stors sets købts abets ladts", id="hidden genitives"),
        pytest.param("http kcal dvd edb osv iii xiv", id="abbreviations and numerals"),
        pytest.param("peter paris norge", id="names"),
        pytest.param("ulna ossis tibia", id="latin"),
        pytest.param("tyden håben læsen", id="mechanical verbal nouns"),
        pytest.param("rævet kanet udgås dibl psyk", id="unused inflections and bare stems"),
        pytest.param("mongol fimset svans", id="slurs"),
        pytest.param("paa gaar idag", id="misspellings"),
    ],
)
def test_danish_refuses(words: str) -> None:
    assert set(words.split()) & all_lengths("da", "words") == set()


@pytest.mark.parametrize(
    ("language", "tier", "words"),
    [
        ("da", "ends", "hor hænge svine"),
        ("da", "common", "skede skeden erotik kåd snave sinke jihad heroin"),
        ("da", "common", "pure bild hvin sakke mande hamle somme helse bilde"),
        ("da", "common", "funder but vort vogt øren heat føret faret hegne vier sambo"),
        ("en", "common", "cheep drily prise coos eves bade matt sears grads"),
        ("en", "ends", "oral dope coke"),
        ("en", "common", "molest cretin spunk fetish kinky lynch rectum"),
        ("en", "words", "chink chinks gypsy mongol raper nympho dyking"),
    ],
)
def test_a_tier_holds_no_word_that_is_unfit_for_it(language: str, tier: str, words: str) -> None:
    assert set(words.split()) & all_lengths(language, tier) == set()


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("da", "synd sand vand vant vagt"),
        ("da", "fest fedt født ført føre"),
        ("da", "sans sand sund fund fuld guld"),
        ("da", "penge senge sende vende vinde vilde vilje"),
        ("en", "head heal teal tell tall tail"),
    ],
)
def test_a_taught_ladder_is_legal_optimal_and_common(language: str, text: str) -> None:
    ladder = text.split()
    length = len(ladder[0])
    common = graph(language, "common", length)
    assert [move for move in pairwise(ladder) if not common.has_edge(*move)] == []
    assert moves(graph(language, "words", length), ladder[0], ladder[-1]) == len(ladder) - 1


def test_only_the_first_tutorial_has_a_sole_optimal_ladder() -> None:
    assert len(optimal_ladders("synd", "vagt")) == 1
    assert "fast" in {ladder[1] for ladder in optimal_ladders("fest", "føre")}
    assert "muld" in {ladder[-2] for ladder in optimal_ladders("sans", "guld")}
    assert len(optimal_ladders("penge", "vilje")) > 1


def test_a_common_word_can_have_no_neighbour() -> None:
    assert list(graph("da", "words", 4)["også"]) == []


@every_schedule
def test_no_date_has_changed_its_puzzle(language: str, length: int) -> None:
    content = (WORDLISTS / language / f"daily-{length}.txt").read_bytes()
    fixed = " ".join(f"{start} {target}" for start, target, _ in schedule(language, length)[:FIXED_DAYS])
    assert hashlib.sha256(fixed.encode()).hexdigest() == FIXED_SHA256[language, length]
    assert hashlib.sha256(content).hexdigest() == SCHEDULE_SHA256[language, length]


@every_schedule
def test_a_schedule_runs_ten_years_in_whole_weeks_without_a_repeat(language: str, length: int) -> None:
    puzzles = schedule(language, length)
    assert len(puzzles) >= (FIRST_DAY.replace(year=FIRST_DAY.year + 10) - FIRST_DAY).days
    assert len(puzzles) % 7 == 0
    assert len({frozenset((start, target)) for start, target, _ in puzzles}) == len(puzzles)
    assert {puzzle.optimum for puzzle in puzzles[FIXED_DAYS:]} == {4, 5, 6, 7}


@every_schedule
def test_an_end_word_rests_four_weeks_also_across_the_wrap(language: str, length: int) -> None:
    puzzles = schedule(language, length)
    last_seen: dict[str, int] = {}
    for day, (start, target, _) in enumerate(puzzles * 2):
        for word in (start, target):
            assert word not in last_seen or day - last_seen[word] > 28, f"{word} on day {day + 1}"
            last_seen[word] = day


@every_schedule
def test_no_run_of_three_words_returns_within_thirty_days(language: str, length: int) -> None:
    words = WordGraph.load(language, length)
    shown = [words.shortest_ladder(start, target) for start, target, _ in schedule(language, length)]
    last_seen: dict[tuple[str, frozenset[str]], int] = {}
    for day, ladder in enumerate(shown + shown[:30]):
        for before, middle, after in zip(ladder, ladder[1:], ladder[2:], strict=False):
            run = (middle, frozenset((before, after)))
            if run in last_seen and day >= FIXED_DAYS and last_seen[run] < len(shown):
                assert day - last_seen[run] > 30, f"{before} {middle} {after} on day {day + 1}"
            last_seen[run] = day


@every_language
def test_at_most_a_third_of_a_year_starts_with_the_last_of_five_tiles_green(language: str) -> None:
    green = [start[-1] == target[-1] for start, target, _ in schedule(language, 5)]
    assert max(mean(green[day : day + 365]) for day in range(FIXED_DAYS, len(green), 365)) <= 1 / 3


@every_schedule
def test_the_week_rises_from_straight_roads_to_detours(language: str, length: int) -> None:
    puzzles = schedule(language, length)
    first_monday = FIXED_DAYS  # a new word can shorten a fixed date
    week = [puzzles[first_monday + weekday :: 7] for weekday in range(7)]
    assert {detour(puzzle) for puzzle in week[0]} == {0}
    assert min(detour(puzzle) for puzzle in week[5] + week[6]) >= 2
    detours = [mean(map(detour, day)) for day in week]
    assert all(easier < harder for easier, harder in pairwise(detours))


@every_schedule
def test_no_list_edit_has_spoilt_a_scheduled_puzzle(language: str, length: int) -> None:
    ends = listed(language, "ends", length)
    words, common = graph(language, "words", length), graph(language, "common", length)
    spoilt = []
    for number, (start, target, optimum) in enumerate(schedule(language, length), start=1):
        puzzle = f"puzzle {number}, {start} to {target} in {optimum}"
        if (now := moves(words, start, target)) != optimum:
            spoilt.append(f"{puzzle}: the optimum is now {now}")
        elif number <= FIXED_DAYS:
            continue  # it stands even if one of its words has left a tier
        elif not {start, target} <= ends:
            spoilt.append(f"{puzzle}: an end word is gone")
        elif moves(common, start, target) != optimum:
            spoilt.append(f"{puzzle}: no optimal ladder is all common words")
    assert spoilt == []
