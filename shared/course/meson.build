# The `course` tool. Each folder is one library, compiled as one unit from all of its .cpp files.
course_folders = [
  'base',
  'projects',
  'stages',
]

course_args = ['-DDAYBREAK_SOURCE="@0@"'.format(meson.project_source_root())]
course_packages = [fmt, json, libmd, threads]

course_libraries = [
  static_library('course-cli', 'cli/command_line.cpp',
    include_directories: shared_include,
    dependencies: [cli11, fmt],
  ),
]
foreach folder : course_folders
  course_libraries += static_library('course-' + folder,
    custom_target(output: folder + '_unit.cpp', depfile: folder + '_unit.d',
      command: [write_unit, 'shared/course' / folder / '*.cpp']),
    cpp_args: course_args,
    dependencies: [precompiled, course_packages],
  )
endforeach

course_library = declare_dependency(
  link_with: course_libraries,
  compile_args: course_args,
  dependencies: [precompiled, course_packages],
)
subdir('lessons')
subdir('judge')
subdir('check')
course_tool = executable('course', 'main.cpp', dependencies: check_library)

# Folders that need more packages, and make a program of their own, are entered here.
subdir('merging')
subdir('learning')
subdir('authoring')
subdir('site')
subdir('mutate')
subdir('grade')
