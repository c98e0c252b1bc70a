"""Times the statistics of a 24-megapixel colour pair in NumPy and scikit-image.

It leaves out local entropy and repeated blocks, which CipherLens's time includes.
"""
import time

import numpy as np
from skimage.metrics import structural_similarity

a, b = np.random.default_rng(1).integers(0, 256, (2, 4000, 6000, 3), dtype=np.uint8)
start = time.perf_counter()
for channel in range(3):
    x, y = a[..., channel], b[..., channel]
    for s in (x, y):
        counts = np.bincount(s.ravel(), minlength=256)
        p = counts[counts > 0] / s.size
        entropy = -(p * np.log2(p)).sum()
        chi_square = ((counts - s.size / 256) ** 2).sum() / (s.size / 256)
        pairs = ((s[:, :-1], s[:, 1:]), (s[:-1], s[1:]), (s[:-1, :-1], s[1:, 1:]))
        correlations = [np.corrcoef(u.ravel(), v.ravel())[0, 1] for u, v in pairs]
    d = x.astype(np.int32) - y
    npcr, uaci, mse = (d != 0).mean(), np.abs(d).mean() / 255, (d * d).mean()
    ssim = structural_similarity(x, y, data_range=255, gaussian_weights=True, use_sample_covariance=False)
print(f"{time.perf_counter() - start:.2f} s")
