<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/web">
    <file>controls.js</file>
    <file>drawing.js</file>
    <file>flights.js</file>
    <file>mission.js</file>
    <file>page.css</file>
    <file>page.html</file>
    <file>physics.js</file>
    <file>physics.wasm</file>
    <file>player.js</file>
  </gresource>
</gresources>
