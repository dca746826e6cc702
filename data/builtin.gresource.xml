<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/">
    <file>builtin/asteroids.png</file>
    <file>builtin/asteroids.skrov.json</file>
    <file>builtin/lagoon-plain.png</file>
    <file>builtin/lagoon-plain-terrain.png</file>
    <file>builtin/lagoon-plain.skrov.json</file>
    <file>builtin/boulder.png</file>
    <file>builtin/canopy-plain.png</file>
    <file>builtin/cave.png</file>
    <file>builtin/crystal.png</file>
    <file>builtin/depot-plain.png</file>
    <file>builtin/first-hop.png</file>
    <file>builtin/furnace-plain.png</file>
    <file>builtin/grotto-plain.png</file>
    <file>builtin/mesa-plain.png</file>
    <file>builtin/missing.png</file>
    <file>builtin/outpost.png</file>
    <file>builtin/outpost_masked.png</file>
    <file>builtin/pebble.png</file>
    <file>builtin/rock.png</file>
    <file>builtin/skiff.png</file>
    <file>builtin/squeeze.png</file>
    <file>builtin/tour.skrov-pack.json</file>
  </gresource>
</gresources>
