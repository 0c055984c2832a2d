# One precompiled header for the whole course.

# Meson's own `cpp_pch` would make a header for each of some hundred targets. Compiling ours as an
# ordinary source gives it exactly the flags of the code that uses it.
precompiled_object = static_library('precompiled', 'precompiled.cpp',
  cpp_args: ['-x', 'c++-header'],
  dependencies: [catch2, threads],
  build_by_default: false,
).extract_all_objects(recursive: false)

precompiled = declare_dependency(
  sources: [
    fs.copyfile('precompiled.hpp'),
    custom_target(
      input: precompiled_object,
      output: 'precompiled.hpp.gch',
      command: ['ln', '-f', '@INPUT@', '@OUTPUT@'],
    ),
  ],
  compile_args: ['-include', meson.current_build_dir() / 'precompiled.hpp'],
  include_directories: shared_include,
  dependencies: [catch2.partial_dependency(compile_args: true, includes: true), threads],
)
