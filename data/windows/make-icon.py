"""usage: make-icon.py RSVG_CONVERT SVG ICO
Draws an SVG file at each size that Explorer shows, and packs the PNG images into an icon."""
import struct
import subprocess
import sys

SIZES = [16, 24, 32, 48, 64, 256]
converter, source, target = sys.argv[1:]

images = [subprocess.check_output([converter, "-w", str(size), "-h", str(size), source]) for size in SIZES]
directory = struct.pack("<HHH", 0, 1, len(SIZES))
offset = len(directory) + 16 * len(SIZES)
for size, image in zip(SIZES, images):
    directory += struct.pack("<BBxxHHII", size % 256, size % 256, 1, 32, len(image), offset)
    offset += len(image)
with open(target, "wb") as file:
    file.write(directory + b"".join(images))
