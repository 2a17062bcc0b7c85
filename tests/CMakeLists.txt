find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

find_package(valijson REQUIRED)

# On one file only, so that the compiler cache serves a clone in another folder.
set_source_files_properties(support/paths.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS "TOPPLE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

# Everything without a window once more, with the sanitizers. Linked first, so that its copies of templates are used.
set(folders base eventsheets model importer exporter engine player/audio player/gamepad player/host player/storage)
list(TRANSFORM folders PREPEND ${PROJECT_SOURCE_DIR}/)
topple_sources(sources ${folders})
add_library(topple_sanitized OBJECT ${sources} ${PROJECT_BINARY_DIR}/importer/embedded.cpp sanitizer_settings.cpp)
set_source_files_properties(${PROJECT_SOURCE_DIR}/base/version.cpp PROPERTIES COMPILE_DEFINITIONS TOPPLE_VERSION="${PROJECT_VERSION}")
set_target_properties(topple_sanitized PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(topple_sanitized PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(topple_sanitized PUBLIC $<TARGET_PROPERTY:topple_base,LINK_LIBRARIES> box2d::box2d PkgConfig::importing
                      ${WEBM_LIBRARY} topple_web_stamp PkgConfig::archive Qt6::Core PkgConfig::sdl2 PkgConfig::sdl2_mixer)
target_compile_options(topple_sanitized PRIVATE ${TOPPLE_SANITIZERS} -O1 -w -D_GLIBCXX_ASSERTIONS)
target_link_options(topple_sanitized PUBLIC ${TOPPLE_SANITIZERS})

function(topple_sanitized_program name)
  add_executable(sanitized-${name} $<TARGET_OBJECTS:topple_sanitized>)
  target_link_libraries(sanitized-${name} PRIVATE topple_sanitized ${ARGN})
  set_target_properties(sanitized-${name} PROPERTIES OUTPUT_NAME ${name}
                        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/sanitized)
endfunction()

# Each test runs in a process of its own, so one that crashes takes no other with it. RUNS says how they are linked:
# plain, sanitized or both.
function(topple_test_program name)
  cmake_parse_arguments(ARG "" "" "FOLDERS;LIBRARIES;HEADERS;RUNS;PROPERTIES" ${ARGN})
  list(TRANSFORM ARG_FOLDERS PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  topple_sources(sources ${ARG_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/fuzz/driver/")
  add_library(${name}_code OBJECT ${sources})
  target_link_libraries(${name}_code PUBLIC ${ARG_LIBRARIES} GTest::gmock)
  # Optimising test bodies costs more time than it saves.
  target_compile_options(${name}_code PRIVATE -O0)
  target_precompile_headers(${name}_code PRIVATE <gmock/gmock.h> ${ARG_HEADERS})
  set(discovery DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
  if(plain IN_LIST ARG_RUNS)
    add_executable(${name})
    target_link_libraries(${name} PRIVATE ${name}_code)
    gtest_discover_tests(${name} ${discovery} PROPERTIES ${ARG_PROPERTIES})
  endif()
  if(sanitized IN_LIST ARG_RUNS)
    topple_sanitized_program(${name} ${name}_code)
    gtest_discover_tests(sanitized-${name} ${discovery} TEST_PREFIX Sanitized.)
  endif()
endfunction()

topple_test_program(core_tests RUNS plain sanitized
  FOLDERS support base eventsheets model importer exporter engine cli
  LIBRARIES topple_engine topple_importer topple_exporter PkgConfig::importing GTest::gtest_main)

topple_test_program(host_tests RUNS plain sanitized
  FOLDERS support host
  LIBRARIES topple_player_host PkgConfig::sdl2 GTest::gtest_main)

# These look for nothing but crashes, which only the sanitizers are sure to show.
topple_test_program(stress_tests RUNS sanitized
  FOLDERS support sanitized fuzz
  LIBRARIES topple_engine topple_importer GTest::gtest_main)

# One at a time, because windows take the keyboard from each other.
topple_test_program(gui_tests RUNS plain PROPERTIES RESOURCE_LOCK display
  FOLDERS support gui_support player editor
  LIBRARIES topple_editor Qt6::Network Qt6::Test
  HEADERS <QtWidgets> <QTest>)

topple_sanitized_program(topple-cli topple_cli)
add_dependencies(core_tests topple-cli)
add_dependencies(sanitized-core_tests sanitized-topple-cli)
add_dependencies(gui_tests topple topple-cli topple-player)

# So that it is compiled and linted in every build. tests/fuzz/CMakeLists.txt links it.
add_library(fuzz_driver OBJECT fuzz/driver/main.cpp)
target_link_libraries(fuzz_driver PRIVATE topple_model)

foreach(folder tests/cases tests/frozen projects templates)
  add_test(NAME GameTests.${folder} COMMAND topple-cli test ${PROJECT_SOURCE_DIR}/${folder})
  add_test(NAME Sanitized.GameTests.${folder} COMMAND sanitized-topple-cli test ${PROJECT_SOURCE_DIR}/${folder})
endforeach()

# Whole programs, as a player meets them. Debian's Python is the one that has Debian's Selenium.
find_program(TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(name web_test linux_test)
  add_test(NAME Exports.${name} COMMAND ${TEST_PYTHON} -B ${name}.py WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/exports)
  set_tests_properties(Exports.${name} PROPERTIES ENVIRONMENT TOPPLE_PROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
                       RESOURCE_LOCK display TIMEOUT 900)
endforeach()

add_executable(write-reference reference/main.cpp reference/pages.cpp reference/schema.cpp support/paths.cpp)
target_link_libraries(write-reference PRIVATE topple_engine)
target_compile_options(write-reference PRIVATE -O0)
add_test(NAME Docs.ReferenceIsCurrent COMMAND write-reference ${PROJECT_SOURCE_DIR}/docs/reference --check)

# Optimized, because each row of a sheet is tried against hundreds of patterns.
add_executable(schema_tests schema/schema_test.cpp support/paths.cpp)
target_link_libraries(schema_tests PRIVATE topple_base valijson GTest::gtest_main)
target_compile_options(schema_tests PRIVATE -O1)
gtest_discover_tests(schema_tests DISCOVERY_MODE PRE_TEST)

add_executable(bench-limit bench/limit.cpp)
target_link_libraries(bench-limit PRIVATE box2d::box2d)

# Optimized, unlike the tests: the linker would use its slow copies of templates throughout the editor.
add_executable(bench-editor bench/editor/main.cpp)
target_link_libraries(bench-editor PRIVATE topple_editor Qt6::Test)

add_executable(bench-engine bench/engine/main.cpp bench/engine/drawing.cpp bench/engine/memory.cpp engine/allocations.cpp
               support/projects.cpp support/sheet_text.cpp)
target_link_libraries(bench-engine PRIVATE topple_engine topple_player_render)

add_executable(bench-rewind bench/rewind/main.cpp)
target_link_libraries(bench-rewind PRIVATE topple_player_runner)
