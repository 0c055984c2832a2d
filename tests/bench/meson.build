# The benchmarks: one program, which `./course bench` builds optimised. Each folder is one unit.
box2d = dependency('box2d', required: false, disabler: true, include_type: 'system')
chipmunk = compiler.find_library('chipmunk', required: false, disabler: true)

if is_variable('final_engine')
  units = []
  foreach folder : run_command(list_folders, '.', '*.cpp', check: true).stdout().split()
    units += custom_target(output: folder + '_unit.cpp', depfile: folder + '_unit.d',
      command: [write_unit, 'tests/bench' / folder / '*.cpp'])
  endforeach

  executable('bench', 'main.cpp', 'allocations.cpp', units,
    cpp_args: source_define,
    include_directories: tests_include,
    dependencies: [final_engine, platform_sdl, judge_library, box2d, chipmunk],
    build_by_default: false,
  )
endif
