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
  dependencies: flight_dependencies,
)
flight_dep = declare_dependency(link_with: flight_library, dependencies: flight_dependencies)
