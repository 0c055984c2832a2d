# Each folder is one unit.
platform_units = {}
foreach folder : platform_folders
  platform_units += {
    folder: custom_target(output: folder + '_unit.cpp', depfile: folder + '_unit.d',
      command: [write_unit, 'shared/platform' / folder / '*.cpp']),
  }
endforeach

# The files at the top use no SDL, and are all that most tests link.
platform_library = static_library('platform',
  custom_target(output: 'platform_unit.cpp', depfile: 'platform_unit.d',
    command: [write_unit, 'shared/platform/*.cpp']),
  dependencies: precompiled,
)
platform_core = declare_dependency(link_with: platform_library, dependencies: precompiled)

# This paints every pixel of a screenshot, which is too slow unoptimised.
mesh = static_library('platform-mesh', platform_units['mesh'],
  include_directories: shared_include,
  override_options: get_option('optimization') == '0' ? ['optimization=1'] : [],
)

sdl_units = []
foreach folder, unit : platform_units
  if folder != 'mesh' and (folder != 'mixer' or mixer.found())
    sdl_units += unit
  endif
endforeach
sdl_packages = mixer.found() ? [sdl, mixer] : sdl
platform_sdl_library = static_library('platform-sdl', sdl_units,
  objects: mesh.extract_all_objects(recursive: false),
  cpp_args: '-DDAYBREAK_ASSETS="@0@"'.format(meson.project_source_root() / 'shared/assets'),
  dependencies: [platform_core, sdl_packages],
)
platform_sdl = declare_dependency(
  link_with: platform_sdl_library,
  dependencies: [platform_core, sdl_packages],
)
