live_sources = files('analyst.c', 'cockpit.c', 'logbook.c')
