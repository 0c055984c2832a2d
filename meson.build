project('daybreak', 'cpp',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  # The defaults are the quickest to compile. For playing, add --buildtype=release.
  default_options: [
    'cpp_std=c++20',
    'warning_level=3',
    'optimization=0',
    'debug=false',
    'b_staticpic=false',
  ],
)

fs = import('fs')
compiler = meson.get_compiler('cpp')

# A fused multiply-add rounds differently, so an optimised build would not replay a recording.
exact_arithmetic = compiler.get_supported_arguments('-ffp-contract=off')
# From g++ 13 on, any function that takes a temporary and returns a reference sets this off.
false_alarms = compiler.get_supported_arguments('-Wno-dangling-reference')
add_project_arguments(exact_arithmetic, false_alarms, '-Wshadow', '-Wno-missing-field-initializers',
  language: 'cpp')
fast_linker = compiler.first_supported_link_argument('-fuse-ld=mold', '-fuse-ld=gold')
add_project_link_arguments(fast_linker, language: 'cpp')

# Days 1 to 22 need only these.
threads = dependency('threads')
sdl = [
  dependency('sdl2', include_type: 'system'),
  dependency('SDL2_ttf', include_type: 'system'),
  dependency('SDL2_image', include_type: 'system'),
]

# In the course, whatever needs one of these is left out when it is missing.
engine_only = meson.is_subproject() or not get_option('course')
optional = {
  'required': engine_only,
  'disabler': true,
  'method': 'pkg-config',
  'include_type': 'system',
}
mixer = dependency('SDL2_mixer', kwargs: optional)
json = dependency('nlohmann_json', kwargs: optional)
pugixml = dependency('pugixml', kwargs: optional)
zlib = dependency('zlib', kwargs: optional)
zstd = dependency('libzstd', kwargs: optional)

shared_include = include_directories('shared')
shell = find_program('sh')
list_folders = [shell, files('shared/build/list_folders.sh')]
platform_folders = run_command(list_folders, 'shared/platform', '*.cpp', check: true).stdout().split()

# custom_target(output: 'x_unit.cpp', depfile: 'x_unit.d', command: [write_unit, 'folder/*.cpp'])
write_unit = [
  shell, files('shared/build/write_unit.sh'), meson.project_source_root(), '@OUTPUT@', '@DEPFILE@',
]

if engine_only
  subdir('final')
  subdir_done()
endif

catch2 = dependency('catch2', include_type: 'system')
fmt = dependency('fmt', kwargs: optional)
cli11 = dependency('CLI11', kwargs: optional)
libmd = dependency('libmd', kwargs: optional)

# The mixer's own flags define macros of the C library, and would rule out the precompiled header.
mixer = declare_dependency(
  compile_args: '-isystem' + mixer.get_variable('includedir') / 'SDL2',
  dependencies: mixer.partial_dependency(link_args: true),
)

subdir('shared/build')
subdir('shared/platform')
subdir('shared/formats')
subdir('shared/course')

# A stage's own meson.build sets `games`. The newest come first, because Ninja starts jobs in the
# order given and theirs are the longest.
stage_folders = []
foreach folder : run_command(list_folders, 'days', 'engine', check: true).stdout().split()
  stage_folders = ['days' / folder] + stage_folders
endforeach
if fs.is_dir('final/engine')
  stage_folders = ['final'] + stage_folders
endif

stages = []
foreach folder : stage_folders
  subdir(folder)
  number = fs.name(folder).split('-')[0]
  stages += {
    'name': folder == 'final' ? 'final' : 'day' + number,
    'day': folder == 'final' ? stage_folders.length() : number.to_int(),
    'folder': folder,
    'include': include_directories(folder),
    'games': games,
  }
endforeach

subdir('shared/stages')
subdir('tests')
