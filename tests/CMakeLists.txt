find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

# On one file only, so that the compiler cache serves a clone in another folder.
set_source_files_properties(support/paths.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS "TOPPLE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";TOPPLE_BIN_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")

# Each test runs in a process of its own, so one that crashes takes no other with it.
function(topple_test_program name)
  cmake_parse_arguments(ARG "" "" "FOLDERS;LIBRARIES;HEADERS" ${ARGN})
  list(TRANSFORM ARG_FOLDERS PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  topple_sources(sources ${ARG_FOLDERS})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES} GTest::gmock)
  # Optimising test bodies costs more time than it saves.
  target_compile_options(${name} PRIVATE -O0)
  target_precompile_headers(${name} PRIVATE <gmock/gmock.h> ${ARG_HEADERS})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

topple_test_program(core_tests
  FOLDERS support base eventsheets model importer engine cli
  LIBRARIES topple_engine topple_importer PkgConfig::importing GTest::gtest_main)

topple_test_program(host_tests
  FOLDERS support host
  LIBRARIES topple_player_host PkgConfig::sdl2 GTest::gtest_main)

topple_test_program(gui_tests
  FOLDERS support gui_support player editor
  LIBRARIES topple_editor Qt6::Test
  HEADERS <QtWidgets> <QTest>)

# The engine once more, with the sanitizers, for the tests that play at random.
topple_sources(sanitized_sources ${PROJECT_SOURCE_DIR}/base ${PROJECT_SOURCE_DIR}/eventsheets ${PROJECT_SOURCE_DIR}/model
               ${PROJECT_SOURCE_DIR}/engine)
add_library(topple_sanitized STATIC ${sanitized_sources})
set_source_files_properties(${PROJECT_SOURCE_DIR}/base/version.cpp PROPERTIES COMPILE_DEFINITIONS TOPPLE_VERSION="${PROJECT_VERSION}")
set_target_properties(topple_sanitized PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(topple_sanitized PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(topple_sanitized PUBLIC $<TARGET_PROPERTY:topple_base,LINK_LIBRARIES> box2d::box2d)
target_compile_options(topple_sanitized PUBLIC -fsanitize=address PRIVATE -O0 -D_GLIBCXX_ASSERTIONS)
target_link_options(topple_sanitized PUBLIC -fsanitize=address)

topple_test_program(sanitized_tests
  FOLDERS support sanitized
  LIBRARIES topple_sanitized GTest::gtest_main)

add_dependencies(core_tests topple-cli)
add_dependencies(gui_tests topple topple-cli)
add_test(NAME GameTests.Cases COMMAND topple-cli test ${CMAKE_CURRENT_SOURCE_DIR}/cases)
add_test(NAME GameTests.Examples COMMAND topple-cli test ${PROJECT_SOURCE_DIR}/projects)
add_test(NAME GameTests.Templates COMMAND topple-cli test ${PROJECT_SOURCE_DIR}/templates)

add_executable(write-reference reference/main.cpp reference/pages.cpp)
target_link_libraries(write-reference PRIVATE topple_engine)
target_compile_options(write-reference PRIVATE -O0)
add_test(NAME Docs.ReferenceIsCurrent COMMAND write-reference ${PROJECT_SOURCE_DIR}/docs/reference --check)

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
