# These are compiled into the web page too.
portable_flight_sources = files('portable/touchdown.c', 'portable/waypoint.c')
portable_flight_headers = files('portable/touchdown.h', 'portable/waypoint.h')

flight_dependencies = [io_dep]
flight_library = static_library('skrov-flight',
  'bounce.c',
  'checkpoints.c',
  'clock.c',
  'landing.c',
  'moment.c',
  'objectives.c',
  'probe-room.c',
  'probe.c',
  'sample.c',
  'timeline.c',
  'track.c',
  'turned-hull.c',
  portable_flight_sources,
  dependencies: flight_dependencies,
)
flight_dep = declare_dependency(link_with: flight_library, dependencies: flight_dependencies)
