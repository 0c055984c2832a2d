# Each stage is a library of its engine and games, and a program: `meson compile day09`.

# The first days to need these.
first_day_with_formats = 23
first_day_with_sdl = 30 # until then only the program links SDL, and the tests do not
first_day_with_sound = 31

stage_main = static_library('stage-main', 'main.cpp',
  dependencies: precompiled,
  build_by_default: false,
)

stage_libraries = {}
stage_programs = {}
foreach stage : stages
  name = stage['name']
  needs = [platform_core]
  if stage['day'] >= first_day_with_formats
    needs += formats
  endif
  if stage['day'] >= first_day_with_sdl
    needs += platform_sdl
  endif
  if stage['day'] >= first_day_with_sound
    needs += mixer
  endif

  engine = declare_dependency(
    link_with: static_library(name + '-engine',
      custom_target(output: name + '_engine.cpp', depfile: name + '_engine.d',
        command: [write_unit, stage['folder'] / 'engine/**']),
      include_directories: stage['include'],
      dependencies: needs,
    ),
    include_directories: stage['include'],
    dependencies: needs,
  )

  patterns = []
  foreach game : stage['games']
    patterns += stage['folder'] / 'games' / game / '**'
  endforeach
  library = declare_dependency(
    link_with: static_library(name + '-games',
      custom_target(output: name + '_games.cpp', depfile: name + '_games.d',
        command: [write_unit, patterns]),
      custom_target(output: name + '_game_list.cpp', capture: true,
        command: [shell, files('write_games.sh'),
                  meson.project_source_root() / stage['folder'] / 'games', stage['games']]),
      dependencies: engine,
      override_options: ['unity=on'],
    ),
    dependencies: engine,
  )

  program = executable(name,
    objects: stage_main.extract_all_objects(recursive: false),
    dependencies: [library, platform_sdl],
  )
  # A stage that lacks a package is left out.
  if not is_disabler(program)
    stage_libraries += {name: library}
    stage_programs += {name: program}
  endif
  if name == 'final'
    final_engine = engine
  endif
endforeach
