# The `main` that check, grade, verify and mutate link in place of Catch2's own.
static_library('runner',
  custom_target(output: 'runner_unit.cpp', depfile: 'runner_unit.d',
    command: [write_unit, 'tests/harness/runner/*.cpp']),
  include_directories: tests_include,
  dependencies: [platform_core, json],
)
