# Every test() is a Catch2 program: `./course test` runs them all and adds up their test cases.
tests_include = include_directories('.')
source_define = '-DDAYBREAK_SOURCE="@0@"'.format(meson.project_source_root())
test_timeout = 1800

catch_main = static_library('catch-main', 'harness/main.cpp',
  include_directories: [shared_include, tests_include],
  dependencies: catch2,
)

# What is compiled here sees no engine, so one copy serves every stage.
harness_unit = custom_target(output: 'harness_unit.cpp', depfile: 'harness_unit.d',
  command: [write_unit, 'tests/harness/*.cpp', '!tests/harness/main.cpp'])
harness_library = static_library('harness', harness_unit,
  cpp_args: source_define,
  include_directories: tests_include,
  dependencies: platform_core,
)
harness = declare_dependency(
  link_with: [harness_library, catch_main],
  compile_args: source_define,
  include_directories: tests_include,
  dependencies: [platform_core, catch2],
)

foreach folder, needs : {'platform': [platform_sdl, mixer], 'formats': [formats]}
  if fs.is_dir(folder)
    program = executable(folder + '-tests',
      custom_target(output: folder + '_unit.cpp', depfile: folder + '_unit.d',
        command: [write_unit, 'tests' / folder / '*.cpp']),
      dependencies: [harness, needs],
    )
    test(folder, program, suite: folder, timeout: test_timeout)
  endif
endforeach

# The guide's examples have to compile against the finished engine.
docs_examples = []
if 'final' in stage_libraries and fs.is_dir('../docs/examples')
  examples = run_command('find', '../docs/examples', '-name', '*.cpp', check: true).stdout().split()
  docs_examples = static_library('docs-examples', examples, dependencies: final_engine)
endif

# Day N runs lessons 1 to N and the tests of its games. `final` runs every lesson, each game's
# newest tests, and the tests of the engine as a whole.
foreach stage : stages
  name = stage['name']
  if name not in stage_libraries
    continue
  endif

  patterns = []
  foreach day : range(1, stage['day'] + 1)
    patterns += 'tests/lessons/@0@@1@_*.cpp'.format(day < 10 ? '0' : '', day)
  endforeach
  units = []
  if name == 'final'
    foreach game : stage['games']
      patterns += 'last:tests/games/??_@0@.cpp'.format(game.underscorify())
    endforeach
    units += custom_target(output: 'engine_unit.cpp', depfile: 'engine_unit.d',
      command: [write_unit, 'tests/engine/*.cpp'])
  else
    patterns += 'tests/games/@0@_*.cpp'.format(name.substring(3))
  endif
  units += custom_target(output: name + '_tests.cpp', depfile: name + '_tests.d',
    command: [write_unit, patterns])

  # A library, so that `./course verify` can link the same tests with the day's starter.
  needs = [harness, stage_libraries[name]]
  program = executable(name + '-tests',
    link_whole: static_library(name + '-lessons', units, dependencies: needs),
    dependencies: needs,
  )
  # The slowest start first: the tool's tests, then the stages from the newest back.
  test(name, program, suite: name, timeout: test_timeout, priority: stage['day'] - 100,
    depends: name == 'final' ? docs_examples : [])
endforeach

# The tool's tests, the benchmarks and the like describe themselves.
foreach parent : ['.', 'harness', 'platform', 'formats', 'engine']
  foreach folder : run_command(list_folders, parent, 'meson.build', check: true).stdout().split()
    subdir(parent == '.' ? folder : parent / folder)
  endforeach
endforeach
