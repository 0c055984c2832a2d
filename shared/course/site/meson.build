cmark = dependency('libcmark-gfm', kwargs: optional)

site_program = executable('course-site',
  custom_target(output: 'site_unit.cpp', depfile: 'site_unit.d',
    command: [write_unit, 'shared/course/site/*.cpp']),
  dependencies: [lessons_library, cmark],
)
