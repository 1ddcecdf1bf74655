"""A product-quantised word table: under three bits a number, or it is most of a small reader."""

from typing import Self

import torch
from torch import Tensor, nn

NUMBERS_PER_CODE = 3
CODEBOOK_SIZE = 256
SAMPLE_SIZE = 200_000
K_MEANS_ITERATIONS = 30


class CodedEmbedding(nn.Module):
    """Each byte selects three numbers from one shared codebook. Rows and columns have scales."""

    codes: Tensor
    codebook: Tensor
    row_scales: Tensor
    column_scales: Tensor
    mean: Tensor

    def __init__(self, word_count: int, width: int) -> None:
        super().__init__()
        self.width = width
        self.register_buffer("codes", torch.zeros(word_count, -(-width // NUMBERS_PER_CODE)).byte())
        self.register_buffer("codebook", torch.zeros(CODEBOOK_SIZE, NUMBERS_PER_CODE))
        self.register_buffer("row_scales", torch.zeros(word_count, 1))
        self.register_buffer("column_scales", torch.zeros(width))
        self.register_buffer("mean", torch.zeros(width))

    @classmethod
    def fit(cls, table: Tensor) -> Self:
        """Quantise `table` by k-means, on its own device and with torch's random state."""
        coded = cls(*table.shape)
        coded.mean = table.mean(dim=0)
        coded.column_scales = table.std(dim=0)
        standard = (table - coded.mean) / coded.column_scales
        coded.row_scales = standard.square().mean(dim=1, keepdim=True).sqrt()
        padding = 0, -coded.width % NUMBERS_PER_CODE
        points = nn.functional.pad(standard / coded.row_scales, padding).view(-1, NUMBERS_PER_CODE)
        sample = points[torch.randint(len(points), (min(SAMPLE_SIZE, 4 * len(points)),))]
        codebook = points[torch.randint(len(points), (CODEBOOK_SIZE,))]

        def find_codes(vectors: Tensor) -> Tensor:
            # The squared distance, less the vector's own squared norm.
            return torch.addmm(codebook.square().sum(1), vectors, codebook.T, alpha=-2).argmin(1)

        for _ in range(K_MEANS_ITERATIONS):
            indices = find_codes(sample)[:, None].expand_as(sample)
            codebook.scatter_reduce_(0, indices, sample, "mean", include_self=False)
        coded.codebook = codebook
        codes = torch.cat([find_codes(chunk).byte() for chunk in points.split(SAMPLE_SIZE // 10)])
        coded.codes = codes.view(len(table), -1)
        return coded

    def forward(self, ids: Tensor) -> Tensor:
        numbers = self.codebook[self.codes[ids].long()].flatten(-2)[..., : self.width]
        return numbers * self.row_scales[ids] * self.column_scales + self.mean
