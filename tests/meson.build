tests_include = include_directories('.')

catch_main = static_library('catch-main', 'harness/main.cpp',
  include_directories: [shared_include, tests_include],
  dependencies: catch2,
)

subdir('course')
