#!/usr/bin/python3
"""The baseline for bench-outline: prints the seconds that scikit-image takes to outline a mask."""
import sys
import timeit

import numpy
from skimage import io, measure


def outline(solid: numpy.ndarray) -> list[numpy.ndarray]:
    return [measure.approximate_polygon(contour, 1) for contour in measure.find_contours(solid, 0.5)]


mask = numpy.pad(io.imread(sys.argv[1])[:, :, 3] > 0, 1).astype(float)
print(min(timeit.repeat(lambda: outline(mask), number=1, repeat=7)))
