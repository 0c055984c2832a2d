# Each folder is one unit. Only sdl/ uses SDL, so most tests link the rest alone.
platform_units = [
  custom_target(output: 'platform_unit.cpp', depfile: 'platform_unit.d',
    command: [write_unit, 'shared/platform/*.cpp']),
]
foreach folder : run_command(list_folders, '.', '*.cpp', check: true).stdout().split()
  if folder != 'sdl'
    platform_units += custom_target(output: folder + '_unit.cpp', depfile: folder + '_unit.d',
      command: [write_unit, 'shared/platform' / folder / '*.cpp'])
  endif
endforeach
sdl_unit = custom_target(output: 'sdl_unit.cpp', depfile: 'sdl_unit.d',
  command: [write_unit, 'shared/platform/sdl/*.cpp'])

platform_library = static_library('platform', platform_units, dependencies: precompiled)
platform_core = declare_dependency(link_with: platform_library, dependencies: precompiled)

if mixer.found()
  sdl += declare_dependency(compile_args: '-DDAYBREAK_MIXER', dependencies: mixer)
endif
platform_sdl_library = static_library('platform-sdl', sdl_unit,
  cpp_args: '-DDAYBREAK_ASSETS="@0@"'.format(meson.project_source_root() / 'shared/assets'),
  dependencies: [platform_core, sdl],
)
platform_sdl = declare_dependency(
  link_with: platform_sdl_library,
  dependencies: [platform_core, sdl],
)
