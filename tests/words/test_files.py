"""Word lists as people save them: each gives the clean list, or says what to do."""

import codecs
import csv
import gzip
import io
import json
import random
import unicodedata
import warnings
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from weaver_widget import WeaverError, WordGraph
from weaver_widget.errors import explain
from weaver_widget.words.entries import MAX_WORD_LETTERS
from weaver_widget.words.files import MAX_FILE_BYTES

WORDS = ["synd", "sand", "født", "vand", "også", "vant", "føre", "vagt", "hæve", "fest", "gård", "fedt"]
MIXED = ["hund", "kat", "ål", "elefant", "hest", "får", "giraf", "ko", "løve", "kanin", "ræv", "pindsvin"]
CLASSES = ["sb", "vb", "sb", "adj"]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("lists") / "list.txt"

    def read(content, *arguments, **options):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return WordGraph.from_file(path, *arguments, **options)

    return read


def lines(pattern, words=WORDS):
    """Return a line for each word. The pattern may use the word, its number n and a word class."""
    rows = (pattern.format(word=word, n=n, kind=CLASSES[n % 4]) for n, word in enumerate(words, 1))
    return "\n".join(rows) + "\n"


def wrapped(words, width, separator=", ", line_end="\n"):
    return line_end.join(separator.join(words[at : at + width]) for at in range(0, len(words), width))


def layouts(words):
    plain = lines("{word}", words)
    return {
        "plain": plain,
        "no final line end": plain.strip(),
        "capitals": plain.upper(),
        "capitalised": plain.title(),
        "decomposed": unicodedata.normalize("NFD", plain),
        "double-spaced": lines("{word}\n", words),
        "stray spaces": "\n \n" + lines("  {word} \t", words) + "\n\n",
        "unseen characters": lines("\u200b{word}\xa0\u00ad", words),
        "duplicates": plain + plain.upper(),
        "quoted": lines('"{word}"', words),
        "trailing commas": lines("{word},", words),
        "numbered": lines("{n}. {word}", words),
        "numbered by tab": lines("{n}.\t{word}", words),
        "numbered by space": lines("{n} {word}", words),
        "bullets": lines("• {word}", words),
        "comments": '# made by me, "today\n' + plain + "// the end\n",
        "code fence": f"```text\n{plain}```\n",
        "title": "Ord til 3.b, uge 12\n" + plain,
        "title with a colon": "Dyrene:\n" + plain,
        "one-word title": "Stavetræning\n\n" + plain,
        "underlined title": "Stavetræning\n=====\n" + plain,
        "title and header": "Min egen liste\n\nord\n" + plain,
        **{f"header {name}": f"{name}\n{plain}" for name in ("word", "ord", "words", "Ordliste", '"Word"')},
        "one line": ",".join(words),
        "one line with spaces": " ".join(words),
        "one line as a sentence": "Ugens ord: " + ", ".join(words) + ".",
        "one line of semicolons": "; ".join(words) + ";",
        "one line below a title": "Mine egne ord\n" + ", ".join(words),
        "one line below a title with a comma": "Uge 12, klasse 3\n" + ", ".join(words),
        "one line below a header": "words\n" + ", ".join(words),
        "spaces below a title": "Mine ord\n" + " ".join(words),
        "spaces below two titles": "Uge 12\n\nMine ord\n" + " ".join(words),
        "one line below two titles": "Stavetræning\n\nUge 12, klasse 3\n" + ", ".join(words),
        "labelled lines": f"Dyr: {', '.join(words[:3])}\nAndre ting: {', '.join(words[3:])}",
        "labelled lines, one with one word": f"Uge 12\nDyr: {', '.join(words[1:])}\nTing: {words[0]}",
        "labelled lines of semicolons": f"Lette: {'; '.join(words[:6])}\nSvære: {'; '.join(words[6:])}",
        "many labelled lines": "Ordliste\n\nUge: " + wrapped(words, 3, line_end="\nUge: "),
        "title with brackets": "Dyr (uge 3)\n" + plain,
        "title that mentions words over a grid": "Mine egne ord\n" + wrapped(words, 7),
        "one line in one cell": '"' + ", ".join(words) + '"',
        "wrapped": wrapped(words, 5),
        "wrapped evenly": wrapped(words, 6),
        "wrapped after commas": wrapped(words, 3, line_end=",\n"),
        "wrapped with one left over": wrapped(words, 11),
        "wrapped below a title": "Mine egne ord\n\n" + wrapped(words, 5),
        "JSON": json.dumps(words, ensure_ascii=False, indent=2),
        "Python": repr(words),
        "JSON with escapes": json.dumps(words),
        "JSON under a key": json.dumps({"words": words}),
        "Python with a name": f"# uge 12\nwords = {words!r}\n",
        "Python with comments": "WORDS: list[str] = [\n"
        + lines('  "{word}",  # it\'s {n}', words)
        + "]\nprint(WORDS)",
        "Python in two lists": f"first = {tuple(words[:5])!r}\nsecond = {words[5:]!r}",
        "JavaScript": f"const ord = {words!r};",
        "one-word title and header": "Stavetræning\n\nord\n" + plain,
        "title with a number": "Uge 12\n" + plain,
        "title over frequencies": "Ord til uge 12\n" + lines("{word} {n}00", words),
        "stems with flags": "12\n" + lines("{word}/4,{n}", words[:8]) + lines("{word} st:{kind}", words[8:]),
        "marks and counts": "* a list with marks\n"
        + lines("{word}*{n},1", words[:4])
        + lines("{word}+", words[4:8])
        + lines("{word} {n}", words[8:]),
        "notes in brackets": lines("{word} (noget, måske, en ting)", words),
        "notes after #": lines("{word} # husk den her", words),
        "a few notes": lines("{word} (sb.)", words[:1])
        + lines("{word}", words[1:-1])
        + lines("{word} - svært", words[-1:]),
        "frequencies": lines("{word} {n}00", words),
        "frequencies with a header": "word count\n" + lines("{word}   {n}00", words),
        "CSV": "word,count\n" + lines("{word},{n}", words),
        "CSV without a header": lines("{word},{n}", words),
        "CSV with unknown names": "dyr,ben\n" + lines("{word},{n}", words),
        "CSV with a missing number": lines("{word},{n}", words).replace(",1\n", ",n/a\n"),
        "CSV with word classes": lines("{n},{kind},{word}", words),
        "CSV with named classes": "dyr,ordklasse\n" + lines("{word},{kind}", words),
        "CSV with grades": lines("{word},{kind[0]}", words),
        "CSV with labels": lines("{word},let", words),
        "CSV with a translation": "engelsk,ord\n" + lines("x{word},{word}", words),
        "CSV with a longer name": "Word count,Danish word,Other\n" + lines("{n},{word},x{word}", words),
        "CSV with rare notes": "word,note\n" + plain.replace("\n", ",svært\n", 1),
        "CSV with prose": lines("{word},en ting; noget", words),
        "CSV with line breaks": "ord,note\n" + lines('{word},"se ""her"",\nhest\n# og her"', words),
        "CSV with a stray quote": lines("{word},{n}", words).replace(",2\n", ',"2\n'),
        "CSV from pandas": ",word\n" + lines("{n},{word}", words),
        "CSV numbered by #": "#,word\n" + lines("{n},{word}", words),
        "CSV joined from two": 2 * ("word,count\n" + lines("{word},{n}", words)),
        "CSV with a total": "word,count\n" + lines("{word},{n}", words) + "Total,78\n",
        "CSV below details": "Exported,today\nRows,12\n\nword,count\n" + lines("{word},{n}", words),
        "CSV below groups": "Sprog,Tal\nord,antal\n" + lines("{word},{n}", words),
        "CSV below a title": "Mine egne ord\n" + lines("{word},{n}", words),
        "Danish Excel": "Dyrene;;\n;;\nNr;Ord;Andel\n" + lines("{n};{word};0,{n}", words) + ";;\n;;\n",
        "decimal commas": lines("{word};{n},5", words),
        "semicolons with prose": lines("{word};ting, sag, noget", words),
        "sep line": "sep=;\nord;antal\n" + lines("{word};{n}", words),
        "trailing separators": "ord;antal;\n" + lines("{word};{n};", words),
        "TSV": "rank\tword\tpos\n" + lines("{n}\t{word}\t{kind}", words),
        "glossary with synonyms": lines("{word}: en, to", words[:9]) + lines("{word}: tre", words[9:]),
        "glossary": lines("{word} - noget man kender", words),
        "Markdown table": "| Ord | Antal |\n|---|--:|\n" + lines("| {word} | {n} |", words),
    }


@pytest.mark.parametrize("layout", layouts(WORDS))
@pytest.mark.parametrize("words", [WORDS, MIXED], ids=["one length", "mixed lengths"])
@pytest.mark.filterwarnings("error")
def test_every_layout_gives_the_clean_list(read, words, layout):
    graph = read(layouts(words)[layout])
    assert (list(graph), graph.skipped) == (sorted(words), ())
    assert graph.name == WordGraph(words).name


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(read, encoding, line_end):
    for layout in ("plain", "capitals", "one line", "sep line", "CSV with line breaks"):
        assert list(read(layouts(WORDS)[layout].replace("\n", line_end).encode(encoding))) == sorted(WORDS)


@given(
    words=st.lists(st.text("bdfgæøå", min_size=2, max_size=6), min_size=4, max_size=30, unique=True),
    notes=st.lists(st.text(' ,;\t"\nab1', max_size=8), min_size=30, max_size=30),
    order=st.permutations(range(3)),
    separator=st.sampled_from(",;\t|"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC]),
)
def test_whatever_the_csv_module_writes(read, words, notes, order, separator, quoting):
    rows = [("word", "count", "note"), *zip(words, range(30), notes, strict=False)]
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting).writerows([row[i] for i in order] for row in rows)
    assert list(read(text.getvalue())) == sorted(words)


@pytest.mark.filterwarnings("ignore:.*Skipped")
@given(
    pieces=st.lists(st.sampled_from(["ord", "sand", "Vand", "1", "sb", *',;\t "\n\n#:-.']), max_size=25),
    column=st.sampled_from([None, None, 1, 2, "ord", "all"]),
    header=st.sampled_from([None, True, False]),
)
def test_any_text_gives_words_or_a_one_line_error(read, pieces, column, header):
    try:
        outcome = "".join(read("".join(pieces), column=column, header=header))
    except WeaverError as error:
        outcome = str(error)
    assert outcome.isalpha() or ("list.txt: " in outcome and outcome.isprintable())


@pytest.mark.parametrize(
    "text",
    [
        "Sand\nvand\nvant\nvagt",
        "kat\nsand\nvand\nvant",
        "sand\n\nvand\nvant\nvagt",
        "form\nfarm\nfirm\nfilm",
        "cold\ncord\nword\nward",
        "cold,cord,word,ward",
        "cold,cord,word\nward,warm,worm",
        "word\ncold\nword\ncord",
        "A\nHas\nThy\nWhy",
    ],
)
def test_a_real_first_word_stays(read, text):
    assert set(read(text)) == set(text.lower().replace(",", " ").split())


@pytest.mark.parametrize("text", ["ord,12\nsyd,3\nbil,4", "ord,sb\nsyd,sb\nbil,sb", "syd,1\nord,2\nbil,3"])
def test_a_row_of_data_is_no_header_whatever_its_word(read, text):
    assert list(read(text)) == ["bil", "ord", "syd"]


@pytest.mark.parametrize(
    ("first", "rest"),
    [
        ("word", "ward\nwarm\nfarm"),
        ("word", "wore\nworm\nzone"),
        ("navn", "sand\nvand\nfest"),
        ("Dyr", "hund\nkat\nabe"),
        ("stavetræning", "\n".join(WORDS)),
    ],
)
def test_header_or_word_is_asked_about(read, first, rest):
    text = f"{first}\n{rest}"
    with pytest.raises(WeaverError, match=rf"“{first}”.*header=True.*header=False"):
        read(text)
    assert set(read(text, header=True)) == set(rest.split())
    assert set(read(text, header=False)) == set(text.lower().split())


def test_a_doubtful_header_of_another_length_does_not_matter(read):
    assert list(read("Dyr\nhund\nkat\nabe", 4)) == ["hund"]


@pytest.mark.parametrize("top", ["", "Mine egne ord\n", "Mine egne ord\nnavn\n"])
def test_header_true_drops_one_heading_and_no_word(read, top):
    assert list(read((top or "dyrene\n") + lines("{word}"), header=True)) == sorted(WORDS)


def test_two_columns_of_words_are_asked_about(read):
    text = "dansk;engelsk\nhund;dog\nkat;cat\nhest;horse\n"
    with pytest.raises(WeaverError, match=r"1 \(dansk\), 2 \(engelsk\).*column="):
        read(text)
    assert list(read(text, column=1)) == ["hest", "hund", "kat"]
    for column in (2, "2", "Engelsk"):
        assert list(read(text, column=column)) == ["cat", "dog", "horse"]
    assert len(read(text, column="all")) == 6
    with pytest.raises(WeaverError, match=r"No column is named “tysk”.*dansk, engelsk"):
        read(text, column="tysk")
    with pytest.raises(WeaverError, match="no column 3"):
        read(text, column=3)


def test_a_glossary_without_a_header_is_asked_about(read):
    text = "hund,dog\nord,word\nkat,cat\n"
    with pytest.raises(WeaverError, match="column="):
        read(text)
    assert list(read(text, column=1)) == ["hund", "kat", "ord"]


@pytest.mark.parametrize(
    "text", ["ord,sand,vand\nsynd,vagt,fest", "Mine danske ord\nsand vand synd\nvagt fest"]
)
def test_a_heading_does_not_turn_wrapped_words_into_a_table(read, text):
    assert list(read(text)) == ["fest", "sand", "synd", "vagt", "vand"]


def test_narrow_lines_of_mixed_lengths_are_asked_about(read):
    text = "hund,ord,kat\nhest,elefant,ko\n"
    with pytest.raises(WeaverError, match="'all'"):
        read(text)
    assert len(read(text, column="all")) == 6


@pytest.mark.parametrize("title", ["Ordliste", "Ugens ord:"])
def test_a_title_does_not_choose_a_column(read, title):
    with pytest.raises(WeaverError, match="'all'"):
        read(f"{title}\nhund, kat\nhest, ko\nged, får\n")


def test_a_footer_with_a_colon_does_not_make_a_glossary(read):
    with pytest.warns(UserWarning, match="“Kilde:”"):
        assert set(WORDS) <= set(read("Mine ord\n" + " ".join(WORDS) + "\n\nKilde: min egen liste\n"))


def test_labels_before_words_between_spaces_are_asked_about(read):
    with pytest.raises(WeaverError, match="'all'"):
        read("Dyr: sand vand\nTing: synd vagt\n")


def test_a_ladder_on_one_line_is_no_word_with_a_note(read):
    with pytest.warns(UserWarning, match="“hund - hånd - bånd”"):
        read(lines("{word}") + "hund - hånd - bånd\n")


def test_a_name_further_down_is_a_word(read):
    assert list(read("Gloser\nord,\nløs,\nabe,\n")) == ["abe", "løs", "ord"]
    assert list(read("syd;\nbil;\nord;se side 2\nabe;et dyr\nkat;\n")) == ["abe", "bil", "kat", "ord", "syd"]


def test_labels_that_could_be_words_are_counted_as_skipped(read):
    with pytest.warns(UserWarning, match="“dyr:”"):
        assert list(read("dyr: " + wrapped(WORDS, 3, line_end="\ndyr: "))) == sorted(WORDS)


def test_lines_of_words_are_not_titles_over_a_single_word(read):
    with pytest.raises(WeaverError, match="not understood"):
        read("Ordliste\n\nhund kat hest ko\nged får gris and\nmus\n")


def test_a_wrapped_list_that_begins_with_a_name_is_asked_about(read):
    text = wrapped(["ord", *MIXED], 6)
    with pytest.raises(WeaverError, match="header=False"):
        read(text)
    assert list(read(text, header=False)) == sorted(["ord", *MIXED])


def test_an_unknown_word_class_in_the_first_row_is_asked_about(read):
    with pytest.raises(WeaverError, match=r"“hov udråb”.*header=False"):
        read("hov,udråb\n" + lines("{word},{kind}", MIXED))


def test_column_names_the_header_of_a_plain_list(read):
    assert list(read("dyr\nhund\nkat", column="dyr")) == ["hund", "kat"]


def test_skipping_gives_one_warning_with_the_count_examples_and_options(read):
    with pytest.warns(
        UserWarning, match=r"list.txt: Skipped 2 entries.*“e-mail”, “MP3”.*encoding="
    ) as caught:
        read(lines("{word}") + "e-mail\nMP3\n")
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize(
    ("top", "rest"),
    [
        ("hest gris", lines("{word}")),
        ("HEST GRIS", lines("{word}").upper()),
        ("i dag", lines("{word};{n}")),
        ("Dyr: hest", f"Ting: {', '.join(WORDS[:6])}\nResten: {', '.join(WORDS[6:])}\n"),
    ],
)
def test_a_title_that_could_be_words_is_counted_as_skipped(read, top, rest):
    with pytest.warns(UserWarning, match=f"Skipped 1 entry .*“{top}”"):
        assert set(read(f"{top}\n{rest}")) == set(WORDS)
    for titled in read(f"{top}\n\n{rest}"), read(f"{top}\n{rest}", header=True):
        assert (set(titled), titled.skipped) == (set(WORDS), ())


def test_a_row_that_ends_before_the_column_is_counted_as_skipped(read):
    with pytest.warns(UserWarning, match="1 entry.*“hest"):
        assert list(read(lines("{n},{word}") + "hest\n")) == sorted(WORDS)


def test_skipping_most_of_a_file_is_an_error(read):
    with pytest.raises(WeaverError, match=r"Most of it was not understood. Skipped 9 entries.*“hund_1”"):
        read(lines("{word}", MIXED[9:]) + lines("{word}_{n}", MIXED[:9]))


def test_section_headings_are_not_words_with_notes(read):
    with pytest.warns(UserWarning, match="“Uge 13”"):
        assert list(read("Uge 12\nsand\nvand\n\nUge 13\nsynd\nvagt\n")) == ["sand", "synd", "vagt", "vand"]


@pytest.mark.filterwarnings("ignore:.*Skipped")
def test_skipped_entries_are_listed_as_written(read):
    graph = read("e-mail\nsand\nMP3\ni dag\nvand\n2026\nsynd\n")
    assert (list(graph), graph.skipped) == (["sand", "synd", "vand"], ("e-mail", "MP3", "i dag", "2026"))
    assert "4 skipped" in repr(graph)
    assert read("ord,antal\nsand,1\nT-shirt,2\n").skipped == ("T-shirt",)
    assert read("sand 1\ni dag 2\nvand 3\nsynd 4\n").skipped == ("i dag 2",)


def test_an_empty_string_in_a_programs_list_is_passed_over(read):
    assert list(read('["", "sand", "vand"]')) == ["sand", "vand"]


@pytest.mark.parametrize(
    ("text", "danish"),
    [
        ("", "Listen indeholder ingen ord"),
        ("a1\nb2\nc3\nko", "3 opslag"),
        ("hund,dog\nkat,cat", "én kolonne"),
    ],
)
def test_an_error_can_be_told_in_danish(read, text, danish):
    with pytest.raises(WeaverError) as caught:
        read(text)
    assert danish in explain(caught.value, "da")


def test_sum_is_a_word_unless_it_is_the_sum(read):
    assert "sum" in read("ord,antal\nsom,50\nrum,20\nsum,3\n")


def test_length_keeps_one_length(read):
    assert list(read(lines("{word}", MIXED), 4)) == ["hest", "hund", "løve"]
    with pytest.raises(WeaverError, match="no words of 9 letters"):
        read(lines("{word}", MIXED), length=9)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("mac-roman", WORDS),
        ("cp850", WORDS),
        ("cp1251", ["кот", "кит", "рот"]),
        ("cp1250", ["mały", "stół", "mąka"]),
    ],
)
def test_other_code_pages_are_read_when_named(read, encoding, words):
    data = lines("{word}", words).encode(encoding)
    assert list(read(data, encoding=encoding)) == sorted(words)
    assert list(read(lines("{word}", words).encode("utf-16-le"))) == sorted(words)


@pytest.mark.parametrize(
    "data",
    [
        lines("{word}").encode("mac-roman"),
        lines("{word}").encode("cp850"),
        "mały\nstół\nmąka\n".encode("cp1250"),
        lines("{word}").encode() + "føre\n".encode("cp1252"),
        codecs.BOM_UTF8 + lines("{word}").encode("cp1252"),
    ],
    ids=["Mac", "DOS", "Polish", "mixed", "wrong mark"],
)
def test_a_wrong_code_page_does_not_pass_in_silence(read, data):
    with (
        warnings.catch_warnings(action="error"),
        pytest.raises((WeaverError, UserWarning), match="encoding="),
    ):
        read(data)


@pytest.mark.filterwarnings("ignore:.*Skipped")
def test_windows_punctuation_is_not_taken_for_another_code_page(read):
    graph = read("“Ugens ord” – uge 3\ncœur\nl’eau\nété\nbæreevne\n".encode("cp1252"))
    assert (list(graph), graph.skipped) == (["bæreevne", "cœur", "été"], ("l’eau",))


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (b"sand\nf\xf8dt", {"encoding": "utf-8"}, "not valid utf-8"),
        ("født".encode("utf-16")[:-1], {}, "not UTF-8, UTF-16"),
        (b"sand", {"encoding": "klingon"}, "no text encoding"),
        (b"sand", {"encoding": "base64"}, "no text encoding"),
        (b"", {}, "no words"),
        (b"word,count\n", {}, "no words"),
        (b"1\n2\n3\n", {}, "no words.*“1”"),
        (b"sand\n" + b"a" * (MAX_WORD_LETTERS + 1), {}, f"may have {MAX_WORD_LETTERS}"),
        (b"{\\rtf1 sand}", {}, "RTF"),
        (b"<html>\n<body>\nsand\n", {}, "HTML"),
        (b'[{"word": "sand"}, {"word": "vand"}]', {}, "JSON"),
        (gzip.compress(b"sand", mtime=0), {}, "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", {}, "binary"),
        (bytes(1000), {}, "binary"),
        (random.Random(1).randbytes(5000), {}, "binary"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_content_says_why(read, data, options, message):
    with pytest.raises(WeaverError, match=rf"list\.txt: .*{message}"):
        read(data, **options)


def test_a_spreadsheet_is_told_to_become_csv(read):
    workbook = io.BytesIO()
    with zipfile.ZipFile(workbook, "w") as archive:
        archive.writestr("xl/workbook.xml", "sand")
    with pytest.raises(WeaverError, match=r"Excel.*CSV"):
        read(workbook.getvalue())


def test_the_longest_allowed_word_is_read(read):
    assert "a" * MAX_WORD_LETTERS in read("sand\n" + "a" * MAX_WORD_LETTERS)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(WeaverError, match=r"too large.*100 MB"):
        WordGraph.from_file(tmp_path / "huge.txt")


def test_bad_paths(tmp_path):
    cases = {tmp_path / "gone.txt": "no such file", tmp_path: "folder", "a\0b": "cannot be read", 3: "a path"}
    for path, message in cases.items():
        with pytest.raises(WeaverError, match=message):
            WordGraph.from_file(path)


@pytest.mark.parametrize(
    ("option", "value"),
    [("length", "4"), ("length", 0), ("column", 0), ("column", []), ("encoding", 8), ("header", "no")],
)
def test_bad_options(read, option, value):
    with pytest.raises(WeaverError, match=f"{option}= takes"):
        read("sand", **{option: value})
