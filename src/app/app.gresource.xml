<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/skrov/Skrov">
    <file>style.css</file>
    <file>window/window.ui</file>
    <file>dialogs/import-dialog.ui</file>
    <file>dialogs/size-dialog.ui</file>
    <file>panels/banner.ui</file>
    <file>panels/checks-page.ui</file>
    <file>panels/flight-bar.ui</file>
    <file>panels/flight-page.ui</file>
    <file>panels/hotspots.ui</file>
    <file>panels/flight-list.ui</file>
    <file>panels/difficulty.ui</file>
    <file>panels/gauges.ui</file>
    <file>panels/inspector.ui</file>
    <file>panels/minimap.ui</file>
    <file>panels/objects-page.ui</file>
    <file>panels/rules-page.ui</file>
    <file>panels/ship-page.ui</file>
    <file>panels/status-bar.ui</file>
    <file>panels/toolbox.ui</file>
  </gresource>
</gresources>
