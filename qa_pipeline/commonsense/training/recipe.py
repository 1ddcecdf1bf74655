"""The settings of an MPFN training run."""

from dataclasses import dataclass, field, replace

from ...errors import InputError, require_positive
from ..settings import Settings

MAX_RETELLINGS = 1000
# The values that apply to a checkpoint that was saved before these fields existed.
LEGACY_SETTINGS = {"retellings": 0, "batch_size": 32, "muon": False}


@dataclass(frozen=True)
class MPFNRecipe:
    """The options of `train mpfn`. The field names are keys in checkpoints.

    Attributes:
        settings: The architecture. With `start`, only the dropout rates may be set.
        epochs: The number of passes over the stories and their retellings.
        learning_rate: By default the paper's, or a tenth of it with `base` or `start`.
        seed: The seed of the initial weights, the batches and dropout.
        vectors: A GloVe or fastText file that replaces the shipped word table.
        conceptnet: A file of ConceptNet relations.
        conceptnet_share: The fraction of steps that use the relations.
        base: A pretrained BERT or RoBERTa that replaces the encoding layer.
        teacher: A choice model to distil from.
        start: A choice model whose architecture and weights training starts from.
        frozen_layers: The number of a pretrained encoder's lowest layers that are not trained.
        retellings: The number of augmented versions of each story, which `teacher` labels.
        batch_size: The approximate number of labelled questions in a step.
        muon: Train the matrices with Muon instead of Adam.

    Raises:
        InputError: A value is out of range, or two options conflict.
    """

    settings: Settings = field(default_factory=Settings)
    epochs: int = 30
    learning_rate: float | None = None
    seed: int = 0
    vectors: str | None = None
    conceptnet: str | None = None
    conceptnet_share: float = 1.0
    base: str | None = None
    teacher: str | None = None
    start: str | None = None
    frozen_layers: int | None = None
    retellings: int = 0
    batch_size: int = 32
    muon: bool = False

    def __post_init__(self) -> None:
        require_positive(epochs=self.epochs, batch_size=self.batch_size)
        if not 0 <= self.retellings <= MAX_RETELLINGS:
            raise InputError(
                f"retellings must be from 0 to {MAX_RETELLINGS}; got {self.retellings}"
            )
        if self.retellings and not self.teacher:
            raise InputError(
                f"retellings={self.retellings} adds unlabelled stories: give a teacher"
            )
        if self.learning_rate is not None:
            require_positive(learning_rate=self.learning_rate)
        if not 0 <= self.conceptnet_share <= 1:
            raise InputError(f"conceptnet_share must be from 0 to 1; got {self.conceptnet_share}")
        if self.base and (self.vectors or self.conceptnet or self.settings.without):
            raise InputError("base replaces the word inputs: omit vectors, conceptnet and without")
        changes_architecture = self.apply_dropout_rates(Settings()) != self.settings
        if self.start and (self.base or self.vectors or changes_architecture):
            raise InputError(
                f"start '{self.start}' has its own architecture: "
                "omit base, vectors, perspectives, aggregate and without"
            )

    def apply_dropout_rates(self, settings: Settings) -> Settings:
        """Return `settings` with this recipe's dropout rates."""
        return replace(
            settings,
            word_dropout=self.settings.word_dropout,
            context_dropout=self.settings.context_dropout,
        )
