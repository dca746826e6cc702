<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.skrov.Skrov" path="/org/skrov/Skrov/">
    <key name="window-size" type="(ii)">
      <default>(1280, 720)</default>
      <summary>The window's width and height</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="panel" type="b">
      <default>true</default>
      <summary>Whether the side panel shows</summary>
    </key>
    <key name="page" type="s">
      <default>'checks'</default>
      <summary>The side panel's page</summary>
    </key>
    <key name="minimap" type="b">
      <default>true</default>
      <summary>Whether a minimap shows while part of the level is out of sight</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Whether test flights have sound</summary>
    </key>
    <key name="dark" type="b">
      <default>false</default>
      <summary>Whether to use the dark style even if the desktop does not prefer it</summary>
    </key>
    <key name="welcome" type="b">
      <default>true</default>
      <summary>Whether a start without a level shows the start page, or else a sample</summary>
    </key>
    <key name="keys" type="a{ss}">
      <default>{}</default>
      <summary>The keys that differ from the defaults, by command, parted by spaces</summary>
    </key>
    <key name="tool-options" type="a{si}">
      <default>{}</default>
      <summary>The tools' options, such as size; eraser.size is that tool's, where it differs</summary>
    </key>
    <key name="overlays" type="a{sb}">
      <default>{}</default>
      <summary>Which overlays show, by name</summary>
    </key>
    <key name="game" type="s">
      <default>'diver'</default>
      <summary>The game of the latest new level: a built-in name, the URI of a profile, or nothing</summary>
    </key>
    <key name="recent-games" type="as">
      <default>[]</default>
      <summary>The URIs of recent game profiles, the latest first</summary>
    </key>
    <key name="exports" type="a(aysayd)">
      <default>[]</default>
      <summary>The last export of each level and pack: its path, the format, the output and the tolerance</summary>
    </key>
    <key name="page-options" type="a{s(ubay)}">
      <default>{}</default>
      <summary>For each export to the web, by the URI of its output: the guidance that is off, whether it has a time to beat, and the file with that flight</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The URIs of recent levels, the latest first</summary>
    </key>
  </schema>
</schemalist>
