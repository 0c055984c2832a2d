# This stage's games, the main one first.
games = [
  'menu',
  'blockout',
  'boss',
  'bouncing-triangle',
  'falling-boxes',
  'frame-rate',
  'map-viewer',
  'orbits',
  'platformer',
  'predator-prey',
  'puzzle',
  'runner',
  'sat-visualiser',
  'shape-gallery',
  'ship',
  'shooter',
  'steering',
  'swarm',
  'tile-quest',
  'traffic-lights',
  'triangles',
  'turret',
  'whack-a-mole',
]

# The rest makes `daybreak`, the library that other projects install or use as a subproject: the
# finished engine, with the platform and the file readers.
packages = [threads, sdl, mixer, json, pugixml, zlib, zstd]
if is_disabler(declare_dependency(dependencies: packages))
  subdir_done()
endif

parts = {
  'engine': 'final/engine/**',
  'formats': 'shared/formats/**',
  'platform': 'shared/platform/*.cpp',
}
foreach part : platform_folders
  parts += {part: 'shared/platform' / part / '*.cpp'}
endforeach
units = []
foreach part, pattern : parts
  units += custom_target(output: part + '_unit.cpp', depfile: part + '_unit.d',
    command: [write_unit, pattern])
endforeach

installing = not meson.is_subproject()
data_folder = get_option('prefix') / get_option('datadir') / 'daybreak'
asset_folders = [data_folder]
if not installing
  asset_folders = [meson.project_source_root() / 'shared/assets', data_folder]
endif

# The course's default is to compile quickly, but nobody wants to install a slow engine.
options = ['cpp_std=c++20']
if get_option('optimization') == '0' and not get_option('debug')
  options += 'optimization=2'
endif

daybreak_include = [include_directories('.'), shared_include]
daybreak = static_library('daybreak', units,
  cpp_args: '-DDAYBREAK_ASSETS="@0@"'.format('","'.join(asset_folders)),
  include_directories: daybreak_include,
  dependencies: packages,
  override_options: options,
  pic: true,
  install: installing,
)
meson.override_dependency('daybreak', declare_dependency(
  link_with: daybreak,
  compile_args: exact_arithmetic,
  include_directories: daybreak_include,
  dependencies: packages,
))

# A game that is installed needs the font, however it came by the library.
install_subdir('../shared/assets', install_dir: data_folder, strip_directory: true)
install_data('../LICENSE', install_dir: data_folder)

if installing
  foreach part : ['engine', '../shared/platform', '../shared/formats']
    others = run_command(shell, '-c', 'cd "$0" && find * -type f ! -name "*.hpp"', part, check: true)
    install_subdir(part,
      install_dir: get_option('includedir') / 'daybreak',
      exclude_files: others.stdout().split(),
      exclude_directories: ['sdl', 'mixer'],
    )
  endforeach
  import('pkgconfig').generate(daybreak,
    description: 'A 2D game engine in C++20',
    subdirs: 'daybreak',
    extra_cflags: exact_arithmetic,
  )
endif
