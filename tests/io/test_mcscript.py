import pytest

from qa_pipeline import InputError
from qa_pipeline.io.conceptnet import RELATIONS, read_conceptnet
from qa_pipeline.io.mcscript import read_mcscript

ENTITY = '<!DOCTYPE data [<!ENTITY x SYSTEM "secret.txt">]>\n<data>'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_named_dtd_is_not_needed(stories, stories_file, tmp_path, encoding):
    text = stories_file.read_text().replace("<data>", '<!DOCTYPE data SYSTEM "none.dtd">\n<data>')
    (path := tmp_path / "in.xml").write_text(text.replace("True", "true"), encoding)
    assert read_mcscript(path) == stories
    assert (stories[4].id, stories[4].correct, stories[4].choices) == ("1-1", 1, ("Sand", "Air"))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("</questions>", "</question>", "not valid XML: mismatched tag: line 18"),
        ("<data>", ENTITY, "declares an entity"),
        ("<data>", '<!DOCTYPE data [<!ENTITY a "aaaa">]><data>', "declares an entity"),
        ('text="Sand"', 'text=" "', "instance 1, question 1: the choice at index 0 is blank"),
        ('<answer correct="False" id="0" text="Sand"/>', "", "question 1: .* at least two"),
        ('"False" id="0" text="Sand"', '"True" text="Sand"', "2 choices are marked correct"),
        ("text>", "story>", "instance 0, question 0: the passage is blank"),
        ("instance", "item", "holds no MCScript questions"),
    ],
)
def test_a_bad_file_names_the_cause_and_location(stories_file, tmp_path, old, new, cause):
    (path := tmp_path / "in.xml").write_text(stories_file.read_text().replace(old, new))
    with pytest.raises(InputError, match=cause):
        read_mcscript(path)


def test_official_conceptnet_and_triples_read_alike(tmp_path):
    edges = [
        ("RelatedTo", "en/oven", "en/baking"),
        ("UsedFor", "en/oven/n", "en/bake/v/wn"),
        ("Synonym", "en/oven", "fr/four"),
        ("IsA", "en/dutch_oven", "en/pot"),
    ]
    template = "/a/[/r/{0}/,/c/{1}/,/c/{2}/]\t/r/{0}\t/c/{1}\t/c/{2}\t{{}}\n"
    lines = [template.format(*edge) for edge in edges]
    (official := tmp_path / "assertions.csv").write_text("".join(lines))
    (triples := tmp_path / "triples.txt").write_text("UsedFor oven bake\n")
    used_for = RELATIONS.index("UsedFor") + 1
    expected = {"oven": {"bake": used_for}, "bake": {"oven": used_for}}
    assert read_conceptnet(official) == read_conceptnet(triples) == expected
    triples.write_text("Something else.")
    with pytest.raises(InputError, match="no ConceptNet relations"):
        read_conceptnet(triples)
