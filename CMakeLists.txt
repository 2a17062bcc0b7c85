cmake_minimum_required(VERSION 3.25)
project(Topple VERSION 0.1.0 LANGUAGES CXX)

option(TOPPLE_TESTS "Build the tests and benchmarks" OFF)
option(TOPPLE_WERROR "Stop at a compiler warning" OFF)

include(GNUInstallDirs)
include(cmake/BuildSettings.cmake)
include(cmake/Dependencies.cmake)

# A folder may use only those above it.
add_subdirectory(base)
add_subdirectory(eventsheets)
add_subdirectory(model)
add_subdirectory(importer)
add_subdirectory(engine)
add_subdirectory(player)
add_subdirectory(cli)
add_subdirectory(editor)

topple_join_folders(base eventsheets model importer engine player cli editor)
if(TOPPLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  topple_join_folders(tests)
endif()
