"""MPFN, the Multi-Perspective Fusion Network. Section and equation numbers are its paper's.

Section 3.1, the encoding layer (equations 1 to 5): `encoding`, over the tokens from `inputs`.
Section 3.2, the context fusion layer (equations 6 to 10): `fusion`.
Section 3.3, the output layer (equation 11): `fusion`.
Section 4.1, the hyperparameters and the loss: `settings` and `training`.
Section 4.6, the visualization: `heat_map`.
"""
