if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Only the engine's loops gain from -O3; elsewhere it just slows the build.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# A fused multiply-add rounds differently, so the same input would give another game on another processor.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wconversion -Wno-missing-field-initializers)
# Or position-independent code would inline no function that has a name outside its file.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
if(TOPPLE_WERROR)
  add_compile_options(-Werror)
endif()

# A number that does not fit its integer gives another result on each processor, so that is checked too.
set(TOPPLE_SANITIZERS -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
if(TOPPLE_FUZZ)
  add_compile_options(${TOPPLE_SANITIZERS} -fsanitize=fuzzer-no-link -fno-sanitize-coverage=stack-depth,trace-cmp -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS)
  add_link_options(${TOPPLE_SANITIZERS})
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # The base folder lets a clone elsewhere reuse the cache; the sloppiness lets it hold precompiled headers.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
endif()

# Sets OUT to every source and header in the given folders, at any depth.
function(topple_sources OUT)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
  list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
  foreach(source IN LISTS found)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set(${OUT} ${found} PARENT_SCOPE)
endfunction()

# Compiles each folder as one unit, which makes a build from nothing several times quicker, and a rebuild slower.
# scripts/lint joins the same files, so a clash of names between them shows in CI.
function(topple_join_folders)
  foreach(folder IN LISTS ARGN)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    set_target_properties(${targets} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  endforeach()
endfunction()
