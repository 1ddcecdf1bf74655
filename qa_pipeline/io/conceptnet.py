"""Relations between English words, from ConceptNet."""

import re
from collections import defaultdict

from ..errors import InputError
from ..storage import PathLike
from ..text.lexicon import FUNCTION_WORDS
from ..text.words import stem_word
from .files import read_lines

# Stored models use a relation's position in this list, from 1, as its id. If a pair of words has
# several relations, the lowest id is used.
RELATIONS = (
    "Antonym DistinctFrom Synonym NotIsA NotHasA NotMadeOf NotCapableOf NotDesires NotHasProperty "
    "AtLocation UsedFor PartOf MadeOf Causes CausesDesire HasPrerequisite HasSubevent "
    "HasFirstSubevent HasLastSubevent MotivatedByGoal Entails MannerOf CapableOf Desires CreatedBy "
    "ReceivesAction DefinedAs InstanceOf IsA HasA HasProperty LocatedNear SimilarTo SymbolOf "
    "FormOf DerivedFrom EtymologicallyDerivedFrom EtymologicallyRelatedTo HasContext RelatedTo"
).split()
_RELATION_IDS = {name.lower(): position for position, name in enumerate(RELATIONS, 1)}
_ASSERTION = re.compile(r"/a/\S*\t/r/(\w+)\t/c/en/([^\W_]+)(?:/\S*)?\t/c/en/([^\W_]+)[/\t]")
_TRIPLE = re.compile(r"\s*(\w+)[\s,;]+(\w+)[\s,;]+(\w+)\s*$")

# The relation id of each pair of stems, in both directions.
type Relations = dict[str, dict[str, int]]


def read_conceptnet(path: PathLike) -> Relations:
    """Read the official assertions CSV, or lines of `Relation head tail`.

    Raises:
        InputError: The file is unreadable, or has no relation between English words.
    """
    relations: Relations = defaultdict(dict)
    for line in read_lines(path):
        match = (_ASSERTION if line.startswith("/a/") else _TRIPLE).match(line.lower())
        if match and match[1] in _RELATION_IDS and FUNCTION_WORDS.isdisjoint(match.groups()):
            head, tail = map(stem_word, match.group(2, 3))
            relation_id = _RELATION_IDS[match[1]]
            relation_id = min(relation_id, relations[head].get(tail, relation_id))
            relations[head][tail] = relations[tail][head] = relation_id
    if not relations:
        raise InputError(f"{path} holds no ConceptNet relations between English words")
    return dict(relations)
