# These need nothing but the DLL, so that CI can run them without the other libraries.
dll = physics_libraries.get_shared_lib()
on_linux = static_library('linux-physics', physics_sources, c_args: '-ffp-contract=off',
  override_options: 'warning_level=0', native: true)
header = include_directories('../../../src/physics')
programs = []
foreach name, source : {
  'replay': 'replay.c', 'flights': '../../physics/long-flights.c', 'missions': 'long-missions.c',
}
  programs += executable(name, source, include_directories: header, link_with: dll)
  if name != 'replay'
    programs += executable('linux-' + name, source, include_directories: header, link_with: on_linux,
      link_args: '-lm', override_options: 'warning_level=0', native: true)
  endif
endforeach

test('dll', files('test-dll.py'), args: [dll, programs], suite: 'physics', protocol: 'tap', timeout: 300)
