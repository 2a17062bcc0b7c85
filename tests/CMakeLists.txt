find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

# On one file only, so that the compiler cache serves a clone in another folder.
set_source_files_properties(support/paths.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON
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
  FOLDERS support base eventsheets model engine cli
  LIBRARIES topple_engine GTest::gtest_main)

topple_test_program(gui_tests
  FOLDERS support gui_support player editor
  LIBRARIES topple_editor Qt6::Test
  HEADERS <QtWidgets> <QTest>)

add_dependencies(core_tests topple-cli)
add_dependencies(gui_tests topple)
add_test(NAME GameTests.Cases COMMAND topple-cli test ${CMAKE_CURRENT_SOURCE_DIR}/cases)
add_test(NAME GameTests.Examples COMMAND topple-cli test ${PROJECT_SOURCE_DIR}/projects)

add_executable(bench-limit bench/limit.cpp)
target_link_libraries(bench-limit PRIVATE box2d::box2d)
