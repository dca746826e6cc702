lab_sources = files(
  'bounce.c',
  'box-fit.c',
  'checkpoints.c',
  'clock.c',
  'hull-study.c',
  'landing.c',
  'moment.c',
  'probe.c',
  'sample.c',
  'timeline.c',
  'track.c',
  'turned-hull.c',
)
