#!/usr/bin/python3
"""The pose map by pygame's Mask.convolve, as the baseline for bench-analysis.

Reads the level's width and height, a line of 0 and 1 for its solid pixels, and a line of x y pairs
for each hull. Prints the seconds of the best round, and the number of blocked poses.
"""
import os
import sys
import time

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame


def mask_of(size, points):
    mask = pygame.mask.Mask(size)
    for point in points:
        mask.set_at(point)
    return mask


def read_hull(line):
    """The hull's mask, and the offset that puts the result where the ship's centre is."""
    numbers = [int(word) for word in line.split()]
    xs, ys = numbers[0::2], numbers[1::2]
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    points = [(x - left, y - top) for x, y in zip(xs, ys)]
    return mask_of((right - left + 1, bottom - top + 1), points), (-right, -bottom)


def main(path):
    with open(path) as file:
        size = width, _ = tuple(int(word) for word in file.readline().split())
        pixels = file.readline()
        hulls = [read_hull(line) for line in file]
    solid = mask_of(size, ((i % width, i // width) for i, bit in enumerate(pixels) if bit == "1"))

    rounds = []
    for _ in range(7):
        start = time.perf_counter()
        planes = [solid.convolve(hull, pygame.mask.Mask(size), offset) for hull, offset in hulls]
        rounds.append(time.perf_counter() - start)
    print(min(rounds), sum(plane.count() for plane in planes))


main(sys.argv[1])
